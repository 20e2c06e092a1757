"""What imports, removals and large datasets need."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_index("screens_by_run", "screens", ["run"])
    op.create_index("screens_by_language", "screens", ["language", "id"])
    op.create_index("screens_by_resolution", "screens", ["width", "height", "id"])
    op.create_index("screens_by_phash_head", "screens", [sa.text("substr(phash, 1, 8)"), "phash"])
    op.create_index("screens_by_phash_tail", "screens", [sa.text("substr(phash, 9, 8)"), "phash"])
    op.create_index("steps_by_source", "steps", ["source"])
    op.create_index("steps_by_target", "steps", ["target"])
    op.create_table(
        "loose_objects",
        sa.Column("package", sa.Text(), primary_key=True),
        sa.Column("key", sa.Text(), primary_key=True),
    )

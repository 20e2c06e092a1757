"""Labels of screens."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "labels",
        sa.Column("screen", sa.Text(), sa.ForeignKey("screens.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("dropped_by", sa.Text(), nullable=False),
        sa.Column("verified", sa.JSON(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("questions", sa.JSON(), nullable=False),
        sa.Column("captions", sa.JSON(), nullable=False),
    )

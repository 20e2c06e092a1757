"""Labels of screens, and the work of making them."""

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
        sa.Column("unlabelled", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("oversized", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("repeated", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("unreadable", sa.Integer(), nullable=False, server_default="0"),
    )
    op.create_table(
        "annotations",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("served", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("job_state", sa.Text(), nullable=False),
        sa.Column("forgiven", sa.Integer(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.Index("annotations_by_name", "name", unique=True),
    )
    op.create_table(
        "annotation_candidates",
        sa.Column("annotation", sa.Integer(), sa.ForeignKey("annotations.id"), primary_key=True),
        sa.Column("screen", sa.Text(), sa.ForeignKey("screens.id", ondelete="CASCADE"), primary_key=True),
        sa.Index("annotation_candidates_by_screen", "screen"),
    )
    op.create_table(
        "annotation_claims",
        sa.Column("screen", sa.Text(), sa.ForeignKey("screens.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "annotation_replies",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("screen", sa.Text(), sa.ForeignKey("screens.id", ondelete="CASCADE"), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("prompt_tokens", sa.BigInteger(), nullable=False),
        sa.Column("completion_tokens", sa.BigInteger(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.Column("text", sa.JSON(), nullable=False),
        sa.Index("annotation_replies_by_screen", "screen", "model"),
        sqlite_autoincrement=True,
    )

"""Store metadata, installs and profiles."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "apps",
        sa.Column("package", sa.Text(), primary_key=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("rating", sa.Double()),
        sa.Column("installs", sa.BigInteger()),
        sa.Column("price", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("extra", sa.JSON(), nullable=False),
    )
    op.create_table(
        "sources",
        sa.Column("job", sa.Text(), sa.ForeignKey("jobs.name", ondelete="CASCADE"), primary_key=True),
        sa.Column("package", sa.Text(), primary_key=True),
        sa.Column("builds", sa.JSON(), nullable=False),
    )
    op.create_table(
        "refusals",
        sa.Column("run", sa.Integer(), sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("device", sa.Text(), primary_key=True),
    )
    op.add_column("runs", sa.Column("profile", sa.Text(), server_default="", nullable=False))
    op.add_column("runs", sa.Column("shown", sa.Text(), server_default="", nullable=False))
    op.add_column("runs", sa.Column("install_seconds", sa.Double(), server_default="0", nullable=False))
    op.add_column("runs", sa.Column("demand", sa.Text(), server_default="{}", nullable=False))
    op.drop_index("runs_by_package", "runs")
    op.create_index("runs_by_package", "runs", ["package", "job", "profile"], unique=True)
    op.create_index("runs_by_demand", "runs", ["job", "state", "demand", "id"])
    op.add_column("devices", sa.Column("abis", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("devices", sa.Column("locale", sa.Text(), server_default="", nullable=False))
    op.add_column("devices", sa.Column("store", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("devices", sa.Column("upcoming", sa.Integer()))

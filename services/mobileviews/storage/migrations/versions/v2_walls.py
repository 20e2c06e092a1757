"""Walls, and what it took to pass them."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("runs", sa.Column("free_actions", sa.Integer(), server_default="0", nullable=False))
    op.add_column("runs", sa.Column("helper", sa.Text()))
    op.add_column("runs", sa.Column("model_calls", sa.Integer(), server_default="0", nullable=False))
    op.add_column("runs", sa.Column("tokens", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("runs", sa.Column("pinned", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_index("runs_by_pin", "runs", ["pinned", "state", "device"])
    op.add_column("devices", sa.Column("address", sa.Text(), server_default="", nullable=False))
    op.create_table(
        "walls",
        sa.Column("run", sa.Integer(), sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("trigger", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reviewer", sa.Text(), server_default="", nullable=False),
        sa.Column("claimed_until", sa.DateTime(timezone=True)),
    )
    op.create_index("walls_by_state", "walls", ["state", "trigger", "run"])
    op.create_table(
        "replays",
        sa.Column("package", sa.Text(), primary_key=True),
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("advice", sa.JSON(), nullable=False),
    )
    op.create_table(
        "rate_limits",
        sa.Column("model", sa.Text(), primary_key=True),
        sa.Column("free_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.execute("UPDATE runs SET pinned = true WHERE reason = 'needs-person'")
    op.execute(
        """INSERT INTO walls (run, "trigger", detail, state)
        SELECT id, CASE WHEN detail = 'it asks for a login' THEN 'login'
                        WHEN detail LIKE 'it keeps showing%' THEN 'elsewhere' ELSE 'no-controls' END, detail, 'parked'
        FROM runs WHERE reason = 'needs-person'"""
    )

"""Walls, and what it took to pass them."""

revision = "2"
down_revision = "1"


def upgrade() -> None:
    pass

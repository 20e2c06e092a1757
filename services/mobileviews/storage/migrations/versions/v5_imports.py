"""What imports, removals and large datasets need."""

revision = "5"
down_revision = "4"


def upgrade() -> None:
    pass

"""The ledger's tables, as the newest migration leaves them."""

from datetime import UTC, datetime

import sqlalchemy as sa

VERSION = "1"
"""The format version: the id of the newest migration."""


class Instant(sa.TypeDecorator[datetime]):
    """A time in UTC. SQLite stores no zone, so one is put back on reading."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:  # noqa: ARG002
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:  # noqa: ARG002
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


metadata = sa.MetaData()

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),  # Never "complete": that follows from the runs.
    sa.Column("policy", sa.JSON, nullable=False),
    sa.Column("resume", sa.Boolean, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("mustered_at", Instant),  # When its first device reported.
)

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("job", sa.ForeignKey("jobs.name"), nullable=False),
    sa.Column("package", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("detail", sa.Text, nullable=False, server_default=""),
    sa.Column("device", sa.Text),
    sa.Column("token", sa.Text),
    sa.Column("expires_at", Instant),
    sa.Column("strikes", sa.Integer, nullable=False, server_default="0"),  # Leases in a row that came to nothing.
    sa.Column("actions_at_lease", sa.Integer, nullable=False, server_default="0"),
    sa.Column("actions", sa.Integer, nullable=False, server_default="0"),
    sa.Column("screens", sa.Integer, nullable=False, server_default="0"),
    sa.Column("seconds", sa.Double, nullable=False, server_default="0"),
    sa.Column("last_screen", sa.Text),
    sa.Column("log_key", sa.Text),
    sa.Column("ended_at", Instant),
    sa.Column("hits", sa.JSON, nullable=False, server_default="[]"),
    sa.Index("runs_by_package", "package", "job", unique=True),
    sa.Index("runs_by_job", "job", "id"),
    sa.Index("runs_by_state", "state", "job", "id"),
    sa.Index("runs_by_token", "token", unique=True),
)

checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("run", sa.ForeignKey("runs.id"), primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

screens = sa.Table(
    "screens",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("run", sa.ForeignKey("runs.id"), nullable=False),  # The first to see it.
    sa.Column("package", sa.Text, nullable=False),
    sa.Column("app_version", sa.Text, nullable=False),
    sa.Column("activity", sa.Text, nullable=False),
    sa.Column("width", sa.Integer, nullable=False),
    sa.Column("height", sa.Integer, nullable=False),
    sa.Column("display_width", sa.Integer, nullable=False),
    sa.Column("display_height", sa.Integer, nullable=False),
    sa.Column("density", sa.Integer, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("device", sa.Text, nullable=False),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("api_level", sa.Integer, nullable=False),
    sa.Column("captured_at", Instant, nullable=False),
    sa.Column("restless", sa.Boolean, nullable=False),
    sa.Column("truncated", sa.Boolean, nullable=False),
    sa.Column("picture_key", sa.Text, nullable=False),
    sa.Column("tree_key", sa.Text, nullable=False),
    sa.Column("tree_hash", sa.Text, nullable=False),
    sa.Column("picture_hash", sa.Text, nullable=False),
    sa.Column("phash", sa.Text, nullable=False),
    sa.Index("screens_by_package", "package", "id"),
    sa.Index("screens_by_tree", "tree_hash"),
    sa.Index("screens_by_phash", "phash", "id"),
)

steps = sa.Table(
    "steps",
    metadata,
    sa.Column("run", sa.ForeignKey("runs.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("source", sa.ForeignKey("screens.id")),
    sa.Column("target", sa.ForeignKey("screens.id")),
    sa.Column("action", sa.JSON, nullable=False),
    sa.Column("chooser", sa.Text, nullable=False),
    sa.Column("scene", sa.Text, nullable=False),
    sa.Column("taken_at", Instant, nullable=False),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("serial", sa.Text, primary_key=True),
    sa.Column("job", sa.Text),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("api_level", sa.Integer, nullable=False),
    sa.Column("problem", sa.Text, nullable=False),
    sa.Column("reported_at", Instant, nullable=False),
    sa.Column("healthy_at", Instant),
)

installed = sa.Table(
    "installed",
    metadata,
    sa.Column("device", sa.ForeignKey("devices.serial"), primary_key=True),
    sa.Column("package", sa.Text, primary_key=True),
    sa.Index("installed_by_package", "package"),
)

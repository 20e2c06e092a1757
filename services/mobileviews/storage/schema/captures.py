"""Screens, and the steps between them."""

import sqlalchemy as sa

from mobileviews.storage.schema.base import Instant, metadata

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

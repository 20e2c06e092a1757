"""Labels of screens."""

import sqlalchemy as sa

from mobileviews.storage.schema.base import metadata

labels = sa.Table(
    "labels",
    metadata,
    sa.Column("screen", sa.ForeignKey("screens.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("dropped_by", sa.Text, nullable=False),
    sa.Column("verified", sa.JSON, nullable=False),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("questions", sa.JSON, nullable=False),
    sa.Column("captions", sa.JSON, nullable=False),
)

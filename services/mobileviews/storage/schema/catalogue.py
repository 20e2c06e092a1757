"""What is known of apps before they are crawled."""

import sqlalchemy as sa

from mobileviews.storage.schema.base import metadata

apps = sa.Table(
    "apps",
    metadata,
    sa.Column("package", sa.Text, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("category", sa.Text, nullable=False),
    sa.Column("rating", sa.Double),
    sa.Column("installs", sa.BigInteger),
    sa.Column("price", sa.Text, nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("extra", sa.JSON, nullable=False),
)

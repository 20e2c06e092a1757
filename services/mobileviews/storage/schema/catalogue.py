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

sources = sa.Table(  # Apart from the runs, which are listed and exported: a URL may hold a signature.
    "sources",
    metadata,
    sa.Column("job", sa.ForeignKey("jobs.name", ondelete="CASCADE"), primary_key=True),
    sa.Column("package", sa.Text, primary_key=True),
    sa.Column("builds", sa.JSON, nullable=False),
)

refusals = sa.Table(  # The devices that could not install a run's app.
    "refusals",
    metadata,
    sa.Column("run", sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.Text, primary_key=True),
)

"""One writer for each layout that `export` offers. The command line lists them, so nothing is imported here."""

WRITERS = {"parquet": "parquet", "droidbot": "droidbot", "mobileviews": "release", "grounding": "grounding"}
"""Each layout's module. It has `write(contents, out, test_share)`, which returns the number of screens."""

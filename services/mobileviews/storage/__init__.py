"""Where a dataset lives: rows in the ledger, and pictures and trees in the bucket."""

LEDGER_FILE = "ledger.sqlite"

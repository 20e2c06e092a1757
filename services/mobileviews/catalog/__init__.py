"""Where a job comes from: app lists and manifest files."""

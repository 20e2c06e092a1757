"""Where a job comes from: app lists, stores and manifest files."""

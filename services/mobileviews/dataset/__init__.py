"""A dataset as a whole: import, export, statistics, checks, removal and the Python API."""

"""Reads a dataset: statistics, checks and exports."""

"""Readers of other people's layouts and our own. Each yields the items in `items`, and stores nothing."""

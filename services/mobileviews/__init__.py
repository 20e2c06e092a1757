"""Crawl Android apps into datasets of screenshots, view hierarchies and trajectories."""

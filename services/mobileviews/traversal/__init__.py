"""The Traversal service: crawls apps on devices."""

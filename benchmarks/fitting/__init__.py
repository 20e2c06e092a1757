"""Fits the explorer's networks to crawls of apps whose pages are known."""

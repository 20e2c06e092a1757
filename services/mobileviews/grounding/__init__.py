"""Filters, trains and evaluates grounding models."""

"""The Dedup service: which screens are new."""

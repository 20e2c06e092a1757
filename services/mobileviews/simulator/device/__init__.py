"""The state of one phone, and how input changes it."""

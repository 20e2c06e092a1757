"""The Arbiter service: asks a vision-language model for the way past a wall."""

CALLS_PER_MINUTE = 120
"""The default rate. It is here because the command line shows it, and must not import the service."""

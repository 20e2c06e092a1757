"""The Arbiter service: asks a vision-language model for the way past a wall."""

"""The phone's shell and its stock commands. Nothing here runs on the host."""

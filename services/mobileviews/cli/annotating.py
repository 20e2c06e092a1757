"""`annotate` and `serve annotation`."""

import click

COMMANDS: list[click.Command] = []

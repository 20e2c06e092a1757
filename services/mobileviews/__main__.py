"""`python -m mobileviews`."""

from mobileviews.cli import main

main(prog_name="mobileviews")

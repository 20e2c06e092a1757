"""Reads a screen for walls: which kind it is, its login form, and the plain ways past it. All pure."""

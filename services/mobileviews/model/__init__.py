"""Screens, views, actions, steps and jobs: plain data, with no I/O."""

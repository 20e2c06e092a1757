"""The apps a phone runs: the generated ones and the system's own."""

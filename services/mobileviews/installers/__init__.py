"""APKs and their bundles: fetching, unpacking and reading them."""

"""Code generated from `protos/` by `make generate`."""

"""gRPC plumbing that all services share, and the typed client."""

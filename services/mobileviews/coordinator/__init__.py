"""The Coordinator service: jobs, the app queue, leases and device health."""

"""The web console: jobs, devices, the review queue and the dataset."""

apiVersion: v2
name: mobileviews
description: Crawl Android apps into datasets, on a fleet of devices.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"

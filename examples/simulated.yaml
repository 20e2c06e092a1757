# A first job, with no hardware. Install the chart with `--set simulator.enabled=true`.
apiVersion: mobileviews.io/v1alpha1
kind: DevicePool
metadata:
  name: simulated
spec:
  service:
    name: mobileviews-phones  # Each of its ports is a phone.
---
apiVersion: mobileviews.io/v1alpha1
kind: CrawlJob
metadata:
  name: first
spec:
  devicePool: simulated
  apps:
    packages:
      - org.example.recipes
      - org.example.travel
      - org.example.shop
      - org.example.music
      - org.example.books
      - org.example.recipes2
      - org.example.travel2
      - org.example.shop2
      - org.example.music2
      - org.example.books2
      - org.example.recipes3
      - org.example.travel3
  limits:
    actions: 60

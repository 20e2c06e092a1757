# An SoC cluster: boards at fixed addresses, each running Android instances that listen for adb.
#
# Make one key, have every instance trust adbkey.pub (in /data/misc/adb/adb_keys), and give the cluster the other half:
#
#   adb keygen adbkey
#   kubectl create secret generic rack-a-adb --from-file=adbkey
apiVersion: mobileviews.io/v1alpha1
kind: DevicePool
metadata:
  name: rack-a
spec:
  adbKeySecret: rack-a-adb
  devices:
    - {address: "soc-01.lab.example:5555", labels: {android: "14", region: us}}
    - {address: "soc-01.lab.example:5556", labels: {android: "14", region: us}}
    - {address: "soc-02.lab.example:5555", labels: {android: "14", region: cn}}
    - {address: "soc-02.lab.example:5556", labels: {android: "12", region: cn}}
---
# For a list of thousands: kubectl create configmap reading --from-file=apps.txt
apiVersion: v1
kind: ConfigMap
metadata:
  name: reading
data:
  apps.txt: |
    # One package a line.
    org.wikipedia
    org.mozilla.firefox
    com.foobnix.pdf.reader
---
apiVersion: mobileviews.io/v1alpha1
kind: CrawlJob
metadata:
  name: reading
spec:
  devicePool: rack-a
  deviceSelector: {region: us}
  parallelism: 50
  apps:
    configMaps:
      - name: reading
  limits: {actions: 1000, seconds: 1800}

{{- range $name := list "coordinator" "dedup" }}
{{- $part := list $ $name }}
{{- $values := index $.Values $name }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  {{- if not $values.autoscaling.enabled }}
  replicas: {{ $values.replicas }}
  {{- end }}
  selector:
    matchLabels: {{- include "mobileviews.selector" $part | nindent 6 }}
  template:
    metadata: {{- include "mobileviews.scrapedPod" $part | nindent 6 }}
    spec:
      {{- include "mobileviews.pod" $part | nindent 6 }}
      containers:
        - {{- include "mobileviews.container" $part | nindent 10 }}
          args:
            - serve
            - {{ $name }}
            {{- include "mobileviews.listenArgs" $ | nindent 12 }}
          env:
            {{- include "mobileviews.tokenEnv" $ | nindent 12 }}
            {{- include "mobileviews.ledgerEnv" $ | nindent 12 }}
          {{- include "mobileviews.serving" $ | nindent 10 }}
          volumeMounts: {{- include "mobileviews.mounts" $ | nindent 12 }}
      volumes: {{- include "mobileviews.volumes" $ | nindent 8 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  clusterIP: None  # Clients then see every replica, and spread their calls.
  selector: {{- include "mobileviews.selector" $part | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, appProtocol: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "mobileviews.selector" $part | nindent 6 }}
{{- if $values.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: mobileviews-{{ $name }}}
  minReplicas: {{ $values.autoscaling.minReplicas }}
  maxReplicas: {{ $values.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: {{ $values.autoscaling.cpuPercent }}}}
{{- end }}
{{- end }}

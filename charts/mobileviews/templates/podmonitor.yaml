{{- if .Values.metrics.podMonitor }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "mobileviews.metadata" (list $ "metrics") | nindent 2 }}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: mobileviews}
  podMetricsEndpoints:
    - port: metrics
{{- end }}

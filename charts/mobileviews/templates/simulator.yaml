{{- if .Values.simulator.enabled }}
{{- $part := list $ "simulator" -}}
{{- $last := add 5554 .Values.simulator.phones -}}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  replicas: 1
  selector:
    matchLabels: {{- include "mobileviews.selector" $part | nindent 6 }}
  template:
    metadata:
      labels: {{- include "mobileviews.podLabels" $part | nindent 8 }}
    spec:
      {{- include "mobileviews.pod" $part | nindent 6 }}
      containers:
        - {{- include "mobileviews.container" $part | nindent 10 }}
          args:
            - simulate
            - --phones={{ .Values.simulator.phones }}
            - --apps={{ .Values.simulator.apps }}
            - --host=0.0.0.0
            - --port=5555
          readinessProbe: {tcpSocket: {port: {{ $last }}}, periodSeconds: 3, timeoutSeconds: 5}
---
apiVersion: v1
kind: Service
metadata:
  name: mobileviews-phones
  namespace: {{ .Release.Namespace }}
  labels: {{- include "mobileviews.labels" $part | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- include "mobileviews.selector" $part | nindent 4 }}
  ports:
    {{- range until (int .Values.simulator.phones) }}
    - {name: adb-{{ . }}, port: {{ add 5555 . }}}
    {{- end }}
{{- end }}

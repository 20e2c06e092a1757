{{- if not .Values.bucket.url }}
{{- $part := list $ "minio" -}}
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  serviceName: mobileviews-minio
  selector:
    matchLabels: {{- include "mobileviews.selector" $part | nindent 6 }}
  template:
    metadata:
      labels: {{- include "mobileviews.podLabels" $part | nindent 8 }}
    spec:
      {{- include "mobileviews.pod" $part | nindent 6 }}
      containers:
        - {{- include "mobileviews.container" $part | nindent 10 }}
          args: [server, /data]
          env:
            - {name: HOME, value: /tmp}
            - {name: MINIO_BROWSER, value: "off"}
            {{- include "mobileviews.secretEnv" (list "MINIO_ROOT_USER" (include "mobileviews.secretName" $) "minio-user") | nindent 12 }}
            {{- include "mobileviews.secretEnv" (list "MINIO_ROOT_PASSWORD" (include "mobileviews.secretName" $) "minio-password") | nindent 12 }}
          ports:
            - {name: s3, containerPort: 9000}
          readinessProbe: {httpGet: {path: /minio/health/ready, port: s3}, periodSeconds: 3, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /minio/health/live, port: s3}, periodSeconds: 30, timeoutSeconds: 10}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates: {{- include "mobileviews.claim" .Values.minio.storage | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  selector: {{- include "mobileviews.selector" $part | nindent 4 }}
  ports:
    - {name: s3, port: 9000}
{{- end }}

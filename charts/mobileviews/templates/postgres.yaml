{{- if not .Values.ledger.url }}
{{- $part := list $ "postgres" -}}
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  serviceName: mobileviews-postgres
  selector:
    matchLabels: {{- include "mobileviews.selector" $part | nindent 6 }}
  template:
    metadata:
      labels: {{- include "mobileviews.podLabels" $part | nindent 8 }}
    spec:
      {{- include "mobileviews.pod" $part | nindent 6 }}
      containers:
        - {{- include "mobileviews.container" $part | nindent 10 }}
          args: [-c, max_connections=200]  # Each replica of a service opens up to 15.
          env:
            - {name: POSTGRES_USER, value: mobileviews}
            - {name: PGDATA, value: /var/lib/postgresql/data/pgdata}
            {{- include "mobileviews.secretEnv" (list "POSTGRES_PASSWORD" (include "mobileviews.secretName" $) "postgres-password") | nindent 12 }}
          ports:
            - {name: postgres, containerPort: 5432}
          # No liveness probe: it could only cut a long recovery short.
          readinessProbe: {exec: {command: [pg_isready, -h, 127.0.0.1, -U, mobileviews]}, periodSeconds: 3, timeoutSeconds: 5}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: run, mountPath: /var/run/postgresql}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: run, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates: {{- include "mobileviews.claim" .Values.postgres.storage | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "mobileviews.metadata" $part | nindent 2 }}
spec:
  selector: {{- include "mobileviews.selector" $part | nindent 4 }}
  ports:
    - {name: postgres, port: 5432}
{{- end }}

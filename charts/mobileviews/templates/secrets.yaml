{{- /* Each value is generated once: an upgrade, or an install after an uninstall, finds the Secret and keeps it. */}}
{{- if not .Values.auth.existingSecret }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace "mobileviews-auth").data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "mobileviews.metadata" (list $ "auth") | nindent 2 }}
  annotations: {helm.sh/resource-policy: keep}
data:
  {{- range list "token" "postgres-password" "minio-user" "minio-password" }}
  {{ . }}: {{ index $kept . | default (randAlphaNum 32 | b64enc) }}
  {{- end }}
{{- end }}
{{- if and .Values.tls.enabled (not .Values.tls.existingSecret) }}
---
apiVersion: v1
kind: Secret
metadata: {{- include "mobileviews.metadata" (list $ "tls") | nindent 2 }}
type: kubernetes.io/tls
data:
  {{- with (lookup "v1" "Secret" .Release.Namespace "mobileviews-tls").data }}
  {{- toYaml . | nindent 2 }}
  {{- else }}
  {{- $names := list "localhost" }}
  {{- range list "mobileviews-coordinator" "mobileviews-dedup" "mobileviews-arbiter" "mobileviews-annotation" "mobileviews-worker" }}
  {{- $names = concat $names (list . (printf "%s.%s" . $.Release.Namespace) (printf "%s.%s.svc" . $.Release.Namespace)) }}
  {{- end }}
  {{- $ca := genCA "mobileviews-ca" 3650 }}
  {{- $certificate := genSignedCert "mobileviews" (list "127.0.0.1") $names 3650 $ca }}
  ca.crt: {{ $ca.Cert | b64enc }}
  tls.crt: {{ $certificate.Cert | b64enc }}
  tls.key: {{ $certificate.Key | b64enc }}
  {{- end }}
{{- end }}

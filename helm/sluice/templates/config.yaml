apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "sluice.name" . }}
  labels: {{- include "sluice.labels" . | nindent 4 }}
data:
  application.yaml: | {{- toYaml .Values.config | nindent 4 }}

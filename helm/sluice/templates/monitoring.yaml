{{- $monitoring := .Values.monitoring }}
{{- $labels := merge (include "sluice.labels" . | fromYaml) $monitoring.labels }}
{{- if $monitoring.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "sluice.name" . }}
  labels: {{- toYaml $labels | nindent 4 }}
spec:
  # The alerts know Sluice as the job "sluice".
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: {{- include "sluice.nodeLabels" . | nindent 6 }}
  endpoints:
    - port: http
      path: /actuator/prometheus
      interval: 15s
      scheme: {{ ternary "https" "http" .Values.tls }}
      tlsConfig: {{ toJson $monitoring.serviceMonitor.tlsConfig }}
      {{- with $monitoring.serviceMonitor.oauth2 }}
      {{- if $monitoring.serviceMonitor.tokenSecret }}
      {{- fail "Give monitoring.serviceMonitor either oauth2 or tokenSecret" }}
      {{- end }}
      oauth2: {{ toJson . }}
      {{- else }}
      authorization:
        credentials:
          name: {{ required "monitoring.serviceMonitor needs oauth2 or tokenSecret" $monitoring.serviceMonitor.tokenSecret | quote }}
          key: token
      {{- end }}
{{- end }}
{{- if $monitoring.alerts.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "sluice.name" . }}
  labels: {{- toYaml $labels | nindent 4 }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if $monitoring.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "sluice.name" . }}-dashboard
  labels:
    {{- include "sluice.labels" . | nindent 4 }}
    grafana_dashboard: "1"
data:
  sluice.json: | {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}

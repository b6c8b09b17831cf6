{{/* Short enough to leave room for a suffix. */}}
{{- define "sluice.name" -}}
{{- ternary .Release.Name (printf "%s-sluice" .Release.Name) (contains "sluice" .Release.Name) | trunc 52 | trimSuffix "-" }}
{{- end }}

{{- define "sluice.labels" -}}
app.kubernetes.io/name: sluice
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* The migration's pod lacks the last of these, so the Service never sends it a request. */}}
{{- define "sluice.nodeLabels" -}}
{{ include "sluice.labels" . }}
app.kubernetes.io/component: node
{{- end }}

{{/* What the nodes' and the migration's pods share. */}}
{{- define "sluice.pod" -}}
automountServiceAccountToken: false
# Kubernetes would otherwise set variables such as SLUICE_PORT, among the settings.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile:
    type: RuntimeDefault
imagePullSecrets:
  {{- range .Values.image.pullSecrets }}
  - name: {{ quote . }}
  {{- else }} []
  {{- end }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
{{- end }}

{{- define "sluice.container" -}}
image: "{{ required "image.repository is required" .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
resources: {{ toJson .Values.resources }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end }}

{{- define "sluice.probe" -}}
httpGet:
  path: /actuator/health/{{ .group }}
  port: http
  scheme: {{ ternary "HTTPS" "HTTP" .tls }}
timeoutSeconds: 4
periodSeconds: 5
failureThreshold: {{ .failures }}
{{- end }}

apiVersion: v1
kind: Service
metadata:
  name: {{ include "sluice.name" . }}
  labels: {{- include "sluice.nodeLabels" . | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "sluice.nodeLabels" . | nindent 4 }}
  ports:
    - name: http
      port: {{ .Values.service.port }}
      targetPort: http

{{- if .Values.migration.enabled }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "sluice.name" . }}-migrate
  labels: {{- include "sluice.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  template:
    metadata:
      labels: {{- include "sluice.labels" . | nindent 8 }}
    spec:
      {{- include "sluice.pod" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "sluice.container" . | nindent 10 }}
          args:
            - migrate
            {{- with .Values.migration.serveRole }}
            - {{ printf "--serve-role=%s" . | quote }}
            {{- end }}
          envFrom:
            - secretRef:
                name: {{ required "migration.existingSecret is required" .Values.migration.existingSecret | quote }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- range $index, $name := .Values.secretFiles }}
            - {name: secret-{{ $index }}, mountPath: "/run/secrets/{{ $name }}", readOnly: true}
            {{- end }}
      volumes:
        - name: tmp
          emptyDir: {}
        {{- range $index, $name := .Values.secretFiles }}
        - name: secret-{{ $index }}
          secret:
            secretName: {{ quote $name }}
            defaultMode: 288 # 0440
        {{- end }}
{{- end }}

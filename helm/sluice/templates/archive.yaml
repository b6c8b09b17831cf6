{{- if .Values.archive.schedule }}
apiVersion: batch/v1
kind: CronJob
metadata:
  name: {{ include "sluice.name" . }}-archive
  labels: {{- include "sluice.labels" . | nindent 4 }}
spec:
  schedule: {{ quote .Values.archive.schedule }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      template:
        metadata:
          labels: {{- include "sluice.labels" . | nindent 12 }}
        spec:
          {{- include "sluice.pod" . | nindent 10 }}
          restartPolicy: Never
          containers:
            - name: archive
              {{- include "sluice.container" . | nindent 14 }}
              args: [archive, --folder=/archive, "--keep-months={{ .Values.archive.keepMonths }}"]
              # The nodes' keys, and then the owner's URL in place of theirs.
              envFrom:
                - secretRef:
                    name: {{ required "existingSecret is required" .Values.existingSecret | quote }}
                - secretRef:
                    name: {{ required "migration.existingSecret is required" .Values.migration.existingSecret | quote }}
              volumeMounts:
                - {name: archive, mountPath: /archive}
                - {name: tmp, mountPath: /tmp}
                {{- range $index, $name := .Values.secretFiles }}
                - {name: secret-{{ $index }}, mountPath: "/run/secrets/{{ $name }}", readOnly: true}
                {{- end }}
          volumes:
            - name: archive
              persistentVolumeClaim:
                claimName: {{ required "archive.existingClaim is required" .Values.archive.existingClaim | quote }}
            - name: tmp
              emptyDir: {}
            {{- range $index, $name := .Values.secretFiles }}
            - name: secret-{{ $index }}
              secret:
                secretName: {{ quote $name }}
                defaultMode: 288 # 0440
            {{- end }}
{{- end }}

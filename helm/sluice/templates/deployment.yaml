apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "sluice.name" . }}
  labels: {{- include "sluice.nodeLabels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels: {{- include "sluice.nodeLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "sluice.nodeLabels" . | nindent 8 }}
      annotations:
        checksum/config: {{ toYaml .Values.config | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "sluice.pod" . | nindent 6 }}
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "sluice.nodeLabels" $ | nindent 14 }}
        {{- end }}
      containers:
        - name: sluice
          {{- include "sluice.container" . | nindent 10 }}
          args: [serve, --server.port=8080, --spring.config.additional-location=/etc/sluice/]
          envFrom:
            - secretRef:
                name: {{ required "existingSecret is required" .Values.existingSecret | quote }}
          ports:
            - name: http
              containerPort: 8080
          # Liveness ignores the database, since a restart would not bring it back.
          startupProbe: {{- include "sluice.probe" (dict "group" "liveness" "failures" 36 "tls" .Values.tls) | nindent 12 }}
          livenessProbe: {{- include "sluice.probe" (dict "group" "liveness" "failures" 6 "tls" .Values.tls) | nindent 12 }}
          readinessProbe: {{- include "sluice.probe" (dict "group" "readiness" "failures" 3 "tls" .Values.tls) | nindent 12 }}
          volumeMounts:
            - {name: config, mountPath: /etc/sluice, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.archive.existingClaim }}
            - {name: archive, mountPath: /archive, readOnly: true}
            {{- end }}
            {{- range $index, $name := .Values.secretFiles }}
            - {name: secret-{{ $index }}, mountPath: "/run/secrets/{{ $name }}", readOnly: true}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ include "sluice.name" . }}
        - name: tmp
          emptyDir:
            sizeLimit: {{ .Values.tmpSize }}
        {{- with .Values.archive.existingClaim }}
        - name: archive
          persistentVolumeClaim:
            claimName: {{ quote . }}
        {{- end }}
        {{- range $index, $name := .Values.secretFiles }}
        - name: secret-{{ $index }}
          secret:
            secretName: {{ quote $name }}
            defaultMode: 288 # 0440
        {{- end }}

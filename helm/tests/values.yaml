# Everything switched on.
image:
  repository: registry.example/sluice
  pullSecrets: [registry]
existingSecret: sluice
secretFiles: [cmb]
migration:
  existingSecret: sluice-owner
tls: true
podAnnotations:
  team: cash
config:
  sluice:
    reference-start: 12345678
monitoring:
  labels:
    release: prometheus
  serviceMonitor: {enabled: true, tokenSecret: sluice-scrape}
  alerts: {enabled: true}
  dashboard: {enabled: true}

# Everything switched on.
image:
  repository: registry.example/sluice
  pullSecrets: [registry]
existingSecret: sluice
secretFiles: [cmb]
migration:
  existingSecret: sluice-owner
archive:
  existingClaim: sluice-archive
  schedule: "0 20 2 * *"
tls: true
podAnnotations:
  team: cash
config:
  sluice:
    reference-start: 12345678
monitoring:
  labels:
    release: prometheus
  serviceMonitor:
    enabled: true
    oauth2:
      tokenUrl: https://id.example/token
      clientId: {secret: {name: scrape, key: id}}
      clientSecret: {name: scrape, key: secret}
  alerts: {enabled: true}
  dashboard: {enabled: true}

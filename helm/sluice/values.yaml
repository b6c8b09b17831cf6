image:
  # Required: where you pushed the image. docs/settings.md says how to build it.
  repository: ""
  # The chart's appVersion if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

replicas: 2

# Required: a Secret whose keys become the nodes' environment. It holds SLUICE_DATABASE_URL, SLUICE_KEYS_AUDIT,
# SLUICE_KEYS_ENCRYPTION and any other setting that is secret.
existingSecret: ""

# Secrets of files, such as SM2 keys and TLS certificates. Each is mounted at /run/secrets/NAME.
secretFiles: []

# The nodes' application.yaml. It is kept in a ConfigMap, so put no secret here.
config:
  logging.structured.format.console: ecs
  sluice:
    # For so long a stopping node still serves while it is no longer ready, so that the Service can drop it first.
    shutdown-notice: 5s

migration:
  # Runs `sluice migrate` before each install and upgrade.
  enabled: true
  # Required: a Secret with the schema owner's SLUICE_DATABASE_URL. The nodes never see it.
  existingSecret: ""
  # The role in the nodes' SLUICE_DATABASE_URL. It is granted what they need. If empty, nothing is granted.
  serveRole: sluice_serve

archive:
  # A ReadWriteMany PersistentVolumeClaim for the archive files. Every node reads it at /archive.
  existingClaim: ""
  # When to run `sluice archive` with migration.existingSecret, such as "0 20 2 * *". If empty, run it yourself.
  schedule: ""
  # Whole months that stay in the database, besides the present one.
  keepMonths: 13

# Set it if config has server.ssl, so that probes and scrapes use HTTPS.
tls: false

service:
  type: ClusterIP
  port: 8080

# The heap takes 60% of the memory limit.
resources:
  requests:
    cpu: "1"
    memory: 1Gi
  limits:
    memory: 1Gi

# Statements wait here while they are read.
tmpSize: 4Gi

podAnnotations: {}
nodeSelector: {}
tolerations: []

monitoring:
  # These two need the Prometheus Operator.
  serviceMonitor:
    enabled: false
    # Under OIDC, whose tokens expire: Prometheus fetches its own, as a client with the viewer's role. This is the
    # ServiceMonitor's `oauth2`, such as
    #   {tokenUrl: "https://…/token", clientId: {secret: {name: scrape, key: id}}, clientSecret: {name: scrape, key: secret}}
    oauth2: {}
    # Or else a Secret whose key `token` holds a viewer's token from `sluice token`.
    tokenSecret: ""
    tlsConfig: {}
  alerts:
    enabled: false
  # What your Prometheus selects those two by.
  labels: {}
  # A ConfigMap for Grafana's sidecar.
  dashboard:
    enabled: false

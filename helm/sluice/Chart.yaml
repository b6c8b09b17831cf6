apiVersion: v2
name: sluice
description: Moves a brokerage's cash. Bring your own PostgreSQL and secrets.
type: application
version: 0.2.0
appVersion: 0.2.0-SNAPSHOT
kubeVersion: ">=1.27.0-0"

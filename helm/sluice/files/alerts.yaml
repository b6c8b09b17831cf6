# Each namespace is one deployment. Gauges that are read from the database are the same on every node, so take their max.
groups:
  - name: sluice
    rules:
      - alert: SluiceSuccessLow
        expr: |
          sum by (namespace) (rate(sluice_procedures_ended_total{outcome="failed"}[5m]))
            / sum by (namespace) (rate(sluice_procedures_ended_total{outcome=~"ok|failed"}[5m])) > 0.005
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Under 99.5% of Procedures end well.

      - alert: SluiceDeductionsFailing
        expr: |
          sum by (namespace, from) (rate(sluice_deductions_total{result="failed"}[5m]))
            / sum by (namespace, from) (rate(sluice_deductions_total[5m])) > 0.02
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 2% of deductions fail.

      - alert: SluiceBacklog
        expr: max by (namespace) (sluice_backlog) > 100000
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Over 100,000 jobs are due.

      - alert: SluiceWorkersBusy
        expr: max by (namespace, pool) (avg_over_time(sluice_workers_busy[5m]) / sluice_workers_limit) > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A node's pool is over 80% busy.

      # An overloaded node keeps its queues short, so its workers need not look busy.
      - alert: SluiceRefusing
        expr: sum by (namespace) (rate(sluice_commands_unavailable_total[5m])) > 1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Callers are being told to try again.

      - alert: SluiceConflicts
        expr: |
          sum by (namespace) (rate(sluice_conflicts_total[5m]))
            / sum by (namespace) (rate(sluice_commands_total[5m])) > 0.0005
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 0.05% of commands meet a conflict.

      - alert: SluiceDifference
        expr: max by (namespace) (sluice_differences_open) > 0
        labels: {severity: warning}
        annotations:
          summary: A bank's statement and the books disagree.

      - alert: SluiceP0Case
        expr: max by (namespace) (sluice_cases_open{priority="P0"}) > 0
        labels: {severity: critical}
        annotations:
          summary: A P0 case is open.

      # Without this one, an expired token would silence all the others.
      - alert: SluiceUnseen
        expr: max by (namespace) (up{job="sluice"}) == 0 or absent(up{job="sluice"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No node can be scraped.

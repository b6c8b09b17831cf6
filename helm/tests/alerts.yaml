# Each test has two deployments: one just under the threshold, and one just over it.
rule_files: [../sluice/files/alerts.yaml]
tests:
  - name: success under 99.5% for five minutes, whatever was declined
    interval: 1m
    input_series:
      - {series: 'sluice_procedures_ended_total{namespace="under", outcome="ok"}', values: 0+996x15}
      - {series: 'sluice_procedures_ended_total{namespace="over", outcome="ok"}', values: 0+994x15}
      - {series: 'sluice_procedures_ended_total{namespace="under", outcome="failed"}', values: 0+4x15}
      - {series: 'sluice_procedures_ended_total{namespace="over", outcome="failed"}', values: 0+6x15}
      - {series: 'sluice_procedures_ended_total{namespace="under", outcome="declined"}', values: 0+900x15}
      - {series: 'sluice_procedures_ended_total{namespace="over", outcome="declined"}', values: 0+900x15}
    alert_rule_test:
      - {alertname: SluiceSuccessLow, eval_time: 5m, exp_alerts: []}
      - alertname: SluiceSuccessLow
        eval_time: 7m
        exp_alerts:
          - exp_labels: {namespace: over, severity: critical}
            exp_annotations: {summary: "Under 99.5% of Procedures end well."}

  - name: deduction failures over 2%
    interval: 1m
    input_series:
      - {series: 'sluice_deductions_total{namespace="under", from="bank", result="ok"}', values: 0+981x15}
      - {series: 'sluice_deductions_total{namespace="over", from="bank", result="ok"}', values: 0+979x15}
      - {series: 'sluice_deductions_total{namespace="under", from="bank", result="failed"}', values: 0+19x15}
      - {series: 'sluice_deductions_total{namespace="over", from="bank", result="failed"}', values: 0+21x15}
    alert_rule_test:
      - {alertname: SluiceDeductionsFailing, eval_time: 5m, exp_alerts: []}
      - alertname: SluiceDeductionsFailing
        eval_time: 7m
        exp_alerts:
          - exp_labels: {namespace: over, severity: warning, from: bank}
            exp_annotations: {summary: "Over 2% of deductions fail."}

  - name: a backlog over 100,000, which two nodes do not count twice
    interval: 1m
    input_series:
      - {series: 'sluice_backlog{namespace="under", pod="a"}', values: 100000x5}
      - {series: 'sluice_backlog{namespace="over", pod="a"}', values: 100001x5}
      - {series: 'sluice_backlog{namespace="under", pod="b"}', values: 100000x5}
      - {series: 'sluice_backlog{namespace="over", pod="b"}', values: 100001x5}
    alert_rule_test:
      - {alertname: SluiceBacklog, eval_time: 0m, exp_alerts: []}
      - alertname: SluiceBacklog
        eval_time: 2m
        exp_alerts:
          - exp_labels: {namespace: over, severity: critical}
            exp_annotations: {summary: "Over 100,000 jobs are due."}

  - name: workers over 80% busy
    interval: 1m
    input_series:
      - {series: 'sluice_workers_busy{namespace="under", pool="engine"}', values: 79x15}
      - {series: 'sluice_workers_busy{namespace="over", pool="engine"}', values: 81x15}
      - {series: 'sluice_workers_limit{namespace="under", pool="engine"}', values: 100x15}
      - {series: 'sluice_workers_limit{namespace="over", pool="engine"}', values: 100x15}
    alert_rule_test:
      - {alertname: SluiceWorkersBusy, eval_time: 4m, exp_alerts: []}
      - alertname: SluiceWorkersBusy
        eval_time: 6m
        exp_alerts:
          - exp_labels: {namespace: over, severity: warning, pool: engine}
            exp_annotations: {summary: "A node's pool is over 80% busy."}

  - name: conflicts of both kinds over 0.05%
    interval: 1m
    input_series:
      - {series: 'sluice_commands_total{namespace="under"}', values: 0+10000x15}
      - {series: 'sluice_commands_total{namespace="over"}', values: 0+10000x15}
      - {series: 'sluice_conflicts_total{namespace="under", kind="write"}', values: 0+2x15}
      - {series: 'sluice_conflicts_total{namespace="over", kind="write"}', values: 0+3x15}
      - {series: 'sluice_conflicts_total{namespace="under", kind="version"}', values: 0+2x15}
      - {series: 'sluice_conflicts_total{namespace="over", kind="version"}', values: 0+3x15}
    alert_rule_test:
      - {alertname: SluiceConflicts, eval_time: 5m, exp_alerts: []}
      - alertname: SluiceConflicts
        eval_time: 7m
        exp_alerts:
          - exp_labels: {namespace: over, severity: warning}
            exp_annotations: {summary: "Over 0.05% of commands meet a conflict."}

  - name: any difference
    interval: 1m
    input_series:
      - {series: 'sluice_differences_open{namespace="under"}', values: 0 0}
      - {series: 'sluice_differences_open{namespace="over"}', values: 0 1}
    alert_rule_test:
      - {alertname: SluiceDifference, eval_time: 0m, exp_alerts: []}
      - alertname: SluiceDifference
        eval_time: 1m
        exp_alerts:
          - exp_labels: {namespace: over, severity: warning}
            exp_annotations: {summary: "A bank's statement and the books disagree."}

  - name: any P0 case
    interval: 1m
    input_series:
      - {series: 'sluice_cases_open{namespace="under", priority="P0"}', values: 0 0}
      - {series: 'sluice_cases_open{namespace="over", priority="P0"}', values: 0 1}
      - {series: 'sluice_cases_open{namespace="under", priority="P1"}', values: 5 5}
      - {series: 'sluice_cases_open{namespace="over", priority="P1"}', values: 5 5}
    alert_rule_test:
      - {alertname: SluiceP0Case, eval_time: 0m, exp_alerts: []}
      - alertname: SluiceP0Case
        eval_time: 1m
        exp_alerts:
          - exp_labels: {namespace: over, severity: critical}
            exp_annotations: {summary: "A P0 case is open."}

  - name: no node answers
    interval: 1m
    input_series:
      - {series: 'up{namespace="under", job="sluice", pod="a"}', values: 0x5}
      - {series: 'up{namespace="over", job="sluice", pod="a"}', values: 0x5}
      - {series: 'up{namespace="under", job="sluice", pod="b"}', values: 1x5}
      - {series: 'up{namespace="over", job="sluice", pod="b"}', values: 0x5}
    alert_rule_test:
      - {alertname: SluiceUnseen, eval_time: 1m, exp_alerts: []}
      - alertname: SluiceUnseen
        eval_time: 3m
        exp_alerts:
          - exp_labels: {namespace: over, severity: critical}
            exp_annotations: {summary: "No node can be scraped."}

  - name: more than one refusal a second
    interval: 1m
    input_series:
      - {series: 'sluice_commands_unavailable_total{namespace="under"}', values: 0+59x15}
      - {series: 'sluice_commands_unavailable_total{namespace="over"}', values: 0+61x15}
    alert_rule_test:
      - {alertname: SluiceRefusing, eval_time: 5m, exp_alerts: []}
      - alertname: SluiceRefusing
        eval_time: 11m
        exp_alerts:
          - exp_labels: {namespace: over, severity: critical}
            exp_annotations: {summary: "Callers are being told to try again."}

# Counters are each replica's own, so they are summed. The queue, dead-letter and undecided gauges describe the store that
# a job's replicas share, so they take the maximum. GroundwireDown expects the job's name to hold "groundwire".
groups:
  - name: groundwire-runs
    rules:
      - alert: GroundwireInterceptionRateHigh
        expr: |
          sum by (job, service) (increase(groundwire_intercepted_total[30m]))
            / (sum by (job, service) (increase(groundwire_checked_total[30m])) >= 20) > 0.2
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of what {{ $labels.service }} answers is intercepted."
          description: "Its sessions are on Groundwire's page, at /#/?outcome=intercepted&service={{ $labels.service | urlquery }}"

      - alert: GroundwireToolFailureRateHigh
        expr: |
          sum by (job, service, tool) (increase(groundwire_tool_calls_total{outcome="failed"}[30m]))
            / (sum by (job, service, tool) (increase(groundwire_tool_calls_total[30m])) >= 20) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls to {{ $labels.tool }} fail."

  - name: groundwire-sidecar
    rules:
      - alert: GroundwireDown
        expr: up{job=~".*groundwire.*"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped. It is down, or the token is wrong."

      - alert: GroundwireSpansRefused
        expr: sum by (job, reason) (rate(groundwire_spans_refused_total[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Spans are being refused ({{ $labels.reason }}), so evidence may be lost."

      - alert: GroundwireQueueNearlyFull
        expr: max by (job, exporter) (groundwire_queue_bytes / groundwire_queue_capacity_bytes) > 0.8
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The queue of {{ $labels.exporter }} is {{ $value | humanizePercentage }} full. When it is full, spans wait on each replica's own disk."

      - alert: GroundwireQueueOld
        expr: max by (job, exporter) (groundwire_queue_age_seconds) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.exporter }} is {{ $value | humanizeDuration }} behind. Its destination is down or slow."

      - alert: GroundwireDeadLetters
        expr: max by (job, exporter) (groundwire_dead_letters) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The destination of {{ $labels.exporter }} refused entries for good. `groundwire dead-letters` says why."

      - alert: GroundwireSessionConflicts
        expr: sum by (job) (increase(groundwire_session_conflicts_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Spans name another session than their trace's, so evidence may be filed under the wrong one.

      - alert: GroundwireUndecidedTraces
        expr: max by (job) (groundwire_undecided_traces) > 50
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} traces have neither a session.id nor a root, and reach Phoenix with no session."

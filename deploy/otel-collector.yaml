# For an OpenTelemetry Collector that you already run: add this exporter and this pipeline to its config.

receivers:
  otlp: # or the receiver that you have
    protocols:
      grpc:
        endpoint: 127.0.0.1:4317
        max_recv_msg_size_mib: 64 # a long run's batch is larger than the default, 4 MiB
      http:
        endpoint: 127.0.0.1:4318
        max_request_body_size: 67108864

exporters:
  otlp_http/groundwire: # older Collectors call the type `otlphttp`
    endpoint: ${env:GROUNDWIRE_URL:-http://groundwire:4318}
    headers:
      authorization: Bearer ${env:GROUNDWIRE_TOKEN}
    compression: none # gzip, the default, costs CPU at both ends
    timeout: 30s
    retry_on_failure:
      max_elapsed_time: 0s # never give up: a full queue or a store that is down is a retryable refusal

service:
  pipelines:
    # Its own pipeline, with no processors. Sampling, filtering or cutting attributes removes evidence,
    # and batching makes reconcile wait for it.
    traces/groundwire:
      receivers: [otlp]
      exporters: [otlp_http/groundwire]

# Groundwire's default configuration. Every key is described in docs/config.md.

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: ${env:GROUNDWIRE_GRPC:-127.0.0.1:4317}
      http: # also the API
        endpoint: ${env:GROUNDWIRE_HTTP:-127.0.0.1:4318}
        hosts: ${env:GROUNDWIRE_HOSTS:-} # names that it answers to with no token, besides local ones

processors:
  session:
  openinference:
  vercel:
  gen_ai:
  traceloop:
  langsmith:
  langfuse:
  mlflow:
  prompts:
    keep: ${env:GROUNDWIRE_KEEP_PROMPTS:-true} # false: nothing of a prompt is stored

exporters:
  otlp_http/phoenix:
    endpoint: ${env:PHOENIX_URL:-http://127.0.0.1:6006}
    public_url: ${env:PHOENIX_PUBLIC_URL:-} # for the page's links, if a browser knows Phoenix by another address
    headers:
      authorization: Bearer ${env:PHOENIX_API_KEY:-}
    sending_queue:
      when_full: ${env:GROUNDWIRE_WHEN_FULL:-overflow} # to the data folder; `refuse` only behind a sender with a queue of its own
  phoenix_annotations:
    endpoint: ${env:PHOENIX_URL:-http://127.0.0.1:6006}
    headers:
      authorization: Bearer ${env:PHOENIX_API_KEY:-}
  review_webhook:
    endpoint: ${env:GROUNDWIRE_WEBHOOK:-} # told of each review that opens

extensions:
  store:
    redis_url: ${env:REDIS_URL:-} # empty: the embedded store, in `directory`
    directory: ${env:GROUNDWIRE_DATA:-}
    retention: 7d
    hold: 10s
  bearertokenauth:
    token: ${env:GROUNDWIRE_TOKEN:-}
    allow_anonymous: ${env:GROUNDWIRE_ALLOW_ANONYMOUS:-false} # true: listen beyond loopback with no token
  reconcile:
    tools: {}
    profiles: {}
    rules: # noisy ones, turned down. Add the lines that `groundwire labels` offers below
  watch: # checks runs that never call reconcile
    sample: ${env:GROUNDWIRE_WATCH:-1}
  reader: # a model of yours also reads each answer, and is sent the evidence. Off without a url
    url: ${env:GROUNDWIRE_READER_URL:-}
    model: ${env:GROUNDWIRE_READER_MODEL:-}
    key: ${env:GROUNDWIRE_READER_KEY:-}

service:
  extensions: [store, bearertokenauth, reconcile, watch, reader]
  pipelines:
    traces:
      receivers: [otlp]
      processors: [session, openinference, vercel, gen_ai, traceloop, langsmith, langfuse, mlflow, prompts]
      exporters: [otlp_http/phoenix, phoenix_annotations, review_webhook]

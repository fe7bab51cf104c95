# Groundwire in your pipeline's own pod. It needs Kubernetes 1.29 or later, and the Secret in docs/deploy.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pipeline
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: pipeline}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipeline}
    spec:
      # A Service named groundwire, phoenix or redis would set variables such as PHOENIX_PORT=tcp://10.0.0.1:6006.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 65 # 30 for the pipeline, and after it the drain
      initContainers:
        - name: groundwire
          image: groundwire:0.1.0
          restartPolicy: Always # a native sidecar: up before the pipeline starts, and stopped after its last flush
          env:
            - name: GROUNDWIRE_GRPC # HTTP stays on the pod's address, which is where probes come
              value: 127.0.0.1:4317
            - name: GROUNDWIRE_TOKEN
              valueFrom:
                secretKeyRef: {name: groundwire, key: token}
            - name: REDIS_URL
              valueFrom:
                secretKeyRef: {name: groundwire, key: redis-url}
            - name: PHOENIX_URL
              value: http://phoenix:6006
            - name: PHOENIX_API_KEY
              valueFrom:
                secretKeyRef: {name: groundwire, key: phoenix-api-key, optional: true}
          ports:
            - {name: otlp-http, containerPort: 4318}
          # No readiness probe: it would take the pipeline out of service whenever Redis is down.
          startupProbe:
            httpGet: {path: /healthz, port: otlp-http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: otlp-http}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 384Mi}
            limits: {cpu: "2", memory: 1Gi} # the process and its workers
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: groundwire-tmp, mountPath: /tmp}
            - {name: groundwire-data, mountPath: /data}
      containers:
        - name: pipeline
          image: your-pipeline:1.0
          env:
            - name: GROUNDWIRE_URL
              value: http://127.0.0.1:4318
            - name: GROUNDWIRE_TOKEN
              valueFrom:
                secretKeyRef: {name: groundwire, key: token}
            - name: OTEL_EXPORTER_OTLP_TRACES_ENDPOINT
              value: http://127.0.0.1:4318/v1/traces
            - name: OTEL_EXPORTER_OTLP_TRACES_PROTOCOL
              value: http/protobuf
            - name: OTEL_EXPORTER_OTLP_TRACES_HEADERS
              value: authorization=Bearer%20$(GROUNDWIRE_TOKEN)
      volumes:
        - name: groundwire-tmp
          emptyDir: {sizeLimit: 64Mi}
        - name: groundwire-data # for what a full queue has no room for
          emptyDir: {}

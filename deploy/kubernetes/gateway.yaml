# Groundwire as a service that many pipelines share. It needs the Secret in docs/deploy.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: groundwire
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: groundwire}
  template:
    metadata:
      labels: {app.kubernetes.io/name: groundwire}
    spec:
      # A Service named groundwire, phoenix or redis would set variables such as PHOENIX_PORT=tcp://10.0.0.1:6006.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 45 # the pause below, then the drain
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: groundwire}
      containers:
        - name: groundwire
          image: groundwire:0.1.0
          env:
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
            - {name: otlp-grpc, containerPort: 4317}
            - {name: otlp-http, containerPort: 4318}
          startupProbe:
            httpGet: {path: /healthz, port: otlp-http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe: # not /readyz: a restart does not bring Redis back
            httpGet: {path: /healthz, port: otlp-http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: otlp-http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            preStop: # keeps serving until the Service has stopped sending here
              exec:
                command: [sleep, "5"]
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
      volumes:
        - name: groundwire-tmp
          emptyDir: {sizeLimit: 64Mi}
        - name: groundwire-data # for what a full queue has no room for
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: groundwire
spec:
  selector: {app.kubernetes.io/name: groundwire}
  ports:
    - {name: otlp-grpc, port: 4317, targetPort: otlp-grpc, appProtocol: kubernetes.io/h2c}
    - {name: otlp-http, port: 4318, targetPort: otlp-http, appProtocol: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: groundwire
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: groundwire}

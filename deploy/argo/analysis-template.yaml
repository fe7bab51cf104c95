# A canary step that waits for Groundwire's verdict. It needs Argo Rollouts 1.8 or later, and the Secret in
# docs/deploy.md in the Rollout's namespace. docs/canary.md shows the Rollout's side.
apiVersion: argoproj.io/v1alpha1
kind: AnalysisTemplate
metadata:
  name: groundwire
spec:
  args: # these go into the URL as they are, so write + as %2B
    - name: service
    - name: baseline
    - name: candidate
    - name: window
      value: 24h
    - name: url # the controller calls it from its own namespace
      value: http://groundwire.default.svc:4318
    - name: token
      valueFrom:
        secretKeyRef: {name: groundwire, key: token}
  metrics:
    - name: verdict
      interval: 1m
      # `hold` meets neither condition, so Argo calls that measurement inconclusive and takes another.
      successCondition: result == "promote"
      failureCondition: result == "rollback"
      consecutiveSuccessLimit: 1 # the first `promote` passes
      failureLimit: 0 # the first `rollback` aborts
      count: 720
      inconclusiveLimit: 719 # one under `count`: 12 hours of `hold` pause the rollout, and neither pass nor fail it
      consecutiveErrorLimit: 30 # retried every 10 s, so 5 minutes without an answer abort
      provider:
        web:
          url: "{{args.url}}/v1/compare?service={{args.service}}&baseline={{args.baseline}}&candidate={{args.candidate}}&window={{args.window}}"
          headers:
            - key: Authorization
              value: "Bearer {{args.token}}"
          timeoutSeconds: 60
          jsonPath: "{$.verdict}"

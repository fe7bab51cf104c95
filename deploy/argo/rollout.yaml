# The part of a Rollout that uses analysis-template.yaml. The pod template's hash is the version.
spec:
  template:
    spec:
      containers:
        - name: research
          env:
            - name: VERSION
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['rollouts-pod-template-hash']"}
            - {name: OTEL_RESOURCE_ATTRIBUTES, value: "service.name=research,service.version=$(VERSION)"}
  strategy:
    canary:
      steps:
        - setWeight: 20
        - analysis:
            templates: [{templateName: groundwire}]
            args:
              - {name: url, value: "http://groundwire.default.svc:4318"}
              - {name: service, value: research}
              - {name: baseline, valueFrom: {podTemplateHashValue: Stable}}
              - {name: candidate, valueFrom: {podTemplateHashValue: Latest}}

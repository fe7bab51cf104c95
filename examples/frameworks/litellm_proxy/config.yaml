model_list:
  - model_name: "*"
    litellm_params: {model: "openai/*"}

guardrails:
  - guardrail_name: groundwire
    litellm_params:
      guardrail: generic_guardrail_api
      api_base: http://127.0.0.1:4318
      mode: [pre_call, post_call]
      default_on: true
      fail_on_error: false
      timeout: 10
      additional_provider_specific_params:
        fallback: I can't confirm that. Let me get a colleague.

# A policy holds a stream until it is checked. Without one, a false streamed reply reaches the agent.
policies:
  groundwire:
    guardrails: {add: [groundwire]}
    pipeline: {mode: post_call, steps: [{guardrail: groundwire}]}
policy_attachments:
  - {policy: groundwire, scope: "*"}

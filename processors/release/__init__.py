"""Whether a new version may ship: recorded evaluations, replay, and the canary on live runs."""

"""The way out: queued spans, verdicts and review notices go to their destinations at least once."""

"""From arriving spans to the stored facts of a trace: dialects, sessions and tokens."""

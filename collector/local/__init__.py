"""The servers that the sidecar can start for itself: Redis and Phoenix."""

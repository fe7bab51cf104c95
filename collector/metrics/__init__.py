"""Counts spans and verdicts, for Prometheus and for the stats that all replicas share."""

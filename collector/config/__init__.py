"""`otel-config.yaml`, checked whole before anything starts."""

from collector.config.loading import Config, ConfigError, load

__all__ = ["Config", "ConfigError", "load"]

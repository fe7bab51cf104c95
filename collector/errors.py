"""Errors that more than one part of the service raises."""


class StartupError(Exception):
    """The service cannot start. The message says what to change."""


class TooLarge(Exception):
    """Input past a stated limit. Sending it again would not help."""


class Overloaded(Exception):
    """The replica has no room for this work now."""

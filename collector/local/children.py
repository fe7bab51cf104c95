"""Child processes that outlive a Ctrl-C, so that we can drain first, but never outlive us."""

from collections.abc import Sequence


def tied(command: Sequence[str]) -> list[str]:
    """The command, made to get SIGTERM when its standard input closes, which happens even if we are killed.

    Start it with a pipe for standard input, in a session of its own. Only its owner can read the files that it makes.
    """
    return ["sh", "-c", 'umask 077; exec 9<&0; (read _ <&9; kill $$) & exec "$@"', "sh", *command]

"""What a worker process is given in tests. It must be importable there."""

import os
import signal
import time
from contextlib import suppress


def die_unless(marker):
    if marker.exists():
        return "done"
    with suppress(OSError):
        marker.touch()
    return os.kill(os.getpid(), signal.SIGKILL)


def wait_for(marker):
    while not marker.exists():
        time.sleep(0.02)


def held(began, gate, function, *arguments):
    began.write_text(str(os.getpid()))
    wait_for(gate)
    return function(*arguments)

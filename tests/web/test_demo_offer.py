import os
import pty
import re
import select
import subprocess

import httpx

from support.servers import CLEAN_ENV, GROUNDWIRE


def test_on_a_terminal_the_demo_keeps_its_page_up_until_enter():
    ours, theirs = pty.openpty()
    demo = subprocess.Popen([GROUNDWIRE, "demo"], env=CLEAN_ENV | {"TERM": "dumb"}, stdin=theirs, stdout=theirs)
    os.close(theirs)
    try:
        shown = b""
        while b"Press Enter" not in shown:
            assert select.select([ours], [], [], 120)[0], shown
            shown += os.read(ours, 4096)
        url, session = re.search(r"(http://\S+)/#/sessions/(\S+)", shown.decode()).groups()
        assert httpx.get(f"{url}/v1/sessions/{session}/verdicts", trust_env=False).json()["verdicts"]
        os.write(ours, b"\n")
        assert demo.wait(60) == 0
    finally:
        demo.kill()
        os.close(ours)

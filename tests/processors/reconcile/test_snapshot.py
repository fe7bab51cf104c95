from support import snapshot


def test_no_verdict_has_moved_unnoticed():
    assert list(snapshot.lines()) == snapshot.FILE.read_text("utf-8").splitlines()

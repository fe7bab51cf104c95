import pytest

from collector.recordings import labels
from collector.recordings.files import BadFile
from processors.release.judges import Rating


def read(tmp_path, text):
    (path := tmp_path / "labels").write_bytes(text.encode())
    return labels.read(path)


@pytest.mark.parametrize(
    "text",
    [
        "case,label,judge\n7,pass,fail\nb,,pass\n",
        "\ufeffScores\r\n\r\nJudge;Note;Case; Label \r\nFALSE;a, b;7;TRUE\r\n;;;\r\nPass.;;b;\r\n",
        "case\tlabel\tjudge\n7\t1\t0\nb\t\t1.0",
        '{"case": 7, "label": true, "judge": 0}\r\n\r\n{"case": "b", "judge": "yes"}',
    ],
    ids=["plain", "spreadsheet", "tabs", "JSON lines"],
)
def test_every_form_gives_the_same_ratings(text, tmp_path):
    assert read(tmp_path, text) == [Rating("7", True, False), Rating("b", None, True)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("case,label,judge\na,pass,0.7", "line 2: judge is '0.7'"),
        ("case,label,judge\na,pass,pass\na,fail,pass", "line 3: the case 'a' appears twice"),
        ("case,label,judge\na,pass,pass\nb,fail", "line 3: the header has 3 cells, and this has 2"),
        ("case,label,judge\n", "no case has both"),
        ("case,label\na,pass", "the columns case, label, judge"),
        ('[{"case": "a"}]', "line 1: not JSON lines"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, message, tmp_path):
    with pytest.raises(BadFile, match=message):
        read(tmp_path, text)

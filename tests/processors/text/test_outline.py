from hypothesis import given
from hypothesis import strategies as st

from processors.text.outline import outline

PIECES = [
    "word ",
    "**bold** ",
    "`code` ",
    "[a](https://a.example.org/é) ",
    "\n",
    "\n\n",
    "# ",
    "- ",
    "1. ",
    "> ",
    "\r\n",
]
PIECES += ["| a | b |\n|---|---|\n| 1 | 2 |\n", "😀", "<b>", "&amp;", "\\*", "![i](x.png)", "```\nx\n```\n", "\t", "\0"]


def leaves(nodes):
    for node in nodes:
        yield from leaves(node["children"]) if "tag" in node else [node]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_pieces_are_in_order_and_no_markup_of_the_answers_own_survives(text):
    places = [place for leaf in leaves(outline(text)) for place in (leaf["start"], leaf["end"])]
    assert places == sorted(places) and all(0 <= place <= len(text) for place in places)
    assert "'tag': 'b'" not in repr(outline(text)) and "'tag': 'img'" not in repr(outline(text))


def test_each_piece_knows_where_it_was_written():
    text = "# 😀 5\r\n\r\n- **5** and [5](https://a.example.org/5)\r\n\r\n| 5 |\n|---|\n| `5` |\n"
    found = list(leaves(outline(text)))
    assert [text[leaf["start"] : leaf["end"]] for leaf in found] == [leaf["text"] for leaf in found]
    assert len({leaf["start"] for leaf in found}) == 7

import json

from processors.rules.catalogue import rules
from support.servers import cli


def test_it_lists_every_rule():
    listed = json.loads(cli("rules", "--json").stdout)["rules"]
    assert [one["id"] for one in listed] == list(rules())
    assert all(id in cli("rules").stdout for id in ("near_copy", "page_as_whole"))


def test_one_rule_is_shown_with_its_examples_and_its_record():
    shown = " ".join(cli("rules", "near_copy").stdout.split())
    assert "Harbourlite Dental Clinic" in shown and "On real runs" in shown


def test_a_mistyped_id_is_named():
    ended = cli("rules", "near-copy")
    assert (ended.returncode, "near_copy" in ended.stderr) == (2, True)

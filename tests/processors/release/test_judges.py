import pytest

from processors.release.judges import Rating, agreement


def ratings(true_pass, false_fail, false_pass, true_fail):
    counts = {(True, True): true_pass, (True, False): false_fail, (False, True): false_pass, (False, False): true_fail}
    return [Rating("c", *pair) for pair, count in counts.items() for _ in range(count)]


@pytest.mark.parametrize(
    ("counts", "share", "kappa"),
    [
        ((20, 5, 10, 15), 0.7, 0.4),
        ((9, 0, 1, 0), 0.9, 0),
        ((0, 5, 5, 0), 0, -1),
        ((3, 0, 0, 4), 1, 1),
        ((7, 0, 0, 0), 1, None),
        ((0, 0, 0, 0), None, None),
    ],
)
def test_kappa_discounts_chance(counts, share, kappa):
    agreed = agreement(ratings(*counts))
    assert (agreed.agreement, agreed.kappa) == (share, kappa)


def test_a_case_with_one_side_missing_is_counted_apart():
    agreed = agreement([*ratings(1, 2, 3, 4), Rating("c", None, True)])
    assert (agreed.rated, agreed.skipped) == (10, 1)
    assert agreed.confusion.model_dump() == {"true_pass": 1, "false_fail": 2, "false_pass": 3, "true_fail": 4}

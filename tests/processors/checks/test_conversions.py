import pytest

from support.spans import answered

PRICES = {"Alder": 4120, "Birch": 3375, "Cedar": 9810, "Damson": 6240}
CALLS = [{"tool": "list_prices", "result": [{"name": name, "price": price} for name, price in PRICES.items()]}]


def findings(cells):
    rows = "".join(f"| {name} | {cell:,} |\n" for name, cell in zip(PRICES, cells, strict=True))
    return answered(CALLS, f"| Name | Local price |\n|---|---|\n{rows}").findings


def test_a_column_in_another_currency_is_neither_backed_nor_caught():
    assert findings([round(price * 11.37) for price in PRICES.values()]) == []


@pytest.mark.parametrize("wrong", range(4))
def test_a_cell_that_the_columns_factor_does_not_give_is_caught(wrong):
    cells = [round(price * (11.37 if i != wrong else 13.9)) for i, price in enumerate(PRICES.values())]
    assert [one.text for one in findings(cells) if one.problem] == [f"{cells[wrong]:,}"]

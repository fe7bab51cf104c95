from processors.release.evaluation import Measures, Result
from processors.release.reports import Report, compare
from processors.spans.usage import Tokens


def case(name="a", checked=10, intercepted=0, completed=1, tokens=100):
    measures = Measures(runs=1, completed=completed, checked=checked, intercepted=intercepted, tokens=Tokens(tokens))
    return Result(case=name, status="held", measures=measures)


def test_a_change_up_to_the_tolerance_is_no_regression():
    assert compare([case()], [case(intercepted=3, tokens=110)], 0.3, 0.1).regressions == []


def test_each_regression_names_its_cases_and_fails_the_report():
    now = [case(), case("b", intercepted=1, completed=0, tokens=121)]
    compared = compare([case(), case("b")], now, 0, 0.1)
    assert compared.regressions == [
        "consistency fell from 100.0% to 95.0% (worse in b)",
        "completion fell from 100.0% to 50.0% (worse in b)",
        "tokens rose from 200 to 221 (worse in b)",
    ]
    assert Report.of(now).passed and not Report.of(now, compared).passed


def test_only_shared_cases_are_compared():
    compared = compare([case(), case("old")], [case(), case("hard", intercepted=9, tokens=900)], 0, 0)
    assert (compared.regressions, compared.added, compared.missing) == ([], ["hard"], ["old"])


def test_an_answer_that_no_longer_says_anything_is_a_regression():
    assert compare([case()], [case(checked=0)], 0, 0).regressions == [
        "consistency was 100.0%, and now nothing is checked"
    ]

"""A report as JUnit XML: a test for each case, and one for the baseline."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from collector.logs import printable
from processors.release.reports import Report


def render(report: Report, name: str) -> str:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=printable(name))

    def test(title: str, tag: str, problems: Sequence[str], details: Sequence[str] = ()) -> None:
        made = SubElement(suite, "testcase", classname=printable(name), name=printable(title))
        if problems:
            fault = SubElement(made, tag, message=printable("; ".join(problems)))
            fault.text = "\n".join(map(printable, [*problems, *details]))

    for case in report.cases:
        test(case.case, "error" if case.status == "bad" else "failure", case.problems, case.false)
    if report.baseline:
        test("(baseline)", "failure", report.baseline.regressions)
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        for element in (root, suite):
            element.set(attribute, str(len(suite.findall(f".//{tag}"))))
    indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(root, "unicode") + "\n"

"""--verify through the command. tests/verify has each kind of fault."""
import pytest

from harness import EXAMPLES, plugin_path, solve, solve_one


def rising(fault):
    return ("--plugin", plugin_path("rising"), "--set", "count=3", "--set", f"fault={fault}")


def test_a_fault_exits_with_one_and_shows_its_domains():
    out = solve(*rising("too-eager"), "--verify", code=1).out
    assert "removes a supported value" in out and "x1 {" in out


@pytest.mark.parametrize("fault", ["quick", "shortcut"])
def test_a_filter_that_is_on_no_rung_is_verified_too(fault):
    technique, other = solve_one(*rising(fault), "--verify", code=1)["findings"]
    assert technique["passed"] and not other["passed"] and other["subject"] == fault
    assert "removes a supported value" in other["text"] and "x1 {2}" in other["text"]


def test_a_weak_technique_passes_but_is_not_domain_consistent():
    for fault, consistent in (("weak", False), ("none", True)):
        [finding] = solve_one(*rising(fault), "--verify")["findings"]
        assert finding["passed"] and finding["domain_consistent"] == consistent


def test_a_filter_that_never_stops_talking_cannot_hang_an_explanation():
    assert solve(*rising("endless"), "--explain", "--memory", 16, code=None).code in (2, 3)


def test_adding_values_cannot_make_a_wrong_count():
    assert solve_one(*rising("adds"), "--count")["count"] == "35"  # three of seven


def test_a_limit_is_neither_a_pass_nor_a_failure():
    result = solve_one(EXAMPLES / "kakuro" / "newspaper.yaml", "--verify", "--timeout", 1e-6,
                       code=3)
    assert result["status"] == "unknown" and "passed" not in result

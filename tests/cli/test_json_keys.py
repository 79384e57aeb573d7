"""Each mode's JSON has the keys that scripts are written against, and no undocumented ones."""
import re

import pytest

from harness import ROOT, solve_all
from specimens import VIEWS

FACTS = "value distance expression"
KEYS = {
    "solve": "status solution",
    "first": "status solution stats",
    "multiple": "status solution other_solution",
    "unsolvable": "status message",
    "count": "status count",
    "all": "status count",
    "propagate": "candidates open",
    "compare": "rows",
    "compare-search": "rows",
    "trace": "status solution events",
    "propagate-fails": "status message candidates constraint emptied",
    "explain": "status solution steps",
    "diagnosis": "status message suspects conflict steps",
    "why": "outcome steps",
    "hint": "steps",
    "nudge": "nudge",
    "check": "verdict message wrong",
    "grade": "grade",
    "verify": "passed findings",
    "search": "status solution steps",
    "game": f"status solution {FACTS}",
    "game-nearest": f"status solution {FACTS}",
    "game-all": "status count",
    "game-explain": f"status solution steps {FACTS}",
    "game-hint": "steps",
    "game-check": "verdict value distance best_distance",
    "game-compare": "rows",
    "game-range": "reachable missing",
}
SPOILERS = {"solution", "steps", "candidates", "expression"}
BY_VARIABLE = {"solution", "other_solution", "candidates", "removed", "placed", "assume"}


def keys_within(value):
    if isinstance(value, list):
        return {key for item in value for key in keys_within(item)}
    if not isinstance(value, dict):
        return set()
    return set(value) | keys_within([value[key] for key in value if key not in BY_VARIABLE])


@pytest.mark.parametrize("view", KEYS)
def test_a_mode_has_its_keys_and_gives_nothing_else_away(view):
    arguments, stdin, code = VIEWS[view]
    result = solve_all(*arguments, stdin=stdin, code=code)[-1]
    promised = {"name", "plugin", *KEYS[view].split()}
    assert promised <= set(result)
    assert set(result) & SPOILERS <= promised
    documented = re.findall(r"`\"?(\w+)", (ROOT / "docs" / "results.md").read_text())
    assert keys_within(result) <= set(documented)

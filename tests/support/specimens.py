"""Small puzzles that between them give every kind of result, for the tests of the formats."""
import json

from harness import EXAMPLES, plugin_path

NEWSPAPER = (EXAMPLES / "kakuro" / "newspaper.yaml").read_text()
MISPRINT = NEWSPAPER.replace("27\\", "28\\")
CORNER = "puzzle: kakuro\nname: Corner\ngrid: |\n  X 4\\ 7\\\n  \\3 . .\n  \\8 . .\n"
AMBIGUOUS = "puzzle: kakuro\ngrid: |\n  X 3\\ 3\\\n  \\3 . .\n  \\3 . .\n"
MISTAKEN = CORNER + "entries: {B1: 1, C2: 4}\n"
KILLER = """puzzle: sudoku
grid: "1..............."
cages:
  - {sum: 8, cells: [r1c2, r2c2, r2c3]}
  - {sum: 5, cells: [r4c3, r4c4]}
"""
GAME = "puzzle: countdown\ntiles: [7, 8, 50, 8, 1, 3]\ntarget: 923\n"
NEAR_MISS = "puzzle: countdown\ntiles: [1, 2, 3]\ntarget: 100\n"
RANGE = "puzzle: countdown\ntiles: [2, 3, 7, 25]\ntarget: 1..250\n"
KINDS = ["nonogram", "slitherlink", "masyu", "hitori", "kenken", "hidato", "skyscrapers"]
AWKWARD = "</script><b>&\"'--> ]]>"


def queens(size):
    return ["--plugin", plugin_path("queens"), "--set", f"size={size}"]


def money():
    return ["--plugin", plugin_path("money"), "--set", "name=Money"]


def sampler(words):
    return ["--plugin", plugin_path("sampler"), "--set", f"words={json.dumps(words)}"]


def gallery(kind, *settings):
    return ["--plugin", plugin_path("gallery"),
            *(word for each in (f"kind={kind}", *settings) for word in ("--set", each))]


def network(kind):
    return ["--plugin", plugin_path("network"), "--set", f"kind={kind}"]


def named(definition, name):
    """The definition under another name."""
    lines = [line for line in definition.splitlines() if not line.startswith("name:")]
    return "\n".join([*lines, f"name: {json.dumps(name)}\n"])


# Each view is the arguments, the standard input and the exit code.
VIEWS = {
    "show": (["--show"], NEWSPAPER, 0),
    "solve": ([], NEWSPAPER, 0),
    "first": (["--first", "--stats"], CORNER, 0),
    "multiple": ([], AMBIGUOUS, 0),
    "unsolvable": ([], MISPRINT, 1),
    "count": (["--count"], AMBIGUOUS, 0),
    "all": (["--all"], AMBIGUOUS, 0),
    "propagate": (["--propagate", "--techniques", "unique-digit,sum-combination"], NEWSPAPER, 0),
    "compare": (["--compare"], NEWSPAPER, 0),
    "compare-search": (["--compare=search", *queens(8)], "", 0),
    "trace": (["--trace", *queens(6)], "", 0),
    "trace-network": (["--trace", *network("wide")], "", 0),
    "propagate-fails": (["--propagate"], MISPRINT, 1),
    "explain": (["--explain"], NEWSPAPER, 0),
    "diagnosis": (["--explain"], MISPRINT, 1),
    "why": (["--why", "D1=9"], NEWSPAPER, 0),
    "hint": (["--hint"], NEWSPAPER, 0),
    "nudge": (["--hint=nudge"], NEWSPAPER, 0),
    "check": (["--check"], MISTAKEN, 1),
    "grade": (["--grade"], CORNER, 0),
    "verify": (["--verify"], CORNER, 0),
    "cages": (["--propagate"], KILLER, 0),
    "choices": (queens(6), "", 0),
    "search": (["--explain", *queens(8)], "", 0),
    "no-picture": (money(), "", 0),
    "no-picture-explain": (["--explain", *money()], "", 0),
    "signs": (sampler("6×"), "", 0),
    **{kind: (["--hint", *gallery(kind)], "", 0) for kind in KINDS},
    "network": (["--explain", *network("australia")], "", 0),
    "network-wide": (["--propagate", *network("wide")], "", 0),
    "network-too-large": (["--first", *network(15)], "", 0),
    "game": ([], GAME, 0),
    "game-show": (["--show"], GAME, 0),
    "game-nearest": ([], NEAR_MISS, 1),
    "game-all": (["--all", "--limit", "3"], GAME, 0),
    "game-explain": (["--explain"], GAME, 0),
    "game-hint": (["--hint"], GAME, 0),
    "game-check": (["--check"], GAME + "answer: 50 * 8\n", 0),
    "game-compare": (["--compare"], GAME, 0),
    "game-range": ([], RANGE, 0),
}

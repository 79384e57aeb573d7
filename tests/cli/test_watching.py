"""--trace, --lookahead, --compare=search and a failed --propagate, through the command."""
import pytest

from harness import EXAMPLES, plugin_path, solve, solve_one
from specimens import network

TEXTBOOK = {"none": (26, 876, 975), "forward": (8, 88, 83), "arc": (5, 20, 28)}
KEYS = {"run": {"constraint", "removed", "woken", "text"},
        "fail": {"constraint", "emptied", "text"},
        "decide": {"variable", "keep", "depth"}, "undo": {"depth"}, "restart": set(),
        "solution": {"solution"}}
AUSTRALIA = [*network("australia"), "--set", "entries={Q: green}"]
CORNER = EXAMPLES / "kakuro" / "corner.yaml"


def queens(size):
    return ["--plugin", plugin_path("queens"), "--set", f"size={size}"]


def pigeons(count, holes):
    return ["--plugin", plugin_path("pigeons"), count, "in", holes]


def values(listed):
    return {value for item in listed
            for value in (range(item[0], item[1] + 1) if isinstance(item, list) else [item])}


def replay(events, domains):
    """As a script would, from the JSON alone. Returns the solutions that it came to."""
    saved, solutions = [], []
    for event in events:
        assert set(event) - {"event", "objective"} == KEYS[event["event"]]
        for name, removed in event.get("removed", {}).items():
            assert set() < values(removed) < domains[name]
            domains = {**domains, name: domains[name] - values(removed)}
        if event["event"] == "decide":
            saved.append(domains)
            assert len(saved) == event["depth"]
            assert values(event["keep"]) <= domains[event["variable"]]
            domains = {**domains, event["variable"]: values(event["keep"])}
        elif event["event"] == "undo":
            domains = saved[event["depth"] - 1]
            del saved[event["depth"] - 1:]
        elif event["event"] == "solution":
            assert domains == {name: {value} for name, value in event["solution"].items()}
            solutions.append(event["solution"])
    return solutions


@pytest.mark.parametrize("lookahead", TEXTBOOK)
def test_queens_take_the_textbooks_assignments(lookahead):
    for size, count in zip((4, 8, 10), TEXTBOOK[lookahead]):
        first = solve_one(*queens(size), "--first", "--stats", "--lookahead", lookahead)
        assert first["stats"]["assignments"] == count
        events = solve_one(*queens(size), "--trace", "--lookahead", lookahead)["events"]
        assert sum(event["event"] == "decide" for event in events) == count
        start = {f"row{row}": set(range(1, size + 1)) for row in range(1, size + 1)}
        assert replay(events, start) == [first["solution"]]


def test_each_row_of_the_comparison_is_that_search():
    rows = solve_one(*queens(9), "--compare=search")["rows"]
    assert len({(row["lookahead"], row["branching"]) for row in rows}) == 9
    for row in rows:
        stats = solve_one(*queens(9), "--first", "--stats", "--lookahead", row["lookahead"],
                          "--branching", row["branching"])["stats"]
        assert stats["assignments"] == row["assignments"]


@pytest.mark.parametrize("lookahead", TEXTBOOK)
def test_every_mode_answers_as_solving_does(lookahead):
    look = ["--lookahead", lookahead]
    assert solve_one(*queens(6), "--count", *look)["count"] == "4"
    assert solve_one(*queens(6), *look)["status"] == "multiple"
    assert solve_one(*queens(3), *look, code=1)["status"] == "unsolvable"
    assert solve_one(CORNER, *look) == solve_one(CORNER)
    for limit, complete in ((3, False), (4, True)):
        *listed, last = solve(*queens(6), "--all", "--limit", limit, *look, "--format=json").results
        assert len(listed) == limit and last.get("complete", True) == complete


@pytest.mark.parametrize("look", [[], ["--lookahead", "forward"]])
def test_degree_breaks_ties(look):
    def first_decided(branching):
        events = solve_one(*network("australia"), "--trace", "--branching", branching, *look)
        return next(event["variable"] for event in events["events"] if event["event"] == "decide")
    assert (first_decided("smallest"), first_decided("degree")) == ("NT", "SA")


def test_forward_checking_misses_what_arc_consistency_sees():
    marks = solve_one(*AUSTRALIA, "--propagate", "--lookahead", "forward")["candidates"]
    assert marks["NT"] == marks["SA"] == ["blue"] and len(marks["V"]) == 3
    failed = solve_one(*AUSTRALIA, "--propagate", "--lookahead", "arc", code=1)
    assert (failed["status"], failed["emptied"]) == ("unsolvable", "SA")
    assert failed["candidates"]["SA"] == [] and failed["candidates"]["NT"] == ["blue"]
    out = solve(*AUSTRALIA, "--propagate", "--lookahead", "arc", code=1).out
    assert "leaves nothing for SA" in out and "SA   (none)" in out


def test_a_failed_propagation_shows_where_it_stood():
    failed = solve_one(EXAMPLES / "kakuro" / "misprint.yaml", "--propagate", code=1)
    assert [name for name, left in failed["candidates"].items() if not left] == [failed["emptied"]]
    assert failed["constraint"] in failed["message"]


def test_a_trace_replays_through_restarts_and_is_the_real_search():
    result = solve_one(*pigeons(7, 6), "--trace", "--limit", 10**6, "--stats", code=1)
    kinds = [event["event"] for event in result["events"]]
    assert replay(result["events"], {f"p{at}": set(range(1, 7)) for at in range(1, 8)}) == []
    plain = solve_one(*pigeons(7, 6), "--first", "--stats", code=1)["stats"]
    assert kinds.count("restart") == plain["restarts"] > 0
    assert kinds.count("decide") == plain["nodes"] and "complete" not in result


def test_the_limit_stops_the_recording_but_not_the_search():
    result = solve_one(*queens(8), "--trace", "--limit", 5)
    assert (len(result["events"]), result["complete"], result["status"]) == (5, False, "solved")
    assert len(solve_one(*pigeons(8, 7), "--trace", code=1)["events"]) == 10000
    assert solve_one(*pigeons(30, 29), "--trace", "--timeout", 0.2, code=3)["status"] == "unknown"


def test_the_bound_tightens_and_helpers_never_show():
    run = solve(*network("wide"), "--trace", "--branching", "input", "--format", "json")
    events = run.result["events"]
    found = [event["objective"] for event in events if event["event"] == "solution"]
    assert found == run.result["improvements"] and len(found) > 1
    assert any(event.get("constraint") == "the bound" and event.get("removed") for event in events)
    assert run.result["status"] == "optimal" and "hidden" not in run.out


@pytest.mark.parametrize("arguments, words", [
    (["--lookahead", "full"], "none, forward or arc"),
    (["--lookahead", "arc", "--branching", "weighted"], "input, smallest or degree"),
    (["--lookahead", "arc", "--techniques", "box"], "filters of its own"),
    (["--lookahead", "arc", "--explain"], "applies only to"),
    (["--compare=searches"], "`=search` or nothing"),
    (["--require", "domain"], "applies only to --verify"),
    (["--trace", "--format", "svg"], "use html")])
def test_what_does_not_go_together_is_refused(arguments, words):
    assert words in solve(CORNER, *arguments, code=2).err


@pytest.mark.parametrize("flag", ["--trace", "--lookahead=arc", "--compare=search"])
def test_a_move_puzzle_is_refused(flag):
    assert "move puzzle" in solve(EXAMPLES / "sliding" / "eight.yaml", flag, code=2).err

"""The kernel's search for move puzzles, on water jugs and on a plugin that is broken on purpose."""
import json
import random
from itertools import permutations

import pytest

from harness import ROOT, plugin_path, solve, solve_all, solve_one

JUGS = ("--plugin", plugin_path("jugs"))
CLASSIC = (*JUGS, "--set", "capacities=[3, 5]", "--set", "target=4")
SHORTEST = ["forward", "breadth-first", "a-star", "ida-star"]


def doubling(fault=None, target=13):
    return ("--plugin", plugin_path("doubling"), "--set", f"target={target}",
            *(["--set", f"fault={fault}"] if fault else []))


def pourings(capacities, state):
    """The state after each move, by its words."""
    def changed(*changes):
        return tuple(amount + dict(changes).get(jug, 0) for jug, amount in enumerate(state))

    moves = {}
    for jug, capacity in enumerate(capacities):
        moves[f"fill {'ABC'[jug]}"] = changed((jug, capacity - state[jug]))
        moves[f"empty {'ABC'[jug]}"] = changed((jug, -state[jug]))
    for a, b in permutations(range(len(state)), 2):
        poured = min(state[a], capacities[b] - state[b])
        moves[f"pour {'ABC'[a]} into {'ABC'[b]}"] = changed((a, -poured), (b, poured))
    return moves


def fewest_moves(capacities, target):
    level, seen, moves = {(0,) * len(capacities)}, set(), 0
    while level and not any(target in state for state in level):
        seen |= level
        level = {after for state in level for after in pourings(capacities, state).values()} - seen
        moves += 1
    return moves if level else None


def count_paths(capacities, target, path):
    if target in path[-1]:
        return 1
    return sum(count_paths(capacities, target, [*path, after])
               for after in pourings(capacities, path[-1]).values() if after not in path)


def run_jugs(games, *options):
    return zip(games, solve_all(*JUGS, *options, "-", stdin="\n".join(map(json.dumps, games)),
                                code=None), strict=True)


@pytest.mark.parametrize("jugs, largest, options",
                         [(2, 60, []), (3, 14, []), (2, 6, ["--no-memo"]),
                          *((3, 10, ["--strategy", name]) for name in SHORTEST),
                          (2, 6, ["--strategy", "breadth-first", "--no-memo"])])
def test_the_fewest_moves_are_those_of_breadth_first_search(jugs, largest, options):
    chance = random.Random(1)
    games = [{"capacities": chance.choices(range(1, largest), k=jugs),
              "target": chance.randrange(largest)} for _ in range(150)]
    for game, result in run_jugs(games, *options):
        fewest = fewest_moves(**game)
        assert result["status"] == ("unsolvable" if fewest is None else "solved"), game
        if fewest is not None:
            state = (0,) * jugs
            for move in result["solution"]:
                state = pourings(game["capacities"], state)[move]
            assert len(result["solution"]) == fewest and game["target"] in state, game


@pytest.mark.parametrize("options", [[], ["--no-memo"]])
def test_counting_finds_each_path_that_repeats_no_state(options):
    games = [{"capacities": [a, b], "target": target}
             for a, b in [(2, 3), (3, 5), (2, 4), (3, 4)] for target in range(6)]
    for game, result in run_jugs(games, "--count", *options):
        assert result["count"] == str(count_paths(**game, path=[(0, 0)])), game


def test_a_long_solution_needs_no_deep_stack():
    result = solve_one(*JUGS, "--set", "capacities=[1000, 1001]", "--set", "target=500")
    assert len(result["solution"]) == fewest_moves([1000, 1001], 500)


@pytest.mark.parametrize("form", ["text", "json", "html"])
@pytest.mark.parametrize("mode", ["--first", "--all", "--count", "--compare", "--explain", "--hint",
                                  "--hint=nudge", "--check", "--grade", "--show", "--verify"])
def test_jugs_get_every_mode_for_nothing(mode, form):
    assert solve(*CLASSIC, "--set", "answer=fill A", mode, "--format", form).out


def test_an_answer_is_checked_by_the_words_of_its_moves():
    moves = solve_one(*CLASSIC)["solution"]
    assert len(moves) == 6
    for answer, verdict in [(moves, "solved"), (moves[:2], "valid"), (moves[1:], "wrong")]:
        result = solve_one(*CLASSIC, "--check", "--set", f"answer={json.dumps(answer)}",
                           code=int(verdict == "wrong"))
        assert result["verdict"] == verdict
    assert "you could play `fill A` or `fill B`" in result["message"]


@pytest.mark.parametrize("options", [["--propagate"], ["--why", "A=1"], ["--techniques", "box"]])
def test_what_does_not_apply_says_so(options):
    assert "does not apply" in solve(*CLASSIC, *options, code=2).err


def test_an_unknown_strategy_lists_the_others():
    assert "depth-first, thrifty and halving" in solve(*doubling(), "--strategy", "up", code=2).err


def test_a_strategy_that_declines_leaves_it_to_forward():
    assert solve_one(*doubling(target=4), "--count", "--strategy", "halving")["count"] == "4"


def test_a_plugin_may_set_its_own_levels():
    assert solve_one(*doubling(target=15), "--grade")["grade"] == {
        "moves": 6, "level": "extreme", "score": 6}


@pytest.mark.parametrize("puzzle", [doubling(), ("--plugin", "countdown", 2, 3, 4, 5, 5, 14),
                                    ("--plugin", "countdown", 2, 3, 4, 5, "1..99")])
def test_verify_passes_a_sound_plugin(puzzle):
    assert "6 checks passed" in solve(*puzzle, "--verify").out


@pytest.mark.parametrize("fault, subject, words", [
    ("fickle", "forward moves", "not deterministic"),
    ("same-number", "forward moves", "two moves the same number"),
    ("play", "forward moves", "disagrees with `play`"),
    ("lossy", "thrifty answers", "no solution, which disagrees with forward"),
    ("memo", "thrifty answers", "memo on: no solution, which disagrees"),
    ("illegal", "halving answers", "not one that the rules offer"),
    ("off-target", "halving answers", "do not lead where it said")])
def test_verify_catches_a_broken_plugin(fault, subject, words):
    findings = solve_one(*doubling(fault), "--verify", code=1)["findings"]
    finding, = (finding for finding in findings if finding["subject"] == subject)
    assert not finding["passed"] and words in finding["text"]


@pytest.mark.parametrize("fault, options, words", [
    ("no-start", [], "did not call pm_start"), ("two-starts", [], "called twice"),
    ("aim", [], "go together"), ("no-words", [], "no text"),
    ("illegal", [], "not one that the rules offer"), ("off-target", [], "do not lead"),
    ("level", ["--grade"], "no pm_level"), ("no-state", ["--count"], "needs a state"),
    ("leap", ["--count"], "pm_leap is only"),
    ("small-state", ["--strategy", "thrifty"], "needs states of 4")])
def test_misuse_names_the_plugin(fault, options, words):
    message = solve(*doubling(fault), *options, code=2).err
    assert "fault in plugin doubling" in message and words in message


@pytest.mark.parametrize("field", [".expand = expand,", ".is_goal = is_goal,", ".begin = begin,",
                                   ".state_words = state_words,", ".prepare = prepare,"])
def test_a_missing_callback_is_named(field, make_plugin):
    source = (ROOT / "tests" / "moves" / "plugins" / "doubling.c").read_text()
    plugin = make_plugin(source.replace(field, ""))
    message = solve("--plugin", plugin, "--set", "target=5", code=2).err
    assert f"`{field[1:].split()[0]}`" in message


def test_comparing_gives_the_status_of_a_goal_that_is_out_of_reach():
    even = (*JUGS, "--set", "capacities=[2, 4]", "--set", "target=3")
    assert solve_one(*even, "--compare", code=1)["status"] == "unsolvable"
    assert solve_one("--plugin", "countdown", 1, 2, 100, "--compare", code=1)["status"] == "nearest"


def test_a_hint_toward_the_nearest_says_how_near():
    result = solve_one("--plugin", "countdown", 2, 3, 100, "--hint", code=1)
    assert (result["value"], result["distance"]) == (6, 94) and "expression" not in result


def test_listing_keeps_no_solution_once_it_is_written():
    lines = solve_all("--plugin", "countdown", *range(1, 8), 24, "--all", "--memory", 4)
    assert int(lines[-1]["count"]) == len(lines) - 1 > 5000


def test_a_hint_goes_on_from_the_answer():
    moves = solve_one(*CLASSIC)["solution"]
    for played in range(1, 6):
        result = solve_one(*CLASSIC, "--hint", "--set", f"answer={', '.join(moves[:played])}")
        assert result["steps"][0]["text"] == moves[played] in result["legal_moves"]
    assert solve_one(*CLASSIC, "--hint", "--set", "answer=empty A", code=1)["verdict"] == "wrong"


def test_a_strategy_that_knows_only_the_start_stands_aside_for_a_hint():
    result = solve_one(*doubling(), "--hint", "--set", "answer=[double, double, double]")
    assert (result["position"], result["steps"][0]["state"]) == ("8", "9")


@pytest.mark.parametrize("capacities, target, level", [
    ([3, 5], 4, "easy"), ([7, 11], 9, "medium"), ([11, 13], 12, "hard"), ([99, 100], 50, "expert")])
def test_without_the_plugins_word_the_levels_double(capacities, target, level):
    (_, result), = run_jugs([{"capacities": capacities, "target": target}], "--grade")
    moves = fewest_moves(capacities, target)
    assert result["grade"] == {"moves": moves, "level": level, "score": moves}


def test_a_long_way_costs_no_more_than_its_states():
    result = solve_one(*JUGS, "--set", "capacities=[3999, 4000]", "--set", "target=2000", "--stats")
    assert len(result["solution"]) == fewest_moves([3999, 4000], 2000)
    assert result["stats"]["nodes"] <= 16_000


def test_rush_hour_and_pegs_are_short_and_sound():
    for name, file, moves in [("rush-hour", "jam", 23), ("pegs", "english", 31)]:
        folder = ROOT / "examples" / "plugins" / name
        assert len((folder / f"{name}.c").read_text().splitlines()) < 100
        puzzle = ("--plugin", plugin_path(name), folder / f"{file}.yaml")
        solution = solve_one(*puzzle)["solution"]
        assert len(solution) == moves
        answer = f"answer={json.dumps(solution)}"
        assert solve_one(*puzzle, "--check", "--set", answer)["verdict"] == "solved"


@pytest.mark.parametrize("rows, words", [
    ("XX.... ...... ...... ...... ...... .....", "cell"),
    ("X..... X..... ...... ...... ...... ......", "lies across"),
    ("XX.X.. ...... ...... ...... ...... ......", "straight line"),
    ("XXB... ..BB.. ...... ...... ...... ......", "straight line")])
def test_rush_hour_refuses_what_is_no_lot(rows, words):
    grid = json.dumps({"grid": rows.split()})
    assert words in solve("--plugin", plugin_path("rush-hour"), "-", stdin=grid, code=2).err


def test_a_move_that_changes_no_number_is_still_drawn_as_a_merge():
    picture = solve("--plugin", "countdown", 24, 1, 24, "--set", "use-all=true", "--format", "svg")
    assert picture.out.count('class="merge"') == 2

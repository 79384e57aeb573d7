"""Sliding tiles against breadth-first search, and a move puzzle's boards in each format."""
import json
import random
import re
from itertools import permutations

import pytest

from harness import EXAMPLES, ROOT, solve, solve_all, solve_one

SLIDING = ("--plugin", "sliding")
EIGHT = EXAMPLES / "sliding" / "eight.yaml"
TWO_MOVES = (*SLIDING, "--set", "grid=[1 2 3, 4 0 6, 7 5 8]")


def slides(state, columns):
    """The state after each move, by its words."""
    gap, moves = state.index(0), {}
    for way, step in (("up", columns), ("down", -columns), ("left", 1), ("right", -1)):
        cell = gap + step
        if 0 <= cell < len(state) and (way in ("up", "down") or cell // columns == gap // columns):
            after = list(state)
            after[gap], after[cell] = state[cell], 0
            moves[f"{state[cell]} {way}"] = tuple(after)
    return moves


def distances(goal, columns, most=99):
    left, level = {goal: 0}, {goal}
    for moves in range(1, most + 1):
        level = {after for state in level for after in slides(state, columns).values()} - set(left)
        left |= dict.fromkeys(level, moves)
    return left


def grid(state, columns):
    return [" ".join(map(str, state[at:at + columns])) for at in range(0, len(state), columns)]


def solve_states(states, goal, columns, *options):
    text = "\n".join(json.dumps({"grid": grid(state, columns), "goal": grid(goal, columns)})
                     for state in states)
    return zip(states, solve_all(*SLIDING, *options, "-", stdin=text, code=None), strict=True)


def play(state, columns, moves):
    for move in moves:
        state = slides(state, columns)[move]
    return state


@pytest.mark.parametrize("rows, columns", [(1, 1), (1, 4), (5, 1), (2, 2), (2, 3), (3, 2)])
def test_every_position_of_a_small_board(rows, columns):
    states = list(permutations(range(rows * columns)))
    goal = random.Random(1).choice(states)
    left = distances(goal, columns)
    for state, result in solve_states(states, goal, columns):
        if state in left:
            assert len(result["solution"]) == left[state]
            assert play(state, columns, result["solution"]) == goal
        else:
            assert result["status"] == "unsolvable"
            assert "parity" in result["message"] or 1 in (rows, columns)


@pytest.mark.parametrize("rows, columns, samples", [(3, 3, 30), (2, 5, 9), (4, 3, 9), (5, 5, 1)])
@pytest.mark.parametrize("strategy", ["a-star", "ida-star"])
def test_larger_boards_with_any_goal(strategy, rows, columns, samples):
    chance = random.Random(rows)
    goal = tuple(chance.sample(range(rows * columns), rows * columns))
    if strategy == "a-star":  # with the gap on the diagonal, a square has a mirror image
        goal = (0, *filter(None, goal))
    left = distances(goal, columns, 11 if rows == 5 else 16)
    states = chance.sample(sorted(left), samples)
    for state, result in solve_states(states, goal, columns, "--strategy", strategy):
        assert len(result["solution"]) == left[state]


@pytest.mark.parametrize("rows, columns", [(3, 4), (5, 3), (4, 4), (5, 5)])
def test_the_tables_never_overshoot_far_from_the_goal(rows, columns):
    """Only a state far from the goal has them filled. The way back has other tables."""
    chance = random.Random(1)
    state = goal = tuple(range(rows * columns))
    seen = {goal}
    for _ in range(36):
        moves = list(slides(state, columns).values())
        state = chance.choice([after for after in moves if after not in seen] or moves)
        seen.add(state)
    (_, there), = solve_states([state], goal, columns)
    (_, back), = solve_states([goal], state, columns, "--strategy", "ida-star")
    assert 20 < len(there["solution"]) == len(back["solution"]) <= 36


def test_known_15_puzzles():
    rows = list(map(json.loads, (ROOT / "tests/moves/sliding.jsonl").read_text().splitlines()))
    rows = [row for row in rows if row["moves"] < 49]
    text = "\n".join(json.dumps({"grid": row["grid"]}) for row in rows)
    assert [len(result["solution"]) for result in solve_all(*SLIDING, "-", stdin=text)] == [
        row["moves"] for row in rows]


def test_first_solves_the_largest_board_and_parity_the_other_half():
    state, goal = random.Random(1).sample(range(1, 25), 24), (*range(1, 25), 0)
    pair = [(*state, 0), (state[1], state[0], *state[2:], 0)]
    results = sorted(solve_states(pair, goal, 5, "--first"), key=lambda pair: pair[1]["status"])
    (solvable, solved), (_, other) = results
    assert play(solvable, 5, solved["solution"]) == goal and "parity" in other["message"]


def test_the_hardest_8_puzzle_has_forty_shortest_solutions():
    assert solve_one(EIGHT, "--count", "--shortest")["count"] == "40"
    *solutions, _ = solve_all(EIGHT, "--all", "--shortest")
    assert len({tuple(each["solution"]) for each in solutions if len(each["solution"]) == 31}) == 40


def test_at_the_memory_limit_only_the_default_goes_on():
    puzzle = (*SLIDING, "--memory", 5, "--set", "grid=[0 1 14 12, 5 13 8 4, 7 10 2 6, 15 3 11 9]")
    assert solve_one(*puzzle, "--strategy", "a-star", code=3)["limit"] == "memory"
    assert len(solve_one(*puzzle)["solution"]) == 50


def test_the_estimate_is_sound_and_saves_nearly_all_the_work():
    findings = {each["subject"]: each for each in solve_one(EIGHT, "--verify")["findings"]}
    assert findings["estimate"]["trials"] == findings["precheck"]["trials"] == 181_440
    rows = {(row["strategy"], row["memo"], row["estimate"]): row
            for row in solve_one(EIGHT, "--compare")["rows"]}
    assert rows["breadth-first", True, False]["kept"] > 181_000
    for name in ("a-star", "ida-star"):
        informed, blind = rows[name, True, True], rows[name, True, False]
        assert informed["moves"] == blind["moves"] == 31
        assert 100 * informed["states"] < blind["states"]


@pytest.mark.parametrize("mode, boards", [
    ([], 1), (["--show"], 1), (["--explain"], 3), (["--hint"], 2), (["--all", "--shortest"], 0)])
def test_text_shows_the_boards(mode, boards):
    assert solve(*TWO_MOVES, *mode).out.count("┌") == boards


@pytest.mark.parametrize("options, boards", [
    (["--format", "svg"], ["12346758", "12345678", "12345678"]),
    (["--format", "html", "--explain"], ["12346758", "12345678", "12345678"]),
    (["--format", "svg", "--check", "--set", "answer=2 down"], ["13426758"])])
def test_pictures_show_the_boards(options, boards):
    tiles = re.findall(r'<text class="words"[^>]*>(\d)<', solve(*TWO_MOVES, *options).out)
    assert "".join(tiles) == "".join(boards)


@pytest.mark.parametrize("settings, words", [
    (["grid=[1 2, 3 4]"], "write 0 for the gap"), (["grid=[1 1, 2 0]"], "twice"),
    (["grid=[1 0, 2 .]"], "second gap"), (["grid=[1 2 3 4 5 0]"], "at most 5"),
    (["grid=[1 7, 2 0]"], "0 to 4"), (["grid=[1 2, 3 0]", "goal=[1 2 0]"], "the goal is 1 by 3")])
def test_a_bad_grid_is_refused(settings, words):
    options = [word for setting in settings for word in ("--set", setting)]
    assert words in solve(*SLIDING, *options, code=2).err


@pytest.mark.parametrize("bar", ["|", "|-", "|  # the tray"])
def test_rows_may_be_aligned_to_the_right(bar):
    rows = "   1  2  3  4\n   5  6  7  8\n   9 10 11 12\n  13 14  . 15\n"
    text = f"grid: {bar}\n{rows}goal: {bar}\n{rows.replace(' . 15', '15  .')}"
    assert solve_one(*SLIDING, "-", stdin=text)["solution"] == ["15 left"]
    error = solve_one(*SLIDING, "-", stdin=text.replace(" 2", "2x", 1), code=2)["error"]
    assert (error["line"], error["column"]) == (2, 6)

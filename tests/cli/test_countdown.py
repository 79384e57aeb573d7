"""Every strategy gives Countdown's known answers, and those of brute force under any rules."""
import json
import random
import re

import pytest

import countdown_oracle as oracle
from harness import ROOT, SANITIZED, solve, solve_all, solve_one

COUNTDOWN = ("--plugin", "countdown")
STRATEGIES = ["forward", "forward-pruned", "backward"]
WAYS = [("--strategy", name, *memo) for name in STRATEGIES for memo in ([], ["--no-memo"])]
WAYS += [(), ("--strategy", "breadth-first")]
TELEVISION = [*range(1, 11), *range(1, 11), 25, 50, 75, 100]
POOLS = [TELEVISION, [1, 1, 2, 3, 4], range(1, 14), [2, 6, 36, 1000, 65536, 2**29, 10**9]]


def lines(games):
    return "".join(json.dumps(game) + "\n" for game in games)


def play(games, *options):
    results = solve_all(*COUNTDOWN, *options, "-", stdin=lines(games), code=None)
    return list(zip(games, results, strict=True))


def known(name):
    rows = list(map(json.loads, (ROOT / "tests" / "countdown" / name).read_text().splitlines()))
    return rows, [{"tiles": row["tiles"], "target": row["target"]} for row in rows]


def random_game(chance, most_tiles):
    pool = chance.choice(POOLS)
    game = {"tiles": chance.choices(pool, k=min(chance.randint(1, 7), most_tiles)),
            "use-all": chance.random() < 0.35, "fractions": chance.random() < 0.2,
            "negatives": chance.random() < 0.25}
    if chance.random() < 0.35:
        game["operators"] = "".join(chance.sample("+-*/", chance.randint(1, 3)))
    if game["fractions"]:
        del game["tiles"][4:]
    return game


def random_target(chance, fewest):
    near = chance.choice(sorted(fewest) or [1]) + chance.choice([0, 0, 1, -2, 17])
    return max(1, min(10**15, chance.choice([near, near, int(10 ** chance.uniform(0, 15))])))


def summary(result):
    if result["status"] == "unsolvable":
        return None
    assert result["status"] == ("nearest" if result["distance"] else "solved")
    return result["distance"], len(result["solution"]), result["value"]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_known_games(strategy):
    rows, games = known("games.jsonl")
    if strategy != "backward":
        rows, games = rows[:14] + rows[15:100], games[:14] + games[15:100]  # 14 has eight tiles
    for row, (game, result) in zip(rows, play(games, "--strategy", strategy)):
        assert summary(result)[:2] == (row["distance"], row["moves"]), game
        oracle.replay(game, result)


@pytest.mark.parametrize("strategy", ["forward", "backward"])
def test_known_counts(strategy):
    rows, games = known("distinct.jsonl")
    results = play(games, "--count", "--strategy", strategy)
    assert [result["count"] for _, result in results] == [row["count"] for row in rows]


@pytest.mark.parametrize("seed", range(3))
def test_the_best_answer_is_that_of_brute_force(seed):
    chance, games, expected = random.Random(seed), [], []
    for _ in range(50):
        game = random_game(chance, 5)
        fewest = oracle.fewest_moves(game)
        for _ in range(6):
            games.append({**game, "target": random_target(chance, fewest)})
            expected.append(oracle.best(fewest, games[-1]["target"]))
    for way in WAYS:
        for answer, (game, result) in zip(expected, play(games, *way)):
            assert summary(result) == answer, (way, game)
            if answer:
                oracle.replay(game, result)


@pytest.mark.parametrize("seed", range(2))
def test_backward_agrees_with_forward_on_more_tiles(seed):
    """Small games are mostly looked up in tables; these go several leaps deep."""
    chance = random.Random(seed)
    games = [{**random_game(chance, 1), "fractions": False, "negatives": False,
              "tiles": chance.choices(pool, k=chance.choice([6, 6, 6, 7])),
              "target": int(10 ** chance.uniform(0, 15 if 10**9 in pool else 7))}
             for pool in POOLS * 10]
    games += [{"tiles": chance.choices([1, 2, 3, 5], k=count), "operators": operators,
               "use-all": count == 8, "target": chance.randint(1, 5000)}
              for count in (8, 9) for operators in ("+*", "*-", "*/", "+/")]
    for (game, ours), (_, plain) in zip(play(games), play(games, "--strategy", "forward")):
        assert summary(ours) == summary(plain), game


@pytest.mark.parametrize("operators", ["+-*/", "+-*", "+*", "-*"])
def test_sums_that_are_cut_only_one_way_lose_no_answer(operators):
    chance = random.Random(operators)
    game = {"tiles": chance.choices([1, 2, 3, 5, 7, 10, 25, 75], k=6), "operators": operators}
    fewest = oracle.fewest_moves(game)
    games = [{**game, "target": target} for target in chance.sample(range(1, 5000), 500)]
    for asked, result in play(games):
        assert summary(result) == oracle.best(fewest, asked["target"]), asked


@pytest.mark.parametrize("seed", range(3))
def test_distinct_solutions_are_those_of_brute_force(seed):
    chance = random.Random(seed)
    games = [random_game(chance, 5 if number % 8 == 0 else 4) for number in range(60)]
    for game in games:
        fewest = oracle.fewest_moves(game)
        game["target"] = min(10**15, chance.choice(sorted(fewest)[:30] or [1]))
    expected = [str(oracle.count_distinct(game)) for game in games]
    for way in WAYS:
        for count, (game, result) in zip(expected, play(games, "--count", *way)):
            assert result["count"] == count, (way, game)


def test_all_lists_each_solution_once():
    game = {"tiles": [25, 75, 3, 9, 6, 10], "target": 756}
    *solutions, last = solve_all(*COUNTDOWN, "--all", "-", stdin=lines([game]))
    assert last["count"] == "24" and len({each["expression"] for each in solutions}) == 24
    for solution in solutions:
        oracle.replay(game, solution)


def test_all_streams_from_a_game_too_large_to_finish():
    *solutions, last = solve_all(*COUNTDOWN, *range(1, 11), 999, "--all", "--limit", 3)
    assert (len(solutions), last["count"], last["complete"]) == (3, "3", False)


def charted(text):
    """The fewest moves to each target, or None, from the chart of a range."""
    rows = re.findall(r"^ +\d+  ([\d█ ]+)$", text, re.MULTILINE)
    return [int(mark) if mark.isdigit() else None for mark in "".join(rows).replace(" ", "")]


@pytest.mark.parametrize("seed", range(12))
def test_a_range_is_that_of_brute_force(seed):
    chance = random.Random(seed)
    game, first = random_game(chance, 5), chance.choice([1, 101])
    fewest = oracle.fewest_moves(game)
    expected = [fewest.get(target) for target in range(first, first + 200)]
    text = lines([{**game, "target": f"{first}..{first + 199}"}])
    for way in WAYS:
        assert charted(solve(*COUNTDOWN, *way, "-", stdin=text).out) == expected, way
    result = solve_one(*COUNTDOWN, "-", stdin=text)
    assert result["missing"] == [first + at for at, moves in enumerate(expected) if moves is None]
    assert result["reachable"] == 200 - len(result["missing"])


@pytest.mark.parametrize("targets", ["401..450", "1..2000"], ids=["searched", "tabled"])
def test_a_range_on_many_tiles(targets):
    ours, plain = (charted(solve(*COUNTDOWN, 1, 2, 2, 2, 3, 3, 3, 4, targets, *way).out)
                   for way in ([], ["--strategy", "forward"]))
    assert ours == plain and 7 in ours


def test_the_classic_tricks_lose_no_answer():
    chance = random.Random(1)
    games = lines({"tiles": chance.sample(TELEVISION, 6), "target": "1..2000"} for _ in range(40))
    ours, pruned = (charted(solve(*COUNTDOWN, "--strategy", name, "-", stdin=games).out)
                    for name in ("backward", "forward-pruned"))
    assert len(ours) == 40 * 2000 and ours == pruned


def test_the_memo_makes_the_tricks_nearly_pointless():
    rows = solve_one(*COUNTDOWN, 7, 8, 50, 8, 1, 3, 923, "--compare")["rows"]
    states = {(row["strategy"], row["memo"]): row["states"] for row in rows}
    assert len(states) == 10
    assert states["forward-pruned", False] < 0.6 * states["forward", False]
    assert 0.8 < states["forward-pruned", True] / states["forward", True] <= 1
    assert states["backward", True] < 0.1 * states["forward", True]


def test_explain_hint_and_grade_follow_the_solution():
    game = (*COUNTDOWN, 100, 7, 2, 3, 703)
    steps = [{"text": "100 * 7 = 700", "state": "2 3 700"},
             {"text": "700 + 3 = 703", "state": "2 703"}]
    assert solve_one(*game, "--explain")["steps"] == steps
    assert solve_one(*game, "--hint")["steps"] == steps[:1]
    assert solve_one(*game, "--grade")["grade"] == {"moves": 2, "level": "easy", "score": 2}


def test_fractions_are_written_in_brackets():
    result = solve_one(*COUNTDOWN, 3, 3, 8, 8, 24, "--set", "use-all=yes", "--set", "fractions=yes")
    assert result["solution"] == ["8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24"]


@pytest.mark.parametrize("limit", [("--timeout", 0.5), ("--memory", 4)])
def test_a_limit_gives_the_best_so_far(limit):
    game = {"tiles": [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37], "target": 98_765_432_101}
    result = solve_one(*COUNTDOWN, *limit, "-", stdin=lines([game]), code=3)
    assert result["status"] == "unknown"
    oracle.replay(game, result)


@pytest.mark.parametrize("mode", ["--first", "--all", "--count", "--explain", "--hint", "--grade"])
def test_a_range_is_only_for_solving(mode):
    assert "range of targets" in solve(*COUNTDOWN, 1, 2, "1..9", mode, code=2).err


@pytest.mark.parametrize("setting, words", [
    ("target=9..1", "backwards"), ("target=1..1000001", "at most 10^6"), ("target=0", "1 to 10^15"),
    ("target=100-999", "two dots"), ("target=1..", "whole number"), ("tiles=[]", "at least 1"),
    ("tiles=1 2 3 4 5 6 7 8 9 10 11 12 13", "at most 12"), ("tiles=1000000001", "1 to 10^9"),
    ("operators='+^'", "only operators"), ("operators=''", "at least one"),
    ("use-all=perhaps", "true or false")])
def test_a_bad_definition_is_refused(setting, words):
    game = "{tiles: [1, 2], target: 3}"
    assert words in solve(*COUNTDOWN, "-", "--set", setting, stdin=game, code=2).err


@pytest.mark.parametrize("operators", ["'+*'", "'+ x'", "'+, ×'", "['+', '*']"])
def test_operators_as_people_type_them(operators):
    assert solve_one(*COUNTDOWN, 9, 4, 2, "1..13", "--set", f"operators={operators}")[
        "missing"] == [1, 3, 5, 7, 10, 12]


@pytest.mark.parametrize("line", ["7 8 50 8 1 3 923", "5 100..999"])
def test_the_short_form_is_written_back(line):
    typed = line.replace(" ", ", ")
    assert solve(*COUNTDOWN, "--show", "--format", "short", "-", stdin=typed).out == line + "\n"


@pytest.mark.parametrize("setting", ["use-all=true", "fractions=true", "operators='+'", "answer=1"])
def test_the_short_form_refuses_what_it_cannot_hold(setting):
    run = solve(*COUNTDOWN, 1, 2, 3, "--set", setting, "--show", "--format", "short", code=2)
    assert "--format yaml" in run.err


def generate(*settings, code=0):
    options = [word for setting in settings for word in ("--set", setting)]
    return solve(*COUNTDOWN, "--generate", 20, "--seed", 1, "--format", "json", *options, code=code)


@pytest.mark.parametrize("large, steps", [(0, 5), (1, 1), (2, 3), (4, 4)])
def test_games_are_dealt_as_on_television(large, steps):
    for game, result in play(generate(f"large={large}", f"steps={steps}").results):
        tiles = game["tiles"]
        assert len(tiles) == 6 and all(tiles.count(t) <= TELEVISION.count(t) for t in tiles)
        assert sum(tile > 10 for tile in tiles) == large and 100 <= game["target"] <= 999
        assert summary(result)[:2] == (0, steps)


def test_dealt_games_can_be_solved_under_the_rules_that_are_set():
    for game, result in play(generate("operators='+*'", "use-all=true").results):
        assert game["operators"] == "+*" and game["use-all"] and result["status"] == "solved"
        oracle.replay(game, result)


@pytest.mark.parametrize("settings", [["large=5"], ["steps=6"], ["large=0", "operators='+'"]])
def test_a_deal_that_cannot_be_had_is_refused(settings):
    assert "tiles" not in generate(*settings, code=2).out


def test_hands_of_the_24_game_are_dealt():
    hands = generate("tiles=4", "pool=1..13", "target=24", "use-all=true").results
    for game, result in play(hands):
        assert (len(game["tiles"]), game["target"], result["status"]) == (4, 24, "solved")
    assert {tile for game in hands for tile in game["tiles"]} == set(range(1, 14))


def test_a_pool_may_be_a_pack_and_the_target_a_range():
    games = generate("tiles=3", "pool=[2, 3, 5, 7]", "target=10..15").results
    assert all(len({2, 3, 5, 7} & set(game["tiles"])) == 3 for game in games)
    assert {10, 15} <= {game["target"] for game in games} <= set(range(10, 16))
    assert {tuple(game["tiles"]) for game in generate("tiles=[50, 7, 3]").results} == {(50, 7, 3)}


def test_with_every_tile_a_game_with_fewer_solutions_is_harder():
    chance = random.Random(1)
    games = [{"tiles": tiles, "target": 24, "use-all": True, "fractions": True} for tiles in
             [[3, 3, 8, 8], [1, 1, 4, 6], *(chance.choices(range(1, 9), k=4) for _ in range(30))]]
    grades = [(result["grade"], oracle.count_distinct(game))
              for game, result in play(games, "--grade") if "grade" in result]
    assert [grade["level"] for grade, _ in grades[:2]] == ["expert", "medium"]
    assert all(grade["score"] == pytest.approx(3 + 1 / ways, abs=0.001) for grade, ways in grades)


def test_the_shortest_solutions_are_those_of_all_with_the_fewest_moves():
    chance = random.Random(1)
    for _ in range(15):
        text = lines([{**random_game(chance, 5), "target": chance.randint(1, 30)}])
        every = solve_all(*COUNTDOWN, "--all", "-", stdin=text, code=None)[:-1]
        lengths = [len(each["solution"]) for each in every]
        for way in WAYS[::2]:
            result = solve_one(*COUNTDOWN, "--count", "--shortest", *way, "-", stdin=text,
                               code=None)
            assert result["count"] == str(lengths.count(min(lengths, default=0))), (way, text)


def game_past_64_bits(chance):
    """Its target is (a * b * c + d) / e, where a * b * c is above 2^64."""
    a, b, e = (chance.randint(5 * 10**8, 10**9) for _ in range(3))
    c = chance.randint(100, 900)
    d = e - a * b * c % e
    return {"tiles": [a, b, c, d, e], "target": (a * b * c + d) // e}


@pytest.mark.parametrize("way", WAYS[::2])
def test_results_above_64_bits_are_followed(way):
    chance = random.Random(1)
    for _ in range(4):
        game = game_past_64_bits(chance)
        fewest, target = oracle.fewest_moves(game), game["target"]
        assert fewest[target] == 4
        for asked, result in play([game, {**game, "target": target + 1}], *way):
            assert summary(result) == oracle.best(fewest, asked["target"])
        (_, mapped), = play([{**game, "target": f"{target - 2}..{target + 2}"}], *way)
        assert mapped["fewest"] == [fewest.get(target + offset) for offset in range(-2, 3)]
        assert play([game], "--count", *way)[0][1]["count"] == str(oracle.count_distinct(game))
        assert play([{**game, "answer": "1"}], "--check", *way)[0][1]["best_distance"] == 0


@pytest.mark.parametrize("mode", [[], ["--count"], ["--grade"], ["--set", "target=1..3"]])
def test_an_answer_that_might_lie_past_127_bits_is_unknown(mode):
    game = {"tiles": [10**9] * 10, "target": 7, "operators": "*/"}
    result = solve_one(*COUNTDOWN, *mode, "-", stdin=lines([game]), code=3)
    assert (result["status"], result["limit"]) == ("unknown", "size") and "count" not in result


def test_large_tiles_do_not_spoil_a_short_solution():
    tiles = [10**9 - 7**power for power in range(10)]
    (_, result), = play([{"tiles": tiles, "target": tiles[0] + tiles[3] - tiles[9]}])
    assert summary(result)[:2] == (0, 2)


def test_a_result_gives_the_game_as_it_was_read():
    (_, single), (_, mapped) = play([{"nums": [9, 2], "target": 7}, {"nums": 2, "target": "1..3"}])
    assert (single["tiles"], single["target"]) == ([2, 9], 7)
    assert (mapped["target"], mapped["fewest"]) == ("1..3", [None, 0, None])


@pytest.mark.skipif(SANITIZED, reason="eight whole budgets take minutes under a sanitizer")
def test_each_row_of_a_comparison_keeps_to_its_budget():
    result = solve_one(*COUNTDOWN, 1, 2, 3, 4, 5, 25, 50, 75, 9876543, "--compare", "--stats",
                       code=1)
    assert [row["states"] is None for row in result["rows"]] == [True] * 8 + [False] * 2
    assert result["stats"]["nodes"] < 8 * 1_000_000

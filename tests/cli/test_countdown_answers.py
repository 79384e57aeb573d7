"""--check takes any legal answer, however it is typed, and names the fault in any other."""
import json
import random

import pytest

from harness import solve, solve_all

GAME = {"tiles": [7, 8, 50, 8, 1, 3], "target": 923}
TWENTY_FOUR = {"tiles": [3, 3, 8, 8], "target": 24, "use-all": True, "fractions": True}


def check(answer, code, game=GAME, **changes):
    text = json.dumps({**game, **changes, "answer": answer}, ensure_ascii=False)
    return solve("--plugin", "countdown", "--check", "--format", "json", "-", stdin=text,
                 code=code).result


@pytest.mark.parametrize("answer", [
    "(50 * 8 - 1) / 3 * 7 - 8", "(50×8−1)÷3x7−8", "7 X [(8 * 50 - 1) / 3] - 8 = 923",
    "923 = (50 * 8 - 1) * 7 / 3 - 8", "50*8=400-1=399/3=133*7=931-8=923",
    ["50 * 8 = 400", "400 - 1 = 399", "399 / 3 = 133", "133 * 7 = 931", "931 - 8 = 923"],
    ["50 * 8 - 1 = 399", "399 / 3", "133 * 7 - 8"],
    "50*8 = 400, 400-1 = 399; 399/3 = 133\n133*7 = 931\n931-8 = 923\n"])
def test_a_right_answer(answer):
    result = check(answer, 0)
    assert [result[key] for key in ("verdict", "value", "distance", "best_distance")] == [
        "solved", 923, 0, 0]


@pytest.mark.parametrize("answer", [
    "8 / (3 - 8/3)", ["8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24"],
    ["8/3 = (8/3)", "3 - 8/3 = 1/3", "8 ÷ (1/3) = 24"]])
def test_a_right_answer_with_fractions(answer):
    assert check(answer, 0, TWENTY_FOUR)["verdict"] == "solved"


@pytest.mark.parametrize("answer, target, value, best", [
    ("50 * 8", 923, 400, 0), ("3 + 1", 50, 4, 0), (7, 923, 7, 0), ([], 923, 50, 0),
    ("50 * 8 * 8 * 7 * (3 + 1)", 89_610, 89_600, 10)])
def test_a_legal_answer_is_judged_by_its_own_outcome(answer, target, value, best):
    result = check(answer, 0, target=target)
    assert [result[key] for key in ("verdict", "value", "distance", "best_distance")] == [
        "valid", value, abs(target - value), best]


@pytest.mark.parametrize("answer, changes, words", [
    ("50 * 50", {}, "50 is used twice"),
    ("8 * 8 * 8", {}, "8 is used 3 times, but there are only 2"),
    (["7 * 3 = 21", "21 + 21"], {}, "21 is used twice"),
    (["7", "7", "7 + 7"], {}, "7 is used twice"),
    ("923", {}, "923 is not there"),
    ("(3 + 1) * 4", {}, "4 is not there"),
    ("50 / 7 * 8", {}, "50 / 7 leaves a remainder"),
    ("7 / 8 = 0.875", {}, "7 / 8 leaves a remainder"),
    ("1 - 3 + 50", {}, "1 - 3 is negative"),
    (["1 - 3 = -2"], {}, "1 - 3 is negative"),
    ("8 - 8 + 50", {}, "8 - 8 is zero"),
    (["50 * 8 = 450"], {}, "50 * 8 is 400, not 450"),
    ("924 = 50 * 8", {}, "50 * 8 is 400, not 924"),
    ("50 * 8", {"operators": "+-"}, "50 * 8 uses an operator"),
    ("50 * 8 * 8 + 3", {"use-all": True}, "1 and 7 are left unused"),
    (["7 + 1 = 8", "50 * 8 * 8 + 3"], {"use-all": True}, "8 is left unused"),
    ("50 / (8 - 8)", {"fractions": True}, "50 / 0 divides by zero"),
    ("50 / 7", {"fractions": True}, "outcome is 50/7"),
    ("8 - 8", {"fractions": True}, "outcome is 0"),
    ("-1 + 3", {}, "-1 is negative"),
    ("50 * −(1 - 3)", {}, "1 - 3 is negative"),
    ("3 - -1", {"negatives": True, "operators": "-"}, "needs both + and -"),
    ("1 - 3", {"negatives": True}, "outcome is -2"),
    ("50 * 8 = 1,000", {}, "50 * 8 is 400, not 1000"),
    ("50 * 8 * 7 = 2,801", {}, "is 2800, not 2801"),
    ("50 * 8 = -400", {}, "is 400, not -400")])
def test_each_fault_is_named(answer, changes, words):
    result = check(answer, 1, **changes)
    assert result["verdict"] == "wrong" and words in result["message"]


@pytest.mark.parametrize("answer, place, words", [
    ("50 * ", 5, "needs a number"), ("50 8", 3, "needs an operator"), ("50 ^ 3", 3, "operator"),
    ("(50 * 8", 7, "closing bracket"), ("50 * 8)", 6, "never opened"), ("-", 1, "a number"),
    ("1.5 * 8", 1, "whole numbers"), ("-" * 99, 32, "nested"),
    ("9" * 39, 0, "too large"), ("(" * 99, 32, "nested"), ("50 * 50 +", 9, "needs a number")])
def test_text_that_is_not_arithmetic_is_refused(answer, place, words):
    error = check(answer, 2)["error"]
    assert words in error["message"]
    assert error["column"] == len(json.dumps({**GAME, "answer": ""})) - 1 + place


def test_there_must_be_an_answer():
    assert "`answer`" in solve("--plugin", "countdown", 1, 2, 3, "--check", code=2).err


@pytest.mark.parametrize("form", ["solution", "expression"])
def test_our_own_answers_pass(form):
    chance = random.Random(1)
    games = [{"tiles": chance.choices(range(1, 10), k=4), "target": chance.randint(1, 60),
              "use-all": chance.random() < 0.5, "fractions": chance.random() < 0.6,
              "negatives": chance.random() < 0.5}
             for _ in range(500)]

    def run(*mode):
        return solve_all("--plugin", "countdown", *mode, "-", code=None,
                         stdin="\n".join(map(json.dumps, games)))

    results = run()
    for game, result in zip(games, results, strict=True):
        game["answer"] = result[form]
    for result, verdict in zip(results, run("--check"), strict=True):
        assert (verdict["value"], verdict["best_distance"]) == (result["value"], result["distance"])


STEPS = ("100 + 6 = 106, 106 x 3 = 318, 318 x 75 = 23,850, 23,850 - 50 = 23,800, "
         "23,800 / 25 = 952")


@pytest.mark.parametrize("answer", [
    f"[{STEPS}]", STEPS, STEPS.replace(", ", ","), json.dumps(STEPS.split(", ")),
    "(100 + 6) x 3 x 75 = 23,850 - 50 = 23,800 / 25 = 952",
    "[23,850 = (100 + 6) x 3 x 75, (23,850 - 50) / 25]"])
def test_a_number_may_have_commas(answer):
    text = f"tiles: [25, 50, 75, 100, 3, 6]\ntarget: 952\nanswer: {answer}\n"
    assert "Solved" in solve("--plugin", "countdown", "--check", "-", stdin=text).out


@pytest.mark.parametrize("answer", [
    "[1,000,000 + 200 = 1,000,200, 300 + 1,000,200]", "1,000,000+200=1,000,200,300+1,000,200"])
def test_a_step_may_begin_with_three_digits_after_a_number_with_commas(answer):
    text = f"tiles: [1000000, 200, 300]\ntarget: 1000500\nanswer: {answer}\n"
    assert "Solved" in solve("--plugin", "countdown", "--check", "-", stdin=text).out


@pytest.mark.parametrize("answer", [
    "-7 + 30*5", "30 * 5 + -7", "-(7 - 30 * 5)", "−7 − 30 × (−5)", "5 * 30 = 150, -7 + 150",
    ["-7 = -7", "-7 + 30 * 5"], "7 - 30 * 5 = -143, -(-143)"])
def test_negatives_allow_a_leading_minus(answer):
    game = {"tiles": [7, 30, 5], "target": 143}
    assert check(answer, 0, game, negatives=True)["verdict"] == "solved"
    assert check(answer, 1, game)["verdict"] == "wrong"


def test_an_answer_may_pass_64_bits_but_not_127():
    game = {"tiles": [10**9] * 5 + [19], "target": 19 * 10**9}
    assert check("1000000000 * 1000000000 * 19 / 1000000000", 0, game)["verdict"] == "solved"
    assert "too large" in check(" * ".join(["1000000000"] * 5), 2, game)["error"]["message"]


def hint(game, answer, code=0, mode="--hint"):
    return solve("--plugin", "countdown", mode, "--format", "json", "-", code=code,
                 stdin=json.dumps({**game, "answer": answer})).result


@pytest.mark.parametrize("game, moves", [
    (GAME, 5), (TWENTY_FOUR, 3), ({"tiles": [*range(1, 11), 25, 50], "target": 98_767}, None),
    ({"tiles": [2, 9, 3, 4], "target": 23, "operators": "-*", "negatives": True}, None)])
def test_following_the_hints_wins_in_the_fewest_moves(game, moves):
    fewest = len(hint(game, [], mode="--first")["solution"])
    assert moves in (None, fewest)
    answer = []
    while (result := hint(game, answer))["steps"]:
        answer.append(result["steps"][0]["text"])
        assert answer[-1] in result["legal_moves"]
    assert len(answer) == fewest and check(answer, 0, game)["verdict"] == "solved"


def test_a_hint_says_when_the_answer_is_wrong_or_leads_nowhere():
    result = hint(GAME, "50 * 50", 1)
    assert result["verdict"] == "wrong" and "steps" not in result
    result = hint(GAME, "50 - 8 - 8 - 7", 1)
    assert (result["status"], result["position"], result["value"]) == ("nearest", "1 3 27", 108)
    assert "4 more moves" in hint(GAME, "50 * 8", mode="--hint=nudge")["nudge"]["text"]


def test_a_hint_finds_a_way_through_a_product_past_64_bits():
    p, q, r, s = 1_000_003, 1_000_033, 1_000_037, 1_000_039
    result = hint({"tiles": [p, q, r, s, p, r], "target": q * s},
                  [f"{p} * {q}", f"{r} * {s}", f"{p} * {r}"])
    assert result["steps"][0]["text"] == f"{r * s} * {p * q} = {p * q * r * s}"


def test_a_check_gives_the_moves_that_are_left():
    result = check(["8 / 3", "3 + 8"], 1, TWENTY_FOUR)
    assert result["position"] == "8/3 11" and len(result["legal_moves"]) == 5
    assert "legal_moves" not in check("9", 1)

"""Countdown by brute force, written from the rules and sharing nothing with the plugin."""
import math
import operator
import re
from fractions import Fraction
from functools import cache
from itertools import combinations

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def calculate(game, a, sign, b):
    """The result of a move, or None if it is not legal."""
    if sign not in game.get("operators", "+-*/") or (sign == "/" and b == 0):
        return None
    result = OPERATIONS[sign](Fraction(a) if sign == "/" else a, b)
    if result < 0 and not game.get("negatives"):
        return None
    if result.denominator > 1:
        return result if game.get("fractions") else None
    return int(result) if result or game.get("fractions") or game.get("negatives") else None


def selections(tiles, sizes):
    return {chosen for size in sizes for chosen in combinations(sorted(tiles), size)}


def splits(tiles):
    for left in selections(tiles, range(1, len(tiles))):
        right = list(tiles)
        for tile in left:
            right.remove(tile)
        yield left, tuple(right)


def usable(game):
    count = len(game["tiles"])
    return selections(game["tiles"], range(count if game.get("use-all") else 1, count + 1))


def fewest_moves(game):
    """For each positive whole number that can be made."""
    @cache
    def made(tiles):
        if len(tiles) == 1:
            return set(tiles)
        return {calculate(game, a, sign, b) for left, right in splits(tiles)
                for a in made(left) for b in made(right) for sign in OPERATIONS} - {None}

    return {value: len(tiles) - 1 for tiles in sorted(usable(game), key=len, reverse=True)
            for value in made(tiles) if 0 < value < 2**64 and value.denominator == 1}


def best(fewest, target):
    """The distance, moves and value of the answer, or None if nothing can be made."""
    return min(((abs(value - target), moves, value) for value, moves in fewest.items()),
               default=None)


def join(sign, value, left, right):
    """A form is a value, a kind of chain, and the forms on each side of that chain."""
    kind = "+" if sign in "+-" else "*"
    (added, taken), other = (form[2:] if form[1] == kind else ((form,), ())
                             for form in (left, right))
    more, fewer = other if sign == kind else other[::-1]
    return value, kind, tuple(sorted(added + more)), tuple(sorted(taken + fewer))


def is_wasteful(form):
    value, kind, added, taken = form
    total = sum if kind == "+" else math.prod
    values, against = [term[0] for term in added], total(term[0] for term in taken)
    if taken and (total([against, against]) in values or any(
            total(some) == value for some in selections(values, range(1, len(values) + 1)))):
        return True
    return any(map(is_wasteful, added + taken))


def is_wasted(a, sign, b, value):
    return (sign == "-" and a == b) or value in (a, b)


def count_distinct(game):
    thrifty = not (game.get("use-all") or (game.get("negatives")
                                           and "+" not in game.get("operators", "+")))

    @cache
    def forms(tiles):
        if len(tiles) == 1:
            return {(tiles[0], "", (), ())}
        return {join(sign, value, a, b) for left, right in splits(tiles)
                for a in forms(left) for b in forms(right) for sign in OPERATIONS
                if (value := calculate(game, a[0], sign, b[0])) is not None
                and not (thrifty and is_wasted(a[0], sign, b[0], value))}

    return sum(form[0] == game["target"] and not (thrifty and is_wasteful(form))
               for tiles in usable(game) for form in forms(tiles))


def replay(game, result):
    """Checks that the steps are legal, that each is used, and that the expression agrees."""
    left, value = list(game["tiles"]), result["value"]
    for step in result["solution"]:
        a, sign, b, equals, made = step.replace("(", "").replace(")", "").split()
        left.remove(Fraction(a))
        left.remove(Fraction(b))
        assert equals == "=" and calculate(game, Fraction(a), sign, Fraction(b)) == Fraction(made)
        left.append(Fraction(made))
    assert value in left and result["distance"] == abs(value - game["target"])
    used = list(map(int, re.findall(r"\d+", result["expression"])))
    left.remove(value)
    assert sorted(used + left) == sorted(game["tiles"])
    assert not (game.get("use-all") and left)
    assert eval(re.sub(r"\d+", r"F(\g<0>)", result["expression"]), {"F": Fraction}) == value

"""Kakuro and its techniques, written plainly from their definitions, to check `solve` against."""
import functools
import itertools
import re
from dataclasses import dataclass

LADDER = ["unique-digit", "sum-combination", "required-digit", "sum-bounds", "permutation", "box",
          "what-if"]
DIGITS = frozenset(range(1, 10))


class Contradiction(Exception):
    pass


@dataclass(frozen=True)
class Run:
    name: str
    cells: tuple
    total: int  # 0 for no clue

    @property
    def sign(self):
        return 1 if self.name.endswith("across") else -1


def cell_name(row, column):
    first, second = divmod(column, 26)
    return (chr(64 + first) if first else "") + chr(65 + second) + str(row)


def documents(text):
    """The rows of each `grid: |` in a YAML text, as lists of cells."""
    return [[line.split() for line in block.splitlines()]
            for block in re.findall(r"^grid: \|\n((?:  .*\n)+)", text, re.MULTILINE)]


def definition(rows, **keys):
    lines = ["---", "puzzle: kakuro", "grid: |", *("  " + " ".join(row) for row in rows),
             *(f"{key}: {value}" for key, value in keys.items())]
    return "\n".join(lines) + "\n"


def runs_of(rows):
    """Every run, by its name."""
    def is_white(row, column):
        return row < len(rows) and column < len(rows[0]) and rows[row][column] == "."

    runs = {}
    for row, column in itertools.product(range(len(rows)), range(len(rows[0]))):
        down, _, across = rows[row][column].replace("X", "").partition("\\")
        for word, clue, (dy, dx) in (("across", across, (0, 1)), ("down", down, (1, 0))):
            cells = []
            while not is_white(row, column) and is_white(row + dy * (len(cells) + 1),
                                                         column + dx * (len(cells) + 1)):
                cells.append(cell_name(row + dy * (len(cells) + 1), column + dx * (len(cells) + 1)))
            if cells:
                name = f"{cell_name(row, column)} {word}"
                runs[name] = Run(name, tuple(cells), int(clue or 0))
    return runs


def blank_marks(runs):
    return {cell: DIGITS for run in runs.values() for cell in run.cells}


def with_clues(pattern, digits, chance=None):
    """Rows for a pattern of X and . whose clues are what the digits make. `chance` drops some."""
    rows = [list(row) for row in pattern]
    clues = {name: sum(digits[cell] for cell in run.cells)
             for name, run in runs_of(rows).items() if not (chance and chance())}
    for row, column in itertools.product(range(len(rows)), range(len(rows[0]))):
        down, across = (clues.get(f"{cell_name(row, column)} {word}", "")
                        for word in ("down", "across"))
        if down or across:
            rows[row][column] = f"{down}\\{across}"
    return rows


def random_puzzle(random, side, whites=0.75, unclued=0.0):
    """Rows, and one of their solutions."""
    while True:
        pattern = [["." if row and column and random.random() < whites else "X"
                    for column in range(side)] for row in range(side)]
        runs = runs_of(pattern)
        digits = {}
        for cell in blank_marks(runs):
            taken = {digits.get(other) for run in runs.values() if cell in run.cells
                     for other in run.cells}
            digits[cell] = random.choice(sorted(DIGITS - taken) or [0])
        if digits and all(digits.values()):
            return with_clues(pattern, digits, lambda: random.random() < unclued), digits


def holds(run, values):
    return len(set(values)) == len(values) and run.total in (0, sum(values))


def is_solution(runs, values):
    return all(holds(run, [values[cell] for cell in run.cells]) for run in runs.values())


@functools.lru_cache(maxsize=None)
def combinations(length, total):
    return [frozenset(digits) for digits in itertools.combinations(sorted(DIGITS), length)
            if total in (0, sum(digits))]


def live(total, domains):
    found = [each for each in combinations(len(domains), total)
             if each <= frozenset().union(*domains) and all(each & domain for domain in domains)]
    if not found:
        raise Contradiction
    return found


def unique_digit(total, domains):
    return [domain.difference(*(other for at, other in enumerate(domains)
                                if at != index and len(other) == 1))
            for index, domain in enumerate(domains)]


def sum_combination(total, domains):
    return [domain & frozenset().union(*live(total, domains)) for domain in domains]


def required_digit(total, domains):
    after = list(domains)
    for digit in frozenset.intersection(*live(total, domains)):
        places = [index for index, domain in enumerate(domains) if digit in domain]
        if len(places) == 1:
            after[places[0]] &= {digit}
    return after


def sum_bounds(total, domains):
    least, most = sum(map(min, domains)), sum(map(max, domains))
    return [frozenset(digit for digit in domain if not total
                      or least - min(domain) + digit <= total <= most - max(domain) + digit)
            for domain in domains]


@functools.lru_cache(maxsize=None)
def can_fill(domains, digits):
    return not domains or any(can_fill(domains[1:], digits - {digit})
                              for digit in domains[0] & digits)


def permutation(total, domains):
    return [frozenset(digit for each in live(total, domains) for digit in domain & each
                      if can_fill(domains[:index] + domains[index + 1:], each - {digit}))
            for index, domain in enumerate(domains)]


FILTERS = dict(zip(LADDER, map(functools.lru_cache(maxsize=None), (
    unique_digit, sum_combination, required_digit, sum_bounds, permutation))))


def box(chosen, marks):
    """What one set of clued runs leaves of the cells that it narrows."""
    signs = {}
    for run in chosen:
        for cell in run.cells:
            signs[cell] = signs.get(cell, 0) + run.sign
    edge = [cell for cell, sign in signs.items() if sign]
    open_cells = [cell for cell in edge if len(marks[cell]) > 1]
    if len(open_cells) > 2:
        return {}
    rest = sum(run.sign * run.total for run in chosen) - sum(
        signs[cell] * min(marks[cell]) for cell in edge if cell not in open_cells)
    fits = [values for values in itertools.product(*(marks[cell] for cell in open_cells))
            if sum(signs[cell] * value for cell, value in zip(open_cells, values)) == rest]
    if not fits:
        raise Contradiction
    return {cell: frozenset(values) for cell, values in zip(open_cells, zip(*fits))}


def apply(technique, chosen, marks):
    """The marks that a technique leaves in the cells of one run or, for `box`, a set of runs."""
    if technique == "box":
        return box(chosen, marks)
    run, = chosen
    after = FILTERS[technique](run.total, tuple(marks[cell] for cell in run.cells))
    if not all(after):
        raise Contradiction
    return dict(zip(run.cells, after))


def uses(technique, runs):
    """Each run, or each set of clued runs: there are 2^n, so that is only for small grids."""
    if technique != "box":
        return [[run] for run in runs.values()]
    clued = [run for run in runs.values() if run.total]
    return [chosen for size in range(len(clued))
            for chosen in itertools.combinations(clued, size + 1)]


def fixpoint(runs, marks, techniques):
    """None on a contradiction."""
    filters = [name for name in techniques if name != "what-if"]
    marks, before = dict(marks), None
    try:
        while marks != before:
            before = dict(marks)
            for technique in filters:
                for chosen in uses(technique, runs):
                    marks.update(apply(technique, chosen, marks))
            for cell in marks if "what-if" in techniques and marks == before else ():
                marks[cell] = frozenset(digit for digit in marks[cell] if fixpoint(
                    runs, {**marks, cell: frozenset([digit])}, filters))
                if not marks[cell]:
                    return None
    except Contradiction:
        return None
    return marks


def solutions(runs, marks):
    """Every solution, by trying each digit in turn."""
    marks = fixpoint(runs, marks, ["permutation"])
    open_cells = [cell for cell in marks or () if len(marks[cell]) > 1]
    if marks and not open_cells:
        yield {cell: min(digits) for cell, digits in marks.items()}
    elif marks:
        cell = min(open_cells, key=lambda cell: len(marks[cell]))
        for digit in sorted(marks[cell]):
            yield from solutions(runs, {**marks, cell: frozenset([digit])})


def is_solvable(runs, marks):
    return next(solutions(runs, marks), None) is not None


def check_step(runs, marks, step):
    """Asserts that a step follows from the marks by the technique and the clues that it names."""
    technique, chosen = step["technique"], [runs[name] for name in step["clues"]]
    if "assume" in step:
        (cell, digit), = step["assume"].items()
        assert step["removed"] == {cell: [digit]}
        replay(runs, {**marks, cell: frozenset([digit])}, step["steps"])
        assert step["steps"][-1].get("contradiction")
        assert technique == "search" or not any("assume" in inner for inner in step["steps"])
    elif technique == "try-values":
        assert step["contradiction"] and all(len(marks[cell]) == 1 for cell in chosen[0].cells)
        assert not holds(chosen[0], [min(marks[cell]) for cell in chosen[0].cells])
    elif technique != "guess":
        assert technique == "box" or chosen[0].name in step["text"]
        try:
            after = apply(technique, chosen, marks)
        except Contradiction:
            return
        assert not step.get("contradiction"), step
        assert not any(after[cell] & set(gone) for cell, gone in step["removed"].items()), step


def replay(runs, marks, steps):
    """Checks each step, and returns the marks that they leave."""
    marks = dict(marks)
    for step in steps:
        assert step is steps[-1] or not step.get("contradiction")
        assert step["removed"] or step.get("contradiction")
        assert step["text"].endswith(".") and ". " not in step["text"]
        check_step(runs, marks, step)
        for cell, gone in step["removed"].items():
            assert gone and set(gone) < marks[cell] and cell in step["text"]
            marks[cell] -= set(gone)
        assert step["placed"] == {cell: min(marks[cell]) for cell in step["removed"]
                                  if len(marks[cell]) == 1}
    return marks

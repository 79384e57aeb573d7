"""The grid plugins beside Gecode, through MiniZinc.

To add a plugin, write models/NAME.mzn and give it a line in MODELS. The model's only output is
`answer`, an array with a value for each of the plugin's variables, in their order.

A model includes each global constraint by its own file, and so gets Gecode's propagator for it.
Debian's Gecode can read globals.mzn only with `-G std`, which would decompose them all.
"""
import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, combinations, product
from pathlib import Path
from typing import Any

from measure import Command, Result

LIMIT = 30  # seconds for Gecode on each puzzle

Data = dict[str, Any]


@dataclass
class Model:
    data: Callable[[Result], Data]  # the model's parameters, from a definition in JSON
    own: tuple[str, ...]  # the sizes to generate when no file is given
    names: tuple[str, ...] = ()  # what the plugin calls each value, if they are named
    first: int = 0  # the model's number for the first of those


def cells(grid: str | list[Any]) -> list[list[str]]:
    rows = grid.strip().split("\n") if isinstance(grid, str) else grid
    return [row.split() if isinstance(row, str) else list(map(str, row)) for row in rows]


def nonogram(puzzle: Result) -> Data:
    clues = puzzle["rows"] + puzzle["columns"]
    most = max(1, *map(len, clues))
    return {"height": len(puzzle["rows"]), "width": len(puzzle["columns"]),
            "clues": [clue + [0] * (most - len(clue)) for clue in clues]}


def makes(clue: str, values: tuple[int, ...]) -> bool:
    target, largest = int(clue.rstrip("+-*/")), max(values)
    works = {"+": sum(values) == target, "-": 2 * largest - sum(values) == target,
             "*": math.prod(values) == target, "/": largest**2 == target * math.prod(values)}
    return works.get(clue[-1], any(works.values()))


def kenken(puzzle: Result) -> Data:
    side = len(cells(puzzle["grid"]))
    labels, clues = ([cell for row in cells(puzzle[key]) for cell in row]
                     for key in ("cages", "grid"))
    cages, tables = [], []
    for label, clue in zip(labels, clues):
        if clue == ".":
            continue
        cage = [cell for cell, other in enumerate(labels) if other == label]
        rivals = [(i, j) for (i, one), (j, other) in combinations(enumerate(cage), 2)
                  if one // side == other // side or one % side == other % side]
        cages.append({"set": [cell + 1 for cell in cage]})
        tables.append([value for values in product(range(1, side + 1), repeat=len(cage))
                       if makes(clue, values) and all(values[i] != values[j] for i, j in rivals)
                       for value in values])
    return {"side": side, "cages": cages, "starts": list(accumulate(map(len, tables), initial=1)),
            "fillings": sum(tables, [])}


def hidato(puzzle: Result) -> Data:
    found = [(row, column, text) for row, line in enumerate(cells(puzzle["grid"]))
             for column, text in enumerate(line) if text != "X"]
    return {"givens": [0 if text == "." else int(text) for _, _, text in found],
            "touching": [[i, j] for (i, one), (j, other) in product(enumerate(found, 1), repeat=2)
                         if max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1]}


def hitori(puzzle: Result) -> Data:
    return {"grid": [list(map(int, row)) for row in cells(puzzle["grid"])]}


def slitherlink(puzzle: Result) -> Data:
    grid = cells(puzzle["grid"])
    height, width = len(grid), len(grid[0])
    edges = []  # two dots and two cells each
    for row, column in product(range(height), range(width)):
        cell = row * width + column + 1
        dot, below = cell + row, cell + row + width + 1
        edges += [(dot, dot + 1, cell, cell - width if row else 0),
                  (dot, below, cell, cell - 1 if column else 0)]
        edges += [(dot + 1, below + 1, cell, 0)] * (column == width - 1)
        edges += [(below, below + 1, cell, 0)] * (row == height - 1)
    return {"from": [edge[0] for edge in edges], "to": [edge[1] for edge in edges],
            "beside": [edge[2:] for edge in edges],
            "numbers": [-1 if text == "." else int(text) for text in sum(grid, [])]}


MODELS = {
    "slitherlink": Model(slitherlink, ("5", "7", "8", "10"), ("cross", "line")),
    "hitori": Model(hitori, ("6", "8", "10", "12"), ("white", "shaded")),
    "nonogram": Model(nonogram, ("10x10", "15x15", "20x20", "25x25"), ("blank", "filled"), 1),
    "kenken": Model(kenken, ("4", "6", "8", "9")),
    "hidato": Model(hidato, ("6x6", "7x7", "8x8", "10x10")),
}


def sample(puzzles: list[Result], count: int) -> list[Result]:
    """Evenly spaced ones, as MiniZinc takes far longer to flatten a puzzle than Gecode to solve."""
    count = min(count, len(puzzles))
    return [puzzles[i * len(puzzles) // count] for i in range(count)]


def ask_gecode(plugin: str, puzzle: Result, folder: Path) -> tuple[str, float, float]:
    """Its verdict, and the seconds that it took to set up its constraints and then to search."""
    model, data = MODELS[plugin], folder / "data.json"
    data.write_text(json.dumps(model.data(puzzle)))
    run = Command(["minizinc", "--solver", "gecode", "--num-solutions", 2, "--statistics",
                   "--json-stream", "--output-mode", "json", "--time-limit", 1000 * LIMIT,
                   Path(__file__).parent / "models" / f"{plugin}.mzn", data]).run()
    messages = [json.loads(line) for line in run.lines if line]
    answers = [found["output"]["json"]["answer"] for found in messages if "output" in found]
    times = {key: value for found in messages for key, value in found.get("statistics", {}).items()}
    if len(answers) < 2 and not any(found.get("status") in ("ALL_SOLUTIONS", "UNSATISFIABLE")
                                    for found in messages):
        return "unknown", 0, LIMIT
    verdict = ("unsolvable", "unique ", "multiple")[len(answers)]
    for value in answers[0] if len(answers) == 1 else []:
        verdict += model.names[value - model.first] if model.names else str(value)
    return verdict, times["initTime"], times["solveTime"]

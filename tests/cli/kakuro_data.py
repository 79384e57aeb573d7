"""The Kakuro puzzles that the tests share, with their answers."""
import json

from harness import EXAMPLES, ROOT
from kakuro_oracle import documents, runs_of

DATA = ROOT / "tests" / "data"
MADE = DATA / "kakuro-made.yaml"
COUNTS = DATA / "kakuro-counts.yaml"
HARD = ROOT / "tests" / "bench" / "kakuro-hard.yaml"
SEARCH = ROOT / "tests" / "bench" / "kakuro-search.yaml"
CORNER = EXAMPLES / "kakuro" / "corner.yaml"
NEWSPAPER = EXAMPLES / "kakuro" / "newspaper.yaml"
NEWSPAPER_ROWS, = documents(NEWSPAPER.read_text())
NEWSPAPER_RUNS = runs_of(NEWSPAPER_ROWS)


def answers(path):
    return [json.loads(line) for line in (DATA / f"{path.stem}.jsonl").read_text().splitlines()]


def chosen(path, *prefixes):
    """The text of the file's puzzles whose names begin with one of these."""
    return "".join("---\n" + text for text in path.read_text().split("---\n")
                   if any(f"name: {prefix}" in text for prefix in prefixes))


def tiled(times, path=NEWSPAPER):
    """The file's grid, `times` times each way."""
    rows = path.read_text().split("|\n")[1].splitlines()
    return "puzzle: kakuro\ngrid: |\n" + "".join(row * times + "\n" for row in rows) * times


def as_yaml(marks):
    """A value for `entries` or `candidates`."""
    return json.dumps({cell: value if isinstance(value, int) else sorted(value)
                       for cell, value in marks.items()})

"""The project's own benchmark puzzles, made from fixed seeds and kept in the build folder."""
import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from measure import Command

TILES = [*range(1, 11), *range(1, 11), 25, 50, 75, 100]

# In each hundred, about the mix of sizes and grades that magazines print.
KAKURO_SIZES = {"10x10": 12, "12x10": 23, "12x12": 22, "14x14": 13, "16x12": 10, "16x16": 5,
                "20x12": 9, "22x14": 6}
KAKURO_GRADES = {"sum-combination": 0.55, "required-digit": 0.3, "sum-bounds": 0.09,
                 "permutation": 0.06}


def lines(rows: Iterable[Sequence[object]]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


@dataclass
class Workloads:
    solve: Path
    folder: Path
    quick: bool  # a fiftieth of the puzzles: enough to see that the benchmark works

    def share(self, count: float) -> int:
        return max(1, round(count / 50 if self.quick else count))

    def file(self, name: str, make: Callable[[], str]) -> Path:
        """What a seed generates may change with the program, so a new build makes new files."""
        path = self.folder / (f"quick-{name}" if self.quick else name)
        sources = [self.solve, Path(__file__), *self.solve.parent.glob("../lib/pencilmark/*")]
        if not path.exists() or path.stat().st_mtime < max(s.stat().st_mtime for s in sources):
            path.write_text(make())
        return path

    def generate(self, plugin: str, count: float, seed: int, *options: str) -> str:
        return Command([self.solve, "--plugin", plugin, "--generate", self.share(count),
                        "--seed", seed, *options]).run().output

    def kakuro(self) -> Path:
        kinds = [(size, grade, 10 * percent * part) for size, percent in KAKURO_SIZES.items()
                 for grade, part in KAKURO_GRADES.items()]
        return self.file("kakuro.yaml", lambda: "".join(
            self.generate("kakuro", count, seed, "--set", f"size={size}", "--needs", grade)
            for seed, (size, grade, count) in enumerate(kinds, 1)))

    def named(self, source: Path, pattern: str) -> Path:
        """The documents of a file whose names begin with the pattern."""
        documents = [text for text in source.read_text().split("---\n")
                     if re.search(f"^name: {pattern}", text, re.MULTILINE)]
        path = self.folder / "selection.yaml"
        path.write_text("".join(f"---\n{text}" for text in documents[:self.share(len(documents))]))
        return path

    def singly(self, source: Path) -> Iterator[Path]:
        """A file for each document, good until the next."""
        documents = [text for text in source.read_text().split("---\n") if "grid:" in text]
        path = self.folder / "single.yaml"
        for text in documents[:self.share(len(documents))]:
            path.write_text(text)
            yield path

    def sudoku(self) -> Path:
        return self.file("sudoku.txt", lambda: self.generate(
            "sudoku", 1000, 1, "--level", "expert", "--format", "short"))

    def killer(self) -> Path:
        return self.file("killer.yaml",
                         lambda: self.generate("sudoku", 200, 1, "--set", "killer=true"))

    def games(self, count: int, tiles: int, lowest: int, highest: int) -> Path:
        """Tiles dealt as on television, and targets drawn evenly, reachable or not."""
        dealer = random.Random(1)
        return self.file(f"countdown-{tiles}-{highest}.txt", lambda: lines(
            [*dealer.sample(TILES, tiles), dealer.randint(lowest, highest)]
            for _ in range(self.share(count))))

    def selections(self) -> Path:
        """Every different selection of six tiles, each with all the three-digit targets."""
        every = sorted(set(combinations(sorted(TILES), 6)))
        return self.file("census.txt", lambda: lines(
            [*tiles, "100..999"] for tiles in every[::50 if self.quick else 1]))

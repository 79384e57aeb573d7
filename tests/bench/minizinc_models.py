"""MiniZinc models, flattened for Pencilmark and for Gecode, and solved by both."""
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from measure import Command

LIMIT_MILLISECONDS = 5000


@dataclass
class Outcome:
    """What a solver says of a model. `solution` is in the form of a data file."""

    status: str
    objective: int | None
    solution: str

    @property
    def finished(self) -> bool:
        return self.status in ("optimal", "satisfied", "unsatisfiable")

    def contradicts(self, other: "Outcome") -> bool:
        if self.finished and other.finished:
            return (self.status, self.objective) != (other.status, other.objective)
        return "unsatisfiable" in (self.status,
                                   other.status) and bool(self.solution + other.solution)


@dataclass
class Model:
    """NAME.mzn, with NAME.dzn if there is one. What is flattened is kept in `folder`."""

    path: Path
    build: Path
    folder: Path

    def minizinc(self, solver: str, *words: object, stdin: str = "") -> str:
        """Debian's library for Gecode does not flatten globals.mzn, so it gets the standard one."""
        solvers = str(self.build.resolve() / "share" / "minizinc" / "solvers")
        command = ["minizinc", *(["--solver", solver] if solver else []),
                   *(["-G", "std"] if solver == "gecode" else []), *map(str, words)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True,
                              env={**os.environ, "MZN_SOLVER_PATH": solvers}).stdout

    @property
    def files(self) -> list[Path]:
        return [file for file in (self.path, self.path.with_suffix(".dzn")) if file.exists()]

    def flat(self, solver: str) -> Path:
        return self.folder / f"{self.path.stem}.{solver}.fzn"

    def command(self, solver: str) -> Command:
        flat = self.flat(solver)
        if not flat.exists() or flat.stat().st_mtime < max(file.stat().st_mtime
                                                           for file in self.files):
            self.folder.mkdir(parents=True, exist_ok=True)
            self.minizinc(solver, "-c", "--output-mode", "dzn", "--output-objective", *self.files,
                          "--fzn", flat, "--ozn", flat.with_suffix(".ozn"))
        program = "fzn-gecode" if solver == "gecode" else self.build / "bin" / "fzn-pencilmark"
        return Command([program, "-t", LIMIT_MILLISECONDS, flat])

    def outcome(self, solver: str, output: str) -> Outcome:
        if "----------" not in output:
            return Outcome("unsatisfiable" if "UNSAT" in output else "unknown", None, "")
        text = self.minizinc("", "--ozn-file", self.flat(solver).with_suffix(".ozn"), stdin=output)
        solution = text.split("----------")[-2]
        objective = re.search(r"^_objective = (-?\d+);", solution, re.MULTILINE)
        if not objective:
            return Outcome("satisfied", None, solution)
        return Outcome("optimal" if "==========" in output else "feasible", int(objective[1]),
                       solution.replace(objective[0], ""))

    def gecode_accepts(self, solution: str) -> bool:
        data = self.folder / "solution.dzn"
        data.write_text(solution)
        return "----------" in self.minizinc("gecode", "--allow-multiple-assignments", *self.files,
                                             data)

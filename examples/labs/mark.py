#!/usr/bin/env python3
"""Marks every .c file in and under a folder, and writes a CSV row for each.

The submissions are compiled and run with your rights. A crash or a loop is caught, but malice is
not: use a container, or an account that has nothing to lose.
"""
import argparse
import csv
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

COLUMNS = ["file", "mark", "consistency", "pruned", "states", "remark"]
Row = dict[str, Any]


class Rejected(Exception):
    """A submission gave nothing to judge."""


def run(command: list[str], seconds: float) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              errors="replace", timeout=seconds)
    except subprocess.TimeoutExpired:
        raise Rejected("It ran out of time.") from None


class Marker:
    def __init__(self, lab: Path, seconds: float, scratch: Path) -> None:
        self.lab, self.seconds, self.plugin = lab, seconds, scratch / "submission.so"
        self.goals = dict(re.findall(r"^x-([\w-]+): *(\w+)", (lab / "lab.yaml").read_text(), re.M))
        headers = subprocess.check_output(["pkg-config", "--cflags", "pencilmark"], text=True)
        self.compiler = [*shlex.split(os.environ.get("CC", "cc")), *shlex.split(headers)]

    def compile(self, file: Path) -> None:
        done = run([*self.compiler, "-shared", "-fPIC", str(self.lab / "lab.c"),
                    str(file.resolve()), "-o", str(self.plugin)], 60)
        if done.returncode:
            errors = re.findall(r"(\d+):\d+: (?:fatal )?error: (.*)", done.stderr)
            where = "line {}: {}".format(*errors[0]) if errors else done.stderr
            raise Rejected(f"It does not compile: {where}")

    def solve(self, *options: str) -> Row:
        """The result goes to a file, apart from anything that the submission prints."""
        output = self.plugin.with_suffix(".json")
        output.unlink(missing_ok=True)
        done = run(["solve", "--plugin", str(self.plugin), str(self.lab / "lab.yaml"), *options,
                    "--timeout", str(self.seconds), "-o", str(output)], self.seconds + 5)
        if done.returncode == 2 or not output.exists():
            raise Rejected(f"It does not run. {done.stderr[-300:]}")
        result: Row = json.loads(output.read_text())
        if result.get("status") == "unknown" and "passed" not in result:
            raise Rejected(f"It ran out of {result['limit']}.")
        return result

    def judge(self, file: Path) -> Row:
        self.compile(file)
        required = ["--require", self.goals["require"]] if "require" in self.goals else []
        findings = self.solve("--verify", *required)["findings"]
        faults = [finding["text"] for finding in findings if not finding["passed"]]
        row = {key: findings[0].get(key) for key in ("consistency", "pruned")}
        if "most-states" in self.goals and not faults:
            row["states"] = self.solve("--strategy", "a-star", "--stats")["stats"]["nodes"]
            if row["states"] > int(self.goals["most-states"]):
                faults.append(f"A* expands more than {self.goals['most-states']} states.")
        return {**row, "mark": "fail" if faults else "pass", "remark": " ".join(faults[:1])}

    def mark(self, file: Path) -> Row:
        try:
            row = self.judge(file)
        except Rejected as reason:
            row = {"mark": "fail", "remark": str(reason)}
        return {**row, "remark": " ".join(row["remark"].split())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", type=Path, help="a folder with lab.c and lab.yaml")
    parser.add_argument("submissions", type=Path, help="a folder of students' files")
    parser.add_argument("--timeout", type=float, default=30, help="seconds for each (default: 30)")
    arguments = parser.parse_args()
    files = sorted(arguments.submissions.rglob("*.c"))
    if not (arguments.lab / "lab.yaml").exists():
        parser.error(f"{arguments.lab} has no lab.yaml")
    if not files:
        parser.error(f"{arguments.submissions} has no .c files")
    table = csv.DictWriter(sys.stdout, COLUMNS, lineterminator="\n")
    table.writeheader()
    with tempfile.TemporaryDirectory() as scratch:
        marker = Marker(arguments.lab, arguments.timeout, Path(scratch))
        for file in files:
            name = str(file.relative_to(arguments.submissions))
            # A spreadsheet would take a name that begins like this for a formula.
            table.writerow({"file": re.sub(r"^(?=[-=+@\s])", "./", name), **marker.mark(file)})


if __name__ == "__main__":
    main()

"""Times whole processes side by side, and lays the times out as a Markdown table."""
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Result = dict[str, Any]

# Once the runs of a comparison have taken this long, there are no more of them.
ENOUGH_SECONDS = 20


@dataclass
class Command:
    """A program to time, and what its runs have given so far."""

    words: Sequence[object]
    stdin: Path = Path(os.devnull)
    exit_codes: Sequence[int] = (0,)
    times: list[float] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    output: str = ""

    def run(self) -> "Command":
        words = [str(word) for word in self.words]
        # Files, unlike pipes, need no second process awake to drain them.
        with self.stdin.open() as given, tempfile.TemporaryFile("w+") as out, \
                tempfile.TemporaryFile("w+") as err:
            streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), number)
                       for number, file in enumerate((given, out, err))]
            variables = dict(os.environ)
            start = time.perf_counter()
            _, status = os.waitpid(
                os.posix_spawnp(words[0], words, variables, file_actions=streams), 0)
            self.times.append(time.perf_counter() - start)
            out.seek(0)
            err.seek(0)
            self.output = out.read()
            self.messages.append(err.read())
        code = os.waitstatus_to_exitcode(status)
        if code not in self.exit_codes:
            sys.exit(f"{' '.join(words)} exited with {code}\n"
                     f"{self.messages[-1][:2000]}{self.output[:500]}")
        return self

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    @property
    def lines(self) -> list[str]:
        return self.output.splitlines()

    @property
    def results(self) -> list[Result]:
        return [json.loads(line) for line in self.lines]


def race(runs: int, *commands: Command, cores: int = 1) -> None:
    """Runs the commands in turn on the same cores, so that a change in load falls on them all."""
    usable = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(usable)[-cores:])
    start = time.perf_counter()
    for _ in range(runs):
        for command in commands:
            command.run()
        if time.perf_counter() - start > ENOUGH_SECONDS:
            break
    os.sched_setaffinity(0, usable)


def check_agreement(work: str, ours: Sequence[object], theirs: Sequence[object]) -> None:
    """A time counts only beside the same answers."""
    if not ours or len(ours) != len(theirs):
        sys.exit(f"{work}: solve gave {len(ours)} answers, and its peer {len(theirs)}")
    for number, (our, their) in enumerate(zip(ours, theirs), 1):
        if our != their:
            sys.exit(f"{work}: for puzzle {number}, solve says {our} and its peer {their}")


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.3g} ms"
    return f"{seconds:.3g} s"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 100 else f"{ratio:.1f}×"


@dataclass
class Row:
    work: str
    seconds: float
    peer: str = ""
    peer_seconds: float = 0
    aim: str = ""

    HEADING = "| Work | `solve` | Peer | Its time | Result | Aim |\n|---|--:|---|--:|---|---|"

    def __str__(self) -> str:
        peer_time = result = ""
        if self.peer:
            peer_time = duration(self.peer_seconds)
            ratio = self.peer_seconds / self.seconds
            result = f"{times(ratio)} faster" if ratio >= 1 else f"{times(1 / ratio)} as long"
        cells = (self.work, duration(self.seconds), self.peer, peer_time, result, self.aim)
        return f"| {' | '.join(cells)} |"

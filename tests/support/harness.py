"""Runs the `solve` of the build under test, and compiles plugins for it."""
import json
import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
INCLUDE = ROOT / "core" / "include"
BUILD = Path(os.environ.get("PENCILMARK_BUILD", ROOT / "build"))
SOLVE = BUILD / "bin" / "solve"
TEST_PLUGINS = BUILD / "test-plugins"
CC = shlex.split(os.environ.get("CC", "cc"))

# A sanitizer reserves terabytes of addresses and owns malloc, which spoils tests of memory.
SANITIZED = bool(os.environ.get("PENCILMARK_VARIANT"))
SOLVE_EXIT_CODES = (0, 1, 2, 3, 130)
PATIENCE = 180  # seconds; it is there to catch a hang, not to measure speed


@dataclass
class Run:
    """A finished run of `solve`."""

    code: int
    out: str
    err: str

    @property
    def results(self):
        """Each line of the output, as JSON."""
        return [json.loads(line) for line in self.out.split("\n") if line]

    @property
    def result(self):
        """The only line of the output, as JSON."""
        assert len(self.results) == 1, self
        return self.results[0]


def environment(**changes):
    """The caller's environment, less what would change solve's behaviour. None unsets a name."""
    merged = {**os.environ, "PENCILMARK_PLUGIN_PATH": None, "NO_COLOR": None, **changes}
    return {name: str(value) for name, value in merged.items() if value is not None}


def solve(*arguments, stdin="", code=0, env=None, **options):
    """Runs `solve` and checks its exit code; with code=None, only that it did not crash.

    `stdin` is text or bytes, `env` holds changes, and `options` go to subprocess.run.
    """
    options = {"stdout": subprocess.PIPE, "timeout": PATIENCE, "cwd": ROOT, **options}
    done = subprocess.run(
        [SOLVE, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        stderr=subprocess.PIPE, env=environment(**(env or {})), **options)
    run = Run(done.returncode, (done.stdout or b"").decode(), done.stderr.decode())
    expected = SOLVE_EXIT_CODES if code is None else (code,)
    assert run.code in expected, f"exit {run.code}\n{run.err[-4000:]}\n{run.out[-2000:]}"
    return run


def solve_all(*arguments, **options):
    """The JSON results of a run."""
    return solve("--format", "json", *arguments, **options).results


def solve_one(*arguments, **options):
    """The one JSON result of a run."""
    return solve("--format", "json", *arguments, **options).result


def plugin_path(name):
    """The build of examples/plugins/NAME/NAME.c or tests/AREA/plugins/NAME.c."""
    return TEST_PLUGINS / f"{name}.so"


def compile_plugin(source, folder, name="plugin", flags=()):
    """Compiles C text to FOLDER/NAME.so, and returns that path."""
    file = Path(folder) / f"{name}.c"
    file.write_text(source)
    library = file.with_suffix(".so")
    subprocess.run([*CC, "-shared", "-fPIC", *flags, f"-I{INCLUDE}", file, "-o", library],
                   check=True)
    return library

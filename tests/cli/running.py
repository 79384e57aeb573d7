"""For tests that talk to `solve` while it runs. They wait for events, and never measure time."""
import json
import os
import pty
import select
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from harness import PATIENCE, ROOT, SOLVE, compile_plugin, environment, plugin_path

PIGEONS = ("--plugin", plugin_path("pigeons"))
JSON = ("--format", "json")


def flock(pigeons, holes, **keys):
    """A puzzle for the pigeons plugin, as a line of JSON."""
    return json.dumps({"pigeons": pigeons, "holes": holes, **keys}, default=str) + "\n"


def quick(count, start=0):
    """Puzzles that are named by number and take no time."""
    return "".join(flock(1 + n % 3, 3, name=f"n{n}") for n in range(start, start + count))


def endless(**keys):
    return flock(30, 29, **keys)


def numbers(count):
    """The names of quick(count)."""
    return [f"n{n}" for n in range(count)]


def names(lines):
    return [json.loads(line)["name"] for line in lines.splitlines()]


@contextmanager
def running(*arguments, env=None, **options):
    """Starts `solve` with unbuffered pipes, and makes sure that it is gone afterwards."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([SOLVE, *map(str, arguments)], bufsize=0, cwd=ROOT,
                          env=environment(**(env or {})), **{**pipes, **options}) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(descriptor, ending):
    """Reads up to and including some bytes; with None, to the end."""
    seen = b""
    while ending is None or not seen.endswith(ending):
        assert select.select([descriptor], [], [], PATIENCE)[0], f"stuck after {seen!r}"
        try:
            more = os.read(descriptor, 1 if ending else 4096)
        except OSError:  # how a terminal ends
            more = b""
        if not more:
            assert ending is None, f"ended after {seen!r}"
            break
        seen += more
    return seen.decode()


def next_result(process):
    return json.loads(read_until(process.stdout.fileno(), b"\n"))


def finish(process):
    """The exit code, and the rest of standard output and standard error."""
    out, err = process.communicate(timeout=PATIENCE)
    return process.returncode, (out or b"").decode(), (err or b"").decode()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@contextmanager
def at_terminal(*arguments, streams=("stdout", "stderr"), env=None):
    """Runs `solve` with some streams on a terminal. Gives the process and the screen's end."""
    screen, device = pty.openpty()
    try:
        with running(*arguments, env={"TERM": "xterm", **(env or {})},
                     **dict.fromkeys(streams, device)) as process:
            os.close(device)
            yield process, screen
    finally:
        os.close(screen)


def peak_kilobytes(process):
    """The most memory that a live process has had resident."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0])


def build_faults(folder):
    """The environment that loads preload/faults.c, which says what it can make go wrong."""
    source = (Path(__file__).parent / "preload" / "faults.c").read_text()
    return {"LD_PRELOAD": compile_plugin(source, tempfile.mkdtemp(dir=folder), "faults",
                                         ["-D_GNU_SOURCE"])}

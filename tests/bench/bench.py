"""Runs sections of the benchmark, and prints or records their times."""
import argparse
import os
import platform
import re
import shlex
import sys
from pathlib import Path

from measure import Row
from sections import EXAMPLES, HERE, SECTIONS, Bench
from workloads import Workloads

SETS = ("kakuro", "sudoku", "killer", "countdown", "grids")


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores"


def record(page: Path, options: argparse.Namespace, table: str) -> None:
    """Replaces a page's section of figures."""
    given = {kind: getattr(options, kind) for kind in SETS}
    given |= {"models": [options.models], "earlier": options.earlier and [options.earlier]}
    command = " ".join(["make figures", *(
        f"{kind.upper()}={shlex.quote(' '.join(Path(name).name for name in names))}"
        for kind, names in given.items() if names)])
    before, _, rest = page.read_text().partition("## Figures\n")
    after = rest[rest.index("\n## "):]
    page.write_text(f"{before}## Figures\n\nFrom `{command}`, on {hardware()}.\n\n{table}{after}")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}")
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--runs", type=int, default=31)
    parser.add_argument("--sample", type=int, default=40)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--kakuro-hard", type=Path, default=HERE / "kakuro-hard.yaml")
    parser.add_argument("--kakuro-search", type=Path, default=HERE / "kakuro-search.yaml")
    for name in SETS:
        parser.add_argument(f"--{name}", action="append")
    parser.add_argument("--earlier", type=Path, metavar="TREE")
    parser.add_argument("--models", type=Path, default=EXAMPLES / "models")
    parser.add_argument("--record", type=Path, metavar="PAGE")
    options = parser.parse_args()
    for name in set(options.sections) - set(SECTIONS):
        sys.exit(f"There is no section '{name}'. There are: {', '.join(SECTIONS)}.")
    if options.record and (options.quick or options.sections):
        sys.exit("Only a whole run can be recorded: leave out QUICK and SECTIONS.")
    return options


def main() -> None:
    options = read_options()
    bench = Bench(options, Workloads(options.build / "bin" / "solve", options.build / "bench",
                                     options.quick))
    print(f"\n{hardware()}\n\n{Row.HEADING}", flush=True)
    table = f"{Row.HEADING}\n"
    for name in options.sections or SECTIONS:
        for row in SECTIONS[name](bench):
            print(row, flush=True)
            table += f"{row}\n"
    if options.record:
        record(options.record, options, table)


if __name__ == "__main__":
    main()

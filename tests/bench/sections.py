"""The sections of the benchmark. Each runs `solve` beside a peer, and checks that they agree."""
import argparse
import json
import os
import statistics
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from grids import LIMIT, MODELS, ask_gecode, sample
from measure import Command, Result, Row, check_agreement, race
from minizinc_models import Model
from workloads import Workloads, lines

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"
NEWSPAPER = EXAMPLES / "kakuro" / "newspaper.yaml"
SEEDS = 5


def sets(kind: str, names: list[str] | None, own: Callable[[], Path]) -> Iterator[tuple[str, Path]]:
    """Words for each file that was asked for, and its path. `own` stands for the project's."""
    for name in names or ["own"]:
        yield (kind, own()) if name == "own" else (f"{kind} of {Path(name).name}", Path(name))


@dataclass
class Bench:
    options: argparse.Namespace
    own: Workloads

    def solve(self, *words: object, jobs: int = 1) -> Command:
        return Command([self.own.solve, "--jobs", jobs, "--format", "json", *words],
                       exit_codes=(0, 1, 3))

    def peer(self, name: str, *words: object, stdin: Path = Path(os.devnull)) -> Command:
        return Command([self.own.folder / name, *words], stdin)

    def race(self, *commands: Command) -> None:
        race(self.options.runs, *commands)

    def kakuro_sets(self) -> Iterator[tuple[str, Path]]:
        return sets("Kakuro", self.options.kakuro, self.own.kakuro)

    def countdown_sets(self) -> Iterator[tuple[str, Path]]:
        return sets("Countdown games", self.options.countdown,
                    lambda: self.own.games(10_000, 6, 100, 999))

    def hard_file(self, pattern: str) -> Path:
        return self.own.named(self.options.kakuro_hard, pattern)


def verdict(result: Result) -> str:
    """A result as the peers print it. Among several solutions, either side may pick any."""
    if result["status"] != "unique":
        return str(result["status"])
    return "unique " + "".join(map(str, result["solution"].values()))


def gecode_verdict(line: str) -> str:
    return line if line.startswith("unique") else line.split()[0]


def without_tables(gecode: Command) -> float:
    return statistics.median(whole - float(tables)
                             for whole, tables in zip(gecode.times, gecode.messages))


def gecode_rows(work: str, ours: Command, gecode: Command, aim: str) -> Iterator[Row]:
    yield Row(work, ours.seconds, "Gecode", gecode.seconds, aim)
    yield Row("the same", ours.seconds, "Gecode, less building tables", without_tables(gecode))


def against_gecode(bench: Bench, work: str, file: Path, first: bool, aim: str) -> Iterator[Row]:
    ours = bench.solve("--plugin", "kakuro", *(["--first"] if first else []), file)
    gecode = bench.peer("kakuro_gecode", "first" if first else "unique", 600, file)
    bench.race(ours, gecode)
    check_agreement(work, [verdict(result) for result in ours.results],
                    [gecode_verdict(line) for line in gecode.lines])
    yield from gecode_rows(f"{len(ours.lines):,} {work}", ours, gecode, aim)


def kakuro(bench: Bench) -> Iterator[Row]:
    for words, file in bench.kakuro_sets():
        yield from against_gecode(bench, f"{words}, with uniqueness", file, False, "7×")


def kakuro_search(bench: Bench) -> Iterator[Row]:
    """Each puzzle and seed is timed alone, since a total would hide the one that goes badly."""
    whole, solving = [], []
    for file in bench.own.singly(bench.options.kakuro_search):
        seeded = [bench.solve("--plugin", "kakuro", "--seed", seed, file) for seed in range(SEEDS)]
        gecode = bench.peer("kakuro_gecode", "unique", 600, file)
        race(min(bench.options.runs, 5), *seeded, gecode)
        for ours in seeded:
            check_agreement("Kakuro that need search", [verdict(result) for result in ours.results],
                            [gecode_verdict(line) for line in gecode.lines])
            whole.append((ours.seconds, gecode.seconds))
            solving.append((ours.seconds, without_tables(gecode)))
    work = f"{len(whole) // SEEDS} unique Kakuro that need search, with {SEEDS} seeds each"
    for peer, pairs, aims in [("Gecode", whole, ("5×", "1×")),
                              ("Gecode, less building tables", solving, ("", ""))]:
        pairs.sort(key=lambda pair: pair[1] / pair[0])
        chosen = {"median": pairs[(len(pairs) - 1) // 2], "worst": pairs[0]}
        for (word, (our, their)), aim in zip(chosen.items(), aims):
            yield Row(f"{work}: the {word} ratio", our, peer, their, aim)
        work = "the same"


def kakuro_hard(bench: Bench) -> Iterator[Row]:
    yield from against_gecode(bench, "loose and dense Kakuro up to 20×20, `--first`",
                              bench.hard_file("(loose|dense)(14|20)"), True, "3×")


def kakuro_large(bench: Bench) -> Iterator[Row]:
    file, limit = bench.hard_file("(loose|dense)30"), 2
    ours = bench.solve("--first", "--timeout", limit, file)
    gecode = bench.peer("kakuro_gecode", "first", limit, file)
    bench.race(ours, gecode)
    our, their = [r["status"] for r in ours.results], [gecode_verdict(x) for x in gecode.lines]
    check_agreement("30×30", [status == "unsolvable" for status in our],
                    [status == "unsolvable" for status in their])
    work = f"{len(our)} Kakuro of 30×30, `--first`, {limit} s each: {our.count('solved')} solved"
    yield Row(work, ours.seconds, f"Gecode: {their.count('solved')} solved", gecode.seconds,
              "all, and sooner")


def against_qqwing(bench: Bench, work: str, file: Path) -> Row:
    ours = bench.solve("--plugin", "sudoku", file)
    qqwing = Command(["qqwing", "--solve", "--count-solutions", "--one-line"], file)
    bench.race(ours, qqwing)
    theirs = ["unsolvable" if "no solution" in count else
              f"unique {grid}" if "unique" in count else "multiple"
              for grid, count in zip(qqwing.lines[::2], qqwing.lines[1::2])]
    check_agreement(work, [verdict(result) for result in ours.results], theirs)
    return Row(f"{len(theirs):,} {work}", ours.seconds, "qqwing", qqwing.seconds, "30×")


def sudoku(bench: Bench) -> Iterator[Row]:
    for words, file in sets("Sudoku", bench.options.sudoku, bench.own.sudoku):
        yield against_qqwing(bench, f"{words}, with uniqueness", file)


def killer(bench: Bench) -> Iterator[Row]:
    """Its peer is an earlier build of `solve`, if there is one."""
    earlier = bench.options.earlier
    for words, file in sets("Killers", bench.options.killer, bench.own.killer):
        ours = bench.solve(file)
        peers = [Command([earlier / "build/bin/solve", *ours.words[1:]])] if earlier else []
        bench.race(ours, *peers)
        row = Row(f"{len(ours.lines):,} {words}, with uniqueness", ours.seconds)
        for peer in peers:
            check_agreement(words, [verdict(result) for result in ours.results],
                            [verdict(result) for result in peer.results])
            row = Row(row.work, row.seconds, f"`solve` at {earlier.name}", peer.seconds, "3×")
        yield row


def against_forward(bench: Bench, work: str, file: Path, aim: str) -> Row:
    ours = bench.solve("--plugin", "countdown", file)
    forward = bench.peer("countdown_forward", stdin=file)
    bench.race(ours, forward)
    check_agreement(work, [f"{r['value']} {len(r['solution'])}" for r in ours.results],
                    forward.lines)
    return Row(f"{len(ours.lines):,} {work}", ours.seconds, "`forward` in C", forward.seconds, aim)


def countdown(bench: Bench) -> Iterator[Row]:
    for words, file in bench.countdown_sets():
        yield against_forward(bench, words, file, "20×")


def countdown_large(bench: Bench) -> Iterator[Row]:
    yield against_forward(bench, "games of 8 tiles, five-digit targets",
                          bench.own.games(20, 8, 10_000, 99_999), "300×")
    yield against_forward(bench, "games of 8 tiles, far-off targets",
                          bench.own.games(5, 8, 10**7, 10**8), "20×")


def census(bench: Bench) -> Iterator[Row]:
    file = bench.own.selections()
    ours = bench.solve("--plugin", "countdown", file)
    forward = bench.peer("countdown_census", stdin=file)
    bench.race(ours, forward)
    check_agreement("census", [str(result["reachable"]) for result in ours.results], forward.lines)
    yield Row(f"Census of {len(ours.lines):,} selections", ours.seconds, "`forward` in C",
              forward.seconds, "5×")


def moves(bench: Bench) -> Iterator[Row]:
    plugins = bench.options.build / "test-plugins"
    for work, words, length, aim in [
        ("Jugs of 3,999 and 4,000, to measure 2,000",
         ["--plugin", plugins / "jugs.so", "--set", "capacities=[3999, 4000]", "--set",
          "target=2000"], 7996, "50 ms"),
        ("The hardest 8-puzzle", [EXAMPLES / "sliding" / "eight.yaml"], 31, "20 ms"),
        ("English peg solitaire, `--first`",
         ["--plugin", plugins / "pegs.so", "--first", EXAMPLES / "plugins/pegs/english.yaml"], 31,
         "1 s"),
    ]:
        ours = bench.solve(*words)
        bench.race(ours)
        check_agreement(work, [len(result["solution"]) for result in ours.results], [length])
        yield Row(work, ours.seconds, aim=aim)


def sliding(bench: Bench) -> Iterator[Row]:
    known = list(map(json.loads, (HERE.parent / "moves/sliding.jsonl").read_text().splitlines()))
    if bench.own.quick:
        known = [min(known, key=lambda puzzle: int(puzzle["moves"]))]
    grids = bench.own.file("sliding.jsonl", lambda: "".join(
        json.dumps({"grid": puzzle["grid"]}) + "\n" for puzzle in known))
    tiles = bench.own.file("sliding.txt", lambda: lines(puzzle["grid"] for puzzle in known))
    ours, ida = bench.solve("--plugin", "sliding", grids), bench.peer("sliding_ida", stdin=tiles)
    bench.race(ours, ida)
    fewest = [str(puzzle["moves"]) for puzzle in known]
    check_agreement("15-puzzles", [str(len(result["solution"])) for result in ours.results], fewest)
    check_agreement("15-puzzles", fewest, ida.lines)
    rate = int(ida.messages[-1]) / ida.seconds / 1e6
    yield Row(f"{len(known)} 15-puzzles, in the fewest moves", ours.seconds,
              f"IDA* in C, at {rate:.0f} million nodes a second", ida.seconds, "3×")


def against_minizinc(bench: Bench, plugin: str, words: str, puzzles: list[Result]) -> Iterator[Row]:
    file = bench.own.folder / "sample.jsonl"
    file.write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles))
    ours = bench.solve("--plugin", plugin, "--stats", file)
    seconds = [sum(result["stats"]["seconds"] for result in ours.run().results)
               for _ in range(min(bench.options.runs, 5))]
    theirs, setting_up, searching = zip(*(ask_gecode(plugin, puzzle, bench.own.folder)
                                          for puzzle in puzzles))
    check_agreement(words, ["unknown" if their == "unknown" else verdict(result)
                            for result, their in zip(ours.results, theirs)], theirs)
    stopped = f": {theirs.count('unknown')} stopped at {LIMIT} s" if "unknown" in theirs else ""
    yield Row(f"{len(puzzles)} {words}, with uniqueness", statistics.median(seconds),
              f"Gecode, search alone{stopped}", sum(searching), "5×")
    yield Row("the same", statistics.median(seconds), "Gecode, with setting up",
              sum(searching) + sum(setting_up))


def grids(bench: Bench) -> Iterator[Row]:
    count = bench.own.share(bench.options.sample)
    for name in bench.options.grids or ["own"]:
        if name == "own":
            text = "".join(bench.own.generate(plugin, bench.options.sample / len(model.own), 1,
                                              "--format", "json", "--set", f"size={size}")
                           for plugin, model in MODELS.items() for size in model.own)
        else:
            text = Path(name).read_text()
        puzzles = [json.loads(line) for line in text.splitlines()]
        for plugin in dict.fromkeys(puzzle["puzzle"] for puzzle in puzzles):
            words = plugin.title().replace("Kenken", "KenKen")
            words += "" if name == "own" else f" of {Path(name).name}"
            yield from against_minizinc(
                bench, plugin, words, sample([p for p in puzzles if p["puzzle"] == plugin], count))


def minizinc(bench: Bench) -> Iterator[Row]:
    pairs, finished = [], [0, 0]
    paths = sorted(bench.options.models.glob("*.mzn"))
    for path in paths:
        model = Model(path, bench.options.build, bench.own.folder / "minizinc")
        ours, gecode = model.command("pencilmark"), model.command("gecode")
        race(min(bench.options.runs, 3), ours, gecode)
        our, their = model.outcome("pencilmark",
                                   ours.output), model.outcome("gecode", gecode.output)
        if our.contradicts(their) or (our.solution and not model.gecode_accepts(our.solution)):
            sys.exit(f"{path}: solve says {our}, and Gecode {their}")
        finished = [finished[0] + our.finished, finished[1] + their.finished]
        pairs += [(ours.seconds, gecode.seconds)] if their.finished else []
    our_mean, their_mean = map(statistics.geometric_mean, zip(*pairs))
    yield Row(f"{len(paths)} MiniZinc models, 5 s each: {finished[0]} finished (geometric mean)",
              our_mean, f"Gecode with `-G std`: {finished[1]} finished", their_mean, "1×")


def jobs(bench: Bench) -> Iterator[Row]:
    for plugin, (words, file), repeats in [("kakuro", next(bench.kakuro_sets()), 20),
                                           ("countdown", next(bench.countdown_sets()), 10)]:
        two, one = (bench.solve("--plugin", plugin, *[file] * repeats, jobs=n) for n in (2, 1))
        race(bench.options.runs, two, one, cores=2)
        check_agreement("--jobs", two.lines, one.lines)
        yield Row(f"{len(one.lines):,} {words}, `--jobs 2`", two.seconds, "`--jobs 1`",
                  one.seconds, "1.7×")


def grade(bench: Bench) -> Iterator[Row]:
    for words, file in bench.kakuro_sets():
        solving = bench.solve("--plugin", "kakuro", file)
        grading = bench.solve("--plugin", "kakuro", "--grade", file)
        bench.race(grading, solving)
        check_agreement("--grade", ["grade" in result for result in grading.results],
                        [result["status"] == "unique" for result in solving.results])
        yield Row(f"{len(grading.lines):,} {words}, `--grade`", grading.seconds, "solving them",
                  solving.seconds, "within 10×")


def generate(bench: Bench) -> Iterator[Row]:
    quick = ("sum-combination", "required-digit", "sum-bounds", "permutation")
    requests = [*(("14x14", needs, 20, "0.1 s") for needs in quick),
                ("14x14", "box", 5, "a few seconds"), ("14x14", "what-if", 5, "a few seconds"),
                ("30x30", "permutation", 3, "30 s")]
    made = bench.own.folder / "generated.json"
    for size, needs, count, aim in requests[:1] if bench.own.quick else requests:
        making = bench.solve("--plugin", "kakuro", "--generate", count, "--seed", 1,
                             "--set", f"size={size}", "--needs", needs).run()
        made.write_text(making.output)
        grades = [result["grade"]["technique"]
                  for result in bench.solve("--plugin", "kakuro", "--grade", made).run().results]
        check_agreement("--generate", grades, [needs] * count)
        yield Row(f"Generate a {size.replace('x', '×')} Kakuro that needs `{needs}` "
                  f"(mean of {count})", making.seconds / count, aim=aim)
    making = bench.solve("--plugin", "sudoku", "--generate", 20, "--seed", 1, "--set",
                         "killer=true").run()
    made.write_text(making.output)
    check_agreement("--generate", [r["status"] for r in bench.solve(made).run().results],
                    ["unique"] * 20)
    yield Row("Generate a 9×9 Killer (mean of 20)", making.seconds / 20, aim="1 s")


def start(bench: Bench) -> Iterator[Row]:
    puzzles = {"Kakuro": [str(NEWSPAPER)],
               "Countdown game": ["--plugin", "countdown", *"7 8 50 8 1 3 923".split()]}
    for name, words in puzzles.items():
        ours, empty = Command([bench.own.solve, *words]), bench.peer("empty")
        race(100 * bench.options.runs, ours, empty)
        yield Row(f"One {name}, from start to exit", ours.seconds, "an empty C program",
                  empty.seconds, "within 2×")


SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    section.__name__.replace("_", "-"): section
    for section in (kakuro, kakuro_search, kakuro_hard, kakuro_large, sudoku, killer, countdown,
                    countdown_large, census, moves, sliding, grids, minizinc, jobs,
                    grade, generate, start)}

"""Every strategy against brute force, on random graphs with estimates that need not be smooth."""
import json
import random

import pytest

from harness import ROOT, plugin_path, solve_all

NEVER = -1
SHORTEST = [[], *(["--strategy", name]
                  for name in ("forward", "breadth-first", "a-star", "ida-star"))]
ANY = [["--first"], ["--strategy", "depth-first"]]
with_and_without_memo = pytest.mark.parametrize("memo", [[], ["--no-memo"]])


def distances(graph):
    left = dict.fromkeys(graph["goals"], 0)
    for moves in range(len(graph["next"])):
        left |= {node: moves + 1 for node, after in enumerate(graph["next"])
                 if node not in left and any(left.get(other) == moves for other in after)}
    return left


def random_graph(chance, most_nodes):
    count = chance.randint(1, most_nodes)
    graph = {"next": [sorted({min(count - 1, max(0, node + chance.randint(-3, 4)))
                              for _ in range(chance.randint(1, 4))}) for node in range(count)],
             "goals": chance.choices(range(count // 2, count), k=chance.randint(1, 2)),
             "longest": chance.choice([0, 0, chance.randint(1, 7)])}
    left = distances(graph)
    graph["estimates"] = [chance.choice([left[node], chance.randint(0, left[node])])
                          if node in left else chance.choice([NEVER, 0, 10**6])
                          for node in range(count)]
    return graph


def paths(graph, path):
    """Without a bound on the moves, a path may not come to a node twice."""
    if path[-1] in graph["goals"]:
        yield [str(node) for node in path[1:]]
    elif not graph["longest"] or len(path) <= graph["longest"]:
        for node in graph["next"][path[-1]]:
            if graph["longest"] or node not in path:
                yield from paths(graph, [*path, node])


def graphs(count, most_nodes=14):
    chance = random.Random(1)
    return [random_graph(chance, most_nodes) for _ in range(count)]


def run(cases, *options, plugin=None):
    return solve_all("--plugin", plugin or plugin_path("graph"), *options, "-", code=None,
                     stdin="\n".join(map(json.dumps, cases)))


@with_and_without_memo
@pytest.mark.parametrize("way", SHORTEST + ANY, ids=" ".join)
def test_a_solution_is_found_just_when_there_is_one(way, memo):
    cases = graphs(400)
    for graph, result in zip(cases, run(cases, *way, *memo), strict=True):
        every = list(paths(graph, [0]))
        assert result["status"] == ("solved" if every else "unsolvable"), graph
        if every:
            assert result["solution"] in every, graph
            assert way in ANY or len(result["solution"]) == min(map(len, every)), graph


@pytest.mark.parametrize("way", SHORTEST, ids=" ".join)
def test_the_fewest_moves_in_larger_graphs(way):
    cases = [{**graph, "longest": 0} for graph in graphs(500, 64)]
    for graph, result in zip(cases, run(cases, *way), strict=True):
        assert len(result.get("solution", "-" * 99)) == distances(graph).get(0, 99), graph


@with_and_without_memo
@pytest.mark.parametrize("way", SHORTEST + ANY[1:], ids=" ".join)
@pytest.mark.parametrize("only", [[], ["--shortest"]])
def test_counting_and_listing(only, way, memo):
    cases, expected = graphs(150, 12), []
    for graph in cases:
        every = list(paths(graph, [0]))
        expected.append([path for path in every if not only or len(path) == min(map(len, every))])
    counts = [int(result["count"]) for result in run(cases, "--count", *only, *way, *memo)]
    assert counts == list(map(len, expected))
    listed = [line["solution"] for line in run(cases, "--all", *only, *way, *memo)
              if "solution" in line]
    assert listed == [path for every in expected for path in every]


def test_paths_are_counted_without_walking_each():
    everywhere = {"next": [list(range(64))] * 64, "goals": [63], "estimates": [0] * 64,
                  "longest": 40}
    assert run([everywhere], "--count")[0]["count"] == str(sum(63**n for n in range(40)))


def test_verify_catches_an_estimate_that_overshoots_in_any_one_state():
    chance, sound, broken = random.Random(2), [], []
    for graph in graphs(100, 30):
        left, reached = distances(graph), {0}
        for _ in graph["next"]:
            reached |= {after for node in reached for after in graph["next"][node]}
        if 0 in left:
            node, estimates = chance.choice(sorted(reached & set(left))), [*graph["estimates"]]
            estimates[node] = chance.choice([left[node] + 1, NEVER])
            sound.append(graph)
            broken.append({**graph, "estimates": estimates})
    assert len(sound) > 30 and all(result["passed"] for result in run(sound, "--verify"))
    for result in run(broken, "--verify"):
        failed, = (finding for finding in result["findings"] if not finding["passed"])
        assert failed["subject"] == "estimate" and "overshoots" in failed["text"]


def test_verify_catches_a_precheck_that_rules_out_a_solution(make_plugin):
    source = (ROOT / "tests" / "moves" / "plugins" / "graph.c").read_text().replace(
        "static const pm_moves moves = {",
        'static const char *no(pm_puzzle *p, const void *d, const void *s) { return "No."; }\n'
        "static const pm_moves moves = {.precheck = no,")
    graph = {"next": [[1], []], "goals": [1], "estimates": [0, 0], "longest": 0}
    result, = run([graph], "--verify", plugin=make_plugin(source))
    assert [each["subject"] for each in result["findings"] if not each["passed"]] == ["precheck"]

"""SVG and HTML, as far as they can be tested without a browser."""
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from harness import ROOT, compile_plugin, solve, solve_one
from specimens import (AMBIGUOUS, AWKWARD, CORNER, GAME, KILLER, MISPRINT, MISTAKEN, NEWSPAPER,
                       RANGE, VIEWS, gallery, named, network, sampler)

SEVERAL_PICTURES = {"--trace", "--compare=search", "--all", "--compare", "--verify"}


def svg(*arguments, **options):
    return ElementTree.fromstring(solve("--format", "svg", *arguments, **options).out)


def of_class(root, *names):
    return [each for each in root.iter() if set(names) <= set(each.get("class", "").split())]


def cells(root, *classes):
    return {cell.get("data-name"): cell for cell in of_class(root, "cell", *classes)}


def numbers(element, name):
    return [int(each.text) for each in of_class(element, name)]


class Page(HTMLParser):
    """Insists that every tag is closed, in order."""

    def __init__(self, html):
        super().__init__()
        self.open, self.tags, self.text = [], [], ""
        self.feed(html)
        assert self.open == [] and self.tags.count("html") == 1

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag not in ("meta", "link", "input"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        if not {"script", "style"} & set(self.open):
            self.text += data


def page(*arguments, **options):
    return Page(solve("--format", "html", *arguments, **options).out)


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_is_well_formed(view):
    arguments, stdin, code = VIEWS[view]
    assert "h1" in page(*arguments, stdin=stdin, code=code).tags
    if SEVERAL_PICTURES & set(arguments):
        assert "use html" in solve("--format", "svg", *arguments, stdin=stdin, code=2).err
    else:
        picture = svg(*arguments, stdin=stdin, code=code)
        assert cells(picture) or of_class(picture, "tile") or of_class(picture, "target")


def test_the_picture_holds_the_solution_and_the_clues():
    picture = svg(stdin=NEWSPAPER)
    assert {name: numbers(cell, "value") for name, cell in cells(picture).items()} == {
        name: [value] for name, value in solve_one(stdin=NEWSPAPER)["solution"].items()}
    assert ["".join(clue.itertext()) for clue in of_class(picture, "clue")] == [
        number for down, across in re.findall(r"(\d*)\\(\d*)", NEWSPAPER)
        for number in (across, down) if number]


@pytest.mark.parametrize("puzzle", [NEWSPAPER, KILLER])
def test_pencil_marks_are_the_candidates(puzzle):
    arguments = ["--propagate", "--techniques", "unique-digit,sum-combination"]
    assert {name: numbers(cell, "mark") + numbers(cell, "value")
            for name, cell in cells(svg(*arguments, stdin=puzzle)).items()
            } == solve_one(*arguments, stdin=puzzle)["candidates"]


def test_entries_givens_mistakes_and_ambiguity_are_marked():
    assert list(cells(svg(stdin=CORNER + "entries: {B1: 1}"), "entry")) == ["B1"]
    assert list(cells(svg("--show", stdin=KILLER), "given")) == ["r1c1"]
    assert list(cells(svg("--check", stdin=MISTAKEN, code=1), "wrong")) == ["C2"]
    assert {name: numbers(cell, "other")[0]
            for name, cell in cells(svg(stdin=AMBIGUOUS), "differs").items()
            } == solve_one(stdin=AMBIGUOUS)["other_solution"]


def test_each_suspect_is_ringed():
    suspects = solve_one("--explain", stdin=MISPRINT, code=1)["suspects"]
    clues = {change["clue"] for suspect in suspects for change in suspect["changes"]}
    ringed = of_class(svg("--explain", stdin=MISPRINT, code=1), "clue", "suspect")
    assert len(ringed) == len(clues) and "28" in ["".join(clue.itertext()) for clue in ringed]


@pytest.mark.parametrize("typed", [1, 5, 46, 99])
def test_a_sum_out_of_range_has_a_misprint_page_and_is_otherwise_refused(typed):
    puzzle = NEWSPAPER.replace("\\36", f"\\{typed}")
    assert f"D7 across is {typed}, but" in solve(stdin=puzzle, code=2).err
    text = page("--explain", stdin=puzzle, code=1).text
    assert f"D7 across: 36 instead of {typed} gives exactly one solution." in text


@pytest.mark.parametrize("typed", [0, 2, 64, 2**31 - 1])
def test_so_has_a_cage(typed):
    puzzle = KILLER.replace("sum: 5", f"sum: {typed}")
    assert f"is {typed}, but" in solve(stdin=puzzle, code=2).err
    assert solve_one("--explain", stdin=puzzle, code=1)["conflict"] == ["cage r4c3"]


def test_suspects_that_leave_several_solutions_stand_back():
    puzzle = NEWSPAPER.replace("\\10", "\\11", 1)
    suspects = solve_one("--explain", stdin=puzzle, code=1)["suspects"]
    likely = sum(suspect["unique"] for suspect in suspects)
    picture = svg("--explain", stdin=puzzle, code=1)
    assert 0 < likely == len(of_class(picture, "clue", "suspect")) < len(suspects)
    assert len(of_class(picture, "clue", "doubted")) == len(suspects) - likely
    assert f"{len(suspects) - likely} less likely" in page("--explain", stdin=puzzle, code=1).text


@pytest.mark.parametrize("form", ["text", "svg", "html"])
def test_it_is_said_when_no_single_change_helps(form):
    def says_so(puzzle):
        return "No single change" in solve("--explain", "--format", form, stdin=puzzle, code=1).out
    assert says_so(MISPRINT.replace("\\24", "\\19")) and not says_so(MISPRINT)


def test_a_comparison_concludes_and_strikes_out_what_each_rung_removes():
    rows = solve_one("--compare", stdin=NEWSPAPER)["rows"]
    html = solve("--compare", "--format", "html", stdin=NEWSPAPER).out
    enough = next(row["technique"] for row in rows if row["open"] == 0)
    assert f"needs no search once {enough} is added" in html
    for before, row, figure in zip(rows, rows[1:], html.split("<figure>")[2:]):
        removed = before["candidates"] - row["candidates"]
        assert (f"removes {removed} " if removed else "changes nothing") in figure
        assert figure.count("deduced focus") == before["open"] - row["open"]
        assert figure.count("mark struck") <= removed
    assert "mark struck" in html


def test_a_comparison_of_strategies_names_the_cheapest():
    best = min(solve_one("--compare", stdin=GAME)["rows"], key=lambda row: row["states"])
    assert f"{best['strategy']} does the least work: it expands {best['states']} states" in page(
        "--compare", stdin=GAME).text


@pytest.mark.parametrize("kind, value", [
    ("nonogram", "filled"), ("hitori", 1), ("slitherlink", 1), ("masyu", 1)])
def test_shading_and_lines_follow_their_values(kind, value):
    solution = solve_one("--first", *gallery(kind))["solution"]
    picture = svg("--first", *gallery(kind))
    assert {name: bool(of_class(cell, "present")) for name, cell in cells(picture).items()} == {
        name: each == value for name, each in solution.items()}
    assert of_class(picture, "absent") == [], "a finished puzzle looks as it is printed"
    placed = solve_one("--hint", *gallery(kind))["steps"][-1]["placed"]
    picture = svg("--hint", *gallery(kind))
    assert {name: bool(of_class(cell, "present")) for name, cell in cells(picture).items()
            if of_class(cell, "present") or of_class(cell, "absent")} == {
        name: each == value for name, each in placed.items()}


@pytest.mark.parametrize("kind, name, place, turned", [
    ("slitherlink", "across5-4", "180 240", False), ("slitherlink", "down4-5", "240 180", True),
    ("masyu", "across1-2", "90 30", False), ("masyu", "down2-1", "30 90", True)])
def test_a_line_is_where_the_plugin_put_it(kind, name, place, turned):
    line = cells(svg("--show", *gallery(kind)))[name]
    assert line.get("transform") == f"translate({place})"
    assert (line[0].get("transform") == "rotate(90)") == turned


@pytest.mark.parametrize("kind, slip, words", [
    ("nonogram", 1, "12"), ("slitherlink", 1, "4"), ("kenken", 1, "9×"), ("skyscrapers", 1, "5")])
def test_a_printed_clue_is_ringed_alone(kind, slip, words):
    picture = svg("--explain", *gallery(kind, f"slip={slip}"), code=1)
    assert words in ["".join(clue.itertext()) for clue in of_class(picture, "clue", "suspect")]
    assert cells(picture, "suspect") == {}


def test_wide_values_are_whole_and_their_candidates_are_ranges():
    arguments = gallery("hidato", "side=12")
    assert [numbers(cell, "value") for cell in cells(svg(*arguments)).values()] == [
        [value] for value in range(1, 144)]
    marks = cells(svg("--show", *arguments, "--set", "candidates={r1c1: [1, 99, 100, 101]}"))
    assert [mark.text for mark in of_class(marks["r1c1"], "mark")] == ["1", "99-101"]


MISDRAWN = """#include <pencilmark/plugin.h>
static void *build(pm_puzzle *p, pm_node *d) {
    pm_add_variable(p, 0, 1, "a");
    pm_add_helper(p, 0, 1, "h");
    return d;
}
static void draw(pm_puzzle *p, const void *d) { (void)d; pm_draw_grid(p, 1, 2, 0, 0); %s; }
PM_PLUGIN(.name = "misdrawn", .build = build, .draw = draw);
"""


@pytest.mark.parametrize("call, words", [
    ("pm_draw_edge(p, 1, 0, PM_TOP, 0, 1)", "row 1, column 0 is outside"),
    ("pm_draw_edge(p, 0, 0, 4, 0, 1)", "not a pm_side"),
    ("pm_draw_edge(p, 0, 0, PM_TOP, 2, 1)", "variable 2"),
    ("pm_draw_edge(p, 0, 0, PM_TOP, 1, 1)", "h, which is a helper"),
    ("pm_draw_link(p, 0, 1, PM_RIGHT, 0, 1)", "row 0, column 2 is outside"),
    ('pm_draw_margin(p, PM_LEFT, 1, 0, "1")', "0 to 0, not 1"),
    ("pm_draw_cell(p, 0, 0, &(pm_cell){sizeof(pm_cell), PM_BLOCK, .circle = 1})", "a circle")])
def test_a_slip_in_drawing_is_named(call, words, tmp_path):
    plugin = compile_plugin(MISDRAWN % call, tmp_path)
    assert words in solve("--plugin", plugin, "--set", "name=x", "--show", "--format", "svg",
                          code=2).err


def ties_and_boxes(picture):
    boxes = {}
    for name, node in cells(picture, "node").items():
        x, y = map(int, re.findall(r"-?\d+", node.get("transform")))
        boxes[name] = (x, y, int(node[0].get("width")), int(node[0].get("height")))
    ties = {relation[0].text: [tuple(map(int, line)) for line in re.findall(
                r"M(\d+) (\d+)L(\d+) (\d+)", relation[1].get("d"))]
            for relation in of_class(picture, "relation") if relation[1].get("class") == "tie"}
    return ties, boxes


@pytest.mark.parametrize("kind, variables, relations", [
    ("australia", 7, 9), (8, 8, 28), ("zebra", 25, 19), ("wide", 3, 2)])
def test_no_tie_of_a_network_runs_through_another_variable(kind, variables, relations):
    ties, boxes = ties_and_boxes(svg("--show", *network(kind)))
    assert (len(boxes), len(ties)) == (variables, relations)
    for x, y, width, height in boxes.values():
        for x1, y1, x2, y2 in sum(ties.values(), []):
            assert (x, y) in [(x1, y1), (x2, y2)] or not any(
                abs(x1 + (x2 - x1) * part / 99 - x) < width / 2 and
                abs(y1 + (y2 - y1) * part / 99 - y) < height / 2 for part in range(100))


@pytest.mark.parametrize("kind", ["australia", "wide"])
def test_a_relation_joins_the_variables_that_it_names(kind):
    ties, boxes = ties_and_boxes(svg("--show", *network(kind)))
    for name, lines in ties.items():
        assert {line[2:] for line in lines} == {
            boxes[word][:2] for word in re.findall("[A-Za-z]+", name)}


def test_a_network_that_is_too_large_is_a_list():
    assert len(cells(svg("--first", *network(15)), "listed")) == 15
    assert "table" in page("--first", *network(15)).tags


@pytest.mark.parametrize("mode", ["--first", "--explain", "--propagate", "--all"])
def test_a_helper_is_never_drawn(mode):
    html = solve(mode, "--format", "html", *network("wide")).out
    assert re.findall(r'data-name="(\w+)"', html) == ["x", "y", "z"]


def test_a_cage_is_outlined_by_its_perimeter():
    outlines = [cage.get("d") for cage in of_class(svg("--show", stdin=KILLER), "cage")]
    assert [outline.count("M") for outline in outlines] == [8, 6]
    for outline in outlines:
        lines = [list(map(int, line))
                 for line in re.findall(r"M(\d+) (\d+)l(\S+) (-?\d+)", outline)]
        assert {(x, y) for x, y, _, _ in lines} == {(x + dx, y + dy) for x, y, dx, dy in lines}


def test_each_move_merges_two_tiles_into_one():
    turns = of_class(svg(stdin=GAME), "turn")[1:]
    moves = solve_one(stdin=GAME)["solution"]
    assert [(len(of_class(turn, "merge")), "".join(of_class(turn, "made")[0].itertext()))
            for turn in turns] == [(2, move.split()[-1]) for move in moves]


def test_the_heat_map_crosses_out_the_missing_targets():
    targets = of_class(svg(stdin=RANGE), "target")
    assert len(targets) == 250
    assert [int(target[0].text.split(":")[0]) for target in targets if target[-1].text == "×"
            ] == solve_one(stdin=RANGE)["missing"]


def test_a_long_range_is_drawn_as_dots():
    puzzle = RANGE.replace("250", "25000")
    widths = [int(width) for group in of_class(svg(stdin=puzzle), "target", "heat-7")
              for width in re.findall(r"h(\d+)v", group[0].get("d"))]
    assert sum(widths) == 4 * len(solve_one(stdin=puzzle)["missing"])


@pytest.mark.parametrize("mode", ["--show", "--first", "--explain", "--hint", "--propagate"])
def test_users_text_stays_text(mode):
    for arguments, stdin in [([], named(CORNER, AWKWARD)), (sampler(AWKWARD), "")]:
        assert AWKWARD in "".join(svg(mode, *arguments, stdin=stdin).itertext())
        assert AWKWARD in page(mode, *arguments, stdin=stdin).text


def test_control_characters_do_not_break_the_xml():
    assert svg(stdin=named(CORNER, "a\x01\ufffeb"))[0].text == "a␁\ufffdb"


def test_a_lesson_is_small_and_names_no_other_file():
    html = solve("--explain", "--format", "html", stdin=NEWSPAPER).out
    assert len(html.encode()) < 300_000
    assert re.findall(r"https?:|src=|@import|url\(", html) == []


@pytest.mark.parametrize("mode", ["--first", "--explain", "--all"])
def test_a_bad_puzzle_keeps_its_place_in_a_page(mode):
    batch = "---\n".join(["puzzle: kakuro\ngird: 1\n", CORNER, GAME])
    result = page(mode, stdin=batch, code=2)
    assert result.tags.count("article") == 3
    assert result.text.index("Invalid") < result.text.index("Corner")


def test_a_booklet_has_levels_in_front_and_solutions_at_the_back():
    html = solve("--plugin", "kakuro", "--generate", 3, "--seed", 1, "--set", "size=6x6",
                 "--format", "html").out
    assert Page(html).tags.count("article") == 6
    front, back = html.split(">Solutions<")
    assert front.count("Level: ") == 3 and 'class="value"' not in front
    assert back.count('class="value"') == back.count('class="cell') == front.count('class="cell')


def test_the_picture_in_the_readme_is_what_the_program_draws():
    """If not: solve examples/kakuro/newspaper.yaml --why D1=9 -o docs/newspaper.svg"""
    drawn = solve("--why", "D1=9", "--format", "svg", stdin=NEWSPAPER).out
    assert (ROOT / "docs" / "newspaper.svg").read_text() == drawn

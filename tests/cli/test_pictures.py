"""SVG and HTML, as far as they can be tested without a browser."""
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from harness import ROOT, solve, solve_one
from specimens import (AMBIGUOUS, AWKWARD, CORNER, GAME, KILLER, MISPRINT, MISTAKEN, NEWSPAPER,
                       RANGE, VIEWS, named, sampler)

SEVERAL_PICTURES = {"--all", "--compare", "--verify"}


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

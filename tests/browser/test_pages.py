"""Every view on a phone and in the dark, and pages on paper."""
import base64
import subprocess

import pytest

from harness import solve_one
from specimens import CORNER, GAME, KINDS, NEWSPAPER, VIEWS, gallery, named

PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}

# The least contrast, as WCAG defines it, of a text with the shape or the page behind it.
LEAST_CONTRAST = """
const light = colour => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map(part => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
};
const ratio = (one, other) => Math.max(light(one) / light(other), light(other) / light(one));
const page = getComputedStyle(document.body).backgroundColor;
const ratios = [...document.querySelectorAll("h1, p, td, li")]
    .map(each => ratio(getComputedStyle(each).color, page));
for (const text of document.querySelectorAll(".frame :is(.cell, .clue, .tile, .target) text")) {
    const group = text.closest(".cell, .clue, .tile, .target");
    const behind = [...group.querySelectorAll("circle, rect, .half")].reverse()
        .filter(shape => getComputedStyle(shape).display !== "none")
        .concat(text.closest("svg").querySelector(".paper") || [])
        .map(shape => getComputedStyle(shape).fill).find(fill => fill !== "none");
    for (const part of text.children.length ? text.children : [text]) {
        ratios.push(ratio(getComputedStyle(part).fill, behind || page));
    }
}
return Math.min(...ratios);
"""


def check_on_a_phone(visit, view, **settings):
    arguments, stdin, code = VIEWS[view]
    page = visit(*arguments, stdin=stdin, code=code, width=360, **settings)
    assert page.run("return document.documentElement.scrollWidth") <= 360
    assert page.run(LEAST_CONTRAST) >= 4.5
    assert page.run("return performance.getEntriesByType('resource')") == []


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_fits_a_phone_and_can_be_read(visit, view):
    check_on_a_phone(visit, view)


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_can_be_read_in_the_dark(visit_in_chromium, view):
    check_on_a_phone(visit_in_chromium, view, dark=True)


def test_on_a_phone_a_comparison_keeps_its_scale_and_its_whole_grids(visit):
    page = visit("--compare", stdin=GAME, width=360)
    assert "log scale" in page.text("th.bars") and page.boxes("th.bars")[0]["height"] > 10
    page = visit("--compare", stdin=NEWSPAPER, width=360)
    assert max(box["right"] for box in page.boxes(".frame svg")) <= 360


@pytest.mark.parametrize("kind", KINDS)
def test_every_variable_can_be_hit_while_it_is_blank(visit, kind):
    page = visit("--show", *gallery(kind), height=1000)
    hits = page.each(".frame .cell", """{
        const {x, y, width, height} = each.querySelector(".area").getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2).closest(".cell");
        return hit && hit.dataset.name;
    }""")
    solution = solve_one("--first", *gallery(kind))["solution"]
    assert sorted(hits) == sorted(solution)


def printed(page, paper):
    """The words on each sheet."""
    width, height = PAPERS[paper]
    pdf = page.command("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=base64.b64decode(pdf["data"]),
                          stdout=subprocess.PIPE, check=True).stdout.decode()
    return [sheet.split() for sheet in text.split("\f")[:-1]]


@pytest.mark.parametrize("paper", PAPERS)
def test_no_puzzle_is_split_between_sheets(visit_in_chromium, paper):
    visit = visit_in_chromium
    # Of the newspaper's texts, its name comes first and its last row has a clue of 17.
    batch = [named(NEWSPAPER, "Large") if index % 3 else CORNER for index in range(7)]
    sheets = printed(visit("--show", stdin="---\n".join(batch)), paper)
    alone = printed(visit("--show", stdin=named(NEWSPAPER, "Large")), paper)[0]
    assert sum(sheet.count("Large") for sheet in sheets) == 4
    for sheet in sheets:
        assert sheet.count("17") == sheet.count("Large") * alone.count("17")


@pytest.mark.parametrize("paper", PAPERS)
def test_a_mixed_booklet_has_a_numbered_sheet_for_each_grid(visit_in_chromium, paper):
    visit = visit_in_chromium
    game = "puzzle: countdown\ntiles: 2 3 4\ntarget: 20\n"
    page = visit("--booklet", "--title", "Sunday", width=360,
                 stdin="---\n".join([NEWSPAPER, NEWSPAPER, game, game]))
    assert page.run("return document.documentElement.scrollWidth") <= 360
    sheets = printed(page, paper)
    assert [sheet[0] for sheet in sheets[:4]] == ["Sunday", "2.", "3.", "Solutions"]
    assert [sheet[-1] for sheet in sheets] == [str(n + 1) for n in range(len(sheets))]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_booklet_starts_its_solutions_on_a_new_sheet(visit_in_chromium, paper):
    visit = visit_in_chromium
    page = visit("--plugin", "kakuro", "--generate", 6, "--seed", 1, "--set", "size=8x8")
    sheets = printed(page, paper)
    back = [sheet[0] for sheet in sheets].index("Solutions")
    assert [sum(sheet.count("Level:") for sheet in part)
            for part in (sheets[:back], sheets[back:])] == [6, 0]

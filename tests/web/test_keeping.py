"""Saved games, links and downloads."""
import base64
import json
from pathlib import Path

import pytest

from harness import EXAMPLES, solve_one

CORNER = (EXAMPLES / "kakuro" / "corner.yaml").read_text()
# As version 1 wrote them. Every later release must open these, so they are never edited.
VERSION_1 = json.loads((Path(__file__).parent / "version-1.json").read_text())


def link(**changes):
    game = {"version": 1, "title": "Corner", "definition": CORNER, "position": {}, **changes}
    return "#game=" + base64.urlsafe_b64encode(json.dumps(game).encode()).decode()


def begin(page):
    page.play(CORNER)
    page.cell("B1")
    page.keys("1", "Right", "Space", "2", "4")


def is_begun(page):
    return (page.value("B1"), page.marks("C1")) == ("1", ["2", "4"])


def test_work_survives_a_reload(page):
    begin(page)
    page.reload()
    assert is_begun(page)
    page.go("bring")
    assert page.each("#bring textarea", "each.value") == [CORNER]


def test_a_link_holds_the_position_and_displaces_no_game(page):
    begin(page)
    page.act("share")
    address = page.each(".advice input", "each.value")[0]
    page.cell("B2")
    page.use(".modes [value=value]")
    page.use(".keys [value='3']")
    page.visit(address[address.index("#"):])
    assert is_begun(page) and page.value("B2") == ""
    page.set(".saved", page.each(".saved option", "each.value")[1])
    assert is_begun(page) and page.value("B2") == "3"


def test_two_tabs_keep_both_games(page):
    begin(page)
    key = "pencilmark.game." + page.stored()["pencilmark.current"]
    theirs = json.dumps({**page.game(), "position": {"entries": {"B2": 3}}})
    page.run("localStorage.setItem(...arguments)", key, theirs)
    page.keys("7")
    assert page.stored()[key] == theirs
    assert page.game()["position"]["candidates"] == {"C1": [2, 4, 7]}


def test_version_1_opens(page):
    page.run("localStorage.clear(); Object.assign(localStorage, arguments[0])",
             VERSION_1["storage"])
    page.visit()
    assert is_begun(page) and page.text("#play h2") == "Café"
    page.go("bring")
    assert page.each("#bring :is(.kind, textarea)", "each.value") == ["countdown", "25 4 3 103"]
    page.visit(VERSION_1["link"])
    assert page.texts("#play .tile") == ["3", "100"] and page.notice() == ""


@pytest.mark.parametrize("address, cause", [
    (link()[:-20], "damaged"), ("#nonsense", "damaged"), (link(position=None), "damaged"),
    (link(version=2), "later version"), (link(definition="puzzle: chess"), "chess"),
    (link(position={"entries": {"<b>Z9": 1}}), "<b>Z9"),
    (link(definition="{puzzle: countdown, tiles: [1, 2], target: 3}",
          position={"answer": ["7 + 7 = 14"]}), "7"),
], ids=range(7))
def test_a_bad_link_says_so_and_destroys_nothing(page, address, cause):
    begin(page)
    before = page.stored()
    page.visit(address)
    assert page.notice().startswith("This link cannot be read") and cause in page.notice()
    assert is_begun(page) and page.stored() == before


@pytest.mark.parametrize("record", ['{"version": 2}', '{"vers'])
def test_a_bad_record_says_so_and_is_kept(page, record):
    page.run("Object.assign(localStorage, arguments[0])", {
        "pencilmark.current": "1-a", "pencilmark.game.1-a": record,
        "pencilmark.draft.bring": record})
    page.visit()
    assert page.notice().startswith("The saved game cannot be read")
    page.play(CORNER)
    assert page.notice().startswith("The saved text cannot be read")
    assert list(page.stored().values()).count(record) == 2


def test_downloads(page, tmp_path):
    page.command("Browser.setDownloadBehavior",
                 {"behavior": "allow", "downloadPath": str(tmp_path)})

    def download(action, name):
        page.act(action)
        page.wait_for(lambda: (tmp_path / name).exists() and (tmp_path / name).stat().st_size)
        return (tmp_path / name).read_text()

    begin(page)
    page.use(".about .menu summary")
    definition = solve_one("--show", stdin=download("definition", "corner.yaml"))
    assert (definition["entries"], definition["candidates"]) == ({"B1": 1}, {"C1": [2, 4]})
    assert download("picture", "corner.svg").count('class="cell') == 4
    assert 'class="booklet"' in download("print", "corner.html")
    page.set(".shape [name=size]", "5x5")
    assert download("booklet", "kakuro-easy.html").count('class="board') == 12

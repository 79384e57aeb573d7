"""Bringing a puzzle, and learning from a model."""
import pytest

from harness import EXAMPLES, ROOT, solve_one

CORNER = (EXAMPLES / "kakuro" / "corner.yaml").read_text()
MISPRINT = (EXAMPLES / "kakuro" / "misprint.yaml").read_text()


def test_an_error_leads_to_its_place(page):
    page.paste(CORNER)
    assert "exactly one solution" in page.text("#bring .soundness")
    broken = CORNER.replace("\\8", "\\é")
    page.set("textarea", broken)
    error = solve_one(stdin=broken, code=2)["error"]
    assert error["message"] in page.text(".complaints li")
    page.use(".complaints button")
    before = broken[:page.run("return document.activeElement.selectionStart")].split("\n")
    assert (len(before), len(before[-1]) + 1) == (error["line"], error["column"])


@pytest.mark.parametrize("text", [MISPRINT, CORNER.replace("\\8", "\\18")], ids=["sum", "refused"])
def test_a_misprint_gets_its_suspects(page, text):
    page.paste(text)
    suspects = solve_one("--explain", stdin=text, code=1)["suspects"]
    assert suspects and all(each["text"] in page.text("#bring .preview") for each in suspects)
    assert page.each("#bring .preview svg .suspect", "0")


def test_a_file_in_utf_16_opens(page):
    page.go("bring")
    page.driver.find_element("css selector", "#bring [type=file]").send_keys(
        str(ROOT / "tests" / "inputs" / "kakuro" / "same" / "utf-16.yaml"))
    page.wait_for(lambda: page.texts("#bring .soundness") == ["It has exactly one solution."])


def test_one_of_several_puzzles_is_played(page):
    page.paste("2 3 4 20\n25 4 3 103\n", "countdown")
    page.run("document.querySelector('#bring .which select').selectedIndex = 1")
    page.act("play")
    assert "103" in page.text("#play .goal")


@pytest.mark.parametrize("view, part", [
    ("--explain", ".lesson.live"), ("--trace", ".trace.live"), ("--compare", ".comparison")])
def test_the_librarys_pages_run_in_a_sandbox(page, view, part):
    page.go("learn")
    page.set(".examples", "4 queens")
    page.use(f"[value='{view}']")
    assert page.each("iframe", "each.sandbox.value") == ["allow-scripts"]
    page.driver.switch_to.frame(0)
    try:
        page.wait_for(lambda: page.each(part, "0"))
        assert page.text("h1") == "4 queens"
        if view != "--compare":
            start = page.text(".where")
            page.run("document.querySelector('[data-action=next]').click()")
            assert page.text(".where") != start
    finally:
        page.driver.switch_to.default_content()


def test_options_reach_the_librarys_pages(page):
    page.go("learn")
    page.use("[value='--trace']")
    page.set(".options", "--branching  sideways")
    assert "sideways" in page.text("#learn .complaints")
    page.set(".options", "--branching input")
    assert page.text("#learn .complaints") == ""


def test_stop_ends_long_work_and_the_page_goes_on(page):
    pigeons = [f"p{number}" for number in range(16)]
    pairs = [f"{one} != {other}" for one in pigeons for other in pigeons if one < other]
    page.go("bring")
    page.use("[value='--stats']")
    page.run("const area = document.querySelector('#bring textarea'); area.value = arguments[0];"
             "area.dispatchEvent(new Event('input'))",
             f"puzzle: model\nvariables: {{{' '.join(pigeons)}: 1..15}}\nconstraints: {pairs}\n")
    page.wait_for(lambda: page.each("#bring .working:not([hidden])", "0"))
    page.use(".working button")
    assert page.notice() == "Stopped."
    page.set("textarea", CORNER)
    assert page.each("#bring iframe", "each.title") == ["Corner"]


def test_names_stay_text(page):
    name = "<img src=x onerror=console.error(1)></script>&amp;"
    page.paste(CORNER + f"'{name}': 1\n")
    assert name in page.text(".complaints pre")
    page.paste(CORNER.replace("Corner", f"'{name}'"))
    assert page.text("#bring .preview h1") == name
    page.act("play")
    page.reload()
    assert page.text("#play h2") == name
    assert page.each("img", "0") == []


def test_menus_spell_each_kind_as_its_plugin_does(page):
    assert "KenKen" in page.each(".kinds button", "each.textContent")
    page.paste(CORNER)
    assert {"KenKen", "FlatZinc", "Kakuro"} <= set(page.each("#bring .kind option", "each.text"))

"""Steps through lessons as a reader would, and checks what is shown against the JSON."""
import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from harness import solve_one
from specimens import (AWKWARD, CORNER, GAME, KILLER, MISPRINT, NEWSPAPER, gallery, money, named,
                       queens, sampler)

# What each variable's cells show, going by what the browser has laid out. A shading or a line
# shows what is left after the step, and here the other of its two values is 1 - choice.
READ_BOARD = """
const shown = {}, struck = {}, outcomes = [];
for (const cell of document.querySelectorAll(".lesson .cell")) {
    const seen = selector => [...cell.querySelectorAll(selector)]
        .filter(each => getComputedStyle(each).display !== "none");
    const read = selector => seen(selector).filter(each => each.textContent).flatMap(each => {
        const [low, high = low] = (cell.dataset.choice || each.textContent).split("-").map(Number);
        return Array.from({length: high - low + 1}, (_, offset) => low + offset);
    });
    const name = cell.dataset.name, choice = Number(cell.dataset.choice);
    if (cell.matches(".shading, .line")) {
        const off = seen(".absent").length || cell.matches(".finished .off");
        shown[name] = seen(".present").length ? [choice] : off ? [1 - choice] : [0, 1];
        outcomes.push(name);
        continue;
    }
    shown[name] = [...shown[name] || [], ...read(".value, .mark")];
    if (read(".struck").length) struck[name] = [...struck[name] || [], ...read(".struck")];
}
return {shown, struck, outcomes, sentence: document.querySelector(".sentence").textContent};
"""


def find(page, selector):
    return page.find_element(By.CSS_SELECTOR, selector)


def find_all(page, selector):
    return page.find_elements(By.CSS_SELECTOR, selector)


def press(page, key):
    page.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})


def where(page):
    return page.execute_script("return document.querySelector('.where').firstChild.textContent")


def walk(page, steps, marks):
    """From the stop before these steps to the last of them. Next leads through every what-if."""
    for step in steps:
        if "assume" in step:
            press(page, "ArrowRight")
            supposed = {name: [value] for name, value in step["assume"].items()}
            walk(page, step["steps"], {**marks, **supposed})
        press(page, "ArrowRight")
        after = {name: [value for value in values if value not in step["removed"].get(name, [])]
                 for name, values in marks.items()}
        board = page.execute_script(READ_BOARD)
        assert board["sentence"] == step["text"]
        if not step.get("contradiction"):
            assert board["shown"] == {**marks, **{name: after[name] for name in board["outcomes"]}}
            assert board["struck"] == {name: values for name, values in step["removed"].items()
                                       if values and name not in board["outcomes"]}
        marks = after


@pytest.mark.parametrize("arguments, stdin", [
    ([], NEWSPAPER), ([], KILLER), (queens(6), ""), (money(), ""), (sampler(AWKWARD), ""),
    (gallery("nonogram"), ""), (gallery("slitherlink"), ""), (gallery("hidato"), "")],
    ids=["clues", "cages", "choices", "names", "awkward", "shading", "edges", "lists"])
def test_every_step_shows_the_marks_of_the_json(visit, arguments, stdin):
    result = solve_one("--explain", *arguments, stdin=stdin)
    page = visit("--explain", *arguments, stdin=stdin)
    start = page.execute_script(READ_BOARD)["shown"]
    walk(page, result["steps"], start)
    press(page, "ArrowRight")
    assert page.execute_script(READ_BOARD)["shown"] == {
        name: [value] for name, value in result["solution"].items()}
    press(page, "Home")
    assert page.execute_script(READ_BOARD)["shown"] == start


def test_buttons_slider_and_address_move_the_step(visit):
    count = len(solve_one("--explain", stdin=NEWSPAPER)["steps"])
    page = visit("--explain", stdin=NEWSPAPER, address="#step=12")
    assert where(page) == f"Step 12 of {count}"
    find(page, "[data-action=next]").click()
    assert where(page) == f"Step 13 of {count}"
    find(page, "[data-action=previous]").click()
    assert where(page) == f"Step 12 of {count}"
    find(page, "input").click()
    step = int(find(page, "input").get_attribute("value"))
    assert abs(step - count / 2) < 3 and where(page) == f"Step {step} of {count}"
    WebDriverWait(page, 20).until(lambda _: page.current_url.endswith(f"#step={step}"))
    press(page, "End")
    assert where(page) == "End"
    find(page, ".plot").click()
    assert abs(int(where(page).split()[1]) - count / 2) < 3


@pytest.mark.parametrize("address", ["#step=9999", "#step=1.x", "#lesson=7&step=1", "#%"])
def test_a_bad_address_opens_at_the_start(visit, address):
    assert where(visit("--explain", stdin=CORNER, address=address)) == "Start"


def test_play_runs_to_the_end_and_stops(visit):
    count = len(solve_one("--explain", stdin=CORNER)["steps"])
    page = visit("--explain", stdin=CORNER, address=f"#step={count - 1}")
    find(page, "[data-action=play]").click()
    WebDriverWait(page, 60).until(lambda _: where(page) == "End")
    assert find(page, "[data-action=play]").text == "Play"


def test_a_step_lights_its_clues_and_says_what_its_technique_means(visit):
    step = solve_one("--explain", stdin=NEWSPAPER)["steps"][0]
    page = visit("--explain", stdin=NEWSPAPER, address="#step=1")
    assert len(find_all(page, ".clue.lit")) == len(step["clues"])
    assert {cell.get_attribute("data-name") for cell in find_all(page, ".cell.lit")} >= set(
        step["removed"])
    assert len(find_all(page, ".strike")) == sum(map(len, step["removed"].values()))
    assert find(page, ".meaning p").text == ""
    find(page, ".meaning summary").click()
    assert find(page, ".meaning p").text in find(page, ".glossary").text.splitlines()


def test_a_cell_tells_when_and_why_its_candidates_went(visit):
    steps = solve_one("--explain", stdin=NEWSPAPER)["steps"]
    page = visit("--explain", stdin=NEWSPAPER)
    press(page, "End")
    find(page, ".cell[data-name=D1]").click()
    losses = [(number, step) for number, step in enumerate(steps, 1) if "D1" in step["removed"]]
    assert [line.get_attribute("textContent") for line in find_all(page, ".history .past")] == [
        f"{' '.join(map(str, step['removed']['D1']))} went at step {number}: {step['text']}"
        for number, step in losses]
    find(page, ".history a").click()
    WebDriverWait(page, 20).until(lambda _: where(page).startswith(f"Step {losses[0][0]} "))
    Select(find(page, "select")).select_by_visible_text("E2")
    assert find(page, ".chosen").get_attribute("data-name") == "E2"


def suppositions(steps):
    for step in steps:
        if "assume" in step:
            yield "{} = {}".format(*next(iter(step["assume"].items())))
            yield from suppositions(step["steps"])


def test_the_search_tree_has_each_supposition_and_leads_to_it(visit):
    arguments = ["--explain", "--techniques", "attack", *queens(8)]
    steps = solve_one(*arguments)["steps"]
    expected = list(suppositions(steps))
    assert len(expected) > sum("assume" in step for step in steps), "the search must be nested"
    page = visit(*arguments)
    walk(page, steps, page.execute_script(READ_BOARD)["shown"])
    branches = find_all(page, ".tree .dead-end > a")
    assert sorted(branch.get_attribute("textContent") for branch in branches) == sorted(expected)
    page.execute_script("arguments[0].click()", branches[0])
    WebDriverWait(page, 20).until(lambda _: branches[0].get_attribute("aria-current"))
    assert branches[0].text in find(page, ".supposing").text
    depth = find(page, ".supposing").text.count("=")
    find(page, "[data-action=out]").click()
    assert find(page, ".supposing").text.count("=") == depth - 1


def test_an_unsolvable_puzzle_shows_suspects_conflict_and_steps(visit):
    result = solve_one("--explain", stdin=MISPRINT, code=1)
    page = visit("--explain", stdin=MISPRINT, code=1)
    assert [line.text for line in find_all(page, ".suspects li")] == [
        suspect["text"] for suspect in result["suspects"]]
    assert find_all(page, ".clue.suspect") and find_all(page, ".cell.conflict")
    walk(page, result["steps"], page.execute_script(READ_BOARD)["shown"])


def test_tiles_appear_move_by_move(visit):
    page = visit("--explain", stdin=GAME)
    for step in solve_one("--explain", stdin=GAME)["steps"]:
        press(page, "ArrowRight")
        row = find_all(page, ".turn:not(.ahead)")[-1]
        assert [tile.get_attribute("textContent") for tile in find_all(row, ".tile")
                ] == step["state"].split()
        assert find(page, ".sentence").text == step["text"]


def test_lessons_on_one_page_keep_their_own_steps(visit):
    page = visit("--explain", stdin=CORNER + "---\n" + GAME, address="#lesson=2&step=1")
    find_all(page, "[data-action=next]")[1].click()
    press(page, "ArrowRight")
    assert [each.text for each in find_all(page, ".where")] == ["Start", "Step 3 of 5"]


def test_without_script_the_solution_and_the_steps_are_there(visit):
    result = solve_one("--explain", stdin=CORNER)
    page = visit("--explain", stdin=CORNER, script=False)
    assert {cell.get_attribute("data-name"): int(cell.text) for cell in find_all(page, ".cell")
            } == result["solution"]
    assert [each.text for each in find_all(page, ".steps span")] == [
        step["text"] for step in result["steps"]]
    assert not any(button.is_displayed() for button in find_all(page, "button"))


def test_an_awkward_name_shows_as_it_is(visit):
    page = visit("--explain", stdin=named(CORNER, AWKWARD))
    assert find(page, "h1").text == page.title == AWKWARD
    assert where(page) == "Start"


def test_on_a_phone_the_step_is_in_sight_and_its_marks_can_be_read(visit):
    page = visit("--explain", stdin=NEWSPAPER, width=360, height=740, address="#step=40")
    frame, mark = page.execute_script(
        "return ['.frame', '.struck'].map(each => "
        "document.querySelector(each).getBoundingClientRect().toJSON())")
    assert frame["left"] <= mark["left"] < frame["right"] <= 360
    assert frame["top"] <= mark["top"] < frame["bottom"] and mark["height"] >= 11

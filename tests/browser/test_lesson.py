"""Steps through lessons as a reader would, and checks what is shown against the JSON."""
import pytest

from harness import EXAMPLES, solve_one
from specimens import (AMBIGUOUS, AWKWARD, CORNER, GAME, KILLER, MISPRINT, NEWSPAPER, gallery,
                       money, named, network, queens, sampler)

WHAT_IF = (EXAMPLES / "techniques" / "what-if.yaml").read_text()
SEARCH = (EXAMPLES / "techniques" / "search.yaml").read_text()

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


def where(page):
    return page.each(".where", "each.firstChild.textContent")[0]


def address(page):
    return page.run("return location.hash")


def walk(page, steps, marks):
    """From the stop before these steps to the last of them. Next leads through every what-if."""
    for step in steps:
        if "assume" in step:
            page.press("Right")
            supposed = {name: [value] for name, value in step["assume"].items()}
            walk(page, step["steps"], {**marks, **supposed})
        page.press("Right")
        after = {name: [value for value in values if value not in step["removed"].get(name, [])]
                 for name, values in marks.items()}
        board = page.run(READ_BOARD)
        assert board["sentence"] == step["text"]
        if not step.get("contradiction"):
            assert board["shown"] == {**marks, **{name: after[name] for name in board["outcomes"]}}
            assert board["struck"] == {name: values for name, values in step["removed"].items()
                                       if values and name not in board["outcomes"]}
        marks = after


@pytest.mark.parametrize("arguments, stdin", [
    ([], NEWSPAPER), ([], KILLER), (queens(6), ""), (money(), ""), (sampler(AWKWARD), ""),
    (gallery("hitori"), ""), (gallery("slitherlink"), ""), (gallery("hidato"), "")],
    ids=["clues", "cages", "choices", "names", "awkward", "shading", "edges", "lists"])
def test_every_step_shows_the_marks_of_the_json(visit, arguments, stdin):
    result = solve_one("--explain", *arguments, stdin=stdin)
    page = visit("--explain", *arguments, stdin=stdin)
    start = page.run(READ_BOARD)["shown"]
    walk(page, result["steps"], start)
    page.press("Right")
    shown = page.run(READ_BOARD)["shown"]
    assert all(value in shown[name] for name, value in result["solution"].items())
    assert result["status"] == "multiple" or all(len(values) == 1 for values in shown.values())
    page.press("Home")
    assert page.run(READ_BOARD)["shown"] == start


def test_buttons_slider_and_address_move_the_step(visit):
    count = len(solve_one("--explain", stdin=NEWSPAPER)["steps"])
    page = visit("--explain", stdin=NEWSPAPER, address="#step=12")
    assert where(page) == f"Step 12 of {count}"
    page.click("[data-action=next]")
    assert where(page) == f"Step 13 of {count}"
    page.click("[data-action=previous]")
    assert where(page) == f"Step 12 of {count}"
    page.click("input")
    step = page.each("input", "each.valueAsNumber")[0]
    assert abs(step - count / 2) < 3 and where(page) == f"Step {step} of {count}"
    page.wait_for(lambda: address(page) == f"#step={step}")
    page.press("End")
    assert where(page) == "End"
    page.click(".plot")
    assert abs(int(where(page).split()[1]) - count / 2) < 3


@pytest.mark.parametrize("bad", ["#step=9999", "#step=1.x", "#lesson=7&step=1", "#%"])
def test_a_bad_address_opens_at_the_start(visit, bad):
    assert where(visit("--explain", stdin=CORNER, address=bad)) == "Start"


def test_the_browsers_back_brings_the_step_back_too(visit):
    page = visit("--explain", stdin=NEWSPAPER)
    page.click(".cell[data-name=D1]")
    page.click(".history a")
    page.wait_for(lambda: where(page) != "Start")
    page.run("history.back()")
    page.wait_for(lambda: where(page) == "Start")
    assert address(page) == ""


def test_play_runs_to_the_end_and_stops(visit):
    count = len(solve_one("--explain", stdin=CORNER)["steps"])
    page = visit("--explain", stdin=CORNER, address=f"#step={count - 1}")
    page.click("[data-action=play]")
    page.wait_for(lambda: where(page) == "End")
    assert page.text("[data-action=play]") == "Play"


def test_space_plays_whatever_was_clicked_last(visit):
    page = visit("--explain", stdin=NEWSPAPER, address="#step=9")
    page.click("[data-action=previous]")
    page.press("Space")
    assert page.text("[data-action=play]") == "Pause" and int(where(page).split()[1]) > 8


def test_a_technique_leads_to_its_next_step_and_then_round_again(visit):
    steps = solve_one("--explain", stdin=NEWSPAPER)["steps"]
    uses = [number for number, step in enumerate(steps, 1) if step["technique"] == "box"]
    page = visit("--explain", stdin=NEWSPAPER)
    for number in uses + uses[:1]:
        page.click("[data-technique=box]")
        assert where(page) == f"Step {number} of {len(steps)}"


def test_a_step_lights_its_clues_and_says_what_its_technique_means(visit):
    step = solve_one("--explain", stdin=NEWSPAPER)["steps"][0]
    page = visit("--explain", stdin=NEWSPAPER, address="#step=1")
    assert len(page.texts(".clue.lit")) == len(step["clues"])
    assert page.names(".cell.lit") >= set(step["removed"])
    assert len(page.texts(".strike")) == sum(map(len, step["removed"].values()))
    assert page.text(".meaning p") in page.texts(".glossary dd")


def test_a_cell_tells_when_and_why_its_candidates_went(visit):
    steps = solve_one("--explain", stdin=NEWSPAPER)["steps"]
    page = visit("--explain", stdin=NEWSPAPER)
    page.press("End")
    page.click(".cell[data-name=D1] .area")
    losses = [(number, step) for number, step in enumerate(steps, 1) if "D1" in step["removed"]]
    assert [line.split(" went at ")[1] for line in page.texts(".history .past")] == [
        f"step {number}: {step['text']}" for number, step in losses]
    page.click(".history a")
    page.wait_for(lambda: where(page).startswith(f"Step {losses[0][0]} "))
    page.each("select", """{
        each.value = [...each.options].find(option => option.text === "E2").value;
        each.dispatchEvent(new Event("change"));
    }""")
    assert page.names(".chosen") == {"E2"}


def test_a_what_if_marks_what_is_supposed_what_fails_and_its_undoing(visit):
    number, step = next((number, step) for number, step
                        in enumerate(solve_one("--explain", stdin=WHAT_IF)["steps"], 1)
                        if "assume" in step)
    (name, value), = step["assume"].items()
    last = step["steps"][-1]
    page = visit("--explain", stdin=WHAT_IF, address=f"#step={number}.{len(step['steps'])}")
    emptied = last["text"].rstrip(".").split("nothing is left for ")[1]
    assert page.names(".cell.assumed") == {name} and page.names(".cell.emptied") == {emptied}
    assert page.names(".cell.supposed") == {
        name, emptied, *(each for inner in step["steps"] for each in inner["removed"])}
    assert page.texts(".emptied .mark:not(.gone, .struck)") == []
    assert len(page.texts(".clue.failed")) == len(last["clues"])
    assert {"supposed", "rests on that", "nothing is left"} <= set(page.texts(".legend li"))
    page.click(f".cell[data-name={name}] .area")
    assert page.text(".history .left") == (
        f"{value} would remain if {name} = {value}, but that is refuted at step {number}.")
    page.press("Right")
    assert where(page).startswith(f"Step {number} ") and "undone" in page.text(".undone")
    assert page.names(".cell:is(.assumed, .supposed, .failed, .emptied)") == set()
    page.press("Down")
    assert where(page).startswith(f"Step {number}.0 ")
    page.press("Up")
    assert where(page).startswith(f"Step {number} ")


def test_a_guess_is_marked_to_the_end(visit):
    *_, guess = steps = solve_one("--explain", stdin=AMBIGUOUS)["steps"]
    page = visit("--explain", stdin=AMBIGUOUS, address=f"#step={len(steps) + 1}")
    assert page.names(".cell.assumed") == set(guess["placed"])
    assert page.text(".supposing") == "Guessing {} = {}.".format(*guess["placed"].popitem())
    assert "guessed" in page.texts(".legend li")


def test_a_network_follows_named_values_and_lights_its_relations(visit):
    step = solve_one("--explain", *network("australia"))["steps"][0]
    page = visit("--explain", *network("australia"), address="#step=1")
    (name, removed), = step["removed"].items()
    assert page.texts(f"[data-name={name}] .struck") == removed == ["red"]
    assert page.texts(f".lesson [data-name={name}] .mark") == ["red", "green", "blue"]
    assert set(page.texts(".relation.lit title")) == set(step["clues"])


def test_a_network_follows_wide_values_and_hides_helpers(visit):
    page = visit("--explain", *network("wide"))
    assert page.texts(".node .mark") == ["-9..5", "-2000000000..2000000000", "-200..900"]
    assert page.texts("option") == ["Pick a cell", "x", "y", "z"]
    page.press("Right")
    assert page.texts(".node .struck")


def suppositions(steps):
    for step in steps:
        if "assume" in step:
            yield "{} = {}".format(*next(iter(step["assume"].items())))
            yield from suppositions(step["steps"])


def test_the_search_tree_has_each_supposition_and_leads_to_it(visit):
    arguments = ["--explain", "--techniques", "attack", *queens(8),
                 "--set", "entries={row1: 1, row2: 5}"]
    steps = solve_one(*arguments)["steps"]
    expected = list(suppositions(steps))
    assert len(expected) > sum("assume" in step for step in steps), "the search must be nested"
    page = visit(*arguments)
    walk(page, steps, page.run(READ_BOARD)["shown"])
    assert page.texts(".tree .dead-end > a") == expected
    page.click(".tree .dead-end > a")
    page.wait_for(lambda: page.text(".tree [aria-current]") == expected[0])
    assert f"Supposing {expected[0]}." in page.text(".supposing")
    page.click("[data-action=out]")
    assert "Supposing" not in page.text(".supposing")
    assert page.text(".tree [aria-current]") == expected[0].replace("=", "≠")


def test_a_large_search_tree_fits_a_phone_and_keeps_its_place(visit):
    steps = solve_one("--explain", stdin=SEARCH)["steps"]
    last = max(number for number, step in enumerate(steps, 1) if "assume" in step)
    page = visit("--explain", stdin=SEARCH, width=360, address=f"#step={last + 1}")
    assert page.each(".tree", "each.scrollWidth <= each.clientWidth") == [True]
    assert page.text(".tree [aria-current]") == "{} ≠ {}".format(
        *steps[last - 1]["assume"].popitem())
    assert is_inside(page.boxes(".tree [aria-current]")[0], page.boxes(".tree")[0])


def test_an_unsolvable_puzzle_shows_suspects_conflict_and_steps(visit):
    result = solve_one("--explain", stdin=MISPRINT, code=1)
    page = visit("--explain", stdin=MISPRINT, code=1)
    assert page.texts(".suspects li") == [suspect["text"] for suspect in result["suspects"]]
    assert page.texts(".clue.suspect") and page.texts(".cell.conflict")
    walk(page, result["steps"], page.run(READ_BOARD)["shown"])


def test_tiles_appear_move_by_move(visit):
    page = visit("--explain", stdin=GAME)
    for step in solve_one("--explain", stdin=GAME)["steps"]:
        page.press("Right")
        rows = page.each(".turn:not(.ahead)",
                         "[...each.querySelectorAll('.tile')].map(tile => tile.textContent)")
        assert rows[-1] == step["state"].split()
        assert page.text(".sentence") == step["text"]


def test_lessons_on_one_page_keep_their_own_steps(visit):
    page = visit("--explain", stdin=CORNER + "---\n" + GAME, address="#lesson=2&step=1")
    page.click("[data-action=next]", 1)
    page.press("Right")
    assert page.texts(".where") == ["Start", "Step 3 of 5"]


def test_without_script_the_solution_and_the_steps_are_there(visit_in_chromium):
    result = solve_one("--explain", stdin=CORNER)
    page = visit_in_chromium("--explain", stdin=CORNER, script=False)
    assert page.run(READ_BOARD)["shown"] == {
        name: [value] for name, value in result["solution"].items()}
    assert page.texts(".steps span") == [step["text"] for step in result["steps"]]
    assert not any(box["width"] for box in page.boxes("button"))


def test_an_awkward_name_shows_as_it_is(visit):
    page = visit("--explain", stdin=named(CORNER, AWKWARD))
    assert page.text("h1") == page.run("return document.title") == AWKWARD
    assert where(page) == "Start"


def is_inside(inner, outer):
    return (all(inner[side] >= outer[side] - 2 for side in ("left", "top")) and
            all(inner[side] <= outer[side] + 2 for side in ("right", "bottom")))


@pytest.mark.parametrize("width, height", [(360, 640), (1280, 600)])
def test_a_link_shows_both_the_grid_and_the_sentence(visit, width, height):
    page = visit("--explain", stdin=MISPRINT, code=1, width=width, height=height,
                 address="#step=3")
    window = {"left": 0, "top": 0, "right": width, "bottom": height}
    assert all(is_inside(box, window) for box in page.boxes(".lesson :is(.frame, .sentence)"))


def test_on_a_phone_every_step_has_its_clues_and_its_sentence_in_sight(visit):
    page = visit("--explain", stdin=NEWSPAPER, width=360, height=640)
    heights = []
    for _ in solve_one("--explain", stdin=NEWSPAPER)["steps"]:
        page.press("Right")
        frame, *lit, sentence = page.boxes(".frame, .frame .lit, .sentence")
        columns, rows = page.boxes(".strip")
        clear = {**frame, "left": rows["right"], "top": columns["bottom"]}
        assert all(is_inside(box, clear) for box in lit) and sentence["bottom"] <= 640
        heights.append(page.boxes(".struck")[0]["height"])
    assert sorted(heights)[len(heights) // 2] >= 11

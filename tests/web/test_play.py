"""Playing: every kind to its end, the ways to fill a grid in, and help."""
import pytest

from harness import EXAMPLES, solve, solve_one

KINDS = [line.split()[0] for line in solve("--list-plugins").out.splitlines()]
CORNER = (EXAMPLES / "kakuro" / "corner.yaml").read_text()
LOOP = "puzzle: slitherlink\ngrid: |\n  3 3\n"


def fill_in(page, solution):
    """Lines and shadings are only drawn, and never ruled out, as most players leave them."""
    cells = page.run("""
        const {valueNames} = readModel(arguments[0]);
        return findAll(document, "#play .cell:not(.given)").map(({dataset}) => [dataset.name,
            dataset.choice && valueWords(dataset.choice, valueNames[dataset.variable])]);""",
                     page.driver.execute_async_script(
                         "playDesk.kernel.write([arguments[0]], arguments[1], 'board')"
                         ".then(arguments[2])",
                         page.each(".kinds [aria-pressed=true]", "each.value")[0],
                         page.game()["definition"]))
    for name, choice in cells:
        if choice is None:
            page.cell(name)
            page.keys(*str(solution[name]))
        elif choice == str(solution[name]):
            page.cell(name)


def make_move(page, move):
    page.use(".legal button", page.texts(".legal button").index(move))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_played_to_its_end(page, kind):
    page.use(f".kinds [value={kind}]")
    assert page.notice() == page.advice() == ""
    assert page.text(".rules")
    result = solve_one(stdin=page.game()["definition"])
    assert result["plugin"] == kind
    if isinstance(result["solution"], list):
        for move in result["solution"]:
            make_move(page, move)
    else:
        fill_in(page, result["solution"])
    assert page.advice().startswith("Solved!")


def test_the_level_and_shape_are_those_asked_for(page):
    page.use(".kinds [value=kakuro]")
    page.set(".level", "Medium")
    page.set(".shape [name=size]", "5x5")
    page.act("deal")
    definition = page.game()["definition"]
    assert solve_one("--grade", stdin=definition)["grade"]["level"] == "medium"
    assert len(solve_one("--show", stdin=definition)["grid"]) in (5, 6)


def test_marks_undo_and_redo(page):
    page.play(CORNER)
    page.cell("C1")
    page.keys("Space", "4")
    assert (page.value("C1"), page.marks("C1")) == ("", ["4"])
    page.keys("2", "7", "4", "Space", "2")
    assert (page.value("C1"), page.marks("C1")) == ("2", [])
    page.keys("Backspace")
    assert (page.value("C1"), page.marks("C1")) == ("", ["2", "7"])
    page.keys("z", holding="Control")
    assert page.value("C1") == "2"
    page.act("redo")
    page.act("restart")
    assert page.marks("C1") == []
    page.act("undo")
    assert page.game()["position"] == {"entries": {}, "candidates": {"C1": [2, 7]}}


def test_a_full_grid_that_is_wrong_gets_no_word_until_asked(page):
    page.play(CORNER)
    page.cell("B1")
    page.keys("1", "Right", "2", "Down", "6", "Left", "3")
    assert page.advice() == "" and page.names(".wrong") == set()
    page.act("check")
    assert page.names(".wrong") == {"C2"}
    assert solve_one("-", "--check", "--set", "entries={B1: 1, C1: 2, B2: 3, C2: 6}",
                     stdin=CORNER, code=1)["message"] in page.advice()
    page.cell("C2")
    page.use(".keys [value='5']")
    assert page.advice().startswith("Solved!") and page.names(".wrong") == set()


def test_help_answers_from_the_position_on_the_grid(page):
    page.play(CORNER + "entries: {B1: 1}\n")
    assert page.value("B1") == "1"
    page.act("nudge")
    assert page.names(".cell.lit") and page.texts(".cell .struck") == []
    page.act("hint")
    steps = solve_one("-", "--hint", "--set", "entries={B1: 1}", stdin=CORNER)["steps"]
    assert page.texts(".advice li") == [step["text"] + step["technique"] for step in steps]
    assert page.texts(".cell .struck") == [
        str(value) for values in steps[0]["removed"].values() for value in values]
    page.use(".advice .main")
    assert page.game()["position"]["entries"] == {"B1": 1, **steps[-1]["placed"]}

    page.cell("C2")
    page.keys("?", "9")
    assert page.advice().startswith("Why not 9 in C2? It is ruled out.")
    assert page.value("C2") == ""


def test_help_can_ignore_marks_that_are_only_notes(page):
    page.play(CORNER + "candidates: {C2: [8, 9]}\n")
    page.act("check")
    assert page.names(".wrong") == {"C2"}
    page.use(".trust input")
    page.act("check")
    assert page.advice().startswith("No mistakes")


def test_a_number_of_two_digits_is_one_step(page):
    page.play("puzzle: model\nvariables: {x: 1..20, y: 100..900}\nconstraints: [y = 10 * x]\n")
    page.cell("x")
    page.keys("1", "2")
    assert page.value("x") == "12"
    page.act("undo")
    assert page.value("x") == ""
    page.act("redo")
    page.cell("y")
    page.use(".keys input")
    page.keys("1", "2", "0", "Enter")
    assert page.advice().startswith("Solved!")


def test_a_line_is_drawn_ruled_out_and_cleared(page):
    page.play(LOOP)
    for expected in ({"r1c1-top": "line"}, {"r1c1-top": "cross"}, {}):
        page.cell("r1c1-top")
        assert page.game()["position"]["entries"] == expected


def test_the_keyboard_alone_reaches_every_line(page):
    page.play(LOOP)
    for _ in range(40):
        if page.run("return document.activeElement.matches('figure')"):
            break
        page.keys("Tab")
    page.keys("Space", "Right", "Space", "Down", "Right", "Space", "Left", "Left", "Space",
              "Down", "Space", "Right", "Space")
    assert page.advice().startswith("Solved!")


def test_a_finger_taps(page):
    page.play(LOOP)
    box = page.boxes("#play [data-name=r1c2-top] .area")[0]
    page.perform({"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"},
                  "actions": [{"type": "pointerMove", "x": int(box["x"] + box["width"] / 2),
                               "y": int(box["y"] + box["height"] / 2)},
                              {"type": "pointerDown", "button": 0},
                              {"type": "pointerUp", "button": 0}]})
    page.wait_for(lambda: page.names(".cell.on"))
    assert page.game()["position"]["entries"] == {"r1c2-top": "line"}


def test_pieces_pick_a_move_and_a_hint_finishes(page):
    page.play("25 4 3 103", "countdown")
    page.use(".tile", 1)
    page.use(".tile", 2)
    assert page.texts(".legal button") == ["25 + 4 = 29", "25 - 4 = 21", "25 * 4 = 100"]
    make_move(page, "25 * 4 = 100")
    assert page.texts("#play .tile") == ["3", "100"]
    page.reload()
    page.act("hint")
    page.use(".advice .main")
    assert page.advice().startswith("Solved!")
    page.act("undo")
    assert page.game()["position"] == {"answer": ["25 * 4 = 100"]}


@pytest.mark.parametrize("dark", [False, True])
def test_it_fits_a_phone(page, dark):
    page.play((EXAMPLES / "kakuro" / "newspaper.yaml").read_text())
    page.visit(width=360, height=740, dark=dark)
    page.act("hint")
    assert min(box["width"] for box in page.boxes("#play .cell .area")) > 19
    red = page.run("return parseInt(getComputedStyle(document.body).backgroundColor.slice(4))")
    assert (red < 128) == dark
    for section in ("play", "bring", "learn"):
        page.go(section)
        assert page.run("return document.documentElement.scrollWidth") == 360

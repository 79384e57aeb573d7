"""Steps through the page of a trace, and checks what is shown against the JSON."""
import pytest

from harness import solve_one
from specimens import CORNER, named, network, queens
from test_lesson import READ_BOARD

EVERY_STOP = """
const [lesson] = lessons;
const texts = selector => [...document.querySelectorAll(selector)].map(each => each.textContent);
return lesson.course.stops.slice(1, -1).map(stop => {
    lesson.show(stop);
    return {board: (() => {%s})(), running: texts(".waiting .running"),
            queue: texts(".waiting li:not(.running)"), node: texts(".tree [aria-current]")[0]};
});
""" % READ_BOARD


@pytest.mark.parametrize("options", [["--lookahead", "forward"], ["--branching", "input"]])
def test_the_board_the_queue_and_the_tree_follow_the_events(visit, options):
    arguments = ["--trace", *queens(4), *options]
    events = solve_one(*arguments)["events"]
    stops = visit(*arguments).run(EVERY_STOP)
    assert len(stops) == len(events)
    domains, saved = {f"row{row}": [1, 2, 3, 4] for row in range(1, 5)}, []
    for event, stop, before in zip(events, stops, [None, *stops]):
        if event["event"] == "undo":
            domains = saved[event["depth"] - 1]
            del saved[event["depth"] - 1:]
        assert stop["board"]["shown"] == domains
        if "constraint" in event:
            assert stop["running"][0].startswith(event["constraint"])
            assert not before or before["queue"][0] == stop["running"][0]
        if event["event"] == "decide":
            assert stop["node"].startswith(event["variable"])
            saved.append(domains)
            domains = {**domains, event["variable"]: event["keep"]}
        for name, values in event.get("removed", {}).items():
            assert stop["board"]["struck"][name] == values
            domains = {**domains, name: [each for each in domains[name] if each not in values]}


def test_the_tree_grows_and_folds_what_is_finished(visit):
    def visible():
        return [text for text in page.each(".tree a", "each.offsetParent && each.textContent")
                if text]
    page = visit("--trace", *queens(4), "--lookahead", "forward")
    assert visible() == ["start"]
    page.click("[data-technique='failure']")
    assert visible() == ["start", "row1 = 1", "row2 = 3"]
    assert page.names(".cell.emptied") == {"row3"}
    page.click("[data-technique='solution']")
    assert visible() == ["start", "row1 = 1", "row1 = 2", "row2 = 4", "row3 = 1", "row4 = 3",
                         "solution"]
    page.click(".tree a", 1)
    page.wait_for(lambda: page.text(".sentence") == "Try row1 = 1.")


def test_a_phone_shows_the_picture_the_sentence_and_the_queue_at_once(visit):
    page = visit("--trace", *network("australia"), address="#step=3", width=360, height=640)
    for box in page.boxes(".stage figure, .sentence, .waiting"):
        assert box["top"] >= -1 and box["bottom"] <= 641


def test_a_trace_that_is_cut_short_says_so_and_names_stay_text(visit):
    page = visit("--trace", "--limit", 2, stdin=named(CORNER, "<i>x</i>"), address="#step=3")
    assert "recording stops" in page.text(".sentence") and page.text("h1") == "<i>x</i>"

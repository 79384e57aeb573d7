"""Files as people really save and type them: each is read as meant, or refused for its cause."""
import pytest
from harness import ROOT, solve, solve_one

INPUTS = ROOT / "tests" / "inputs"

# The line, the column and some words of each refusal.
REFUSED = {
    "kakuro/no-bar.yaml": (3, 3, "`grid: |`"),
    "kakuro/folded.yaml": (2, 7, "`grid: |`"),
    "kakuro/hash-rows.yaml": (3, 5, "begins a comment"),
    "kakuro/double-quotes.yaml": (4, 9, "double quotes eat backslashes"),
    "kakuro/short-row.yaml": (8, 3, "1 cell too short"),
    "kakuro/slash.yaml": (5, 3, "backslash"),
    "kakuro/sum-too-large.yaml": (5, 3, "A2 across is 46"),
    "kakuro/clue-without-run.yaml": (3, 3, "A0 down"),
    "kakuro/two-grids.yaml": (9, 1, "`grid` appears twice"),
    "kakuro/plugin-path.yaml": (1, 9, "plain name"),
    "kakuro/empty.yaml": (1, 1, "no puzzle in the file"),
    "countdown/thousands.yaml": (1, 9, "comma inside a number"),
    "countdown/misspelt-key.yaml": (3, 1, "did you mean `use-all`"),
    "countdown/no-space.yaml": (2, 1, "a space must follow the colon"),
    "countdown/no-target.yaml": (1, 1, "`target` is missing"),
    "countdown/negative.yaml": (1, 9, "1 to 10^9"),
    "countdown/decimal.yaml": (2, 9, "whole number"),
    "countdown/huge.yaml": (2, 9, "10^15"),
}


def files(folder):
    return sorted(f"{path.parts[-3]}/{path.name}" for path in INPUTS.glob(f"*/{folder}/*"))


@pytest.mark.parametrize("file", files("same"))
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_a_file_gives_the_clean_files_solution(file, locale):
    plugin, name = file.split("/")
    folder = INPUTS / plugin / "same"
    clean = solve_one("--plugin", plugin, folder / "clean.yaml")
    run = solve("--format", "json", "--plugin", plugin, folder / name, env={"LC_ALL": locale})
    assert clean["solution"] and run.result["solution"] == clean["solution"]
    assert run.result["status"] == clean["status"] and not run.err


@pytest.mark.parametrize("file", files("refused"))
def test_a_file_is_refused_for_its_cause(file):
    plugin, name = file.split("/")
    line, column, words = REFUSED[file]
    error = solve_one("--plugin", plugin, INPUTS / plugin / "refused" / name, code=2)["error"]
    assert words in error["message"]
    assert (error["line"], error["column"]) == (line, column)

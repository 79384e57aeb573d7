"""Follows each page of the docs as a reader would, with Pencilmark installed."""
import re
import shlex
import shutil

import pytest

from harness import EXAMPLES, ROOT
from pages import Addition, Command, anchors, excerpts, steps
from tools import make, run, user_of

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    make("install", f"PREFIX={folder}")
    return folder


def make_arguments(step):
    """The words after `make`, if the step is a call of it."""
    call = isinstance(step, Command) and re.match(r"(?:sudo )?make\b(.*)", step.text, re.DOTALL)
    return shlex.split(call[1].replace("\\\n", ""), comments=True) if call else None


def script_for(step, log):
    if isinstance(step, Addition):
        return f"printf %s {shlex.quote(step.text)} >>{step.name}\n"
    return f"{{ {step.text}\n}} >{log}.out 2>&1\necho $? >{log}.code\n"


@each_page
def test_commands_print_what_the_page_shows(page, prefix, tmp_path):
    scratch = tmp_path / "scratch"
    shutil.copytree(EXAMPLES, scratch / "examples")
    todo = [step for step in steps(page.read_text()) if make_arguments(step) is None]
    script = "".join(script_for(step, tmp_path / str(at)) for at, step in enumerate(todo))
    run("bash", "-c", script, cwd=scratch, **user_of(prefix))
    faults = []
    for at, step in enumerate(todo):
        if isinstance(step, Command):
            output = (tmp_path / f"{at}.out").read_text()
            code = int((tmp_path / f"{at}.code").read_text())
            if code != step.code or not step.prints(output):
                faults.append(f"$ {step.text}\n{output[:3000]}(exit {code})\n")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@each_page
def test_make_knows_the_targets_that_a_page_names(page):
    """Running them here would run these tests again. .ci/run and test_install.py do run them."""
    for arguments in filter(None, map(make_arguments, steps(page.read_text()))):
        make("--dry-run", *arguments)


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target.read_text())


def test_the_architecture_names_files_that_exist():
    sources = [str(path) for folder in ("cli", "core", "formats", "library", "web")
               for path in (ROOT / folder).rglob("*")]
    named = re.findall(r"`([\w/]+\.(?:c|h|js|py))`", (ROOT / "docs/architecture.md").read_text())
    assert named
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in sources)] == []


def test_the_calls_that_the_manual_names_are_in_the_headers():
    def names(paths):
        words = re.findall(r"\bpm_\w+", "".join(path.read_text() for path in paths), re.IGNORECASE)
        return {word for word in words if not word.endswith("_")}
    assert names(ROOT.glob("docs/**/*.md")) - names(ROOT.glob("core/include/*/*.h")) == set()


def test_excerpts_are_in_their_sources():
    quoted = [excerpt for page in PAGES for excerpt in excerpts(page.read_text())]
    assert quoted
    for path, text in quoted:
        assert " ".join(text.split()) in " ".join((ROOT / path).read_text().split()), path


@pytest.mark.parametrize("shown, output, matches", [
    ("a\nb", "a\nb\n", True), ("a", "a\nb\n", False), ("a\nc", "a\nb\n", False),
    ("a\n...\nd", "a\nb\nc\nd\n", True), ("a\n...\nd", "a\nb\n", False),
    ("took ... ms", "took 3 ms\n", True), ("a.c", "abc\n", False)])
def test_output_is_compared(shown, output, matches):
    command, = steps(f"```console\n$ true\n{shown}\n```\n")
    assert command.prints(output) == matches

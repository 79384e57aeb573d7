"""libpencilmark, loaded locally as Python loads it, gives what the command gives."""
import json
import shutil
import sys
from ctypes import CDLL, CFUNCTYPE, c_bool, c_char_p, c_int, c_size_t, c_void_p, string_at
from pathlib import Path

import pytest

from harness import BUILD, EXAMPLES, SANITIZED, Run, plugin_path, solve
from tools import run

pytestmark = pytest.mark.skipif(SANITIZED, reason="a sanitizer must be loaded first")
Listener = CFUNCTYPE(c_bool, c_void_p, c_int, c_void_p, c_size_t)
NEWSPAPER = (EXAMPLES / "kakuro" / "newspaper.yaml").read_text()
SUDOKU = (EXAMPLES / "sudoku" / "classic.yaml").read_text()
GAMES = "7 8 50 8 1 3 923\n1 1 99\n2 3 6\n"


def call(options, text=None):
    heard = {1: [], 2: [], 3: []}
    listener = Listener(
        lambda _, channel, start, length: not heard[channel].append(string_at(start, length)))
    words = [word.encode() for word in options.split()]
    data = text.encode() if isinstance(text, str) else text
    code = CDLL(BUILD / "lib" / "libpencilmark.so").pm_solve(
        (c_char_p * (len(words) + 1))(*words), data, c_size_t(len(data or "")), listener, None)
    return Run(code, b"".join(heard[1]).decode(), b"".join(heard[2]).decode())


CASES = [
    *((f"{mode} --format {format}", NEWSPAPER)
      for mode in ("", "--all", "--explain", "--show")
      for format in ("text", "json", "html", "svg")),
    *((f"--format {format}", f"{NEWSPAPER}---\ngrid: [\n---\n{SUDOKU}")
      for format in ("text", "json", "html", "svg")),
    *((f"--plugin countdown --generate 3 --seed 1 --format {format}", None)
      for format in ("yaml", "short", "html", "svg")),
    ("--plugin countdown", GAMES),
    ("--plugin countdown --shard 2/2", GAMES),
    ("--plugin countdown --shard 5/5 --format html", GAMES),
    ("--plugin countdown", GAMES.replace("\n", "\r\n").encode("utf-16")),
    ("--plugin countdown --format json", "2 3 6\n" * 20000),
    ("--plugin countdown --generate 2 --seed 1 --needs box --format html", None),
    (f"--plugin {plugin_path('queens')} --set size=6 --count", None),
    ("--memory 0.01", NEWSPAPER), ("--explian", NEWSPAPER), ("", ""),
    ("--help", None), ("--plugin sudoku --help", None), ("--list-plugins", None),
]


@pytest.mark.parametrize("options, text", CASES, ids=range(len(CASES)))
def test_a_call_gives_what_the_command_gives(options, text, tmp_path, monkeypatch, capfd):
    monkeypatch.delenv("PENCILMARK_PLUGIN_PATH", raising=False)
    (tmp_path / "<text>").write_bytes(text if isinstance(text, bytes) else (text or "").encode())
    inputs = [] if text is None else ["<text>"]
    assert call(options, text) == solve(*options.split(), *inputs, cwd=tmp_path, code=None)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("options, text, words", [
    ("-o out.json", NEWSPAPER, "only to the command"),
    ("--jobs 2", NEWSPAPER, "only to the command"),
    ("puzzle.yaml", None, "give puzzles as the text"),
    ("--count", None, "there is no puzzle"),
    ("--generate 1 --set size=5x5", NEWSPAPER, "its own size"),
])
def test_what_a_call_cannot_do_is_refused(options, text, words):
    answer = call(options, text)
    assert (answer.code, answer.out) == (2, "") and words in answer.err


def python(script, cwd, **variables):
    return run(sys.executable, "-B", "-c", script, cwd=cwd, PYTHONPATH=EXAMPLES / "embed",
               **variables)


def test_plugins_are_found_after_a_change_of_folder(tmp_path):
    script = ("import ctypes, os; ctypes.CDLL('./lib/libpencilmark.so'); os.chdir('/'); "
              "import embed; print(embed.solve('2 3 6', '--plugin', 'countdown')[0]['value'])")
    assert python(script, BUILD) == "6\n"


@pytest.mark.skipif(not (shutil.which("localedef") and Path("/usr/share/i18n/locales").exists()),
                    reason="needs the sources of locales")
def test_a_decimal_comma_stays_with_the_caller(tmp_path):
    run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "de")
    script = ("import embed, json, locale; locale.setlocale(locale.LC_ALL, 'de'); "
              "result, = embed.solve('2 3 6', '--plugin=countdown', '--stats', '--timeout=99.5'); "
              "print(json.dumps([result['value'], locale.str(0.5)]))")
    shown = python(script, tmp_path, LOCPATH=tmp_path, LD_LIBRARY_PATH=BUILD / "lib")
    assert json.loads(shown) == [6, "0,5"]

"""Each way of installing gives a working program and working kits for plugins and programs."""
import json
import shutil
import sys

import pytest

from harness import BUILD, ROOT, SANITIZED
from tools import make, run, user_of

QUEENS = ("cc -shared -fPIC $(pkg-config --cflags pencilmark) queens.c -o queens.so && "
          "solve --plugin ./queens.so --set size=8 --count --format json")


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def check_installation(prefix, scratch, **variables):
    def shell(command):
        return run("sh", "-c", command, cwd=scratch, **user_of(prefix), **variables)

    examples = prefix / "share" / "pencilmark" / "examples"
    assert shell("command -v solve").strip() == str(prefix / "bin" / "solve")
    assert shell("pkg-config --modversion pencilmark").strip() in shell("solve --version")
    assert json.loads(shell(f"solve --format json {examples}/kakuro/newspaper.yaml"))[
        "status"] == "unique"
    assert json.loads(shell("solve --format json --plugin countdown 7 8 50 8 1 3 923"))[
        "value"] == 923
    shutil.copy(examples / "plugins" / "queens" / "queens.c", scratch)
    assert json.loads(shell(QUEENS))["count"] == "92"
    assert list(prefix.glob("share/man/man1/solve.1*"))
    if SANITIZED:
        return  # its library loads only into a program that has the sanitizer too
    shell(f"cc {examples}/embed/hint.c $(pkg-config --cflags --libs libpencilmark) -o hint")
    hint = shell("solve --hint --plugin sudoku 1.....2..3.....4")
    assert shell("./hint").splitlines()[-1] == hint.splitlines()[-1]
    shown = shell(f"LD_LIBRARY_PATH={prefix}/lib {sys.executable} {examples}/embed/embed.py")
    assert [line.split(" = ")[0] for line in shown.splitlines()] == ["923", "20"]


def test_install_under_a_prefix(tmp_path):
    make("install", f"PREFIX={tmp_path}/prefix")
    check_installation(tmp_path / "prefix", tmp_path)
    assert files_under(tmp_path / "prefix/lib/pencilmark") == [
        f"{path.name}.so" for path in sorted((ROOT / "plugins").iterdir())
        if path.name != "translation"]


def test_a_staged_install_names_only_its_final_place(tmp_path):
    stage = tmp_path / "a stage"
    make("install", "PREFIX=/opt/puzzles", f"DESTDIR={stage}")
    assert all(name.startswith("opt/puzzles/") for name in files_under(stage))
    flags = run("pkg-config", "--cflags", "pencilmark", **user_of(stage / "opt/puzzles"))
    assert flags.split() == ["-I/opt/puzzles/include"]


def test_uninstall_takes_only_what_install_put(tmp_path):
    make("install", f"PREFIX={tmp_path}")
    (tmp_path / "lib/pencilmark/mine.so").touch()
    make("uninstall", f"PREFIX={tmp_path}")
    assert files_under(tmp_path) == ["lib/pencilmark/mine.so"]
    assert list(tmp_path.glob("lib/lib*")) == []
    assert list(tmp_path.rglob("pencilmark")) == [tmp_path / "lib/pencilmark"]


@pytest.mark.skipif(SANITIZED or not shutil.which("dpkg-deb"), reason="needs a plain Debian build")
def test_the_debian_package(tmp_path):
    make("deb")
    package = max(BUILD.glob("pencilmark_*.deb"), key=lambda path: path.stat().st_mtime)
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libc6", "libyaml", "libutf8proc"))
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    for file in ("bin/solve", "lib/libpencilmark.so.1"):
        taken = run("nm", "-D", "--undefined-only", tmp_path / "root/usr" / file)
        assert "yaml_parser_" in taken and "utf8proc_" in taken
    check_installation(tmp_path / "root/usr", tmp_path, PKG_CONFIG_SYSROOT_DIR=tmp_path / "root",
                       LD_LIBRARY_PATH=tmp_path / "root/usr/lib")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_clone_installs_and_can_then_be_deleted(tmp_path):
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), clone)
    shown = run("make", "-j2", "example", "install", f"PREFIX={tmp_path}/prefix", "CFLAGS=-O0",
                "VARIANT=", cwd=clone, BUILD=None)
    assert "= 923" in shown
    assert run("git", "status", "--porcelain", cwd=clone) == ""
    shutil.rmtree(clone)
    check_installation(tmp_path / "prefix", tmp_path)

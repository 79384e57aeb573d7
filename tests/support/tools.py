"""Running make and the shell as a user would, and reading what a header declares."""
import os
import re
import subprocess

from harness import BUILD, PATIENCE, ROOT, environment

# An outer make hands its variables and its job slots down through these.
OUTER_MAKE = {"MAKEFLAGS": None, "MFLAGS": None, "MAKELEVEL": None}


def run(*words, cwd=ROOT, code=0, **variables):
    """Runs a program and checks its exit code. Returns its output and its messages together."""
    done = subprocess.run(list(map(str, words)), cwd=cwd, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
                          timeout=5 * PATIENCE, env=environment(**{**OUTER_MAKE, **variables}))
    assert done.returncode == code, done.stdout[-4000:]
    return done.stdout


def make(*words, **options):
    """Runs make on the build under test."""
    variant = os.environ.get("PENCILMARK_VARIANT", "")
    return run("make", f"BUILD={os.path.relpath(BUILD, ROOT)}", f"VARIANT={variant}", *words,
               **options)


def user_of(prefix):
    """The environment of someone who has installed Pencilmark under a prefix."""
    return {"PATH": f"{prefix}/bin:{os.environ['PATH']}",
            "PKG_CONFIG_PATH": f"{prefix}/share/pkgconfig"}


def declarations(include):
    """The text of the public headers in an include folder, without comments or layout."""
    text = "".join(path.read_text() for path in sorted(include.glob("pencilmark/*.h")))
    return " ".join(re.sub(r"/\*.*?\*/", " ", text, flags=re.DOTALL).split())


def declared_functions(include):
    text = declarations(include)
    inline = re.findall(r"static inline [^(]*\b(pm_\w+)\(", text)
    types = re.findall(r"typedef [^(;{]*\b(pm_\w+)\(", text)
    return set(re.findall(r"\b(pm_\w+)\(", text)) - {*inline, *types}


def exported_symbols(binary):
    return {line.split()[-1] for line in run("nm", "-D", "--defined-only", binary).splitlines()}

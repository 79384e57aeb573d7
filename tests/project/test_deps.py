"""`make deps`, on a PATH where stand-ins for the package tools only write down their arguments."""
import shutil

import pytest

from harness import ROOT
from tools import run


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self.log.touch()
        for name in ("sh", "make", "env", "flock", "grep", "mkdir", "sleep", "basename", "od",
                     "sed", "tr", "cp"):
            (folder / name).symlink_to(shutil.which(name))

    def add(self, name, script=""):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def add_apt(self, missing, user=0):
        self.add("id", f"echo {user}")
        self.add("dpkg-query", f'case " {missing} " in *" $3 "*) exit 1;; esac; echo installed')
        self.add("apt-get", f'sleep 0.1; echo "apt-get $*" >>{self.log}')

    def make(self, *words, code=0):
        return run("make", "-C", ROOT, *words, code=code, PATH=self.folder)

    def calls(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_apt_is_left_alone_when_nothing_is_missing(machine):
    machine.add_apt(missing="")
    machine.make("deps")
    assert machine.calls() == []


def test_only_what_is_missing_and_needed_is_installed(machine):
    machine.add_apt(missing="libyaml-dev check chromium libgecode-dev")
    machine.make("deps")
    update, install = machine.calls()
    assert update.startswith("apt-get update")
    assert install.startswith("apt-get install") and install.endswith("=300 libyaml-dev check")


def test_a_user_goes_through_sudo(machine):
    machine.add_apt(missing="check", user=1000)
    machine.add("sudo", f'echo sudo >>{machine.log}; exec "$@"')
    machine.make("deps")
    assert [call.split()[0] for call in machine.calls()] == ["sudo", "apt-get"] * 2


def test_a_user_without_sudo_is_told_what_to_ask_for(machine):
    machine.add_apt(missing="check", user=1000)
    assert "apt-get install check" in machine.make("deps", code=2)
    assert machine.calls() == []


def test_without_apt_the_packages_are_named(machine):
    assert "libyaml-dev" in machine.make("deps")


@pytest.mark.parametrize("goal", ["example", "test"])
def test_nothing_is_compiled_before_the_packages_are_there(machine, goal):
    machine.add_apt(missing="libyaml-dev")
    machine.add("cc", f"echo cc >>{machine.log}; exit 1")
    machine.make("-j4", "deps", goal, "CC=cc", f"BUILD={machine.folder}/build", code=2)
    assert [call.split()[0] for call in machine.calls()[:3]] == ["apt-get", "apt-get", "cc"]

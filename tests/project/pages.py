"""Finds the files and the commands in a page of Markdown. docs/contributing.md has the rules."""
import re
import textwrap
from dataclasses import dataclass

BLOCK = re.compile(r"^( *)```(\w*)(?: (file|from)=(\S+))?\n(.*?)^\1```$",
                   re.MULTILINE | re.DOTALL)


@dataclass
class Addition:
    """Text that the reader is to add to the end of a file."""

    name: str
    text: str


@dataclass
class Command:
    text: str
    shown: list

    @property
    def code(self):
        stated = re.search(r"# exit (\d+)$", self.text, re.MULTILINE)
        return int(stated[1]) if stated else 0

    def prints(self, output):
        """Whether the output is as shown. Showing none says nothing of it."""
        if not any(self.shown):
            return True
        pattern = "".join(
            r"(?:.*\n)*?" if line.strip() == "..." else
            ".*".join(map(re.escape, line.rstrip().split("..."))) + "\n"
            for line in "\n".join(self.shown).strip("\n").split("\n"))
        lines = "".join(line.rstrip() + "\n" for line in output.strip("\n").split("\n"))
        return bool(re.fullmatch(pattern, lines))


def unfinished(command):
    document = re.search(r"<<-? ?['\"]?(\w+)", command)
    if document:
        return document[1] not in command.split("\n")
    return command.endswith(("\\", "|", "&&"))


def commands(transcript):
    found = []
    for line in transcript.splitlines():
        if found and unfinished(found[-1].text):
            found[-1].text += "\n" + line
        elif line.startswith("$ "):
            found.append(Command(line[2:], []))
        else:
            found[-1].shown.append(line)
    return found


def excerpts(markdown):
    """Each piece of source that the page quotes, with the path of its file."""
    return [(path, body) for _, _, use, path, body in BLOCK.findall(markdown) if use == "from"]


def anchors(markdown):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", markdown), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def steps(markdown):
    for _, language, use, name, body in BLOCK.findall(markdown):
        body = textwrap.dedent(body)
        if use == "file":
            yield Addition(name, body)
        elif language == "console":
            yield from commands(body)
        elif language == "sh":
            yield from commands(re.sub(r"(?<!\\\n)^(?=.)", "$ ", body, flags=re.MULTILINE))

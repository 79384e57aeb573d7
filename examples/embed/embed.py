"""Solves Countdown games in this process, through ctypes: python3 embed.py"""
import json
from ctypes import CDLL, CFUNCTYPE, c_bool, c_char_p, c_int, c_size_t, c_void_p, string_at
from typing import Any

library = CDLL("libpencilmark.so.1")
Listener = CFUNCTYPE(c_bool, c_void_p, c_int, c_void_p, c_size_t)
RESULTS, MESSAGES, REFUSED = 1, 2, 2


def solve(text: str, *options: str) -> list[Any]:
    """A result for each puzzle in the text. Raises ValueError if anything is refused."""
    heard: dict[int, bytearray] = {RESULTS: bytearray(), MESSAGES: bytearray()}

    def listen(_: object, channel: int, start: int, length: int) -> bool:
        if channel in heard:
            heard[channel] += string_at(start, length)
        return True

    words = [word.encode() for word in ("--format", "json", *options)]
    data = text.encode()
    if library.pm_solve((c_char_p * (len(words) + 1))(*words), data, c_size_t(len(data)),
                        Listener(listen), None) == REFUSED:
        raise ValueError(heard[MESSAGES].decode())
    return [json.loads(line) for line in heard[RESULTS].splitlines()]


if __name__ == "__main__":
    for result in solve("7 8 50 8 1 3 923\n2 3 4 20\n", "--plugin", "countdown"):
        print(result["value"], "=", result["expression"])

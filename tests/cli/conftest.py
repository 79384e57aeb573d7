"""Fixtures for tests of the command. The functions that run it are in tests/support/harness.py."""
import pytest

from harness import compile_plugin


@pytest.fixture
def write(tmp_path):
    """Saves text or bytes in the test's folder, and returns the path."""
    def save(content, name="puzzle.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
    return save


@pytest.fixture
def make_plugin(tmp_path):
    """Compiles C text to NAME.so in the test's folder, and returns the path."""
    return lambda source, name="plugin", flags=(): compile_plugin(source, tmp_path, name, flags)

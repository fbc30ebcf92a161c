"""The file `.env` as people save and type it: its encoding, and the slips in its lines."""

import io
import json
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

#: WEBPORT is this like WEB_PORT, and another program's WEBHOOK_URL is less like WEBHOOK.
_LIKENESS = 0.87
#: A shell would fill it in, but in `.env` only ${NAME} is.
_SHELL_VARIABLE = re.compile(r"(\$\w+|%\w+%)[/\\]")


class BadLineError(ValueError):
    """It never quotes the line, which may hold the token."""


def encoding_of(file: Path) -> str:
    """Notepad writes a byte-order mark, and PowerShell's `>` writes UTF-16."""
    return json.detect_encoding(file.read_bytes() if file.is_file() else b"")


def likely_mistakes(file: Path, known: Collection[str]) -> Iterator[str]:
    """Warnings about what has no effect but looks meant to. Raises `BadLineError`."""
    if not file.is_file():
        if Path(f"{file}.txt").is_file():
            yield f"{file}.txt is not read. Rename it to {file}."
        return
    earlier: dict[str, str] = {}
    for line, name, value in _entries(file.read_text(encoding_of(file))):
        if name not in known:
            if meant := get_close_matches(name, known, 1, _LIKENESS):
                yield f"{name} in {file} is not a setting. Did you mean {meant[0]}?"
            continue
        if earlier.get(name) not in (None, "", value):
            yield f"{name} is set again in line {line} of {file}, and only the last one counts."
        if _SHELL_VARIABLE.match(value):
            yield f"{name} in {file} starts with a variable that is not filled in. Write it out."
        earlier[name] = value


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    """The line, the name and the value of each."""
    for entry in parse_stream(io.StringIO(text)):
        source, line = entry.original
        line += source.count("\n", 0, len(source) - len(source.lstrip()))
        # A name alone is Docker's way to pass a variable on; a token alone is a slip.
        if entry.error or (entry.key and entry.value is None and not entry.key.isidentifier()):
            raise BadLineError(f"line {line} is not of the form NAME=value")
        if entry.key:
            yield line, entry.key.upper(), entry.value or ""

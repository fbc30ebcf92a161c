"""The examples in the manual are true."""

import doctest
import re
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from engine import read_record

DOCS = Path(__file__).parents[2] / "docs" / "contributors"


def block(language):
    page = (DOCS / "record.md").read_text(encoding="utf-8")
    return re.search(f"\n\n```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_the_engine_page_runs():
    result = doctest.testfile(str(DOCS / "engine.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_record_on_its_page_replays_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.durak").write_text(block("durak"), encoding="utf-8")
    command, output = block("console").split("\n", 1)
    result = CliRunner().invoke(app, command.removeprefix("$ durak "))
    assert (result.exit_code, result.stdout) == (0, output)


def test_the_quoted_header_on_the_record_page_reads_as_told():
    assert read_record(block("") + block("durak")).headers["name"] == "Anna #1"

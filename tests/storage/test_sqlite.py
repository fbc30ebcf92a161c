"""What the bot asks of the SQLite and the Python that an operator has."""

import re
import sqlite3
from pathlib import Path

import pytest

from bot.core.runtime.errors import FatalError
from bot.storage import open_database

ROOT = Path(__file__).parents[2]


def lines_with(pattern, *folders):
    files = [
        file
        for name in folders
        for end in ("py", "sql")
        for file in ROOT.glob(f"{name}/**/*.{end}")
    ]
    assert files
    return [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for file in files
        for line in file.read_text("utf-8").splitlines()
        if re.search(pattern, line)
    ]


def test_no_placeholder_is_numbered():
    """Python 3.12.1 to 3.12.3 take those for named ones, and warn at every statement."""
    assert lines_with(r"[ (,=<>]\?[0-9]", "bot", "benchmarks", "tests") == []


def test_no_statement_uses_what_came_after_the_oldest_sqlite():
    later = r"->>|\bSTRICT\b|(RIGHT|FULL)( OUTER)? JOIN|DISTINCT FROM|\b(unixepoch|concat|jsonb)\("
    assert lines_with(later, "bot/storage") == []


async def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(FatalError, match=r"has SQLite 3\.34\.1, and the bot needs 3\.35 or later"):
        async with open_database(tmp_path / "durak.db"):
            pass
    assert not (tmp_path / "durak.db").exists()


async def test_an_sqlite_without_json_is_refused(tmp_path, monkeypatch):
    def without_functions(name, connect=sqlite3.connect):
        connection = connect(name)
        connection.set_authorizer(lambda action, *_: action == sqlite3.SQLITE_FUNCTION)
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_functions)
    with pytest.raises(FatalError, match="without its JSON functions"):
        async with open_database(tmp_path / "durak.db"):
            pass

import sqlite3
import threading
from contextlib import closing

import pytest

from bot.app import open_app
from bot.core.runtime.errors import FatalError, StorageError
from bot.settings import Settings
from bot.storage import database, open_database, schema
from bot.storage.schema import migrations


@pytest.fixture
def path(tmp_path):
    return tmp_path / "durak.db"


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


async def opened(path, **options):
    async with open_database(path, **options):
        return sql(path, "PRAGMA user_version")[0][0]


def release_with(patch, scripts):
    for module in (schema, database):
        patch.setattr(module, "migrations", lambda: scripts)


async def test_a_new_database_gets_its_folders_and_every_migration(tmp_path):
    path = tmp_path / "данные" / "a b?mode=ro#%41" / "durak.db"
    assert await opened(path) == len(migrations())
    assert await opened(path) == len(migrations())


async def test_it_is_in_wal_mode_syncs_fully_and_holds_foreign_keys(core):
    async with core.store.transaction() as tx:
        assert await tx.access.column("PRAGMA journal_mode") == ["wal"]
        assert await tx.access.column("PRAGMA synchronous") == [2]
    with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
        async with core.store.transaction() as tx:
            await tx.groups.set_banned(404, 404, banned=True)


@pytest.mark.parametrize("version", range(1, len(migrations())))
async def test_an_older_database_is_upgraded_with_its_data(path, monkeypatch, version):
    with monkeypatch.context() as patch:
        release_with(patch, migrations()[:version])
        assert await opened(path) == version
    sql(path, "INSERT INTO players (name, client_language) VALUES ('Ann', 'ru')")
    with pytest.raises(FatalError, match="older release"):
        await opened(path, read_only=True)
    async with open_database(path) as store:
        assert (await store.read.players.get(1)).name == "Ann"
    assert sql(path, "PRAGMA user_version") == [(len(migrations()),)]


async def test_a_migration_that_fails_leaves_the_database_as_it_was(path, monkeypatch):
    version = await opened(path)
    with monkeypatch.context() as patch:
        release_with(patch, [*migrations(), "DROP TABLE probe; SELECT * FROM nowhere;"])
        with pytest.raises(FatalError, match="nowhere"):
            await opened(path)
    assert await opened(path) == version
    assert sql(path, "SELECT * FROM probe") == []


@pytest.mark.parametrize("read_only", [False, True])
async def test_a_database_of_a_newer_release_is_refused_untouched(path, read_only):
    sql(path, f"PRAGMA user_version = {await opened(path) + 1}")
    before = path.read_bytes()
    with pytest.raises(FatalError, match="newer release"):
        await opened(path, read_only=read_only)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", [0, 1, 999])
async def test_another_programs_database_is_refused_untouched(path, version):
    sql(path, "CREATE TABLE recipes (name)", f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    with pytest.raises(FatalError, match="not a durak-bot database"):
        await opened(path)
    assert path.read_bytes() == before


async def test_what_is_no_database_is_refused_untouched(path):
    path.write_text("BOT_TOKEN=\n" * 100)
    threads = set(threading.enumerate())
    for wrong in (path, path.parent, path / "below.db"):
        with pytest.raises(FatalError, match="Cannot open the database"):
            await opened(wrong)
    # After a failed connect aiosqlite leaves its thread to end alone, and that needs the loop.
    for thread in set(threading.enumerate()) - threads:
        if "_connection_worker_thread" in thread.name:
            thread.join(60)
    assert path.read_text() == "BOT_TOKEN=\n" * 100


async def test_reading_creates_no_database_and_changes_none(path):
    with pytest.raises(FatalError, match="There is no database"):
        await opened(path, read_only=True)
    assert not path.exists()
    await opened(path)
    async with open_database(path, read_only=True) as store:
        with pytest.raises(StorageError, match="readonly"):
            await store.probe()


async def test_a_loop_of_links_is_a_plain_error(path):
    path.symlink_to(path)
    with pytest.raises(FatalError, match="Cannot open the database"):
        async with open_app(Settings.model_construct(database_path=path)):
            pass

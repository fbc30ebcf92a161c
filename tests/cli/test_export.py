import asyncio
from dataclasses import replace
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.data import export
from engine import read_record
from tests.rig.decks import THREE, THROWERS, TWO

command = typer.Typer()
command.command()(export)


async def run(folder="out"):
    return await asyncio.to_thread(CliRunner().invoke, command, [folder], catch_exceptions=False)


def records(folder="out"):
    return {path.name: read_record(path.read_bytes()) for path in Path(folder).iterdir()}


async def resigned(core):
    return (await core.play(await core.deal(*TWO), "1 resign")).id


async def test_every_finished_game_and_no_other_is_written_while_the_bot_writes(core):
    finished = [await core.deal(*THREE), await core.deal(*THROWERS, variant="transfer")]
    for table_id in finished:
        await core.play_out(table_id)
    await core.deal(*TWO)
    await core.lobby(1)
    await core.do(core.lobbies.cancel, await core.deal(*TWO), None, admin=True)
    async with core.store.transaction() as tx:
        await tx.players.add("Ann", "en")
        result = await run("new/out")
    assert (result.exit_code, result.output) == (0, "Exported 2 games to new/out.\n")
    states = {name: record.replay() for name, record in records("new/out").items()}
    assert states == {f"{game}.durak": (await core.game(game)).state for game in finished}


async def test_a_name_cannot_write_moves_into_a_record(core):
    table_id, name = await resigned(core), "Аня #1\n1 take"
    async with core.store.transaction() as tx:
        await tx.players.save(replace(await tx.players.get(1), name=name))
    await run()
    record = records()[f"{table_id}.durak"]
    assert (len(record.moves), record.headers["name1"]) == (1, "Аня #1 1 take")


async def test_a_second_export_adds_the_new_games(core):
    assert (await run()).stdout == "Exported 0 games to out.\n"
    first = await resigned(core)
    assert (await run()).stdout == "Exported 1 game to out.\n"
    second = await resigned(core)
    await run()
    assert set(records()) == {f"{first}.durak", f"{second}.durak"}


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'dance' WHERE table_id = ?",
        "DELETE FROM moves WHERE table_id = ?",
        "DELETE FROM tables WHERE id = ?",
    ],
)
async def test_an_unreadable_game_is_named_and_skipped(core, damage):
    damaged, sound = await resigned(core), await resigned(core)
    core.sql(damage, damaged)
    result = await run()
    assert result.exit_code == 1
    assert result.stderr == f"Game {damaged} cannot be read and was skipped.\n"
    assert set(records()) == {f"{sound}.durak"}


async def test_a_missing_database_gets_one_line_and_nothing_is_made(tmp_path):
    result = await run()
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("There is no database at durak.db.")
    assert list(tmp_path.iterdir()) == []


async def test_a_folder_that_cannot_be_made_gets_one_line(core):
    result = await run("durak.db")
    assert (result.exit_code, result.stderr) == (1, "Cannot write to durak.db: File exists.\n")

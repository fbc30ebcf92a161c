"""Whole games through the real process, by buttons alone."""

import asyncio
from collections import Counter
from random import Random

import pytest

from bot.sandbox import serve_bot_api
from engine import Rules, Verb, read_record
from tests.rig.process import COMMAND, BotProcess, clean_environment
from tests.rig.reading import is_result, screen_in
from tests.rig.recording import RecordingTelegram
from tests.rig.tables import deal, gather
from tests.rig.tapping import PATIENCE, play_out

# A busy machine slows real processes severalfold.
pytestmark = pytest.mark.timeout(900)

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


@pytest.fixture
async def stage(tmp_path):
    telegram = RecordingTelegram(tmp_path / "durak.db")
    async with (
        serve_bot_api(telegram) as url,
        BotProcess(
            tmp_path,
            bot_token=telegram.token,
            telegram_api_url=url,
            taps_per_second=0,
            log_level="debug",
        ) as bot,
    ):
        yield telegram, bot


async def play_game(telegram, variant, seats):
    group, people = gather(telegram, NAMES[:seats])
    table = await deal(telegram, group, people, variant)
    await asyncio.gather(
        *(play_out(telegram, one, table, Random(n), eager=0.5) for n, one in enumerate(people))
    )
    await telegram.until(lambda: is_result(screen_in(group, table)), PATIENCE)
    record = telegram.record_of(table)
    assert (record.rules.variant, record.rules.players) == (variant, seats)
    durak = record.replay().result.durak
    seated = {seat: telegram.users[chat] for chat, seat in telegram.seats_of(table).items()}
    verdict = f"{seated[durak].name} is the durak" if durak else "A draw"
    assert verdict in screen_in(group, table).text
    assert telegram.leaks(table) == []
    assert telegram.lost_moves(table) == []
    return record


async def kill_in_mid_game(telegram, bot, tables):
    def under_way():
        moves = Counter(
            {n: seen[-1].stored for n, seen in telegram.shown_screens.items() if n and seen}
        )
        return len(moves) == tables and moves.total() >= 4 * tables

    await telegram.until(under_way, PATIENCE)
    await bot.kill()
    assert telegram.rows("SELECT 1 FROM tables WHERE status = 'playing'")
    await bot.start()


async def test_simple_at_two_to_five_seats_through_a_kill_and_then_exported(stage, tmp_path):
    telegram, bot = stage
    games = [play_game(telegram, "simple", seats) for seats in (2, 3, 4, 5)]
    *records, _ = await asyncio.gather(*games, kill_in_mid_game(telegram, bot, 4))
    leads = {len(p.move.cards) for r in records for p in r.moves if p.move.verb is Verb.LEAD}
    assert leads >= {1, 3}

    export = await asyncio.create_subprocess_exec(
        COMMAND, "export", "games", cwd=tmp_path, env=clean_environment()
    )
    assert await export.wait() == 0
    exported = [read_record(file.read_text("utf-8")) for file in (tmp_path / "games").iterdir()]
    assert {(r.deck, r.moves) for r in exported} == {(r.deck, r.moves) for r in records}
    assert len({record.deck for record in records}) == 4

    assert await bot.terminate() == 0
    assert telegram.token not in bot.log
    assert not any(" ".join(map(str, record.deck[:3])) in bot.log for record in records)
    assert not set("♠♥♦♣") & set(bot.log) and "\\u266" not in bot.log


async def test_throw_in_and_transfer_at_two_and_six_seats_through_a_kill(stage):
    telegram, bot = stage
    games = [play_game(telegram, v, seats) for v in ("throw-in", "transfer") for seats in (2, 6)]
    *records, _ = await asyncio.gather(*games, kill_in_mid_game(telegram, bot, 4))

    def not_yet_seen():
        verbs = {played.move.verb for record in records for played in record.moves}
        hands = (m for user in telegram.users.values() for m in telegram.private_chat(user).history)
        waited = any("⏳" in hand.text for hand in hands)
        classic = {verb for verb in Verb if Rules("transfer").has_verb(verb)} - {Verb.RESIGN}
        return [*classic - verbs, *([] if waited else ["a waiting throw-in"])]

    # The real process shuffles for itself, and a few deals may happen to offer no transfer.
    while not_yet_seen() and len(records) < 10:
        records.append(await play_game(telegram, "transfer", 4))
    assert not_yet_seen() == []

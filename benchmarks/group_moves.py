"""What a move costs with both hands inside the group, against the same table with private hands."""

# mypy: allow-untyped-calls

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.load import Load, TimedTelegram
from benchmarks.seeding import Dealt, add_player, pairs_of_people
from benchmarks.taps import GAP, MOVES, ROUNDS, compare, measure, our_bot
from bot.core.chat_state import KnownChat, Screen
from bot.core.runtime.clock import SystemClock
from bot.core.service import Service
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from bot.sandbox import User
from bot.storage import open_database
from engine import Rules, deal
from tests.rig.chat import ChatDriver
from tests.rig.group_play import play_at_pace, seat_pairs
from tests.rig.reading import held

TABLES = 50
SLOW_MINUTES = 2


class Cost(NamedTuple):
    cpu_ms: float
    p95_ms: float
    own_writes: float
    public_writes: float


async def deal_in_groups(
    database: Path, telegram: TimedTelegram, pairs: Sequence[Sequence[User]], *, inside: bool
) -> list[Dealt]:
    """A group for each pair. With `inside`, each has tapped Play here."""
    dealt = []
    async with open_database(database) as store, store.transaction() as tx:
        service = Service(store, SystemClock(), random=Random(1))
        for people in pairs:
            chat = telegram.add_group("Cards", people[0], people)
            chat.members[telegram.bot.id] = "member"
            group = await tx.groups.add(chat.title, "en")
            await tx.chats.save(KnownChat(chat.id, group_id=group.id, open=True))
            seats = [Seat(await add_player(tx, person)) for person in people]
            table = await service.lobbies.deal_to(
                tx, seats, Setup(Rules(), 600), TableKind.GROUP, group_id=group.id
            )
            await tx.screens.save(Screen(table.id, chat.id))
            for person in people:
                screen = Screen(table.id, person.id)
                if inside:
                    message = telegram.post_ephemeral(chat, telegram.bot, person)
                    telegram.group_hands[person.id] = [message]
                    screen = replace(screen, shown_in=chat.id, ephemeral_id=message.ephemeral_id)
                await tx.screens.save(screen)
            if game := await tx.games.get(table.id):
                dealt.append(Dealt(table.id, people, deal(Rules(), game.deck)))
    return dealt


async def cost(*, inside: bool) -> Cost:
    telegram = TimedTelegram()
    with TemporaryDirectory() as name:
        pairs = pairs_of_people(telegram, TABLES)
        tables = await deal_in_groups(Path(name) / "durak.db", telegram, pairs, inside=inside)
        async with our_bot(telegram, Path(name)) as bot:
            for person in (person for pair in pairs for person in pair):
                await telegram.shown(person, lambda hand: bool(held(hand)))
            load = Load(telegram, GAP)
            figures = await measure(bot.pid, load, (load.play(one, MOVES) for one in tables))
    moves = len(load.handovers) + TABLES
    cpu_ms = figures.cpu_ms * len(load.waits) / moves
    own = telegram.written - telegram.written_in_public
    return Cost(cpu_ms, figures.p95_ms, own / moves, telegram.written_in_public / moves)


async def moves_a_minute(tables: int) -> tuple[float, int]:
    """In a group where ephemeral messages count toward the limit; and how many 429s it met."""
    with TemporaryDirectory() as name:
        async with ChatDriver(Path(name)) as chat:
            seated = await seat_pairs(chat, tables, in_group=chat.people)
            chat.telegram.ephemeral.counted = True
            await chat.pace()
            moves = await play_at_pace(chat, seated, 60 * SLOW_MINUTES)
            floods = sum(call.status == 429 for call in chat.refused_calls())
    return sum(moves.values()) / SLOW_MINUTES, floods


async def main() -> None:
    runs = [(await cost(inside=True), await cost(inside=False)) for _ in range(ROUNDS)]
    for name, figure in (
        ("CPU for a move in the group, ms", "cpu_ms"),
        ("Tap to hand in the group, 95th percentile, ms", "p95_ms"),
        ("Writes to hands for a move", "own_writes"),
        ("Writes to the group's table for a move", "public_writes"),
    ):
        compare(name, [(getattr(own, figure), getattr(base, figure)) for own, base in runs])
    for tables in (1, 3):
        moves, floods = await moves_a_minute(tables)
        print(f"If they count, {tables} tables: {moves:.1f} moves a minute in all, {floods} x 429")


if __name__ == "__main__":
    asyncio.run(main())

"""Matches and named sets: their actions, and what holds of a score."""

import re

from bot.core.tables.model import Status
from tests.fuzz.stateful.acting import action, expect, others_in_chat, pick_table, tap
from tests.fuzz.stateful.at_tables import join, play, rematch, resign, start
from tests.fuzz.stateful.invariants import _table_messages

_SCORE = re.compile(r"🏁 Game (\d+) · times the durak: (.*)")


@action(4)
async def open_match(world, person):
    if person.user is None:
        return
    await world.say(person, "/newgame", in_group=True)
    await world.consents.agree(person)
    table = (await world.read.tables.live_of_player(person.id) or [None])[-1]
    if table is None or table.status is not Status.LOBBY or table.host_id != person.id:
        return
    panel, option = f"p:{table.id}:", f"o:{table.id}:"
    steps = [f"{panel}options", f"{option}set:(?!teams)", f"{panel}table", f"{option}match:[23]"]
    steps += [f"{panel}options", f"{panel}customs", f"{option}(next|redeal)", f"{panel}lobby"]
    for pattern in steps:
        await tap(world, person, pattern)
    [other] = others_in_chat(world, person, 1)
    expect(world, (join, other), (start, person), (resign, other), (next_game, person))


@action(5)
async def next_game(world, person):
    if not (table := pick_table(world, Status.FINISHED, person)) or table.setup.match == 1:
        return
    for seat in table.seats:
        if (player := world.person_of(seat.player_id)) in world.people:
            await tap(world, player, f"t:{table.id}:rematch")
    expect(world, (world.random.choice([play, resign]), person), (rematch, person))


async def scores_add_up(world):
    """A match counts the last game exactly if the same players go on with an unfinished one."""
    for old in world.tables.values():
        table = world.tables.get(old.rematch_id)
        if table is None or table.deal_hash is None:
            continue
        result = await world.read.results.get(old.id)
        losses = {
            seat.player_id: old.score.match.of(number) + (number in result.losers)
            for number, seat in enumerate(old.seats, 1)
        }
        now = {seat.player_id: table.score.match.of(n) for n, seat in enumerate(table.seats, 1)}
        if old.has_sides or len(losses) < len(old.seats):
            continue
        goes_on = (
            sorted(losses) == sorted(seat.player_id for seat in table.seats)
            and (old.setup.rules.variant, False) == (table.setup.rules.variant, table.has_sides)
            and max(1, *losses.values()) < min(old.setup.match, table.setup.match)
        )
        assert now == (losses if goes_on else dict.fromkeys(now, 0)), (old, table)
        world.reached["match went on"] += goes_on

    async for message, _, table in _table_messages(world):
        if table.status is Status.PLAYING and (shown := _SCORE.search(message.text)):
            counts = {int(count) for count in re.findall("\u00a0(\\d+)", shown[2])}
            assert int(shown[1]) == table.score.match.games + 1, message
            assert counts == set(table.score.match.losses or [0]), message


INVARIANTS = (scores_add_up,)

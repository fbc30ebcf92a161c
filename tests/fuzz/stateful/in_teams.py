"""Team tables: their actions, and what holds of sides and of a side's result."""

import re
from dataclasses import replace

from bot.core.history.games import history_of
from bot.core.ratings.model import TEAMS
from bot.core.tables.model import Side, Status
from tests.fuzz.stateful.acting import (
    action,
    expect,
    on_web,
    others_in_chat,
    pick,
    sit_down,
    tap,
)
from tests.fuzz.stateful.at_tables import answer_invitation, play, rematch, resign
from tests.fuzz.stateful.invariants import _seat, _table_frames, _table_messages
from tests.rig.reading import is_result

_MARKS = {Side.RED: "🔴", Side.BLUE: "🔵"}


def _team_lobby(world, person=None):
    lobbies = [t for t in world.tables.values() if t.has_sides and t.status is Status.LOBBY]
    return next((t for t in lobbies[::-1] if not person or t.has_seated(person.id)), None)


@action(3)
async def open_teams(world, person):
    if person.user is None:
        return
    usual = (await world.read.groups.get(1)).last_setup
    command = pick(world, ["2x2", "2x2", "transfer 2v2", "3x3"])
    await world.say(person, f"/newgame {command}", in_group=world.random.random() < 0.7)
    await world.consents.agree(person)
    for table in await world.read.tables.live_of_player(person.id):
        if table.is_new_lobby and table.has_sides:
            await world.consents.agree(person, table.id)
    # The other actions count on a bare /newgame that two can start.
    async with world.chat.store.transaction() as tx:
        await tx.groups.save(replace(await tx.groups.get(1), last_setup=usual))
    others = others_in_chat(world, person, 1)
    others += world.random.sample([p for p in world.people if p not in (person, *others)], 2)
    expect(
        world,
        (pick(world, [pick_side, invite_partner]), person),
        *((pick_side, other) for other in others),
        (resign, others[0]),
        (play, person),
        (rematch, person),
    )


@action(8)
async def pick_side(world, person):
    if not (table := _team_lobby(world)):
        return
    side = pick(world, [*Side, None])
    if on_web(world, person):
        await sit_down(world, person, "tables/side", table=table.token, side=side)
    elif not await tap(world, person, f"sd:{table.id}:{side or ''}$"):
        await world.say(person, f"/start {side or 't'}_{table.token}")
        await world.consents.agree(person, table.id)


@action(2)
async def invite_partner(world, person):
    if not (table := _team_lobby(world, person)) or person.user is None:
        return
    await world.say(person, f"/start t_{table.token}")
    if await tap(world, person, f"j:{table.id}$"):
        await tap(world, person, rf"u:\d+:partner:{table.id}$")
        world.likely[:0] = [(answer_invitation, other) for other in world.people]


async def sides_hold(world):
    for table in (one for one in world.tables.values() if one.has_sides and one.deal_hash):
        sides = [seat.side for seat in table.seats]
        assert len(sides) in (4, 6), table
        assert {*sides[::2]} | {*sides[1::2]} == set(Side), table
        assert len({*sides[::2]}) == len({*sides[1::2]}) == 1, table
        world.reached["teams dealt"] += 1

    for person in world.people:
        for invitation in await world.read.online.invitations.sent_to(person.id):
            if invitation.side and invitation.answer is None:
                sender = world.tables[invitation.table_id].seat_of(invitation.sender_id)
                assert sender.side is invitation.side, f"a partner's place has gone: {invitation}"

    async for message, _, table in _table_messages(world):
        if table.has_sides and table.status is Status.PLAYING and " · " in message.text:
            marks = re.findall("([🔴🔵])\u00a0", message.text.partition("\n\n")[2])
            assert marks[: len(table.seats)] in ([], [_MARKS[s.side] for s in table.seats]), message
    for frame, _, table in _table_frames(world):
        sides = [seat.side if table.has_sides else None for seat in table.seats]
        assert [seat["side"] for seat in frame["seats"]] == sides, frame


async def one_losing_side(world):
    """The cards decide for the sides. A leaver has lost too, and is in nobody else's result."""
    losers = {}
    for table in world.tables.values():
        if table.has_sides and table.status is Status.FINISHED:
            losers[table.id] = seats = (await world.read.games.get(table.id)).state.losers
            result = await world.read.results.get(table.id)
            assert result.losers == seats, result
            assert {p.seat for p in result.placings if p.lost} == {*seats, *table.leavers}, result
            assert not any(result.placings[n - 1].epaulettes for n in table.leavers), result
            world.reached["teams finished"] += 1

    async for message, person, table in _table_messages(world):
        if table.id in losers and is_result(message):
            seats, seat = losers[table.id], _seat(table, person)
            said = re.findall(r"🤡 (\w+) are the duraks", message.text)
            assert said == [table.seats[n - 1].side.title() for n in seats[:1]], message
            won = bool(seats and seat) and seat not in (*seats, *table.leavers)
            assert ("Your side wins" in message.text) == won, message

    for frame, _, table in _table_frames(world):
        if table.id in losers:
            lost = tuple(n for n, seat in enumerate(frame["seats"], 1) if seat["lost"])
            assert lost == losers[table.id], frame

    for person in (one for one in world.people if len(one.ids) == 1):
        games = (await history_of(world.read, person.id, size=1000)).items if losers else ()
        rating = await world.read.online.ratings.get(person.id, TEAMS)
        rated = sum(game.result.teams and game.change is not None for game in games)
        assert (rating.games if rating else 0) == rated, f"{person.name}'s team rating"


INVARIANTS = (sides_hold, one_losing_side)

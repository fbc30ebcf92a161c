"""Actions: finding a game, and playing it."""

import asyncio

from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status
from bot.core.tables.options import Section
from engine import IllegalMoveError, timeout_move, view_of
from tests.fuzz.stateful.acting import (
    action,
    expect,
    on_web,
    others_in_chat,
    pick,
    pick_table,
    sit_down,
    tap,
)
from tests.fuzz.stateful.consent import SEARCH
from tests.rig.reading import is_to_move
from tests.rig.site_clients import RefusalError
from tests.rig.tapping import choose_briskly


@action(5)
async def search(world, person):
    if not on_web(world, person):
        await world.say(person, "/play")
        world.consents.search(person, on_web=False)
    elif (answer := await world.call(person, "queue/enter")) is not None:
        world.consents.search(person, on_web=True)
        await world.show(person, answer.get("table"))


@action(1)
async def cancel_search(world, person):
    if not on_web(world, person):
        await tap(world, person, "q:cancel")
        return
    await world.call(person, "queue/cancel")
    world.consents.take_back(person, SEARCH)


@action(5)
async def invite(world, person):
    expect(world, *((answer_invitation, other) for other in world.people))
    if not on_web(world, person):
        await world.say(person, "/friends")
        if await tap(world, person, r"fp:\w+:show"):
            await tap(world, person, r"u:\d+:invite")
        return
    if not (other := pick(world, (await person.client.call("friends/list"))["recent"])):
        return
    await sit_down(world, person, "friends/invite", person=other["person"])


@action(12)
async def answer_invitation(world, person):
    accepts = world.random.random() < 0.7
    if not on_web(world, person):
        await tap(world, person, r"i:\d+:" + ("accept" if accepts else "decline"))
        return
    if not (invitation := person.page and pick(world, person.page.me["invitations"])):
        return
    if accepts:
        await sit_down(world, person, "friends/accept", invitation=invitation["id"])
    else:
        await world.call(person, "friends/decline", invitation=invitation["id"])


@action(5)
async def open_table(world, person):
    random = world.random
    joins = [(join, other) for other in others_in_chat(world, person, random.choice([1, 2]))]
    expect(world, *joins, (start, person), (play, person), (resign, person), (rematch, person))
    if on_web(world, person):
        setup = {"seats": random.choice("233"), "clock": random.choice(["0", "60", "60"])}
        await sit_down(world, person, "tables/open", setup=setup, public=random.random() < 0.5)
    elif random.random() < 0.7:
        await world.say(person, "/newgame", in_group=True)
        await world.consents.agree(person)
    else:
        await world.say(person, "/newgame")
        await tap(world, person, "n:")


@action(6)
async def join(world, person):
    if not (table := pick_table(world, Status.LOBBY)):
        return
    if on_web(world, person):
        await sit_down(world, person, "tables/join", table=table.token)
    elif not await tap(world, person, f"t:{table.id}:join"):
        await world.say(person, f"/start t_{table.token}")
        await world.consents.agree(person, table.id)


@action(10)
async def start(world, person):
    if not (table := pick_table(world, Status.LOBBY, person)) or len(table.seats) < 2:
        return
    if not on_web(world, person):
        await tap(world, person, f"t:{table.id}:start")
        return
    await sit_down(world, person, "tables/start", table=table.token)


@action(5)
async def change_options(world, person):
    if not (table := pick_table(world, Status.LOBBY, person)) or table.host_id != person.id:
        return
    if on_web(world, person):
        option, values = pick(world, table.setup.choices().items())
        choice = {"option": option, "value": pick(world, values)}
        await sit_down(world, person, "tables/choose", table=table.token, **choice)
    else:
        panel = f"p:{table.id}:"
        section = panel + pick(world, ["options", *Section])
        for pattern in (f"{panel}options", section, f"o:{table.id}:", f"{panel}lobby"):
            await tap(world, person, pattern)


@action(3)
async def leave(world, person):
    if not (table := pick_table(world, Status.LOBBY, person)):
        return
    if not on_web(world, person):
        await tap(world, person, f"t:{table.id}:leave|d:{table.id}:decline")
        return
    await world.call(person, "tables/leave", table=table.token)


async def _open_game(world, person, table):
    if person.watching != table.token:
        await world.show(person, table.token)
    page = person.page
    await page.until(lambda: page.table and page.table["token"] == table.token)
    await page.until(lambda: page.table["version"] >= table.version and page.table["game"])
    return page


async def _move(world, table_id):
    table = await world.read.tables.get(table_id)
    movers = [seat for seat in table.seats if seat.turn is not None and not seat.level]
    if not movers:
        return False
    person = world.person_of(movers[0].player_id)
    if person.user is None or person.watching == table.token:
        page = await _open_game(world, person, table)
        await page.move(await page.any_move(world.random))
        await world.chat.settle()
    else:
        await world.chat.settle()
        hand = await world.own_screen(person, table.id)
        if hand is None and table.group_id and await tap(world, person, f"ph:{table.id}$"):
            hand = await world.own_screen(person, table.id)
        if not is_to_move(hand):
            return False
        await world.chat.tap(person.user, hand, choose_briskly(hand, world.random))
    return True


@action(9)
async def play(world, person):
    if not (table := pick_table(world, Status.PLAYING, person)):
        return
    moves = world.random.choice([1, 3, 8, 200])
    world.note(f"up to {moves} moves at table {table.id}")
    for _ in range(moves):
        if not await _move(world, table.id):
            break


@action(3)
async def move_at_once(world, _):
    """At every table, and each move twice, so that moves and refusals share commits."""
    chat, moves = world.chat, []
    for table in (one for one in world.tables.values() if one.status is Status.PLAYING):
        state = (await world.read.games.get(table.id)).state
        for seat in (n for n in state.to_move[:1] if not table.seats[n - 1].level):
            moves.append((table.id, seat, timeout_move(view_of(state, seat)), table.version))
            world.note(f"seat {seat} moves at table {table.id}")
    tries = (chat.do(chat.service.play.move, *move) for move in moves * 2)
    made = await asyncio.gather(*tries, return_exceptions=True)
    assert [table.id for table in made[: len(moves)]] == [move[0] for move in moves]
    assert all(isinstance(one, RefusedError | IllegalMoveError) for one in made[len(moves) :])


@action(12)
async def resign(world, person):
    table = pick_table(world, Status.PLAYING, person)
    if not table or not table.has_seated(person.id):
        return
    if not on_web(world, person):
        asked = await tap(world, person, rf"h:{table.id}:\d+:ask")
        if asked:
            await tap(world, person, rf"h:{table.id}:\d+:resign")
        return
    world.note(f"{person.name} resigns at table {table.id} on the web")
    page = await _open_game(world, person, table)
    try:
        await page.move("resign")
    except RefusalError as refusal:
        world.note(refusal.code)


@action(7)
async def rematch(world, person):
    if not (table := pick_table(world, Status.FINISHED, person)):
        return
    if table.rematch_id is None:
        players = [world.person_of(seat.player_id) for seat in table.seats]
        expect(world, *((rematch, other) for other in players if other and other is not person))
    if not on_web(world, person):
        await tap(world, person, f"[td]:{table.id}:rematch")
        return
    await sit_down(world, person, "tables/rematch", table=table.token)

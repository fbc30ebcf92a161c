"""Actions and invariants: the queue for a seat, removing someone, and phrases."""

from bot.core.social.model import Phrase
from bot.core.tables.admission import may_sit_at
from bot.core.tables.model import Status
from bot.core.tables.removal import removable
from bot.core.tables.seat_queue import WAITS_SECONDS
from tests.fuzz.stateful.acting import action, expect, on_web, pick, pick_table, sit_down, tap
from tests.fuzz.stateful.at_tables import resign


@action(5)
async def wait_for_seat(world, person):
    live = (table for table in world.tables.values() if table.is_live and table.takes_queue)
    if (table := pick(world, (one for one in live if not one.number_of(person.id)))) is None:
        return
    if on_web(world, person):
        await world.call(person, "tables/queue", table=table.token, wanted=True)
    else:
        await tap(world, person, rf"[td]:{table.id}:next")
    host = world.person_of(table.host_id)
    loser = world.person_of(world.random.choice(table.seats).player_id)
    steps = [(send_durak_away, host), (resign, loser), (go_on_with_queue, host)]
    expect(world, *steps, (go_on_with_queue, person), (take_offered_seat, person))


def _with_queue(world, status):
    return [table for table in world.tables.values() if table.queue and table.status is status]


async def send_durak_away(world, person):
    for table in _with_queue(world, Status.PLAYING):
        if table.host_id == person.id and person.client:
            await world.call(person, "tables/durak-leaves", table=table.token, wanted=True)
        elif table.host_id == person.id:
            await tap(world, person, f"t:{table.id}:durak-leaves")


async def go_on_with_queue(world, person):
    if table := pick(world, _with_queue(world, Status.FINISHED)):
        if on_web(world, person):
            await sit_down(world, person, "tables/rematch", table=table.token)
        else:
            await tap(world, person, f"t:{table.id}:rematch")


@action(4)
async def take_offered_seat(world, person):
    if table := pick(world, (t for t in world.tables.values() if t.offers_seat_to(person.id))):
        if on_web(world, person):
            await sit_down(world, person, "tables/join", table=table.token)
        else:
            await tap(world, person, rf"t:{table.id}:join|ph:{table.id}$")


@action(1)
async def leave_queue(world, person):
    if table := pick(world, (t for t in world.tables.values() if person.id in t.queue)):
        if on_web(world, person):
            await world.call(person, "tables/queue", table=table.token, wanted=False)
        else:
            await tap(world, person, r"t:\d+:unqueue")


@action(2)
async def remove_someone(world, person):
    table = pick_table(world, Status.LOBBY, person)
    if table is None or not (other := pick(world, (*removable(table), *table.removed))):
        return
    if on_web(world, person):
        call = "tables/let-back" if other in table.removed else "tables/remove"
        await world.call(person, call, table=table.token, person=other)
    elif await tap(world, person, f"p:{table.id}:players"):
        await tap(world, person, f"rm:{table.id}:{other}:")
        await tap(world, person, f"p:{table.id}:lobby")


@action(2)
async def say_phrase(world, person):
    table = pick_table(world, world.random.choice([Status.PLAYING, Status.FINISHED]), person)
    if table and on_web(world, person):
        await world.call(person, "tables/say", table=table.token, phrase=pick(world, Phrase))
    elif table and await tap(world, person, f"t:{table.id}:phrases"):
        await tap(world, person, f"ep:{table.id}:")


async def queues_hold(world):
    """Only those who could sit down wait, never beside a free seat, and not for ever."""
    present, now = {person.id for person in world.people}, world.chat.clock.now()
    for table in (one for one in world.tables.values() if one.queue or one.removed):
        assert len({*table.queue}) == len(table.queue), table
        assert {*table.queue, *table.removed} <= present, table
        assert not any(table.number_of(one) or one in table.queue for one in table.removed), table
        assert table.is_live or now < table.active_at + WAITS_SECONDS, table
        assert not (table.waiting and table.has_free_seat) or table.has_sides, table
        for one in table.queue:
            if seat := table.seat_of(one):
                assert seat.offered, table
                assert table.held_until, table
                assert await may_sit_at(world.read, table, one), table
                world.reached["seat offered"] += 1


async def screens_show_the_queue(world):
    """The group's table names as many as wait, and a call stands only while its offer does."""
    for table in (one for one in world.tables.values() if one.group_id and one.is_live):
        screen = await world.read.screens.get(table.id, world.chat.group.id)
        message = screen and not screen.draft and world.chat.group.find(screen.message_id or 0)
        if message:
            assert ("✋ Next:" in message.text) == bool(table.waiting), (table, message)
    offers = sum(len(table.queue) - len(table.waiting) for table in world.tables.values())
    calls = [one for one in world.chat.group.messages if "your turn has come" in one.text]
    assert len(calls) <= offers, calls


INVARIANTS = (queues_hold, screens_show_the_queue)

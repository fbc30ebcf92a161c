"""Actions and invariants: searches for several games, public tables, the computer, and alerts."""

from bot.core.matchmaking.admission import found_table
from bot.core.matchmaking.crowd import crowd_for
from bot.core.notices import SearchEnd, SearchEnded, SomeoneLooking
from bot.core.tables.model import Status
from tests.fuzz.stateful.acting import action, expect, on_web, pick, sit_down, tap
from tests.fuzz.stateful.consent import SEARCH

VARIANTS = ("simple", "throw-in", "transfer")


def _some(world, values):
    return world.random.sample(values, world.random.randint(1, len(values)))


async def _search(world, person):
    """Whether it is still going on."""
    if not on_web(world, person):
        await world.say(person, "/play")
        world.consents.search(person, on_web=False)
    else:
        wish = {"variants": _some(world, VARIANTS), "seats": pick(world, [[2], [2], [2, 3], [3]])}
        if await world.call(person, "queue/enter", wish=wish) is not None:
            world.consents.search(person, on_web=True)
    return await world.read.online.tickets.get(person.id) is not None


@action(3)
async def search_widely(world, person):
    if await _search(world, person) and person.user:
        await tap(world, person, "qw:choose")


async def _others_come(world, person):
    others = [one for one in world.people if one.client and one is not person]
    free = [one for one in others if not await found_table(world.read, one.id)]
    return [(search_for_anything, pick(world, free))] if free else []


@action(1)
async def search_for_anything(world, person):
    wish = {"variants": list(VARIANTS), "seats": [2, 3]}
    if person.client and await world.call(person, "queue/enter", wish=wish) is not None:
        world.consents.search(person, on_web=True)


@action(3)
async def open_public_table(world, person):
    if person.client:
        setup = {"variant": pick(world, VARIANTS), "seats": pick(world, "223")}
        setup |= pick(world, [{}, {}, {}, {"clock": "15"}, {"match": "2"}])
        await sit_down(world, person, "tables/open", setup=setup, public=True)
        expect(world, *await _others_come(world, person))


@action(4)
async def search_beside_the_computer(world, person):
    if person.client and await _search(world, person):
        await world.call(person, "queue/computer", meanwhile=True)
        steps = [*await _others_come(world, person), (answer_question, person)]
        if world.random.random() < 0.5:
            expect(world, *steps)
            return
        for step, who in steps:
            await world.settle()
            await step(world, who)


@action(3)
async def answer_question(world, person):
    search = person.page and person.page.me["search"]
    if not on_web(world, person) and await tap(world, person, "q:accept"):
        return
    if search and search["question"]:
        await world.call(person, "queue/accept")
        world.consents.search(person, on_web=False)


@action(2)
async def request_alert(world, person):
    if on_web(world, person):
        await world.call(person, "alert/request")
    else:
        await world.say(person, "/alert")
    world.alerts_requested.add(person)
    expect(world, *await _others_come(world, person))


def attach(world):
    """What notices say is judged with the step that caused them."""

    async def watch(tx, notice):
        if isinstance(notice, SearchEnded | SomeoneLooking):
            tx.after_commit(lambda: world.search_notices.append(notice))

    world.chat.service.notices.watch(watch)


def judge(world):
    """Before the deals are, since a seat that a search takes inherits the search's yes."""
    for notice in world.search_notices:
        person = world.person_of(notice.player_id)
        if isinstance(notice, SomeoneLooking):
            # A linked guest's request is the account's.
            assert person in world.alerts_requested or len(person.ids) > 1, notice
            world.alerts_requested.discard(person)
            world.reached["alerted"] += 1
        elif notice.reason is SearchEnd.MATCHED:
            _judge_match(world, person, notice.ticket, notice.table)
    world.search_notices.clear()


def _judge_match(world, person, ticket, table):
    setup = table.setup
    assert (setup.rules.variant, setup.rules.players) in ticket.wanted.games, (ticket, table)
    assert set(setup.summary_keys()) <= {"summary-opening-six"}, table
    assert (setup.turn_seconds, setup.rules.deck_size) in ((60, 36), (120, 36)), table
    assert table.public, table
    assert not any(seat.computer for seat in table.seats), table
    world.reached["switched from the computer"] += ticket.in_background
    if table.seat_of(ticket.player_id).by_search:
        assert world.consents.carry(person, SEARCH, table), f"{person.name} was not searching"
        world.reached["table taken by a search"] += 1


async def questions_agree(world):
    for person in world.people:
        ticket = await world.read.online.tickets.get(person.id)
        asked = bool(ticket and ticket.question and not ticket.question.accepted)
        if person.user:
            messages = world.chat.private(person.user).messages
            buttons = [key.data for message in messages for key in message.buttons]
            assert buttons.count("q:accept:") == (asked and bool(ticket.note)), (ticket, messages)
        if person.page:
            search = person.page.me["search"]
            assert bool(search) == bool(ticket and ticket.in_background), (ticket, search)
            question = search and search["question"]
            assert bool(question and not question["accepted"]) == asked, (ticket, search)


async def counts_are_of_other_people(world):
    live = [table for table in world.tables.values() if table.is_live]
    there = {ticket.player_id for ticket in await world.read.online.tickets.all()}
    for table in (one for one in live if one.public or one.status is Status.PLAYING):
        there |= {seat.player_id for seat in table.seats if not seat.level}
    crowd = await crowd_for(world.read, world.actor.id, world.chat.clock.now())
    assert crowd.waiting + crowd.playing <= len(there - {world.actor.id}), crowd


INVARIANTS = (questions_agree, counts_are_of_other_people)

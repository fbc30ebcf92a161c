"""Several people do anything in any order, in chat and on the web, and the invariants hold."""

import asyncio

import pytest
import structlog

from bot.core.tables.model import Status
from tests.fuzz.stateful import (  # noqa: F401
    at_tables,
    customs,
    elsewhere,
    group_hands,
    in_groups,
    in_lessons,
    in_matches,
    in_pool,
    in_puzzles,
    in_queues,
    in_teams,
    on_boards,
    with_friends,
)
from tests.fuzz.stateful.acting import ACTIONS
from tests.fuzz.stateful.invariants import INVARIANTS
from tests.fuzz.stateful.world import World
from tests.rig.chat import ChatDriver
from tests.rig.site import NO_RATE_LIMITS

STEPS, MOST_STEPS = 200, 1000
#: A frame may still be on its way when all else is at rest.
TRIES = 20
#: For guests, who cannot enter a group's tournaments. The test clock's day starts at 08:00.
SCHEDULE = "arena simple 2,32 * * * *"
#: The first seed goes on until it has come to all of these, favouring the actions that lead there.
REACHED = {
    "group dealt": at_tables.open_table,
    "private dealt": at_tables.open_table,
    "quick dealt": at_tables.search,
    "tournament dealt": elsewhere.organise,
    "rematch dealt": at_tables.rematch,
    "played out": at_tables.play,
    "left": at_tables.resign,
    "left among three": at_tables.open_table,
    "picture": at_tables.open_table,
    "match went on": in_matches.open_match,
    "teams finished": in_teams.open_teams,
    "linked": elsewhere.link,
    "erase": elsewhere.erase,
    "restart": elsewhere.restart,
    "hand in the group": group_hands.play_here,
    "answer_invitation": at_tables.invite,
    "table taken by a search": in_pool.open_public_table,
    "switched from the computer": in_pool.search_beside_the_computer,
    "alerted": in_pool.request_alert,
    "seat offered": in_queues.wait_for_seat,
    "move_at_once": at_tables.move_at_once,
}


@pytest.fixture
async def world(tmp_path, monkeypatch, random):
    monkeypatch.setattr("bot.app.SiteLimits", lambda: NO_RATE_LIMITS)
    async with ChatDriver(tmp_path, tournaments=SCHEDULE) as chat:
        world = World(chat, random)
        world.attach()
        world.steps.append("the start")
        for in_chat, on_web in [(True, False), (False, True), (True, True)] * 2:
            await world.arrive(in_chat=in_chat, on_web=on_web)
        yield world
        for person in world.people:
            await world.close_page(person)


async def act(world, goals):
    # Tidying goes by what came before a game, so two steps never share an instant.
    world.chat.clock.advance(0.01)
    while True:
        [action] = world.random.choices(list(ACTIONS), list(ACTIONS.values()))
        person = world.random.choice(world.people)
        if world.likely and world.random.random() < 0.7:
            action, person = world.likely.pop(0)
        elif goals and not world.likely and world.random.random() < 0.5:
            action = REACHED[world.random.choice(goals)]
        if person not in world.people:
            continue
        world.actor = person
        world.steps.append(f"{len(world.steps):3} {person.name}: {action.__name__}")
        await action(world, person)
        if "\n" in world.steps[-1]:
            world.reached[action.__name__] += 1
            return
        world.steps.pop()


async def check(world):
    await world.settle()
    in_pool.judge(world)
    await world.consents.judge()
    for tries_left in reversed(range(TRIES)):
        try:
            for invariant in (
                *INVARIANTS,
                *in_groups.INVARIANTS,
                *group_hands.INVARIANTS,
                *in_matches.INVARIANTS,
                *in_puzzles.INVARIANTS,
                *in_queues.INVARIANTS,
                *in_pool.INVARIANTS,
                *in_teams.INVARIANTS,
                *with_friends.INVARIANTS,
                *on_boards.INVARIANTS,
            ):
                await invariant(world)
            break
        except AssertionError:
            if not tries_left:
                raise
            await asyncio.sleep(0.05)
            await world.settle()
    world.reached["picture"] += len(world.pictures)
    world.pictures.clear()


def missing(world):
    reached = set(+world.reached)
    for table in world.tables.values():
        if table.status is Status.FINISHED:
            many = " among three" if len(table.seats) > 2 else ""
            reached.add(f"left{many}" if table.leavers else "played out")
    return sorted(REACHED.keys() - reached)


@pytest.mark.timeout(900)
async def test_whatever_people_do_the_invariants_hold(world, request):
    must_reach = request.node.callspec.id == "0"
    with structlog.testing.capture_logs() as logs:
        try:
            while len(world.steps) <= STEPS or (must_reach and missing(world)):
                assert len(world.steps) < MOST_STEPS, f"never reached: {missing(world)}"
                async with asyncio.timeout(120):
                    await act(world, missing(world) if len(world.steps) > STEPS else [])
                    await check(world)
                assert [entry for entry in logs if entry["log_level"] == "error"] == []
        finally:
            # Shown only for a failure.
            print(*world.steps, world.reached, missing(world), sep="\n")

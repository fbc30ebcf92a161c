import asyncio

from bot.core.matchmaking.model import Ticket
from bot.core.notices import Rated, SearchEnd, SearchEnded, Waiting
from bot.core.tables.admission import TABLES_FOR_A_PERSON
from bot.core.tables.model import Status, TableKind
from engine import Variant
from tests.rig.core import refused
from tests.rig.driver import eventually


def endings(core):
    return [(notice.player_id, notice.reason) for notice in core.notices(SearchEnded)]


async def test_two_people_get_a_two_seat_game_of_their_preferred_variant(core):
    ann, bob, cat = await core.people(3)
    await core.do(core.service.profiles.choose, ann, "variant", "transfer")
    await core.do(core.queue.enter, ann)
    assert isinstance(await core.do(core.queue.enter, cat), Ticket)
    table = await core.do(core.queue.enter, bob, Variant.TRANSFER)
    assert (table.kind, table.status, table.public) == (TableKind.QUICK, Status.PLAYING, True)
    assert table.setup.rules.variant is Variant.TRANSFER
    assert sorted(await core.players(table.id)) == [ann, bob]
    assert endings(core) == [(ann, SearchEnd.MATCHED), (bob, SearchEnd.MATCHED)]


async def test_two_hundred_who_each_ask_twice_at_once_get_a_hundred_games(core):
    people = await core.people(200)
    asks = [core.do(core.queue.enter, person) for person in people for _ in range(2)]
    answers = await asyncio.gather(*asks, return_exceptions=True)
    await core.wait(30)
    assert {one.code for one in answers if isinstance(one, Exception)} == {"already-playing"}
    tables = await core.read.tables.live_ids()
    assert len(tables) == 100
    assert sorted([player for one in tables for player in await core.players(one)]) == people
    assert await core.online.tickets.next_wake() is None


async def test_the_nearest_rating_is_chosen_and_the_reach_widens_with_the_wait(core):
    weak, strong, between, far = await core.people(4)
    for player, mu in (weak, 25), (strong, 33), (between, 29.5), (far, 39):
        await core.set_rating(player, mu)
    for player in weak, strong:
        assert isinstance(await core.do(core.queue.enter, player), Ticket)
    assert (await core.do(core.queue.enter, between)).number_of(strong)
    await core.do(core.queue.enter, far)
    await core.wait(5)
    assert len(endings(core)) == 2
    await core.wait(5)
    assert {player for player, _ in endings(core)[2:]} == {weak, far}


async def test_the_computer_is_offered_after_fifteen_seconds_and_taken_once(core):
    [ann] = await core.people(1)
    await core.do(core.queue.enter, ann, Variant.THROW_IN)
    reports = []
    for _ in range(15):
        await core.wait(1)
        now, tickets = (
            core.clock.now(),
            [one.ticket for one in core.notices(Waiting)[len(reports) :]],
        )
        reports += [(ticket.waited(now), ticket.offers_computer(now)) for ticket in tickets]
    assert reports == [(5, False), (10, False), (15, True)]
    table = await core.do(core.queue.play_computer, ann)
    assert (table.kind, table.setup.rules.variant) == (TableKind.COMPUTER, Variant.THROW_IN)
    with refused("not-searching"):
        await core.do(core.queue.play_computer, ann)


async def test_whoever_cancels_or_starts_another_game_is_not_paired(core):
    ann, bob, cat, dan = await core.people(4)
    await core.do(core.queue.enter, ann)
    assert [await core.do(core.queue.cancel, ann) for _ in range(2)] == [True, False]
    await core.do(core.queue.enter, bob)
    await core.table_for(2, cat, bob)
    assert isinstance(await core.do(core.queue.enter, dan), Ticket)
    assert endings(core) == [(ann, SearchEnd.CANCELLED), (bob, SearchEnd.SEATED)]


async def test_the_queue_survives_a_restart_with_its_notes(core):
    ann, bob = await core.people(2)
    await core.do(core.queue.enter, ann)
    await core.do(core.queue.annotate, ann, "77")
    await core.restart(downtime=20)
    await core.wait(0)
    assert (await core.do(core.queue.enter, ann)).waited(core.clock.now()) == 20
    assert (await core.do(core.queue.enter, bob)).number_of(ann)
    assert core.notices(SearchEnded)[0].ticket.note == "77"


async def test_people_who_have_gone_away_are_dropped_and_never_paired(core):
    ann, bob = await core.people(2)
    await core.do(core.queue.enter, ann, patience=40)
    await core.wait(30)
    await core.do(core.queue.renew, ann)
    await core.wait(39)
    assert endings(core) == []
    core.clock.advance(1)
    assert isinstance(await core.do(core.queue.enter, bob), Ticket)
    await core.wait(0)
    await core.do(core.queue.drop, bob)
    assert endings(core) == [(ann, SearchEnd.AWAY), (bob, SearchEnd.AWAY)]


async def test_a_block_keeps_two_people_apart_however_long_they_wait(core):
    ann, bob, cat = await core.people(3)
    await core.block(ann, bob)
    for player in ann, bob:
        await core.do(core.queue.enter, player)
    await core.wait(120)
    assert endings(core) == []
    assert (await core.do(core.queue.enter, cat)).number_of(ann)


async def test_someone_who_fills_their_tables_while_waiting_holds_up_nobody(core):
    ann, bob = await core.people(2)
    await core.do(core.queue.enter, ann)
    for _ in range(TABLES_FOR_A_PERSON):
        await core.table_for(2, ann)
    assert isinstance(await core.do(core.queue.enter, bob), Ticket)
    await core.wait(5)
    assert endings(core) == [(ann, SearchEnd.SEATED)]


async def test_the_running_scheduler_wakes_for_a_ticket_and_for_a_result(core):
    async def heard(kind):
        return core.notices(kind)

    ann, bob, cat = await core.people(3)
    core.service.start()
    await core.finished(bob, cat)
    await eventually(lambda: heard(Rated))
    await core.do(core.queue.enter, ann)
    core.clock.advance(5)
    await eventually(lambda: heard(Waiting))
    assert [notice.player_id for notice in core.notices(Waiting)] == [ann]


async def test_a_fault_in_one_search_or_in_the_ratings_holds_up_nobody_else(core):
    async def faulty(tx, notice):
        if notice.player_id == ann and broken:
            raise ZeroDivisionError

    ann, bob = await core.people(2)
    broken = True
    await core.finished(ann, bob)
    await core.do(core.queue.enter, ann, Variant.TRANSFER)
    await core.do(core.queue.enter, bob)
    core.service.notices.watch(faulty)
    await core.wait(5)
    assert [notice.player_id for notice in core.notices(Waiting)] == [bob]

    await core.wait(180)
    assert await core.online.tickets.get(ann) is None
    broken = False
    await core.wait(10)
    assert (await core.rating(ann)).games == 1

import asyncio

from bot.core.matchmaking.model import Ticket
from bot.core.notices import Rated, SearchEnd, SearchEnded, Waiting
from bot.core.tables.admission import TABLES_FOR_A_PERSON
from bot.core.tables.model import Status, TableKind
from engine import Variant
from tests.core.club import refused, until


def endings(hall):
    return [(notice.player_id, notice.reason) for notice in hall.heard(SearchEnded)]


async def test_two_people_get_a_two_seat_game_of_their_preferred_variant(hall):
    ann, bob, cat = await hall.people(3)
    await hall.do(hall.service.profiles.choose, ann, "variant", "transfer")
    await hall.do(hall.queue.enter, ann)
    assert isinstance(await hall.do(hall.queue.enter, cat), Ticket)
    table = await hall.do(hall.queue.enter, bob, Variant.TRANSFER)
    assert (table.kind, table.status, table.public) == (TableKind.QUICK, Status.PLAYING, True)
    assert table.setup.rules.variant is Variant.TRANSFER
    assert sorted(await hall.players(table.id)) == [ann, bob]
    assert endings(hall) == [(ann, SearchEnd.MATCHED), (bob, SearchEnd.MATCHED)]


async def test_two_hundred_who_each_ask_twice_at_once_get_a_hundred_games(hall):
    people = await hall.people(200)
    asks = [hall.do(hall.queue.enter, person) for person in people for _ in range(2)]
    answers = await asyncio.gather(*asks, return_exceptions=True)
    await hall.wait(30)
    assert {one.code for one in answers if isinstance(one, Exception)} == {"already-playing"}
    tables = await hall.read.tables.live_ids()
    assert len(tables) == 100
    assert sorted([player for one in tables for player in await hall.players(one)]) == people
    assert await hall.online.tickets.next_wake() is None


async def test_the_nearest_rating_is_chosen_and_the_reach_widens_with_the_wait(hall):
    weak, strong, between, far = await hall.people(4)
    for player, mu in (weak, 25), (strong, 33), (between, 29.5), (far, 39):
        await hall.set_rating(player, mu)
    for player in weak, strong:
        assert isinstance(await hall.do(hall.queue.enter, player), Ticket)
    assert (await hall.do(hall.queue.enter, between)).number_of(strong)
    await hall.do(hall.queue.enter, far)
    await hall.wait(5)
    assert len(endings(hall)) == 2
    await hall.wait(5)
    assert {player for player, _ in endings(hall)[2:]} == {weak, far}


async def test_the_computer_is_offered_after_fifteen_seconds_and_taken_once(hall):
    [ann] = await hall.people(1)
    await hall.do(hall.queue.enter, ann, Variant.THROW_IN)
    news = []
    for _ in range(15):
        await hall.wait(1)
        now, tickets = hall.clock.now(), [one.ticket for one in hall.heard(Waiting)[len(news) :]]
        news += [(ticket.waited(now), ticket.offers_computer(now)) for ticket in tickets]
    assert news == [(5, False), (10, False), (15, True)]
    table = await hall.do(hall.queue.play_computer, ann)
    assert (table.kind, table.setup.rules.variant) == (TableKind.COMPUTER, Variant.THROW_IN)
    with refused("not-searching"):
        await hall.do(hall.queue.play_computer, ann)


async def test_whoever_cancels_or_starts_another_game_is_not_paired(hall):
    ann, bob, cat, dan = await hall.people(4)
    await hall.do(hall.queue.enter, ann)
    assert [await hall.do(hall.queue.cancel, ann) for _ in range(2)] == [True, False]
    await hall.do(hall.queue.enter, bob)
    await hall.table_for(2, cat, bob)
    assert isinstance(await hall.do(hall.queue.enter, dan), Ticket)
    assert endings(hall) == [(ann, SearchEnd.CANCELLED), (bob, SearchEnd.SEATED)]


async def test_the_queue_survives_a_restart_with_its_notes(hall):
    ann, bob = await hall.people(2)
    await hall.do(hall.queue.enter, ann)
    await hall.do(hall.queue.annotate, ann, "77")
    await hall.restart(downtime=20)
    await hall.wait(0)
    assert (await hall.do(hall.queue.enter, ann)).waited(hall.clock.now()) == 20
    assert (await hall.do(hall.queue.enter, bob)).number_of(ann)
    assert hall.heard(SearchEnded)[0].ticket.note == "77"


async def test_people_who_have_gone_away_are_dropped_and_never_paired(hall):
    ann, bob = await hall.people(2)
    await hall.do(hall.queue.enter, ann, patience=40)
    await hall.wait(30)
    await hall.do(hall.queue.renew, ann)
    await hall.wait(39)
    assert endings(hall) == []
    hall.clock.advance(1)
    assert isinstance(await hall.do(hall.queue.enter, bob), Ticket)
    await hall.wait(0)
    await hall.do(hall.queue.drop, bob)
    assert endings(hall) == [(ann, SearchEnd.AWAY), (bob, SearchEnd.AWAY)]


async def test_a_block_keeps_two_people_apart_however_long_they_wait(hall):
    ann, bob, cat = await hall.people(3)
    await hall.block(ann, bob)
    for player in ann, bob:
        await hall.do(hall.queue.enter, player)
    await hall.wait(120)
    assert endings(hall) == []
    assert (await hall.do(hall.queue.enter, cat)).number_of(ann)


async def test_someone_who_fills_their_tables_while_waiting_holds_up_nobody(hall):
    ann, bob = await hall.people(2)
    await hall.do(hall.queue.enter, ann)
    for _ in range(TABLES_FOR_A_PERSON):
        await hall.table_for(2, ann)
    assert isinstance(await hall.do(hall.queue.enter, bob), Ticket)
    await hall.wait(5)
    assert endings(hall) == [(ann, SearchEnd.SEATED)]


async def test_the_running_scheduler_wakes_for_a_ticket_and_for_a_result(hall):
    async def heard(kind):
        return hall.heard(kind)

    ann, bob, cat = await hall.people(3)
    hall.service.start()
    await hall.finished(bob, cat)
    await until(lambda: heard(Rated))
    await hall.do(hall.queue.enter, ann)
    hall.clock.advance(5)
    await until(lambda: heard(Waiting))
    assert [notice.player_id for notice in hall.heard(Waiting)] == [ann]


async def test_a_fault_in_one_search_or_in_the_ratings_holds_up_nobody_else(hall):
    async def faulty(tx, notice):
        if notice.player_id == ann and broken:
            raise ZeroDivisionError

    ann, bob = await hall.people(2)
    broken = True
    await hall.finished(ann, bob)
    await hall.do(hall.queue.enter, ann, Variant.TRANSFER)
    await hall.do(hall.queue.enter, bob)
    hall.service.notices.watch(faulty)
    await hall.wait(5)
    assert [notice.player_id for notice in hall.heard(Waiting)] == [bob]

    await hall.wait(180)
    assert await hall.online.tickets.get(ann) is None
    broken = False
    await hall.wait(10)
    assert (await hall.rating(ann)).games == 1

"""I'm next: who is offered a seat and when, and removing someone from a lobby."""

import pytest

from bot.core.moderation.model import SanctionKind
from bot.core.notices import QueueEnd, QueueLeft, Removed, SeatOffered
from bot.core.tables.listings import open_tables
from bot.core.tables.model import HOLD_SECONDS, Status, TableKind
from bot.core.tables.seat_queue import LONGEST_QUEUE, WAITS_SECONDS
from tests.rig import teams
from tests.rig.core import refused


async def wait_at(core, table, *people, durak_leaves=False):
    queues = core.service.seat_queues
    for person in people:
        await core.do(queues.join, table, person)
    if durak_leaves:
        await core.do(queues.set_rule, table, (await core.table(table)).host_id, True)


async def lose(core, table, person):
    await core.play(table, f"{(await core.table(table)).number_of(person)} resign")


def offered(core):
    return [notice.player_id for notice in core.notices(SeatOffered)]


def left(core):
    return [(notice.player_id, notice.reason) for notice in core.notices(QueueLeft)]


@pytest.fixture
async def duel_with_queue(core):
    """Ann hosts Bob. Cat and Dan are next, and the durak gives up the seat."""
    ann, bob, cat, dan = await core.people(4)
    table = await core.table_for(2, ann, bob)
    await wait_at(core, table, cat, dan, durak_leaves=True)
    return table, ann, bob, cat, dan


async def test_the_durak_goes_to_the_end_and_the_next_has_to_take_the_seat(core, duel_with_queue):
    table, ann, bob, cat, dan = duel_with_queue
    await lose(core, table, bob)
    with refused("seat-given-up"):
        await core.do(core.lobbies.rematch, table, bob)
    with refused("already-queued"):
        await core.do(core.lobbies.rematch, table, dan)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    assert (lobby.status, lobby.waiting, offered(core)) == (Status.LOBBY, (dan, bob), [cat])
    with refused("already-queued"):
        await core.do(core.lobbies.rematch, table, bob)
    await core.restart()
    game = await core.do(core.lobbies.join, lobby.id, cat)
    assert (game.status, game.queue, game.durak_leaves) == (Status.PLAYING, (dan, bob), True)
    assert await core.players(game.id) == [ann, cat]
    assert ((await core.table(table)).queue, left(core)) == ((), [])


async def test_the_next_may_open_the_rematch_and_the_winner_is_asked(core, duel_with_queue):
    table, ann, bob, cat, _ = duel_with_queue
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, cat)
    assert lobby.has_seated(cat)
    assert lobby.seat_of(ann).offered
    assert (await core.do(core.lobbies.rematch, table, ann)).status is Status.PLAYING


async def test_a_seat_goes_down_the_queue_and_back_to_the_durak(core, duel_with_queue):
    table, ann, bob, cat, dan = duel_with_queue
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    await core.wait(HOLD_SECONDS)
    await core.do(core.lobbies.leave, lobby.id, dan)
    assert (offered(core), left(core)) == ([cat, dan, bob], [(cat, QueueEnd.SILENT)])
    assert (await core.do(core.lobbies.rematch, table, bob)).status is Status.PLAYING


async def test_without_the_rule_the_queue_waits_for_a_free_seat(core):
    ann, bob, cat, dan, eve = await core.people(5)
    table = await core.table_for(2, ann, bob)
    await wait_at(core, table, cat, dan)
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, bob)
    assert (lobby.waiting, offered(core)) == ((cat, dan), [])
    await core.do(core.lobbies.choose, lobby.id, bob, "seats", "3")
    await core.do(core.lobbies.leave, lobby.id, ann)
    assert offered(core) == [cat, dan]
    with refused("seats-held"):
        await core.do(core.lobbies.join, lobby.id, eve)


async def test_a_start_without_the_next_keeps_their_place(core):
    ann, bob, cat, dan = await core.people(4)
    table = await core.table_for(3, ann, bob, cat)
    await wait_at(core, table, dan, durak_leaves=True)
    await lose(core, table, cat)
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    await core.do(core.lobbies.join, lobby.id, bob)
    game = await core.do(core.lobbies.start, lobby.id, ann)
    assert (set(await core.players(game.id)), game.queue) == ({ann, bob}, (dan, cat))


async def test_nobody_gives_up_a_seat_after_a_draw(core):
    table, lines = await teams.begin(core, durak=None)
    [cat] = await core.people(1)
    await wait_at(core, table, cat, durak_leaves=True)
    await teams.play_on(core, table, lines)
    lobby = await core.do(core.lobbies.rematch, table, (await core.players(table))[0])
    assert (lobby.waiting, offered(core)) == ((cat,), [])


async def test_a_match_is_played_out_before_its_loser_gives_up_the_seat(core):
    ann, bob, cat = await core.people(3)
    table = await core.table_for(2, ann)
    await core.do(core.lobbies.choose, table, ann, "match", "2")
    await core.do(core.lobbies.join, table, bob)
    await wait_at(core, table, cat, durak_leaves=True)
    for loser in (bob, ann):
        await lose(core, table, loser)
        await core.do(core.lobbies.rematch, table, bob)
        table = (await core.do(core.lobbies.rematch, table, ann)).id
        assert offered(core) == []
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    assert (offered(core), lobby.waiting) == ([cat], (bob,))


@pytest.mark.parametrize("waiting", [1, 2, 3])
async def test_a_losing_side_gives_up_as_many_seats_as_are_wanted_the_durak_first(core, waiting):
    table, lines = await teams.begin(core, durak=2)
    newcomers = await core.people(waiting)
    await wait_at(core, table, *newcomers, durak_leaves=True)
    await teams.play_on(core, table, lines)
    one, durak, three, partner = await core.players(table)
    lobby = await core.do(core.lobbies.rematch, table, one)
    assert lobby.waiting == (*newcomers[2:], *(durak, partner)[:waiting])
    for seat in (one for one in lobby.seats if one.held):
        game = await core.do(core.lobbies.join, lobby.id, seat.player_id)
    assert game.status is Status.PLAYING
    assert game.seat_of(one).side is game.seat_of(three).side is not game.seat_of(newcomers[0]).side


async def test_a_computer_that_has_lost_just_goes(core):
    table, lines = await teams.begin(core, durak=2, computers=[2])
    [cat] = await core.people(1)
    await wait_at(core, table, cat, durak_leaves=True)
    await teams.play_on(core, table, lines)
    lobby = await core.do(core.lobbies.rematch, table, (await core.players(table))[0])
    assert (lobby.queue, [seat for seat in lobby.seats if seat.computer]) == ((cat,), [])


async def test_a_queue_ends_without_a_rematch_also_across_a_restart(core, duel_with_queue):
    table, _, bob, cat, dan = duel_with_queue
    await lose(core, table, bob)
    await core.wait(WAITS_SECONDS - 1)
    await core.restart()
    await core.wait()
    assert left(core) == []
    await core.wait(1)
    assert left(core) == [(cat, QueueEnd.CLOSED), (dan, QueueEnd.CLOSED)]
    with refused("table-closed"):
        await wait_at(core, table, cat)


async def test_a_queue_ends_with_a_cancelled_table(core, duel_with_queue):
    table, _, _, cat, dan = duel_with_queue
    await core.do(core.lobbies.cancel, table, None, admin=True)
    assert left(core) == [(cat, QueueEnd.CLOSED), (dan, QueueEnd.CLOSED)]
    assert await core.read.tables.with_queue() == []


async def test_another_timed_game_ends_a_place_and_an_offer(core, duel_with_queue):
    table, ann, bob, cat, dan = duel_with_queue
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    await core.table_for(2, cat, dan, clock=0)
    assert left(core) == []
    await core.table_for(2, cat, dan)
    assert {*left(core)} == {(cat, QueueEnd.PLAYING), (dan, QueueEnd.PLAYING)}
    assert (await core.table(lobby.id)).queue == (bob,)


async def test_a_block_a_ban_and_an_erasure_each_end_a_place(core):
    ann, bob, cat, dan, eve, fay = await core.people(6)
    await core.finished(ann, cat)
    table = await core.table_for(2, ann, bob, public=True)
    await wait_at(core, table, cat, dan, eve, fay)
    await core.do(core.service.offers.block, ann, cat)
    await core.do(core.service.sanctions.impose, dan, SanctionKind.BAN, 1)
    exported = await core.service.accounts.export(core.read, eve)
    assert exported["queues"] == [{"id": table}]
    await core.do(core.service.accounts.erase, eve)
    assert (await core.table(table)).queue == (fay,)
    with refused("table-unavailable"):
        await wait_at(core, table, cat)
    with refused("public-ban"):
        await wait_at(core, table, dan)


async def test_linking_keeps_the_earlier_place_and_an_offer(core, duel_with_queue):
    table, ann, bob, cat, dan = duel_with_queue
    await core.do(core.service.accounts.merge, cat, dan)
    assert (await core.table(table)).queue == (dan,)
    await lose(core, table, bob)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    [account] = await core.people(1)
    await core.do(core.service.accounts.merge, dan, account)
    lobby = await core.table(lobby.id)
    assert (lobby.offers_seat_to(account), lobby.waiting) == (True, (bob,))


async def test_who_may_queue_and_who_chooses_the_rule(core, duel_with_queue):
    table, ann, bob, cat, _ = duel_with_queue
    *crowd, last = await core.people(LONGEST_QUEUE - 1)
    await wait_at(core, table, *crowd)
    lobby = await core.table_for(3, ann)
    quick = await core.running(*await core.people(2), kind=TableKind.QUICK)
    for where, person, code in [
        (table, cat, "already-queued"),
        (table, bob, "queue-has-seat"),
        (table, last, "queue-full"),
        (lobby, last, "seat-is-free"),
        (quick, last, "no-queue-here"),
    ]:
        with refused(code):
            await wait_at(core, where, person)
    with refused("host-only"):
        await core.do(core.service.seat_queues.set_rule, table, bob, False)
    await lose(core, table, ann)
    with refused("rule-after-loss"):
        await core.do(core.service.seat_queues.set_rule, table, ann, False)
    await core.do(core.lobbies.rematch, table, bob)
    with refused("queue-moved"):
        await wait_at(core, table, last)


async def test_someone_who_is_removed_is_told_and_stays_out_until_let_back(core):
    ann, bob, cat = await core.people(3)
    removals = core.service.removals
    table = await core.table_for(3, ann, bob, public=True)
    with refused("host-only"):
        await core.do(removals.remove, table, bob, ann)
    for nobody in (ann, cat):
        with refused("not-removable"):
            await core.do(removals.remove, table, ann, nobody)
    await core.do(removals.remove, table, ann, bob)
    assert [notice.player_id for notice in core.notices(Removed)] == [bob]
    assert not (await open_tables(core.read, bob)).items
    assert (await open_tables(core.read, cat)).items
    await core.do(core.lobbies.join, table, cat)
    await core.restart()
    with refused("removed"):
        await core.do(core.lobbies.join, table, bob)
    await core.do(core.lobbies.start, table, ann)
    with refused("removed"):
        await wait_at(core, table, bob)
    await lose(core, table, cat)
    lobby = await core.do(core.lobbies.rematch, table, ann)
    await core.do(core.lobbies.leave, lobby.id, cat)
    with refused("removed"):
        await core.do(core.lobbies.join, lobby.id, bob)
    await core.do(core.service.removals.let_back, lobby.id, ann, bob)
    assert (await core.do(core.lobbies.join, lobby.id, bob)).has_seated(bob)


async def test_a_removal_follows_a_linked_guest_and_ends_with_erasure(core):
    ann, guest, account = await core.people(3)
    await core.finished(ann, account)
    table = await core.table_for(3, ann, guest)
    await core.do(core.service.removals.remove, table, ann, guest)
    await core.do(core.service.accounts.merge, guest, account)
    with refused("invitee-removed"):
        await core.do(core.service.invitations.send, ann, account, table)
    exported = await core.service.accounts.export(core.read, account)
    assert exported["removed_from"] == [{"id": table}]
    await core.do(core.service.accounts.erase, account)
    assert (await core.table(table)).removed == ()

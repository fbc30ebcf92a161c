import pytest

from bot.core.notices import StillThere
from bot.core.tables.consent import is_free
from bot.core.tables.lobbies import HOLD_SECONDS
from bot.core.tables.model import Status
from engine import Variant, view_of
from engine.ai import Level, choose_move
from tests.core.club import THREE, TWO, refused


async def test_only_cards_in_a_timed_game_keep_a_person_from_being_free(hall):
    for clock, free in (0, True), (60, False):
        table_id = await hall.deal(*TWO, turn_seconds=clock)
        assert await is_free(hall.read, (await hall.players(table_id))[0]) == free
    _, waiting = await hall.lobby(1)
    assert await is_free(hall.read, waiting)


async def test_whoever_is_out_of_cards_is_free_while_the_others_play_on(hall):
    table_id = await hall.deal(*THREE)
    while not (state := (await hall.game(table_id)).state).out:
        seat = state.to_move[0]
        await hall.play(table_id, f"{seat} {choose_move(view_of(state, seat), Level.GREEDY)}")
    assert state.result is None
    for number, player in enumerate(await hall.players(table_id), 1):
        assert await is_free(hall.read, player) == (number in state.out)


async def test_another_timed_game_undoes_a_yes_and_looking_at_the_lobby_does_not_renew_it(hall):
    ann, bob, cat = await hall.people(3)
    table_id = await hall.table_for(2, ann)
    await hall.running(ann, cat)
    await hall.do(hall.lobbies.still_here, table_id, ann)
    await hall.restart()
    assert (await hall.do(hall.lobbies.join, table_id, bob)).status is Status.LOBBY
    assert [notice.player_id for notice in hall.heard(StillThere)] == [ann]
    assert (await hall.do(hall.lobbies.join, table_id, ann)).status is Status.PLAYING


async def test_a_tap_during_a_game_is_a_yes_to_a_second_one(hall):
    ann, bob, cat = await hall.people(3)
    await hall.running(ann, cat)
    assert (await hall.table(await hall.table_for(2, ann, bob))).status is Status.PLAYING


async def test_a_yes_lapses_also_while_the_table_waits_for_someone_else(hall):
    ann, bob, cat = await hall.people(3)
    table_id = await hall.table_for(2, ann)
    await hall.do(hall.lobbies.step_away, table_id, ann)
    await hall.do(hall.lobbies.join, table_id, bob)
    await hall.running(bob, cat)
    assert (await hall.do(hall.lobbies.join, table_id, ann)).seat_of(bob).asked


async def test_a_game_without_a_clock_withdraws_no_offer(hall):
    ann, bob = await hall.people(2)
    lobby = await hall.do(hall.lobbies.rematch, await hall.finished(ann, bob), ann)
    await hall.do(hall.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 2)
    assert (await hall.do(hall.lobbies.join, lobby.id, bob)).status is Status.PLAYING


@pytest.mark.parametrize("clock", [0, 60])
async def test_changed_options_need_a_new_yes_also_after_a_restart(hall, clock):
    ann, bob = await hall.people(2)
    table_id = await hall.table_for(3, ann, bob, clock=clock)
    await hall.do(hall.lobbies.choose, table_id, ann, "variant", "transfer")
    await hall.do(hall.lobbies.still_here, table_id, bob)
    await hall.restart()
    table = await hall.do(hall.lobbies.start, table_id, ann)
    assert (table.status, table.seat_of(bob).agreed.rules.variant) == (Status.LOBBY, "simple")
    assert (await hall.do(hall.lobbies.join, table_id, bob)).status is Status.PLAYING


async def test_options_that_are_put_back_need_no_new_yes(hall):
    ann, bob = await hall.people(2)
    table_id = await hall.table_for(3, ann, bob)
    for seconds in "30", "60":
        await hall.do(hall.lobbies.choose, table_id, ann, "clock", seconds)
    assert (await hall.do(hall.lobbies.start, table_id, ann)).status is Status.PLAYING


async def test_whoever_was_told_that_the_rematch_is_off_is_asked_before_a_late_deal(hall):
    ann, bob = await hall.people(2)
    table_id = await hall.finished(ann, bob)
    await hall.do(hall.lobbies.rematch, table_id, ann)
    await hall.wait(HOLD_SECONDS)
    assert (await hall.do(hall.lobbies.rematch, table_id, bob)).seat_of(ann).asked


async def test_old_results_lead_their_players_to_one_rematch(hall):
    ann, bob = await hall.people(2)
    first = await hall.finished(ann, bob)
    second, _ = [await hall.do(hall.lobbies.rematch, first, player) for player in (ann, bob)]
    await hall.play(second.id, "1 resign")
    third = await hall.do(hall.lobbies.rematch, second.id, ann)
    table = await hall.do(hall.lobbies.rematch, first, bob)
    assert (table.id, table.status) == (third.id, Status.PLAYING)


async def test_a_block_takes_the_blocker_from_a_shared_lobby_and_never_the_other(hall):
    ann, bob = await hall.people(2)
    await hall.finished(ann, bob)
    table_id = await hall.table_for(3, ann, bob)
    await hall.do(hall.service.offers.block, ann, bob)
    assert await hall.players(table_id) == [bob]


async def test_a_lapsed_invitation_cannot_be_accepted_and_declining_it_bars_nobody(hall):
    ann, bob = await hall.people(2)
    await hall.finished(ann, bob)
    invitations = hall.service.invitations
    sent = await hall.do(invitations.send, ann, bob)
    await hall.do(hall.lobbies.choose, sent.table_id, ann, "clock", "30")
    with refused("invitation-gone"):
        await hall.do(invitations.accept, sent.id, bob)
    await hall.do(invitations.decline, sent.id, bob)
    again = await hall.do(invitations.send, ann, bob, sent.table_id)
    assert await invitations.pending(hall.read, bob) == [again]


async def test_a_group_keeps_as_many_of_its_usual_seats_as_the_deck_allows(hall):
    group = await hall.group()
    table_id, host, _ = await hall.lobby(2, group)
    for option, value in ("variant", "throw-in"), ("seats", "2"), ("deck", "24"):
        await hall.do(hall.lobbies.choose, table_id, host, option, value)
    rules = (await hall.do(hall.lobbies.open_in_group, host, group)).setup.rules
    assert (rules.deck_size, rules.players) == (24, 4)


@pytest.mark.parametrize("guest_blocks", [True, False])
async def test_a_block_that_comes_with_a_linked_guest_parts_a_lobby(hall, guest_blocks):
    host, account, guest = await hall.people(3)
    await hall.finished(host, guest)
    await hall.block(*((guest, host) if guest_blocks else (host, guest)))
    table_id = await hall.table_for(3, host, account)
    await hall.do(hall.service.accounts.merge, guest, account)
    assert list(await hall.players(table_id)) == [host if guest_blocks else account]

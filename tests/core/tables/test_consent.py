import pytest

from bot.core.notices import StillThere
from bot.core.tables.consent import is_free
from bot.core.tables.model import HOLD_SECONDS, Status
from engine import Variant, view_of
from engine.ai import Level, choose_move
from tests.rig.core import refused
from tests.rig.decks import THREE, TWO


async def test_only_cards_in_a_timed_game_keep_a_person_from_being_free(core):
    for clock, free in (0, True), (60, False):
        table_id = await core.deal(*TWO, turn_seconds=clock)
        assert await is_free(core.read, (await core.players(table_id))[0]) == free
    _, waiting = await core.lobby(1)
    assert await is_free(core.read, waiting)


async def test_whoever_is_out_of_cards_is_free_while_the_others_play_on(core):
    table_id = await core.deal(*THREE)
    while not (state := (await core.game(table_id)).state).out:
        seat = state.to_move[0]
        await core.play(table_id, f"{seat} {choose_move(view_of(state, seat), Level.GREEDY)}")
    assert state.result is None
    for number, player in enumerate(await core.players(table_id), 1):
        assert await is_free(core.read, player) == (number in state.out)


async def test_another_timed_game_undoes_a_yes_and_looking_at_the_lobby_does_not_renew_it(core):
    ann, bob, cat = await core.people(3)
    table_id = await core.table_for(2, ann)
    await core.running(ann, cat)
    await core.do(core.lobbies.still_here, table_id, ann)
    await core.restart()
    assert (await core.do(core.lobbies.join, table_id, bob)).status is Status.LOBBY
    assert [notice.player_id for notice in core.notices(StillThere)] == [ann]
    assert (await core.do(core.lobbies.join, table_id, ann)).status is Status.PLAYING


async def test_a_tap_during_a_game_is_a_yes_to_a_second_one(core):
    ann, bob, cat = await core.people(3)
    await core.running(ann, cat)
    assert (await core.table(await core.table_for(2, ann, bob))).status is Status.PLAYING


async def test_a_yes_lapses_also_while_the_table_waits_for_someone_else(core):
    ann, bob, cat = await core.people(3)
    table_id = await core.table_for(2, ann)
    await core.do(core.lobbies.step_away, table_id, ann)
    await core.do(core.lobbies.join, table_id, bob)
    await core.running(bob, cat)
    assert (await core.do(core.lobbies.join, table_id, ann)).seat_of(bob).asked


async def test_a_game_without_a_clock_withdraws_no_offer(core):
    ann, bob = await core.people(2)
    lobby = await core.do(core.lobbies.rematch, await core.finished(ann, bob), ann)
    await core.do(core.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 2)
    assert (await core.do(core.lobbies.join, lobby.id, bob)).status is Status.PLAYING


@pytest.mark.parametrize("clock", [0, 60])
async def test_changed_options_need_a_new_yes_also_after_a_restart(core, clock):
    ann, bob = await core.people(2)
    table_id = await core.table_for(3, ann, bob, clock=clock)
    await core.do(core.lobbies.choose, table_id, ann, "variant", "transfer")
    await core.do(core.lobbies.still_here, table_id, bob)
    await core.restart()
    table = await core.do(core.lobbies.start, table_id, ann)
    assert (table.status, table.seat_of(bob).agreed.rules.variant) == (Status.LOBBY, "simple")
    assert (await core.do(core.lobbies.join, table_id, bob)).status is Status.PLAYING


async def test_options_that_are_put_back_need_no_new_yes(core):
    ann, bob = await core.people(2)
    table_id = await core.table_for(3, ann, bob)
    for seconds in "30", "60":
        await core.do(core.lobbies.choose, table_id, ann, "clock", seconds)
    assert (await core.do(core.lobbies.start, table_id, ann)).status is Status.PLAYING


async def test_whoever_was_told_that_the_rematch_is_off_is_asked_before_a_late_deal(core):
    ann, bob = await core.people(2)
    table_id = await core.finished(ann, bob)
    await core.do(core.lobbies.rematch, table_id, ann)
    await core.wait(HOLD_SECONDS)
    assert (await core.do(core.lobbies.rematch, table_id, bob)).seat_of(ann).asked


async def test_old_results_lead_their_players_to_one_rematch(core):
    ann, bob = await core.people(2)
    first = await core.finished(ann, bob)
    second, _ = [await core.do(core.lobbies.rematch, first, player) for player in (ann, bob)]
    await core.play(second.id, "1 resign")
    third = await core.do(core.lobbies.rematch, second.id, ann)
    table = await core.do(core.lobbies.rematch, first, bob)
    assert (table.id, table.status) == (third.id, Status.PLAYING)


async def test_a_block_takes_the_blocker_from_a_shared_lobby_and_never_the_other(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    table_id = await core.table_for(3, ann, bob)
    await core.do(core.service.offers.block, ann, bob)
    assert await core.players(table_id) == [bob]


async def test_a_lapsed_invitation_cannot_be_accepted_and_declining_it_bars_nobody(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    invitations = core.service.invitations
    sent = await core.do(invitations.send, ann, bob)
    await core.do(core.lobbies.choose, sent.table_id, ann, "clock", "30")
    with refused("invitation-gone"):
        await core.do(invitations.accept, sent.id, bob)
    await core.do(invitations.decline, sent.id, bob)
    again = await core.do(invitations.send, ann, bob, sent.table_id)
    assert await invitations.pending(core.read, bob) == [again]


async def test_a_group_keeps_as_many_of_its_usual_seats_as_the_deck_allows(core):
    group = await core.group()
    table_id, host, _ = await core.lobby(2, group)
    for option, value in ("variant", "throw-in"), ("seats", "2"), ("deck", "24"):
        await core.do(core.lobbies.choose, table_id, host, option, value)
    rules = (await core.do(core.lobbies.open_in_group, host, group)).setup.rules
    assert (rules.deck_size, rules.players) == (24, 4)


@pytest.mark.parametrize("guest_blocks", [True, False])
async def test_a_block_that_comes_with_a_linked_guest_parts_a_lobby(core, guest_blocks):
    host, account, guest = await core.people(3)
    await core.finished(host, guest)
    await core.block(*((guest, host) if guest_blocks else (host, guest)))
    table_id = await core.table_for(3, host, account)
    await core.do(core.service.accounts.merge, guest, account)
    assert list(await core.players(table_id)) == [host if guest_blocks else account]

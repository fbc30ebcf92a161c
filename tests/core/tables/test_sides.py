"""A team table's lobby: picking sides, the draw, the rematch, and inviting a partner."""

from collections import Counter
from random import Random

import pytest

from bot.core.notices import InvitationLapsed
from bot.core.social.model import InvitationAnswer
from bot.core.tables.model import HOLD_SECONDS, Seat, Side, Status
from bot.core.tables.partners import PARTNER_SECONDS
from bot.core.tables.seating import order_of_play
from bot.core.tables.sides import alternating
from bot.core.tournaments.plan import Format, Plan
from bot.core.tournaments.schedule import parse_schedule
from engine import Variant
from engine.ai import Level
from tests.rig.core import refused
from tests.rig.teams import team_lobby

RED, BLUE = Side


@pytest.fixture(autouse=True)
async def without_computers(core):
    await core.service.stop()


async def pick(core, table_id, *picks):
    for player, side in picks:
        table = await core.do(core.lobbies.pick_side, table_id, player, side)
    return table


def sides(table):
    return {seat.player_id: seat.side for seat in table.seats}


def alternates(seats):
    order = [seat.side for seat in seats]
    return order in ([RED, BLUE] * (len(seats) // 2), [BLUE, RED] * (len(seats) // 2))


async def game_of_four(core):
    """Ann and Bob against Cat and Dan, who resign."""
    ann, bob, cat, dan = people = await core.people(4)
    table_id = await team_lobby(core, ann)
    table = await pick(core, table_id, (ann, RED), (bob, RED), (cat, BLUE), (dan, BLUE))
    await core.play(table_id, *(f"{table.number_of(one)} resign" for one in (cat, dan)))
    return await core.table(table_id), *people


async def friends(core, host, *others):
    for other in others:
        await core.finished(host, other)


async def invite_partner(core, table_id, sender, recipient):
    return await core.do(core.service.invitations.send, sender, recipient, table_id, partner=True)


async def test_picked_sides_hold_through_a_restart_and_the_rest_are_drawn(core):
    ann, bob, cat, dan = await core.people(4)
    table_id = await team_lobby(core, ann)
    await pick(core, table_id, (ann, BLUE), (bob, RED), (cat, None), (bob, BLUE))
    await core.restart()
    table = await core.do(core.lobbies.join, table_id, dan)
    assert table.status is Status.PLAYING
    assert sides(table) == {ann: BLUE, bob: BLUE, cat: RED, dan: RED}
    assert alternates(table.seats)


def test_a_draw_gives_anyone_any_partner_and_any_seat_about_as_often():
    random, partners, leaders = Random(1), Counter(), Counter()
    for _ in range(1200):
        lobby = [Seat(1, side=RED), Seat(2), Seat(3), Seat(4)]
        seats = alternating(order_of_play(lobby, (), random), random)
        assert alternates(seats)
        partners.update(s.player_id for s in seats if s.side is RED and s.player_id != 1)
        leaders[seats[0].player_id] += 1
    assert all(340 < partners[player] < 460 for player in (2, 3, 4))
    assert all(250 < leaders[player] < 350 for player in (1, 2, 3, 4))


async def test_a_full_side_and_a_table_without_teams_take_no_pick(core):
    ann, bob, cat = await core.people(3)
    table_id = await team_lobby(core, ann)
    await pick(core, table_id, (ann, RED), (bob, RED), (bob, RED))
    with refused("side-full"):
        await pick(core, table_id, (cat, RED))
    with refused("side-full"):
        await core.do(core.lobbies.add_computer, table_id, ann, Level.EASY, side=RED)
    plain = await core.table_for(4, ann)
    with refused("no-teams"):
        await pick(core, plain, (cat, RED))
    with refused("no-teams"):
        await core.do(core.lobbies.add_computer, plain, ann, Level.EASY, side=RED)
    assert await core.players(table_id) == [ann, bob]


async def test_a_table_for_six_starts_with_four_on_even_sides_and_with_no_other_number(core):
    ann, bob, cat, dan, eve = await core.people(5)
    table_id = await team_lobby(core, ann, seats=6)
    for player in (ann, bob, cat):
        await pick(core, table_id, (player, RED))
        with refused("teams-short"):
            await core.do(core.lobbies.start, table_id, ann)
    await pick(core, table_id, (dan, BLUE))
    with refused("sides-uneven"):
        await core.do(core.lobbies.start, table_id, ann)
    await pick(core, table_id, (cat, None), (eve, None))
    with refused("teams-short"):
        await core.do(core.lobbies.start, table_id, ann)
    await core.do(core.lobbies.leave, table_id, eve)
    table = await core.do(core.lobbies.start, table_id, ann)
    assert (table.setup.rules.players, sides(table)[cat]) == (4, BLUE)


async def test_fewer_seats_move_nobody_off_a_side_and_the_deal_waits_for_a_volunteer(core):
    ann, bob, cat, dan = await core.people(4)
    table_id = await team_lobby(core, ann, seats=6)
    await pick(core, table_id, (ann, RED), (bob, RED), (cat, RED), (dan, BLUE))
    await core.do(core.lobbies.choose, table_id, ann, "seats", "4")
    table = await core.do(core.lobbies.finish_choosing, table_id, ann)
    assert (table.status, list(sides(table).values())) == (Status.LOBBY, [RED, RED, RED, BLUE])
    assert (await pick(core, table_id, (bob, BLUE))).status is Status.PLAYING


async def test_those_who_sat_down_before_there_were_teams_are_asked_and_a_pick_is_a_yes(core):
    ann, bob, cat, dan = await core.people(4)
    table_id = await core.table_for(5, ann, bob, cat, dan, variant=Variant.THROW_IN)
    for option, value in ("seats", "4"), ("teams", "on"):
        await core.do(core.lobbies.choose, table_id, ann, option, value)
    assert (await pick(core, table_id, (ann, RED))).starting is False
    await core.do(core.lobbies.finish_choosing, table_id, ann)
    assert (await pick(core, table_id, (bob, BLUE), (cat, RED))).status is Status.LOBBY
    table = await core.do(core.lobbies.join, table_id, dan)
    assert (table.status, sides(table)[dan]) == (Status.PLAYING, BLUE)


async def test_sides_that_were_picked_mean_nothing_once_teams_are_off(core):
    ann, bob = await core.people(2)
    table_id = await team_lobby(core, ann)
    await pick(core, table_id, (ann, RED))
    await core.do(core.lobbies.choose, table_id, ann, "teams", "off")
    await core.do(core.lobbies.join, table_id, bob)
    assert sides(await core.do(core.lobbies.start, table_id, ann)) == {ann: None, bob: None}


async def test_computers_fill_the_sides_that_the_host_chooses(core):
    [ann] = await core.people(1)
    table_id = await team_lobby(core, ann)
    await pick(core, table_id, (ann, BLUE))
    for level, side in (Level.EXPERT, BLUE), (Level.EASY, None), (Level.EASY, None):
        table = await core.do(core.lobbies.add_computer, table_id, ann, level, side=side)
    [partner] = set(table.setup.rules.side_of(table.number_of(ann))) - {table.number_of(ann)}
    assert table.seats[partner - 1].computer is Level.EXPERT


async def test_a_rematch_keeps_the_sides_and_the_circle_and_the_durak_deals(core):
    old, *people = await game_of_four(core)
    durak = (await core.read.results.get(old.id)).durak
    for player in people:
        table = await core.do(core.lobbies.rematch, old.id, player)
    assert (table.status, sides(table)) == (Status.PLAYING, sides(old))
    was = await core.players(old.id)
    assert await core.players(table.id) == was[durak:] + was[:durak]


async def test_a_newcomer_to_a_rematch_takes_the_side_that_is_short(core):
    old, ann, bob, cat, dan = await game_of_four(core)
    for player in (ann, bob, cat):
        lobby = await core.do(core.lobbies.rematch, old.id, player)
    await core.wait(HOLD_SECONDS)
    [eve] = await core.people(1)
    table = await core.do(core.lobbies.join, lobby.id, eve)
    assert sides(table) == {ann: RED, bob: RED, cat: BLUE, eve: BLUE}
    assert alternates(table.seats)
    assert table.number_of(dan) is None


async def test_a_tap_on_rematch_is_no_yes_to_other_sides(core):
    old, ann, bob, _, dan = await game_of_four(core)
    lobby = await core.do(core.lobbies.rematch, old.id, ann)
    await core.do(core.lobbies.leave, lobby.id, dan)
    await pick(core, lobby.id, (ann, BLUE))
    assert not (await core.do(core.lobbies.rematch, old.id, bob)).has_seated(bob)
    assert (await core.do(core.lobbies.join, lobby.id, bob)).has_seated(bob)


async def test_whoever_agreed_to_a_rematch_is_asked_again_if_the_sides_then_change(core):
    old, ann, bob, cat, dan = await game_of_four(core)
    for player in (ann, bob, cat):
        lobby = await core.do(core.lobbies.rematch, old.id, player)
    lobby = await pick(core, lobby.id, (bob, None), (cat, RED), (bob, BLUE), (dan, BLUE))
    assert [seat.player_id for seat in lobby.seats if seat.asked] == [ann]
    table = await core.do(core.lobbies.join, lobby.id, ann)
    assert (table.status, sides(table)[cat]) == (Status.PLAYING, RED)


async def test_latecomers_to_a_rematch_get_their_old_sides_while_those_have_room(core):
    old, ann, bob, cat, dan = await game_of_four(core)
    lobby = await core.do(core.lobbies.rematch, old.id, ann)
    await core.wait(HOLD_SECONDS)
    await core.do(core.lobbies.join, lobby.id, cat)
    assert sides(await core.do(core.lobbies.rematch, old.id, dan)) == {
        ann: RED,
        cat: BLUE,
        dan: BLUE,
    }
    await pick(core, lobby.id, (dan, RED))
    assert sides(await core.do(core.lobbies.join, lobby.id, bob))[bob] is not RED


async def test_two_who_both_ask_swap_between_full_sides(core):
    old, ann, bob, cat, dan = await game_of_four(core)
    lobby = await core.do(core.lobbies.rematch, old.id, ann)
    await core.do(core.lobbies.join, lobby.id, bob)
    assert sides(await pick(core, lobby.id, (ann, BLUE))) == sides(old)
    await core.restart()
    lobby = await pick(core, lobby.id, (cat, RED), (dan, BLUE))
    assert sides(lobby) == {ann: BLUE, bob: RED, cat: RED, dan: BLUE}
    assert [seat.player_id for seat in lobby.seats if seat.asked] == [bob]
    assert not any(seat.wants_swap for seat in lobby.seats)


async def test_an_offer_to_swap_can_be_taken_back_and_takes_no_held_seat(core):
    old, ann, _, cat, _ = await game_of_four(core)
    lobby = await core.do(core.lobbies.rematch, old.id, ann)
    lobby = await pick(core, lobby.id, (ann, BLUE), (ann, RED), (cat, RED))
    assert sides(lobby) == sides(old)
    assert not lobby.has_seated(cat)


async def test_only_the_host_swaps_with_a_computer_unasked(core):
    ann, bob = await core.people(2)
    table_id = await team_lobby(core, ann, seats=6)
    await pick(core, table_id, (ann, RED), (bob, RED))
    for _ in range(2):
        await core.do(core.lobbies.add_computer, table_id, ann, Level.EASY, side=BLUE)
    await core.do(core.lobbies.choose, table_id, ann, "seats", "4")
    lobby = await pick(core, table_id, (bob, BLUE), (ann, BLUE))
    assert [seat.side for seat in lobby.seats] == [BLUE, RED, RED, BLUE]


async def test_a_partner_s_place_is_kept_from_strangers_and_computers(core):
    ann, bob, cat, dan, eve = await core.people(5)
    await friends(core, ann, bob)
    table_id = await team_lobby(core, ann, public=True)
    invitation = await invite_partner(core, table_id, ann, bob)
    side = invitation.side
    assert sides(await core.table(table_id)) == {ann: side}
    with refused("kept-for-partner"):
        await pick(core, table_id, (cat, side))
    await pick(core, table_id, (cat, None), (dan, None))
    with refused("kept-for-partner"):
        await core.do(core.lobbies.join, table_id, eve)
    with refused("kept-for-partner"):
        await core.do(core.lobbies.add_computer, table_id, ann, Level.EASY)
    table = await core.do(core.service.invitations.accept, invitation.id, bob)
    assert (table.status, sides(table)[bob]) == (Status.PLAYING, side)


async def test_an_invited_partner_who_comes_by_the_link_is_seated_as_invited(core):
    ann, bob = await core.people(2)
    await friends(core, ann, bob)
    table_id = await team_lobby(core, ann)
    await pick(core, table_id, (ann, BLUE))
    await invite_partner(core, table_id, ann, bob)
    assert sides(await core.do(core.lobbies.join, table_id, bob)) == {ann: BLUE, bob: BLUE}


@pytest.mark.parametrize("cause", ["the sender moves", "the place is taken"])
async def test_an_invitation_to_be_partners_lapses_with_the_place(core, cause):
    ann, bob, cat = await core.people(3)
    await friends(core, ann, bob)
    table_id = await team_lobby(core, ann)
    await pick(core, table_id, (ann, RED))
    invitation = await invite_partner(core, table_id, ann, bob)
    await core.wait(PARTNER_SECONDS)
    assert await core.service.invitations.pending(core.read, bob) == [invitation]
    await pick(core, table_id, (ann, BLUE) if cause == "the sender moves" else (cat, RED))
    [notice] = core.notices(InvitationLapsed)
    assert (notice.player_id, notice.invitation.answer) == (ann, InvitationAnswer.LAPSED)
    with refused("invitation-gone"):
        await core.do(core.service.invitations.accept, invitation.id, bob)


async def test_a_partner_is_invited_only_where_there_is_a_place_for_one(core):
    ann, bob, cat = await core.people(3)
    await friends(core, ann, bob, cat)
    with refused("no-teams"):
        await invite_partner(core, await core.table_for(4, ann), ann, bob)
    table_id = await team_lobby(core, ann)
    await invite_partner(core, table_id, ann, bob)
    with refused("no-room-for-partner"):
        await invite_partner(core, table_id, ann, cat)


@pytest.mark.parametrize("choice", ["teams=on", "first=2", "next=at-durak", "match=3"])
def test_a_tournament_says_why_it_cannot_have_an_option(choice):
    plan = Plan.usual(Format.KNOCKOUT, Variant.THROW_IN, 60).choose("seats", "4")
    option, value = choice.split("=")
    assert option not in plan.choices()
    with refused("not-in-tournaments"):
        plan.choose(option, value)
    with pytest.raises(ValueError, match=f"a tournament cannot have '{option}': it seats"):
        parse_schedule(f"knockout throw-in 0 18 * * * seats=4 {choice}")


def test_a_tournament_carries_the_customs_of_a_single_game():
    [entry] = parse_schedule(
        "swiss transfer 0 18 * * * draws=off showing=on transfers=later redeal=on"
    )
    setup = entry.plan(60).setup
    assert setup.rules.house_rules == {"draws": "off", "showing": "on", "transfers": "later"}
    assert setup.redeal

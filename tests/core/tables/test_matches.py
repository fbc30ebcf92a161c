from random import Random

import pytest

from bot.core.play.results import EVENING_BREAK
from bot.core.play.view import table_view_of
from bot.core.tables.model import HOLD_SECONDS, Status
from bot.core.tables.options import NextLead, Setup
from bot.core.tables.score import LossCount
from engine import Rules, apply, deal, shuffled_deck, view_of, write_record
from engine.ai import Level, choose_move
from tests.rig.core import refused
from tests.rig.decks import deck_of

THROW_IN, TEAMS = Rules("throw-in", 3), Rules("throw-in", 4, teams="on")


async def begin(core, rules=None, **options):
    """A dealt table, then its people in the order of joining."""
    rules = rules or Rules()
    host, *guests = await core.people(rules.players)
    table = await core.do(core.lobbies.open, host, Setup(rules, **options))
    for guest in guests:
        await core.do(core.lobbies.join, table.id, guest)
    return table.id, host, *guests


async def lose(core, table_id, player):
    """The player resigns, and if that does not end the game, so do others."""
    table = await core.table(table_id)
    for seat in (table.number_of(player), *table.setup.rules.seats):
        if table.is_live and table.seats[seat - 1].left_at is None:
            table = await core.play(table_id, f"{seat} resign")


async def again(core, table_id, *players):
    for player in players:
        table = await core.do(core.lobbies.rematch, table_id, player)
    return table.id


async def score(core, table_id):
    return (await table_view_of(core.read, table_id)).score


async def losses(core, table_id, tally="match"):
    counted = getattr(await score(core, table_id), tally)
    players = await core.players(table_id)
    return {player: counted.of(seat) for seat, player in enumerate(players, 1)}


async def test_a_match_runs_through_restarts_until_someone_has_lost_often_enough(core):
    table, ann, bob = await begin(core, match=2)
    for loser, so_far in ((ann, {ann: 1, bob: 0}), (bob, {ann: 1, bob: 1})):
        await lose(core, table, loser)
        assert (await score(core, table)).match_goes_on(2)
        await core.restart()
        table = await again(core, table, ann, bob)
        await core.restart()
        assert await losses(core, table) == so_far
    await lose(core, table, bob)
    final = await score(core, table)
    assert final.match_losers(2) == ((await core.table(table)).number_of(bob),)
    assert not final.match_goes_on(2)

    table = await again(core, table, ann, bob)
    assert await losses(core, table) == {ann: 0, bob: 0}
    assert await losses(core, table, "evening") == {ann: 1, bob: 2}
    assert not (await score(core, table)).match_dropped


def drawn_deck():
    """One that the greedy player, in both seats, plays to a draw."""
    random = Random(1)
    while True:
        state = deal(Rules(), deck := shuffled_deck(36, random))
        while state.result is None:
            seat = state.to_move[0]
            state, _ = apply(state, seat, choose_move(view_of(state, seat), Level.GREEDY))
        if state.result.durak is None:
            return deck


async def test_a_draw_is_a_game_that_nobody_has_lost_and_the_next_starts_as_usual(core):
    table = await core.begin(Rules(), drawn_deck(), match=2, next_lead=NextLead.AT_DURAK)
    await core.play_out(table)
    table = await again(core, table, *await core.players(table))
    assert (await score(core, table)).match == LossCount(1, (0, 0))
    assert (await core.view(table)).first_lead.reason == "after-dealer"
    assert (await core.game(table)).state.rules == Rules()


async def test_partners_lose_together(core):
    table, *people = await begin(core, TEAMS, match=2)
    for games in (1, 2):
        await core.play_out(table)
        result, before = await core.read.results.get(table), (await core.table(table)).score
        after = await score(core, table)
        gained = [after.match.of(seat) - before.match.of(seat) for seat in TEAMS.seats]
        assert gained == [seat in result.losers for seat in TEAMS.seats]
        assert (after.match.games, after.match.losses[:2]) == (games, after.match.losses[2:])
        counted = await losses(core, table)
        table = await again(core, table, *people) if games == 1 else table
        assert await losses(core, table) == counted


@pytest.mark.parametrize("how", ["declines", "is late"])
async def test_whoever_comes_back_to_the_lobby_has_their_score_again(core, how):
    table, ann, bob, cat = await begin(core, THROW_IN, match=3)
    await lose(core, table, cat)
    lobby = await again(core, table, ann, bob)
    with refused("match-waits"):
        await core.do(core.lobbies.start, lobby, ann)
    if how == "declines":
        await core.do(core.lobbies.leave, lobby, cat)
    else:
        await core.wait(HOLD_SECONDS)
    assert (await score(core, lobby)).match_dropped
    await core.do(core.lobbies.join, lobby, cat)
    assert (await core.table(lobby)).status is Status.PLAYING
    assert await losses(core, lobby) == {ann: 0, bob: 0, cat: 1}


@pytest.mark.parametrize("replaced", [True, False])
async def test_other_players_begin_a_new_match_and_go_on_with_the_evening(core, replaced):
    table, ann, bob, cat = await begin(core, THROW_IN, match=3)
    await lose(core, table, ann)
    lobby = await again(core, table, ann, bob)
    await core.do(core.lobbies.leave, lobby, cat)
    if replaced:
        await core.do(core.lobbies.join, lobby, *await core.people(1))
    else:
        await core.do(core.lobbies.start, lobby, ann)
    assert (await core.table(lobby)).status is Status.PLAYING
    assert (await score(core, lobby)).match == LossCount()
    assert (await losses(core, lobby, "evening"))[ann] == 1


@pytest.mark.parametrize(
    ("option", "value", "kept"),
    [
        ("clock", "15", True),
        ("match", "5", True),
        ("match", "2", False),
        ("match", "1", False),
        ("variant", "transfer", False),
    ],
)
async def test_the_score_stands_under_new_options_unless_they_make_another_match(
    core, option, value, kept
):
    table, ann, bob = await begin(core, match=3)
    await lose(core, table, ann)
    await lose(core, table := await again(core, table, ann, bob), ann)
    lobby = await again(core, table, ann)
    await core.do(core.lobbies.choose, lobby, ann, option, value)
    assert (await score(core, lobby)).match_dropped is not kept
    await core.do(core.lobbies.join, lobby, bob)
    assert await losses(core, lobby) == {ann: 2 * kept, bob: 0}


async def test_an_earlier_games_button_does_not_take_the_score_back(core):
    first, ann, bob = await begin(core, match=3)
    await lose(core, first, ann)
    await lose(core, second := await again(core, first, ann, bob), bob)
    lobby = await again(core, first, bob)
    assert await again(core, second, ann) == lobby
    assert await losses(core, lobby) == {ann: 1, bob: 1}


async def test_a_game_that_an_admin_ends_is_played_again(core):
    first, ann, bob = await begin(core, match=3)
    await lose(core, first, ann)
    await core.do(core.lobbies.cancel, await again(core, first, ann, bob), None, admin=True)
    assert await losses(core, await again(core, first, ann, bob)) == {ann: 1, bob: 0}


async def test_a_long_break_ends_the_evening_and_not_the_match(core):
    table, ann, bob = await begin(core, match=3)
    await lose(core, table, ann)
    await core.wait(EVENING_BREAK)
    after = await score(core, await again(core, table, ann, bob))
    assert (after.evening.games, after.match.games) == (0, 1)


async def test_computers_of_one_level_each_keep_their_own_score(core):
    [ann] = await core.people(1)
    table = (await core.do(core.lobbies.open, ann, Setup(Rules(players=3), 0, match=5))).id
    for _ in range(2):
        await core.do(core.lobbies.add_computer, table, ann, Level.EASY)

    async def from_anns_seat(table):
        seat, tally = (await core.table(table)).number_of(ann), (await score(core, table)).match
        return [tally.of((seat + step - 1) % 3 + 1) for step in range(3)]

    for _ in range(4):
        await core.play_out(table)
        before = await from_anns_seat(table)
        table = await again(core, table, ann)
        assert await from_anns_seat(table) == before
    assert sum(before[1:]) > 0


@pytest.mark.parametrize(("custom", "leader"), [("at-durak", 2), ("from-durak", 1)])
async def test_the_next_lead_is_written_to_the_record_and_not_to_the_table(core, custom, leader):
    table, *people = await begin(core, THROW_IN, next_lead=NextLead(custom))
    assert "first" not in write_record((await core.game(table)).record)
    await lose(core, table, people[1])
    table = await again(core, table, *people)
    await core.restart()
    lead = (await core.view(table)).first_lead
    assert (await core.players(table))[-1] == people[1]
    assert (lead.seat, lead.reason) == (leader, custom)
    assert (await core.game(table)).state.to_move == (leader,)
    assert f"first={leader}" in write_record((await core.game(table)).record)
    assert (await core.table(table)).setup.rules == THROW_IN


async def test_without_the_durak_the_usual_seat_leads(core):
    table, ann, bob, cat = await begin(core, THROW_IN, next_lead=NextLead.AT_DURAK)
    await lose(core, table, cat)
    lobby = await again(core, table, ann, bob)
    await core.do(core.lobbies.start, lobby, ann)
    assert (await core.game(lobby)).state.rules == Rules("throw-in", 2)


async def test_seat_one_leads_for_the_same_reason_with_a_trump_or_without(core):
    with_trump = await core.deal("6S 7D 9C JC KC 6H", "7S 8C 8D 10S QS 7H", variant="throw-in")
    no_trumps = deck_of("6S 7D 9C JC KC 6C", "7S 8C 8D 10S QS AS", trump="AH")
    without = await core.begin(Rules("throw-in"), no_trumps)
    assert (await core.view(with_trump, 2)).first_lead == (await core.view(without, 2)).first_lead

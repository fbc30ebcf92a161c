from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.core.tables.dealing import deck_for
from bot.core.tables.options import Setup
from bot.core.tables.rule_sets import RULE_SETS, set_of, sets_for, with_choice
from bot.core.tournaments.plan import Format, Plan
from bot.storage.encoding import dump_setup, load_setup
from engine import Rules, RulesError, Variant, deal, view_of
from tests.rig.core import refused


@pytest.mark.parametrize(("before", "name"), list(product(RULE_SETS, repeat=2)))
def test_a_set_replaces_the_rules_and_leaves_the_clock_and_the_match(before, name):
    setup = with_choice(Setup(turn_seconds=15, match=3), "set", before).choose("redeal", "on")
    assert set_of(setup) is None
    setup = with_choice(setup, "set", name)
    assert (set_of(setup), setup.turn_seconds, setup.match) == (name, 15, 3)


def test_a_set_keeps_the_seats_unless_it_has_sides():
    seats = {n: with_choice(Setup(Rules(players=3)), "set", n).rules.players for n in RULE_SETS}
    assert seats == {"throw-in": 3, "showing": 3, "teams": 4, "simple": 3}


def test_only_the_classic_choice_of_a_game_opens_with_five():
    assert Setup().choose("variant", "transfer").rules.opening_limit == 6
    assert Plan.usual(Format.SWISS, Variant.THROW_IN, 60).setup.rules.opening_limit == 6
    classic = Setup().choose("variant", "throw-in", classic=True)
    assert (classic.rules.opening_limit, classic.summary_keys()) == (5, [])
    six = classic.choose("opening", "six")
    assert six.choose("variant", "transfer", classic=True).rules.opening_limit == 6


@pytest.mark.parametrize(
    ("rules", "option", "value", "reason"),
    [
        (Rules("throw-in", 3), "teams", "on", "teams-seats"),
        (Rules("throw-in", 4, teams="on"), "seats", "3", "teams-seats"),
        (Rules("simple", 4), "teams", "on", "teams-variant"),
        (Rules("throw-in"), "showing", "on", "showing-variant"),
        (Rules("simple"), "transfers", "later", "transfers-variant"),
        (Rules("simple"), "first", "3", "first-seat"),
        (Rules("simple", 3, first=3), "seats", "2", "first-seat"),
    ],
)
def test_an_option_that_does_not_fit_is_refused_with_the_reason(rules, option, value, reason):
    with pytest.raises(RulesError) as refusal:
        Setup(rules).choose(option, value)
    assert refusal.value.code == reason


def test_a_tournament_has_no_options_of_seating_or_of_the_next_game():
    offered = Plan.usual(Format.ARENA, Variant.TRANSFER, 60).choices().keys()
    assert offered & {"teams", "first", "next", "match", "redeal"} == {"redeal"}


def test_the_options_between_games_are_stored_only_when_chosen():
    setup = Setup().choose("next", "at-durak").choose("redeal", "on").choose("match", "5")
    assert load_setup(dump_setup(setup)) == setup
    assert dump_setup(Setup()).endswith('"turn_seconds": 60, "manual_pass": false}')


async def test_a_group_gets_its_own_set_back_after_playing_others(core):
    group = await core.group()
    table, host, _ = await core.lobby(2, group)
    with refused("no-such-option"):
        await core.do(core.lobbies.choose, table, host, "set", "own")
    await core.do(core.lobbies.cancel, table, host)

    async def play(*choices):
        table, host = await core.lobby(1, group)
        for choice in choices:
            lobby = await core.do(core.lobbies.choose, table, host, *choice)
        await core.do(core.lobbies.join, table, *await core.people(1))
        await core.do(core.lobbies.start, table, host)
        return lobby.setup

    own = await play(("variant", "transfer"), ("draws", "off"), ("next", "from-durak"))
    await play(("set", "simple"))
    await core.restart()
    assert next(iter(sets_for(await core.read.groups.get(group)))) == "own"
    assert await play(("set", "own")) == own


@pytest.mark.parametrize("first", [1, 2, 3])
async def test_the_chosen_leader_is_that_one_of_the_lobby_however_the_seats_are_drawn(core, first):
    people, orders = await core.people(3), set()
    for _ in range(6):
        setup = Setup(Rules("throw-in", 3, first=first), 0)
        table = (await core.do(core.lobbies.open, people[0], setup)).id
        for guest in people[1:]:
            await core.do(core.lobbies.join, table, guest)
        orders.add(order := tuple(await core.players(table)))
        assert order[first - 1] == people[first - 1]
        assert (await core.game(table)).state.to_move == (first,)
    assert len(orders) == 2


async def test_a_table_does_not_start_without_its_chosen_leader(core):
    table, host, _ = await core.lobby(2)
    await core.do(core.lobbies.choose, table, host, "first", "3")
    with refused("first-seat-empty"):
        await core.do(core.lobbies.start, table, host)


@pytest.mark.parametrize("redeal", [False, True])
def test_only_a_redeal_rules_out_five_of_a_suit(redeal):
    setup, random, longest = Setup(Rules("throw-in", 6, 52), redeal=redeal), Random(1), 0
    for _ in range(200):
        state = deal(setup.rules, deck_for(setup, random))
        for seat in setup.rules.seats:
            suits = Counter(card.suit for card in view_of(state, seat).hand)
            longest = max(longest, *suits.values())
    assert (longest < 5) is redeal


async def test_at_a_fast_table_a_defender_is_reminded_and_a_thrower_is_not(core):
    hands = ("6S 7D 9C JC KC 6H", "7S 8C 8D 10S QS AS")
    table = await core.deal(*hands, variant="throw-in", turn_seconds=15)
    for move, seat, seconds, reminded in (
        ("1 lead 6S", 2, 15, True),
        ("2 beat 6S/7S", 1, 10, False),
    ):
        await core.play(table, move)
        await core.deliver(table)
        await core.wait(seconds - 1)
        waiting = (await core.table(table)).seats[seat - 1]
        assert (waiting.seconds, waiting.reminded) == (seconds, reminded)
    await core.wait(1)
    assert (await core.moves(table))[-1] == "1 pass"

"""What the server offers for a selection, held against the engine's list of legal moves."""

import json
from random import Random

import pytest

from bot.core.play.model import Cause, Game
from bot.core.play.selection import Selection, choice_of
from bot.core.play.view import TableView
from bot.web.api.play import choice_info
from engine import (
    Illegal,
    Move,
    Rules,
    Variant,
    Verb,
    deal,
    full_deck,
    legal_moves,
    parse_cards,
    shuffled_deck,
    view_of,
    why_illegal,
)
from engine.cards import mask_of

RULES = [
    Rules(Variant.SIMPLE, 2),
    Rules(Variant.SIMPLE, 3, taking="unbeaten"),
    Rules(Variant.THROW_IN, 3, 24, opening="five"),
    Rules(Variant.TRANSFER, 3),
    Rules(Variant.TRANSFER, 2, 24, showing="on", draws="off"),
    Rules(Variant.TRANSFER, 4, 24, first=2, transfers="later", showing="on", teams="on"),
]


def table_view(game, seat):
    since = game.led_at if game.may_throw(seat) else None
    view, waiting = view_of(game.state, seat), game.waiting.get(seat, ())
    return TableView(None, None, {}, seat, view, throwing_since=since, waiting=waiting)


def position(rules, hands, *moves, trump="6H"):
    hands = tuple(mask_of(parse_cards(hand)) for hand in hands)
    state = deal(rules, full_deck(rules.deck_size))
    bout = state.bout._replace(leader=1, defender=2)
    state = state._replace(hands=hands, trump_card=parse_cards(trump)[0], bout=bout, to_move=(1,))
    game = Game((), state)
    for move in moves:
        game = game.after(game.state.to_move[0], Move.parse(move), Cause.PLAYER)
    return game


def offered(game, seat, picked, laid=""):
    covers = dict(Move.parse(f"beat {laid}").pairs) if laid else {}
    choice = choice_of(table_view(game, seat), parse_cards(picked), covers)
    return [str(move) for move in choice.moves], choice.sure


def gist(move):
    return move.verb, frozenset(move.cards), frozenset(move.targets)


def reachable(seen):
    """Every move that picking playable cards leads to. No pick may be a dead end."""
    found = {}

    def explore(cards):
        if frozenset(cards) not in found:
            choice = choice_of(seen, cards)
            assert choice.cards == cards
            moves = {*choice.moves, *filter(None, [choice.decline])}
            assert cards == () or choice.moves or choice.playable
            found[frozenset(cards)] = moves
            for card in choice.playable:
                explore((*cards, card))

    explore(())
    return set().union(*found.values())


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.variant}-{rules.players}")
def test_picking_cards_reaches_every_legal_move_and_no_other(rules):
    random, checked = Random(1), 0
    while checked < 150:
        deck = shuffled_deck(rules.deck_size, random)
        game = Game(deck, deal(rules, deck))
        while game.state.result is None:
            seat = random.choice(game.state.to_move)
            seen = table_view(game, seat)
            legal = legal_moves(seen.view)
            if len(seen.view.hand) <= 8:
                moves, checked = reachable(seen), checked + 1
                assert set(map(gist, moves)) == set(map(gist, legal))
                assert [move for move in moves if why_illegal(seen.view, move)] == []
            game = game.after(seat, random.choice(legal), Cause.PLAYER)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.variant}-{rules.players}")
def test_a_first_card_is_playable_exactly_if_nothing_speaks_against_it(rules):
    random = Random(2)
    deck = shuffled_deck(rules.deck_size, random)
    game = Game(deck, deal(rules, deck))
    while game.state.result is None:
        seat = random.choice(game.state.to_move)
        selection = Selection(view := view_of(game.state, seat))
        assert selection.playable(()) == tuple(c for c in view.hand if not selection.why_not((c,)))
        game = game.after(seat, random.choice(legal_moves(view)), Cause.PLAYER)


def test_a_card_that_can_beat_or_transfer_is_never_played_without_a_button():
    game = position(RULES[3], ["7S 8D", "7H 9C", "10C JC"], "lead 7S")
    both = (["beat 7S/7H", "transfer 7H"], None)
    assert offered(game, 2, "7H") == offered(game, 2, "7H", laid="7S/7H") == both


def test_a_card_that_could_begin_a_beat_does_not_transfer_by_itself():
    game = position(RULES[3], ["7S 7D", "7H 9D", "10C JC QC"], "lead 7S 7D")
    assert offered(game, 2, "7H") == (["transfer 7H"], None)


def test_a_card_with_one_use_goes_at_a_tap_unless_it_was_laid_on_a_card_to_transfer():
    game = position(RULES[3], ["7S 8D", "7C 9S", "10C JC"], "lead 7S")
    assert offered(game, 2, "9S") == (["beat 7S/9S"], "tap")
    assert offered(game, 2, "7C") == (["transfer 7C"], "tap")
    assert offered(game, 2, "7C", laid="7S/7C") == (["transfer 7C"], None)


def test_a_trump_that_can_be_shown_or_laid_is_never_played_without_a_button():
    game = position(RULES[4], ["9S 9D JC QC KC", "9H 10C"], "lead 9S 9D")
    assert offered(game, 2, "9H") == (["transfer 9H", "show 9H"], None)


def test_a_trump_that_can_only_be_shown_goes_at_a_tap():
    game = position(RULES[4], ["9S 9D JC QC", "9H 10C"], "lead 9S 9D")
    assert offered(game, 2, "9H") == (["show 9H"], "tap")


def test_a_card_of_the_led_rank_is_told_that_the_first_bout_is_not_transferred():
    game = position(Rules("transfer", transfers="later"), ["9S JC QC", "9D 10C"], "lead 9S")
    faults = [choice_of(table_view(game, 2), parse_cards(card)).fault for card in ("9D", "10C")]
    assert faults == [Illegal.TRANSFER_FIRST_BOUT, Illegal.DOES_NOT_BEAT]


def test_a_lead_that_can_grow_waits_for_a_drop_or_a_button():
    game = position(RULES[0], ["6S 6D 8C 9C", "7H 9D KS"])
    assert offered(game, 1, "8C") == (["lead 8C"], "drop")
    assert offered(game, 1, "8C 6S") == ([], None)
    assert offered(game, 1, "8C 6S 6D") == (["lead 6S 6D 8C"], "tap")


def test_after_a_take_a_drop_does_not_give_up_the_other_cards():
    game = position(RULES[3], ["7S 7D 7C", "8C 9C 10C", "JC QC"], "lead 7S", "take")
    assert offered(game, 1, "7D") == (["add 7D"], None)
    assert offered(game, 1, "7D 7C") == (["add 7D 7C"], "tap")


def test_beating_only_some_is_asked_for_each_card_that_could_be_beaten():
    game = position(RULES[1], ["6S 6D 8C", "7H 9C KS", "JC"], "lead 6S 6D 8C")
    assert offered(game, 2, "7H") == (["beat 6S/7H", "beat 6D/7H", "beat 8C/7H"], None)
    assert offered(game, 2, "7H", laid="6D/7H") == (["beat 6D/7H"], None)


def test_a_card_that_does_not_fit_is_left_out_with_its_reason():
    game = position(RULES[0], ["6S 6D 8C", "7S 9C KS"], "lead 6S 6D 8C")
    faults = [choice_of(table_view(game, 2), parse_cards(card)).fault for card in ("7S", "AS")]
    assert faults == [Illegal.MUST_BEAT_ALL, Illegal.CARD_NOT_HELD]
    assert choice_of(table_view(game, 1), parse_cards("6S")).cards == ()


def test_a_throw_in_can_be_picked_out_of_turn_but_not_twice():
    game = position(RULES[3], ["7S 7D 7C", "8S 9C 10C", "JC QC"], "lead 7S")
    assert offered(game, 1, "7D") == (["add 7D"], "drop")
    game = game.with_waiting(1, parse_cards("7D"))
    assert choice_of(table_view(game, 1)).playable == parse_cards("7C")


def test_the_answer_for_thirty_cards_is_small():
    deck = list(map(str, full_deck(36)))
    game = position(RULES[0], [" ".join(deck[:30]), " ".join(deck[30:])])
    seen, cards = table_view(game, 1), ()
    assert len(legal_moves(seen.view)) > 10_000
    while (choice := choice_of(seen, cards)).playable:
        assert len(json.dumps(choice_info(choice))) < 500
        cards = (*cards, choice.playable[0])
    assert choice.moves == (Move.lay(Verb.LEAD, cards),)
    assert len(cards) == 5

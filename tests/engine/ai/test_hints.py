"""A reason has to be true of the position, as the real engine sees it."""

from random import Random

import pytest

from engine import Move, Rules, Variant, Verb, cheapest_cover, legal_moves, view_of
from engine.ai import Hint, Level, Reason, choose_move, hint
from engine.ai.hints import reason_for
from engine.ai.sampling import play_of, sample_deal
from tests.engine.ai.games import computer_game, ending
from tests.engine.games import ALL_RULES
from tests.engine.positions import play


def is_true(reason, state, view, move, legal):
    bout, trump, verb = view.bout, view.trump, move.verb
    cheapest = cheapest_cover(bout.unbeaten, view.hand, trump) if bout.awaits_defence else None
    values = sorted(card.value(trump) for card in move.cards)

    def spends_trump(move):
        return any(card.suit == trump for card in move.cards)

    match reason:
        case Reason.ONLY_MOVE:
            return legal == [move] and verb is not Verb.TAKE
        case Reason.GOES_OUT:
            whole = verb is not Verb.BEAT or len(move.cards) == len(bout.unbeaten)
            return not view.stock and set(move.cards) == set(view.hand) and whole
        case Reason.UNBEATABLE:
            defender = view.left_of(view.seat) if verb is Verb.TRANSFER else bout.defender
            attack = bout.unbeaten + move.cards
            laid = verb in (Verb.LEAD, Verb.ADD, Verb.TRANSFER)
            return laid and not cheapest_cover(attack, state.hand(defender), trump)
        case Reason.SHEDS_LOW:
            lowest = sorted(card.value(trump) for card in view.hand)[: len(values)]
            return verb in (Verb.LEAD, Verb.ADD) and values == lowest and not spends_trump(move)
        case Reason.SHEDS_MANY:
            return verb in (Verb.LEAD, Verb.ADD) and len(move.cards) > 1
        case Reason.PILES_ON:
            return verb is Verb.ADD and bout.taken
        case Reason.SAVES_TRUMPS:
            return not spends_trump(move) and any(map(spends_trump, legal))
        case Reason.CHEAPEST_BEAT:
            return verb is Verb.BEAT and values == sorted(c.value(trump) for c in cheapest.cards)
        case Reason.NO_NEW_RANKS:
            ranks = {card.rank for card in bout.cards}
            return verb is Verb.BEAT and {card.rank for card in move.cards} <= ranks
        case Reason.PASSES_ATTACK:
            return verb is Verb.TRANSFER
        case Reason.CANNOT_BEAT | Reason.TAKING_IS_CHEAPER:
            return verb is Verb.TAKE and (cheapest is None) == (reason is Reason.CANNOT_BEAT)
        case Reason.KEEPS_CARDS:
            return verb is Verb.PASS and len(legal) > 1
    return reason is Reason.BEST_CHANCES


def test_the_reason_for_any_move_is_true():
    random, given = Random(0), set()
    for rules in ALL_RULES[:4] + ALL_RULES[8::9]:
        for state in computer_game(rules, [Level.GREEDY, Level.EASY], 3)[1][:-1]:
            view = view_of(state, state.to_move[0])
            game, legal = sample_deal(view, random), legal_moves(view)
            for move in random.sample(legal, min(len(legal), 6)):
                reason = reason_for(game, play_of(view, move))
                assert is_true(reason, state, view, move, legal), (reason, move, view)
                given.add(reason)
    assert given == set(Reason) - {Reason.PROVEN_WIN, Reason.PROVEN_DRAW}


@pytest.mark.parametrize("variant", Variant)
def test_a_hint_is_the_experts_move(variant):
    for state in computer_game(Rules(variant), [Level.GREEDY], 4)[1][:-1:7]:
        view = view_of(state, state.to_move[0])
        assert hint(view, 5).move == choose_move(view, Level.EXPERT, 5)


@pytest.mark.parametrize(
    ("hands", "lines", "move", "reason"),
    [
        (("AS 6D", "7S 7D"), [], "lead AS", Reason.PROVEN_WIN),
        (("6S", "7S"), ["1 lead 6S"], "beat 6S/7S", Reason.PROVEN_DRAW),
        (("6S", "7D"), ["1 lead 6S"], "take", Reason.CANNOT_BEAT),
        (("6S", "7D"), [], "lead 6S", Reason.ONLY_MOVE),
    ],
)
def test_hints_in_written_endings(hands, lines, move, reason):
    state = play(ending(*hands), *lines)
    assert hint(view_of(state, state.to_move[0])) == Hint(Move.parse(move), reason)


def test_a_lost_ending_promises_nothing():
    reason = hint(view_of(ending("6S 7D 8C", "AH"), 1)).reason
    assert reason not in (Reason.PROVEN_WIN, Reason.PROVEN_DRAW)

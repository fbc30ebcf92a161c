"""From a seat's view to playouts that agree with it, and from their moves back to the engine's."""

from collections.abc import Mapping
from random import Random

from engine.ai.bits import ALL_CARDS, SUIT_MASKS, numbers, swap_suits
from engine.ai.playout import LEFT_SHIFT, SHOW, TRANSFER, Play, Playout, left_seats
from engine.cards import cards_of, mask_of
from engine.check import is_first_bout
from engine.cover import cheapest_cover
from engine.moves import PASS, TAKE, Move, Verb
from engine.rules import Variant
from engine.state import bout_limit
from engine.view import View


def random_for(view: View, seed: int) -> Random:
    """Chance that differs from move to move, and depends on nothing that is hidden."""
    return Random(f"{seed} {view.seat} {view.hand_mask} {len(view.history)}")


def sample_deal(view: View, random: Random) -> Playout:
    """One of the games that the view could be of, with the view's seat to move."""
    if view.seat is None or not view.is_to_move:
        raise ValueError("this seat is not to move")
    rules, trump, bout = view.rules, view.trump, view.bout
    deck = ALL_CARDS >> 52 - rules.deck_size << 52 - rules.deck_size
    table = mask_of(bout.cards)
    shown = view.discard | table | sum(view.known) | 1 << view.trump_card
    hands = [swap_suits(known, trump) for known in view.known]
    hands[view.seat - 1] = swap_suits(view.hand_mask, trump)
    game = Playout(
        rules=rules,
        simple=rules.variant is Variant.SIMPLE,
        deck=deck,
        hands=hands,
        pile=[view.trump_card ^ trump],
        stock=view.stock,
        shown=swap_suits(shown, trump),
        left=left_seats(tuple(seat not in view.out for seat in rules.seats), rules.has_teams),
        live=rules.players - len(view.out),
        most=bout_limit(rules, deck, view.discard),
        leader=bout.leader - 1,
        defender=bout.defender - 1,
        turn=view.seat - 1,
        room=bout.room,
        table=swap_suits(table, trump),
        unbeaten=swap_suits(mask_of(bout.unbeaten), trump),
        taken=bout.taken,
        passed=sum(1 << seat - 1 for seat in bout.passed),
        idle_bouts=view.idle_bouts,
        teams=rules.has_teams,
        place=bout.place % rules.players,
        showed=bout.shown_trump is not None,
        too_early_to_transfer=is_first_bout(view) and not rules.allows_first_bout_transfer,
    )
    _deal_unseen(game, list(view.counts), random)
    return game


def redeal(game: Playout, random: Random, odds: Mapping[int, float] | None = None) -> Playout:
    """A copy in which the cards that the seat to move has not seen are dealt anew.

    `odds` may say how likely each other seat is to hold each unseen card. Its key is the card's
    number, plus 52 for each of the other seats that comes before that seat.
    """
    other = game.copy()
    _deal_unseen(other, [hand.bit_count() for hand in game.hands], random, odds)
    return other


def _deal_unseen(
    game: Playout, counts: list[int], random: Random, odds: Mapping[int, float] | None = None
) -> None:
    unseen, draw = numbers(game.deck & ~game.shown & ~game.hands[game.turn]), random.random
    if not odds:
        random.shuffle(unseen)
    for index, seat in enumerate([seat for seat in range(len(counts)) if seat != game.turn]):
        hand = game.hands[seat] & game.shown
        hidden, first = counts[seat] - hand.bit_count(), 52 * index
        if odds and hidden:
            # Pareto sampling: the last cards in this order are there as often as the odds say.
            keys = {card: odds[first + card] * (1 / (1 - draw()) - 1) for card in unseen}
            unseen.sort(key=keys.__getitem__)
        for _ in range(hidden):
            hand |= 1 << unseen.pop()
        game.hands[seat] = hand
    if odds:
        random.shuffle(unseen)
    game.pile = [game.pile[0], *unseen]


def move_of(view: View, play: Play) -> Move:
    bout, trump = view.bout, view.trump
    if play == SHOW:
        return Move(Verb.SHOW, cards_of(bout.ranks & SUIT_MASKS[trump]))
    cards = cards_of(swap_suits(play & ALL_CARDS, trump))
    if not cards:
        return TAKE if bout.awaits_defence else PASS
    if not bout.awaits_defence:
        return Move(Verb.LEAD if bout.awaits_lead else Verb.ADD, cards)
    if play & TRANSFER:
        return Move(Verb.TRANSFER, cards)
    left = cards_of(swap_suits(play >> LEFT_SHIFT, trump))
    beat = cheapest_cover([card for card in bout.unbeaten if card not in left], cards, trump)
    assert beat is not None
    return beat


def play_of(view: View, move: Move) -> Play:
    """Resigning has no play."""
    if move.verb is Verb.SHOW:
        return SHOW
    play = swap_suits(mask_of(move.cards), view.trump)
    if move.verb is Verb.BEAT:
        left = mask_of(view.bout.unbeaten) ^ mask_of(move.targets)
        return play | swap_suits(left, view.trump) << LEFT_SHIFT
    return play | TRANSFER if move.verb is Verb.TRANSFER else play

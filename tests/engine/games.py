"""Every set of rules, and seeded games under them."""

from itertools import product
from random import Random

from engine import Record, Rules, Verb, apply, deal, legal_moves, shuffled_deck, view_of

ALL_RULES = [
    Rules("simple", players, taking=taking)
    for players, taking in product(range(2, 6), ["all", "unbeaten"])
] + [
    Rules(variant, players, deck_size, opening=opening, throwers=throwers)
    for variant, players, deck_size, opening, throwers in product(
        ["throw-in", "transfer"], range(2, 7), [24, 36, 52], ["six", "five"], ["all", "neighbours"]
    )
    if players * 6 <= deck_size
]


def name_of(rules):
    return "-".join(
        map(str, [rules.variant, rules.players, rules.deck_size, *rules.house_rules.values()])
    )


def random_game(rules, seed):
    """A whole game: its record, and its states from the deal on."""
    random = Random(f"{name_of(rules)} {seed}")
    deck = shuffled_deck(rules.deck_size, random)
    # Players who always take or pass at random make long games that all look alike.
    zeal = random.choice([0.5, 0.9, 1])
    states, played = [deal(rules, deck)], []
    while (state := states[-1]).result is None:
        assert len(states) < 20_000, "the game does not end"
        seat = random.choice(state.to_move)
        moves = legal_moves(view_of(state, seat))
        if random.random() < zeal:
            moves = [move for move in moves if move.verb not in (Verb.TAKE, Verb.PASS)] or moves
        state, events = apply(state, seat, random.choice(moves))
        states.append(state)
        played.append(events[0])
    return Record(rules, deck, tuple(played)), states

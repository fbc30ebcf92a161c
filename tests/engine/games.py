"""Sets of rules, and seeded games under them."""

from itertools import product
from random import Random

from engine import (
    HOUSE_RULES,
    Record,
    Rules,
    Variant,
    Verb,
    apply,
    deal,
    legal_moves,
    shuffled_deck,
    view_of,
)

#: Every set without a custom.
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


def _with_customs():
    """Every mix of teams, transfers and showing, with the other options drawn by lot."""
    random = Random("customs")
    for variant in Variant:
        for players in range(2, variant.max_players + 1):
            values = {name: rule.values_for(variant, players) for name, rule in HOUSE_RULES.items()}
            mixed = {name: values.pop(name) for name in ("teams", "transfers", "showing")}
            sizes = [size for size in variant.deck_sizes if size >= 6 * players]
            for mix in product(*mixed.values()):
                options = {name: random.choice(each) for name, each in values.items()}
                options.update(zip(mixed, mix, strict=True))
                yield Rules(variant, players, random.choice(sizes), **options)


CUSTOM_RULES = [rules for rules in _with_customs() if rules not in ALL_RULES]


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

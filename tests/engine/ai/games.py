"""Games among computer players, and the same games with the unseen cards shuffled."""

from random import Random

from engine import Record, Rules, Variant, apply, deal, full_deck, shuffled_deck, view_of
from engine.ai import choose_move
from engine.cards import cards_of, mask_of
from engine.rules import HOUSE_RULES
from tests.engine.positions import position


def _any_rules(random):
    variant = random.choices(list(Variant), [1, 2, 4])[0]
    players = min(random.choice([2, 2, 3, 4, 4, 4, 5, 6, 6]), variant.max_players)
    deck_size = random.choice([size for size in variant.deck_sizes if size >= 6 * players])
    options = {name: rule.values_for(variant, players) for name, rule in HOUSE_RULES.items()}
    return Rules(variant, players, deck_size, **{k: random.choice(v) for k, v in options.items()})


#: Options and customs in combination.
MIXED_RULES = list(dict.fromkeys(_any_rules(Random(seed)) for seed in range(150)))


def computer_game(rules, levels, seed, hurried=False):
    """A whole game: its record, and its states from the deal on. Throwers move in any order."""
    random = Random(f"{rules} {seed}")
    deck = shuffled_deck(rules.deck_size, random)
    states, played = [deal(rules, deck)], []
    while (state := states[-1]).result is None:
        assert len(states) < 20_000, "the game does not end"
        seat = random.choice(state.to_move)
        move = choose_move(view_of(state, seat), levels[(seat - 1) % len(levels)], seed, hurried)
        state, events = apply(state, seat, move)
        states.append(state)
        played.append(events[0])
    return Record(rules, deck, tuple(played)), states


def with_unseen_shuffled(record, seat, random):
    """The same moves from another deck, in which the cards that `seat` never saw change places."""
    state = record.replay()
    seen = state.shown | state.hands[seat - 1]
    unseen = list(cards_of(mask_of(record.deck) & ~seen))
    for _ in range(200):
        swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
        deck = tuple(swap.get(card, card) for card in record.deck)
        # The lowest trump decides who leads, and the moves have to stay legal.
        if deal(record.rules, deck).to_move == deal(record.rules, record.deck).to_move:
            return Record(record.rules, deck, record.moves)
    return record


def up_to(record, moves):
    return Record(record.rules, record.deck, record.moves[:moves])


def ending(*hands, **options):
    """A written position without a stock, in which every other card has been discarded."""
    state = position(*hands, **options)
    deck = mask_of(full_deck(state.rules.deck_size))
    discard = deck & ~sum(state.hands) & ~mask_of(state.stock)
    trump_card = state.stock[-1] if state.stock else state.trump_card
    return state._replace(trump_card=trump_card, discard=discard, shown=discard | 1 << trump_card)

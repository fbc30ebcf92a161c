"""Decks in which a test says who holds what."""

from random import Random

from engine import full_deck, parse_cards

#: Hands for Simple.
TWO = ("6S 6C 8D 9S KD", "7S 7C 10D JS QC")
THREE = (*TWO, "8S 9C JD QS KC")
FOUR = (*THREE, "10S 10C QD KS AC")
#: Hands for Throw-in and Transfer. Seat 1 has the only trump, so it leads; seat 4 has no 6 or 7.
THROWERS = (
    "6S 7D 9C JC KC 6H",
    "7S 8C 8D 10S QS AS",
    "6C 6D 7C 9S JS KS",
    "9D 10D JD QD KD AD",
)

#: For Transfer with hearts as trumps. The first leads a seven; the second has the one to show.
TEAM_HANDS = (
    "7S 7D 9S 10S JS 6H",
    "7H 8D 9C 10C JC QC",
    "8S 8C 9D 10D JD QD",
    "6S 6C 6D KS KC KD",
)


def deck_of(*hands, trump, stock="", size=36):
    dealt = [card for cards in zip(*map(parse_cards, hands), strict=True) for card in cards]
    top = [*dealt, *parse_cards(trump), *parse_cards(stock)]
    return (*top, *(card for card in full_deck(size) if card not in top))


class Dealer(Random):
    """Seats people in the order of joining, and deals the decks that a test lays out."""

    def __init__(self):
        super().__init__(1)
        self.decks = []

    def shuffle(self, things):
        if len(things) >= 24:
            super().shuffle(things)
            things[:] = self.decks.pop(0) if self.decks else things

    def lay_out(self, *hands, **options):
        self.decks.append(deck_of(*hands, **options))

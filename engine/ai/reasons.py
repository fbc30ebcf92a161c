"""Why a move is good, in terms that are true of the position."""

from enum import StrEnum


class Reason(StrEnum):
    #: The seat has no other move. (A forced take is `CANNOT_BEAT`.)
    ONLY_MOVE = "only-move"
    #: Two seats, an empty stock: the move wins whatever the opponent does.
    PROVEN_WIN = "proven-win"
    #: Two seats, an empty stock: the move secures at least a draw.
    PROVEN_DRAW = "proven-draw"
    #: The stock is empty and the move plays the seat's last cards.
    GOES_OUT = "goes-out"
    #: A lead, add or transfer that the defender is known to be unable to beat.
    UNBEATABLE = "unbeatable"
    #: A lead or add of the lowest cards in the hand, with no trump among them.
    SHEDS_LOW = "sheds-low"
    #: A lead or add that gets rid of several cards at once.
    SHEDS_MANY = "sheds-many"
    #: An add after a take: the defender has to pick these cards up too.
    PILES_ON = "piles-on"
    #: The move spends no trump, where another move would.
    SAVES_TRUMPS = "saves-trumps"
    #: A beat of the whole attack with the cheapest cards that can do it.
    CHEAPEST_BEAT = "cheapest-beat"
    #: A beat with ranks that are on the table already, so nothing new can be thrown in.
    NO_NEW_RANKS = "no-new-ranks"
    #: A transfer: the next seat has to defend instead.
    PASSES_ATTACK = "passes-attack"
    #: A take: the hand cannot beat the whole attack.
    CANNOT_BEAT = "cannot-beat"
    #: A take although the attack could be beaten: the cards are worth more kept.
    TAKING_IS_CHEAPER = "taking-is-cheaper"
    #: A pass although a card could be added: it is worth more kept.
    KEEPS_CARDS = "keeps-cards"
    #: None of the above: the move did best when the computer looked ahead.
    BEST_CHANCES = "best-chances"

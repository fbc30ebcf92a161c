"""What is wrong with a move, told by how it differs from a better one."""

from enum import StrEnum

from engine.ai.bits import ALL_CARDS, TRUMPS, cost_key, paired_ranks
from engine.ai.playout import LEFT_SHIFT, TRANSFER, Play, Playout
from engine.cards import same_ranks


class Flaw(StrEnum):
    """Each is true of the move. Unless it is proved, the cost is an estimate."""

    #: The seat had a forced win, and now the rival has one.
    WIN_TO_LOSS = "win-to-loss"
    #: The seat had a forced win, and now the rival can hold a draw.
    WIN_TO_DRAW = "win-to-draw"
    #: The seat could hold a draw, and now the rival has a forced win.
    DRAW_TO_LOSS = "draw-to-loss"
    #: The seat resigned an ending that was not lost.
    RESIGNED = "resigned"
    #: A take, or a beat that leaves more cards to pick up.
    NEEDLESS_TAKE = "needless-take"
    #: A defence where a take was better.
    COSTLY_DEFENCE = "costly-defence"
    MISSED_TRANSFER = "missed-transfer"
    #: A transfer where a beat was better.
    NEEDLESS_TRANSFER = "needless-transfer"
    #: It spends more trumps.
    WASTED_TRUMP = "wasted-trump"
    #: A beat that brings a new rank to throw in on, where the better one brings none.
    NEW_RANK = "new-rank"
    #: A pass, or a move that gets rid of fewer cards.
    KEPT_CARDS = "kept-cards"
    #: It lays more cards.
    SPENT_CARDS = "spent-cards"
    #: It spends higher cards.
    HIGH_CARD = "high-card"
    #: It leaves fewer pairs in the hand.
    SPLIT_PAIR = "split-pair"
    #: None of the above: the move did worse when the computer played both on.
    WORSE_CHANCES = "worse-chances"

    @property
    def is_proved(self) -> bool:
        return self in (Flaw.WIN_TO_LOSS, Flaw.WIN_TO_DRAW, Flaw.DRAW_TO_LOSS, Flaw.RESIGNED)


def flaw_of(game: Playout, played: Play, better: Play) -> Flaw:
    """The plainest difference between the two. Uses only what the seat to move has seen."""
    spent, instead = played & ALL_CARDS, better & ALL_CARDS
    defending = game.turn == game.defender
    if defending and (flaw := _wrong_defence(played, better)):
        return flaw
    if (spent & TRUMPS).bit_count() > (instead & TRUMPS).bit_count():
        return Flaw.WASTED_TRUMP
    if spent.bit_count() != instead.bit_count():
        return Flaw.KEPT_CARDS if spent.bit_count() < instead.bit_count() else Flaw.SPENT_CARDS
    new = ~same_ranks(game.table)
    if defending and not game.simple and game.room and spent & new and not instead & new:
        return Flaw.NEW_RANK
    if cost_key(spent) > cost_key(instead):
        return Flaw.HIGH_CARD
    hand = game.hands[game.turn]
    if paired_ranks(hand ^ spent).bit_count() < paired_ranks(hand ^ instead).bit_count():
        return Flaw.SPLIT_PAIR
    return Flaw.WORSE_CHANCES


def _wrong_defence(played: Play, better: Play) -> Flaw | None:
    """Where the two are not the same kind of answer."""
    if not better:
        return Flaw.COSTLY_DEFENCE
    if (played ^ better) & TRANSFER:
        return Flaw.MISSED_TRANSFER if better & TRANSFER else Flaw.NEEDLESS_TRANSFER
    if not played or (played >> LEFT_SHIFT).bit_count() > (better >> LEFT_SHIFT).bit_count():
        return Flaw.NEEDLESS_TAKE
    return None

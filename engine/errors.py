"""What the engine refuses, each with a code that an interface can translate."""

from enum import StrEnum


class Illegal(StrEnum):
    """Why a move is not allowed."""

    GAME_OVER = "game-over"
    NO_SUCH_SEAT = "no-such-seat"
    SEAT_IS_OUT = "seat-is-out"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_VARIANT = "not-in-variant"
    MUST_LEAD = "must-lead"
    MUST_DEFEND = "must-defend"
    MUST_ADD_OR_PASS = "must-add-or-pass"
    WRONG_CARD_COUNT = "wrong-card-count"
    CARD_TWICE = "card-twice"
    CARD_NOT_HELD = "card-not-held"
    LEAD_SIZE = "lead-size"
    THREE_NEEDS_PAIR = "three-needs-pair"
    FIVE_NEEDS_TWO_PAIRS = "five-needs-two-pairs"
    MIXED_RANKS = "mixed-ranks"
    OVER_LIMIT = "over-limit"
    NOT_ON_TABLE = "not-on-table"
    DOES_NOT_BEAT = "does-not-beat"
    MUST_BEAT_ALL = "must-beat-all"
    RANK_NOT_ON_TABLE = "rank-not-on-table"
    TRANSFER_TOO_LATE = "transfer-too-late"
    TRANSFER_RANK = "transfer-rank"
    TRANSFER_TOO_MANY = "transfer-too-many"
    TRANSFER_FIRST_BOUT = "transfer-first-bout"
    SHOW_WRONG_CARD = "show-wrong-card"
    SHOW_TWICE = "show-twice"


_EXPLANATIONS = {
    Illegal.GAME_OVER: "the game is over",
    Illegal.NO_SUCH_SEAT: "this game has no such seat",
    Illegal.SEAT_IS_OUT: "this seat is out",
    Illegal.NOT_YOUR_TURN: "this seat is not to move",
    Illegal.NOT_IN_VARIANT: "this variant has no such move",
    Illegal.MUST_LEAD: "the leader has to lead",
    Illegal.MUST_DEFEND: "the defender has to answer the attack",
    Illegal.MUST_ADD_OR_PASS: "a thrower can only add or pass",
    Illegal.WRONG_CARD_COUNT: "the move has too few or too many cards for its verb",
    Illegal.CARD_TWICE: "a card is named twice",
    Illegal.CARD_NOT_HELD: "the seat does not hold that card",
    Illegal.LEAD_SIZE: "a lead is one, three or five cards",
    Illegal.THREE_NEEDS_PAIR: "a three needs a pair",
    Illegal.FIVE_NEEDS_TWO_PAIRS: "a five needs two pairs",
    Illegal.MIXED_RANKS: "a lead is cards of one rank",
    Illegal.OVER_LIMIT: "that is more cards than the defender may be given",
    Illegal.NOT_ON_TABLE: "that is not an unbeaten card on the table",
    Illegal.DOES_NOT_BEAT: "a card does not beat the one it is laid on",
    Illegal.MUST_BEAT_ALL: "a beat has to cover every unbeaten card",
    Illegal.RANK_NOT_ON_TABLE: "only ranks that are on the table can be added",
    Illegal.TRANSFER_TOO_LATE: "a card has been beaten, so it is too late to transfer",
    Illegal.TRANSFER_RANK: "a transfer takes cards of the led rank",
    Illegal.TRANSFER_TOO_MANY: "the next seat holds too few cards for a transfer",
    Illegal.TRANSFER_FIRST_BOUT: "with transfers=later, the first bout cannot be passed on",
    Illegal.SHOW_WRONG_CARD: "only the trump of the led rank can be shown",
    Illegal.SHOW_TWICE: "the trump has been shown in this bout already",
}


class IllegalMoveError(ValueError):
    """The rules forbid a move. `line` is set when the move came from a record's text."""

    def __init__(self, code: Illegal, line: int | None = None) -> None:
        super().__init__(code, line)
        self.code = code
        self.line = line

    def __str__(self) -> str:
        return _EXPLANATIONS[self.code]


class Impossible(StrEnum):
    """Why a set of options makes no game."""

    SEAT_COUNT = "seat-count"
    DECK_SIZE = "deck-size"
    DECK_TOO_SMALL = "deck-too-small"
    OPTION_NOT_IN_VARIANT = "option-not-in-variant"
    BAD_DECK = "bad-deck"
    FIRST_SEAT = "first-seat"
    TRANSFERS_VARIANT = "transfers-variant"
    SHOWING_VARIANT = "showing-variant"
    TEAMS_VARIANT = "teams-variant"
    TEAMS_SEATS = "teams-seats"


class RulesError(ValueError):
    """These options, or this deck, make no game."""

    def __init__(self, code: Impossible, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


class MalformedRecordError(ValueError):
    """A record cannot be read. `line` counts from 1, and is None if the whole file is at fault."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason, line)
        self.reason = reason
        self.line = line

    def __str__(self) -> str:
        return self.reason

"""A recorded game in the terminal, bout by bout."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from engine import (
    HOUSE_RULES,
    Card,
    Discarded,
    Drew,
    Ending,
    Event,
    GameOver,
    PickedUp,
    Played,
    Record,
    State,
    Verb,
    WentOut,
    deal,
)
from engine.cards import by_value
from engine.rules import IDLE_BOUTS_TO_DRAW

_RED_CARD = r"\b(10|[2-9JQKA])[HD]\b"


class Transcript:
    """Prints to standard output. Whatever came from a file is shown as text, never obeyed."""

    def __init__(self) -> None:
        self._console = Console(soft_wrap=True)

    def title(self, file: str) -> None:
        self._say(file, "bold underline")

    def game(self, record: Record, state: State) -> None:
        """The deal, what happened up to `state`, and how the game stands there."""
        rules = record.rules
        options = [_as_written(name, value) for name, value in rules.house_rules.items()]
        sizes = [f"{rules.players} seats", f"{rules.deck_size} cards"]
        self._say(", ".join([rules.variant, *sizes, *options]))
        if rules.has_teams:
            self._say(f"  seats {' against seats '.join(map(_listed, rules.sides))}")
        for name, value in record.headers.items():
            self._say(f"  {name}: {value}", "dim")
            if name in HOUSE_RULES and value.lower() in HOUSE_RULES[name].values:
                cure = f"write {_as_written(name, value)} after the variant's name"
                self._say(f"  That header changes nothing: to play so, {cure}", "yellow")
        self._say(f"Deal, with {state.trump.name.lower()} as trumps ({state.trump_card})", "bold")
        self._hands(deal(rules, record.deck))
        bouts = 0
        for event in state.history:
            if isinstance(event, Played) and event.move.verb is Verb.LEAD:
                bouts += 1
                self._say(f"Bout {bouts}", "bold")
            if not isinstance(event, GameOver):
                self._say_cards(f"  {_describe(event)}")
        self._standing(state)

    def fault(self, status: str, line: int | None, reason: str) -> None:
        where = "" if line is None else f" at line {line}"
        self._say(f"{status.capitalize()}{where}: {reason}", "bold red")

    def deal_check(self, matches: bool) -> None:
        if matches:
            self._say("Deal verified: the hash is that of this deck and salt", "green")
        else:
            self._say("Deal mismatch: the hash is not that of this deck and salt", "bold red")

    def end(self) -> None:
        self._console.line()

    def _standing(self, state: State) -> None:
        if state.result is None:
            self._say(f"To move: seat {' or '.join(map(str, state.to_move))}", "bold")
        else:
            self._say(_describe(state.result), "bold")
        if len(state.losers) > 1:
            self._say(f"Seats {_listed(state.losers)} lose", "bold")
        self._hands(state)
        pairs = [f"{target}/{card}" for target, card in state.bout.beaten]
        if table := [*pairs, *map(str, state.bout.unbeaten)]:
            self._say_cards(f"  table: {' '.join(table)}")

    def _hands(self, state: State) -> None:
        for seat in state.rules.seats:
            hand = _spell(by_value(state.hand(seat), state.trump))
            self._say_cards(f"  seat {seat}: {hand or 'no cards'}")
        self._say(f"  stock: {len(state.stock)}")

    def _say_cards(self, line: str) -> None:
        text = Text(line)
        text.highlight_regex(_RED_CARD, "red")
        self._console.print(text)

    def _say(self, line: str, style: str = "") -> None:
        # A control character could rewrite the screen, and not every output can encode every name.
        shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
        encoding = self._console.encoding
        self._console.print(
            Text(shown.encode(encoding, "backslashreplace").decode(encoding), style)
        )


def _as_written(name: str, value: str) -> str:
    """Only in this spelling does a record's house rule take effect."""
    return f"{name}: {value}" if HOUSE_RULES[name].has_header else f"{name}={value}"


def _describe(event: Event) -> str:
    match event:
        case Played(seat, move):
            verb = "passes" if move.verb is Verb.PASS else f"{move.verb}s"
            return f"seat {seat} {verb}{str(move).removeprefix(move.verb)}"
        case Discarded(cards):
            return f"{len(cards)} cards go to the discard"
        case PickedUp(seat, cards):
            return f"seat {seat} picks up {_spell(cards)}"
        case Drew(seat, count):
            return f"seat {seat} draws {count}"
        case WentOut(seat):
            return f"seat {seat} is out"
    if event.ending is Ending.STALLED:
        return f"A draw: {IDLE_BOUTS_TO_DRAW} bouts in a row discarded nothing"
    if event.durak is None:
        return "A draw"
    epaulettes = ("", ", with an epaulette", ", with two epaulettes")[event.epaulettes]
    return f"Seat {event.durak} is the durak{epaulettes}"


def _listed(seats: tuple[int, ...]) -> str:
    return f"{', '.join(map(str, seats[:-1]))} and {seats[-1]}"


def _spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))

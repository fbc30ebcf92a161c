"""A game as its rules, its deck and its moves, and the text of a `.durak` file."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from engine.cards import Card
from engine.deal import deal
from engine.errors import IllegalMoveError
from engine.events import Played
from engine.play import apply
from engine.rules import HOUSE_RULES, Rules
from engine.state import State

REQUIRED_HEADERS = ("variant", "players", "deck")
RULE_HEADERS = (*REQUIRED_HEADERS, *(name for name, rule in HOUSE_RULES.items() if rule.has_header))

_HEADER_NAME = re.compile(r"[^\W\d][^:#]{0,63}")


@dataclass(frozen=True, slots=True)
class Record:
    """`headers` are the ones that change nothing: names, a date, a salt."""

    rules: Rules
    deck: tuple[Card, ...]
    moves: tuple[Played, ...] = ()
    headers: Mapping[str, str] = field(default_factory=dict)
    #: The line of each move, if the record was read from text.
    lines: tuple[int, ...] = field(default=(), compare=False)

    def states(self) -> Iterator[State]:
        """The deal, then the state after each move. An illegal one raises `IllegalMoveError`."""
        state = deal(self.rules, self.deck)
        yield state
        for index, played in enumerate(self.moves):
            try:
                state, _ = apply(state, played.seat, played.move)
            except IllegalMoveError as error:
                line = self.lines[index] if self.lines else None
                raise IllegalMoveError(error.code, line) from None
            yield state

    def replay(self) -> State:
        """The state after the last move."""
        for state in self.states():
            last = state
        return last


def is_header_name(name: str) -> bool:
    """A name starts with a letter, so that no move is taken for a header."""
    return name.isprintable() and _HEADER_NAME.fullmatch(name) is not None


def write_record(record: Record) -> str:
    rules = record.rules
    lines = [f"variant: {rules.variant}", f"players: {rules.players}"]
    for name, value in rules.house_rules.items():
        if HOUSE_RULES[name].has_header:
            lines.append(f"{name}: {value}")
        else:
            lines[0] += f" {name}={value}"
    for name, value in record.headers.items():
        if name in RULE_HEADERS or name != name.lower().strip() or not is_header_name(name):
            raise ValueError(f"{name!r} cannot be the name of an extra header")
        lines.append(f"{name}: {_header_text(value)}")
    lines += [f"deck: {' '.join(map(str, record.deck))}", ""]
    lines += [f"{played.seat} {played.move}" for played in record.moves]
    return "\n".join(lines) + "\n"


def _header_text(value: str) -> str:
    """A value that a reader would cut short or trim is written as a JSON string."""
    if value.isprintable() and value == value.strip() and not re.search('#|^"', value):
        return value
    quoted = json.dumps(value, ensure_ascii=not value.isprintable())
    return quoted.replace("#", r"\u0023")

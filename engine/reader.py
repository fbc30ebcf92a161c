"""Reading a `.durak` file as people save and type it."""

import codecs
import json
import re
from enum import StrEnum
from typing import Any, NamedTuple

from engine.cards import Card, parse_cards
from engine.deal import check_deck
from engine.errors import Impossible, MalformedRecordError, RulesError
from engine.events import Played
from engine.moves import Move
from engine.record import REQUIRED_HEADERS, RULE_HEADERS, Record, is_header_name
from engine.rules import HOUSE_RULES, Rules, Variant

MAX_RECORD_BYTES = 1_000_000

_LINE_END = re.compile(r"\r\n|\r|\n")
_MOVE = re.compile(r"([0-9]{1,9})[\s,]+(.*)", re.DOTALL)
_UNDECODED = re.compile("[\ud800-\udfff]")
_HOW_TO_FOLLOW = "; customs are written as in 'variant: transfer teams=on first=2'"
#: Any other fault is a custom's, on the variant's line.
_HEADER_AT_FAULT = {
    Impossible.SEAT_COUNT: "players",
    Impossible.DECK_SIZE: "deck",
    Impossible.DECK_TOO_SMALL: "deck",
    Impossible.BAD_DECK: "deck",
}


class _Header(NamedTuple):
    value: str
    line: int


def read_record(source: str | bytes) -> Record:
    """Raises `MalformedRecordError`. Whether the moves are legal shows in `Record.replay`."""
    headers: dict[str, _Header] = {}
    moves: list[Played] = []
    lines: list[int] = []
    setup = None
    for number, raw in enumerate(_LINE_END.split(_decode(source)), 1):
        line = raw.partition("#")[0].strip()
        if not line:
            continue
        if _UNDECODED.search(line):
            raise MalformedRecordError("this line is not UTF-8; save the file as UTF-8", number)
        name, colon, value = line.partition(":")
        name = name.strip().lower()
        if not (colon and is_header_name(name)):
            # Faults are told in the file's order, but a header that is absent may only be late.
            if setup is None and all(required in headers for required in REQUIRED_HEADERS):
                setup = _read_rules_and_deck(headers, number)
            moves.append(_read_move(line, number))
            lines.append(number)
        elif moves:
            raise MalformedRecordError(f"the header {name!r} follows a move", number)
        elif name in headers:
            raise MalformedRecordError(f"the header {name!r} is repeated", number)
        else:
            headers[name] = _Header(value.strip(), number)
    last_header = max((header.line for header in headers.values()), default=1)
    rules, deck = setup or _read_rules_and_deck(headers, lines[0] if lines else last_header)
    extra = {
        name: _unquote(header.value) for name, header in headers.items() if name not in RULE_HEADERS
    }
    return Record(rules, deck, tuple(moves), extra, tuple(lines))


def _decode(source: str | bytes) -> str:
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > MAX_RECORD_BYTES:
        raise MalformedRecordError("the file is over 1 MB, which is the limit for a record")
    if isinstance(source, str):
        return source.lstrip("\ufeff")
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return source.decode("utf-16")
        except UnicodeDecodeError:
            raise MalformedRecordError("the file is broken UTF-16; save it as UTF-8") from None
    # Bytes of another encoding do no harm in a comment, so they are refused line by line.
    return source.decode(errors="surrogateescape").lstrip("\ufeff")


def _read_move(line: str, number: int) -> Played:
    match = _MOVE.fullmatch(line)
    if match is None:
        raise MalformedRecordError(
            f"{line[:30]!r} is neither a header (name: value) nor a move (1 lead 6S)", number
        )
    try:
        return Played(int(match[1]), Move.parse(match[2]))
    except ValueError as error:
        raise MalformedRecordError(str(error), number) from None


def _read_rules_and_deck(headers: dict[str, _Header], line: int) -> tuple[Rules, tuple[Card, ...]]:
    for name in REQUIRED_HEADERS:
        if name not in headers:
            raise MalformedRecordError(f"the header {name!r} is missing", line)
    variant, options = _read_variant(headers["variant"])
    if not re.fullmatch("[0-9]{1,9}", headers["players"].value):
        raise MalformedRecordError("players has to be a whole number", headers["players"].line)
    try:
        deck = parse_cards(headers["deck"].value)
    except ValueError as error:
        raise MalformedRecordError(str(error), headers["deck"].line) from None
    for name, rule in HOUSE_RULES.items():
        if rule.has_header and name in headers:
            if variant not in rule.variants:
                raise MalformedRecordError(f"{variant} has no option {name!r}", headers[name].line)
            options[name] = _read_choice(name, rule.values, headers[name])
    try:
        rules = Rules(variant, int(headers["players"].value), len(deck), **options)
        check_deck(rules, deck)
    except RulesError as error:
        header = headers[_HEADER_AT_FAULT.get(error.code, "variant")]
        raise MalformedRecordError(str(error), header.line) from None
    return rules, deck


def _read_variant(header: _Header) -> tuple[Variant, dict[str, Any]]:
    """The variant, and the house rules that follow its name."""
    word, *rest = re.split(r"[\s,]+", header.value) if "=" in header.value else [header.value]
    chosen = _read_choice("variant", tuple(Variant), _Header(word, header.line), _HOW_TO_FOLLOW)
    options = {}
    for setting in filter(None, rest):
        name, _, value = setting.lower().partition("=")
        rule = HOUSE_RULES.get(name)
        if rule is None or rule.has_header:
            cure = "; give it a line of its own, as a header" if rule else _HOW_TO_FOLLOW
            reason = f"{name[:20]!r} cannot follow the variant{cure}"
            raise MalformedRecordError(reason, header.line)
        if name in options:
            raise MalformedRecordError(f"the option {name!r} is repeated", header.line)
        # A record names a seat by its number, and has no word for the default.
        values = rule.values[1:] if rule.names_seat else rule.values
        cure = "" if value else _HOW_TO_FOLLOW
        options[name] = _read_choice(name, values, _Header(value, header.line), cure)
    return Variant(chosen), options


def _read_choice(
    name: str, values: tuple[StrEnum, ...], header: _Header, cure: str = ""
) -> StrEnum:
    for value in values:
        if value == header.value.lower():
            return value
    raise MalformedRecordError(
        f"{name} is one of {', '.join(values)}, not {header.value[:20]!r}{cure}", header.line
    )


def _unquote(value: str) -> str:
    if not value.startswith('"'):
        return value
    try:
        return str(json.loads(value))
    except ValueError:
        return value

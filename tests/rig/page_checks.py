"""Holding everything that a web page was told against the stored game."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import Move, Played, Record, State, Verb, parse_cards
from engine.cards import Mask, mask_of
from tests.rig.fault_checks import Decision
from tests.rig.recording import RecordingTelegram
from tests.rig.secrecy import leaks


class ShownFrame(NamedTuple):
    version: int
    #: How many moves were on disk when it arrived.
    stored: int
    hand: Mask
    on_table: Mask
    #: The moves that it told of, which are the last ones before `version`.
    played: tuple[Played, ...]


class Acknowledgement(NamedTuple):
    decision: Decision
    stored: int
    #: On disk the throw-in waited for its turn, or the seat's cards had been given back since.
    held: bool


class PageLog:
    """One person's page of one game, over all its connections.

    It looks into the database as each frame arrives, so one that comes before its commit can show
    without a kill.
    """

    def __init__(self, telegram: RecordingTelegram, table: int) -> None:
        self.texts: list[str] = []
        self.frames: list[ShownFrame] = []
        #: The moves that were sent and not refused. A kill leaves some without an answer.
        self.decisions: list[Decision] = []
        self.acknowledgements: list[Acknowledgement] = []
        self.last: dict = {}
        self._telegram = telegram
        self._table = table
        self._leaks: list[str] = []

    def received(self, text: str, frame: dict) -> None:
        self.texts.append(text)
        if frame["type"] != "table":
            return
        self.last = frame
        if game := frame["game"]:
            laid = [card for attack in game["attacks"] for card in attack.values() if card]
            events = (event for event in frame["events"] if event["kind"] == "played")
            played = tuple(Played(event["seat"], Move.parse(event["move"])) for event in events)
            stored = self._telegram.stored_moves(self._table)
            self.frames.append(
                ShownFrame(frame["version"], stored, _mask(game["hand"]), _mask(laid), played)
            )

    def acknowledged(self, decision: Decision) -> None:
        [(stored, throw_ins)] = self._telegram.rows(
            "SELECT (SELECT count(*) FROM moves WHERE table_id = games.table_id), throw_ins"
            " FROM games WHERE table_id = ?",
            self._table,
        )
        (seat, version, move), aside = decision, json.loads(throw_ins)
        waiting = parse_cards(dict(aside["waiting"]).get(seat, ""))
        returned = any(own == seat and at >= version for own, at, _ in aside["returned"])
        held = move.verb is Verb.ADD and (returned or not set(waiting).isdisjoint(move.cards))
        self.acknowledgements.append(Acknowledgement(decision, stored, held))

    def close(self) -> None:
        """The texts are read now, since those of a thousand games would fill the memory."""
        record = self._telegram.record_of(self._table)
        # A frame that is ahead of the record is a fault anyway, and has no state to go by.
        if all(frame.version <= len(record.moves) for frame in self.frames):
            found = leaks(self.texts, record, self.last["seat"])
            self._leaks = [f"was sent {card} at move {version}" for version, card in found]
        self.texts.clear()

    def faults(self, record: Record) -> list[str]:
        states = list(record.states())
        found = [*self._leaks, *self._lost_moves(record), *self._false_frames(record, states)]
        found += self._wrong_ending(record, states[-1])
        return [f"the page of seat {self.last['seat']} {fault}" for fault in found]

    def _lost_moves(self, record: Record) -> Iterator[str]:
        for (seat, version, move), stored, held in self.acknowledgements:
            own = [one.move for one in record.moves[version:stored] if one.seat == seat]
            if move.verb is Verb.ADD:
                laid = {card for one in own if one.verb is Verb.ADD for card in one.cards}
                kept = held or not laid.isdisjoint(move.cards)
            else:
                kept = own[:1] == [move]
            if not kept:
                yield f"had {move} acknowledged at move {version}, and it was not stored"

    def _false_frames(self, record: Record, states: Sequence[State]) -> Iterator[str]:
        seat = self.last["seat"]
        for version, stored, hand, on_table, played in self.frames:
            if version > min(stored, len(record.moves)):
                yield f"was shown move {version}, which was not stored"
                continue
            state = states[version]
            if (
                hand != (state.hands[seat - 1] if seat else 0)
                or on_table != mask_of(state.bout.cards)
                or played != record.moves[version - len(played) : version]
            ):
                yield f"was shown another move {version} than the stored one"

    def _wrong_ending(self, record: Record, end: State) -> Iterator[str]:
        sql = "SELECT place, lost FROM placings WHERE table_id = ? ORDER BY seat"
        placings = self._telegram.rows(sql, self._table)
        losers = [seat for seat, (_, lost) in enumerate(placings, 1) if lost]
        stored = "finished", len(record.moves), end.result and end.result.durak, losers, placings
        last = self.last
        result = (last["game"] or {}).get("result") or {}
        places = [(seat["place"], seat["lost"]) for seat in last["seats"]]
        shown = last["status"], last["version"], result.get("durak"), result.get("losers"), places
        if shown != stored:
            yield f"ends on {shown} instead of {stored}"


def _mask(cards: Sequence[str]) -> Mask:
    return mask_of(parse_cards(" ".join(cards)))

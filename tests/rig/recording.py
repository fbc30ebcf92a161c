"""Holding everything that the chats were shown against the stored games."""

import sqlite3
from collections import defaultdict
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from bot.chat.play.callbacks import HandCallback
from bot.chat.ui.callbacks import from_letters
from bot.sandbox import Message, Telegram
from bot.storage.encoding import load_rules
from engine import Move, Played, Record, parse_cards
from engine.cards import Mask, cards_of, mask_of
from tests.rig.reading import cards_in, held, table_of


@dataclass(frozen=True, slots=True)
class ShownScreen:
    """One version of one screen."""

    chat_id: int
    #: How many moves were on disk when it was shown.
    stored: int
    named: Mask
    #: For a hand: the number of moves that its buttons count on, and its cards.
    version: int | None
    hand: Mask


class RecordingTelegram(Telegram):
    """A Telegram that looks into the bot's database whenever it shows a message."""

    def __init__(self, database: Path) -> None:
        super().__init__()
        self.shown_screens: dict[int | None, list[ShownScreen]] = defaultdict(list)
        self._path = database
        self._kept: sqlite3.Connection | None = None

    def connect(self) -> None:
        """Keep a connection, which makes a look far cheaper than one that reads the schema."""
        self._kept = self._open()

    def disconnect(self) -> None:
        """Call before a kill: the bot has to be alone when it recovers."""
        if self._kept:
            self._kept.close()
            self._kept = None

    def rows(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        with nullcontext(self._kept) if self._kept else closing(self._open()) as connection:
            return connection.execute(sql, parameters).fetchall()

    def stored_moves(self, table: int | None) -> int:
        return self.rows("SELECT count(*) FROM moves WHERE table_id = ?", table)[0][0]

    def record_of(self, table: int) -> Record:
        [(rules, deck)] = self.rows("SELECT rules, deck FROM games WHERE table_id = ?", table)
        made = self.rows("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", table)
        moves = tuple(Played(seat, Move.parse(move)) for seat, move in made)
        return Record(load_rules(rules), parse_cards(deck), moves)

    def seats_of(self, table: int) -> dict[int, int]:
        """By private chat."""
        sql = "SELECT chats.id, number FROM seats JOIN chats USING (player_id) WHERE table_id = ?"
        return {row[0]: row[1] for row in self.rows(sql, table)}

    def leaks(self, table: int) -> list[str]:
        """Cards that a chat saw before they were face up or its own."""
        states, seats = list(self.record_of(table).states()), self.seats_of(table)
        found = [
            f"chat {seen.chat_id} saw {cards_of(seen.named)} outside any table"
            for seen in self.shown_screens[None]
            if seen.named
        ]
        for seen in self.shown_screens[table]:
            state, seat = states[min(seen.stored, len(states) - 1)], seats.get(seen.chat_id)
            # A card leaves a hand only face up, so this covers the earlier hands too.
            if hidden := seen.named & ~state.shown & ~(state.hands[seat - 1] if seat else 0):
                found.append(f"chat {seen.chat_id} saw {cards_of(hidden)} at move {seen.stored}")
        return found

    def lost_moves(self, table: int) -> list[str]:
        """Hands that were shown but are no part of the game as it is stored now."""
        states, seats = list(self.record_of(table).states()), self.seats_of(table)
        return [
            f"chat {seen.chat_id} was shown move {seen.version} with {cards_of(seen.hand)}"
            for seen in self.shown_screens[table]
            if seen.version is not None
            and (
                seen.version > min(seen.stored, len(states) - 1)
                or seen.hand != states[seen.version].hands[seats[seen.chat_id] - 1]
            )
        ]

    def _open(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True, timeout=30)

    def _shown(self, message: Message) -> None:
        super()._shown(message)
        if not message.from_bot:
            return
        table, buttons = table_of(message), message.buttons
        stored = self.stored_moves(table)
        taps = [HandCallback.unpack(b.data) for b in buttons if b.data and b.data.startswith("h:")]
        named = cards_in(" ".join([message.text, *(button.text for button in buttons)]))
        named += from_letters("".join(tap.cards + tap.targets for tap in taps))
        hand = mask_of(held(message))
        version = taps[0].version if hand else None
        self.shown_screens[table].append(
            ShownScreen(message.chat.id, stored, mask_of(named), version, hand)
        )

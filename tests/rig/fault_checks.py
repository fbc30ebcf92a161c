"""What has to hold at the end of a fault run."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.ui.callbacks import from_letters
from bot.sandbox import Chat, Message
from engine import Move, Record, Verb
from tests.rig.reading import table_of
from tests.rig.recording import RecordingTelegram


class Decision(NamedTuple):
    """A tap or a web move that a person meant. Its double, or its repeat, is no second one."""

    seat: int
    version: int
    asked: HandCallback | Move


def unasked_moves(
    telegram: RecordingTelegram, table: int, record: Record, decisions: Sequence[Decision]
) -> list[str]:
    """Stored moves that have no decision of their own behind them: doubled or made-up ones."""
    causes = telegram.rows("SELECT cause FROM moves WHERE table_id = ? ORDER BY number", table)
    unspent = list(decisions)
    previous = dict.fromkeys(record.rules.seats, -1)
    led_at, found = 0, []
    for index, (played, (cause,)) in enumerate(zip(record.moves, causes, strict=True)):
        seat, move = played.seat, played.move
        led_at = index if move.verb is Verb.LEAD else led_at
        # A throw-in may have been tapped at any time in its bout, other moves only in their turn.
        since = led_at if move.verb is Verb.ADD else previous[seat] + 1
        previous[seat] = index
        if cause == "automatic":
            continue
        own = (one for one in unspent if one.seat == seat and since <= one.version <= index)
        asked = next((one for one in own if _asks(one.asked, move)), None)
        if cause != "player" or asked is None:
            found.append(f"nobody asked for move {index + 1}, {seat} {move} ({cause})")
        else:
            unspent.remove(asked)
    return found


def screen_faults(
    telegram: RecordingTelegram, table: int, record: Record, chats: Sequence[Chat]
) -> tuple[list[str], int]:
    """The chats whose screen does not show how the game ended, and the number of stray copies."""
    result = record.replay().result
    if result is None:
        return ["the game has not ended"], 0
    seats = telegram.seats_of(table)
    losers = record.rules.side_of(result.durak) if result.durak else ()
    sql = (
        "SELECT number, coalesce(display_name, name) FROM seats"
        " JOIN players ON players.id = player_id WHERE table_id = ?"
    )
    names = dict(telegram.rows(sql, table))
    sql = "SELECT chat_id, message_id FROM screens WHERE table_id = ?"
    screens = {row[0]: row[1] for row in telegram.rows(sql, table)}
    found, strays = [], 0
    for chat in chats:
        screen = chat.find(screens.get(chat.id) or 0)
        # Someone who has lost alone is "you".
        named = [names[seat] for seat in losers if losers != (seats.get(chat.id),)]
        if screen is None or not _has_verdict(screen, "🤡" if losers else "🤝", named):
            found.append(f"chat {chat.id} shows {screen!r}")
        strays += sum(table_of(one) == table and one is not screen for one in chat.messages)
    return found, strays


def _has_verdict(screen: Message, mark: str, names: Sequence[str]) -> bool:
    verdicts = (line for line in screen.text.splitlines() if line.startswith(mark))
    return any(all(name in line for name in names) for line in verdicts)


def _asks(asked: HandCallback | Move, move: Move) -> bool:
    if isinstance(asked, Move):
        act, cards = asked.verb.value, set(asked.cards)
    else:
        act, cards = asked.act, set(from_letters(asked.cards))
    if act == move.verb.value:
        # Of several cards thrown in, only some may have fitted.
        return bool(cards & set(move.cards)) if move.verb is Verb.ADD else cards == set(move.cards)
    return act in (HandAction.CARD, HandAction.BEAT_WITH) and cards <= set(move.cards)

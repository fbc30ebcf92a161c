"""What has to hold at the end of a fault run."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.ui.callbacks import from_letters
from bot.sandbox import Chat
from engine import Move, Record, Verb
from tests.rig.reading import is_result, table_of
from tests.rig.recording import RecordingTelegram


class Decision(NamedTuple):
    """A tap that a person meant. Its double, or its update coming again, is no second one."""

    chat_id: int
    tap: HandCallback


def unasked_moves(
    telegram: RecordingTelegram, table: int, record: Record, decisions: Sequence[Decision]
) -> list[str]:
    """Stored moves that have no decision of their own behind them: doubled or made-up ones."""
    seats = telegram.seats_of(table)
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
        own = (one for one in unspent if seats[one.chat_id] == seat)
        asked = next((d for d in own if since <= d.tap.version <= index and _asks(d, move)), None)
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
    loser = next((chat for chat, seat in seats.items() if seat == result.durak), None)
    sql = "SELECT chat_id, message_id FROM screens WHERE table_id = ?"
    screens = {row[0]: row[1] for row in telegram.rows(sql, table)}
    found, strays = [], 0
    for chat in chats:
        screen = chat.find(screens.get(chat.id) or 0)
        verdict = "🤝" if loser is None else "🤡"
        if loser is not None and loser != chat.id:
            verdict = f"🤡 {telegram.users[loser].name}"
        if screen is None or not is_result(screen) or verdict not in screen.text:
            found.append(f"chat {chat.id} shows {screen!r}")
        strays += sum(table_of(one) == table and one is not screen for one in chat.messages)
    return found, strays


def _asks(decision: Decision, move: Move) -> bool:
    tap, cards = decision.tap, set(from_letters(decision.tap.cards))
    if tap.act == move.verb.value:
        # Of several cards thrown in, only some may have fitted.
        return bool(cards & set(move.cards)) if move.verb is Verb.ADD else cards == set(move.cards)
    return tap.act in (HandAction.CARD, HandAction.BEAT_WITH) and cards <= set(move.cards)

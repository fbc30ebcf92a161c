"""What has just happened, in words."""

from collections.abc import Iterator, Sequence

from bot.chat.ui.page import lines
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.words import beat_names, bout_word, card_names
from bot.core.play.model import Cause
from engine import Discarded, Event, PickedUp, Played, Verb, View, WentOut

OPEN_LINES = 5
SPECTATOR_MOVES = 3
#: Leaves the rest of the hand its room within a message's 4,096 characters.
MOST_CHARACTERS = 2400


def last_moves(scene: RenderContext, view: View) -> str:
    causes = scene.sight.causes
    told = [index for index, cause in enumerate(causes) if cause is not Cause.AUTOMATIC]
    return _quote(list(_log_lines(scene, view, min(told[-SPECTATOR_MOVES:], default=0))))


def since_own_move(scene: RenderContext, view: View) -> str:
    """The player's last move and all that has followed; the older part is folded away."""
    if view.seat in view.out:
        return last_moves(scene, view)
    moves, causes = view.moves, scene.sight.causes
    own = (
        index
        for index in reversed(range(len(moves)))
        if moves[index].seat == view.seat and causes[index] is Cause.PLAYER
    )
    log = list(_log_lines(scene, view, next(own, 0)))
    while sum(map(len, log)) > MOST_CHARACTERS:
        log = ["…", *log[2:]]
    if len(log) <= OPEN_LINES + 3:
        return _quote(log)
    return lines(_quote(log[:-OPEN_LINES], " expandable"), _quote(log[-OPEN_LINES:]))


def _quote(log: list[str], attribute: str = "") -> str:
    return f"<blockquote{attribute}>{lines(*log)}</blockquote>" if log else ""


def _log_lines(context: RenderContext, view: View, first_move: int) -> Iterator[str]:
    history = view.history
    moves = [place for place, event in enumerate(history) if isinstance(event, Played)]
    start = moves[first_move] if moves else len(history)
    index, taken = first_move - 1, _was_taken(history[:start])
    later = range(start, len(history))
    last_refill = max((i for i in later if not isinstance(history[i], Played)), default=None)
    for position, event in enumerate(history[start:], start):
        if isinstance(event, Played):
            index += 1
            if event.move.verb in (Verb.LEAD, Verb.TAKE):
                taken = event.move.verb is Verb.TAKE
            yield from _leavings(context, index)
        if line := _line(context, view, event, index, taken):
            yield line
        if position == last_refill and view.drawn and view.result is None:
            yield context.texts("move-log-drew", cards=card_names(context.texts, view.drawn))
        if position == len(history) - 1:
            yield from _returned(context, first_move)
    yield from _leavings(context, index + 1)


def _was_taken(history: Sequence[Event]) -> bool:
    """Whether the defender of the last bout in these events has taken."""
    verbs = (event.move.verb for event in reversed(history) if isinstance(event, Played))
    return next((verb for verb in verbs if verb in (Verb.LEAD, Verb.TAKE)), None) is Verb.TAKE


def _line(context: RenderContext, view: View, event: Event, index: int, taken: bool) -> str:
    texts, throwing = context.texts, view.rules.allows_throwing_in
    cause = context.sight.causes[index]

    def about(key: str, seat: int, **arguments: str) -> str:
        left_at = context.table.seats[seat - 1].left_at
        if left_at is None or index < left_at:
            return context.about(key, seat, **arguments)
        stand_in = texts("seat-stand-in", name=context.names[seat - 1])
        return texts(key, who="other", name=stand_in, **arguments)

    match event:
        case Played(seat, move) if cause is Cause.TIMEOUT and move.verb is not Verb.RESIGN:
            return about(f"move-log-timeout-{move.verb}", seat, cards=card_names(texts, move.cards))
        case Played(_, move) if cause is Cause.AUTOMATIC or move.verb is Verb.RESIGN:
            return ""
        case Played(_, move) if move.verb is Verb.TAKE and _picks_up_at_once(context, view, index):
            return ""
        case Played(seat, move):
            cards = beat_names(texts, move.pairs) or card_names(texts, move.cards)
            return about(f"move-log-{move.verb}", seat, cards=cards, bout=bout_word(taken))
        case PickedUp(seat, picked_up):
            return about("move-log-picked-up", seat, cards=card_names(texts, picked_up))
        case Discarded() if throwing:
            return texts("move-log-discarded")
        case WentOut(seat):
            return about("move-log-out", seat)
    return ""


def _picks_up_at_once(context: RenderContext, view: View, take: int) -> bool:
    """Whether the next line tells of the cards picked up, so that the take needs none."""
    index = -1
    for event in view.history:
        index += isinstance(event, Played)
        if index > take and context.sight.causes[index] is not Cause.AUTOMATIC:
            return False
        if index >= take and isinstance(event, PickedUp):
            return True
    return False


def _leavings(context: RenderContext, version: int) -> Iterator[str]:
    for number in context.table.leavers:
        if context.table.seats[number - 1].left_at == version:
            timed_out = number in context.sight.timed_out
            yield context.about("move-log-timed-out" if timed_out else "move-log-left", number)


def _returned(context: RenderContext, first_move: int) -> Iterator[str]:
    returned = context.sight.returned
    if returned and returned.version >= first_move:
        cards = card_names(context.texts, returned.cards)
        yield context.texts("move-log-returned", cards=cards, count=len(returned.cards))

"""The end of a game."""

from bot.chat.play.screens.move_log import last_moves
from bot.chat.social.friend_screens import request_rows
from bot.chat.social.screens import has_company, report_button, talk_rows
from bot.chat.tables.callbacks import OpenTableAction, OpenTableCallback, TableAction
from bot.chat.tables.screens.options import rules_line
from bot.chat.tables.screens.score import match_result, rematch_key, tally_words
from bot.chat.tables.screens.seat_queue import queue_lines, queue_rows
from bot.chat.ui.buttons import friends_button
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, lines, page
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.sides import with_side
from bot.chat.ui.words import as_text, player_name, rating_words
from bot.core.play.results import Placing, Result
from bot.core.players.names import tell_apart
from bot.core.tables.model import Status, TableKind
from engine import Ending, View

MOST_IN_EVENING_COUNT = 10


def result_page(scene: RenderContext, view: View) -> Page:
    texts, rematch = scene.texts, scene.sight.rematch
    blocks = [
        lines(scene.title(), f"<i>{rules_line(texts, scene.table.setup)}</i>"),
        last_moves(scene, view) if scene.private else "",
        *outcome(scene, view),
        match_result(scene),
        _evening(scene),
        queue_lines(scene),
    ]
    if scene.private and scene.sight.seat is None:
        return page(blocks, [_opening_row(scene), *queue_rows(scene), scene.ways_on()])
    if rematch and rematch.status is Status.LOBBY and scene.sight.viewer_id not in rematch.waiting:
        blocks.append(texts(rematch_key(scene.sight, "result-rematch-open"), table=str(rematch.id)))
    return page(blocks, _rows(scene))


def outcome(scene: RenderContext, view: View) -> list[str]:
    """Who is the durak, everyone's place, and how their ratings moved."""
    result = scene.sight.result
    placings = result.ranking if result else []
    places = (scene.with_reaction(_placing_line(scene, view, p), p.seat) for p in placings)
    ratings = (
        f"{scene.names[placing.seat - 1]} {rating_words(change)}"
        for placing in placings
        if (change := scene.ratings.get(placing.player_id))
    )
    title = scene.texts("result-team-ratings" if scene.table.has_sides else "result-ratings")
    rated = lines(title, *ratings) if scene.ratings else ""
    if reason := scene.sight.unrated:
        rated = f"<i>{scene.texts(f'unrated-{reason}')}</i>"
    return [lines(_verdict(scene, view), _epaulettes(scene)), lines(*places), rated]


def _opening_row(context: RenderContext) -> list[InlineButton]:
    """For someone in the queue who gets a seat in the rematch."""
    coming = context.table.queue[: len(context.sight.seats_given_up)]
    is_next = context.sight.viewer_id in coming
    return [context.key(TableAction.REMATCH, Style.PRIMARY)] if is_next else []


def _rows(context: RenderContext) -> Rows:
    buttons = [context.key(TableAction.REVIEW)]
    next_game = []
    rematch = context.key(TableAction.REMATCH, Style.PRIMARY)
    if context.sight.score.match_goes_on(context.table.setup.match):
        # A phone shows its label only in a row of its own.
        next_game.append(rematch._replace(text=context.texts("match-button-rematch")))
    elif context.table.kind is not TableKind.TOURNAMENT and not _gives_up_seat(context):
        buttons.insert(0, rematch)
    if not context.private:
        return [next_game, [*buttons, *context.ways_on()], *queue_rows(context)]
    people = []
    if has_company(context):
        people.append(friends_button(context.texts, len(context.asking), keep=True))
        people.append(report_button(context.texts, context.table))
    rows: Rows = [*talk_rows(context), next_game, buttons, *queue_rows(context)]
    rows += [*request_rows(context), people]
    return [*rows, context.ways_on(), _decline_row(context)]


def _gives_up_seat(context: RenderContext) -> bool:
    seen = context.sight
    waits = seen.rematch is not None and seen.viewer_id in seen.rematch.waiting
    return waits or seen.seat in seen.seats_given_up


def _decline_row(context: RenderContext) -> list[InlineButton]:
    rematch = context.sight.rematch
    seat = rematch.seat_of(context.sight.player_id) if rematch and rematch.is_live else None
    if rematch is None or seat is None or not seat.offered:
        return []
    tap = OpenTableCallback(table=rematch.id, act=OpenTableAction.DECLINE)
    return [button(context.texts(rematch_key(context.sight, "button-decline-rematch")), tap)]


def _verdict(context: RenderContext, view: View) -> str:
    result, texts = context.sight.result, context.texts
    if result is None or result.durak is None:
        stalled = view.result and view.result.ending is Ending.STALLED
        return texts("result-stalled" if stalled else "result-draw")
    if result.teams:
        return _side_verdict(context, result)
    verdict = context.about("result-durak", result.durak)
    if view.seat is None or view.seat == result.durak:
        return verdict
    place = result.placings[view.seat - 1].place
    return lines(texts("result-you-won", place=place), verdict)


def _side_verdict(context: RenderContext, result: Result) -> str:
    texts, seat = context.texts, context.sight.seat
    names = ", ".join(context.names[number - 1] for number in result.losers)
    verdict = texts("result-side-lost", side=str(result.losing_side), names=names)
    if seat is None:
        return verdict
    if seat in result.losers:
        return lines(texts("result-own-side-lost"), verdict)
    left = result.placings[seat - 1].lost
    return lines(texts("result-side-left" if left else "result-side-won"), verdict)


def _epaulettes(context: RenderContext) -> str:
    result = context.sight.result
    if result is None or result.durak is None or not result.epaulettes:
        return ""
    return context.about("result-epaulettes", result.durak, count=result.epaulettes)


def _placing_line(context: RenderContext, view: View, placing: Placing) -> str:
    seat = placing.seat
    name = context.seat_name(seat)
    line = with_side(context.table, seat, name) if placing.side else f"{placing.place}. {name}"
    if seat in context.sight.timed_out:
        return context.texts("result-timed-out", line=line)
    if seat in context.table.leavers:
        return context.texts("result-left", line=line)
    count = view.counts[seat - 1]
    return context.texts("result-holds", line=line, count=count) if count else line


def _evening(context: RenderContext) -> str:
    texts, table_view = context.texts, context.sight
    score = table_view.score
    games = table_view.evening_games or score.evening.games
    # A match's own score has said it all if there were no other games.
    if games == score.match.games or (context.private and table_view.seat is None):
        return ""
    if not table_view.evening_games:
        tally = tally_words(context, score.evening)
        return texts("result-evening", games=games, tally=tally) if games > 1 else ""
    losses = table_view.evening_losses
    # Outside the group the viewer may be a stranger to it, and hears only of this table's people.
    ids = sorted(i for i in losses if not context.private or context.table.number_of(i))
    names = tell_apart(player_name(texts, table_view.players[player_id]) for player_id in ids)
    counts = sorted(zip(ids, names, strict=True), key=lambda entry: -losses[entry[0]])
    entries = (f"{as_text(name)}\u00a0{losses[i]}" for i, name in counts[:MOST_IN_EVENING_COUNT])
    return texts("result-evening", games=games, tally=" · ".join(entries))

"""The running score of a match or of an evening's rematches, and who starts a game."""

from bot.chat.ui.page import lines
from bot.chat.ui.render_context import RenderContext
from bot.core.play.view import TableView
from bot.core.tables.score import LossCount


def score_line(scene: RenderContext) -> str:
    """For a lobby and a running game. A match has its score from the start."""
    score, length = scene.sight.score, scene.table.setup.match
    in_match = length > 1 and (score.match.games or scene.sight.view is not None)
    tally = score.match if in_match else score.evening
    if not in_match and (not tally.games or length > 1):
        return ""
    key = "score-match" if in_match else "score-evening"
    return scene.texts(key, game=tally.games + 1, tally=tally_words(scene, tally))


def lobby_score(scene: RenderContext) -> str:
    dropped = scene.texts("match-dropped") if scene.sight.score.match_dropped else ""
    return lines(score_line(scene), dropped)


def match_result(scene: RenderContext) -> str:
    """Where a finished game leaves its match."""
    texts, score, length = scene.texts, scene.sight.score, scene.table.setup.match
    if length == 1:
        return ""
    tally = texts("match-tally", tally=tally_words(scene, score.match))
    if not (losers := score.match_losers(length)):
        return lines(texts("match-goes-on", length=length), tally)
    seat = scene.sight.seat
    who = "other" if seat is None else "loser" if seat in losers else "winner"
    names = _joined(scene, losers)
    return lines(texts("match-over", who=who, names=names, count=len(losers)), tally)


def tally_words(scene: RenderContext, tally: LossCount) -> str:
    """In the order of players and not of seats, so that a rematch does not turn the score round."""
    table = scene.table
    seats = sorted(range(1, len(table.seats) + 1), key=lambda n: table.seats[n - 1].player_id)
    entries: dict[object, list[int]] = {}
    for seat in seats:
        # Partners have one score, unless they have had other partners tonight.
        entries.setdefault((table.side_of(seat) or seat, tally.of(seat)), []).append(seat)
    return " · ".join(f"{_joined(scene, one)}\u00a0{tally.of(one[0])}" for one in entries.values())


def rematch_key(table_view: TableView, key: str) -> str:
    """The key of a text about a rematch, or of its twin that speaks of a match's next game."""
    return f"match-{key}" if table_view.score.match_goes_on(table_view.table.setup.match) else key


def first_lead_line(scene: RenderContext) -> str:
    lead = scene.sight.first_lead
    if lead is None:
        return ""
    return scene.about("first-lead", lead.seat, reason=scene.texts(f"first-lead-{lead.reason}"))


def chosen_leader_line(scene: RenderContext) -> str:
    """For a lobby whose host has said who leads."""
    first, table = scene.table.setup.first_seat, scene.table
    if first is None or first > len(table.seats) or table.is_rematch:
        return ""
    return scene.texts("first-lead-lobby", name=scene.names[first - 1])


def _joined(context: RenderContext, seats: list[int] | tuple[int, ...]) -> str:
    return " + ".join(context.names[seat - 1] for seat in seats)

"""A table's running score, as its frame gives it."""

from typing import Literal

from bot.core.play.view import TableView
from bot.web.schema import Response


class ScoreInfo(Response):
    """Of the match, or at a table that plays none, of the evening's rematches."""

    length: int | None
    """The losses that end the match. None for an evening."""
    games: int
    losses: list[int]
    """By seat, with this game once it is over. Partners have the same."""
    match: Literal["playing", "over", "restarted"] | None
    """`restarted`: the last game's match is unfinished, but this lobby does not go on with it."""


def score_info(seen: TableView) -> ScoreInfo | None:
    score, length = seen.score, seen.table.setup.match
    tally = score.match if length > 1 else score.evening
    losses = [tally.of(seat) for seat in range(1, len(seen.table.seats) + 1)]
    if length == 1:
        earlier_games = tally.games - (seen.result is not None)
        evening = ScoreInfo(length=None, games=tally.games, losses=losses, match=None)
        return evening if earlier_games > 0 else None
    restarted = seen.view is None and score.match_dropped
    match = "over" if score.match_losers(length) else "restarted" if restarted else "playing"
    return ScoreInfo(length=length, games=tally.games, losses=losses, match=match)

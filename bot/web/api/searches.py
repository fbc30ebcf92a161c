"""A player's search and alert, as every page is told of them."""

from math import ceil

from bot.web.schema import Response
from bot.web.server.context import RequestContext
from engine import Variant


class WishInfo(Response):
    variants: tuple[Variant, ...]
    seats: tuple[int, ...]


class GameKindInfo(Response):
    variant: Variant
    seats: int


class QuestionInfo(Response):
    game: GameKindInfo
    seconds_left: int
    accepted: bool
    """The player has said yes, and someone else has yet to."""


class BackgroundSearch(Response):
    """It goes on while the player plays the computer."""

    question: QuestionInfo | None
    """People have been found. `queue/accept` says yes, and `queue/cancel` no."""


class AlertInfo(Response):
    wish: WishInfo
    until: float
    found: GameKindInfo | None
    """Someone has been looking for this game. The alert is then used up."""


async def background_search(visit: RequestContext) -> BackgroundSearch | None:
    ticket = await visit.records.online.tickets.get(visit.player.id)
    if ticket is None or not ticket.in_background:
        return None
    if (question := ticket.question) is None:
        return BackgroundSearch(question=None)
    left = max(0, ceil(question.until - visit.now))
    return BackgroundSearch(question=QuestionInfo.of(question, seconds_left=left))

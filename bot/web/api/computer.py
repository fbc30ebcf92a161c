"""The computer's advice: hints, and the review of a finished game."""

from bot.web.api.play import MoveInfo, move_info
from bot.web.api.registry import Endpoints, OfTable
from bot.web.schema import Response
from bot.web.server.context import RequestContext
from engine.ai import Reason

calls = Endpoints()


class Explained(Response):
    reason: str
    reason_code: Reason
    """With it, a page can word the reason again when its language changes."""


class Hint(Explained):
    move: MoveInfo
    version: int


class MistakeInfo(Explained):
    step: int
    played: MoveInfo
    better: MoveInfo
    cost: float
    """The chance of not being the durak that the move gave up, from 0 to 1."""
    missed_win: bool
    taken: bool
    """The defender had given up by then."""


class GameReview(Response):
    mistakes: list[MistakeInfo]


@calls.add("games/hint", costly=True)
async def hint(visit: RequestContext, body: OfTable) -> Hint:
    """Only against the computer."""
    table = await visit.table(body.table)
    advice, version = await visit.service.advice.hint(table.id, visit.player.id)
    return Hint.of(_explain(visit, advice.reason), move=move_info(advice.move), version=version)


@calls.add("games/review", costly=True)
async def review(visit: RequestContext, body: OfTable) -> GameReview:
    table = await visit.table(body.table)
    record, _, mistakes = await visit.service.advice.review(table.id, visit.player.id)
    states = list(record.states())
    listed = [
        MistakeInfo.of(
            one,
            _explain(visit, one.reason),
            step=one.index,
            played=move_info(one.played),
            better=move_info(one.better),
            missed_win=one.missed_forced_win,
            taken=states[one.index].bout.taken,
        )
        for one in mistakes
    ]
    return GameReview(mistakes=listed)


def _explain(visit: RequestContext, reason: Reason) -> Explained:
    return Explained(reason=visit.texts(f"reason-{reason}"), reason_code=reason)

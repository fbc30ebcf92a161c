"""The computer's advice: hints, and the review of a finished game."""

from bot.web.api.play import MoveInfo, move_info
from bot.web.api.registry import Endpoints, OfTable
from bot.web.schema import Response
from bot.web.server.context import RequestContext
from engine.ai import Flaw, Reason
from engine.ai.lines import by_bout

calls = Endpoints()


class Explained(Response):
    reason: str
    reason_code: Reason
    """With it, a page can word the reason again when its language changes."""


class Hint(Explained):
    move: MoveInfo
    version: int


class LineMove(Response):
    own: bool
    move: MoveInfo


class MistakeInfo(Explained):
    step: int
    played: MoveInfo
    better: MoveInfo
    cost: float
    """The chance of not being the durak that the move gave up, from 0 to 1."""
    missed_win: bool
    taken: bool
    """The defender had given up by then."""
    flaw: str
    """What speaks against the played move, as `reason` speaks for the better one."""
    flaw_code: Flaw
    proved: bool
    """Otherwise `cost` is an estimate."""
    line: list[list[LineMove]]
    """Best play that proves it, a list for each bout, without the passes. It may be empty."""


class GoodMoveInfo(Explained):
    step: int
    played: MoveInfo
    tempting: MoveInfo
    gain: float
    """The chance of not being the durak that `tempting` would have given up."""
    taken: bool


class GameReview(Response):
    mistakes: list[MistakeInfo]
    good_moves: list[GoodMoveInfo]


@calls.add("games/hint", costly=True)
async def hint(visit: RequestContext, body: OfTable) -> Hint:
    """Only against the computer."""
    table = await visit.table(body.table)
    advice, version = await visit.service.advice.hint(table.id, visit.player.id)
    return Hint.of(_explain(visit, advice.reason), move=move_info(advice.move), version=version)


@calls.add("games/review", costly=True)
async def review(visit: RequestContext, body: OfTable) -> GameReview:
    table = await visit.table(body.table)
    record, seat, found = await visit.service.advice.review_game(table.id, visit.player.id)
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
            flaw=visit.texts(f"flaw-{one.flaw}"),
            flaw_code=one.flaw,
            proved=one.flaw.is_proved,
            line=[
                [LineMove(own=played.seat == seat, move=move_info(played.move)) for played in bout]
                for bout in by_bout(one.line)
            ],
        )
        for one in found.mistakes
    ]
    good = [
        GoodMoveInfo.of(
            one,
            _explain(visit, one.reason),
            step=one.index,
            played=move_info(one.played),
            tempting=move_info(one.tempting),
            taken=states[one.index].bout.taken,
        )
        for one in found.good_moves
    ]
    return GameReview(mistakes=listed, good_moves=good)


def _explain(visit: RequestContext, reason: Reason) -> Explained:
    return Explained(reason=visit.texts(f"reason-{reason}"), reason_code=reason)

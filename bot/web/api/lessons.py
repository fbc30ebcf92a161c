"""The lessons. A page keeps its place inside one as a `path`, and the server what is finished."""

from typing import Annotated

from pydantic import Field

from bot.core.lessons.attempts import Attempt, attempt_at, make_move, next_lesson
from bot.core.lessons.course import LEARNER, SCRIPTS
from bot.core.lessons.model import Lesson
from bot.web.api.registry import Endpoints, Nothing, TableLink
from bot.web.api.set_position import PickedAnswer, PickedCards, SetLine, picked_answer, set_line
from bot.web.schema import Response, Strict
from bot.web.server.context import RequestContext
from bot.web.socket.messages import WrittenMove
from engine import Variant
from engine.ai import Level

calls = Endpoints()


class InLesson(Strict):
    lesson: Lesson
    path: Annotated[str, Field(pattern="^[0-9]{0,9}$")] = ""
    """As the last answer gave it. Empty at the start."""


class LessonPick(InLesson, PickedCards):
    pass


class LessonMove(InLesson):
    move: WrittenMove


class FirstGame(Strict):
    variant: Variant


class LessonInfo(Response):
    lesson: Lesson
    title: str
    done: bool


class Course(Response):
    intro: list[str]
    lessons: list[LessonInfo]
    upcoming: Lesson | None
    """The first that is not done."""


class LessonState(Response):
    title: str
    number: int
    count: int
    variant: Variant
    path: str
    line: SetLine
    text: str
    """What to do now, or at the end what has been learnt."""
    done: bool
    upcoming: Lesson | None
    """Where to go when it is done. With null, to a first game."""
    miss: str | None
    """Why the move, though legal, was not made."""


@calls.add("lessons/list")
async def course(visit: RequestContext, body: Nothing) -> Course:
    """With the player's progress."""
    done, texts = await visit.records.online.lessons.done(visit.player.id), visit.texts
    return Course(
        intro=[texts(f"lessons-{part}") for part in ("goal", "suits", "ranks")],
        lessons=[
            LessonInfo(lesson=one, title=texts(f"lesson-{one}"), done=one in done) for one in Lesson
        ],
        upcoming=next_lesson(done),
    )


@calls.add("lessons/position")
async def position(visit: RequestContext, body: InLesson) -> LessonState:
    """The opponent's hand stays hidden, as in a game."""
    return await _state(visit, attempt_at(body.lesson, body.path))


@calls.add("lessons/select")
async def select(visit: RequestContext, body: LessonPick) -> PickedAnswer:
    """What the picked cards can become. A fault is worded for a beginner."""
    attempt = attempt_at(body.lesson, body.path)
    answer = picked_answer(visit.texts, attempt.view, body)
    remark = answer.fault and attempt.why_not(body.cards[-1])
    return answer.model_copy(update={"fault": visit.texts(remark)}) if remark else answer


@calls.add("lessons/move")
async def move(visit: RequestContext, body: LessonMove) -> LessonState:
    """A right move is made and answered. After any other, the position stays as it was."""
    attempt = attempt_at(body.lesson, body.path)
    async with visit.transaction() as tx:
        after = await make_move(tx, visit.player.id, attempt, body.move)
    return await _state(visit, after or attempt, None if after else visit.texts(attempt.miss_key))


@calls.add("lessons/first-game")
async def first_game(visit: RequestContext, body: FirstGame) -> TableLink:
    """Against one Easy computer, whatever the player's saved choices are."""
    async with visit.transaction() as tx:
        table = await visit.service.lobbies.against_computer(
            tx, visit.player.id, Level.EASY, body.variant, 2, classic=True
        )
    return TableLink(table=table.token)


async def _state(visit: RequestContext, attempt: Attempt, miss: str | None = None) -> LessonState:
    lesson, texts = attempt.lesson, visit.texts
    return LessonState.of(
        attempt,
        title=texts(f"lesson-{lesson}"),
        number=lesson.number,
        count=len(Lesson),
        variant=SCRIPTS[lesson].variant,
        line=set_line(SCRIPTS[lesson].start, LEARNER, attempt.line, open_hands=False),
        text=texts(attempt.text_key, on="web"),
        done=attempt.is_done,
        upcoming=next_lesson(await visit.records.online.lessons.done(visit.player.id), lesson),
        miss=miss,
    )

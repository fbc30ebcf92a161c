"""The list of lessons, a lesson on the real hand, and the offer of a first game."""

from collections.abc import Collection

from bot.chat.lessons.callbacks import FirstGameCallback, LessonCallback, LessonHandCallback
from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input import move_input_for
from bot.chat.play.move_input.base import Draft, DraftStep, MoveInput, SetPosition
from bot.chat.play.move_input.keyboard import hand_rows
from bot.chat.play.screens.board import stock_line, table_lines
from bot.chat.play.screens.set_position import line_rows
from bot.chat.ui.buttons import back_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback, from_letters, to_letters
from bot.chat.ui.page import TICK, Page, Style, button, in_rows, lines, page
from bot.core.lessons.attempts import Attempt, next_lesson
from bot.core.lessons.course import LEARNER
from bot.core.lessons.model import Lesson
from bot.core.players.model import Preferences
from bot.i18n import Texts
from engine import Variant, Verb

_STEPS = list(DraftStep)


def course_page(texts: Texts, done: Collection[Lesson]) -> Page:
    """A newcomer gets one button, and the list only once there is something to go back to."""
    upcoming = next_lesson(done)
    label = "lessons-start" if not done else "lessons-go-on" if upcoming else "lessons-play"
    keys = [
        button(TICK * (one in done) + texts(f"lesson-{one}"), LessonCallback(lesson=one))
        for one in Lesson
    ]
    blocks = [
        f"🎓 <b>{texts('lessons-title')}</b>",
        texts("lessons-goal"),
        lines(texts("lessons-suits"), texts("lessons-ranks")),
        texts("lessons-progress", done=len(done), count=len(Lesson)),
    ]
    main = button(texts(label), LessonCallback(lesson=upcoming), Style.SUCCESS)
    return page(blocks, [*(in_rows(keys, 2) if done else ()), [main], home_row(texts)])


def hand_input(texts: Texts, attempt: Attempt, draft: Draft) -> MoveInput:
    of_rank = {card.rank: card for card in attempt.view.hand}

    def data(act: HandAction, cards: str, targets: str) -> str:
        return LessonHandCallback(
            lesson=attempt.lesson,
            path=attempt.path,
            step=_STEPS.index(draft.step),
            pairs=to_letters(of_rank[rank] for rank in draft.pairs),
            chosen=to_letters(draft.cards),
            act=act,
            cards=cards,
            targets=targets,
        ).pack()

    return move_input_for(texts, SetPosition(data), attempt.view, draft)


def draft_of(tap: LessonHandCallback) -> Draft:
    pairs = tuple(card.rank for card in from_letters(tap.pairs))
    return Draft(_STEPS[tap.step], pairs, from_letters(tap.chosen))


def task_page(
    texts: Texts, attempt: Attempt, preferences: Preferences, draft: Draft, remark: str = ""
) -> Page:
    move_input, view = hand_input(texts, attempt, draft), attempt.view
    # It names the trump, which is the second lesson's news.
    stock = "" if attempt.lesson is Lesson.BEAT else stock_line(texts, view)
    blocks = [
        _title(texts, attempt.lesson),
        _story(texts, attempt),
        texts(attempt.text_key, on="chat"),
        lines(stock, table_lines(texts, view)),
        f"💡 {remark}" if remark else "",
        move_input.prompt() if draft != Draft() else "",
    ]
    leave = [button(texts("lessons-all"), MenuCallback(menu=Menu.LEARN))]
    return page(blocks, [leave, *hand_rows(move_input, preferences)])


def done_page(texts: Texts, attempt: Attempt, upcoming: Lesson | None) -> Page:
    blocks = [
        _title(texts, attempt.lesson),
        _story(texts, attempt),
        f"✅ {texts(attempt.text_key)}",
    ]
    if upcoming is None:
        offer = offer_page(texts)
        return page([*blocks, offer.text], offer.keyboard)
    label = texts("lessons-next", name=texts(f"lesson-{upcoming}"))
    rows = [
        [button(texts("lessons-all"), MenuCallback(menu=Menu.LEARN))],
        [button(label, LessonCallback(lesson=upcoming), Style.SUCCESS)],
    ]
    return page(blocks, rows)


def offer_page(texts: Texts) -> Page:
    keys = [
        [button(texts(f"lessons-play-{one}"), FirstGameCallback(variant=one), Style.PRIMARY)]
        for one in Variant
    ]
    back = back_row(texts, MenuCallback(menu=Menu.LEARN))
    return page([texts("lessons-offer")], [*keys, [menu_button(texts, Menu.RULES)], back])


def _title(texts: Texts, lesson: Lesson) -> str:
    number = texts("lesson-number", number=lesson.number, count=len(Lesson))
    name = texts(f"lesson-{lesson}")
    return f"🎓 <b>{name}</b> · {number}"


def _story(texts: Texts, attempt: Attempt) -> str:
    """The learner's last move and the answer to it. A lead is on the table already."""
    moves = [played for played in attempt.line if played.move.verb is not Verb.PASS]
    own = [index for index, played in enumerate(moves) if played.seat == LEARNER]
    told = " ".join(line_rows(texts, moves[own[-1] :], LEARNER)) if own else ""
    return f"<i>{told}</i>" if told else ""

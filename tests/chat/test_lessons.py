"""The lessons in the chat."""

from bot.core.tables.model import TableKind
from engine import Variant
from engine.ai import Level

#: What the texts tell a learner to tap.
COURSE = (
    ("J♠️", "6♦️"),
    ("7♥️",),
    ("Take", "9♣️"),
    ("6 6 + …", "8♣️", "K♠️", "J♦️", "Q♣️", "8 8 Q Q", "K♣️"),
    ("7♠️", "J♣️", "Pass"),
    ("8♦️",),
    ("10♦️", "6♥️"),
)


async def begin(chat, *labels):
    lesson = await chat.say_in_private(chat.ann, "/learn")
    for label in labels:
        assert not (await chat.tap(chat.ann, lesson, label)).text, label
    return lesson


async def test_the_whole_course_leads_to_a_game_with_the_easy_computer(chat):
    labels = [label for taps in COURSE for label in ("Next", *taps)]
    lesson = await begin(chat, "Start", *labels[1:])
    assert "your opponent is the durak" in lesson.text
    await chat.tap(chat.ann, lesson, "Play Throw-in")
    table = await chat.read.tables.get(1)
    assert (table.kind, table.setup.rules.variant) == (TableKind.COMPUTER, Variant.THROW_IN)
    assert [seat.computer for seat in table.seats if seat.computer] == [Level.EASY]
    assert "Lessons done: 7 of 7" in (await begin(chat)).text


async def test_a_wrong_card_and_a_needless_take_are_explained_and_change_nothing(chat):
    lesson = await begin(chat, "Start")
    for label, words in (("7♠️", "is lower"), ("K♦️", "another suit"), ("Take", "Taking is allowed")):
        assert "Not quite" in (await chat.tap(chat.ann, lesson, label)).text
        assert words in lesson.text
        assert "On the table: 9♠️" in lesson.text
    await chat.tap(chat.ann, lesson, "J♠️")
    assert "Beaten!" in lesson.text
    assert "💡" not in lesson.text


async def test_a_lesson_goes_on_after_a_restart_and_so_does_the_course(chat):
    lesson = await begin(chat, "Start", "J♠️")
    await chat.restart()
    await chat.tap(chat.ann, lesson, "6♦️")
    assert "Trumps · lesson 2 of 7" in (await begin(chat, "Go on")).text


async def test_a_group_is_sent_to_the_private_chat(chat):
    answer = await chat.say(chat.ann, "/learn")
    await chat.follow(chat.ann, answer.buttons[0].url)
    assert "four suits" in chat.private(chat.ann).messages[-1].text

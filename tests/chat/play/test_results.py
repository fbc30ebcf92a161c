"""One outcome, the same in every message."""

import re

import pytest

from bot.pictures import result_picture
from tests.rig.menus import press


@pytest.fixture
def pictures(chat, monkeypatch):
    """What the workers were asked to draw: title, verdict, rows, cards and language."""
    asked, run = [], chat.service.workers.run

    async def noting(work, *arguments):
        if work is result_picture:
            asked.append(arguments)
        return await run(work, *arguments)

    monkeypatch.setattr(chat.service.workers, "run", noting)
    return asked


async def leave(chat, person):
    """Returns the question that was asked first."""
    question = await chat.say_in_private(person, "/leave")
    text = question.text
    await chat.tap(person, question, "Yes")
    return text


def duraks(message):
    return re.findall(r"🤡 (\w+) (?:is|are) the durak", message.text)


async def test_a_leaver_is_the_one_durak_of_every_text_count_and_picture(chat, pictures):
    ann, bob, cat = chat.ann, chat.bob, chat.cat
    # Cat is to move, so no stand-in keeps the workers from drawing.
    await chat.deal(cat, ann, bob)
    await leave(chat, ann)
    await chat.tap(bob, await chat.say_in_private(bob, "/resign"), "Yes")
    await chat.wait(0)
    messages = chat.table(), chat.hand(ann), chat.hand(bob), chat.hand(cat)
    assert [duraks(message) for message in messages] == [["Ann"], ["You"], ["Ann"], ["Ann"]]
    assert "You win!" in chat.hand(cat).text
    assert "Ann\xa01 · Bob\xa00 · Cat\xa00" in chat.table().text
    [(_, verdict, rows, *_)] = await chat.until(lambda: pictures)
    assert verdict == "Ann is the durak!"
    assert [(row.name, row.durak) for row in rows] == [
        ("Cat", False),
        ("Bob", False),
        ("Ann", True),
    ]
    assert "Reigning durak: Ann" in (await chat.say(cat, "/top")).text
    for person, mark in ((ann, "🤡"), (bob, "🚪"), (cat, "🎉")):
        assert (await chat.say_in_private(person, "/history")).button(f"{mark} Table 1")
    assert duraks(await press(chat, cat, "Table 1")) == ["Ann"]
    assert duraks(await press(chat, cat, "Step through", "⏭")) == ["Ann"]


async def test_whoever_is_left_with_cards_after_a_leaver_is_not_called_the_durak(chat):
    await chat.deal(chat.ann, chat.bob, chat.cat)
    await leave(chat, chat.ann)
    await chat.finish(chat.bob, chat.cat)
    messages = chat.table(), chat.hand(chat.bob), chat.hand(chat.cat)
    assert [duraks(message) for message in messages] == [["Ann"]] * 3


async def test_two_leavers_with_no_move_between_are_told_of_in_the_order_that_they_left(chat):
    await chat.deal(chat.ann, chat.bob, chat.cat, chat.dan)
    await leave(chat, chat.dan)
    assert "below everyone who stays" in await leave(chat, chat.cat)
    assert re.findall(r"(\w+) leaves the game", chat.table().text) == ["Dan", "Cat"]


async def test_a_game_that_the_clock_ends_says_so_and_why_it_is_unrated(duel):
    for _ in range(5):
        await duel.wait(60)
    for message in (duel.table(), duel.hand(duel.bob)):
        assert "2. Ann · ran out of time" in message.text
        assert "Not rated: the durak never made a move." in message.text


async def test_a_game_with_a_computer_says_that_it_is_unrated(chat):
    await chat.say_in_private(chat.ann, "/computer")
    await press(chat, chat.ann, "Deal")
    await chat.tap(chat.ann, await chat.say_in_private(chat.ann, "/resign"), "Yes")
    assert "Not rated: a computer had a seat." in chat.hand(chat.ann).text


async def test_a_stand_ins_move_is_not_told_as_the_leavers_own(chat):
    await chat.deal(chat.ann, chat.bob, chat.cat)
    await leave(chat, chat.ann)
    await chat.telegram.until(lambda: " leads " in chat.table().text, 60)
    assert "🤖 for Ann leads" in chat.table().text

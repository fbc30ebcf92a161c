"""One outcome, the same in every message."""

import re

import pytest

from bot.pictures import result_picture
from tests.chat.online.steps import press


@pytest.fixture
def pictures(club, monkeypatch):
    """What the workers were asked to draw: title, verdict, rows, cards and language."""
    asked, run = [], club.service.workers.run

    async def noting(work, *arguments):
        if work is result_picture:
            asked.append(arguments)
        return await run(work, *arguments)

    monkeypatch.setattr(club.service.workers, "run", noting)
    return asked


async def leave(club, person):
    """Returns the question that was asked first."""
    question = await club.whisper(person, "/leave")
    text = question.text
    await club.tap(person, question, "Yes")
    return text


def duraks(message):
    return re.findall(r"🤡 (\w+) (?:is|are) the durak", message.text)


async def test_a_leaver_is_the_one_durak_of_every_text_count_and_picture(club, pictures):
    ann, bob, cat = club.ann, club.bob, club.cat
    # Cat is to move, so no stand-in keeps the workers from drawing.
    await club.deal(cat, ann, bob)
    await leave(club, ann)
    await club.tap(bob, await club.whisper(bob, "/resign"), "Yes")
    await club.wait(0)
    messages = club.table(), club.hand(ann), club.hand(bob), club.hand(cat)
    assert [duraks(message) for message in messages] == [["Ann"], ["You"], ["Ann"], ["Ann"]]
    assert "You win!" in club.hand(cat).text
    assert "Ann\xa01 · Bob\xa00 · Cat\xa00" in club.table().text
    [(_, verdict, rows, _, _)] = await club.until(lambda: pictures)
    assert verdict == "Ann is the durak!"
    assert [(row.name, row.durak) for row in rows] == [
        ("Cat", False),
        ("Bob", False),
        ("Ann", True),
    ]
    assert "Reigning durak: Ann" in (await club.say(cat, "/top")).text
    for person, mark in ((ann, "🤡"), (bob, "🚪"), (cat, "🎉")):
        assert (await club.whisper(person, "/history")).button(f"{mark} Table 1")
    assert duraks(await press(club, cat, "Table 1")) == ["Ann"]
    assert duraks(await press(club, cat, "Step through", "⏭")) == ["Ann"]


async def test_whoever_is_left_with_cards_after_a_leaver_is_not_called_the_durak(club):
    await club.deal(club.ann, club.bob, club.cat)
    await leave(club, club.ann)
    await club.finish(club.bob, club.cat)
    messages = club.table(), club.hand(club.bob), club.hand(club.cat)
    assert [duraks(message) for message in messages] == [["Ann"]] * 3


async def test_two_leavers_with_no_move_between_are_told_of_in_the_order_that_they_left(club):
    await club.deal(club.ann, club.bob, club.cat, club.dan)
    await leave(club, club.dan)
    assert "below everyone who stays" in await leave(club, club.cat)
    assert re.findall(r"(\w+) leaves the game", club.table().text) == ["Dan", "Cat"]


async def test_a_game_that_the_clock_ends_says_so_and_why_it_is_unrated(duel):
    for _ in range(5):
        await duel.wait(60)
    for message in (duel.table(), duel.hand(duel.bob)):
        assert "2. Ann · ran out of time" in message.text
        assert "Not rated: the durak never made a move." in message.text


async def test_a_game_with_a_computer_says_that_it_is_unrated(club):
    await club.whisper(club.ann, "/computer")
    await press(club, club.ann, "Deal")
    await club.tap(club.ann, await club.whisper(club.ann, "/resign"), "Yes")
    assert "Not rated: a computer had a seat." in club.hand(club.ann).text


async def test_a_stand_ins_move_is_not_told_as_the_leavers_own(club):
    await club.deal(club.ann, club.bob, club.cat)
    await leave(club, club.ann)
    await club.telegram.until(lambda: " leads " in club.table().text, 60)
    assert "🤖 for Ann leads" in club.table().text

"""A client can send any button's data on any of the bot's messages."""

import pytest

from bot.chat.tournaments.callbacks import TournamentAction, TournamentCallback


async def buttons_of(chat, person, command):
    return [button.data for button in (await chat.say(person, command)).buttons if button.data]


@pytest.mark.parametrize("command", ["/resign", "/rules", "/settings"])
async def test_a_button_of_one_message_leaves_the_groups_other_messages_alone(duel, command):
    question = await duel.say(duel.bob, "/resign")
    others = await buttons_of(duel, duel.ann, command)
    assert others
    before = question.text
    # Backwards, so that a resignation comes last.
    for data in reversed(others):
        duel.telegram.tap_data(duel.ann, question, data)
        await duel.wait(5)
        assert (question.deleted, question.text) == (False, before), data


async def test_a_lobbys_button_does_not_remove_another_message_as_its_copy(chat):
    rules = await chat.say(chat.bob, "/rules")
    lobby = await chat.open(chat.ann)
    chat.telegram.tap_data(chat.cat, rules, lobby.button("Join").data)
    await chat.settle()
    assert "Cat" in lobby.text
    assert not rules.deleted


async def test_a_double_tap_on_a_groups_menu_posts_nothing(chat):
    menu = await chat.say(chat.ann, "/rules")
    button, count = menu.button("Transfer"), len(chat.group.messages)
    before = menu.text
    for _ in range(2):
        await chat.tap(chat.ann, menu, button)
    assert menu.text != before
    assert len(chat.group.messages) == count


async def test_a_button_of_the_private_chat_leaves_a_tournaments_board_alone(chat):
    board = await chat.say(chat.ann, "/newtournament")
    before, token = board.text, TournamentCallback.unpack(board.buttons[0].data).token
    tap = chat.telegram.tap_data(
        chat.cat, board, TournamentCallback(token=token, act=TournamentAction.BACK).pack()
    )
    assert (await tap.answer()).text == "That button no longer works."
    await chat.settle()
    assert board.text == before


async def test_a_tap_on_a_menu_that_has_moved_on_changes_nothing_and_says_so(chat):
    menu = await chat.say(chat.ann, "/settings")
    shorter = next(button for button in menu.buttons if "30" in button.text)
    before = await chat.service.store.read.groups.get(1)
    await chat.tap(chat.ann, menu, "Done")
    assert (await chat.tap(chat.ann, menu, shorter)).text == "That button no longer works."
    assert await chat.service.store.read.groups.get(1) == before

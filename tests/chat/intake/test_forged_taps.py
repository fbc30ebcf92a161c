"""A client can send any button's data on any of the bot's messages."""

import pytest

from bot.chat.tournaments.callbacks import TournamentAction, TournamentCallback


async def buttons_of(club, person, command):
    return [button.data for button in (await club.say(person, command)).buttons if button.data]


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


async def test_a_lobbys_button_does_not_remove_another_message_as_its_copy(club):
    rules = await club.say(club.bob, "/rules")
    lobby = await club.open(club.ann)
    club.telegram.tap_data(club.cat, rules, lobby.button("Join").data)
    await club.settle()
    assert "Cat" in lobby.text
    assert not rules.deleted


async def test_a_double_tap_on_a_groups_menu_posts_nothing(club):
    menu = await club.say(club.ann, "/rules")
    button, count = menu.button("Transfer"), len(club.group.messages)
    before = menu.text
    for _ in range(2):
        await club.tap(club.ann, menu, button)
    assert menu.text != before
    assert len(club.group.messages) == count


async def test_a_button_of_the_private_chat_leaves_a_tournaments_board_alone(club):
    board = await club.say(club.ann, "/newtournament")
    before, token = board.text, TournamentCallback.unpack(board.buttons[0].data).token
    tap = club.telegram.tap_data(
        club.cat, board, TournamentCallback(token=token, act=TournamentAction.BACK).pack()
    )
    assert (await tap.answer()).text == "That button no longer works."
    await club.settle()
    assert board.text == before


async def test_a_tap_on_a_menu_that_has_moved_on_changes_nothing_and_says_so(club):
    menu = await club.say(club.ann, "/settings")
    shorter = next(button for button in menu.buttons if "30" in button.text)
    before = await club.service.store.read.groups.get(1)
    await club.tap(club.ann, menu, "Done")
    assert (await club.tap(club.ann, menu, shorter)).text == "That button no longer works."
    assert await club.service.store.read.groups.get(1) == before

"""A client can send any button's data on any of the bot's messages."""

import pytest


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

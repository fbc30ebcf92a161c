"""/cancel in a running game, and the questions that it asks."""

import pytest

from tests.rig.menus import from_home, match
from tests.rig.reading import held, is_result, labels

UNNAMED = "An admin of the group has ended this game."


def screens(chat):
    return chat.table(), chat.hand(chat.bob), chat.hand(chat.cat)


@pytest.fixture
async def game(chat):
    """Bob plays Cat. Ann is the admin, and Dan looks on."""
    await chat.deal(chat.bob, chat.cat)
    return chat


async def test_an_admin_is_asked_first_and_can_say_no(game):
    question = await game.say(game.ann, "/cancel")
    assert "End this game for everyone?" in question.text
    await game.tap(game.ann, question, "No")
    assert question.deleted
    assert held(game.hand(game.bob))


async def test_players_are_told_who_ended_it_until_that_admin_is_erased(game):
    await game.tap(game.ann, await game.say(game.ann, "/cancel"), "Yes")
    await game.restart()
    for screen in screens(game):
        assert "Ann, an admin of the group, has ended this game." in screen.text
    async with game.service.store.transaction() as tx:
        await game.service.accounts.erase(tx, (await tx.chats.get(game.ann.id)).player_id)
    await game.settle()
    for screen in screens(game):
        assert UNNAMED in screen.text


@pytest.mark.parametrize("tables", [1, 2])
async def test_an_anonymous_admin_stays_anonymous(game, tables):
    if tables == 2:
        await game.open(game.dan)
    question = await game.say(game.ann, "/cancel", anonymous=True)
    if tables == 2:
        await game.tap(game.ann, question, "Table 1")
        question = game.group.messages[-1]
    await game.tap(game.ann, question, "Yes")
    assert UNNAMED in game.hand(game.bob).text


@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.parametrize("tables", [1, 2])
async def test_a_bystander_is_refused_and_the_question_stays(game, tables, anonymous):
    if tables == 2:
        await game.deal(*game.people[4:6])
    question = await game.say(game.ann, "/cancel", anonymous=anonymous)
    assert len(question.buttons) == 2
    for person in (game.dan, game.bob):
        for button in question.buttons:
            assert (await game.tap(person, question, button)).text
            assert not question.deleted
    assert held(game.hand(game.bob))


async def test_someone_who_uses_anothers_question_leaves_it_for_them(chat):
    lobby = await chat.open(chat.ann)
    await chat.open(chat.bob)
    question = await chat.say(chat.cat, "/join")
    await chat.tap(chat.dan, question, "Table 1")
    assert ("Dan" in lobby.text, question.deleted) == (True, False)


async def test_a_yes_that_comes_after_the_result_undoes_nothing(game):
    question = await game.say(game.ann, "/cancel")
    await game.resign(game.bob)
    assert "over" in (await game.tap(game.ann, question, "Yes")).text
    assert question.deleted
    assert is_result(game.hand(game.cat))


@pytest.mark.parametrize("rival", ["computer", "stranger", "computer in a group"])
async def test_where_no_admin_has_a_say_it_offers_to_resign(chat, rival):
    bob, conversation = chat.bob, chat.private(chat.bob)
    if rival == "computer":
        await from_home(chat, bob, "Play the computer")
    elif rival == "stranger":
        await match(chat, bob, chat.cat)
    else:
        lobby, conversation = await chat.open(bob), chat.group
        for label in ("Computers", "Easy", "Start"):
            await chat.tap(bob, lobby, label)
    await chat.say(bob, "/cancel", conversation)
    [question] = [message for message in conversation.messages if "Yes, resign" in labels(message)]
    await chat.tap(bob, question, "Yes, resign")
    assert is_result(chat.hand(bob))

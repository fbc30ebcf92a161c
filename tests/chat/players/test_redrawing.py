"""A name, a language or an account changes, and every live message that shows it follows."""

import re
from dataclasses import replace

import pytest

from bot.core.runtime.clock import HOUR
from tests.rig.menus import from_home, last, match, meet, press, resign
from tests.rig.reading import is_result, labels


async def from_the_web(chat, person, action, *arguments):
    """A change that no update of the chat has brought."""
    async with chat.service.store.transaction() as tx:
        await action(tx, (await tx.chats.get(person.id)).player_id, *arguments)
    await chat.settle()


async def rename(chat):
    await chat.say_in_private(chat.bob, "/name Robert")
    return "Robert"


async def rename_on_the_web(chat):
    await from_the_web(chat, chat.bob, chat.service.profiles.rename, "Robert")
    return "Robert"


async def rename_in_telegram(chat):
    chat.bob.first_name = "Robert"
    await chat.say_in_private(chat.bob, "/start")
    return "Robert"


async def erase(chat):
    await chat.say_in_private(chat.bob, "/privacy")
    await press(chat, chat.bob, "Erase", "Yes, erase")
    return "Player"


@pytest.mark.sweep
@pytest.mark.parametrize("change", [rename, rename_on_the_web, rename_in_telegram, erase])
async def test_a_name_is_redrawn_in_every_role(chat, change):
    ann, bob, cat, dan, eve, fay = chat.people[:6]
    first = await chat.deal(ann, bob)
    await resign(chat, bob)
    without_him = await chat.deal(ann, cat)
    await resign(chat, cat)
    left = await chat.deal(ann, bob, cat)
    await resign(chat, bob)
    lobby = await chat.open(dan, bob)
    quick = await match(chat, eve, bob)
    watching = await from_home(chat, fay, "Open tables", "To watch", f"Table {quick}")

    def screens():
        in_group = [chat.table(table) for table in (first, without_him, left)]
        hands = [chat.hand(ann, first), chat.hand(cat, left), chat.hand(eve, quick)]
        return [message.text for message in (*in_group, *hands, watching)]

    assert all("Bob" in text for text in (*screens(), lobby.text))
    name = await change(chat)
    assert [text for text in screens() if "Bob" in text or name not in text] == []
    assert "Bob" not in lobby.text
    assert not chat.refused_calls()


async def test_a_result_that_was_deleted_is_not_sent_again_for_a_new_name(chat):
    await meet(chat, chat.ann, chat.bob)
    chat.telegram.delete_message(chat.hand(chat.ann))
    await chat.wait(HOUR)
    await rename(chat)
    await chat.restart()
    assert not any(map(is_result, chat.private(chat.ann).messages))


async def test_a_language_chosen_on_the_web_reaches_results_and_the_search(chat):
    await meet(chat, chat.ann, chat.bob)
    result, search = chat.hand(chat.ann), await chat.say_in_private(chat.ann, "/play")

    async def choose_russian(tx, player_id):
        player = replace(await tx.players.get(player_id), chosen_language="ru")
        await chat.service.profiles.save(tx, player)

    await from_the_web(chat, chat.ann, choose_russian)
    assert "Реванш" in str(labels(result))
    assert "Подкидной" in str(labels(search))
    assert re.search("[а-я]", chat.telegram.commands(f"chat:{chat.ann.id}")["play"])


async def test_a_preference_chosen_on_the_web_reaches_the_hand(duel):
    before = labels(duel.hand(duel.bob))
    await from_the_web(duel, duel.bob, duel.service.profiles.choose, "hand_order", "suit")
    assert labels(duel.hand(duel.bob)) != before


async def test_an_erasure_removes_the_picture_and_the_players_own_live_messages(duel):
    await duel.finish(duel.ann, duel.bob)
    picture, result = duel.group.messages[-1], duel.hand(duel.bob)
    search = await duel.say_in_private(duel.bob, "/play")
    assert picture.attachment
    await from_the_web(duel, duel.bob, duel.service.accounts.erase)
    assert (picture.deleted, result.deleted, search.deleted) == (True, True, True)
    assert last(duel, duel.bob).id < search.id


async def test_a_waiting_message_that_names_an_erased_player_is_never_sent(chat):
    await meet(chat, chat.ann, chat.bob)
    await from_home(chat, chat.ann, "Profile", "Friends", "Bob", "Invite")
    lobby = last(chat, chat.ann)

    async def decline_and_erase(tx, player_id):
        [invitation] = await chat.service.invitations.pending(tx, player_id)
        await chat.service.invitations.decline(tx, invitation.id, player_id)
        await chat.service.accounts.erase(tx, player_id)

    await from_the_web(chat, chat.bob, decline_and_erase)
    assert last(chat, chat.ann) is lobby


async def test_an_invitation_follows_its_senders_name_and_its_readers_language(chat):
    await meet(chat, chat.ann, chat.bob)
    await from_home(chat, chat.bob, "Profile", "Friends", "Ann", "Invite")
    invitation = last(chat, chat.ann)
    assert "Bob" in invitation.text
    await rename(chat)
    assert "Robert" in invitation.text
    await chat.say_in_private(chat.ann, "/language ru")
    assert "Принять" in str(labels(invitation))
    await erase(chat)
    assert invitation.deleted

"""A name, a language or an account changes, and every live message that shows it follows."""

import re
from dataclasses import replace

import pytest

from bot.core.runtime.clock import HOUR
from tests.chat.online.steps import from_home, labels, last, match, meet, press, resign
from tests.rig.reading import is_result


async def from_the_web(club, person, action, *arguments):
    """A change that no update of the chat has brought."""
    async with club.service.store.transaction() as tx:
        await action(tx, (await tx.chats.get(person.id)).player_id, *arguments)
    await club.settle()


async def rename(club):
    await club.whisper(club.bob, "/name Robert")
    return "Robert"


async def rename_on_the_web(club):
    await from_the_web(club, club.bob, club.service.profiles.rename, "Robert")
    return "Robert"


async def rename_in_telegram(club):
    club.bob.first_name = "Robert"
    await club.whisper(club.bob, "/start")
    return "Robert"


async def erase(club):
    await club.whisper(club.bob, "/privacy")
    await press(club, club.bob, "Erase", "Yes, erase")
    return "Player"


@pytest.mark.parametrize("change", [rename, rename_on_the_web, rename_in_telegram, erase])
async def test_a_name_is_redrawn_in_every_role(club, change):
    ann, bob, cat, dan, eve, fay = club.people[:6]
    first = await club.deal(ann, bob)
    await resign(club, bob)
    without_him = await club.deal(ann, cat)
    await resign(club, cat)
    left = await club.deal(ann, bob, cat)
    await resign(club, bob)
    lobby = await club.open(dan, bob)
    quick = await match(club, eve, bob)
    watching = await from_home(club, fay, "Open tables", "To watch", f"Table {quick}")

    def screens():
        in_group = [club.table(table) for table in (first, without_him, left)]
        hands = [club.hand(ann, first), club.hand(cat, left), club.hand(eve, quick)]
        return [message.text for message in (*in_group, *hands, watching)]

    assert all("Bob" in text for text in (*screens(), lobby.text))
    name = await change(club)
    assert [text for text in screens() if "Bob" in text or name not in text] == []
    assert "Bob" not in lobby.text
    assert not club.refused_calls()


async def test_a_result_that_was_deleted_is_not_sent_again_for_a_new_name(club):
    await meet(club, club.ann, club.bob)
    club.telegram.delete_message(club.hand(club.ann))
    await club.wait(HOUR)
    await rename(club)
    await club.restart()
    assert not any(map(is_result, club.private(club.ann).messages))


async def test_a_language_chosen_on_the_web_reaches_results_and_the_search(club):
    await meet(club, club.ann, club.bob)
    result, search = club.hand(club.ann), await club.whisper(club.ann, "/play")

    async def choose_russian(tx, player_id):
        player = replace(await tx.players.get(player_id), chosen_language="ru")
        await club.service.profiles.save(tx, player)

    await from_the_web(club, club.ann, choose_russian)
    assert "Реванш" in str(labels(result))
    assert "Подкидной" in str(labels(search))
    assert re.search("[а-я]", club.telegram.commands(f"chat:{club.ann.id}")["play"])


async def test_a_preference_chosen_on_the_web_reaches_the_hand(duel):
    before = labels(duel.hand(duel.bob))
    await from_the_web(duel, duel.bob, duel.service.profiles.choose, "hand_order", "suit")
    assert labels(duel.hand(duel.bob)) != before


async def test_an_erasure_removes_the_picture_and_the_players_own_live_messages(duel):
    await duel.finish(duel.ann, duel.bob)
    picture, result = duel.group.messages[-1], duel.hand(duel.bob)
    search = await duel.whisper(duel.bob, "/play")
    assert picture.attachment
    await from_the_web(duel, duel.bob, duel.service.accounts.erase)
    assert (picture.deleted, result.deleted, search.deleted) == (True, True, True)
    assert last(duel, duel.bob).id < search.id


async def test_a_waiting_message_that_names_an_erased_player_is_never_sent(club):
    await meet(club, club.ann, club.bob)
    await from_home(club, club.ann, "Profile", "Opponents", "Bob", "Invite")
    lobby = last(club, club.ann)

    async def decline_and_erase(tx, player_id):
        [invitation] = await club.service.invitations.pending(tx, player_id)
        await club.service.invitations.decline(tx, invitation.id, player_id)
        await club.service.accounts.erase(tx, player_id)

    await from_the_web(club, club.bob, decline_and_erase)
    assert last(club, club.ann) is lobby


async def test_an_invitation_follows_its_senders_name_and_its_readers_language(club):
    await meet(club, club.ann, club.bob)
    await from_home(club, club.bob, "Profile", "Opponents", "Ann", "Invite")
    invitation = last(club, club.ann)
    assert "Bob" in invitation.text
    await rename(club)
    assert "Robert" in invitation.text
    await club.whisper(club.ann, "/language ru")
    assert "Принять" in str(labels(invitation))
    await erase(club)
    assert invitation.deleted

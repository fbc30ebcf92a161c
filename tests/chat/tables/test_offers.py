"""Rematches, invitations and seats in chat: when a yes lapses, and what the screens then show."""

import pytest

from tests.rig.menus import from_home, last, match, meet, press, resign
from tests.rig.reading import held, labels, table_of


@pytest.fixture
async def offered(chat):
    """Ann has asked Bob for a rematch of table 1, at table 2."""
    await meet(chat, chat.ann, chat.bob)
    await chat.play(chat.ann, "Rematch")
    assert is_offered(chat)
    return chat


@pytest.fixture
async def invitation(chat):
    """Bob's message, by which Ann invites him to table 2."""
    await meet(chat, chat.ann, chat.bob)
    await press(chat, chat.ann, "Friends", "Bob", "Invite")
    assert "Ann invites you" in last(chat, chat.bob).text
    return last(chat, chat.bob)


def is_offered(chat):
    result = chat.hand(chat.bob, 1)
    assert ("A rematch is waiting" in result.text) == ("Decline the rematch" in labels(result))
    return "A rematch is waiting" in result.text


async def player_id(chat, person):
    return (await chat.service.store.read.chats.get(person.id)).player_id


async def decline(chat):
    await chat.tap(chat.bob, chat.hand(chat.bob, 1), "Decline the rematch")


async def bob_blocks(chat):
    await from_home(chat, chat.bob, "Profile", "Friends", "Ann", "Block")


async def ann_blocks(chat):
    await from_home(chat, chat.ann, "Profile", "Friends", "Bob", "Block")


async def bob_plays(chat):
    await match(chat, chat.bob, chat.cat)


async def ann_plays(chat):
    await match(chat, chat.ann, chat.cat)


async def ann_leaves(chat):
    await chat.play(chat.ann, "Leave")


async def ann_changes_clock(chat):
    await chat.choose(chat.ann, chat.hand(chat.ann), "30 s")


async def a_minute_passes(chat):
    await chat.wait(60)


async def erase(chat, person):
    async with chat.service.store.transaction() as tx:
        await chat.service.accounts.erase(tx, await player_id(chat, person))
    await chat.settle()


async def ann_is_erased(chat):
    await erase(chat, chat.ann)


async def test_a_rematch_lapses_when_its_author_starts_a_quick_match(offered):
    await ann_plays(offered)
    assert not is_offered(offered)
    assert "Everyone has left" in offered.hand(offered.ann, 2).text
    await offered.tap(offered.bob, offered.hand(offered.bob, 1), "Rematch")
    assert "You have asked for a rematch" in offered.hand(offered.bob).text


@pytest.mark.parametrize("cause", [decline, bob_blocks, ann_blocks, bob_plays, a_minute_passes])
async def test_a_rematch_that_the_rival_will_not_play_says_so_on_both_sides(offered, cause):
    await cause(offered)
    assert not is_offered(offered)
    lobby = offered.hand(offered.ann, 2)
    assert "The rematch is off" in lobby.text
    assert "Bob" not in lobby.text
    assert not offered.refused_calls()


async def test_a_rematch_lobby_does_not_wait_for_an_erased_rival(offered):
    await erase(offered, offered.bob)
    assert "The rematch is off" in offered.hand(offered.ann, 2).text


async def test_a_rematch_with_changed_options_shows_them_and_needs_a_new_yes(offered):
    await ann_changes_clock(offered)
    assert "options have changed" in await offered.play(offered.bob, "Rematch")
    lobby = offered.hand(offered.bob, 2)
    line = "Simple, 5 cards · {} s a move · 👤2"
    assert f"Before: {line.format(60)}\nNow: {line.format(30)}" in lobby.text
    assert held(await press(offered, offered.bob, "Agree"))


async def test_a_group_lobby_shows_changed_options_and_waits_for_those_who_sat_before(chat):
    lobby = await chat.open(chat.ann, chat.bob, chat.cat)
    for label in ("Options", "Transfer", "Back"):
        await chat.tap(chat.ann, lobby, label)
    assert "Now: Transfer" in lobby.text
    await chat.tap(chat.cat, lobby, "Join")
    await chat.tap(chat.ann, lobby, "Start")
    assert "⏳ Bob\n▫️ Cat" in lobby.text
    assert "Now: Transfer" in last(chat, chat.bob).text
    assert held(await press(chat, chat.bob, "Agree"))


async def test_a_host_who_has_started_another_game_is_asked_first(chat):
    await from_home(chat, chat.ann, "Create a table", "Public")
    await ann_plays(chat)
    await from_home(chat, chat.bob, "Open tables", "Join table 1")
    assert "Are you still there?" in last(chat, chat.ann).text
    assert table_of(await press(chat, chat.ann, "I’m here")) == 1
    assert held(chat.hand(chat.bob))


@pytest.mark.parametrize(
    "cause",
    [
        ann_leaves,
        ann_plays,
        bob_plays,
        ann_blocks,
        bob_blocks,
        ann_changes_clock,
        ann_is_erased,
    ],
)
async def test_a_lapsed_invitation_disappears(chat, invitation, cause):
    await cause(chat)
    assert invitation.deleted
    assert "invites" not in str(labels(await chat.say_in_private(chat.bob, "/games")))


async def test_an_invitation_to_a_closed_table_bars_nobody(chat, invitation):
    await ann_leaves(chat)
    await from_home(chat, chat.ann, "Profile", "Friends", "Bob", "Invite")
    assert held(await press(chat, chat.bob, "Accept"))
    assert not chat.refused_calls()


@pytest.mark.usefixtures("invitation")
async def test_a_sender_who_still_waits_is_told_that_the_invitation_has_lapsed(chat):
    await bob_plays(chat)
    assert "invitation to Bob has expired" in last(chat, chat.ann).text


async def test_the_answer_to_an_invitation_stays_in_its_place(chat, invitation):
    await press(chat, chat.bob, "Decline")
    assert last(chat, chat.bob) is invitation
    assert "You have declined" in invitation.text


async def test_seats_cut_down_deal_when_the_panel_closes_and_only_for_this_table(chat):
    lobby = await chat.open(chat.ann, chat.bob)
    for label in ("Options", "Seats", "👤2", "Public"):
        await chat.tap(chat.ann, lobby, label)
    assert chat.hand(chat.bob) is None
    await chat.tap(chat.ann, lobby, "Done")
    assert held(chat.hand(chat.bob))
    assert "Players: 1 of 5" in (await chat.say(chat.cat, "/newgame")).text


async def test_newgame_twice_shows_the_empty_lobby_again(chat):
    first = await chat.say(chat.ann, "/newgame")
    again = await chat.say(chat.ann, "/newgame transfer")
    assert (first.deleted, table_of(again)) == (True, 1)
    assert "Transfer" in again.text
    assert table_of(await chat.say(chat.bob, "/newgame")) == 2
    await chat.tap(chat.cat, again, "Join")
    assert table_of(await chat.say(chat.ann, "/newgame")) == 3


async def test_an_old_results_rematch_opens_a_new_lobby(offered):
    await offered.play(offered.bob, "Rematch")
    await resign(offered, offered.bob)
    await offered.tap(offered.ann, offered.hand(offered.ann, 1), "Rematch")
    assert "You have asked for a rematch" in offered.hand(offered.ann, 3).text

"""Rematches, invitations and seats in chat: when a yes lapses, and what the screens then show."""

import pytest

from tests.chat.online.steps import from_home, labels, last, match, meet, press, resign
from tests.rig.reading import held, table_of


@pytest.fixture
async def offered(club):
    """Ann has asked Bob for a rematch of table 1, at table 2."""
    await meet(club, club.ann, club.bob)
    await club.play(club.ann, "Rematch")
    assert is_offered(club)
    return club


@pytest.fixture
async def invitation(club):
    """Bob's message, by which Ann invites him to table 2."""
    await meet(club, club.ann, club.bob)
    await press(club, club.ann, "Opponents", "Bob", "Invite")
    assert "Ann invites you" in last(club, club.bob).text
    return last(club, club.bob)


def is_offered(club):
    result = club.hand(club.bob, 1)
    assert ("A rematch is waiting" in result.text) == ("Decline the rematch" in labels(result))
    return "A rematch is waiting" in result.text


async def player_id(club, person):
    return (await club.service.store.read.chats.get(person.id)).player_id


async def decline(club):
    await club.tap(club.bob, club.hand(club.bob, 1), "Decline the rematch")


async def bob_blocks(club):
    await from_home(club, club.bob, "Profile", "Opponents", "Ann", "Block")


async def ann_blocks(club):
    await from_home(club, club.ann, "Profile", "Opponents", "Bob", "Block")


async def bob_plays(club):
    await match(club, club.bob, club.cat)


async def ann_plays(club):
    await match(club, club.ann, club.cat)


async def ann_leaves(club):
    await club.play(club.ann, "Leave")


async def ann_changes_clock(club):
    await club.play(club.ann, "Options", "30 s", "Back")


async def a_minute_passes(club):
    await club.wait(60)


async def erase(club, person):
    async with club.service.store.transaction() as tx:
        await club.service.accounts.erase(tx, await player_id(club, person))
    await club.settle()


async def ann_is_erased(club):
    await erase(club, club.ann)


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
    assert "Before: Simple · 60 s a move · 👤2\nNow: Simple · 30 s a move · 👤2" in lobby.text
    assert held(await press(offered, offered.bob, "Agree"))


async def test_a_group_lobby_shows_changed_options_and_waits_for_those_who_sat_before(club):
    lobby = await club.open(club.ann, club.bob, club.cat)
    for label in ("Options", "Transfer", "Back"):
        await club.tap(club.ann, lobby, label)
    assert "Now: Transfer" in lobby.text
    await club.tap(club.cat, lobby, "Join")
    await club.tap(club.ann, lobby, "Start")
    assert "⏳ Bob\n▫️ Cat" in lobby.text
    assert "Now: Transfer" in last(club, club.bob).text
    assert held(await press(club, club.bob, "Agree"))


async def test_a_host_who_has_started_another_game_is_asked_first(club):
    await from_home(club, club.ann, "Create a table", "Public")
    await ann_plays(club)
    await from_home(club, club.bob, "Open tables", "Join table 1")
    assert "Are you still there?" in last(club, club.ann).text
    assert table_of(await press(club, club.ann, "I’m here")) == 1
    assert held(club.hand(club.bob))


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
async def test_a_lapsed_invitation_disappears(club, invitation, cause):
    await cause(club)
    assert invitation.deleted
    assert "invites" not in str(labels(await club.whisper(club.bob, "/games")))


async def test_an_invitation_to_a_closed_table_bars_nobody(club, invitation):
    await ann_leaves(club)
    await from_home(club, club.ann, "Profile", "Opponents", "Bob", "Invite")
    assert held(await press(club, club.bob, "Accept"))
    assert not club.refused_calls()


@pytest.mark.usefixtures("invitation")
async def test_a_sender_who_still_waits_is_told_that_the_invitation_has_lapsed(club):
    await bob_plays(club)
    assert "invitation to Bob has expired" in last(club, club.ann).text


async def test_the_answer_to_an_invitation_stays_in_its_place(club, invitation):
    await press(club, club.bob, "Decline")
    assert last(club, club.bob) is invitation
    assert "You have declined" in invitation.text


async def test_seats_cut_down_deal_when_the_panel_closes_and_only_for_this_table(club):
    lobby = await club.open(club.ann, club.bob)
    for label in ("Options", "👤2", "Public"):
        await club.tap(club.ann, lobby, label)
    assert club.hand(club.bob) is None
    await club.tap(club.ann, lobby, "Back")
    assert held(club.hand(club.bob))
    assert "Players: 1 of 5" in (await club.say(club.cat, "/newgame")).text


async def test_newgame_twice_shows_the_empty_lobby_again(club):
    first = await club.say(club.ann, "/newgame")
    again = await club.say(club.ann, "/newgame transfer")
    assert (first.deleted, table_of(again)) == (True, 1)
    assert "Transfer" in again.text
    assert table_of(await club.say(club.bob, "/newgame")) == 2
    await club.tap(club.cat, again, "Join")
    assert table_of(await club.say(club.ann, "/newgame")) == 3


async def test_an_old_results_rematch_opens_a_new_lobby(offered):
    await offered.play(offered.bob, "Rematch")
    await resign(offered, offered.bob)
    await offered.tap(offered.ann, offered.hand(offered.ann, 1), "Rematch")
    assert "You have asked for a rematch" in offered.hand(offered.ann, 3).text

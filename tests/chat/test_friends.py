import re

import pytest

from bot.core.social.availability import CHAT_SECONDS
from tests.rig.menus import everything_shown, last, match, meet, press
from tests.rig.reading import held, labels


def profile_link(message, name):
    return re.search(rf'href="([^"]+start=p_\w+)">(?:<b>)?{name}<', message.html)[1]


async def friends_list(chat, person):
    return await chat.say_in_private(person, "/friends")


@pytest.fixture
async def met(chat):
    """Ann has beaten Bob."""
    await meet(chat, chat.ann, chat.bob)
    return chat


@pytest.fixture
async def friends(met):
    for person, label in ((met.ann, "Add friend"), (met.bob, "Accept")):
        await met.tap(person, await friends_list(met, person), label)
    return met


async def test_a_request_sends_no_message_and_shows_on_the_result(met):
    ann, bob = met.ann, met.bob
    before = len(met.private(bob).messages)
    await press(met, ann, "Friends", "Add friend")
    assert len(met.private(bob).messages) == before
    assert "👥 Friends · 📨1" in labels(met.hand(bob))
    assert await met.play(bob, "Accept as a friend: Ann") == "You are friends now."
    assert not [label for label in labels(met.hand(bob)) if "Accept" in label or "📨" in label]
    assert "Bob has accepted" in last(met, ann).text


async def test_a_withdrawn_request_leaves_the_result(met):
    await press(met, met.ann, "Friends", "Add friend", "Withdraw")
    assert not [label for label in labels(met.hand(met.bob)) if "Accept" in label]


async def test_a_request_is_declined_on_the_profile_without_a_word(met):
    await press(met, met.ann, "Friends", "Add friend")
    before = everything_shown(met, met.ann)
    await friends_list(met, met.bob)
    assert "Wants to be your friend" in (await press(met, met.bob, "📨 Ann")).text
    await press(met, met.bob, "Decline")
    assert everything_shown(met, met.ann) == before


async def test_the_list_says_who_is_free(friends):
    chat = friends
    assert "🟢 Bob" in labels(await friends_list(chat, chat.ann))
    await chat.wait(CHAT_SECONDS)
    assert "💤 Bob" in labels(await press(chat, chat.ann, "Refresh"))
    await match(chat, chat.bob, chat.cat)
    assert "🃏 Bob" in labels(await press(chat, chat.ann, "Refresh"))


async def test_a_friend_is_challenged_from_the_list(friends):
    await friends_list(friends, friends.ann)
    await press(friends, friends.ann, "Invite")
    assert held(await press(friends, friends.bob, "Accept"))


async def test_a_friend_is_asked_to_be_a_partner_from_the_profile(friends):
    await friends_list(friends, friends.ann)
    await press(friends, friends.ann, "Bob", "As partner")
    await press(friends, friends.bob, "Accept")
    table = await friends.read.tables.get(2)
    assert [seat.side for seat in table.seats] == ["red", "red"]


@pytest.mark.parametrize("label", ["Remove friend", "Block"])
async def test_ending_a_friendship_asks_first(friends, label):
    await friends_list(friends, friends.ann)
    await press(friends, friends.ann, "Bob", label)
    assert friends.sql("SELECT count(*) FROM friends") == [(2,)]
    await press(friends, friends.ann, label)
    assert "👤 Ann" in labels(await friends_list(friends, friends.bob))


async def test_a_name_at_a_groups_table_has_its_rating_and_opens_the_profile(friends):
    chat = friends
    points = (await chat.read.online.ratings.get(1, "simple")).points
    lobby = await chat.open(chat.ann, chat.bob, variant="simple")
    assert f"Ann\u00a0⭐\u2060{points}?" in lobby.text
    seen_by_bob = await chat.follow(chat.bob, link := profile_link(lobby, "Ann"))
    assert "Your score: 0 : 1 in 1 game" in seen_by_bob.text
    assert "Your friend, free" in seen_by_bob.text
    seen = await chat.follow(chat.cat, link)
    assert f"⭐{points}?" in seen.text
    assert "free" not in seen.text
    assert labels(seen)[0] == "📈 Rating graph"
    assert str(chat.ann.id) not in f"{seen.html} {[key.value for key in seen.buttons]}"
    await chat.tap(chat.ann, lobby, "Start")
    for screen in (chat.table(), chat.hand(chat.bob)):
        assert f"⭐ Ann\u00a0{points}? · Bob" in screen.text
        assert profile_link(screen, "Ann") == link


async def test_a_name_on_a_board_opens_the_profile(chat):
    await chat.deal(chat.ann, chat.bob)
    await chat.resign(chat.bob)
    await chat.wait()
    link = profile_link(await chat.say(chat.cat, "/top"), "Bob")
    assert "1 game" in (await chat.follow(chat.cat, link)).text


async def test_an_entrants_name_opens_the_profile(chat):
    message = await chat.say(chat.ann, "/newtournament swiss")
    await chat.say(chat.bob, "/enter")
    assert "👤 Bob" in (await chat.follow(chat.cat, profile_link(message, "Bob"))).text


async def test_the_graph_is_a_picture_that_replaces_the_last_one(met):
    profile = await met.follow(met.ann, profile_link(met.hand(met.ann), "Bob"))
    for _ in range(2):
        await met.tap(met.ann, profile, "Rating graph")
        await met.wait(5)
    [picture] = [message for message in met.private(met.ann).messages if message.attachment]
    assert "Bob" in picture.text
    assert "Your score" in (await press(met, met.ann, "Back")).text


async def test_an_erased_players_link_and_buttons_lead_nowhere(friends):
    chat, link = friends, profile_link(friends.hand(friends.ann), "Bob")
    listed = await friends_list(chat, chat.ann)
    await chat.do(chat.service.accounts.erase, 2)
    await chat.settle()
    assert "has been erased" in (await chat.tap(chat.ann, listed, "Bob")).text
    assert "has been erased" in (await chat.follow(chat.ann, link)).text
    assert link not in chat.hand(chat.ann).html

import pytest

from tests.rig.menus import from_home, last, meet, press
from tests.rig.reading import held, labels, table_of


@pytest.fixture
async def invited(chat):
    """Ann has invited Bob, whom she has played."""
    await meet(chat, chat.ann, chat.bob)
    await press(chat, chat.ann, "Friends", "Bob", "Invite")
    assert "Ann invites you" in last(chat, chat.bob).text
    return chat


async def test_an_accepted_invitation_starts_the_game(invited):
    assert table_of(await press(invited, invited.bob, "Accept")) == 2
    assert held(invited.hand(invited.ann, 2))


async def test_an_invitation_waits_in_my_games(invited):
    assert held(await from_home(invited, invited.bob, "My games", "Ann invites you", "Accept"))


async def test_a_declined_invitation_is_told_and_cannot_be_repeated_at_once(invited):
    await press(invited, invited.bob, "Decline")
    assert "Bob has declined" in last(invited, invited.ann).text
    await invited.play(invited.ann, "Invite")
    await press(invited, invited.ann, "Bob")
    assert "ask again in 60 minutes" in invited.ann.toasts[-1].text


async def test_invitations_can_be_muted(invited):
    await press(invited, invited.bob, "No invitations")
    await from_home(invited, invited.ann, "Profile", "Friends", "Bob", "Invite")
    assert "not taking invitations" in invited.ann.toasts[-1].text


async def test_a_blocked_person_is_not_matched_until_unblocked(invited):
    await press(invited, invited.bob, "Block")
    for person in (invited.ann, invited.bob):
        assert "Looking" in (await invited.say_in_private(person, "/play")).text
    await from_home(invited, invited.bob, "Profile", "Friends", "Blocked", "Ann")
    await invited.wait(15)
    assert held(invited.hand(invited.bob, 3))


async def test_an_invitation_to_a_table_that_has_closed_offers_something_else(invited):
    accept = last(invited, invited.bob).button("Accept").value
    await invited.play(invited.ann, "Leave")
    menu = await invited.say_in_private(invited.bob, "/games")
    invited.telegram.tap_data(invited.bob, menu, accept)
    await invited.settle()
    assert "has expired" in menu.text
    assert menu.button("Play now")


async def test_a_reaction_shows_in_the_hand_and_costs_no_message_line_or_row(duel):
    own, other = duel.hand(duel.ann), duel.hand(duel.bob)
    rows, before = len(own.keyboard), other.copy()
    await duel.play(duel.ann, "🙂")
    assert len(own.keyboard) == rows
    await duel.play(duel.ann, "👋")
    assert own.button("Resign")
    assert last(duel, duel.bob) is other
    assert other.text.replace(" 💬\u2060👋", "") == before.text != other.text
    assert other.keyboard == before.keyboard
    await duel.wait(20)
    assert "👋" not in (await duel.say_in_private(duel.bob, "/hand")).text


async def test_reactions_can_be_muted_from_the_hand(duel):
    await duel.play(duel.bob, "🙂", "🔕")
    await duel.play(duel.ann, "🙂", "👋")
    assert "👋" not in duel.hand(duel.bob).text
    await duel.play(duel.bob, "🙂", "🔔")
    await duel.play(duel.ann, "🙂", "😮")
    assert "😮" in duel.hand(duel.bob).text


async def test_a_half_made_move_outlasts_a_reaction_and_a_move_closes_the_reactions(duel):
    await duel.play(duel.ann, "6 6 + …", "🙂", "🤔", "🙂", "8♣️")
    assert await duel.moves() == ["1 lead 6S 6D 8C"]
    assert "Resign" in labels(duel.hand(duel.ann))


async def test_the_display_name_is_what_opponents_see(chat):
    await from_home(chat, chat.ann, "Profile", "My name")
    assert "cannot contain" in (await chat.say_in_private(chat.ann, "see @ann_real")).text
    assert "<Queen>" in (await chat.say_in_private(chat.ann, "<Queen>")).text
    assert "only understand" in (await chat.say_in_private(chat.ann, "hello")).text
    await chat.say_in_private(chat.bob, "/name King")
    await meet(chat, chat.ann, chat.bob)
    assert "1. <Queen>" in chat.hand(chat.bob).text
    assert "King is the durak" in chat.hand(chat.ann).text
    await chat.say_in_private(chat.ann, "/name")
    assert "see you as Ann" in (await press(chat, chat.ann, "Telegram name")).text


async def test_leaving_the_question_about_a_name_withdraws_it(chat):
    await from_home(chat, chat.ann, "Profile", "My name", "Back")
    assert "only understand" in (await chat.say_in_private(chat.ann, "hello")).text
    await chat.say_in_private(chat.ann, "/name")
    await chat.say_in_private(chat.ann, "/tournaments")
    assert "only understand" in (await chat.say_in_private(chat.ann, "hello")).text

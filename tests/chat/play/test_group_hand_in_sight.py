"""A hand inside a group is never kept where its player cannot see it."""

import pytest

from bot.chat.delivery.group_hands import IN_SIGHT_SECONDS
from tests.rig.reading import held, is_to_move, screen_in


async def test_someone_who_leaves_the_group_plays_on_and_again_in_private(duel):
    await duel.tap(duel.bob, duel.table(), "Play here")
    assert screen_in(duel.private(duel.bob)) is None
    duel.telegram.leave_group(duel.group, duel.bob)
    await duel.settle()
    assert held(screen_in(duel.private(duel.bob)))
    await duel.play(duel.ann, "K♥")
    assert is_to_move(screen_in(duel.private(duel.bob)))
    await duel.play(duel.bob, "Resign", "Yes", "Rematch")
    await duel.play(duel.ann, "Rematch")
    assert held(screen_in(duel.private(duel.bob), 2))


@pytest.mark.parametrize(("topic", "pause"), [("Other", 0), ("Games", IN_SIGHT_SECONDS)])
async def test_cards_do_not_go_into_a_result_in_another_topic_or_from_long_ago(chat, topic, pause):
    forum = chat.group = chat.telegram.add_group("Forum", chat.ann, chat.people[1:], forum=True)
    chat.telegram.add_bot(forum, chat.ann)
    topics = {name: chat.telegram.create_topic(forum, name) for name in ("Games", "Other")}
    zoe = chat.newcomer()
    await chat.deal(chat.ann, zoe, topic=topics["Games"])
    await chat.resign(zoe)
    await chat.wait(pause)
    lobby = await chat.open(chat.bob, topic=topics[topic])
    await chat.say(zoe, "/join", topic=topics[topic])
    assert "⚠️ Zoe" in lobby.text
    await chat.tap(chat.bob, lobby, "Start")
    assert chat.group_hand(zoe) is None
    await chat.tap(zoe, chat.table(2), "Play here")
    assert held(hand := chat.group_hand(zoe, 2)) and hand.topic == topics[topic]

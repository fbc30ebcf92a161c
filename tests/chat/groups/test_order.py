"""The second page of the settings: sound, the picture, one topic; and answers for one person."""

import pytest

from tests.rig.chat import ChatDriver
from tests.rig.groups import bot_messages, commands, promote_bot, set_order
from tests.rig.reading import is_result, labels, screen_in


@pytest.fixture
async def forum(chat):
    """The chat, whose group is a forum with the topics `games` and `news`."""
    chat.group = chat.telegram.add_group("Forum", chat.ann, chat.people[1:], forum=True)
    chat.telegram.add_bot(chat.group, chat.ann)
    chat.games, chat.news = (chat.telegram.create_topic(chat.group, name) for name in "GN")
    await chat.settle()
    return chat


async def test_only_admins_keep_order_and_the_quietest_settings_can_be_undone(chat):
    panel = await set_order(chat)
    usual = labels(panel)
    assert "This topic" not in repr(panel)
    assert "Only an admin" in (await chat.tap(chat.bob, panel, "As quiet as can be")).text
    await chat.tap(chat.ann, panel, "As quiet as can be")
    assert len(set(labels(panel)) - set(usual)) == 5
    await chat.tap(chat.ann, panel, "✓As quiet as can be")
    assert labels(panel) == usual


async def test_the_panel_asks_for_rights_until_telegram_says_that_the_bot_has_them(chat):
    assert "I need to be an admin" in (await set_order(chat, "Tidy up")).text
    chat.telegram.add_bot(chat.group, chat.ann, admin=True)
    chat.telegram.updates.pending.clear()
    assert "I need to be an admin" not in (await set_order(chat)).text


@pytest.mark.parametrize("silent", [False, True])
async def test_a_silent_group_hears_no_table_answer_or_tournament(chat, silent):
    await set_order(chat, *["Sound"] * silent)
    chat.group.history.clear()
    await chat.deal(chat.ann, chat.bob)
    await chat.resign(chat.bob)
    for command in ("/top", "/newtournament"):
        await chat.say(chat.cat, command)
    assert {message.silent for message in chat.group.history if not message.attachment} == {silent}


@pytest.mark.parametrize("pictures", [False, True])
async def test_the_result_picture_can_be_turned_off(duel, pictures):
    await set_order(duel, *["Result picture"] * (not pictures))
    await duel.resign(duel.bob)
    assert is_result(duel.table())
    assert any(message.attachment for message in duel.group.messages) is pictures


async def test_another_topic_gets_a_pointer_once_a_day_and_no_table(forum):
    menu = await forum.say(forum.bob, "/start", topic=forum.news)
    await set_order(forum, "This topic only", topic=forum.games)
    pointer = await forum.say(forum.bob, "/newgame", topic=forum.news)
    assert pointer.buttons[0].url == f"https://t.me/c/{str(forum.group.id)[4:]}/{forum.games}"
    for command in ("/newtournament", "/top", "/weather"):
        assert await forum.say(forum.bob, command) is None
    assert "another topic" in (await forum.tap(forum.bob, menu, "New game")).text
    assert screen_in(forum.group) is None
    assert (await forum.open(forum.bob, topic=forum.games)).topic == forum.games


async def test_an_admin_bot_points_to_the_topic_every_time_and_unseen(forum):
    await promote_bot(forum)
    await set_order(forum, "This topic only")
    before = bot_messages(forum.group)
    for _ in range(2):
        assert (await forum.say(forum.bob, "/newgame", topic=forum.news)).only_for == forum.bob.id
    assert bot_messages(forum.group) == before
    assert (await forum.open(forum.bob)).topic is None


async def test_a_game_elsewhere_is_played_out_and_its_rematch_moves(forum):
    await forum.deal(forum.ann, forum.bob, topic=forum.news)
    await set_order(forum, "This topic only", topic=forum.games)
    await forum.tap(forum.bob, await forum.say(forum.bob, "/resign", topic=forum.news), "Yes")
    await forum.play(forum.bob, "Rematch")
    assert (forum.table(1).topic, forum.table(2).topic) == (forum.news, forum.games)


async def test_a_tournament_from_elsewhere_goes_on_in_the_topic(forum):
    announcement = await forum.say(forum.ann, "/newtournament swiss", topic=forum.news)
    for person in (forum.bob, forum.cat):
        await forum.tap(person, announcement, "Enter")
    await set_order(forum, "This topic only", topic=forum.games)
    last = forum.group.last_message_id
    await forum.say(forum.ann, "/starttournament", topic=forum.games)
    await forum.wait(10)
    assert {m.topic for m in bot_messages(forum.group) if m.id > last} == {forum.games}


async def test_an_admin_moves_the_games_from_a_deleted_topic(forum):
    await set_order(forum, "This topic only", topic=forum.games)
    forum.telegram.delete_topic(forum.group, forum.games)
    assert "another topic" in (await set_order(forum, topic=forum.news)).text
    await set_order(forum, "This topic only", topic=forum.news)
    assert (await forum.open(forum.bob, topic=forum.news)).topic == forum.news


@pytest.mark.parametrize("admin", [False, True])
async def test_answers_for_one_person_are_ephemeral_where_that_works(chat, admin):
    if admin:
        await promote_bot(chat)
    answers = {
        command: await chat.say(chat.bob, command)
        for command in ("/help", "/stats", "/notify", "/settings", "/rules", "/join", "/top")
    }
    unseen = [command for command, answer in answers.items() if answer.only_for == chat.bob.id]
    assert unseen == list(answers)[: 6 if admin else 3]
    assert commands(chat.group) == list(answers)[3:]
    assert chat.refused_calls() == []


async def test_rules_from_a_groups_menu_are_the_readers_own_to_leaf_through(chat):
    [greeting] = bot_messages(chat.group)
    await chat.tap(chat.bob, greeting, "Rules")
    rules = chat.group.seen_by(chat.bob)[-1]
    await chat.tap(chat.bob, rules, "Transfer")
    assert rules.button("✓Transfer")
    assert bot_messages(chat.group) == [greeting]


async def test_an_old_server_and_a_lost_right_leave_nobody_without_an_answer(chat):
    await promote_bot(chat)
    chat.telegram.add_bot(chat.group, chat.ann, admin=False)
    chat.telegram.updates.pending.clear()
    assert "Only an admin" in (await chat.say(chat.bob, "/settings")).text
    chat.telegram.ephemeral.old_server = True
    await chat.say(chat.bob, "/help")
    assert sum("/newgame —" in message.text for message in chat.group.messages) == 1


async def test_with_ephemeral_messages_off_commands_and_answers_are_public(tmp_path):
    async with ChatDriver(tmp_path, ephemeral_messages=False) as chat:
        await promote_bot(chat)
        assert await chat.say(chat.bob, "/help") in chat.group.messages
        assert commands(chat.group) == ["/help"]

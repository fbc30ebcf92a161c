"""Group life: members, topics and the upgrade to a supergroup."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat


async def test_a_group_that_the_bot_was_never_in_is_not_found(telegram, bot, take, ann):
    group = telegram.add_group("Other", ann)
    telegram.say(ann, group, "/newgame")
    assert await take() == []
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await bot.send_message(group.id, "Hi")


async def test_a_muted_or_removed_bot_is_told_and_refused(telegram, bot, take, ann, group):
    telegram.mute_bot(group, ann)
    with pytest.raises(TelegramBadRequest, match="not enough rights"):
        await bot.send_message(group.id, "Hi")
    telegram.unmute_bot(group, ann)
    await bot.send_message(group.id, "Hi")
    telegram.remove_bot(group, ann)
    with pytest.raises(TelegramForbiddenError, match="bot was kicked"):
        await bot.send_message(group.id, "Hi")
    changes = [update.my_chat_member for update in await take() if update.my_chat_member]
    assert [c.new_chat_member.status for c in changes] == ["restricted", "member", "kicked"]


async def test_a_bot_that_left_is_not_a_member(bot, group):
    assert (await bot.get_chat(group.id)).title == "Cards"
    await bot.leave_chat(group.id)
    with pytest.raises(TelegramForbiddenError, match="not a member"):
        await bot.get_chat(group.id)


async def test_a_members_status_follows_what_happens_to_them(telegram, bot, ann, bob, group):
    async def status():
        return (await bot.get_chat_member(group.id, bob.id)).status

    telegram.leave_group(group, bob)
    assert await status() == "left"
    telegram.join_group(group, bob)
    telegram.promote(group, bob)
    admins = await bot.get_chat_administrators(group.id)
    assert {admin.user.id: admin.status for admin in admins} == {
        ann.id: "creator",
        bob.id: "administrator",
    }
    telegram.ban(group, bob)
    assert await status() == "kicked"
    with pytest.raises(ValueError, match="cannot write"):
        telegram.say(bob, group, "/join")


async def test_chat_member_reaches_only_an_admin_bot_that_asked(telegram, take, ann, bob, group):
    await take(allowed_updates=["chat_member"])
    telegram.leave_group(group, bob)
    telegram.add_bot(group, ann, admin=True)
    assert await take() == []
    telegram.join_group(group, bob)
    [update] = await take()
    assert update.chat_member.new_chat_member.user.id == bob.id


async def test_an_upgrade_moves_the_group_to_a_new_id(telegram, bot, take, group):
    table = await bot.send_message(group.id, "Table")
    supergroup = telegram.upgrade(group)
    old, new = (update.message for update in await take())
    assert (old.chat.id, old.migrate_to_chat_id) == (group.id, supergroup.id)
    assert (new.chat.id, new.migrate_from_chat_id) == (supergroup.id, group.id)
    with pytest.raises(TelegramMigrateToChat) as error:
        await table.edit_text("Moved")
    assert await bot.send_message(error.value.migrate_to_chat_id, "Table")


async def test_an_upgrade_can_look_like_a_new_group_at_first(telegram, take, group):
    supergroup = telegram.upgrade(group, membership_first=True)
    assert (await take())[0].my_chat_member.chat.id == supergroup.id


async def test_a_plain_reply_has_a_thread_that_is_no_topic(telegram, bot, take, ann, group):
    supergroup = telegram.upgrade(group)
    question = telegram.say(ann, supergroup, "cards?")
    telegram.say(ann, supergroup, "/newgame", reply_to=question)
    message = (await take())[-1].message
    assert (message.message_thread_id, message.is_topic_message) == (question.id, None)
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(supergroup.id, "Lobby", message_thread_id=question.id)


async def test_a_topic_takes_messages_only_while_it_is_open(telegram, bot, take, ann):
    forum = telegram.add_group("ChatDriver", ann, forum=True)
    telegram.add_bot(forum, ann)
    topic = telegram.create_topic(forum, "Cards")
    telegram.say(ann, forum, "/newgame", topic=topic)
    command = (await take())[-1].message
    assert command.reply_to_message.forum_topic_created.name == "Cards"

    telegram.close_topic(forum, topic)
    with pytest.raises(TelegramBadRequest, match="TOPIC_CLOSED"):
        await command.answer("Lobby")
    telegram.reopen_topic(forum, topic)
    lobby = await command.answer("Lobby")
    assert forum.messages[-1].topic == topic

    telegram.delete_topic(forum, topic)
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await command.answer("Lobby")
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await lobby.edit_text("Table")

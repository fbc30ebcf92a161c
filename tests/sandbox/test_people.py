"""What the bot hears when people write, tap, follow links and use inline mode."""

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    InaccessibleMessage,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
)

JOIN = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Join", "callback_data": "join"}]])


@pytest.fixture
async def lobby(bot, group):
    await bot.send_message(group.id, "Lobby", reply_markup=JOIN)
    return group.messages[-1]


async def test_privacy_mode_lets_through_commands_and_replies(telegram, take, ann, group, lobby):
    for text in ("hello", "try /join", "/join", "/join@durak_sandbox_bot", "/join@other_bot"):
        telegram.say(ann, group, text)
    telegram.say(ann, group, "me too", reply_to=lobby)
    heard = [update.message for update in await take()]
    assert [message.text for message in heard] == ["/join", "/join@durak_sandbox_bot", "me too"]
    assert heard[1].entities[0].extract_from(heard[1].text) == "/join@durak_sandbox_bot"
    assert heard[2].reply_to_message.message_id == lobby.id


async def test_an_anonymous_admin_writes_as_the_group(telegram, take, ann, group):
    telegram.say(ann, group, "/cancel", anonymous=True)
    [update] = await take()
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


async def test_a_tap_is_answered_once(telegram, take, bob, lobby):
    tap = telegram.tap(bob, lobby, "Join")
    [update] = await take()
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await update.callback_query.answer("x" * 201)
    await update.callback_query.answer("Seated", show_alert=True)
    answer = await tap.answer()
    assert (answer.text, answer.show_alert, bob.toasts) == ("Seated", True, [answer])
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await update.callback_query.answer("Again")


async def test_a_tap_cannot_be_answered_late(telegram, bot, bob, lobby, clock):
    tap = telegram.tap(bob, lobby, "Join")
    clock.time += 16
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await bot.answer_callback_query(tap.id)


async def test_a_tap_on_a_stale_copy_carries_the_message_as_it_is(telegram, bot, take, bob, lobby):
    stale = lobby.copy()
    await bot.edit_message_text("Table", chat_id=lobby.chat.id, message_id=lobby.id)
    telegram.tap(bob, stale, "Join")
    telegram.tap_data(bob, lobby, "anything", inaccessible=True)
    telegram.delete_message(lobby)
    telegram.tap(bob, stale, "Join")
    edited, old, deleted = (update.callback_query for update in await take())
    assert (edited.data, edited.message.text) == ("join", "Table")
    assert isinstance(old.message, InaccessibleMessage)
    assert isinstance(deleted.message, InaccessibleMessage)


async def test_an_answer_may_lead_only_to_the_bots_own_chat(telegram, bot, take, bob, lobby):
    tap = telegram.tap(bob, lobby, "Join")
    for url in ("https://example.org", f"t.me/durak_sandbox_bot?start={'x' * 65}"):
        with pytest.raises(TelegramBadRequest, match="URL_INVALID"):
            await bot.answer_callback_query(tap.id, url=url)
    await bot.answer_callback_query(tap.id, url="t.me/durak_sandbox_bot?start=t-1")
    telegram.open_link(bob, (await tap.answer()).url)
    started = (await take())[-1].message
    assert (started.chat.id, started.text) == (bob.id, "/start t-1")


async def test_a_startgroup_link_adds_the_bot(telegram, take, ann):
    group = telegram.add_group("New", ann)
    telegram.open_link(ann, "https://t.me/durak_sandbox_bot?startgroup=new", group)
    membership, joined, started = await take()
    assert membership.my_chat_member.new_chat_member.status == "member"
    assert joined.message.new_chat_members[0].id == telegram.bot.id
    assert started.message.text == "/start@durak_sandbox_bot new"


async def test_an_inline_result_lives_in_a_chat_without_the_bot(telegram, bot, take, ann, bob):
    elsewhere = telegram.add_group("Elsewhere", ann, [bob])
    query = telegram.inline_query(ann, "play")
    [asked] = await take()
    article = InlineQueryResultArticle(
        id="1", title="Invite", input_message_content={"message_text": "Play?"}, reply_markup=JOIN
    )
    await asked.inline_query.answer([article])
    [result] = await query.results()
    invitation = telegram.send_inline_result(query, result, elsewhere)
    telegram.tap(bob, invitation, "Join")
    chosen, tapped = await take()
    inline_id = tapped.callback_query.inline_message_id
    assert chosen.chosen_inline_result.inline_message_id == inline_id
    assert await bot.edit_message_text("Playing", inline_message_id=inline_id) is True
    assert [version.text for version in elsewhere.history] == ["Play?", "Playing"]


async def test_a_person_sees_the_narrowest_menu_in_their_language(telegram, bot, ann, bob, group):
    def menu(command):
        return [BotCommand(command=command, description="Does it")]

    groups = BotCommandScopeAllGroupChats()
    await bot.set_my_commands(menu("help"))
    await bot.set_my_commands(menu("join"), groups, language_code="ru")
    await bot.set_my_commands(menu("settings"), BotCommandScopeAllChatAdministrators())
    assert list(telegram.profile.menu_for(ann, group)) == ["settings"]
    assert list(telegram.profile.menu_for(bob, group)) == ["join"]
    assert telegram.commands("all_group_chats", "ru") == {"join": "Does it"}
    await bot.delete_my_commands(groups, language_code="ru")
    assert list(telegram.profile.menu_for(bob, group)) == ["help"]
    assert [command.command for command in await bot.get_my_commands()] == ["help"]
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands(menu("NewGame"))


async def test_descriptions_have_limits(telegram, bot, bob):
    await bot.set_my_description("Дурак", language_code="ru")
    assert telegram.profile.description_for(bob) == "Дурак"
    with pytest.raises(TelegramBadRequest):
        await bot.set_my_description("x" * 513)
    with pytest.raises(TelegramBadRequest):
        await bot.set_my_short_description("x" * 121)


async def test_waiting_in_vain_shows_the_chats(telegram, lobby):
    with pytest.raises(TimeoutError, match=r"(?s)Cards.*Lobby\s+\[Join\].*200 sendMessage"):
        await telegram.until(lambda: None, timeout=0)

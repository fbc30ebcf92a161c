import pytest

from tests.rig.reading import held, is_result, is_to_move, screen_in


def calls_to(chat, conversation):
    return [call for call in chat.telegram.calls if call.chat_id == conversation.id]


async def forum_with_topic(chat):
    forum = chat.telegram.add_group("Forum", chat.ann, chat.people[1:], forum=True)
    chat.telegram.add_bot(forum, chat.ann)
    topic = chat.telegram.create_topic(forum, "Games")
    await chat.settle()
    return forum, topic


async def test_every_message_of_a_table_stays_in_its_topic(chat):
    forum, topic = await forum_with_topic(chat)
    await chat.open(chat.cat, chat=forum)
    forum.history.clear()
    lobby = await chat.open(chat.ann, chat=forum, topic=topic)
    await chat.say(chat.bob, "/join", forum, topic=topic)
    chat.telegram.block_bot(chat.bob)
    await chat.tap(chat.ann, lobby, "Start")
    await chat.say(chat.ann, "/table", forum, topic=topic)
    await chat.play(chat.ann, "Resign", "Yes, resign", "Rematch")
    assert {message.topic for message in forum.history} == {topic}
    assert "⏳ Bob" in forum.messages[-1].text


async def test_a_closed_topic_is_left_alone_and_catches_up_when_it_reopens(chat):
    forum, topic = await forum_with_topic(chat)
    await chat.deal(chat.ann, chat.bob, chat=forum, topic=topic)
    chat.telegram.close_topic(forum, topic)
    await chat.finish(chat.ann, chat.bob)
    assert len(chat.refused_calls()) == 1
    chat.telegram.reopen_topic(forum, topic)
    await chat.settle()
    assert is_result(screen_in(forum))


async def test_a_table_whose_topic_is_deleted_moves_to_the_general_one(chat):
    forum, topic = await forum_with_topic(chat)
    await chat.deal(chat.ann, chat.bob, chat=forum, topic=topic)
    chat.telegram.delete_topic(forum, topic)
    await chat.resign(chat.ann)
    assert is_result(screen_in(forum))


async def test_a_reply_thread_is_not_taken_for_a_topic(chat):
    group = chat.telegram.upgrade(chat.group)
    chatter = chat.telegram.say(chat.bob, group, "cards?")
    lobby = await chat.say(chat.ann, "/newgame", group, reply_to=chatter)
    await chat.say(chat.bob, "/join", group)
    assert "Bob" in lobby.text


@pytest.mark.parametrize("membership_first", [False, True])
async def test_a_table_moves_to_the_supergroup_with_settings_and_standings(duel, membership_first):
    await duel.resign(duel.bob)
    await duel.say(duel.ann, "/language ru")
    await duel.say(duel.ann, "/newgame")
    await duel.say(duel.bob, "/join")
    await duel.say(duel.ann, "/startgame")
    duel.group = duel.telegram.upgrade(duel.group, membership_first=membership_first)
    await duel.settle()
    assert "Ходит Ann" in duel.table(2).text
    await duel.resign(duel.bob)
    assert "(2 партии):\nBob\xa02" in duel.table(2).text


async def test_a_menu_from_before_the_supergroup_goes_on_in_it(chat):
    menu = await chat.say(chat.ann, "/rules")
    group = chat.telegram.upgrade(chat.group)
    await chat.settle()
    assert not (await chat.tap(chat.ann, menu, "Transfer")).text
    assert group.messages[-1].button("✓Transfer")


async def test_an_upgrade_whose_news_is_lost_is_learnt_from_the_error(duel):
    duel.group = duel.telegram.upgrade(duel.group)
    duel.telegram.updates.pending.clear()
    await duel.play(duel.ann, "8♣️")
    assert "Ann leads 8♣️" in duel.table().text


@pytest.mark.sweep
@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize(
    ("shut", "let_in"), [("remove_bot", "add_bot"), ("mute_bot", "unmute_bot")]
)
async def test_a_game_goes_on_in_private_while_the_group_is_shut(duel, shut, let_in, told):
    before = len(calls_to(duel, duel.group))
    getattr(duel.telegram, shut)(duel.group, duel.ann)
    if not told:
        duel.telegram.updates.pending.clear()
    await duel.settle()
    await duel.finish(duel.ann, duel.bob)
    # A muted bot may still edit, so it finds out only when it sends the result.
    assert len(duel.refused_calls()) == (0 if told else 1)
    assert not told or len(calls_to(duel, duel.group)) == before
    getattr(duel.telegram, let_in)(duel.group, duel.ann)
    await duel.settle()
    assert is_result(duel.table())


async def test_a_player_who_blocks_the_bot_gets_one_prompt_and_start_brings_the_hand(chat):
    lobby = await chat.open(chat.ann, chat.bob)
    chat.telegram.block_bot(chat.ann)
    chat.telegram.updates.pending.clear()
    await chat.wait(120)
    await chat.tap(chat.bob, lobby, "Start")
    await chat.wait(60)
    assert len(await chat.moves()) == 1
    await chat.play(chat.bob, "Take")
    [prompt] = [m for m in chat.group.messages if "cannot send you" in m.text]
    hand = await chat.follow(chat.ann, prompt.button("Open my chat").url)
    assert is_to_move(hand)
    assert len(chat.refused_calls()) == 1


@pytest.mark.usefixtures("private_hands_only")
async def test_a_member_is_called_by_a_mention_and_a_stranger_by_name_alone(chat):
    lobby, stranger = await chat.open(chat.ann, chat.bob), chat.telegram.add_user("Sam")
    await chat.follow(stranger, (await chat.tap(chat.newcomer(), lobby, "Join")).url)
    for person in (chat.bob, stranger):
        chat.telegram.block_bot(person)
    await chat.tap(chat.ann, lobby, "Start")
    calls = {m.text[:3]: m.html for m in chat.group.messages if "cannot send you" in m.text}
    assert str(chat.bob.id) in calls["Bob"]
    assert str(stranger.id) not in calls["Sam"]


async def test_someone_who_quits_the_group_loses_a_lobby_seat_but_plays_on(duel):
    lobby = await duel.open(duel.cat, duel.bob)
    duel.telegram.leave_group(duel.group, duel.bob)
    await duel.settle()
    assert "Bob" not in lobby.text
    await duel.finish(duel.ann, duel.bob, table=1)
    assert is_result(duel.table(1))


@pytest.mark.parametrize("anonymous", [False, True])
async def test_an_admin_who_is_not_playing_cancels_and_a_bystander_cannot(chat, anonymous):
    await chat.deal(chat.bob, chat.cat)
    for person in (chat.dan, chat.bob):
        assert "Only an admin" in (await chat.say(person, "/cancel")).text
    assert held(chat.hand(chat.bob))
    await chat.tap(chat.ann, await chat.say(chat.ann, "/cancel", anonymous=anonymous), "Yes")
    assert "has ended this game" in chat.table().text
    assert "has ended this game" in chat.hand(chat.bob).text


async def test_a_host_cancels_their_lobby(chat):
    lobby = await chat.open(chat.bob, chat.cat)
    assert "Only the table’s host" in (await chat.say(chat.cat, "/cancel")).text
    await chat.say(chat.bob, "/cancel")
    assert "has been closed" in lobby.text


async def test_an_anonymous_admin_opens_a_table_with_one_tap(chat):
    offer = await chat.say(chat.ann, "/newgame", anonymous=True)
    await chat.tap(chat.ann, offer, "New game")
    assert "👑 Ann" in chat.table().text


@pytest.mark.parametrize("telegram_says", [True, False])
@pytest.mark.usefixtures("private_hands_only")
async def test_a_banned_member_is_refused_at_the_tables_link(chat, telegram_says):
    chat.telegram.add_bot(chat.group, chat.ann, admin=not telegram_says)
    lobby, zoe = await chat.open(chat.ann), chat.newcomer()
    link = (await chat.tap(zoe, lobby, "Join")).url
    chat.telegram.ban(chat.group, zoe)
    await chat.settle()
    if not telegram_says:
        chat.telegram.faults.fail(400, method="getChatMember")
    assert "banned" in (await chat.follow(zoe, link)).text
    assert "Zoe" not in lobby.text


async def test_admins_set_the_language_the_clock_and_who_opens_tables(chat):
    assert "Only an admin" in (await chat.say(chat.bob, "/settings")).text
    panel = await chat.say(chat.ann, "/settings")
    assert "Only an admin" in (await chat.tap(chat.bob, panel, "30 s")).text
    for label in ("2 min", "Admins only", "Русский"):
        await chat.tap(chat.ann, panel, label)
    assert "только администраторы" in (await chat.say(chat.bob, "/newgame")).text
    assert "Only an admin" in (await chat.tap(chat.bob, panel, "Готово")).text
    await chat.tap(chat.ann, panel, "Готово")
    assert [button.text for button in panel.buttons] == ["Новая игра"]
    assert "На ход 2 мин" in (await chat.say(chat.ann, "/newgame")).text


@pytest.mark.parametrize("in_group", [True, False])
async def test_where_only_admins_open_tables_only_they_open_a_rematch(duel, in_group):
    async def rematch(person):
        result = duel.table(1) if in_group else duel.hand(person, 1)
        return (await duel.tap(person, result, "Rematch")).text

    await duel.tap(duel.ann, await duel.say(duel.ann, "/settings"), "Admins only")
    await duel.resign(duel.bob)
    assert "only admins" in await rematch(duel.bob)
    assert duel.table(2) is None
    await rematch(duel.ann)
    await rematch(duel.bob)
    assert duel.hand(duel.bob, 2).button("Resign")


async def test_a_banned_member_cannot_open_or_enter_a_rematch_from_their_hand(duel):
    await duel.resign(duel.bob)
    duel.telegram.ban(duel.group, duel.bob)
    assert "banned" in await duel.play(duel.bob, "Rematch")
    assert duel.table(2) is None
    await duel.play(duel.ann, "Rematch")
    assert "banned" in await duel.play(duel.bob, "Rematch")


async def test_admins_are_known_where_telegram_will_not_speak_of_members(chat):
    chat.telegram.faults.fail(
        400, method="getChatMember", description="CHAT_ADMIN_REQUIRED", times=None
    )
    assert "Only an admin" in (await chat.say(chat.bob, "/settings")).text
    assert "This group’s settings" in (await chat.say(chat.ann, "/settings")).text


async def test_a_player_starts_after_two_minutes_whatever_telegram_says_of_roles(chat):
    lobby = await chat.open(chat.bob, chat.cat)
    for method in ("getChatMember", "getChatAdministrators"):
        chat.telegram.faults.fail(400, method=method, times=None)
    await chat.wait(120)
    await chat.tap(chat.cat, lobby, "Start")
    assert held(chat.hand(chat.cat))

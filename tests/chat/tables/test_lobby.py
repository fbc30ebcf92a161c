import pytest

from bot.core.tables.admission import TABLES_FOR_A_PERSON
from tests.rig.reading import card_buttons, held, is_to_move, table_of


def posted(chat):
    return [message for message in chat.messages if message.from_bot]


async def test_the_bot_introduces_itself_and_its_button_opens_one_lobby(chat):
    [introduction] = posted(chat.group)
    await chat.tap(chat.bob, introduction, "New game")
    again = await chat.tap(chat.bob, introduction, "New game")
    assert "👑 Bob" in chat.table(1).text
    assert again.text == "Your table is already open here."
    assert chat.table(2) is None


async def test_commands_alone_get_a_game_dealt(chat):
    lobby = await chat.say(chat.ann, "/newgame")
    await chat.say(chat.bob, "/JOIN@durak_sandbox_bot")
    assert "Players: 2 of 5" in lobby.text
    await chat.say(chat.ann, "/startgame")
    assert "stock: 26" in lobby.text
    assert [len(held(chat.hand(person))) for person in (chat.ann, chat.bob)] == [5, 5]


async def test_a_command_for_another_bot_is_ignored(chat):
    chat.telegram.add_bot(chat.group, chat.ann, admin=True)
    assert await chat.say(chat.ann, "/newgame@other_bot") is None
    assert await chat.say(chat.ann, "/weather") is None
    assert await chat.say(chat.ann, "hello") is None


async def test_newgame_in_private_leads_to_a_table_in_a_new_group(chat):
    answer = await chat.say_in_private(chat.bob, "/newgame")
    group = chat.telegram.add_group("New", chat.bob)
    chat.telegram.open_link(chat.bob, answer.button("Add to a group").url, group)
    await chat.settle()
    assert "👑 Bob" in group.messages[-1].text


@pytest.mark.all_command_menus
async def test_command_menus_are_set_for_both_kinds_of_chat_and_both_languages(chat):
    menus = chat.telegram.commands
    assert menus("all_group_chats")["newgame"] == "Create a table"
    assert menus("all_group_chats", "ru")["join"] == "Сесть за стол"
    assert "join" not in menus("all_private_chats")
    assert "hand" in menus("all_private_chats", "ru")


async def test_every_listed_command_gets_an_answer(chat):
    for name in chat.telegram.commands("all_private_chats"):
        answer = await chat.say_in_private(chat.cat, f"/{name}")
        assert answer is not None, name
        assert "only understand" not in answer.text, name
    # Once something is open, joining it only edits its message, so those that open come last.
    for name in sorted(chat.telegram.commands("all_group_chats"), key=lambda n: n[:3] == "new"):
        assert await chat.say(chat.ann, f"/{name}") is not None, name


async def test_join_tapped_twenty_times_gives_toasts_and_posts_nothing(chat):
    lobby = await chat.open(chat.ann)
    before = len(chat.group.messages)
    taps = [chat.telegram.tap(chat.bob, lobby, "Join") for _ in range(20)]
    await chat.settle()
    assert [tap.answered.text for tap in taps[1:]] == ["You already have a seat."] * 19
    assert len(chat.group.messages) == before
    assert lobby.text.count("Bob") == 1


async def test_seven_join_at_once_during_a_429_and_the_first_get_the_seats(chat):
    lobby = await chat.open(chat.ann)
    chat.telegram.faults.fail(429, chat_id=chat.group.id, retry_after=1)
    taps = [chat.telegram.tap(person, lobby, "Join") for person in chat.people[1:]]
    await chat.settle()
    assert [tap.answered.text for tap in taps[4:]] == ["That game has already started."] * 3
    assert [person.name in lobby.text for person in chat.people] == [True] * 5 + [False] * 3
    assert "stock: 11" in lobby.text


@pytest.mark.usefixtures("private_hands_only")
async def test_someone_who_never_pressed_start_is_seated_on_arrival(chat):
    lobby, zoe = await chat.open(chat.ann), chat.newcomer()
    answer = await chat.tap(zoe, lobby, "Join")
    assert "Zoe" not in lobby.text
    arrival = await chat.follow(zoe, answer.url)
    assert "You have a seat" in arrival.text
    assert "Zoe" in lobby.text
    assert not chat.refused_calls()


@pytest.mark.usefixtures("private_hands_only")
async def test_join_without_start_gets_one_prompt_with_a_link(chat):
    lobby, zoe = await chat.open(chat.ann), chat.newcomer()
    prompt = await chat.say(zoe, "/join")
    assert await chat.say(zoe, "/join") is None
    await chat.follow(zoe, prompt.button("Open my chat").url)
    assert "Zoe" in lobby.text


async def test_a_host_who_never_pressed_start_is_shown_the_way(chat):
    zoe = chat.newcomer()
    lobby = await chat.say(zoe, "/newgame")
    assert "⚠️ Zoe" in lobby.text
    await chat.follow(zoe, lobby.button("Open my chat").url)
    assert "⚠️" not in lobby.text


async def test_only_the_host_or_an_admin_starts_until_two_minutes_have_passed(chat):
    lobby = await chat.open(chat.bob, chat.cat)
    assert "The host starts" in (await chat.tap(chat.cat, lobby, "Start")).text
    await chat.wait(120)
    assert (await chat.tap(chat.dan, lobby, "Start")).text == "Take a seat first."
    await chat.tap(chat.cat, lobby, "Start")
    assert is_to_move(chat.hand(chat.bob))
    await chat.tap(chat.ann, second := await chat.open(chat.bob, chat.cat), "Start")
    assert "stock" in second.text


async def test_one_player_cannot_start(chat):
    await chat.open(chat.ann)
    assert "at least two" in (await chat.say(chat.ann, "/startgame")).text


async def test_the_next_seat_becomes_host_and_the_last_to_leave_closes_the_lobby(chat):
    lobby = await chat.open(chat.ann, chat.bob)
    await chat.say(chat.ann, "/leave")
    assert "👑 Bob" in lobby.text
    await chat.tap(chat.bob, lobby, "Leave")
    assert "Everyone has left" in lobby.text


async def test_join_takes_the_lobby_it_replies_to_and_otherwise_asks(chat):
    first, second = await chat.open(chat.ann), await chat.open(chat.bob)
    await chat.say(chat.cat, "/join", reply_to=first)
    question = await chat.say(chat.dan, "/join")
    await chat.tap(chat.dan, question, "Table 2")
    assert ["Cat" in first.text, "Dan" in first.text, "Dan" in second.text] == [True, False, True]
    assert question.deleted


async def test_a_person_at_two_tables_has_two_hands_that_say_which_is_which(chat):
    first, second = await chat.deal(chat.ann, chat.bob), await chat.deal(chat.ann, chat.cat)
    await chat.tap(chat.ann, hand := chat.hand(chat.ann, first), card_buttons(hand)[0])
    assert (len(await chat.moves(first)), await chat.moves(second)) == (1, [])
    await chat.say_in_private(chat.ann, "/hand")
    hands = [table_of(m) for m in chat.private(chat.ann).messages if table_of(m)]
    assert hands == [first, second]


async def test_table_posts_the_table_again_in_place_of_the_old_message(duel):
    old = duel.table()
    new = await duel.say(duel.cat, "/table")
    assert old.deleted
    assert new.text == old.text
    assert held(await duel.follow(duel.bob, new.button("My cards").url))


async def test_a_person_cannot_open_tables_without_end(chat):
    for _ in range(TABLES_FOR_A_PERSON):
        other = chat.telegram.add_group("Other", chat.bob)
        chat.telegram.add_bot(other, chat.bob)
        chat.telegram.say(chat.bob, other, "/newgame")
    await chat.settle()
    assert "at 10 tables already" in (await chat.say(chat.bob, "/newgame")).text


async def test_a_table_of_another_group_cannot_be_reached_by_made_up_buttons(chat):
    lobby = await chat.open(chat.bob)
    other = chat.telegram.add_group("Other", chat.cat)
    chat.telegram.add_bot(other, chat.cat)
    await chat.settle()
    for message in (other.messages[-1], chat.private(chat.cat).messages[-1]):
        for act in ("cancel", "join", "show", "rules"):
            tap = chat.telegram.tap_data(chat.cat, message, f"t:1:{act}")
            assert (await tap.answer()).text == "That button no longer works."
    assert "Players: 1 of 5" in lobby.text

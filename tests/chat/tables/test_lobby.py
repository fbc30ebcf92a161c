from bot.core.tables.admission import TABLES_FOR_A_PERSON
from tests.rig.reading import held, is_to_move, table_of


def posted(chat):
    return [message for message in chat.messages if message.from_bot]


async def test_the_bot_introduces_itself_and_its_button_opens_one_lobby(club):
    [introduction] = posted(club.group)
    await club.tap(club.bob, introduction, "New game")
    again = await club.tap(club.bob, introduction, "New game")
    assert "👑 Bob" in club.table(1).text
    assert again.text == "Your table is already open here."
    assert club.table(2) is None


async def test_commands_alone_get_a_game_dealt(club):
    lobby = await club.say(club.ann, "/newgame")
    await club.say(club.bob, "/JOIN@durak_sandbox_bot")
    assert "Players: 2 of 5" in lobby.text
    await club.say(club.ann, "/startgame")
    assert "stock: 26" in lobby.text
    assert [len(held(club.hand(person))) for person in (club.ann, club.bob)] == [5, 5]


async def test_a_command_for_another_bot_is_ignored(club):
    club.telegram.add_bot(club.group, club.ann, admin=True)
    assert await club.say(club.ann, "/newgame@other_bot") is None
    assert await club.say(club.ann, "/weather") is None
    assert await club.say(club.ann, "hello") is None


async def test_newgame_in_private_leads_to_a_table_in_a_new_group(club):
    answer = await club.whisper(club.bob, "/newgame")
    group = club.telegram.add_group("New", club.bob)
    club.telegram.open_link(club.bob, answer.button("Add to a group").url, group)
    await club.settle()
    assert "👑 Bob" in group.messages[-1].text


async def test_command_menus_are_set_for_both_kinds_of_chat_and_both_languages(club):
    menus = club.telegram.commands
    assert menus("all_group_chats")["newgame"] == "Create a table"
    assert menus("all_group_chats", "ru")["join"] == "Сесть за стол"
    assert "join" not in menus("all_private_chats")
    assert "hand" in menus("all_private_chats", "ru")


async def test_every_listed_command_gets_an_answer(club):
    for name in club.telegram.commands("all_private_chats"):
        answer = await club.whisper(club.cat, f"/{name}")
        assert answer is not None, name
        assert "only understand" not in answer.text, name
    # Once something is open, joining it only edits its message, so those that open come last.
    for name in sorted(club.telegram.commands("all_group_chats"), key=lambda n: n[:3] == "new"):
        assert await club.say(club.ann, f"/{name}") is not None, name


async def test_join_tapped_twenty_times_gives_toasts_and_posts_nothing(club):
    lobby = await club.open(club.ann)
    before = len(club.group.messages)
    taps = [club.telegram.tap(club.bob, lobby, "Join") for _ in range(20)]
    await club.settle()
    assert [tap.answered.text for tap in taps[1:]] == ["You already have a seat."] * 19
    assert len(club.group.messages) == before
    assert lobby.text.count("Bob") == 1


async def test_seven_join_at_once_during_a_429_and_the_first_get_the_seats(club):
    lobby = await club.open(club.ann)
    club.telegram.faults.fail(429, chat_id=club.group.id, retry_after=1)
    taps = [club.telegram.tap(person, lobby, "Join") for person in club.people[1:]]
    await club.settle()
    assert [tap.answered.text for tap in taps[4:]] == ["That game has already started."] * 3
    assert [person.name in lobby.text for person in club.people] == [True] * 5 + [False] * 3
    assert "stock: 11" in lobby.text


async def test_someone_who_never_pressed_start_is_seated_on_arrival(club):
    lobby, zoe = await club.open(club.ann), club.newcomer()
    answer = await club.tap(zoe, lobby, "Join")
    assert "Zoe" not in lobby.text
    arrival = await club.follow(zoe, answer.url)
    assert "You have a seat" in arrival.text
    assert "Zoe" in lobby.text
    assert not club.refused_calls()


async def test_join_without_start_gets_one_prompt_with_a_link(club):
    lobby, zoe = await club.open(club.ann), club.newcomer()
    prompt = await club.say(zoe, "/join")
    assert await club.say(zoe, "/join") is None
    await club.follow(zoe, prompt.button("Open my chat").url)
    assert "Zoe" in lobby.text


async def test_a_host_who_never_pressed_start_is_shown_the_way(club):
    zoe = club.newcomer()
    lobby = await club.say(zoe, "/newgame")
    assert "⚠️ Zoe" in lobby.text
    await club.follow(zoe, lobby.button("Open my chat").url)
    assert "⚠️" not in lobby.text


async def test_only_the_host_or_an_admin_starts_until_two_minutes_have_passed(club):
    lobby = await club.open(club.bob, club.cat)
    assert "The host starts" in (await club.tap(club.cat, lobby, "Start")).text
    await club.wait(120)
    assert (await club.tap(club.dan, lobby, "Start")).text == "Take a seat first."
    await club.tap(club.cat, lobby, "Start")
    assert is_to_move(club.hand(club.bob))
    await club.tap(club.ann, second := await club.open(club.bob, club.cat), "Start")
    assert "stock" in second.text


async def test_one_player_cannot_start(club):
    await club.open(club.ann)
    assert "at least two" in (await club.say(club.ann, "/startgame")).text


async def test_the_next_seat_becomes_host_and_the_last_to_leave_closes_the_lobby(club):
    lobby = await club.open(club.ann, club.bob)
    await club.say(club.ann, "/leave")
    assert "👑 Bob" in lobby.text
    await club.tap(club.bob, lobby, "Leave")
    assert "Everyone has left" in lobby.text


async def test_join_takes_the_lobby_it_replies_to_and_otherwise_asks(club):
    first, second = await club.open(club.ann), await club.open(club.bob)
    await club.say(club.cat, "/join", reply_to=first)
    question = await club.say(club.dan, "/join")
    await club.tap(club.dan, question, "Table 2")
    assert ["Cat" in first.text, "Dan" in first.text, "Dan" in second.text] == [True, False, True]
    assert question.deleted


async def test_a_person_at_two_tables_has_two_hands_that_say_which_is_which(club):
    first, second = await club.deal(club.ann, club.bob), await club.deal(club.ann, club.cat)
    await club.tap(club.ann, hand := club.hand(club.ann, first), hand.keyboard[-2][0])
    assert (len(await club.moves(first)), await club.moves(second)) == (1, [])
    await club.whisper(club.ann, "/hand")
    hands = [table_of(m) for m in club.private(club.ann).messages if table_of(m)]
    assert hands == [first, second]


async def test_table_posts_the_table_again_in_place_of_the_old_message(duel):
    old = duel.table()
    new = await duel.say(duel.cat, "/table")
    assert old.deleted
    assert new.text == old.text
    assert held(await duel.follow(duel.bob, new.button("My cards").url))


async def test_a_person_cannot_open_tables_without_end(club):
    for _ in range(TABLES_FOR_A_PERSON):
        other = club.telegram.add_group("Other", club.bob)
        club.telegram.add_bot(other, club.bob)
        club.telegram.say(club.bob, other, "/newgame")
    await club.settle()
    assert "at 10 tables already" in (await club.say(club.bob, "/newgame")).text


async def test_a_table_of_another_group_cannot_be_reached_by_made_up_buttons(club):
    lobby = await club.open(club.bob)
    other = club.telegram.add_group("Other", club.cat)
    club.telegram.add_bot(other, club.cat)
    await club.settle()
    for message in (other.messages[-1], club.private(club.cat).messages[-1]):
        for act in ("cancel", "join", "show", "rules"):
            tap = club.telegram.tap_data(club.cat, message, f"t:1:{act}")
            assert (await tap.answer()).text == "That button no longer works."
    assert "Players: 1 of 5" in lobby.text

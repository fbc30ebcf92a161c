import pytest

from bot.chat.groups.in_sight import LOOK_AFTER, OUT_OF_SIGHT, SHORTEST_STAY
from tests.chat.delivery.test_pacing import play_fast
from tests.rig.groups import chatter, promote_bot, set_order
from tests.rig.reading import is_result, table_of


async def talk(chat, count, **where):
    chatter(chat, count, **where)
    await chat.settle()
    await chat.wait(LOOK_AFTER)


def copies(chat, table=1):
    """How many messages have shown the table while it was live."""
    return len({m.id for m in chat.group.history if table_of(m) == table and not is_result(m)})


async def test_a_table_returns_without_a_sound_once_talk_has_filled_a_screen(duel):
    await promote_bot(duel)
    old = duel.table()
    await talk(duel, OUT_OF_SIGHT - 1)
    assert duel.table() is old
    await talk(duel, 1)
    assert duel.group.messages[-1] is duel.table()
    assert old.deleted
    assert duel.table().silent


async def test_it_returns_again_only_after_a_while_and_a_move(duel):
    await promote_bot(duel)
    await talk(duel, OUT_OF_SIGHT)
    await duel.play(duel.ann, "8♣️")
    await talk(duel, OUT_OF_SIGHT)
    assert copies(duel) == 2
    await duel.wait(SHORTEST_STAY)
    assert copies(duel) == 3


async def test_an_idle_lobby_returns_once_and_then_when_someone_sits_down(chat):
    await promote_bot(chat)
    await chat.open(chat.ann)
    for _ in range(3):
        await talk(chat, OUT_OF_SIGHT)
        await chat.wait(SHORTEST_STAY)
    assert copies(chat) == 2
    await chat.tap(chat.bob, chat.table(), "Join")
    await chat.wait()
    assert chat.group.messages[-1] is chat.table()


async def test_open_options_stay_where_they_are(chat):
    await promote_bot(chat)
    lobby = await chat.open(chat.ann)
    await chat.tap(chat.ann, lobby, "Options")
    await talk(chat, OUT_OF_SIGHT)
    assert not lobby.deleted


@pytest.mark.parametrize("restart", [False, True])
async def test_under_privacy_mode_one_reply_shows_how_far_a_supergroup_has_gone(
    supergroup, restart
):
    lobby = await supergroup.open(supergroup.ann)
    await talk(supergroup, OUT_OF_SIGHT)
    if restart:
        await supergroup.restart()
    assert not lobby.deleted
    await talk(supergroup, 1, reply_to=lobby)
    assert lobby.deleted


@pytest.mark.parametrize("forum", [False, True])
async def test_the_ids_of_a_plain_group_or_of_a_whole_forum_count_for_nothing(chat, forum):
    chat.group = chat.telegram.add_group("Other", chat.ann, chat.people[1:], forum=forum)
    chat.telegram.add_bot(chat.group, chat.ann, admin=forum)
    elsewhere = chat.telegram.create_topic(chat.group, "News") if forum else None
    await chat.settle()
    lobby = await chat.open(chat.ann)
    await talk(chat, 2 * OUT_OF_SIGHT, topic=elsewhere)
    await talk(chat, 1, reply_to=lobby)
    assert not lobby.deleted


async def test_tables_and_deleted_commands_push_no_table_away(supergroup):
    chat = supergroup
    await promote_bot(chat)
    await set_order(chat, "Tidy up")
    lobby = await chat.open(chat.ann)
    for _ in range(OUT_OF_SIGHT):
        await chat.say(chat.bob, "/newgame")
        await chat.wait(LOOK_AFTER)
    assert not lobby.deleted


async def test_admins_can_leave_tables_where_they_are_and_change_their_mind(duel):
    await promote_bot(duel)
    panel = await set_order(duel, "Bring the table back")
    await talk(duel, 2 * OUT_OF_SIGHT)
    assert copies(duel) == 1
    await duel.tap(duel.ann, panel, "Bring the table back")
    await duel.play(duel.ann, "8♣️")
    await duel.wait()
    assert copies(duel) == 2


@pytest.mark.slow
async def test_three_tables_in_a_talkative_group_return_and_draw_no_429(supergroup):
    chat, people = supergroup, supergroup.people
    await promote_bot(chat)
    await set_order(chat, "Tidy up")
    tables = {await chat.deal(*people[n : n + 2]): people[n : n + 2] for n in (0, 2, 4)}
    await chat.pace()
    waits = []
    for _ in range(14):
        chatter(chat, 5)
        chat.telegram.say(people[6], chat.group, "/top")
        waits += await play_fast(chat, tables, seconds=5)
    assert 429 not in {call.status for call in chat.refused_calls()}
    assert max(waits) <= 1
    assert all(copies(chat, table) >= 2 for table in tables)

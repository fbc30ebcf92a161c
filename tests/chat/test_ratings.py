import hashlib
import json
import re

from bot.core.players import linking
from bot.core.tables.model import Seat
from engine import read_record
from tests.rig.menus import from_home, last, match, meet, press, resign
from tests.rig.reading import cards_in, held, is_result, labels, live_cards


async def test_stats_and_the_top_show_a_rated_game(chat):
    await meet(chat, chat.ann, chat.bob)
    stats = await chat.say_in_private(chat.ann, "/stats")
    assert "With people: 1 game, 1 won, 0 lost\n" in stats.text
    assert "⭐1116? · a place after 9 more games" in stats.text
    top = (await chat.say_in_private(chat.ann, "/top")).text
    assert ("Ann" in top, "Play 9 more rated games" in top) == (False, True)
    for _ in range(9):
        async with chat.service.store.transaction() as tx:
            old = await tx.tables.get(1)
            seats = [Seat(seat.player_id) for seat in old.seats]
            table = await chat.service.lobbies.deal_to(tx, seats, old.setup, old.kind)
            await chat.service.play.leave(tx, table.id, old.leavers[0])
    await chat.wait(0)
    assert "You: place 1" in (await chat.say_in_private(chat.ann, "/top")).text
    assert re.search(r"🥇 Ann · \d+\n🥈 Bob", (await chat.say_in_private(chat.cat, "/top")).text)
    assert "Nobody has played enough" in (await press(chat, chat.cat, "Transfer")).text


async def test_a_groups_top_is_its_own_and_names_the_reigning_durak(duel):
    await resign(duel, duel.bob)
    await meet(duel, duel.cat, duel.dan)
    top = await duel.say(duel.cat, "/top")
    assert "🥇 Ann · lost 0 of 1\n🥈 Bob · lost 1 of 1\n\n🤡 Reigning durak: Bob" in top.text


async def test_a_game_can_be_stepped_through_and_its_record_proves_the_deal(chat):
    await match(chat, chat.ann, chat.bob)
    dealt = held(hand := chat.hand(chat.ann))
    [promise] = re.findall("[0-9a-f]{64}", (await press(chat, chat.ann, "Rules", "Fair deal")).text)
    assert promise not in hand.text
    hand = await press(chat, chat.ann, "To the table")
    await chat.tap(chat.ann, hand, live_cards(hand)[0])
    assert promise in (await press(chat, chat.bob, "Rules", "Fair deal")).text
    await press(chat, chat.bob, "To the table")
    await chat.finish(chat.ann, chat.bob)
    await chat.say_in_private(chat.ann, "/history")
    step = await press(chat, chat.ann, "Table 1", "Step through")
    assert cards_in(step.text.partition("Your hand")[2]) == dealt
    assert "move 6 of" in (await press(chat, chat.ann, "▶", "⏩")).text
    assert is_result(await press(chat, chat.ann, "⏭"))
    file = (await press(chat, chat.ann, "Back", "Download")).attachment
    text = file.data.decode()
    assert (file.name, read_record(text).moves) == ("1.durak", (await chat.record()).moves)
    salt, deck = (re.search(f"(?m)^{name}: (.*)", text)[1] for name in ("salt", "deck"))
    assert hashlib.sha256(f"{salt} {deck}".encode()).hexdigest() == promise
    assert promise in (await press(chat, chat.ann, "Back", "Fair deal")).text
    assert "Review of table 1" in (await press(chat, chat.ann, "Back", "Review")).text


async def test_a_step_does_not_tell_of_a_later_leaving(chat):
    await meet(chat, chat.ann, chat.bob)
    await chat.say_in_private(chat.ann, "/history")
    deal = await press(chat, chat.ann, "Table 1", "Step through")
    assert ("leaves" in deal.text, "🤖" in deal.text) == (False, False)
    assert "Bob leaves the game" in (await press(chat, chat.ann, "▶")).text


async def test_only_its_players_open_a_past_game(chat):
    await meet(chat, chat.ann, chat.bob)
    for act in ("show", "step", "review", "record"):
        tap = chat.telegram.tap_data(chat.cat, last(chat, chat.cat), f"g:1:{act}:0:0:0")
        assert "Only those who played" in (await tap.answer()).text


async def test_privacy_exports_and_erases_and_others_keep_their_games(chat):
    await meet(chat, chat.ann, chat.bob)
    page = await chat.say_in_private(chat.bob, "/privacy")
    data = (await press(chat, chat.bob, "Download")).attachment.data
    assert json.loads(data)["games"][0]["lost"]
    assert b"Ann" not in data
    await chat.tap(chat.bob, page, "Erase")
    await chat.tap(chat.bob, page, "No, keep it")
    assert "Bob" in (await chat.say_in_private(chat.ann, "/history")).text
    await chat.tap(chat.bob, page, "Erase")
    await chat.tap(chat.bob, page, "Yes, erase")
    assert "is erased" in page.text
    assert await chat.service.store.read.chats.get(chat.bob.id) is None
    history = await chat.say_in_private(chat.ann, "/history")
    assert ("Bob" in history.text, "Table 1" in history.text) == (False, True)
    assert "No finished games" in (await chat.say_in_private(chat.bob, "/stats")).text


async def test_a_spectator_who_is_linked_to_a_player_gets_the_hand(chat):
    await chat.say_in_private(chat.bob, "/play")
    async with chat.service.store.transaction() as tx:
        guest = await tx.players.add("Webster", "en")
        await chat.service.queue.enter(tx, guest.id)
        code, number = await linking.begin(tx, guest.id, chat.clock.now())
    await from_home(chat, chat.ann, "Open tables", "To watch", "Table 1", "Stop watching")
    await chat.say_in_private(chat.ann, f"/start link_{code}")
    await press(chat, chat.ann, *str(number))
    assert held(chat.hand(chat.ann))


async def guest_link(chat):
    async with chat.service.store.transaction() as tx:
        guest = await tx.players.add("Webster", "en")
        await chat.service.profiles.rename(tx, guest.id, "Webby")
        code, number = await linking.begin(tx, guest.id, chat.clock.now())
    return f"/start link_{code}", str(number)


async def test_a_web_guest_is_linked_by_the_right_number(chat):
    start, number = await guest_link(chat)
    assert "Webby" in (await chat.say_in_private(chat.ann, start)).text
    slip = "2" if number[1] == "1" else "1"
    assert (await press(chat, chat.ann, number[0], slip)).text.endswith(f"{number[0]} {slip} _ _")
    assert "Linked" in (await press(chat, chat.ann, "Delete", *number[1:])).text
    assert "Webby" in (await from_home(chat, chat.ann, "Profile")).text


async def test_a_wrong_number_or_a_no_links_nothing_and_spends_the_link(chat):
    for declines in (False, True):
        start, number = await guest_link(chat)
        offered = labels(await chat.say_in_private(chat.ann, start))
        # The keypad gives nothing away, and does not say which digit was wrong.
        assert (offered, len(number)) == ([*"123456789", "Cancel"], 4)
        keys = ["Cancel"] if declines else ["2" if number[0] == "1" else "1", *number[1:]]
        assert "nothing was linked" in (await press(chat, chat.ann, *keys)).text.lower()
        assert "has expired" in (await chat.say_in_private(chat.ann, start)).text
    assert "Webby" not in (await from_home(chat, chat.ann, "Profile")).text


async def test_a_groups_result_gets_a_silent_picture_that_repeats_rematch(duel):
    await duel.finish(duel.ann, duel.bob)
    result, picture = duel.group.messages[-2:]
    assert is_result(result)
    assert picture.silent
    assert picture.attachment.data.startswith(b"\x89PNG")
    await duel.tap(duel.bob, picture, "Rematch")
    assert "⏳ Ann" in duel.table(2).text
    assert not picture.deleted


async def test_busy_workers_draw_no_picture(duel):
    duel.service.workers.load += 3
    await resign(duel, duel.bob)
    assert is_result(duel.group.messages[-1])

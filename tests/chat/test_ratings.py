import hashlib
import json
import re

from bot.core.players import linking
from bot.core.tables.model import Seat
from engine import read_record
from tests.chat.online.steps import from_home, labels, last, match, meet, press, resign
from tests.rig.reading import cards_in, held, is_result, live_cards


async def test_stats_and_the_top_show_a_rated_game(club):
    await meet(club, club.ann, club.bob)
    stats = await club.whisper(club.ann, "/stats")
    assert "With people: 1 game, 1 won, 0 lost\n" in stats.text
    assert "⭐1116? · a place after 9 more games" in stats.text
    top = (await club.whisper(club.ann, "/top")).text
    assert ("Ann" in top, "Play 9 more rated games" in top) == (False, True)
    for _ in range(9):
        async with club.service.store.transaction() as tx:
            old = await tx.tables.get(1)
            seats = [Seat(seat.player_id) for seat in old.seats]
            table = await club.service.lobbies.deal_to(tx, seats, old.setup, old.kind)
            await club.service.play.leave(tx, table.id, old.leavers[0])
    await club.wait(0)
    assert "You: place 1" in (await club.whisper(club.ann, "/top")).text
    assert re.search(r"🥇 Ann · \d+\n🥈 Bob", (await club.whisper(club.cat, "/top")).text)
    assert "Nobody has played enough" in (await press(club, club.cat, "Transfer")).text


async def test_a_groups_top_is_its_own_and_names_the_reigning_durak(duel):
    await resign(duel, duel.bob)
    await meet(duel, duel.cat, duel.dan)
    top = await duel.say(duel.cat, "/top")
    assert "🥇 Ann · lost 0 of 1\n🥈 Bob · lost 1 of 1\n\n🤡 Reigning durak: Bob" in top.text


async def test_a_game_can_be_stepped_through_and_its_record_proves_the_deal(club):
    await match(club, club.ann, club.bob)
    dealt = held(hand := club.hand(club.ann))
    [promise] = re.findall("[0-9a-f]{64}", hand.text)
    await club.tap(club.ann, hand, live_cards(hand)[0])
    assert promise not in club.hand(club.ann).text
    assert promise in club.hand(club.bob).text
    await club.finish(club.ann, club.bob)
    await club.whisper(club.ann, "/history")
    step = await press(club, club.ann, "Table 1", "Step through")
    assert cards_in(step.text.partition("Your hand")[2]) == dealt
    assert "move 6 of" in (await press(club, club.ann, "▶", "⏩")).text
    assert is_result(await press(club, club.ann, "⏭"))
    file = (await press(club, club.ann, "Back", "Download")).attachment
    text = file.data.decode()
    assert (file.name, read_record(text).moves) == ("1.durak", (await club.record()).moves)
    salt, deck = (re.search(f"(?m)^{name}: (.*)", text)[1] for name in ("salt", "deck"))
    assert hashlib.sha256(f"{salt} {deck}".encode()).hexdigest() == promise
    assert "Review of table 1" in (await press(club, club.ann, "Back", "Review")).text


async def test_a_step_does_not_tell_of_a_later_leaving(club):
    await meet(club, club.ann, club.bob)
    await club.whisper(club.ann, "/history")
    deal = await press(club, club.ann, "Table 1", "Step through")
    assert ("leaves" in deal.text, "🤖" in deal.text) == (False, False)
    assert "Bob leaves the game" in (await press(club, club.ann, "▶")).text


async def test_only_its_players_open_a_past_game(club):
    await meet(club, club.ann, club.bob)
    for act in ("show", "step", "review", "record"):
        tap = club.telegram.tap_data(club.cat, last(club, club.cat), f"g:1:{act}:0:0:0")
        assert "Only those who played" in (await tap.answer()).text


async def test_privacy_exports_and_erases_and_others_keep_their_games(club):
    await meet(club, club.ann, club.bob)
    page = await club.whisper(club.bob, "/privacy")
    data = (await press(club, club.bob, "Download")).attachment.data
    assert json.loads(data)["games"][0]["lost"]
    assert b"Ann" not in data
    await club.tap(club.bob, page, "Erase")
    await club.tap(club.bob, page, "No, keep it")
    assert "Bob" in (await club.whisper(club.ann, "/history")).text
    await club.tap(club.bob, page, "Erase")
    await club.tap(club.bob, page, "Yes, erase")
    assert "is erased" in page.text
    assert await club.service.store.read.chats.get(club.bob.id) is None
    history = await club.whisper(club.ann, "/history")
    assert ("Bob" in history.text, "Table 1" in history.text) == (False, True)
    assert "No finished games" in (await club.whisper(club.bob, "/stats")).text


async def test_a_spectator_who_is_linked_to_a_player_gets_the_hand(club):
    await club.whisper(club.bob, "/play")
    async with club.service.store.transaction() as tx:
        guest = await tx.players.add("Webster", "en")
        await club.service.queue.enter(tx, guest.id)
        code, number = await linking.begin(tx, guest.id, club.clock.now())
    await from_home(club, club.ann, "Open tables", "To watch", "Table 1", "Stop watching")
    await club.whisper(club.ann, f"/start link_{code}")
    await press(club, club.ann, *str(number))
    assert held(club.hand(club.ann))


async def guest_link(club):
    async with club.service.store.transaction() as tx:
        guest = await tx.players.add("Webster", "en")
        await club.service.profiles.rename(tx, guest.id, "Webby")
        code, number = await linking.begin(tx, guest.id, club.clock.now())
    return f"/start link_{code}", str(number)


async def test_a_web_guest_is_linked_by_the_right_number(club):
    start, number = await guest_link(club)
    assert "Webby" in (await club.whisper(club.ann, start)).text
    slip = "2" if number[1] == "1" else "1"
    assert (await press(club, club.ann, number[0], slip)).text.endswith(f"{number[0]} {slip} _ _")
    assert "Linked" in (await press(club, club.ann, "Delete", *number[1:])).text
    assert "Webby" in (await from_home(club, club.ann, "Profile")).text


async def test_a_wrong_number_or_a_no_links_nothing_and_spends_the_link(club):
    for declines in (False, True):
        start, number = await guest_link(club)
        offered = labels(await club.whisper(club.ann, start))
        # The keypad gives nothing away, and does not say which digit was wrong.
        assert (offered, len(number)) == ([*"123456789", "Cancel"], 4)
        keys = ["Cancel"] if declines else ["2" if number[0] == "1" else "1", *number[1:]]
        assert "nothing was linked" in (await press(club, club.ann, *keys)).text.lower()
        assert "has expired" in (await club.whisper(club.ann, start)).text
    assert "Webby" not in (await from_home(club, club.ann, "Profile")).text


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

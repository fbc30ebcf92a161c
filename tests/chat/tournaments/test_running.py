"""An entrant is led from game to game, and the group sees how it stands."""

import re

from tests.rig.reading import is_result, is_to_move, labels, live_cards, table_of


async def test_a_knockout_from_the_first_deal_to_the_podium(chat, tournaments):
    ann, bob, cat = chat.people[:3]
    await tournaments.start("knockout", ann, bob, cat)
    assert "Semi-finals\n✅ Ann · no opponent\n⚔️ Bob – Cat" in tournaments.board().text
    assert "no opponent in this round" in tournaments.last(ann).text
    assert tournaments.last(bob) is chat.hand(bob) and tournaments.message_to(bob) is None

    await tournaments.resign(cat)
    assert "You are out" in tournaments.last(cat).text
    assert "Final\n⚔️ Next you play Ann" in tournaments.last(bob).text
    assert "Bob – <s>Cat</s>" in re.sub("</?a[^>]*>", "", tournaments.board().html)
    await tournaments.wait(8)
    assert tournaments.last(ann) is chat.hand(ann) and tournaments.message_to(ann) is None
    await chat.tap(cat, tournaments.last(cat), "Bracket")
    await chat.tap(cat, tournaments.last(cat), "👁 Bob – Ann")
    assert table_of(tournaments.last(cat)) == table_of(chat.hand(ann))

    await tournaments.resign(ann)
    podium = tournaments.board()
    assert "🥇 Bob\n🥈 Ann" in podium.text
    assert podium.attachment is not None and not podium.silent
    assert "You have won" in tournaments.last(bob).text
    assert "Your place: 3 of 3" in tournaments.last(cat).text and tournaments.message_to(
        cat
    ) is tournaments.last(cat)
    await chat.tap(cat, tournaments.last(cat), "Results")
    await chat.tap(cat, tournaments.last(cat), "Picture")
    assert tournaments.last(cat).attachment is not None

    listed = await chat.say(cat, "/tournaments")
    await chat.tap(cat, listed, "Past winners")
    assert "3 entrants\n🥇 Bob\n🥈 Ann" in listed.text
    assert not chat.refused_calls()


async def test_a_group_that_forbids_pictures_gets_the_podium_in_words(chat, tournaments):
    await tournaments.start("swiss", chat.ann, chat.bob)
    refusal = "Bad Request: not enough rights to send photos to the chat"
    chat.telegram.faults.fail(400, description=refusal, method="sendPhoto")
    await tournaments.resign(chat.ann)
    assert "🥇 Bob" in tournaments.board().text and tournaments.board().attachment is None


async def test_an_arena_is_paused_joined_late_and_left(chat, tournaments):
    ann, bob, cat = chat.people[:3]
    await tournaments.start("arena", ann, bob, options=["15 min"])
    await tournaments.resign(ann)
    assert "as soon as an opponent is free" in tournaments.last(bob).text
    await chat.tap(ann, tournaments.last(ann), "Pause")
    await tournaments.wait(60)
    assert "You are paused" in tournaments.last(ann).text
    assert "1. Bob · 2 points\n2. Ann · 0 points ⏸" in tournaments.board().text

    await chat.tap(cat, tournaments.board(), "Enter")
    assert tournaments.last(cat) is chat.hand(cat) and tournaments.is_playing(bob)
    await chat.tap(ann, tournaments.last(ann), "Play on")
    await tournaments.answer(cat, tournaments.board(), "Withdraw", "Yes")
    assert "no longer in this tournament" in tournaments.last(cat).text
    assert "Bob · 4 points 🔥" in tournaments.board().text
    await tournaments.wait(8)
    assert tournaments.last(ann) is chat.hand(ann) and tournaments.is_playing(ann)


async def test_a_no_show_forfeits_is_told_why_and_can_come_back(chat, tournaments):
    people = chat.people[:4]
    await tournaments.start("swiss", *people, options=["3 rounds"])
    away, there = (person for person in people if is_to_move(chat.hand(person)))
    await tournaments.resign(there)
    assert "next round starts when" in tournaments.last(there).text
    await tournaments.wait(60)
    told = tournaments.last(away)
    assert "did not move in time" in told.text and not told.silent
    assert (
        f"{away.name} · 0 points ⏸" in tournaments.board().text
        and "Round 2" in tournaments.board().text
    )
    await chat.tap(away, told, "Play on")
    await tournaments.wait(0)
    assert "Round 2 of 3\n⚔️ Next you play" in told.text and "⏸" not in tournaments.board().text


async def test_blocking_the_bot_holds_up_no_round_and_start_brings_the_news(chat, tournaments):
    ann, bob, cat = chat.people[:3]
    await tournaments.open("arena", ann, bob)
    chat.telegram.block_bot(ann)
    await chat.say(chat.bob, "/starttournament")
    await tournaments.wait(0)
    [call] = [m for m in chat.group.messages if "Ann, I cannot send you your cards" in m.text]
    await chat.tap(cat, tournaments.board(), "Enter")
    await chat.play(bob, live_cards(chat.hand(bob))[0])
    await tournaments.wait(60)
    assert "Ann · 0 points ⏸" in tournaments.board().text
    assert len([m for m in chat.group.messages if "cannot send" in m.text]) == 1

    chat.telegram.unblock_bot(ann)
    await chat.follow(ann, call.buttons[0].url)
    assert "▶️ Play on" in labels(tournaments.message_to(ann))


async def test_news_waits_for_the_hand_on_the_screen_also_through_a_restart(chat, tournaments):
    ann, bob, cat, dan = chat.people[:4]
    await tournaments.start("knockout", ann, bob, cat)
    await tournaments.resign(cat)
    await tournaments.wait(8)
    await chat.deal(cat, dan)
    await tournaments.resign(ann)
    await chat.restart()
    assert tournaments.last(cat) is chat.hand(cat) and tournaments.is_playing(cat)
    await tournaments.resign(dan)
    assert "The tournament is over" in tournaments.last(cat).text and tournaments.message_to(
        cat
    ) is tournaments.last(cat)


async def test_a_player_withdraws_in_private_and_can_get_back_to_their_hand(chat, tournaments):
    ann, bob = chat.people[:2]
    await tournaments.start("swiss", *chat.people[:4])
    shown = await chat.follow(ann, tournaments.board().button("Play or watch").url)
    assert "Ann (you)" in shown.text
    await chat.tap(ann, shown, "My cards")
    assert tournaments.last(ann) is chat.hand(ann)
    shown = await chat.follow(ann, tournaments.board().button("Play or watch").url)
    await chat.tap(ann, shown, "Withdraw")
    await chat.tap(ann, shown, "No")
    assert tournaments.is_playing(ann)
    await chat.tap(ann, shown, "Withdraw")
    await chat.tap(ann, shown, "Yes")
    await tournaments.wait(0)
    assert not tournaments.is_playing(ann) and "no longer in" in tournaments.message_to(ann).text
    assert "Ann · 0 points 🚪" in tournaments.board().text and tournaments.is_playing(bob)


async def test_what_comes_next_follows_the_result_even_if_the_chat_is_behind(chat, tournaments):
    ann, bob = chat.people[:2]
    await tournaments.open("arena", ann, bob)
    await chat.pace()
    chat.telegram.faults.fail(429, retry_after=30, method="deleteMessage", chat_id=ann.id)
    chat.telegram.say(bob, chat.group, "/starttournament")
    await chat.step(25)
    async with chat.service.store.transaction() as tx:
        await chat.app.tournaments.entries.pause(tx, 1, (await tx.chats.get(bob.id)).player_id)
        await chat.service.play.leave(tx, 1, 1)
    for _ in range(10):
        await chat.step(1)
    assert is_result(chat.private(ann).messages[-2])
    assert "opponent is free" in tournaments.last(ann).text and tournaments.message_to(
        ann
    ) is tournaments.last(ann)


async def test_a_swiss_of_four_shows_three_of_its_five_rounds(chat, tournaments, chat_site):
    board = await tournaments.open("swiss", *chat.people[:4])
    assert "Up to 5 rounds" in board.text and "there will be 3 rounds" in board.text
    await chat.say(chat.bob, "/starttournament")
    await tournaments.wait(0)
    assert "Round 1 of 3" in tournaments.board().text
    token = (await chat.service.store.read.tournaments.get(1)).tournament.token
    shown = await (await chat_site.guest()).call("tournaments/show", tournament=token)
    assert (shown["round"], shown["rounds"], shown["mostRounds"]) == (1, 3, 5)

"""An entrant is led from game to game, and the group sees how it stands."""

from tests.chat.tournaments.ring import labels
from tests.rig.reading import is_result, is_to_move, live_cards, table_of


async def test_a_knockout_from_the_first_deal_to_the_podium(club, ring):
    ann, bob, cat = club.people[:3]
    await ring.start("knockout", ann, bob, cat)
    assert "Semi-finals\n✅ Ann · no opponent\n⚔️ Bob – Cat" in ring.board().text
    assert "no opponent in this round" in ring.last(ann).text
    assert ring.last(bob) is club.hand(bob) and ring.guide(bob) is None

    await ring.resign(cat)
    assert "You are out" in ring.last(cat).text
    assert "Final\n⚔️ Next you play Ann" in ring.last(bob).text
    assert "Bob – <s>Cat</s>" in ring.board().html
    await ring.wait(8)
    assert ring.last(ann) is club.hand(ann) and ring.guide(ann) is None
    await club.tap(cat, ring.last(cat), "Bracket")
    await club.tap(cat, ring.last(cat), "👁 Bob – Ann")
    assert table_of(ring.last(cat)) == table_of(club.hand(ann))

    await ring.resign(ann)
    podium = ring.board()
    assert "🥇 Bob\n🥈 Ann" in podium.text
    assert podium.attachment is not None and not podium.silent
    assert "You have won" in ring.last(bob).text
    assert "Your place: 3 of 3" in ring.last(cat).text and ring.guide(cat) is ring.last(cat)
    await club.tap(cat, ring.last(cat), "Results")
    await club.tap(cat, ring.last(cat), "Picture")
    assert ring.last(cat).attachment is not None

    listed = await club.say(cat, "/tournaments")
    await club.tap(cat, listed, "Past winners")
    assert "3 entrants\n🥇 Bob\n🥈 Ann" in listed.text
    assert not club.refused_calls()


async def test_a_group_that_forbids_pictures_gets_the_podium_in_words(club, ring):
    await ring.start("swiss", club.ann, club.bob)
    refusal = "Bad Request: not enough rights to send photos to the chat"
    club.telegram.faults.fail(400, description=refusal, method="sendPhoto")
    await ring.resign(club.ann)
    assert "🥇 Bob" in ring.board().text and ring.board().attachment is None


async def test_an_arena_is_paused_joined_late_and_left(club, ring):
    ann, bob, cat = club.people[:3]
    await ring.start("arena", ann, bob, options=["15 min"])
    await ring.resign(ann)
    assert "as soon as an opponent is free" in ring.last(bob).text
    await club.tap(ann, ring.last(ann), "Pause")
    await ring.wait(60)
    assert "You are paused" in ring.last(ann).text
    assert "1. Bob · 2 points\n2. Ann · 0 points ⏸" in ring.board().text

    await club.tap(cat, ring.board(), "Enter")
    assert ring.last(cat) is club.hand(cat) and ring.is_playing(bob)
    await club.tap(ann, ring.last(ann), "Play on")
    await ring.answer(cat, ring.board(), "Withdraw", "Yes")
    assert "no longer in this tournament" in ring.last(cat).text
    assert "Bob · 4 points 🔥" in ring.board().text
    await ring.wait(8)
    assert ring.last(ann) is club.hand(ann) and ring.is_playing(ann)


async def test_a_no_show_forfeits_is_told_why_and_can_come_back(club, ring):
    people = club.people[:4]
    await ring.start("swiss", *people, options=["3 rounds"])
    away, there = (person for person in people if is_to_move(club.hand(person)))
    await ring.resign(there)
    assert "next round starts when" in ring.last(there).text
    await ring.wait(60)
    told = ring.last(away)
    assert "did not move in time" in told.text and not told.silent
    assert f"{away.name} · 0 points ⏸" in ring.board().text and "Round 2" in ring.board().text
    await club.tap(away, told, "Play on")
    await ring.wait(0)
    assert "Round 2 of 3\n⚔️ Next you play" in told.text and "⏸" not in ring.board().text


async def test_blocking_the_bot_holds_up_no_round_and_start_brings_the_news(club, ring):
    ann, bob, cat = club.people[:3]
    await ring.open("arena", ann, bob)
    club.telegram.block_bot(ann)
    await club.say(club.bob, "/starttournament")
    await ring.wait(0)
    [call] = [m for m in club.group.messages if "Ann, I cannot send you your cards" in m.text]
    await club.tap(cat, ring.board(), "Enter")
    await club.play(bob, live_cards(club.hand(bob))[0])
    await ring.wait(60)
    assert "Ann · 0 points ⏸" in ring.board().text
    assert len([m for m in club.group.messages if "cannot send" in m.text]) == 1

    club.telegram.unblock_bot(ann)
    await club.follow(ann, call.buttons[0].url)
    assert "▶️ Play on" in labels(ring.guide(ann))


async def test_news_waits_for_the_hand_on_the_screen_also_through_a_restart(club, ring):
    ann, bob, cat, dan = club.people[:4]
    await ring.start("knockout", ann, bob, cat)
    await ring.resign(cat)
    await ring.wait(8)
    await club.deal(cat, dan)
    await ring.resign(ann)
    await club.restart()
    assert ring.last(cat) is club.hand(cat) and ring.is_playing(cat)
    await ring.resign(dan)
    assert "The tournament is over" in ring.last(cat).text and ring.guide(cat) is ring.last(cat)


async def test_a_player_withdraws_in_private_and_can_get_back_to_their_hand(club, ring):
    ann, bob = club.people[:2]
    await ring.start("swiss", *club.people[:4])
    shown = await club.follow(ann, ring.board().button("Play or watch").url)
    assert "Ann (you)" in shown.text
    await club.tap(ann, shown, "My cards")
    assert ring.last(ann) is club.hand(ann)
    shown = await club.follow(ann, ring.board().button("Play or watch").url)
    await club.tap(ann, shown, "Withdraw")
    await club.tap(ann, shown, "No")
    assert ring.is_playing(ann)
    await club.tap(ann, shown, "Withdraw")
    await club.tap(ann, shown, "Yes")
    await ring.wait(0)
    assert not ring.is_playing(ann) and "no longer in" in ring.guide(ann).text
    assert "Ann · 0 points 🚪" in ring.board().text and ring.is_playing(bob)


async def test_what_comes_next_follows_the_result_even_if_the_chat_is_behind(club, ring):
    ann, bob = club.people[:2]
    await ring.open("arena", ann, bob)
    await club.pace()
    club.telegram.faults.fail(429, retry_after=30, method="deleteMessage", chat_id=ann.id)
    club.telegram.say(bob, club.group, "/starttournament")
    await club.step(25)
    async with club.service.store.transaction() as tx:
        await club.app.tournaments.entries.pause(tx, 1, (await tx.chats.get(bob.id)).player_id)
        await club.service.play.leave(tx, 1, 1)
    for _ in range(10):
        await club.step(1)
    assert is_result(club.private(ann).messages[-2])
    assert "opponent is free" in ring.last(ann).text and ring.guide(ann) is ring.last(ann)


async def test_a_swiss_of_four_shows_three_of_its_five_rounds(club, ring, site):
    board = await ring.open("swiss", *club.people[:4])
    assert "Up to 5 rounds" in board.text and "there will be 3 rounds" in board.text
    await club.say(club.bob, "/starttournament")
    await ring.wait(0)
    assert "Round 1 of 3" in ring.board().text
    token = (await club.service.store.read.tournaments.get(1)).tournament.token
    shown = await (await site.guest()).call("tournaments/show", tournament=token)
    assert (shown["round"], shown["rounds"], shown["mostRounds"]) == (1, 3, 5)

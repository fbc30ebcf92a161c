"""Set phrases in a hand, in private and inside a group."""

import re
from random import Random

import pytest

from bot.core.social.model import Phrase
from bot.core.social.reactions import BURST, SECONDS_EACH
from bot.i18n import LANGUAGES, texts
from tests.rig.group_play import play_at_pace, seat_pairs
from tests.rig.reading import held, labels

#: What would speak of cards, or of a move to make.
TABLE_WORDS = re.compile(
    r"card|trump|suit|\bace|six|hand|take it|beat|throw|lead|pass|transfer|epaulette"
    r"|карт|козыр|маст[ьи]|туз|шест|рук|бер[иу]|бито|кро[йю]|подки|ходи|пас\b|перев|погон",
    re.IGNORECASE,
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dozen_short_phrases_say_nothing_of_cards(language):
    said = {texts(language)(f"web-phrase-{phrase}") for phrase in Phrase}
    assert len(said) == 12
    assert [one for one in said if len(one) > 20 or TABLE_WORDS.search(one)] == []


async def test_a_phrase_is_read_in_the_readers_language_and_is_no_message(duel):
    await duel.say_in_private(duel.bob, "/language ru")
    await duel.say_in_private(duel.bob, "/table")
    duel.telegram.calls.clear()
    assert await duel.play(duel.ann, "💬", "Fool’s luck!") == "Sent: “Fool’s luck!”"
    assert "💬 «Дуракам везёт!»" in duel.hand(duel.bob).text
    writes = [(call.method[:4], call.chat_id) for call in duel.telegram.calls if call.chat_id]
    assert sorted(writes) == [("edit", person.id) for person in (duel.ann, duel.bob)]


async def test_after_one_is_sent_the_phrases_go_with_the_next_move_or_by_the_way_back(duel):
    for person in (duel.ann, duel.bob):
        await duel.play(person, "💬", "Good luck!")
    await duel.play(duel.ann, "‹")
    assert ["Resign" in labels(duel.hand(p)) for p in (duel.ann, duel.bob)] == [True, False]
    await duel.play(duel.ann, "K♥")
    assert "Resign" in labels(duel.hand(duel.bob))
    assert "Good luck!" in duel.hand(duel.bob).text


async def test_phrases_share_the_reactions_limit_and_switch(duel):
    await duel.play(duel.bob, "💬", "🔕")
    await duel.play(duel.ann, "💬", *["No peeking!"] * BURST, "‹")
    assert "peeking" not in duel.hand(duel.bob).text
    await duel.play(duel.bob, "💬", "🔔")
    assert "Too many" in await duel.play(duel.ann, "🙂", "👋")
    assert "Too many" in await duel.play(duel.ann, "‹", "💬", "Good luck!")
    await duel.wait(SECONDS_EACH)
    await duel.play(duel.ann, "Good luck!")
    assert "Good luck!" in duel.hand(duel.bob).text


async def test_open_phrases_outlast_a_turn_and_a_half_made_move_outlasts_them(duel):
    await duel.play(duel.bob, "💬")
    await duel.play(duel.ann, "6 6 + …", "💬", "Good luck!", "8♣️")
    assert await duel.moves() == ["1 lead 6S 6D 8C"]
    assert "Nicely done!" in labels(duel.hand(duel.bob))
    assert held(duel.hand(duel.bob))


async def test_the_loser_is_teased_on_the_result_inside_the_group(chat):
    zoe = chat.newcomer()
    await chat.deal(chat.ann, zoe)
    await chat.play(zoe, "💬", "Good luck!", "‹", "Resign", "Yes")
    assert "Good luck!" in chat.hand(chat.ann).text
    await chat.play(chat.ann, "💬", "Lucky in love")
    assert "Lucky in love" in chat.group_hand(zoe).text
    await chat.play(zoe, "💬", "I’ll get you yet!")
    assert "I’ll get you yet!" in chat.hand(chat.ann).text
    assert not any("💬" in message.text for message in chat.group.history)


async def test_a_partner_hears_no_phrase_until_the_game_is_over(chat):
    await chat.deal(*chat.people[:4], variant="2x2")
    table = await chat.read.tables.get(1)
    by_id = {(await chat.read.chats.get(p.id)).player_id: p for p in chat.people[:4]}
    speaker, rival, partner, other_rival = (by_id[seat.player_id] for seat in table.seats)
    assert "to your opponents" in await chat.play(speaker, "💬", "Take your time")
    heard = ["Take your time" in chat.hand(p).text for p in (rival, partner, other_rival)]
    assert heard == [True, False, True]
    for person in (rival, other_rival):
        await chat.resign(person)
    await chat.play(speaker, "💬", "Good game!")
    assert "Good game!" in chat.hand(partner).text


@pytest.mark.slow
async def test_three_talking_tables_draw_no_429_and_a_move_costs_no_more(chat):
    tables = await seat_pairs(chat, 3, in_group=chat.people[:3])
    await chat.pace()
    chat.telegram.calls.clear()

    def writes():
        return sum((c.chat_id or 0) > 0 or "Ephemeral" in c.method for c in chat.telegram.calls)

    random, said, for_talk = Random(1), 0, 0
    for _ in range(3):
        await play_at_pace(chat, tables, seconds=8)
        await chat.step(2)
        before = writes()
        speakers = {random.choice(people): table for table, people in tables.items()}
        for label in ("💬", "No peeking!"):
            taps = [chat.telegram.tap(p, chat.hand(p, n), label) for p, n in speakers.items()]
            for _ in range(2):
                await chat.step(1)
        said += sum(["Sent" in (await tap.answer()).text for tap in taps])
        for_talk += writes() - before
    moves = await play_at_pace(chat, tables, seconds=25)
    assert (said, chat.refused_calls()) == (9, [])
    # Opening the list, and the reader's hand.
    assert for_talk <= 2 * said
    assert writes() - for_talk <= 2.5 * sum(moves.values())

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.chat.puzzles.screens import puzzle_page
from bot.chat.ui.links import Links
from bot.core.players.model import Preferences
from bot.core.puzzles.model import PuzzleAttempt, PuzzleKind, date_of
from bot.core.puzzles.progress import PuzzleProgress, day_at
from bot.core.puzzles.view import PuzzleView
from bot.core.runtime.clock import DAY, HOUR
from bot.i18n import texts
from engine import legal_moves
from engine.puzzles import catalogue, daily_puzzle, puzzle_by_id, solution_line
from tests.rig.groups import bot_messages, promote_bot, set_order, set_posts
from tests.rig.puzzles import (
    MISSED,
    MISSED_AT,
    miss_a_win,
    move_on_web,
    right_move,
    shown_in,
    solve_in_chat,
    tap_move,
    taps_for,
    wrong_move,
)
from tests.rig.reading import card_buttons, cards_in, held, labels


def today(chat):
    return daily_puzzle(date_of(day_at(chat.clock.now())))


def posts(chat, group=None):
    return [
        message for message in bot_messages(group or chat.group) if message.text.startswith("🧩")
    ]


async def test_the_days_puzzle_is_missed_retried_solved_and_shared(chat):
    message = await chat.say_in_private(chat.ann, "/puzzle")
    puzzle = today(chat)
    assert held(message) and set(held(message)) == set(puzzle.state.hand(puzzle.seat))
    assert set(puzzle.state.hand(puzzle.rival)) <= set(cards_in(message.text))
    assert not any("Solution" in label for label in labels(message))
    await tap_move(chat, chat.ann, message, wrong_move)
    assert "❌" in message.text and "Opponent " in message.text
    assert not card_buttons(message)
    assert "you are the durak" in message.text
    await chat.tap(chat.ann, message, "Solution")
    assert "will count as not solved" in message.text
    await chat.tap(chat.ann, message, "Keep trying")
    await chat.tap(chat.ann, message, "Try again")
    await solve_in_chat(chat, chat.ann, message)
    assert "Solved in 2 tries" in message.text and "1 day in a row" in message.text
    shared = parse_qs(urlsplit(message.button("Share").url).query)
    assert shared["text"] == ["🧩 Durak, the puzzle of 2027-01-15\n🟥🟩 in 2 tries"]
    assert held(await chat.follow(chat.bob, shared["url"][0]))
    assert (await chat.say_in_private(chat.ann, "/puzzle")).text == message.text


async def test_the_endless_set_is_rated_and_stays_in_one_message(chat):
    message = await chat.say_in_private(chat.ann, "/puzzles")
    assert "your rating 1100?" in message.text
    first = await shown_in(chat, message)
    await tap_move(chat, chat.ann, message, wrong_move)
    assert "(−" in message.text
    await chat.tap(chat.ann, message, "Solution")
    assert "The solution:" in message.text
    await chat.tap(chat.ann, message, "Next")
    assert (await shown_in(chat, message)).attempt.puzzle_id != first.attempt.puzzle_id
    await solve_in_chat(chat, chat.ann, message)
    assert "Solved at the first try" in message.text and "(+" in message.text


@pytest.mark.slow
def test_buttons_make_every_move_of_a_solution_and_every_first_move():
    progress = PuzzleProgress(1100, 0, {}, 0, 0, False)
    for entry in catalogue()[::41]:
        puzzle = puzzle_by_id(entry.id)
        line = solution_line(puzzle.state)
        for made in (at for at, played in enumerate(line) if played.seat == puzzle.seat):
            attempt = PuzzleAttempt(1, PuzzleKind.ENDLESS, entry.id, 0, line=line[:made], id=2**40)
            seen = PuzzleView(attempt, puzzle.state)
            for move in [line[made].move] if made else legal_moves(seen.view):
                assert all(len(data) <= 64 for data in taps_for(seen, move))
            shown = puzzle_page(texts("ru"), Links("bot"), seen, progress, Preferences(), 0)
            assert "👉" in shown.text


async def test_a_double_tap_is_one_try_and_an_old_message_catches_up(chat):
    old = await chat.say_in_private(chat.ann, "/puzzles")
    message = await chat.say_in_private(chat.ann, "/puzzles")
    seen = await shown_in(chat, message)
    *first, last = taps_for(seen, wrong_move(seen))
    for data in (*first, last, last):
        chat.telegram.tap_data(chat.ann, message, data)
    await chat.settle()
    assert (await shown_in(chat, message)).attempt.misses == 1
    assert "moved on" in (await chat.tap(chat.ann, old, card_buttons(old)[0])).text
    assert old.text == message.text
    answer = chat.telegram.tap_data(chat.bob, chat.private(chat.bob).messages[-1], last)
    assert "cannot be opened" in (await answer.answer()).text


async def test_a_puzzle_goes_on_beside_a_game_on_the_web_and_after_a_restart(duel):
    message = await duel.say_in_private(duel.ann, "/puzzle")
    client = await duel.site.telegram_user(duel.ann.id, name="Ann")
    info = await move_on_web(duel, client, await client.call("puzzles/daily"), wrong_move)
    await duel.tap(duel.ann, message, card_buttons(message)[0])
    assert info["misses"] == 1 and "❌" in message.text
    await duel.play(duel.ann, "K♥")
    await duel.restart()
    await duel.tap(duel.ann, message, "Try again")
    await tap_move(duel, duel.ann, message, right_move)
    assert "✅" in message.text or "🎉" in message.text
    assert await duel.moves() == ["1 lead KH"]


async def test_a_group_is_shown_the_position_and_solves_it_in_private(chat):
    message = await chat.say(chat.bob, "/puzzle")
    state = today(chat).state
    in_play = {*state.hand(1), *state.hand(2), *state.bout.cards}
    assert sorted(cards_in(message.text)) == sorted(in_play)
    assert "/settings" in message.text
    [solve] = message.buttons
    before = len(chat.group.history)
    await solve_in_chat(chat, chat.bob, await chat.follow(chat.bob, solve.url))
    assert len(chat.group.history) == before


async def test_a_group_gets_it_daily_only_once_an_admin_has_asked(chat):
    await chat.wait(DAY)
    assert not posts(chat)
    await promote_bot(chat)
    await set_order(chat, "Sound", "Tidy up", "Done")
    await set_posts(chat, "Daily puzzle", "Done")
    await chat.wait(4 * HOUR)
    await chat.wait(HOUR)
    [first] = posts(chat)
    assert first.silent and "2027-01-16" in first.text
    await chat.restart(DAY)
    [second] = posts(chat)
    assert set(today(chat).state.hand(1)) <= set(cards_in(second.text))
    assert "2027-01-17" in second.text


async def test_the_daily_post_goes_to_its_topic_and_outlives_it(chat):
    forum = chat.telegram.add_group("Forum", chat.ann, chat.people[1:], forum=True)
    chat.telegram.add_bot(forum, chat.ann)
    topic = chat.telegram.create_topic(forum, "Games")
    await set_posts(chat, "Daily puzzle", "Done", group=forum, topic=topic)
    await chat.wait(5 * HOUR)
    assert [post.topic for post in posts(chat, forum)] == [topic]
    chat.telegram.delete_topic(forum, topic)
    await chat.wait(DAY)
    assert [post.topic for post in posts(chat, forum) if "2027-01-16" in post.text] == [None]
    assert not posts(chat)


async def test_the_puzzle_rating_is_on_a_profile_from_the_first_try(chat):
    async def profiles():
        player = await chat.read.players.get((await chat.read.chats.get(chat.ann.id)).player_id)
        own = await chat.say_in_private(chat.ann, "/profile")
        return own, await chat.say_in_private(chat.bob, f"/start p_{player.profile_key}")

    message = await chat.say_in_private(chat.ann, "/puzzles")
    assert ["Puzzle rating" in one.text for one in await profiles()] == [False, False]
    await tap_move(chat, chat.ann, message, wrong_move)
    [rating] = re.findall(r"Puzzle rating: \d+\?", message.text)
    assert [rating in one.text for one in await profiles()] == [True, True]


@pytest.mark.slow
async def test_a_review_offers_a_missed_win_to_its_player(chat):
    chat.dealer.decks.append(MISSED.deck)
    await chat.deal(chat.ann, chat.bob)
    await miss_a_win(chat, 1)
    await chat.settle()
    await chat.tap(chat.bob, chat.table(), "Review")
    review = chat.private(chat.bob).messages[-1]
    offer = review.button("Find the win")
    block = next(one for one in review.html.split("\n\n") if f"Move {MISSED_AT + 1}<" in one)
    uncovered = re.sub("<tg-spoiler>.*?</tg-spoiler>", "", block, flags=re.DOTALL)
    for answer in ("✅", "You lead"):
        assert answer in block and answer not in uncovered
    await chat.tap(chat.bob, review, offer)
    await solve_in_chat(chat, chat.bob, chat.private(chat.bob).messages[-1])
    # Under a review inside the group, the button leads to the private chat.
    link = (await chat.telegram.tap_data(chat.bob, chat.table(), offer.data).answer()).url
    assert "missed at table 1" in (await chat.follow(chat.bob, link)).text
    for stranger in (chat.ann, chat.cat):
        assert not cards_in((await chat.follow(stranger, link)).text)

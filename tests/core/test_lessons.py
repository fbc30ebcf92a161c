"""Every way through every lesson, and what is remembered of it."""

import re

import pytest

from bot.core.lessons.attempts import attempt_at, make_move, next_lesson
from bot.core.lessons.course import LEARNER, OPPONENT, SCRIPTS
from bot.core.lessons.model import Lesson
from bot.i18n import LANGUAGES, texts
from engine import TAKE, Card, Move, Verb, full_deck, legal_moves
from engine.cards import cards_of
from tests.rig.core import refused


def attempts(lesson, path=""):
    attempt = attempt_at(lesson, path)
    yield attempt
    assert len(attempt.right_moves) < 10
    for index in range(len(attempt.right_moves)):
        yield from attempts(lesson, f"{path}{index}")


async def finish(core, player, lesson):
    attempt = attempt_at(lesson)
    while not attempt.is_done:
        attempt = await core.do(make_move, player, attempt, attempt.right_moves[0])


@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_is_a_whole_deck_and_no_right_move_leads_to_a_dead_end(lesson):
    start = SCRIPTS[lesson].start
    cards = [*start.hand(LEARNER), *start.hand(OPPONENT), *start.stock, *cards_of(start.discard)]
    assert sorted(cards) == sorted(full_deck(36))
    for attempt in attempts(lesson):
        assert attempt.is_done != bool(attempt.right_moves)


@pytest.mark.parametrize("lesson", Lesson)
def test_whatever_can_be_tapped_has_an_answer_in_words(lesson):
    for attempt in attempts(lesson):
        keys = {attempt.text_key, *map(attempt.why_not, attempt.view.hand)} - {None}
        if not attempt.is_done and any(not attempt.after(m) for m in legal_moves(attempt.view)):
            keys.add(attempt.miss_key)
        assert [key for key in keys if not texts("en").has(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_names_only_cards_that_are_in_sight(language):
    words = texts(language)
    ranks = {words(f"rank-{rank}"): letter for rank, letter in enumerate("JQKA", 11)}
    named = 0
    for attempt in (one for lesson in Lesson for one in attempts(lesson)):
        keys = filter(words.has, (attempt.text_key, attempt.miss_key))
        said = " ".join(words(key, on="chat") for key in keys)
        for rank, suit in re.findall(r"(\w+)([♠♣♥♦])", said):
            card = Card.parse(ranks.get(rank, rank) + suit)
            assert card in (*attempt.view.hand, *attempt.view.bout.cards), said
            named += 1
    assert named > len(Lesson)


def test_the_course_has_every_move_and_ends_in_a_win():
    moves = [m for lesson in Lesson for one in attempts(lesson) for m in one.right_moves]
    assert {move.verb for move in moves} == set(Verb) - {Verb.SHOW, Verb.RESIGN}
    assert {len(move.cards) for move in moves if move.verb is Verb.LEAD} == {1, 3, 5}
    assert {one.state.losers for one in attempts(Lesson.WIN) if one.is_done} == {(OPPONENT,)}


@pytest.mark.parametrize(
    ("lesson", "path", "card", "reason"),
    [
        (Lesson.BEAT, "", "7S", "lower"),
        (Lesson.BEAT, "", "KD", "suit"),
        (Lesson.TAKE, "", "AS", "no-trump"),
        (Lesson.TAKE, "", "7H", "lower"),
        (Lesson.THREES, "0", "8S", "for-all"),
        (Lesson.THROW, "0", "KD", "rank"),
        (Lesson.TRANSFER, "", "6S", "transfer"),
    ],
)
def test_a_card_that_cannot_be_played_gets_its_own_reason(lesson, path, card, reason):
    assert attempt_at(lesson, path).why_not(Card.parse(card)) == f"lesson-wrong-{reason}"


def test_an_illegal_move_and_a_path_that_no_button_has_are_refused():
    with refused("card-not-held"):
        attempt_at(Lesson.BEAT).after(Move.parse("beat 9S/AS"))
    for path in ("1", "000", "x"):
        with refused("old-button"):
            attempt_at(Lesson.BEAT, path)


def test_the_course_goes_on_in_order_and_then_to_what_was_skipped():
    assert next_lesson(set()) is Lesson.BEAT
    assert next_lesson(set(Lesson), Lesson.BEAT) is Lesson.TRUMP
    assert next_lesson({Lesson.BEAT, Lesson.WIN}, Lesson.WIN) is Lesson.TRUMP
    assert next_lesson(set(Lesson), Lesson.WIN) is None


async def test_progress_is_kept_linked_downloaded_and_erased(core):
    ann, guest = await core.people(2)
    assert await core.do(make_move, ann, attempt_at(Lesson.TRUMP), TAKE) is None
    for player, lesson in ((ann, Lesson.BEAT), (guest, Lesson.BEAT), (guest, Lesson.WIN)):
        await finish(core, player, lesson)
    await core.restart()
    await core.do(core.service.accounts.merge, guest, ann)
    exported = await core.service.accounts.export(core.read, ann)
    assert exported["lessons"] == [{"lesson": "beat"}, {"lesson": "win"}]
    await core.do(core.service.accounts.erase, ann)
    assert core.sql("SELECT * FROM lessons_done") == []

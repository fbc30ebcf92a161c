import struct
import subprocess
import sys

import pytest

from bot.pictures import (
    Contender,
    Round,
    Row,
    art,
    bracket_picture,
    result_picture,
    standings_picture,
)
from engine.cards import CARDS

ROWS = [Row(1, "Анна", "1512 (+14)"), Row(2, "a_b <i>&[", "1388 (−14)", durak=True)]


def size_of(png):
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", png[16:24])


def result(**changes):
    plain = {"title": "Simple", "verdict": "Over", "rows": ROWS, "cards": ["QH"], "language": "en"}
    return result_picture(**plain | changes)


def knockout(players):
    rounds = []
    while players > 1:
        pairs = [
            [Contender(f"P{n}", "1", through=True), Contender(f"Q{n}", "0")]
            for n in range(players // 2)
        ]
        rounds.append(Round(f"Last {players}", pairs))
        players //= 2
    return rounds


def test_the_art_has_every_card_of_the_engine():
    assert len({art.face(str(card), "ru") for card in CARDS}) == 52


@pytest.mark.slow
def test_a_result_shows_each_thing_that_it_is_given():
    plain = result()
    assert size_of(plain) == (1200, 720)
    assert result() == plain
    changed = [
        result(title="Transfer"),
        result(verdict="Ничья"),
        result(rows=[ROWS[0]._replace(name="Алла"), ROWS[1]]),
        result(cards=["QD"]),
        result(cards=[]),
        result(language="ru"),
        result(epaulettes=["6"]),
        result(epaulettes=["6", "6"]),
        result(epaulettes=["9", "9"]),
        *(result(rows=[ROWS[0]._replace(side=side), ROWS[1]]) for side in ("red", "blue")),
    ]
    assert len({plain, *changed}) == 12


@pytest.mark.parametrize("wrong", [{"epaulettes": ["6"] * 3}, {"rows": [Row(1, "A", side="<g>")]}])
def test_a_result_has_two_epaulettes_at_most_and_two_sides(wrong):
    with pytest.raises(ValueError, match=r"at most 2 epaulettes|is not a side"):
        result(**wrong)


def test_a_result_has_room_for_six_seats_and_the_whole_deck():
    assert size_of(result(rows=ROWS * 3, cards=[str(card) for card in CARDS])) == (1200, 720)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"cards": ["1X"]}, "not a card"),
        ({"language": "faces"}, "no indices"),
        ({"rows": ROWS * 4}, "at most 6 seats"),
        ({"cards": ["6S"] * 53}, "52 cards"),
    ],
)
def test_a_result_that_no_game_has_is_refused(changes, error):
    with pytest.raises(ValueError, match=error):
        result(**changes)


@pytest.mark.slow
def test_standings_grow_to_twenty_rows_and_count_the_rest():
    pictures = [
        standings_picture("Arena", [Row(n + 1, f"P{n}") for n in range(count)])
        for count in (0, 3, 21, 5000)
    ]
    none, few, many, crowd = (size_of(picture)[1] for picture in pictures)
    assert none < few < many == crowd
    assert pictures[2] != pictures[3]


@pytest.mark.slow
def test_a_large_bracket_shows_its_last_five_rounds():
    assert bracket_picture("Cup", knockout(256)) == bracket_picture("Cup", knockout(32))


@pytest.mark.slow
def test_a_huge_first_round_still_fits_a_telegram_photo():
    assert sum(size_of(bracket_picture("Cup", knockout(1024)[:1]))) < 10_000


def test_a_bracket_may_be_empty_or_hold_byes_and_unpaired_matches():
    waiting = [Round("1", [[Contender("Anna", through=True)], []]), Round("2", [])]
    assert size_of(bracket_picture("Cup", []))[0] == size_of(bracket_picture("Cup", waiting))[0]


@pytest.mark.slow
def test_a_worker_loads_no_other_part_of_the_bot_than_the_texts():
    script = "import sys, bot.pictures; print(*(m for m in sys.modules if m.startswith('bot.')))"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[1] for name in loaded} == {"_moved", "i18n", "pictures"}

"""The text of a record: what the writer spells, and what the reader takes and refuses."""

import re
from dataclasses import replace
from time import process_time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import (
    Illegal,
    IllegalMoveError,
    MalformedRecordError,
    Record,
    read_record,
    write_record,
)
from engine.reader import MAX_RECORD_BYTES
from tests.engine.positions import deck_starting

DECK = " ".join(map(str, deck_starting("7S 8S 7D 10D 9C JC AS KS QD 6D 6H")))
TEXT = f"""variant: simple
players: 2
deck: {DECK}

1 lead 7S 7D 9C
2 beat 7S/8S 7D/10D 9C/JC
2 lead 6D
1 take
"""
RECORD = read_record(TEXT)

fuzz = settings(
    derandomize=True,
    database=None,
    max_examples=250,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)


def with_signs(selector):
    signs = dict(zip("SHDC", "♠♥♦♣", strict=True))
    return re.sub(r"(?<=[0-9JQKA])[SHDC]", lambda suit: signs[suit[0]] + selector, TEXT)


def test_the_writer_spells_a_record_one_way():
    assert write_record(RECORD) == TEXT


SPELLINGS = {
    "lower case": TEXT.lower(),
    "upper case": TEXT.upper(),
    "T for 10": TEXT.replace("10", "T"),
    "signs": with_signs(""),
    "emoji": with_signs("\ufe0f"),
    "commas": re.sub("(?<=[SHDC]) ", ",", TEXT),
    "extra spaces": TEXT.replace(" ", " \t ").replace("/", " / ").replace("\n", " \n "),
    "comments": TEXT.replace("\n", " # note: 1 take\n#\n\n"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "a comment in another encoding": (TEXT + "# взял").encode("cp1251"),
    "no last line end": TEXT.rstrip(),
    "cards in another order": TEXT.replace("7S 7D 9C", "9C 7D 7S"),
    "pairs in another order": TEXT.replace("7S/8S 7D/10D", "7D/10D 7S/8S"),
    "a default spelled out": "taking: all\n" + TEXT,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_reader_takes_a_record_as_people_type_it(spelling):
    assert read_record(SPELLINGS[spelling]) == RECORD


@pytest.mark.parametrize("name", ["date", "seat 1", "name (seat 1)", "player's name", "नाम"])
def test_other_headers_are_kept_and_change_nothing(name):
    record = read_record(f"{name}: Аня: 12:30\n{TEXT}")
    assert record.headers == {name: "Аня: 12:30"}
    assert record.replay() == RECORD.replay()
    assert read_record(write_record(record)) == record


def test_a_record_may_stop_at_any_point():
    lines = TEXT.splitlines()
    stops = [read_record("\n".join(lines[:end])).replay().to_move for end in range(4, 9)]
    assert stops == [(1,), (2,), (2,), (1,), (2,)]


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("variant: simple", "", 5, "'variant' is missing"),
        ("players: 2", "", 5, "'players' is missing"),
        ("deck:", "cards:", 5, "'deck' is missing"),
        ("simple", "poker", 1, "variant is one of"),
        ("players: 2", "players: two", 2, "whole number"),
        ("players: 2", "players: 6", 2, "2 to 5"),
        (" AC", "", 3, "not 35"),
        (" AC", " 7S", 3, "lacks AC"),
        (" AC", " 1C", 3, "'1C' is not a card"),
        ("\n\n", "\ntaking: none\n1 grab\n", 4, "taking is one of"),
        ("\n\n", "\nPlayers: 2\n", 4, "repeated"),
        ("\n\n", "\nopening: six\n", 4, "no option 'opening'"),
        ("\n\n", "\ntaking: some\n", 4, "taking is one of"),
        ("1 take", "date: today", 8, "follows a move"),
        ("deck:", "1 resign\ndeck:", 4, "'deck' follows a move"),
        ("1 take", "take", 8, "neither a header"),
        ("1 take", "1 grab", 8, "not a move"),
        ("1 take", "1 take 6D", 8, "takes no cards"),
        ("lead 6D", "lead", 7, "at least one card"),
        ("lead 6D", "lead 6X", 7, "not a card"),
        # The Russian ace looks like the T that stands for 10.
        ("lead 6D", "lead Т♦", 7, "not a card"),
        ("7S/8S", "7S 8S", 6, "not a pair"),
    ],
)
def test_a_malformed_record_is_refused_with_its_line_and_reason(old, new, line, reason):
    with pytest.raises(MalformedRecordError, match=reason) as caught:
        read_record(TEXT.replace(old, new))
    assert caught.value.line == line


def test_a_header_in_another_encoding_is_refused_not_garbled():
    with pytest.raises(MalformedRecordError, match="not UTF-8"):
        read_record(f"name: Аня\n{TEXT}".encode("cp1251"))


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("2 lead AS", Illegal.CARD_NOT_HELD),
        ("2 pass", Illegal.NOT_IN_VARIANT),
        ("9 take", Illegal.NO_SUCH_SEAT),
    ],
)
def test_a_readable_move_that_the_rules_forbid_is_illegal_at_its_line(moves, code):
    record = read_record(f"{TEXT}# a page break\f and a separator\u2028 end no line\r\n\n{moves}")
    with pytest.raises(IllegalMoveError) as caught:
        record.replay()
    assert (caught.value.code, caught.value.line) == (code, 11)


def test_a_file_over_1_mb_is_refused_with_a_message_that_says_so():
    largest = TEXT.encode().ljust(MAX_RECORD_BYTES, b"#")
    assert read_record(largest) == RECORD
    with pytest.raises(MalformedRecordError, match="over 1 MB"):
        read_record(largest + b"#")


@pytest.mark.parametrize(
    "value",
    [
        "",
        " a ",
        "#1",
        '"a"',
        '"',
        "a\n1 resign",
        "a\rdeck: 6S",
        "\x1b[2J",
        "\u202e",
        "\ud800",
        "\\",
    ],
    ids=ascii,
)
def test_a_hostile_header_value_round_trips(value):
    record = replace(RECORD, headers={"name": value})
    assert read_record(write_record(record).encode()) == record


@fuzz
@given(st.text(st.characters(codec="utf-8") | st.sampled_from('#":\\ \r\n')))
def test_any_header_value_round_trips(value):
    record = replace(RECORD, headers={"name": value})
    assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize("name", ["", "deck", "opening", "Name", "a:b", "a#b", "a\nb", "a ", "1"])
def test_the_writer_refuses_a_header_name_that_would_not_be_read_back(name):
    with pytest.raises(ValueError, match="cannot be the name"):
        write_record(replace(RECORD, headers={name: "x"}))


@st.composite
def damaged(draw):
    words = re.split(r"(\W)", TEXT)
    scraps = st.text(max_size=4) | st.sampled_from([*words, "#", '"', "taking:", "²", "9" * 5000])
    for index, scrap in draw(st.lists(st.tuples(st.integers(0, len(words) - 1), scraps))):
        words[index] = scrap
    return "".join(words).encode(draw(st.sampled_from(["utf-8", "utf-16", "cp1251"])), "replace")


@pytest.mark.slow
@settings(fuzz, max_examples=800)
@given(st.binary() | st.text() | damaged())
def test_any_input_is_a_record_or_malformed(source):
    try:
        outcome = read_record(source)
    except MalformedRecordError as error:
        outcome = error
    if isinstance(outcome, Record):
        assert read_record(write_record(outcome)) == outcome
    else:
        assert outcome.reason.isprintable()
        assert len(outcome.reason) < 400


@pytest.mark.parametrize(
    ("start", "filler"),
    [("", "a"), ("", "1"), ("1", " ,"), ("1 beat ", "/ "), ("1 lead ", "6S "), ('a: "', "\\")],
)
def test_a_megabyte_of_nonsense_is_refused_quickly(start, filler):
    source = (start + filler * MAX_RECORD_BYTES)[:MAX_RECORD_BYTES]
    began = process_time()
    with pytest.raises(MalformedRecordError):
        read_record(source)
    assert process_time() - began < 5

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import Record, Rules, write_record
from engine.reader import MAX_RECORD_BYTES
from tests.engine.games import random_game
from tests.engine.positions import deck_starting

OPENING = write_record(Record(Rules(), deck_starting("7S 8S 7D 10D 9C JC AS KS QD 6D 6H")))


def save(text, name="a.durak"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *arguments], catch_exceptions=False)


def replay_in_a_process(*arguments, **options):
    command = [sys.executable, "-X", "importtime", "-c", "import bot.cli; bot.cli.main()"]
    return subprocess.run([*command, "replay", *arguments], capture_output=True, **options)


def test_json_gives_the_position_with_hands_sorted_as_strings_and_without_the_table():
    result = replay("--json", save(OPENING + "1 lead 7S 7D 9C"))
    assert result.exit_code == 0
    assert result.stdout == (
        '{"file": "a.durak", "status": "playing", "durak": null, "losers": [], "epaulettes": 0, '
        '"to_move": [2], "trump": "H", '
        '"stock": 26, "hands": [["AS", "QD"], ["10D", "6D", "8S", "JC", "KS"]]}\n'
    )


def test_the_losing_side_and_the_epaulettes_are_named():
    rules = Rules("transfer", 4, 24, showing="on", teams="on")
    games = (random_game(rules, seed) for seed in range(500))
    record, states = next(game for game in games if game[1][-1].epaulettes == 1)
    durak = states[-1].result.durak
    side = [1, 3] if durak % 2 else [2, 4]
    line = json.loads(replay("--json", save(write_record(record))).stdout)
    assert (line["durak"], line["losers"], line["epaulettes"]) == (durak, side, 1)
    told = replay("a.durak").stdout
    assert "seats 1 and 3 against seats 2 and 4" in told
    assert (
        f"Seat {durak} is the durak, with an epaulette\nSeats {side[0]} and {side[1]} lose" in told
    )


def test_a_custom_is_shown_as_a_record_spells_it():
    told = replay(save(OPENING.replace("simple", "simple draws=off\ntaking: unbeaten"))).stdout
    assert "simple, 2 seats, 36 cards, taking: unbeaten, draws=off\n" in told


def test_a_custom_that_is_written_as_a_header_is_pointed_out():
    result = replay(save("Draws: off\nfirst: Anna\n" + OPENING))
    assert result.exit_code == 0
    assert result.stdout.count("changes nothing") == 1
    assert "to play so, write draws=off after the variant's name" in result.stdout


def test_json_names_the_durak():
    line = json.loads(replay("--json", save(OPENING + "2 resign")).stdout)
    assert (line["status"], line["durak"], line["to_move"]) == ("over", 2, [])


def test_each_file_gets_a_line_in_the_order_and_spelling_given_and_any_fault_exits_1():
    save(OPENING + "1 lead 7S 9C AS", "b.durak")
    save(OPENING + "1 jump", "c.durak")
    result = replay("--json", "./b.durak", "c.durak", save(OPENING))
    illegal, malformed, fine = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert illegal == {
        "file": "./b.durak",
        "status": "illegal",
        "line": 5,
        "error": "a three needs a pair",
    }
    assert (malformed["status"], malformed["line"], fine["status"]) == ("malformed", 5, "playing")


@pytest.mark.parametrize(
    ("file", "reason"),
    [("gone.durak", "No such file"), (".", "folder"), ("a" * 300, "cannot read the file")],
    ids=["missing", "folder", "unreadable"],
)
def test_a_file_that_cannot_be_opened_is_malformed_at_no_line(file, reason):
    result = replay("--json", file)
    line = json.loads(result.stdout)
    assert (result.exit_code, line["status"], line["line"]) == (1, "malformed", None)
    assert reason in line["error"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdin")
def test_a_large_input_is_read_only_to_one_byte_past_the_limit():
    reading, writing = os.pipe()
    feed = f"import sys; sys.stdout.write('#' * {MAX_RECORD_BYTES + 100})"
    with (
        subprocess.Popen([sys.executable, "-c", feed], stdout=writing),
        os.fdopen(reading, "rb") as rest,
    ):
        os.close(writing)
        result = replay_in_a_process("--json", "/dev/stdin", stdin=rest)
        assert len(rest.read()) == 99
    assert "over 1 MB" in json.loads(result.stdout)["error"]


def test_a_game_is_shown_bout_by_bout_up_to_its_fault():
    result = replay(save(OPENING + "1 lead 7S\n2 beat 7S/8S\n2 lead 6D\n1 take\n1 lead AS"))
    assert result.exit_code == 1
    assert "Bout 1\n  seat 1 leads 7S\n  seat 2 beats 7S/8S\n" in result.stdout
    assert "Bout 2\n  seat 2 leads 6D\n  seat 1 takes\n  seat 1 picks up 6D\n" in result.stdout
    assert "To move: seat 2\n" in result.stdout
    assert "Illegal at line 9: this seat is not to move" in result.stdout


@pytest.mark.parametrize("variant", ["simple", "throw-in", "transfer"])
def test_a_whole_game_is_shown_with_its_result(variant):
    record, states = random_game(Rules(variant, 4), 1)
    result = replay(save(write_record(record)))
    durak = states[-1].result.durak
    assert result.exit_code == 0
    assert (f"Seat {durak} is the durak" if durak else "A draw") in result.stdout


def test_file_names_and_headers_stay_text():
    header = r'name: "[/bold] :smile: \u001b[2J\n\u202e\ud800"'
    result = replay(save(f"{header}\n{OPENING}", "[red]\x1b[1m.durak"))
    assert result.stdout.startswith("[red]\\x1b[1m.durak\n")
    assert r"name: [/bold] :smile: \x1b[2J\n\u202e\ud800" in result.stdout


@pytest.mark.slow
def test_it_needs_neither_aiogram_nor_an_output_that_can_encode_names():
    file = save(f"name: Аня\n{OPENING}")
    result = replay_in_a_process(file, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert result.returncode == 0
    assert rb"name: \u0410\u043d\u044f" in result.stdout
    assert b"engine.reader" in result.stderr
    assert b"aiogram" not in result.stderr


def sealed(salt="5eed"):
    deck = next(line for line in OPENING.splitlines() if line.startswith("deck: "))[6:]
    return f"salt: {salt}\nhash: {hashlib.sha256(f'5eed {deck}'.encode()).hexdigest()}\n{OPENING}"


def test_a_deal_that_matches_its_hash_is_verified():
    result = replay("--json", save(sealed()))
    assert (result.exit_code, json.loads(result.stdout)["deal"]) == (0, "verified")
    assert "Deal verified" in replay("a.durak").stdout


@pytest.mark.parametrize(
    "text", [sealed("5eee"), sealed('"\\ud800"'), sealed().replace("7S 8S", "8S 7S")]
)
def test_another_salt_or_deck_is_a_mismatch(text):
    result = replay("--json", save(text))
    line = json.loads(result.stdout)
    assert (result.exit_code, line["status"], line["deal"]) == (1, "playing", "mismatch")
    assert "Deal mismatch" in replay("a.durak").stdout


def test_a_salt_alone_checks_nothing():
    result = replay("--json", save("salt: 5eed\n" + OPENING))
    assert result.exit_code == 0
    assert "deal" not in json.loads(result.stdout)

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import read_record


def puzzle(*arguments):
    return CliRunner().invoke(app, ["puzzle", *arguments], catch_exceptions=False)


@pytest.mark.parametrize("day", ["2027-01-01", "0001-01-01", "9999-12-31"])
def test_the_solution_continues_the_record(day):
    told = json.loads(puzzle("--date", day, "--json").stdout)
    assert read_record(told["record"]).replay().to_move == (told["seat"],)
    read_record(told["record"] + told["solution"]).replay()
    assert puzzle("--date", day).stdout.endswith(f"Solution: {told['solution']}\n")


def test_today_is_the_default_and_both_hands_are_shown():
    result = puzzle()
    assert (result.exit_code, "Seat 1: " in result.stdout, "Seat 2: " in result.stdout) == (0, 1, 1)


@pytest.mark.parametrize("day", ["2027-02-30", "tomorrow", ""])
def test_a_date_that_is_none_is_refused(day):
    result = puzzle("--date", day)
    assert (result.exit_code, "--date" in result.output) == (2, True)

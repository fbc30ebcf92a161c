import re

import pytest
from typer.testing import CliRunner

from bot.cli import app


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments], catch_exceptions=False)


def scores(result):
    return [line.split()[:5] for line in result.stdout.splitlines()[2:]]


def test_each_player_gets_a_score_an_interval_and_think_times():
    result = arena("--players", "greedy,random", "--games", "40", "--variant", "transfer")
    assert result.exit_code == 0
    title, _, *rows = result.stdout.splitlines()
    assert title == "transfer, 2 seats, 40 games, seed 0"
    row = r"(\w+) +([\d.]+)% +([\d.]+)%-([\d.]+)% +\d+ +\d+ +[\d.]+ ms +[\d.]+ ms"
    (first, *greedy), (second, *random) = (re.fullmatch(row, line).groups() for line in rows)
    assert (first, second) == ("greedy", "random")
    score, low, high = map(float, greedy)
    assert 50 < low < score <= high
    assert score + float(random[0]) == pytest.approx(100, abs=0.1)
    assert "Playing" in result.stderr


def test_games_are_rounded_up_to_whole_deals():
    result = arena("--players", "Greedy, easy,medium", "--games", "4")
    assert result.stdout.startswith("simple, 3 seats, 6 games")
    assert [row[0] for row in scores(result)] == ["greedy", "easy", "medium"]


@pytest.mark.slow
def test_the_seed_decides_the_games():
    first, again, other = (
        scores(arena("--players", "random,random,random", "--games", "30", "--seed", seed))
        for seed in "112"
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("players", "games", "complaint"),
    [
        ("greedy,master", "2", "'master' is not a level"),
        ("greedy", "2", "2 to 5 players"),
        ("easy,easy,easy,easy,easy,easy", "2", "2 to 5 players"),
        ("greedy,easy", "0", "--games"),
    ],
)
def test_bad_input_is_refused(players, games, complaint):
    result = arena("--players", players, "--games", games)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in re.sub(r"\x1b\[[\d;]*m", "", result.stderr)


def test_house_rules_and_customs_are_played_and_named():
    rules = ["--rule", "teams=on,Showing=ON", "--rule", "draws=off", "--variant", "transfer"]
    result = arena("--players", "greedy,random,greedy,random", "--games", "8", *rules)
    title, _, *rows = result.stdout.splitlines()
    assert title == "transfer draws=off showing=on teams=on, 4 seats, 8 games, seed 0"
    losses = [int(row.split()[3]) for row in rows]
    assert (losses[:2], sum(losses)) == (losses[2:], 16)


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("jokers=on", "'jokers' is not a rule"),
        ("draws", "draws is one of on, off"),
        ("draws=on,draws=off", "given twice"),
        ("teams=on", "4 or 6 players"),
    ],
)
def test_a_wrong_rule_is_refused(rule, complaint):
    result = arena(
        "--players", "easy,easy", "--games", "2", "--variant", "transfer", "--rule", rule
    )
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in re.sub(r"\x1b\[[\d;]*m", "", result.stderr)

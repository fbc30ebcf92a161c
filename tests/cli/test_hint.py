import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import Record, Rules, read_record, view_of, write_record
from engine.ai import Level, choose_move
from engine.reader import MAX_RECORD_BYTES
from tests.engine.ai.games import up_to
from tests.engine.games import random_game
from tests.engine.positions import deck_starting

OPENING = write_record(Record(Rules(), deck_starting("7S 8S 7D 10D 9C JC AS KS QD 6D 6H")))
LEAD = "1 lead 7S 7D 9C\n"
BEAT = "2 beat 7S/8S 7D/10D 9C/JC\n"


def hint(*arguments, stdin=None):
    return CliRunner().invoke(app, ["hint", *map(str, arguments)], stdin, catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a.durak"


@pytest.mark.parametrize("level", Level)
def test_the_move_is_a_line_that_continues_the_record(file, level):
    file.write_text(OPENING)
    result = hint("--level", level, "--seed", 7, file)
    assert result.exit_code == 0
    view = view_of(read_record(OPENING).replay(), 1)
    assert result.stdout == f"1 {choose_move(view, level, 7)}\n"
    assert read_record(OPENING + result.stdout).replay().to_move == (2,)


def test_of_several_seats_the_lowest_moves(file):
    record, states = random_game(Rules("throw-in", 5), 0)
    moves, state = next((n, s) for n, s in enumerate(states) if len(s.to_move) > 1)
    file.write_text(write_record(up_to(record, moves)))
    assert hint("--level", "medium", file).stdout.startswith(f"{min(state.to_move)} ")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (OPENING + "2 resign", "the game is over"),
        (OPENING + "1 lead 7S 9C QD", "line 5: a three needs a pair"),
        ("hello", "line 1: "),
        (None, "cannot read the file"),
    ],
)
def test_a_record_without_a_next_move_exits_1(file, text, complaint):
    if text:
        file.write_text(text)
    result = hint("--level", "greedy", file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{file}: {complaint}")


@pytest.mark.parametrize(
    "arguments", ["--level easy", "--level easy --stdin a.durak", "--level master --stdin"]
)
def test_wrong_arguments_exit_2(arguments):
    assert hint(*arguments.split()).exit_code == 2


def test_stdin_gives_one_line_for_each_record_also_after_a_bad_one():
    huge = OPENING + "#" * 3 * MAX_RECORD_BYTES + "\n"
    text = "---\r\n".join([OPENING, "hello\n", huge, OPENING + LEAD])
    result = hint("--level", "greedy", "--stdin", stdin=text)
    first, bad, oversized, last = result.stdout.splitlines(keepends=True)
    assert (first, last, result.exit_code) == (LEAD, BEAT, 1)
    assert bad.startswith("error: line 1: ")
    assert oversized.startswith("error: the file is over 1 MB")


@pytest.mark.slow
def test_stdin_answers_each_record_before_the_next_is_sent():
    command = [sys.executable, "-c", "import bot.cli; bot.cli.main()"]
    command += ["hint", "--level", "greedy", "--stdin"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        for record, move in ((OPENING, LEAD), (OPENING + LEAD, BEAT)):
            run.stdin.write(record + "---\n")
            run.stdin.flush()
            assert run.stdout.readline() == move
        run.stdin.close()
        assert (run.stdout.read(), run.wait()) == ("", 0)


@pytest.mark.parametrize("level", ["greedy", "medium"])
def test_hints_are_legal_under_every_custom(level):
    rules = Rules("transfer", 4, 24, first=2, draws="off", showing="on", teams="on")
    record, _ = random_game(rules, 1)
    texts = [write_record(up_to(record, moves)) for moves in range(len(record.moves))]
    result = hint("--level", level, "--stdin", stdin="---\n".join(texts))
    assert result.exit_code == 0
    for moves, (text, line) in enumerate(zip(texts, result.stdout.splitlines(), strict=True)):
        assert len(view_of(read_record(text + line).replay()).moves) == moves + 1

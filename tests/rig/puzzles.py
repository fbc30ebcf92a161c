"""Solving puzzles, or failing to, as a person does in the chat or on the web."""

from contextlib import suppress

from bot.chat.play.move_input.base import Draft
from bot.chat.play.move_input.keyboard import hand_rows
from bot.chat.puzzles.callbacks import PuzzleCallback
from bot.chat.puzzles.screens import puzzle_input
from bot.core.players.model import Preferences
from bot.core.puzzles.view import puzzle_view_of
from bot.core.runtime.errors import RefusedError
from bot.i18n import texts
from engine import IllegalMoveError, legal_moves, read_record
from engine.puzzles import solution_line, try_move
from tests.engine.ai.test_solver import MISSED_WIN
from tests.rig.teams import play_on

#: Seat 2 throws a forced win away at `MISSED_AT`.
MISSED = read_record(MISSED_WIN + "2 lead 6H\n2 resign\n")
MISSED_AT = len(MISSED.moves) - 2


def right_move(seen):
    return solution_line(seen.state)[0].move


def wrong_move(seen):
    """None if every move wins."""
    moves = legal_moves(seen.view)
    return next((m for m in moves if not try_move(seen.state, m).verdict.is_right), None)


async def miss_a_win(driver, table_id):
    """At a table that was dealt `MISSED.deck`."""
    await play_on(driver, table_id, [f"{played.seat} {played.move}" for played in MISSED.moves])


async def latest_attempt(driver, player_id):
    sql = "SELECT max(id) FROM puzzle_attempts WHERE player_id = ?"
    return await puzzle_view_of(
        driver.read, player_id, await driver.read.access.value(sql, player_id)
    )


async def shown_in(chat, message):
    """The attempt that a message's buttons are of."""
    data = next(key.data for key in message.buttons if (key.data or "").startswith("pz:"))
    attempt = await chat.read.online.puzzles.get(PuzzleCallback.unpack(data).attempt)
    return await puzzle_view_of(chat.read, attempt.player_id, attempt.id)


def taps_for(seen, move):
    """The data of the fewest buttons that make the move. It fails if no buttons do."""
    ways, met = [(Draft.load(seen.attempt.draft), [])], set()
    for draft, taps in ways:
        move_input = puzzle_input(texts("en"), seen)
        move_input.draft = draft
        for key in (key for row in hand_rows(move_input, Preferences()) for key in row):
            tap = PuzzleCallback.unpack(key.data)
            with suppress(RefusedError, IllegalMoveError):
                outcome = move_input.read_action(tap.act, tap.cards, tap.targets)
                if isinstance(outcome, Draft):
                    ways += [] if outcome in met else [(outcome, [*taps, key.data])]
                    met.add(outcome)
                elif _effect(outcome) == _effect(move):
                    return [*taps, key.data]
    raise AssertionError(f"no buttons make {move}")


def _effect(move):
    """Which card covers which makes no difference to a game."""
    return move.verb, set(move.cards), set(move.targets)


async def tap_move(chat, user, message, choose):
    """Makes the move that `choose` picks by the message's buttons. Returns the last toast."""
    seen = await shown_in(chat, message)
    for data in taps_for(seen, choose(seen)):
        answer = await chat.tap(user, message, next(b for b in message.buttons if b.data == data))
    return answer.text


async def solve_in_chat(chat, user, message):
    while "🎉" not in message.text:
        assert not await tap_move(chat, user, message, right_move)


async def move_on_web(driver, client, info, choose):
    seen = await puzzle_view_of(driver.read, await client.player_id(), info["attempt"])
    return await client.call("puzzles/move", **at(info), move=str(choose(seen)))


async def solve_on_web(driver, client, info):
    while info["stage"] != "solved":
        info = await move_on_web(driver, client, info, right_move)
    return info


def at(info):
    return {"attempt": info["attempt"], "version": info["version"]}

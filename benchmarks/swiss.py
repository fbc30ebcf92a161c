"""A large Swiss in one group, to its end, under Telegram's limits and in simulated time."""

# The rig's chat driver has no annotations.
# mypy: allow-untyped-calls

import argparse
import asyncio
import logging
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import structlog

from bot.chat.play.callbacks import HandCallback
from bot.core.play.model import Cause
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tournaments.model import Stage, TournamentState
from bot.core.tournaments.progress import awaits_swiss_round
from bot.sandbox import Message, User
from tests.rig.chat import ChatDriver
from tests.rig.chat_tournaments import about
from tests.rig.reading import is_to_move, screen_in, table_of
from tests.rig.tapping import choose_button

STEP_SECONDS = 0.5
#: From seeing the hand to tapping it.
THINKING = (1, 4)
LONGEST_SECONDS = 4 * 3600


def version_of(hand: Message | None) -> int:
    """How many moves the hand shows; -1 if it is no hand."""
    data = [button.data for button in hand.buttons if button.data] if hand else []
    return next((HandCallback.unpack(one).version for one in data if one.startswith("h:")), -1)


class Run:
    def __init__(self, chat: ChatDriver, moves: int) -> None:
        self.faults: list[str] = []
        #: Seconds from the start of a turn to the start of its clock.
        self.first_hands: list[float] = []
        self.later_hands: list[float] = []
        self._chat = chat
        self._moves = moves
        self._random = Random(1)
        self._turns: dict[tuple[int, int, int], float] = {}
        #: The hand that each player last saw, and when they will tap it.
        self._seen: dict[User, tuple[int, int]] = {}
        self._tap_at: dict[User, float] = {}

    async def watch(self, tx: Transaction, change: Change) -> None:
        """Hold each clock that starts against what the player's chat shows at that moment."""
        table, now = change.after, self._chat.clock.now()
        for index, seat in enumerate(table.seats):
            if seat.turn is None:
                continue
            began = self._turns.setdefault((table.id, index, seat.turn), now)
            was = change.before.seats[index] if change.before else None
            if seat.deadline is None or (was and was.turn == seat.turn and was.deadline):
                continue
            chat = await tx.chats.of_player(seat.player_id)
            hand = screen_in(self._chat.telegram.chats[chat.id], table.id) if chat else None
            if not is_to_move(hand) or version_of(hand) < seat.turn:
                self.faults.append(f"table {table.id}: a clock started before its hand had come")
            (self.later_hands if seat.turn else self.first_hands).append(now - began)

    async def play(self, people: list[User]) -> TournamentState:
        chat, end = self._chat, self._chat.clock.now() + LONGEST_SECONDS
        while chat.clock.now() < end:
            state = await chat.service.store.read.tournaments.get(1)
            if state and not state.tournament.is_live:
                return state
            await step(chat, working=state is not None and awaits_swiss_round(state))
            for person in people:
                self._act(person)
        raise TimeoutError("the tournament did not end")

    def _act(self, person: User) -> None:
        chat, hand = self._chat, self._chat.hand(person)
        if hand is None or not (is_to_move(hand) or "Resign?" in hand.text):
            return
        if hand is not (last := chat.private(person).messages[-1]):
            self.faults.append(f"table {table_of(hand)}: {last.text[:12]!r} came after a hand")
        if self._seen.get(person) != (hand.id, hand.edits):
            self._seen[person] = hand.id, hand.edits
            self._tap_at[person] = chat.clock.now() + self._random.uniform(*THINKING)
        elif self._tap_at.get(person, float("inf")) <= chat.clock.now():
            del self._tap_at[person]
            if "Resign?" in hand.text:
                chat.telegram.tap(person, hand, "Yes, resign")
            elif self._moves and version_of(hand) >= self._moves + hand.id % 2:
                chat.telegram.tap(person, hand, "Resign")
            else:
                chat.telegram.tap(person, hand, choose_button(hand, self._random))


async def step(chat: ChatDriver, *, working: bool) -> None:
    """Workers pair and draw in real time, so the simulated clock stands still for them."""
    await (asyncio.sleep(0.1) if working else chat.step(STEP_SECONDS))


async def drain(chat: ChatDriver) -> None:
    await chat.step(STEP_SECONDS)
    while (chat.app.chat and not chat.app.chat.idle) or chat.telegram.updates.pending:
        await step(chat, working=chat.service.workers.load > 0)


async def measure(players: int, moves: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        async with ChatDriver(Path(folder)) as chat:
            telegram = chat.telegram
            people = [chat.newcomer(f"Player {number}") for number in range(players)]
            for person in people:
                telegram.say(person, chat.private(person), "/start")
            board = await chat.say(chat.ann, "/newtournament swiss")
            await chat.pace()
            run, first_call = Run(chat, moves), len(telegram.calls)
            chat.service.changes.watch(run.watch)
            for person in people:
                telegram.tap(person, board, "Enter")
            await drain(chat)
            telegram.say(chat.ann, chat.group, "/starttournament")
            state = await run.play(people)
            await drain(chat)

            tournament, calls = state.tournament, telegram.calls[first_call:]
            games = [await chat.service.store.read.games.get(p.table_id) for p in state.pairings]
            causes = Counter(cause for game in games for cause in game.causes)
            methods = Counter(call.method for call in calls)
            floods = sum(call.status == 429 for call in calls)
            told = sum("🏁" in chat.private(person).messages[-1].text for person in people)
            ended = tournament.ended_at or 0
            print(f"{len(state.entrants)} players, {state.round} rounds, {len(games)} games")
            print(f"{causes.total()} moves, {causes[Cause.TIMEOUT]} of them by the clock")
            print(f"{(ended - tournament.starts_at) / 60:.1f} min from the start to the end")
            print(f"{told} players had their place {chat.clock.now() - ended:.0f} s after that")
            for name, waits in (("first", run.first_hands), ("later", run.later_hands)):
                spread = f"median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s"
                print(f"{len(waits)} {name} turns waited for their hand: {spread}")
            print(f"calls: {dict(methods)}")
            print(f"{sum(call.chat_id == chat.group.id for call in calls)} calls to the group")
            print(f"{floods} answers were 429")
            checks = {
                "Telegram answered 429": floods,
                "a clock ran out": causes[Cause.TIMEOUT],
                "it did not finish": tournament.stage is not Stage.FINISHED,
                "someone was not told their place": told != players,
                "the group has no picture": not about(chat.group)[-1].attachment,
            }
            return [*dict.fromkeys(run.faults), *(fault for fault, on in checks.items() if on)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=256, help="an even number")
    parser.add_argument(
        "--moves", type=int, default=6, help="resign after about this many; 0 plays games out"
    )
    arguments = parser.parse_args()
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    faults = asyncio.run(measure(arguments.players, arguments.moves))
    print(f"{time.process_time():.0f} s of CPU")
    print(*faults or ["no faults"], sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()

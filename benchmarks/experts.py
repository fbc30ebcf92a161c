"""Whether people's taps stay prompt while twenty games against the expert are going on."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.load import Load, TimedTelegram
from benchmarks.seeding import deal_tables, pairs_of_people
from benchmarks.taps import GAP, MOVES, measure, our_bot
from bot.chat.computer.callbacks import PlayComputerCallback
from bot.chat.players.callbacks import PreferenceCallback
from bot.chat.ui.callbacks import Menu
from bot.sandbox import User
from engine.ai import Level
from tests.rig.reading import is_result, is_to_move
from tests.rig.tapping import choose_button

EXPERT_GAMES = 20
PEOPLES_TABLES = 30


async def against_expert(load: Load, person: User) -> None:
    """Game after game, until cancelled."""
    telegram, random = load.telegram, Random(person.id)
    telegram.say(person, telegram.private_chat(person), "/computer")
    menu = await telegram.shown(person, lambda message: message.from_bot)
    choice = PreferenceCallback(name="computer_level", value=Level.EXPERT, menu=Menu.COMPUTER)
    telegram.tap_data(person, menu, choice.pack())
    while True:
        telegram.tap_data(person, menu, PlayComputerCallback().pack())
        hand = await telegram.shown(person, is_to_move)
        while not is_result(hand):
            await load.tap(person, hand, choose_button(hand, random))
            hand = await telegram.shown(person, lambda now: is_to_move(now) or is_result(now))


async def run(expert_games: int) -> str:
    telegram = TimedTelegram()
    with TemporaryDirectory() as name:
        pairs = pairs_of_people(telegram, PEOPLES_TABLES)
        tables = await deal_tables(Path(name) / "durak.db", pairs, 600)
        async with our_bot(telegram, Path(name)) as bot:
            people, rivals = Load(telegram, GAP), Load(telegram, GAP)

            async def play_all() -> None:
                players = (
                    one for pair in pairs_of_people(telegram, expert_games // 2) for one in pair
                )
                games = [asyncio.create_task(against_expert(rivals, one)) for one in players]
                await asyncio.gather(*(people.play(table, 2 * MOVES) for table in tables))
                for game in games:
                    if not game.cancel():
                        game.result()

            figures = await measure(bot.pid, people, [play_all()])
    return f"{figures.p95_ms:.1f} ms beside {expert_games} expert games ({len(rivals.waits)} taps)"


async def main() -> None:
    print(f"Tap to hand, 95th percentile: {await run(0)}; {await run(EXPERT_GAMES)}")


if __name__ == "__main__":
    asyncio.run(main())

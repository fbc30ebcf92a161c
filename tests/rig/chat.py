"""The whole bot in this process, with people who write and tap in the sandbox's Telegram."""

import asyncio
from contextlib import AsyncExitStack, suppress
from random import Random

from bot.app import open_app
from bot.core.history.games import record_of
from bot.sandbox import Telegram, serve_bot_api
from tests.rig.decks import Dealer
from tests.rig.driver import Driver
from tests.rig.reading import is_result, is_to_move, screen_in, table_of
from tests.rig.reuse import reuse_aiogram_parts, settings_with
from tests.rig.site import SiteClients
from tests.rig.tapping import choose_button

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


def _is_calling():
    """Whether any task is in the middle of a call to the Bot API, polls aside."""
    for task in asyncio.all_tasks():
        step = task.get_coro()
        while step is not None:
            if getattr(step, "__name__", "") in ("make_request", "call_directly"):
                return True
            step = getattr(step, "cr_await", None)
    return False


class ChatDriver(Driver):
    """Ann owns the group, and all its members have pressed Start."""

    def __init__(self, folder, **settings):
        self.dealer = Dealer()
        super().__init__(folder / "durak.db", self.dealer)
        self.timer = None
        self.telegram = Telegram(now=self.clock.now)
        #: Clients of this bot's web table.
        self.site = SiteClients(self)
        self.settings = {
            "telegram_pacing": False,
            "taps_per_second": 0,
            "tournaments": "off",
            **settings,
        }
        self._server = AsyncExitStack()

    async def __aenter__(self):
        self.api_url = await self._server.enter_async_context(serve_bot_api(self.telegram))
        self.bot_token = self.telegram.token
        self.people = [self.telegram.add_user(name) for name in NAMES]
        self.ann, self.bob, self.cat, self.dan = self.people[:4]
        self.group = self.telegram.add_group("Cards", self.ann, self.people[1:])
        self.telegram.add_bot(self.group, self.ann)
        for person in self.people:
            self.telegram.say(person, self.private(person), "/start")
        await self.start()
        await self.settle()
        return self

    async def __aexit__(self, *_):
        self.telegram.faults.clear()
        await self.site.disconnect()
        await self.stop()
        await self._server.aclose()

    async def _open(self, stack):
        reuse_aiogram_parts()
        common = settings_with(**{"bot_token": self.bot_token, "web_port": 0} | self.settings)
        own = {"telegram_api_url": self.api_url, "database_path": self.database}
        settings = common.model_copy(update=own)
        self.app = await stack.enter_async_context(
            open_app(settings, clock=self.clock, timer=self.timer, random=self.random)
        )
        self.service, self.tournament_service = self.app.service, self.app.tournaments
        self.url = self.app.url.rstrip("/")
        self.serving = asyncio.create_task(self.app.serve())

    async def stop(self):
        self.serving.cancel()
        with suppress(asyncio.CancelledError, Exception):
            await self.serving
        await super().stop()

    async def restart(self, downtime=0):
        await super().restart(downtime)
        await self.wait()

    async def pace(self, **settings):
        """From now on Telegram enforces its limits, and rates go by the clock. Use `step`."""
        self.timer, self.telegram.enforce_limits = self.clock, True
        self.settings |= {"telegram_pacing": True, **settings}
        await self.stop()
        await self.start()
        for _ in range(8):
            await self.step(1)

    async def step(self, seconds):
        """Let time pass, and return when all that is left waits for more time."""
        await self._wait_until_idle()
        self.clock.advance(seconds)
        await self._wait_until_idle()

    async def _wait_until_idle(self):
        # With the clock stopped, the bot rests once no query or call of its is under way.
        calm = 0
        async with asyncio.timeout(60):
            while calm < 5:
                mark = self.telegram.revision, len(self.telegram.calls)
                await asyncio.sleep(0)
                async with self.store.transaction() as tx:
                    await tx.access.rows("SELECT 1")
                await self.read.access.rows("SELECT 1")
                busy = _is_calling() or mark != (self.telegram.revision, len(self.telegram.calls))
                calm = 0 if busy else calm + 1

    async def until(self, condition):
        """For what the chats do not show; `telegram.until` is for what they do."""
        async with asyncio.timeout(60):
            while not (value := condition()):  # noqa: ASYNC110
                await asyncio.sleep(0.002)
        return value

    async def settle(self):
        """Until the bot has nothing left to do, a computer's moves aside."""

        def quiet():
            return self.app.chat.idle and not self.telegram.updates.pending

        while True:
            await self.until(quiet)
            # A transaction that is under way may yet mark a screen stale.
            async with self.store.transaction():
                pass
            if quiet():
                return

    async def wait(self, seconds=0):
        await super().wait(seconds)
        await self.settle()

    def private(self, user):
        return self.telegram.private_chat(user)

    def newcomer(self, name="Zoe", group=None, **fields):
        """A member of the group who has never pressed Start."""
        user = self.telegram.add_user(name, **fields)
        self.telegram.join_group(group or self.group, user)
        return user

    async def say(self, user, text, chat=None, **options):
        """Write in the group, or in `chat`. Returns the bot's last new message there, if any."""
        chat = chat or self.group
        said = self.telegram.say(user, chat, text, **options)
        await self.settle()
        later = [m for m in chat.seen_by(user) if m.from_bot and m.position > said.position]
        return later[-1] if later else None

    async def say_in_private(self, user, text):
        return await self.say(user, text, self.private(user))

    async def tap(self, user, message, button):
        """Returns the answer to the tap."""
        tap = self.telegram.tap(user, message, button)
        await self.settle()
        return await tap.answer()

    async def follow(self, user, url):
        self.telegram.open_link(user, url)
        await self.settle()
        return self.private(user).messages[-1]

    def hand(self, user, table=None):
        return screen_in(self.private(user), table) or self.group_hand(user, table)

    def group_hand(self, user, table=None):
        """The last message about this table, or about any, that only they see in the group."""
        own = (message for message in reversed(self.group.seen_by(user)) if message.only_for)
        return next((m for m in own if table_of(m) and table in (None, table_of(m))), None)

    def table(self, table=None):
        return screen_in(self.group, table)

    async def play(self, user, *labels):
        """Tap these buttons of the hand. Returns the last toast."""
        for label in labels:
            answer = await self.tap(user, self.hand(user), label)
        return answer.text

    async def resign(self, user):
        """A computer's move may close the question, which is then asked again."""
        for _ in range(10):
            await self.play(user, "Resign")
            if any("Yes, resign" in button.text for button in self.hand(user).buttons):
                break
        await self.play(user, "Yes, resign")

    async def choose(self, host, lobby, *labels):
        """Tap these options, in whichever panel they are, and close it. Returns the last toast."""

        async def show(panel):
            data = f"p:{table_of(lobby)}:{panel}"
            await self.tap(host, lobby, next(key.text for key in lobby.buttons if key.data == data))

        def offers(label):
            options = (key for key in lobby.buttons if not (key.data or "p:").startswith("p:"))
            return any(label in key.text for key in options)

        await show("options")
        for label in labels:
            for section in ("game", "table", "customs", "lead"):
                await show(section)
                if offers(label):
                    toast = (await self.tap(host, lobby, label)).text
                    await show("options")
                    break
                await show("options")
            else:
                toast = (await self.tap(host, lobby, label)).text
            if toast:
                break
        await show("lobby")
        return toast

    async def open(self, *people, variant="", options=(), chat=None, **where):
        """A lobby with these people seated; `options` are labels on the host's panel."""
        lobby = await self.say(people[0], f"/newgame {variant}", chat, **where)
        if options:
            assert not await self.choose(people[0], lobby, *options)
        for person in people[1:]:
            await self.tap(person, lobby, "Join")
        return lobby

    async def deal(self, *people, **choices):
        """A running game with the people in seats 1, 2, and so on. Returns the table's id."""
        lobby = await self.open(*people, **choices)
        if any(button.text == "Start" for button in lobby.buttons):
            await self.tap(people[0], lobby, "Start")
        return table_of(lobby)

    async def finish(self, *people, table=None, seed=0):
        """Play on by buttons until everyone has the result."""
        random = Random(seed)

        def mover():
            return next((p for p in people if is_to_move(self.hand(p, table))), None)

        def over():
            return all(is_result(self.hand(person, table)) for person in people)

        while await self.telegram.until(lambda: mover() or over(), 60) is not True:
            hand = self.hand(person := mover(), table)
            await self.tap(person, hand, choose_button(hand, random))
        await self.settle()

    async def moves(self, table=1):
        game = await self.read.games.get(table)
        return [f"{played.seat} {played.move}" for played in game.moves]

    async def record(self, table=1):
        return await record_of(self.read, table)

    def refused_calls(self):
        """Calls that Telegram turned down by itself, not by an ordered fault."""
        return [call for call in self.telegram.calls if call.status != 200 and not call.injected]

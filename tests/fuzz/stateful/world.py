"""The whole app, and people who use it from the chat, from the web or from both."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from bot.core.tables.model import Status
from bot.core.tournaments.progress import awaits_swiss_round
from bot.pictures import result_picture
from bot.sandbox import User
from engine.ai import choose_move
from tests.fuzz.stateful import in_pool
from tests.fuzz.stateful.consent import Consents
from tests.rig.site_clients import Client, RefusalError, Socket


@dataclass(eq=False)
class Person:
    name: str
    user: User | None = None
    client: Client | None = None
    #: The open page's socket, and the token of the table that it shows.
    page: Socket | None = None
    watching: str | None = None
    #: The player's id is the last. Earlier ones are of guests who were linked.
    ids: list[int] = field(default_factory=list)

    @property
    def id(self):
        return self.ids[-1]


class World:
    def __init__(self, chat, random):
        self.chat, self.site, self.random = chat, chat.site, random
        self.people, self.gone = [], []
        #: Who took the last step.
        self.actor = None
        #: Actions, with their people, that are likely to come next.
        self.likely = []
        self.former_names = set()
        self.consents = Consents(self)
        #: What was done, for the report of a failure.
        self.steps = []
        self.reached = Counter()
        #: The rows of each result picture drawn in this step.
        self.pictures = []
        #: Every table by id, as it was when things last settled.
        self.tables = {}
        #: By chat or socket: how much of it has been searched for hidden cards.
        self.searched = Counter()
        self.alerts_requested = set()
        #: Not yet judged.
        self.search_notices = []
        self._numbers = count(1)

    @property
    def read(self):
        return self.chat.service.store.read

    def note(self, text):
        self.steps[-1] += f"\n      {text}"

    def new_name(self):
        """No name is a part of another."""
        return f"P{next(self._numbers)}x"

    def person_of(self, player_id):
        return next((p for p in self.people + self.gone if player_id in p.ids), None)

    def attach(self):
        """After each start. Workers' jobs run in this process, where their input can be seen."""

        async def run(job, *arguments):
            if job is result_picture:
                self.pictures.append(arguments[2])
            if job is choose_move:
                # The product's seed is secret, and would send each run another way.
                return job(*arguments[:2], 0)
            return job(*arguments)

        async def watch(tx, change):
            waited = change.before is None or change.before.status is Status.LOBBY
            if waited and change.after.status is Status.PLAYING:
                await self.consents.note_deal(tx, change.after)

        self.chat.service.workers.run = run
        self.chat.service.changes.watch(watch)
        in_pool.attach(self)

    async def arrive(self, *, in_chat, on_web):
        chat, person = self.chat, Person(self.new_name())
        if in_chat:
            person.user = chat.newcomer(person.name)
            await chat.say_in_private(person.user, "/start")
            person.ids.append((await self.read.chats.get(person.user.id)).player_id)
        if in_chat and on_web:
            person.client = await self.site.telegram_user(person.user.id, name=person.name)
        elif on_web:
            person.client = await self.site.guest(person.name)
            person.ids.append(await person.client.player_id())
        if on_web:
            await self.show(person, None)
        self.people.append(person)
        self.note(f"{person.name} arrives as player {person.id}: {in_chat=}, {on_web=}")

    async def call(self, person, name, /, **body):
        """The answer of the web API, or None for a refusal."""
        self.note(f"{person.name} calls {name} {body}")
        try:
            return await person.client.call(name, **body)
        except RefusalError as refusal:
            assert refusal.status == 409, refusal.code
            self.note(refusal.code)
            return None

    async def say(self, person, text, *, in_group=False):
        self.note(f"{person.name} says {text} in {'the group' if in_group else 'private'}")
        chat = self.chat.group if in_group else self.chat.private(person.user)
        return await self.chat.say(person.user, text, chat)

    async def tap(self, person, message, button):
        self.note(f"{person.name} taps {button.text} ({button.data}) in {message.chat}")
        answer = await self.chat.tap(person.user, message, button)
        if answer.text:
            self.note(answer.text)
        if button.data.startswith(("m:alert", "qw:alert")):
            self.alerts_requested.add(person)
        await self.consents.note_tap(person, button.data, answer)

    async def own_screen(self, person, table_id):
        """The message that is kept up for them, in private or in the group, if it is there."""
        screen = await self.read.screens.get(table_id, person.user.id)
        if screen and screen.shown_in:
            return self.chat.group.find_ephemeral(person.user.id, screen.ephemeral_id)
        return screen and self.chat.private(person.user).find(screen.message_id or 0)

    async def show(self, person, token):
        """Turn the person's page to this table, or with None to the home screen."""
        person.page = person.page or await person.client.connect()
        person.watching = None
        with suppress(RefusalError):
            await person.page.ask("watch", table=None)
            await person.page.ask("watch", table=token)
            person.watching = token
        if person.watching:
            self.note(f"{person.name} has {token} on the page")

    async def close_page(self, person):
        if person.page:
            await person.page.raw.close()
        person.page = person.watching = None

    async def settle(self):
        """Until the chats, the sockets, the stand-ins and the tournaments are all at rest."""
        before = None
        while True:
            await self.chat.wait(0)
            pages = [person.page for person in self.people if person.page]
            for page in pages:
                await page.ask("ping")
            ids = await self.read.access.column("SELECT id FROM tables ORDER BY id")
            self.tables = {number: await self.read.tables.get(number) for number in ids}
            pushed = [sum(frame["type"] != "reply" for frame in page.frames) for page in pages]
            now = self.chat.telegram.revision, pushed, self.tables
            if now == before and not await self._is_thinking():
                return
            before = now

    async def tournament_states(self):
        ids = await self.read.access.column("SELECT id FROM tournaments ORDER BY id")
        return [await self.read.tournaments.get(number) for number in ids]

    async def _is_thinking(self):
        seats = (seat for table in self.tables.values() for seat in table.seats)
        return any(seat.level and seat.turn is not None for seat in seats) or any(
            state.tournament.is_live and awaits_swiss_round(state)
            for state in await self.tournament_states()
        )

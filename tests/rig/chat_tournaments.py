"""Tournaments in the chat, by commands and buttons."""

import re

from bot.core.tournaments.progress import awaits_swiss_round
from tests.rig.reading import is_result, screen_in

_TITLE = re.compile(r"🏆 (?:Tournament|Турнир) (\d+)")


def about(chat, number=None):
    """The messages of this chat that are about this tournament, or about any."""
    titles = ((message, _TITLE.match(message.text)) for message in chat.messages)
    return [m for m, title in titles if m.from_bot and title and number in (None, int(title[1]))]


class ChatTournaments:
    def __init__(self, chat):
        self.chat = chat

    def board(self, number=None):
        [board] = about(self.chat.group, number)
        return board

    def message_to(self, user, number=None):
        """There is at most one."""
        found = about(self.chat.private(user), number)
        assert len(found) <= 1
        return found[0] if found else None

    def last(self, user):
        return self.chat.private(user).messages[-1]

    def is_playing(self, user):
        hand = screen_in(self.chat.private(user))
        return hand is not None and not is_result(hand)

    async def open(self, kind, *entrants, options=(), host=None):
        """Bob is the organiser, and no admin."""
        chat, host = self.chat, host or self.chat.bob
        board = await chat.say(host, f"/newtournament {kind}")
        if options:
            await chat.tap(host, board, "Options")
            panel = chat.group.messages[-1]
            for label in (*options, "Done"):
                assert not (await chat.tap(host, panel, label)).text
        for person in entrants:
            await chat.tap(person, board, "Enter")
        return board

    async def start(self, kind, *entrants, options=()):
        await self.open(kind, *entrants, options=options)
        await self.chat.say(self.chat.bob, "/starttournament")
        await self.wait(0)

    async def wait(self, seconds):
        """Also for a Swiss round, which is paired in a thread."""
        chat = self.chat
        await chat.wait(seconds)
        records = chat.service.store.read.tournaments
        for number in await records.live_ids():
            while awaits_swiss_round(await records.get(number)):
                await chat.step(0)
        await chat.step(0)
        await chat.wait(0)

    async def resign(self, *people):
        for person in people:
            await self.chat.resign(person)
        await self.wait(0)

    async def answer(self, user, message, label, answer):
        """Tap a button of the group that asks first."""
        await self.chat.tap(user, message, label)
        await self.chat.tap(user, self.chat.group.messages[-1], answer)
        await self.wait(0)

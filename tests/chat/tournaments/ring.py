"""Tournaments in the club, by commands and buttons."""

import re

from bot.core.tournaments.progress import awaits_swiss_round
from tests.rig.reading import is_result, screen_in

_TITLE = re.compile(r"🏆 (?:Tournament|Турнир) (\d+)")


def about(chat, number=None):
    """The messages of this chat that are about this tournament, or about any."""
    titles = ((message, _TITLE.match(message.text)) for message in chat.messages)
    return [m for m, title in titles if m.from_bot and title and number in (None, int(title[1]))]


def labels(message):
    return [button.text for button in message.buttons]


class Ring:
    def __init__(self, club):
        self.club = club

    def board(self, number=None):
        [board] = about(self.club.group, number)
        return board

    def guide(self, user, number=None):
        """There is at most one."""
        found = about(self.club.private(user), number)
        assert len(found) <= 1
        return found[0] if found else None

    def last(self, user):
        return self.club.private(user).messages[-1]

    def is_playing(self, user):
        hand = screen_in(self.club.private(user))
        return hand is not None and not is_result(hand)

    async def open(self, kind, *entrants, options=(), host=None):
        """Bob is the organiser, and no admin."""
        club, host = self.club, host or self.club.bob
        board = await club.say(host, f"/newtournament {kind}")
        if options:
            await club.tap(host, board, "Options")
            panel = club.group.messages[-1]
            for label in (*options, "Done"):
                assert not (await club.tap(host, panel, label)).text
        for person in entrants:
            await club.tap(person, board, "Enter")
        return board

    async def start(self, kind, *entrants, options=()):
        await self.open(kind, *entrants, options=options)
        await self.club.say(self.club.bob, "/starttournament")
        await self.wait(0)

    async def wait(self, seconds):
        """Also for a Swiss round, which is paired in a thread."""
        club = self.club
        await club.wait(seconds)
        records = club.service.store.read.tournaments
        for number in await records.live_ids():
            while awaits_swiss_round(await records.get(number)):
                await club.step(0)
        await club.step(0)
        await club.wait(0)

    async def resign(self, *people):
        for person in people:
            await self.club.play(person, "Resign", "Yes, resign")
        await self.wait(0)

    async def answer(self, user, message, label, answer):
        """Tap a button of the group that asks first."""
        await self.club.tap(user, message, label)
        await self.club.tap(user, self.club.group.messages[-1], answer)
        await self.wait(0)

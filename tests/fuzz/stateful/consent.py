"""No timed game without consent, by the test's own record of what people did and when."""

from dataclasses import dataclass, replace
from functools import partial

from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.options import Setup

SEARCH = "search"
#: How long a yes stands in silence. A lobby's is five minutes, and one of waiting for the others.
LOBBY_SECONDS, CHAT_SEARCH_SECONDS, WEB_SEARCH_SECONDS = 360, 180, 30


@dataclass(frozen=True)
class Yes:
    until: float
    #: How many timed games had been dealt by then.
    deals: int
    setup: Setup | None = None


@dataclass(frozen=True)
class Deal:
    table: Table
    time: float
    #: The players who then held cards in another timed game.
    busy: list[int]


class Consents:
    def __init__(self, world):
        self._world = world
        #: By person and what it is for: a table's id, a tournament's token, or SEARCH.
        self._given = {}
        self._blocks = set()
        self._deals = []
        self._judged = 0

    def _yes(self, seconds, setup=None):
        return Yes(self._world.chat.clock.now() + seconds, self._judged, setup)

    async def agree(self, person, table_id=None, *, rematch=False):
        """To this table or its rematch, or with None to the one that they have just opened."""
        read = self._world.read
        if table_id is None:
            ids = set(await read.access.column("SELECT id FROM tables")) - set(self._world.tables)
            table_id = min(ids, default=0)
        table = await read.tables.get(table_id)
        while rematch and table and table.rematch_id:
            table = await read.tables.get(table.rematch_id)
        if table:
            self._given[person, table.id] = self._yes(LOBBY_SECONDS, table.setup)

    def is_at(self, person, table_id):
        """A sign of life makes a yes last longer, but undoes no other lapse."""
        if yes := self._given.get((person, table_id)):
            self._given[person, table_id] = replace(yes, until=self._yes(LOBBY_SECONDS).until)

    def search(self, person, *, on_web):
        yes = self._yes(WEB_SEARCH_SECONDS if on_web else CHAT_SEARCH_SECONDS)
        earlier = self._given.get((person, SEARCH), yes)
        self._given[person, SEARCH] = replace(yes, until=max(yes.until, earlier.until))

    def carry(self, person, what, table):
        """One yes becomes a yes to this table. False if there was none."""
        if yes := self._given.pop((person, what), None):
            until = yes.until + LOBBY_SECONDS
            self._given[person, table.id] = replace(yes, until=until, setup=table.setup)
        return yes is not None

    def enter(self, person, token):
        self._given[person, token] = self._yes(0)

    def take_back(self, person, what):
        self._given.pop((person, what), None)

    def block(self, person, player_id, blocked):
        change = self._blocks.add if blocked else self._blocks.discard
        change((person, self._world.person_of(player_id)))

    def link(self, guest, person):
        for (giver, what), yes in list(self._given.items()):
            if giver is guest and what != SEARCH:
                self._given[person, what] = yes
        self._blocks = {tuple(person if p is guest else p for p in pair) for pair in self._blocks}

    async def note_tap(self, person, data, answer):
        match data.split(":"):
            case ["t" | "d", table, "join" | "start" | "rematch" as act, *_]:
                await self.agree(person, int(table), rematch=act == "rematch")
            case ["ph", table] if not await self._must_agree(person, int(table)):
                await self.agree(person, int(table))
            case ["sd", table, _]:
                await self.agree(person, int(table))
            case ["o", table, *_] if not answer.text:
                await self.agree(person, int(table))
            case ["t" | "p" | "o" | "j" | "w", table, *_]:
                self.is_at(person, int(table))
            case ["n", *_] | ["u", _, "invite", ""] | ["m", "new" | "create", _]:
                await self.agree(person)
            case ["u", other, "block" | "unblock" as act, _] if act != "block" or not answer.text:
                self.block(person, int(other), act == "block")
            case ["i", number, "accept"]:
                if invitation := await self._world.read.online.invitations.get(int(number)):
                    await self.agree(person, invitation.table_id)
            case ["q", "look" | "accept", _] | ["m", "play", _] | ["qw", "look" | "choose", _]:
                self.search(person, on_web=False)
            case ["q", "cancel", _]:
                self.take_back(person, SEARCH)
            case ["T", token, "enter"]:
                self.enter(person, token)
            case ["Ta", token, "withdraw", player, "1"] if int(player) == person.id:
                self.take_back(person, token)

    async def _must_agree(self, person, table_id):
        """Play here takes a seat, but is no yes to changed options."""
        table = self._world.tables.get(table_id)
        seat = table and table.seat_of(person.id)
        return bool(seat and seat.agreed)

    async def note_deal(self, tx, table):
        if not table.setup.turn_seconds:
            # Whoever turns to the computer has to be asked again.
            for person in self._people_at(table):
                tx.after_commit(partial(self.take_back, person, SEARCH))
            return
        busy = []
        for seat in table.seats:
            for other in await tx.tables.live_of_player(seat.player_id):
                timed = other.status is Status.PLAYING and other.setup.turn_seconds
                if timed and other.id != table.id and other.has_seated(seat.player_id):
                    out = (await tx.games.get(other.id)).state.out
                    busy += [seat.player_id] * (other.number_of(seat.player_id) not in out)
        deal = Deal(table, self._world.chat.clock.now(), busy)
        tx.after_commit(lambda: self._deals.append(deal))

    async def judge(self):
        world = self._world
        for index in range(self._judged, len(self._deals)):
            table = self._deals[index].table
            for person in self._people_at(table):
                fault = await self._fault(person, index)
                assert not fault, f"{person.name} was dealt into table {table.id}, but {fault}"
                self.take_back(person, SEARCH)
            world.reached["rematch dealt" if table.is_rematch else f"{table.kind} dealt"] += 1
        self._judged = len(self._deals)
        for person in world.people:
            for table in world.tables.values():
                if table.token == person.watching:
                    self.is_at(person, table.id)

    def _people_at(self, table):
        return [self._world.person_of(seat.player_id) for seat in table.seats if not seat.computer]

    async def _fault(self, person, index):
        deal = self._deals[index]
        table = deal.table
        if person in self._world.gone:
            return "had been erased"
        if table.kind is TableKind.TOURNAMENT:
            return await self._tournament_fault(person, deal)
        searched = table.kind is TableKind.QUICK and not table.is_rematch
        yes = self._given.get((person, SEARCH if searched else table.id))
        if yes is None:
            return "had not agreed"
        if deal.time > yes.until:
            return f"their yes had run out {deal.time - yes.until} s before"
        for other in self._deals[yes.deals : index]:
            if person in self._people_at(other.table):
                return f"had started table {other.table.id} since agreeing"
        if yes.setup and _differs(yes.setup, table.setup):
            return f"had agreed to {yes.setup}, not {table.setup}"
        others = set(self._people_at(table)) - {person}
        blocked = any((person, other) in self._blocks for other in others)
        return "had blocked someone there" if blocked and table.group_id is None else None

    async def _tournament_fault(self, person, deal):
        [tournament] = [
            state.tournament
            for state in await self._world.tournament_states()
            if any(pairing.table_id == deal.table.id for pairing in state.pairings)
        ]
        if (person, tournament.token) not in self._given:
            return "was not in the tournament"
        is_busy = tournament.plan.format == "arena" and person.id in deal.busy
        return "was not free for the arena" if is_busy else None


def _differs(agreed, setup):
    """A table may start with seats unfilled."""
    options = set(agreed.choices()) - {"seats"}
    more_seats = setup.rules.players > agreed.rules.players
    return more_seats or any(agreed.chosen(name) != setup.chosen(name) for name in options)

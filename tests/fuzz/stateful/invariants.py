"""What holds whenever things have settled. Consent has a module of its own."""

import json
import re
from collections import Counter
from itertools import filterfalse

from bot.chat.ui.words import player_name
from bot.core.history.games import history_of
from bot.core.tables.admission import is_banned_from_public
from bot.core.tables.model import Status
from bot.i18n import texts
from engine import Card
from engine.cards import cards_of, mask_of
from tests.rig.cache import stale_keys
from tests.rig.reading import cards_in, held, is_puzzle, is_result, table_of

_WEB_CARD = re.compile(r'[" /]((?:10|[2-9JQKA])[SHDC])(?=[" /])')
_NAME = re.compile(r"\bP\d+x\b")
_LOBBY_BUTTON = re.compile(r"(?:t:(\d+):(?:join|leave|start)$|[op]:(\d+):)")


async def _name(world, player_id):
    return player_name(texts("en"), await world.read.players.get(player_id))


def _chats(world):
    """Each chat, with its person; the group has none."""
    own = [(world.chat.private(p.user), p) for p in world.people + world.gone if p.user]
    return [(world.chat.group, None), *own]


def _seat(table, person):
    """Someone who played against their own guest, and then linked it, keeps the account's seat."""
    return next(filter(None, map(table.number_of, person.ids[::-1])), None) if person else None


async def _table_messages(world):
    """The message that each chat has of each table."""
    rows = await world.read.access.rows("SELECT chat_id, message_id, table_id FROM screens")
    chats = {chat.id: (chat, person) for chat, person in _chats(world)}
    for chat_id, message_id, table_id in rows:
        chat, person = chats[chat_id]
        message = await world.own_screen(person, table_id) if person else chat.find(message_id or 0)
        if message:
            yield message, person, world.tables[table_id]


def _table_frames(world):
    by_token = {table.token: table for table in world.tables.values()}
    for person in world.people:
        if person.watching:
            frame = person.page.table
            assert frame["token"] == person.watching, f"{person.name}'s page has another table"
            yield frame, person, by_token[person.watching]


async def one_durak(world):
    """The earliest leaver, or else whoever the moves leave holding cards. Teams are apart."""
    read, duraks, names = world.read, {}, {}
    for table in world.tables.values():
        if table.status is Status.FINISHED and not table.has_sides:
            holder = (await read.games.get(table.id)).state.result.durak
            duraks[table.id] = durak = table.leavers[0] if table.leavers else holder
            names[table.id] = durak and await _name(world, table.seats[durak - 1].player_id)
            lost = [one.seat for one in (await read.results.get(table.id)).placings if one.lost]
            assert lost == [durak] * bool(durak), f"table {table.id} is stored as lost by {lost}"

    async for message, person, table in _table_messages(world):
        if table.id in duraks and is_result(message):
            durak = duraks[table.id]
            expected = "You" if durak == _seat(table, person) else names[table.id]
            said = re.findall("🤡 (.*) (?:is|are) the durak", message.text)
            assert len(said) == bool(durak), message
            assert all(name.startswith(expected) for name in said), (expected, message)
            if person is None:
                await _check_evening(world, message, table)

    for frame, _, table in _table_frames(world):
        if table.id in duraks:
            lost = [number for number, seat in enumerate(frame["seats"], 1) if seat["lost"]]
            assert frame["game"]["result"]["durak"] == duraks[table.id], frame
            assert lost == [duraks[table.id]] * bool(duraks[table.id]), frame

    for person in world.people:
        for game in (await history_of(read, person.id, size=2)).items:
            if game.table.has_sides:
                continue
            lost = duraks[game.table.id] == _seat(game.table, person)
            assert game.placing.lost == lost, f"{person.name}'s history of table {game.table.id}"
        if person.client and person is world.actor:
            by_token = {table.token: table for table in world.tables.values()}
            for game in (await person.client.call("games/history"))["items"]:
                table = by_token[game["token"]]
                lost = await _seats_that_lost(world, table)
                assert (game["outcome"] == "lost") == (_seat(table, person) in lost)

    in_group = [names[n] for n in duraks if world.tables[n].group_id]
    for rows in (rows for rows in world.pictures if not rows[0].side):
        drawn = [row.name for row in rows if row.durak]
        assert len(drawn) <= 1, rows
        if drawn and _NAME.match(drawn[0]) and drawn[0] not in world.former_names:
            assert drawn[0] in in_group, rows
            assert rows[-1].durak, rows

    for state in await world.tournament_states():
        for pairing in state.pairings:
            if pairing.table_id in duraks and state.tournament.is_live:
                # A later leaver is not the durak, but does not go on either.
                seats = {duraks[pairing.table_id], *world.tables[pairing.table_id].leavers} - {None}
                assert set(pairing.losers) == {pairing.seats[n - 1] for n in seats}, pairing


async def _seats_that_lost(world, table):
    losers = (await world.read.games.get(table.id)).state.losers
    return {*losers, *table.leavers} if table.has_sides else table.leavers[:1] or losers


async def _check_evening(world, message, table):
    """A run is shorter than the break that ends an evening."""
    order = await world.read.access.column("SELECT table_id FROM results ORDER BY id")
    games = [world.tables[n] for n in order[: order.index(table.id) + 1]]
    losses = Counter()
    for game in games:
        for number in await _seats_that_lost(world, game) if game.group_id else ():
            losses[await _name(world, game.seats[number - 1].player_id)] += 1
    tally = re.findall(r"(P\d+x)\u00a0(\d+)", message.text.partition("this evening")[2])
    assert all(losses[name] == int(times) for name, times in tally), (losses, message)


async def chats_agree(world):
    live = []
    async for message, person, table in _table_messages(world):
        live.append(message)
        seat = _seat(table, person)
        if table.status is Status.PLAYING and person and person.watching == table.token:
            # A hand rests while its table is on the web.
            live.pop()
        elif table.status is Status.LOBBY and message.only_for:
            assert seat and "You have a seat" in message.text, message
        elif table.status is Status.LOBBY:
            await _check_lobby(world, message, table)
        elif table.status is Status.PLAYING and seat and table.has_seated(person.id):
            hand = (await world.read.games.get(table.id)).state.hand(seat)
            assert set(held(message)) in (set(hand), set()), (hand, message)
            assert _versions(message) <= {table.version}, (table.version, message)
        elif table.status is Status.FINISHED and (seat or person is None):
            assert is_result(message), message
            rematch = world.tables.get(table.rematch_id)
            if re.search("rematch is (waiting|open)", message.text, re.IGNORECASE):
                assert await _open_rematch(world, rematch), f"a lapsed rematch: {message}"

    slots = await world.read.access.rows("SELECT chat_id, message_id FROM slots")
    in_slots = {tuple(row) for row in slots}
    for chat, person in _chats(world):
        for message in chat.messages:
            if message.from_bot:
                await _check_buttons(world, message, person)
                live += [message] * ((chat.id, message.id) in in_slots)
    erased = {person.name for person in world.gone}
    for message in live:
        # Pictures and a finished tournament's podium follow an erasure, but not a new name.
        is_final = message.attachment or (message.chat is world.chat.group and "🥇" in message.text)
        outdated = erased if is_final else world.former_names
        assert not outdated.intersection(_NAME.findall(repr(message))), f"a former name: {message}"


async def _open_rematch(world, rematch):
    while rematch and rematch.status is not Status.LOBBY:
        rematch = world.tables.get(rematch.rematch_id)
    return rematch


def _versions(message):
    return {int(b.data.split(":")[2]) for b in message.buttons if (b.data or "").startswith("h:")}


async def _check_lobby(world, message, table):
    names = {await _name(world, seat.player_id) for seat in table.seats if not seat.computer}
    seats, _, queue = message.text.partition("✋ Next:")
    waiting, _, rest = queue.partition("\n")
    assert set(_NAME.findall(seats + rest)) == names, (names, message)
    if queue:
        assert _NAME.findall(waiting) == [await _name(world, one) for one in table.waiting], message


async def _check_buttons(world, message, person):
    """No message offers what is over."""
    for data in (button.data for button in message.buttons if button.data):
        if in_lobby := _LOBBY_BUTTON.match(data):
            table = world.tables.get(int(in_lobby[1] or in_lobby[2]))
            rests = table and person and person.watching == table.token
            assert rests or (table and table.status is Status.LOBBY), f"no such lobby: {message}"
        match data.split(":"):
            case ["h", table_id, *_]:
                assert world.tables[int(table_id)].status is Status.PLAYING, message
            case ["i", number, "accept"]:
                invitation = await world.read.online.invitations.get(int(number))
                assert invitation.answer is None, f"a lapsed invitation: {message}"
                assert world.tables[invitation.table_id].status is Status.LOBBY, message
            case ["d", table_id, "decline", _]:
                table = world.tables[int(table_id)]
                assert table.status is Status.LOBBY, f"a lapsed rematch: {message}"
                assert table.seat_of(person.id), f"a lapsed rematch: {message}"
            case ["q", "cancel", _]:
                assert await world.read.online.tickets.get(person.id), f"no search: {message}"


async def pages_agree(world):
    for frame, person, table in _table_frames(world):
        stored = table.status, table.version, table.number_of(person.id), table.public
        assert (frame["status"], frame["version"], frame["seat"], frame["public"]) == stored, frame
        assert frame["setup"] == {name: table.setup.chosen(name) for name in table.setup.choices()}
        for shown, seat in zip(frame["seats"], table.seats, strict=True):
            assert (shown["held"], shown["turn"]) == (seat.held, seat.turn), frame
            name = await _name(world, seat.player_id)
            assert _NAME.findall(shown["name"]) == _NAME.findall(name), (name, frame)
        if frame["rematch"]:
            [rematch] = [t for t in world.tables.values() if t.token == frame["rematch"]["token"]]
            assert frame["rematch"]["status"] == rematch.status, frame
            if frame["rematchOffered"]:
                assert rematch.status is Status.LOBBY, f"a lapsed rematch: {frame}"
                assert rematch.seat_of(person.id).held, f"a lapsed rematch: {frame}"

    for person in (one for one in world.people if one.page):
        me, read = person.page.me, world.read
        assert (me["name"], me["guest"]) == (person.name, person.user is None), me
        assert not world.former_names.intersection(_NAME.findall(json.dumps(me))), me
        tables = {(t.token, t.status) for t in await read.tables.live_of_player(person.id)}
        assert {(one["token"], one["status"]) for one in me["tables"]} == tables, (tables, me)
        sent = await read.online.invitations.sent_to(person.id)
        unanswered = {one.id for one in sent if one.answer is None}
        assert {one["id"] for one in me["invitations"]} == unanswered, (unanswered, me)
        tournament_states = [c for c in await world.tournament_states() if c.tournament.is_live]
        entered = {c.tournament.token for c in tournament_states if c.takes_part(person.id)}
        assert {one["token"] for one in me["tournaments"]} == entered, (entered, me)


async def no_leaks(world):
    """Every version of every message, and every frame, since the last look."""
    for chat, person in _chats(world):
        # The cards of a puzzle are of no table, and `in_puzzles` checks them.
        for message in filterfalse(is_puzzle, chat.history[world.searched[chat] :]):
            table = world.tables.get(table_of(message))
            await _check_cards(world, cards_in(repr(message)), table, person, message)
        world.searched[chat] = len(chat.history)
    receivers = {person.user.id: person for _, person in _chats(world) if person}
    for message in world.chat.group.ephemeral_history[world.searched["ephemeral"] :]:
        table, person = world.tables.get(table_of(message)), receivers.get(message.only_for)
        await _check_cards(world, cards_in(repr(message)), table, person, message)
    world.searched["ephemeral"] = len(world.chat.group.ephemeral_history)
    by_token = {table.token: table for table in world.tables.values()}
    for person in (one for one in world.people if one.page):
        for frame in person.page.frames[world.searched[person.page] :]:
            if frame["type"] != "reply":
                cards = map(Card.parse, _WEB_CARD.findall(json.dumps(frame)))
                await _check_cards(world, cards, by_token.get(frame.get("token")), person, frame)
        world.searched[person.page] = len(person.page.frames)


async def _check_cards(world, cards, table, person, where):
    if named := mask_of(cards):
        assert table, f"cards outside any table: {where}"
        state, seat = (await world.read.games.get(table.id)).state, _seat(table, person)
        # A card leaves a hand only face up, so this covers the earlier hands too.
        hidden = named & ~state.shown & ~(state.hands[seat - 1] if seat else 0)
        assert not hidden, f"{cards_of(hidden)} shown to {person and person.name}: {where}"


async def announced_once(world):
    for chat, person in _chats(world):
        news = Counter(message.text for message in chat.messages if "News of step" in message.text)
        assert max(news.values(), default=0) <= bool(person), news


async def bans_hold(world):
    for table in world.tables.values():
        if table.status is Status.LOBBY and table.is_public_play:
            for seat in table.seats:
                assert not await is_banned_from_public(world.read, seat.player_id), table


async def cache_agrees(world):
    assert not await stale_keys(world.read)


INVARIANTS = (
    bans_hold,
    announced_once,
    one_durak,
    chats_agree,
    pages_agree,
    no_leaks,
    cache_agrees,
)

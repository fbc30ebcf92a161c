"""What a table decides before the engine deals: the deck, the score so far, and who leads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from bot.core.store import Records
from bot.core.tables.model import Seat, Status, Table
from bot.core.tables.options import NextLead, Setup
from bot.core.tables.score import EVENING_BREAK, LossCount, Score
from engine import Card, Rules, View, needs_redeal, shuffled_deck

#: How far back a returning player's losses are looked for: many turns of the longest queue.
GAMES_SEARCHED = 60


class LeadReason(StrEnum):
    """Why a seat leads the first bout: the engine's reasons, and those between games."""

    CHOSEN = "chosen"
    LOWEST_TRUMP = "lowest-trump"
    #: Seat 1 also leads if nobody has a trump, and to say which it is would tell of every hand.
    LOWEST_TRUMP_OR_NONE = "lowest-trump-or-none"
    #: Simple, where the seats have been drawn.
    SEAT_ONE = "seat-one"
    #: Simple, in a rematch.
    AFTER_DEALER = "after-dealer"
    AT_DURAK = "at-durak"
    FROM_DURAK = "from-durak"


@dataclass(frozen=True, slots=True)
class FirstLead:
    seat: int
    reason: LeadReason


def deck_for(setup: Setup, random: Random) -> tuple[Card, ...]:
    """`setup` has as many seats as will play. A deck that is redealt is never stored or hashed."""
    while True:
        deck = shuffled_deck(setup.rules.deck_size, random)
        if not setup.redeal or not needs_redeal(setup.rules, deck):
            return deck


def lead_after_durak(table: Table) -> int | None:
    """The seat that the option `next` makes lead. None after a draw, or without the durak."""
    durak = table.score.last_durak
    if durak is None or table.setup.next_lead is NextLead.USUAL:
        return None
    step = -1 if table.setup.next_lead is NextLead.AT_DURAK else 1
    return (durak - 1 + step) % len(table.seats) + 1


def rules_for(table: Table) -> Rules:
    """The rules of this one game. The table keeps its own, so that a rematch starts from them."""
    seat, setup = lead_after_durak(table), table.setup
    return (setup.choose("first", str(seat)) if seat else setup).rules


def first_lead(table: Table, view: View) -> FirstLead:
    reason = LeadReason(table.setup.next_lead if lead_after_durak(table) else view.first_lead)
    if reason is LeadReason.SEAT_ONE and table.is_rematch:
        reason = LeadReason.AFTER_DEALER
    return FirstLead(view.first_leader, reason)


async def score_at(records: Records, table: Table, losers: Sequence[int] | None) -> Score:
    """In a lobby, what a deal to these seats would start from; after a game, with its `losers`."""
    if table.status is Status.LOBBY:
        return await carried_score(records, table)
    return table.score if losers is None else _with_losers(table, losers)


async def carried_score(records: Records, lobby: Table) -> Score:
    """What the lobby's seats bring along from the game before.

    It is worked out from that game, so that someone who leaves and comes back loses nothing.
    """
    old = await records.tables.by_rematch(lobby.id) if lobby.is_rematch else None
    result = await records.results.get(old.id) if old else None
    if old is None or result is None:
        return Score()
    durak = result.durak
    score, sources = _with_losers(old, result.losers), _old_seats(old, durak, lobby)
    same_evening = lobby.opened_at - result.finished_at < EVENING_BREAK
    unfinished = score.match_goes_on(old.setup.match)
    goes_on = (
        unfinished
        and score.match_goes_on(lobby.setup.match)
        and _is_same_match(old, lobby, sources)
    )
    evening = LossCount()
    if same_evening:
        evening = await _with_returners(records, score.evening.reseated(sources), old, lobby)
    return Score(
        evening=evening,
        match=score.match.reseated(sources) if goes_on else LossCount(),
        last_durak=sources.index(durak) + 1 if durak and durak in sources else None,
        match_dropped=unfinished and not goes_on,
    )


async def _with_returners(
    records: Records, evening: LossCount, last: Table, lobby: Table
) -> LossCount:
    """Someone who has sat games out, as in the queue, has the losses of their own last game."""
    losses, game = list(evening.losses), last
    returning = {
        seat.player_id: index
        for index, seat in enumerate(lobby.seats)
        if not seat.computer and not last.number_of(seat.player_id)
    }
    for _ in range(min(last.score.evening.games, GAMES_SEARCHED)):
        if not returning or (earlier := await records.tables.by_rematch(game.id)) is None:
            break
        game = earlier
        for number, seat in enumerate(game.seats, 1):
            if seat.player_id in returning and (result := await records.results.get(game.id)):
                lost = _with_losers(game, result.losers).evening.of(number)
                losses[returning.pop(seat.player_id)] = lost
    return replace(evening, losses=tuple(losses))


def _with_losers(table: Table, losers: Sequence[int]) -> Score:
    score, seats = table.score, len(table.seats)
    match = score.match.after(losers, seats) if table.setup.match > 1 else LossCount()
    return replace(score, evening=score.evening.after(losers, seats), match=match)


def _old_seats(old: Table, durak: int | None, lobby: Table) -> list[int | None]:
    """For each of the lobby's seats, its player's seat in the game before.

    Computers of one level are one player, and are told apart by their order round the table.
    """
    dealer = durak or 1
    free = [(dealer + step) % len(old.seats) + 1 for step in range(len(old.seats))]
    sources = []
    for seat in lobby.seats:
        source = next((n for n in free if _is_same(old.seats[n - 1], seat)), None)
        if source:
            free.remove(source)
        sources.append(source)
    return sources


def _is_same(old: Seat, new: Seat) -> bool:
    other_computer = new.computer and new.side and old.side not in (None, new.side)
    return old.player_id == new.player_id and not other_computer


def _is_same_match(old: Table, lobby: Table, sources: Sequence[int | None]) -> bool:
    """Whether it is the same game between the same people, on the same sides."""
    if (old.setup.rules.variant, old.has_sides) != (lobby.setup.rules.variant, lobby.has_sides):
        return False
    return len(sources) == len(old.seats) and all(
        was and lobby.side_of(seat) in (None, old.side_of(was))
        for seat, was in enumerate(sources, 1)
    )

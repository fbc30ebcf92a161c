"""A table as one person may see it: all that an interface gets of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.groups.model import Group
from bot.core.play.game_view import GameView, GameViews
from bot.core.play.model import Cause, Game, Returned
from bot.core.play.results import Result, Unrated, ran_out_of_time, why_unrated, with_outcome
from bot.core.players.model import Player
from bot.core.runtime.errors import UnreadableError
from bot.core.store import Records
from bot.core.tables.dealing import FirstLead, first_lead, score_at
from bot.core.tables.model import Side, Status, Table, TableKind
from bot.core.tables.partners import awaited_sides
from bot.core.tables.rematch import rematch_shown_to, seats_given_up
from bot.core.tables.score import Score
from engine import Card, View


@dataclass(frozen=True, slots=True)
class TableView:
    table: Table
    group: Group | None
    #: Everyone who is named: the seats' players, the evening's count, who cancelled the game,
    #: the queue and the removed.
    players: Mapping[int, Player]
    #: The viewer's seat, also if they have left it; None for a spectator.
    seat: int | None = None
    #: None before the deal. Someone who has left gets a spectator's view. It ends as `result` does.
    view: View | None = None
    #: One for each move of the view's history.
    causes: tuple[Cause, ...] = ()
    #: The version at which the bout's cards were led, if the viewer may still add to them.
    throwing_since: int | None = None
    waiting: tuple[Card, ...] = ()
    returned: Returned | None = None
    result: Result | None = None
    evening_games: int = 0
    #: By player id.
    evening_losses: Mapping[int, int] = field(default_factory=dict)
    rematch: Table | None = None
    #: The seats that were left because their time ran out.
    timed_out: tuple[int, ...] = ()
    unrated: Unrated | None = None
    #: With this game's result, if it has one. In a lobby, what a deal now would start from.
    score: Score = field(default_factory=Score)
    #: The viewer plays Simple for the first time, and has not led yet.
    new_to_simple: bool = False
    #: Also if they have no seat; None for a group.
    viewer_id: int | None = None
    #: In a lobby: a side for each invited partner who has not answered.
    awaited_sides: tuple[Side, ...] = ()

    @property
    def game(self) -> GameView | None:
        """None before the deal."""
        own = self.throwing_since, self.waiting, self.returned, self.new_to_simple
        return GameView(self.table, self.view, *own) if self.view else None

    @property
    def ended_by_admin(self) -> bool:
        table = self.table
        was_dealt = table.deal_hash is not None and table.kind is not TableKind.TOURNAMENT
        return was_dealt and table.status is Status.CANCELLED

    @property
    def first_lead(self) -> FirstLead | None:
        """Who led the first bout, and why. None before the deal."""
        return first_lead(self.table, self.view) if self.view else None

    @property
    def seats_given_up(self) -> list[int]:
        """Of a finished game: those that go to the queue when the rematch opens."""
        result = self.result
        return seats_given_up(self.table, self.score, result.losers, result.durak) if result else []

    @property
    def admin(self) -> Player | None:
        """Who ended the game, if they can be named."""
        player = self.players.get(self.table.cancelled_by or 0)
        return player if player and player.shown_name else None

    @property
    def player_id(self) -> int | None:
        """The viewer, if they have a seat."""
        return self.table.seats[self.seat - 1].player_id if self.seat else None


async def table_view_of(
    records: Records, table_id: int, player_id: int | None = None
) -> TableView | None:
    """What this player, or a spectator, sees. None if there is no such table."""
    table, game = await _table_and_game(records, table_id)
    if table is None:
        return None
    group = await records.groups.get(table.group_id) if table.group_id else None
    finished = table.status is Status.FINISHED
    games, losses = await records.results.evening(table_id) if finished and group else (0, {})
    named = {seat.player_id for seat in table.seats}
    named.update(losses, table.queue, table.removed, filter(None, [table.cancelled_by]))
    players = {named_id: await records.players.get(named_id) for named_id in named}
    number = table.number_of(player_id)
    if game is None:
        score = await score_at(records, table, None)
        awaited = await awaited_sides(records, table)
        return TableView(
            table, group, players, number, score=score, viewer_id=player_id, awaited_sides=awaited
        )
    result = await records.results.get(table_id) if finished else None
    seen = await GameViews(records, table, game).of(player_id)
    return TableView(
        table,
        group,
        players,
        number,
        view=with_outcome(seen.view, table, result),
        causes=game.causes,
        throwing_since=seen.throwing_since,
        waiting=seen.waiting,
        returned=seen.returned,
        new_to_simple=seen.new_to_simple,
        viewer_id=player_id,
        result=result,
        evening_games=games,
        evening_losses=losses,
        rematch=await rematch_shown_to(records, table, player_id),
        timed_out=tuple(n for n in table.leavers if ran_out_of_time(table, game, n)),
        unrated=await _unrated(records, table, game, result) if result else None,
        score=await score_at(records, table, result.losers if result else None),
    )


async def running_game_views(records: Records, table_id: int) -> GameViews | None:
    """None unless a game is on."""
    table, game = await _table_and_game(records, table_id)
    if table is None or game is None or table.status is not Status.PLAYING:
        return None
    return GameViews(records, table, game)


async def _unrated(records: Records, table: Table, game: Game, result: Result) -> Unrated | None:
    reason = why_unrated(table, game, result)
    if reason is Unrated.NO_MOVE:
        # The first release rated such games, and those ratings stand.
        for seat in table.seats:
            if await records.online.ratings.change(table.id, seat.player_id):
                return None
    return reason


async def _table_and_game(records: Records, table_id: int) -> tuple[Table | None, Game | None]:
    """Both as of one commit: outside a transaction another can land between the two reads."""
    table = await records.tables.get(table_id)
    while table is not None and table.status in (Status.PLAYING, Status.FINISHED):
        game = await records.games.get(table_id)
        if game is not None and len(game.moves) == table.version:
            return table, game
        table, before = await records.tables.get(table_id), table
        if table == before:
            raise UnreadableError(table_id)
    return table, None

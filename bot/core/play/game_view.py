"""The part of a `TableView` that moves change, for those who follow a game move by move."""

from typing import NamedTuple

from bot.core.play.model import Game, Returned
from bot.core.store import Records
from bot.core.tables.model import Table
from engine import Card, View, view_of


class GameView(NamedTuple):
    """Its fields mean what they do in a `TableView`."""

    table: Table
    view: View
    throwing_since: int | None = None
    waiting: tuple[Card, ...] = ()
    returned: Returned | None = None
    new_to_simple: bool = False


class GameViews:
    """One moment of a game, as each person may see it."""

    def __init__(self, records: Records, table: Table, game: Game) -> None:
        self._records, self._game = records, game
        self.public = GameView(table, view_of(game.state))

    async def of(self, player_id: int | None) -> GameView:
        table, game = self.public.table, self._game
        seat = table.number_of(player_id)
        if player_id is None or seat is None or not table.has_seated(player_id):
            return self.public
        rules, results = table.setup.rules, self._records.results
        may_be_new = rules.leads_threes_and_fives and not game.has_led(seat)
        is_new = may_be_new and not await results.has_played(player_id, rules.variant)
        throwing_since = game.led_at if game.may_throw(seat) else None
        waiting, returned = game.waiting.get(seat, ()), game.returned.get(seat)
        return GameView(table, view_of(game.state, seat), throwing_since, waiting, returned, is_new)

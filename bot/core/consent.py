"""When a person may be dealt into a game with a clock."""

from bot.core.errors import UnreadableError
from bot.core.store import Records
from bot.core.table import Status, Table


async def is_free(records: Records, player_id: int) -> bool:
    """Whether no clock can run for the person: they hold cards in no timed game."""
    for table in await records.tables.live_of_player(player_id):
        if is_timed_game(table) and await _holds_cards(records, table, player_id):
            return False
    return True


def is_timed_game(table: Table) -> bool:
    return table.status is Status.PLAYING and table.setup.turn_seconds > 0


async def _holds_cards(records: Records, table: Table, player_id: int) -> bool:
    try:
        game = await records.games.get(table.id)
    except UnreadableError:
        return False
    return game is not None and table.number_of(player_id) not in game.state.out

"""Gathering what a screen is drawn from."""

from collections.abc import Callable

from bot.chat.ui.links import Links
from bot.chat.ui.render_context import RenderContext
from bot.core.chat_state import KnownChat, Screen
from bot.core.play.view import TableView
from bot.core.ratings.shown import ratings_at
from bot.core.service import Service
from bot.core.tables.model import Status, Table
from bot.i18n import texts


def is_on_web(service: Service, table_view: TableView, chat: KnownChat) -> bool:
    """A hand is not kept up while its player has the same table on the web."""
    on_web = service.presence.is_on_web(chat.player_id, table_view.table.id)
    return on_web and table_view.table.status is Status.PLAYING


class Drawing:
    def __init__(self, service: Service, links: Links) -> None:
        self.offers_group_hands: Callable[[], bool] = lambda: False
        self._service = service
        self._links = links

    async def context(
        self, table_view: TableView, chat: KnownChat, screen: Screen
    ) -> RenderContext:
        read, table = self._service.store.read, table_view.table
        private = chat.player_id is not None
        if chat.player_id is not None:
            language = (await read.players.get(chat.player_id)).language
        else:
            language = (await read.groups.get(chat.group_id or 0)).language
        ratings = {}
        for seat in table.seats if table.status is Status.FINISHED else ():
            if change := await read.online.ratings.change(table.id, seat.player_id):
                ratings[seat.player_id] = change
        own_result = private and table.status is Status.FINISHED and screen.shown_in is None
        in_lobby = not private and table.status is Status.LOBBY
        unreachable, anyone_here = await self._reach(table) if in_lobby else (frozenset(), False)
        return RenderContext(
            texts(language),
            table_view,
            self._links,
            self._service.clock.now(),
            private,
            screen.draft,
            unreachable,
            self._service.reactions.heard(table.id, chat.player_id),
            ratings,
            self.offers_group_hands() and (not in_lobby or anyone_here or bool(unreachable)),
            seat_ratings=await ratings_at(read, table),
            asking=await read.online.friends.asking(chat.player_id or 0) if own_result else (),
        )

    async def _reach(self, table: Table) -> tuple[frozenset[int], bool]:
        """The seated players whom cards cannot reach, and whether any is to play in the group."""
        read, unreachable, anyone_here = self._service.store.read, set(), False
        for seat in table.seated:
            if own := await read.chats.of_player(seat.player_id):
                screen = await read.screens.get(table.id, own.id)
                here = screen is not None and screen.shown_in is not None
                anyone_here |= here
                if not (screen.ephemeral_id if screen and here else own.open):
                    unreachable.add(seat.player_id)
        return frozenset(unreachable), anyone_here

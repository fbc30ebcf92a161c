"""The picture of a group's finished game. It is an extra, so everything else goes first."""

from cachetools import LRUCache

from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.tables.callbacks import OpenTableAction, OpenTableCallback
from bot.chat.tables.screens.score import rematch_key
from bot.chat.ui.page import Style, button, page
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import player_name, rank_name
from bot.core.history.games import record_of
from bot.core.play.view import TableView, table_view_of
from bot.core.players.names import tell_apart
from bot.core.runtime.workers import WorkerError
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status
from bot.i18n import Texts, texts
from bot.pictures import Row, result_picture
from engine import View, full_deck
from engine.cards import by_value

RESULT = "result"
MOST_UNSENT = 50


def subscribe(parts: ChatServices) -> None:
    pictures = ResultPictures(parts)
    parts.service.changes.watch(pictures.watch, moves=False)
    parts.service.accounts.on_erase.append(pictures.remove_naming)
    parts.service.sanctions.on_name_reset.append(pictures.remove_naming)
    parts.delivery.letters.makers[RESULT] = pictures.hand_over


class ResultPictures:
    """Drawn before it is put in the outbox, so the group's other messages never wait for it."""

    def __init__(self, parts: ChatServices) -> None:
        self._parts = parts
        self._store = parts.service.store
        self._drawn: LRUCache[int, bytes] = LRUCache(MOST_UNSENT)

    async def watch(self, tx: Transaction, change: Change) -> None:
        before, table = change.before, change.after
        ended = before is not None and before.is_live and table.status is Status.FINISHED
        if ended and table.group_id and (await tx.groups.get(table.group_id)).result_pictures:
            tx.after_commit(lambda: self._parts.errands.spawn(self._draw(table.id)))

    async def hand_over(self, table_id: int) -> bytes | None:
        """None after a restart, or if it would come below a newer table of the group."""
        picture, read = self._drawn.pop(table_id, None), self._store.read
        table = await read.tables.get(table_id)
        if table is None or table.group_id is None:
            return None
        live = await read.tables.live_in_group(table.group_id)
        here = (other for other in live if other.topic == table.topic)
        return None if any(other.opened_at >= table.active_at for other in here) else picture

    async def remove_naming(self, tx: Transaction, player_id: int) -> None:
        """An erased or reset name cannot be edited out of a picture, so that goes, sent or not."""
        for screen in await tx.screens.naming(player_id):
            result = await tx.results.get(screen.table_id) if screen.chat_id < 0 else None
            if result and any(placing.player_id == player_id for placing in result.placings):
                message = OutgoingMessage(slot=picture_slot(screen.table_id), can_wait=True)
                await self._parts.send(tx, screen.chat_id, message)

    async def _draw(self, table_id: int) -> None:
        workers = self._parts.service.workers
        game = await table_view_of(self._store.read, table_id)
        if workers.load >= workers.count or not (game and game.group and game.view):
            return
        words = texts(game.group.language)
        title = words("picture-title", variant=words(f"variant-{game.view.rules.variant}"))
        rows = self._rows(words, game)
        duraks = [row.name for row in rows if row.durak]
        verdict = words("picture-verdict", names=", ".join(duraks), count=len(duraks))
        if game.result and (side := game.result.losing_side):
            verdict = words("picture-side-verdict", side=str(side), names=", ".join(duraks))
        lowest = min(full_deck(game.view.rules.deck_size)).rank
        epaulettes = [rank_name(words, lowest)] * game.view.epaulettes
        cards = await self._last_cards(table_id, game.view)
        try:
            picture = await workers.run(
                result_picture, title, verdict, rows, cards, words.language, epaulettes
            )
        except WorkerError:
            return
        self._drawn[table_id] = picture
        # It comes below the result, so it repeats the button that people look for there.
        again = OpenTableCallback(table=table_id, act=OpenTableAction.REMATCH)
        message = OutgoingMessage(
            page([], [[button(words(rematch_key(game, "button-rematch")), again, Style.PRIMARY)]]),
            topic=game.table.topic,
            silent=True,
            slot=picture_slot(table_id),
            lasting=True,
            can_wait=True,
            enclosure=DeferredFile(RESULT, table_id, "result.png"),
        )
        async with self._store.transaction() as tx:
            # Someone may have been renamed or erased while it was being drawn.
            named = [(await tx.players.get(one)).shown_name for one in game.players]
            outdated = named != [player.shown_name for player in game.players.values()]
            chat = await tx.chats.of_group(game.group.id)
            # Its result may have been tidied away by now.
            if not outdated and chat and await tx.screens.get(table_id, chat.id):
                await self._parts.send(tx, chat.id, message)

    def _rows(self, words: Texts, game: TableView) -> list[Row]:
        if (result := game.result) is None:
            return []
        by_id = sorted(result.placings, key=lambda placing: placing.player_id)
        names = tell_apart(player_name(words, game.players[p.player_id]) for p in by_id)
        name_of = dict(zip(by_id, names, strict=True))
        rows = []
        for placing in result.ranking:
            note = words("picture-left") if placing.seat in game.table.leavers else ""
            if placing.epaulettes:
                note = words("picture-epaulettes", count=placing.epaulettes)
            lost = placing.seat in result.losers
            rows.append(Row(placing.place, name_of[placing], note, lost, str(placing.side or "")))
        return rows

    async def _last_cards(self, table_id: int, view: View) -> list[str]:
        """The losers', but only if they are the last unseen ones, which anyone can count out."""
        held = sum(view.counts[seat - 1] for seat in view.losers)
        if not held or view.stock or sum(view.counts) != held:
            return []
        state = (await record_of(self._store.read, table_id)).replay()
        cards = [card for seat in view.losers for card in state.hand(seat)]
        return [str(card) for card in by_value(cards, view.trump)]


def picture_slot(table_id: int) -> str:
    return f"picture:{table_id}"

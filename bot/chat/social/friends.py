"""Friends, and other players' profiles.

A request sends no message, since its recipient has asked for none. It shows on their list, and
on the result of a game that the two have played.
"""

import asyncio
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.social import friend_screens as screens
from bot.chat.social.callbacks import (
    FriendCallback,
    FriendsCallback,
    ProfileAction,
    ProfileCallback,
    ShownOn,
)
from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Linked, Tapped, add_menu, add_page, command, in_private
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import date_words
from bot.core.history.games import recent_opponents
from bot.core.notices import FriendshipChanged, FriendshipEvent
from bot.core.players.model import Player
from bot.core.puzzles.progress import puzzle_rating_of
from bot.core.ratings.shown import rating_graphs
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.workers import WorkerError
from bot.core.social.contacts import Contacts, contacts_of
from bot.core.social.friends import relation_of
from bot.core.social.model import Relation
from bot.core.social.player_profile import player_by_key, profile_of
from bot.core.store import Transaction
from bot.core.tournaments.view import trophies_of
from bot.i18n import LANGUAGES, Texts, texts
from bot.pictures import Curve, graph_picture

GRAPH_SLOT = "rating-graph"


def register(routes: Router) -> None:
    for menu in (Menu.FRIENDS, Menu.OPPONENTS):
        add_menu(routes, menu, _friends)
    add_page(
        routes, lambda visit, tap: _friends(visit, tap.page), Tapped(FriendsCallback), in_private
    )
    routes.message.register(_follow_link, command("start"), Linked(links.PROFILE))
    routes.callback_query.register(_on_profile, Tapped(ProfileCallback), in_private)
    routes.callback_query.register(_change, Tapped(FriendCallback), in_private)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(FriendshipChanged, _follow)
    for language in LANGUAGES:
        parts.delivery.letters.makers[_maker(language)] = partial(_draw, parts, texts(language))


async def own_contacts(visit: UpdateContext) -> Contacts:
    recent = await recent_opponents(visit.tx, visit.player.id)
    return await contacts_of(visit.tx, visit.service.activity, visit.player.id, recent)


async def open_profile(visit: UpdateContext, player: Player) -> Page:
    profile = await profile_of(visit.tx, visit.service.activity, visit.player.id, player)
    trophies = await trophies_of(visit.tx, player.id)
    puzzles = await puzzle_rating_of(visit.tx, player.id)
    return screens.player_page(visit.texts, profile, trophies, puzzles)


async def _friends(visit: UpdateContext, number: int = 0) -> Page:
    return screens.friends_page(visit.texts, await own_contacts(visit), number, visit.links)


async def _follow_link(_: Message, payload: str, visit: UpdateContext) -> None:
    await visit.say(await open_profile(visit, await player_by_key(visit.tx, payload)))


async def _on_profile(_: CallbackQuery, tap: ProfileCallback, visit: UpdateContext) -> None:
    player = await player_by_key(visit.tx, tap.key)
    if tap.act is ProfileAction.SHOW:
        await (visit.say if tap.keep else visit.show)(await open_profile(visit, player))
    elif tap.act is ProfileAction.GRAPH:
        await _send_graph(visit, player)
    else:
        await visit.show(screens.question_page(visit.texts, player, tap.act))


async def _change(_: CallbackQuery, tap: FriendCallback, visit: UpdateContext) -> None:
    tx, player_id = visit.tx, visit.player.id
    other = await player_by_key(tx, tap.key)
    await visit.service.friends.act(tx, player_id, other.id, tap.act)
    relation = await relation_of(tx, player_id, other.id)
    if relation in (Relation.ASKED, Relation.FRIEND):
        visit.toast(visit.texts(f"toast-now-{relation}"))
    if tap.on is ShownOn.LIST:
        await visit.show(await _friends(visit, tap.page))
    elif tap.on is ShownOn.PROFILE:
        await visit.show(await open_profile(visit, other))


async def _follow(parts: ChatServices, tx: Transaction, notice: FriendshipChanged) -> None:
    if (chat := await tx.chats.of_player(notice.player_id)) is None:
        return
    shared = [one for one in await tx.screens.naming(notice.other.id) if one.chat_id == chat.id]
    await parts.delivery.screens.refresh(tx, shared)

    def compose(words: Texts) -> OutgoingMessage:
        page = screens.accepted_page(words, notice.other)
        return OutgoingMessage(page, silent=True, can_wait=True, about=notice.other.id)

    if notice.event is FriendshipEvent.ACCEPTED:
        await parts.send_to_player(tx, notice.player_id, compose)


async def _send_graph(visit: UpdateContext, player: Player) -> None:
    """It takes the place of the last graph, so that a chat does not fill up with them."""
    if not (await profile_of(visit.tx, visit.service.activity, visit.player.id, player)).graphs:
        raise RefusedError("no-graph")
    picture = DeferredFile(_maker(visit.texts.language), player.id, "rating.png")
    caption = screens.graph_caption(visit.texts, player)
    await visit.send(
        OutgoingMessage(caption, slot=GRAPH_SLOT, anew=True, enclosure=picture, about=player.id)
    )


def _maker(language: str) -> str:
    return f"rating-graph-{language}"


async def _draw(parts: ChatServices, words: Texts, player_id: int) -> bytes | None:
    curves = []
    for pool, points in (await rating_graphs(parts.service.store.read, player_id)).items():
        name = words("graph-curve", variant=words(f"variant-{pool}"), games=points[-1].game)
        start, end = (date_words(words, point.rated_at) for point in (points[0], points[-1]))
        curves.append(
            Curve(name, [one.points for one in points], "" if start == end else start, end)
        )
    if not curves:
        return None
    draw = partial(graph_picture, words("graph-title"), curves)
    try:
        return await parts.service.workers.run(draw)
    except WorkerError:
        return await asyncio.to_thread(draw)

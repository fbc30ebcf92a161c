"""The picture of a finished tournament: its bracket, or its final table."""

import asyncio
from collections.abc import Callable
from functools import partial

from cachetools import TTLCache

from bot.chat.delivery.outbox import DeferredFile
from bot.chat.tournaments.screens.entrants import Names, names_in
from bot.chat.tournaments.screens.words import name_of, round_name
from bot.chat.ui.services import ChatServices
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.workers import WorkerError
from bot.core.store import Transaction
from bot.core.tournaments.plan import Format
from bot.core.tournaments.view import MatchView, TournamentView, tournament_view_of
from bot.i18n import LANGUAGES, Texts, texts
from bot.pictures import Contender, Round, Row, bracket_picture, standings_picture

PICTURES_KEPT = 8


def picture_of(tournament_id: int, language: str) -> DeferredFile:
    return DeferredFile(_factory_name(language), tournament_id, f"tournament-{tournament_id}.png")


class TournamentPictures:
    """A whole field may ask for one picture at once, so each is drawn once and kept a while."""

    def __init__(self, parts: ChatServices) -> None:
        self._service = parts.service
        self._drawing = asyncio.Lock()
        self._drawn: TTLCache[tuple[str, int], bytes] = TTLCache(
            PICTURES_KEPT, 5 * MINUTE, parts.timer.now
        )
        for language in LANGUAGES:
            parts.delivery.letters.makers[_factory_name(language)] = partial(self._make, language)
        parts.service.profiles.on_rename.append(self._forget)

    async def _forget(self, tx: Transaction, _player_id: int) -> None:
        tx.after_commit(self._drawn.clear)

    async def _make(self, language: str, tournament_id: int) -> bytes | None:
        async with self._drawing:
            if (picture := self._drawn.get((language, tournament_id))) is not None:
                return picture
            if (view := await tournament_view_of(self._service.store.read, tournament_id)) is None:
                return None
            draw = _drawing(texts(language), view)
            try:
                picture = await self._service.workers.run(draw)
            except WorkerError:
                picture = await asyncio.to_thread(draw)
            self._drawn[language, tournament_id] = picture
            return picture


def _factory_name(language: str) -> str:
    return f"tournament-{language}"


def _drawing(texts: Texts, view: TournamentView) -> Callable[[], bytes]:
    plan, names = view.tournament.plan, names_in(texts, view)
    title = name_of(texts, view.tournament)
    if plan.format is Format.KNOCKOUT:
        rounds = [
            Round(
                round_name(texts, plan, number, view.rounds),
                [_contenders(match, names, with_score=plan.games > 1) for match in matches],
            )
            for number, matches in enumerate(view.bracket, 1)
        ]
        return partial(bracket_picture, title, rounds)
    rows = []
    for line in view.standings:
        note = texts("tournament-points", count=line.points)
        if plan.format is Format.SWISS:
            note = texts("tournament-with-buchholz", points=note, buchholz=line.buchholz)
        rows.append(Row(line.place, names[line.player_id], note))
    return partial(standings_picture, title, rows)


def _contenders(match: MatchView, names: Names, *, with_score: bool) -> list[Contender]:
    scored = with_score and len(match.player_ids) > 1
    return [
        Contender(names[one], str(wins) if scored else "", one in (match.through or ()))
        for one, wins in zip(match.player_ids, match.wins, strict=True)
    ]

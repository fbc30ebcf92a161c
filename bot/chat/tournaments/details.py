"""A tournament's details for any number of readers, who share the standings and the names."""

from dataclasses import replace

from bot.chat.tournaments.screens.entrant_message import EntrantView, details_page
from bot.chat.tournaments.screens.entrants import ENTRANTS_SHOWN, Names, names_in
from bot.chat.ui.links import Links
from bot.chat.ui.page import Page
from bot.core.store import Records
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.view import TournamentView, view_of_state
from bot.i18n import Texts


class DetailsPages:
    """Nothing is worked out until the first page is asked for."""

    def __init__(self, records: Records, state: TournamentState, links: Links) -> None:
        self._records = records
        self._state = state
        self._links = links
        self._view: TournamentView | None = None
        #: By language.
        self._names: dict[str, Names] = {}

    async def page_for(self, texts: Texts, entrant: EntrantView) -> Page:
        if self._view is None:
            self._view = await view_of_state(self._records, self._state, shown=ENTRANTS_SHOWN)
        if texts.language not in self._names:
            self._names[texts.language] = names_in(texts, self._view, self._links)
        view = replace(self._view, prospect=entrant.prospect)
        return details_page(texts, entrant, view, names=self._names[texts.language])

"""Messages stay within Telegram's limits, and cheap, however many enter."""

from dataclasses import replace

import pytest

from bot.chat.tournaments.entrant_messages import entrant_view_of
from bot.chat.tournaments.group_messages import REDRAW_SECONDS
from bot.chat.tournaments.screens.entrant_message import details_page, notice_page
from bot.chat.tournaments.screens.group_message import group_message_page
from bot.chat.ui.links import Links
from bot.core.tournaments import progress
from bot.core.tournaments.model import MOST_ENTRANTS, Entrant
from bot.core.tournaments.view import tournament_view_of
from bot.i18n import LANGUAGES, texts
from bot.sandbox.formatting import parse_html

#: As long as a name gets in UTF-16, right-to-left, and full of markup.
AWKWARD = "<b>&ب" + "😀" * 12


def units(page):
    return len(parse_html(page.text).text.encode("utf-16-le")) // 2


def played_out(state):
    """Each state at which a round has just been decided. The first seat always loses."""
    while (state := progress.advanced(state, 0)).tournament.is_live:
        if progress.awaits_swiss_round(state):
            pairs = zip(state.numbers[::2], state.numbers[1::2], strict=True)
            state = progress.with_swiss_round(state, list(pairs), 0)
        for index, pairing in state.open_pairings.items():
            state = progress.decided(state, index, pairing.seats[:1], 0)
        if state.round % 8 == 1:
            yield state
    yield state


@pytest.mark.slow
async def test_every_page_fits_with_the_most_entrants_and_the_worst_names(chat, tournaments):
    await tournaments.open("")
    links = Links("durak_bot")
    async with chat.service.store.transaction() as tx:
        ids = [(await tx.players.add(f"{AWKWARD}{n}", "en")).id for n in range(MOST_ENTRANTS)]
        empty = await tx.tournaments.get(1)
        full = replace(empty, entrants=tuple(map(Entrant, ids)))
        plans = [
            empty.plan.choose("format", "swiss").choose("rounds", "3"),
            empty.plan.choose("seats", "5"),
            empty.plan,
        ]
        for plan in plans:
            begun = progress.begun(full.with_tournament(plan=plan), 0, dict.fromkeys(ids, 0))
            for state in (full, *played_out(begun)):
                await tx.tournaments.save(state)
                view = await tournament_view_of(tx, 1, ids[-1])
                outlook = await entrant_view_of(tx, state, ids[-1], view.prospect)
                for words in map(texts, LANGUAGES):
                    board = group_message_page(words, view, links)
                    assert units(board) <= (4096 if state.tournament.is_live else 1024)
                    assert AWKWARD in parse_html(board.text).text
                    assert units(details_page(words, outlook, view)) <= 4096
                    assert units(notice_page(words, outlook)) <= 1024


@pytest.mark.parametrize("restart", [False, True])
async def test_many_results_at_once_cost_the_group_one_edit(chat, tournaments, restart):
    await tournaments.open("knockout")
    async with chat.service.store.transaction() as tx:
        for _ in range(32):
            guest = await tx.players.add("Guest", "en")
            await chat.app.tournaments.entries.enter(tx, 1, guest.id)
    await chat.say(chat.bob, "/starttournament")
    await tournaments.wait(REDRAW_SECONDS)
    board, edits = tournaments.board(), tournaments.board().edits
    assert "Guest – Guest (32)" in board.text
    for table in range(1, 16):
        async with chat.service.store.transaction() as tx:
            await chat.service.play.leave(tx, table, 1)
        await chat.wait(0)
    await (chat.restart() if restart else tournaments.wait(REDRAW_SECONDS))
    assert "1 game is being played" in board.text and board.edits == edits + 1

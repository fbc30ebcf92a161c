"""Messages stay within Telegram's limits, and cheap, however many enter."""

from dataclasses import replace

import pytest

from bot.chat.tournaments.entrant_view import entrant_view_of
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


def played_out(contest):
    """Each state at which a round has just been decided. The first seat always loses."""
    while (contest := progress.advanced(contest, 0)).tournament.is_live:
        if progress.awaits_swiss_round(contest):
            pairs = zip(contest.numbers[::2], contest.numbers[1::2], strict=True)
            contest = progress.with_swiss_round(contest, list(pairs), 0)
        for index, pairing in contest.open_pairings.items():
            contest = progress.decided(contest, index, pairing.seats[:1], 0)
        if contest.round % 8 == 1:
            yield contest
    yield contest


async def test_every_page_fits_with_the_most_entrants_and_the_worst_names(club, ring):
    await ring.open("")
    links = Links("durak_bot")
    async with club.service.store.transaction() as tx:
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
            for contest in (full, *played_out(begun)):
                await tx.tournaments.save(contest)
                sight = await tournament_view_of(tx, 1, ids[-1])
                outlook = await entrant_view_of(tx, contest, ids[-1], sight.prospect)
                for words in map(texts, LANGUAGES):
                    board = group_message_page(words, sight, links)
                    assert units(board) <= (4096 if contest.tournament.is_live else 1024)
                    assert AWKWARD in parse_html(board.text).text
                    assert units(details_page(words, outlook, sight)) <= 4096
                    assert units(notice_page(words, outlook)) <= 1024


@pytest.mark.parametrize("restart", [False, True])
async def test_many_results_at_once_cost_the_group_one_edit(club, ring, restart):
    await ring.open("knockout")
    async with club.service.store.transaction() as tx:
        for _ in range(32):
            guest = await tx.players.add("Guest", "en")
            await club.app.tournaments.entries.enter(tx, 1, guest.id)
    await club.say(club.bob, "/starttournament")
    await ring.wait(REDRAW_SECONDS)
    board, edits = ring.board(), ring.board().edits
    assert "Guest – Guest (32)" in board.text
    for table in range(1, 16):
        async with club.service.store.transaction() as tx:
            await club.service.play.leave(tx, table, 1)
        await club.wait(0)
    await (club.restart() if restart else ring.wait(REDRAW_SECONDS))
    assert "1 game is being played" in board.text and board.edits == edits + 1

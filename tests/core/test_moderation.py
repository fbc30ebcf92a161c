import pytest

from bot.core.moderation.lookup import find_players, suspects
from bot.core.moderation.model import ReportReason, SanctionKind
from bot.core.moderation.reports import REPORTS_A_DAY
from bot.core.notices import SearchEnded
from bot.core.players.profiles import add_telegram_player
from bot.core.ratings.stats import leaderboard, stats_of
from bot.core.runtime.clock import DAY
from bot.core.tables.admission import is_banned_from_public
from bot.core.tables.model import Status, TableKind
from engine import Variant
from engine.ai import Level
from tests.rig.core import refused

NAME_RESET, BAN, UNLISTING = SanctionKind
NAME, CHEATING, STALLING = ReportReason
OPERATOR = 777


async def impose(core, player, kind):
    await core.do(core.service.sanctions.impose, player, kind, OPERATOR)
    return (await core.online.sanctions.of_player(player))[-1].id


async def lift(core, sanction):
    await core.do(core.service.sanctions.lift, sanction, OPERATOR)


async def report(core, *details):
    await core.do(core.service.reports.send, *details)


async def name_of(core, player):
    return (await core.read.players.get(player)).shown_name


async def test_a_report_reaches_only_someone_met_at_that_table(core):
    ann, bob, cat = await core.people(3)
    table, other = await core.finished(ann, bob), await core.finished(bob, cat)
    for player, at in ((cat, None), (cat, table), (bob, other), (ann, table), (99, None)):
        with refused("unknown-player"):
            await report(core, ann, player, NAME, at)
    await core.table_for(3, ann, bob)
    await report(core, ann, bob, CHEATING)
    [sent] = await core.online.reports.made_by(ann)
    assert (sent.player_id, sent.table_id, sent.name) == (bob, table, "Player 2")


async def test_a_name_can_be_reported_again_once_its_report_is_closed(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    for _ in range(2):
        await report(core, ann, bob, NAME)
    [first] = await core.online.reports.made_by(ann)
    await core.do(core.service.reports.set_closed, first.id, True, OPERATOR)
    await report(core, ann, bob, NAME)
    assert await core.online.reports.count_open() == 1


async def test_in_a_lobby_only_the_name_can_be_reported(core):
    table, ann, bob = await core.lobby(2)
    with refused("no-such-option"):
        await report(core, ann, bob, CHEATING, table)
    await report(core, ann, bob, NAME, table)
    assert await core.online.reports.count_open() == 1


async def test_a_repeat_is_stored_once_and_the_daily_limit_outlasts_a_restart(core):
    ann, *others = await core.people(REPORTS_A_DAY + 2)
    for other in others:
        await core.finished(ann, other)
    for other in others[:-1] * 2:
        await report(core, ann, other, STALLING)
    assert await core.online.reports.count_open() == REPORTS_A_DAY
    await core.restart()
    with refused("report-limit"):
        await report(core, ann, others[-1], STALLING)
    await core.wait(DAY)
    await report(core, ann, others[-1], STALLING)


async def test_a_ban_closes_every_way_into_public_play_until_it_is_lifted(core):
    ann, bob = await core.people(2)
    quick = await core.finished(ann, bob, kind=TableKind.QUICK)
    listed, own = await core.table_for(3, bob, public=True), await core.table_for(3, ann)
    ways = [
        lambda: core.do(core.queue.enter, ann),
        lambda: core.do(core.lobbies.join, listed, ann),
        lambda: core.do(core.lobbies.open_private, ann, public=True),
        lambda: core.do(core.lobbies.set_public, own, ann, True),
        lambda: core.do(core.lobbies.rematch, quick, ann),
        lambda: core.do(core.service.invitations.send, ann, bob),
    ]
    ban = await impose(core, ann, BAN)
    for way in ways:
        with refused("public-ban"):
            await way()
    await lift(core, ban)
    for way in ways:
        await way()


async def test_nobody_else_can_bring_a_banned_player_into_public_play(core):
    ann, bob = await core.people(2)
    quick = await core.finished(ann, bob, kind=TableKind.QUICK)
    await impose(core, ann, BAN)
    with refused("not-listable"):
        await core.do(core.lobbies.set_public, await core.table_for(3, bob, ann), bob, True)
    assert (await core.do(core.lobbies.rematch, quick, bob)).number_of(ann) is None


async def test_a_ban_ends_what_waits_in_public_and_leaves_the_rest(core):
    in_group, ann, friend = await core.lobby(2)
    [stranger] = await core.people(1)
    game = await core.running(ann, stranger, public=True)
    listed = await core.table_for(3, stranger, ann, public=True)
    await core.do(core.service.invitations.send, ann, stranger)
    await core.do(core.queue.enter, ann)
    await impose(core, ann, BAN)
    assert [ended.player_id for ended in core.notices(SearchEnded)] == [ann]
    assert await core.players(listed) == [stranger]
    assert await core.service.invitations.pending(core.read, stranger) == []
    assert await core.players(in_group) == [ann, friend]
    assert (await core.table(game)).status is Status.PLAYING
    await core.do(core.service.invitations.send, ann, friend)
    await core.do(core.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 2)


async def test_a_ban_takes_a_player_out_of_public_tournaments_only(core):
    core.schedule = ""
    await core.restart()
    await core.wait()
    [ann], service = await core.people(1), core.tournament_service
    public = (await core.read.tournaments.live_ids())[0]
    own = (await core.do(service.hosting.open, ann, await core.group())).id
    for tournament in (public, own):
        await core.do(service.entries.enter, tournament, ann)
    await impose(core, ann, BAN)
    assert [one.tournament.id for one in await core.read.tournaments.live_of_player(ann)] == [own]
    with refused("public-ban"):
        await core.do(service.entries.enter, public, ann)


async def test_a_ban_follows_a_linked_guest_and_is_lifted_in_one_go(core):
    [account], guests = await core.chat_users(1), await core.people(2)
    await core.do(core.queue.enter, account)
    for guest in guests:
        ban = await impose(core, guest, BAN)
        await core.do(core.service.accounts.merge, guest, account)
        assert await is_banned_from_public(core.read, account)
        assert await core.online.tickets.get(account) is None
    await lift(core, ban)
    assert not await is_banned_from_public(core.read, account)


@pytest.mark.parametrize("lifted", [False, True])
async def test_a_ban_and_a_reset_outlast_erasure_unless_they_are_lifted(core, lifted):
    [ann] = await core.chat_users(1)
    sanctions = [await impose(core, ann, kind) for kind in SanctionKind]
    await core.do(core.service.accounts.erase, ann)
    for sanction in sanctions if lifted else ():
        await lift(core, sanction)
    kept = None if lifted else ann
    assert core.sql("SELECT name, user_id FROM sanctions") == [("", kept), ("", kept), ("", None)]
    back = await core.do(add_telegram_player, ann, "Rude", "en")
    assert await is_banned_from_public(core.read, back.id) is not lifted
    assert await name_of(core, back.id) == ("Rude" if lifted else "")


async def test_a_reset_name_cannot_be_taken_again_until_it_is_given_back(core):
    ann, guest = await core.people(2)
    rename = core.service.profiles.rename
    for player in (ann, guest):
        await core.do(rename, player, "Rude")
    reset = await impose(core, ann, NAME_RESET)
    with refused("name-reset"):
        await core.do(rename, ann, "r uDE!")
    await core.do(core.service.accounts.merge, guest, ann)
    await core.restart()
    assert await name_of(core, ann) == ""
    await lift(core, reset)
    assert await name_of(core, ann) == "Rude"


async def test_undoing_a_reset_keeps_a_name_chosen_since(core):
    [ann] = await core.people(1)
    reset = await impose(core, ann, NAME_RESET)
    await core.do(core.service.profiles.rename, ann, "Kind")
    await lift(core, reset)
    assert await name_of(core, ann) == "Kind"


async def test_an_unlisted_rating_has_no_place_and_takes_none(core):
    ann, bob = await core.people(2)
    await core.set_rating(ann, 40)
    await core.set_rating(bob, 30)

    async def board():
        page = await leaderboard(core.read, Variant.SIMPLE)
        own = (await stats_of(core.read, ann)).variants[Variant.SIMPLE].rank
        return [(line.rank, line.player.id) for line in page.items], page.total, own

    unlisting = await impose(core, ann, UNLISTING)
    assert await board() == ([(1, bob)], 1, None)
    await lift(core, unlisting)
    assert await board() == ([(1, ann), (2, bob)], 2, 1)


async def test_players_are_found_by_any_part_of_a_name_or_by_number(core):
    ann, bob = await core.people(2)
    await core.do(core.service.profiles.rename, bob, "Гусь [*]")
    asked = {"гУС": [bob], "[*": [bob], "?": [], "player 1": [ann], f"#{bob}": [bob], "9" * 30: []}
    for typed, found in asked.items():
        assert [player.id for player in await find_players(core.read, typed)] == found


async def test_only_those_who_mostly_beat_the_same_few_are_suspects(core):
    farmer, honest, *others = await core.people(7)
    pairs = [(farmer, others[0])] * 10 + [(others[0], farmer)]
    for winner, loser in pairs + [(honest, other) for other in others * 2]:
        table = await core.running(winner, loser)
        core.sql("INSERT INTO rating_changes VALUES (?, ?, 0, 1)", winner, table)
        await core.play(table, "2 resign")
    [one] = await suspects(core.read)
    assert (one.player.id, one.beaten[0].id, one.won, one.lost) == (farmer, others[0], 10, 1)


async def test_a_download_never_shows_who_reported_and_erasure_takes_the_name(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    await report(core, ann, bob, NAME)
    await impose(core, bob, NAME_RESET)
    own, other = [await core.service.accounts.export(core.read, one) for one in (ann, bob)]
    assert (len(own["reports"]), other["reports"]) == (1, [])
    assert "Player 2" not in str(own)
    assert other["sanctions"][0]["name"] == "Player 2"
    await core.do(core.service.accounts.erase, bob)
    assert core.sql("SELECT name FROM reports UNION ALL SELECT name FROM sanctions") == [("",)]


async def test_pruning_leaves_open_reports_and_sanctions_in_force(core):
    table, ann, bob = await core.lobby(2)
    await report(core, ann, bob, NAME)
    await report(core, bob, ann, NAME)
    await core.do(lambda tx: tx.online.reports.set_closed(1, core.clock.now()))
    await core.do(core.lobbies.cancel, table, ann)
    await lift(core, await impose(core, ann, BAN))
    await impose(core, bob, BAN)
    await core.store.prune(core.clock.now() + 366 * DAY)
    assert core.sql("SELECT player_id, table_id FROM reports") == [(ann, None)]
    assert core.sql("SELECT player_id FROM sanctions") == [(bob,)]

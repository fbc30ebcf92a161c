from bot.core.moderation.model import SanctionKind
from bot.core.ratings.model import GRAPH_GAMES, TEAMS, HeadToHead, RatingPoint
from bot.core.ratings.shown import ratings_at
from bot.core.social.player_profile import player_by_key, profile_of
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from bot.storage import totals
from engine import Rules, Variant
from tests.rig.core import refused


async def profile(core, viewer, player):
    player = await core.read.players.get(player)
    return await profile_of(core.read, core.service.activity, viewer, player)


async def test_the_score_is_the_viewers_and_the_graph_follows_the_rating(core):
    ann, bob, cat = await core.people(3)
    for winner, loser in ((ann, bob), (ann, bob), (bob, ann), (bob, cat)):
        await core.finished(winner, loser)
    await core.wait()
    seen = await profile(core, ann, bob)
    assert (seen.score, seen.total.games, seen.total.won) == (HeadToHead(3, 2, 1), 4, 2)
    assert (await profile(core, bob, ann)).score == HeadToHead(3, 1, 2)
    changes = [await core.online.ratings.change(table, bob) for table in (1, 2, 3, 4)]
    assert [one.points for one in seen.graphs[Variant.SIMPLE]] == [
        1000,
        *(c.after for c in changes),
    ]
    stranger = await profile(core, cat, ann)
    assert (stranger.met, stranger.availability, stranger.score.played) == (False, None, False)


async def test_partners_are_counted_apart_from_opponents(core):
    ann, bob, cat, _ = people = await core.people(4)
    setup = Setup(Rules(Variant.THROW_IN, 4, teams="on"))
    table = await core.do(core.lobbies.deal_to, list(map(Seat, people)), setup, TableKind.PRIVATE)
    await core.play_out(table.id)
    await core.wait()
    losers = (await core.read.results.get(table.id)).losers
    won, lost = 2 in losers, 1 in losers
    assert won or lost
    assert (await profile(core, ann, bob)).score == HeadToHead(1, won, lost)
    partner = await profile(core, ann, cat)
    assert partner.score == HeadToHead(together=1, won_together=won)
    assert list(partner.ratings) == list(partner.graphs) == [TEAMS]


async def test_a_graph_keeps_its_last_games_only(core):
    [ann] = await core.people(1)
    async with core.store.transaction() as tx:
        for game in range(1, GRAPH_GAMES + 3):
            await tx.online.ratings.add_to_history(ann, TEAMS, RatingPoint(game, 1000, 0))
    [points] = (await core.online.ratings.history(ann)).values()
    assert (points[0].game, len(points)) == (3, GRAPH_GAMES)


async def test_linking_counts_a_shared_game_once_and_keeps_the_graph_of_the_rating_kept(core):
    ann, guest, bob = await core.people(3)
    setup = Setup(Rules(Variant.THROW_IN, 3))
    seats = list(map(Seat, (ann, guest, bob)))
    await core.play_out((await core.do(core.lobbies.deal_to, seats, setup, TableKind.PRIVATE)).id)
    for winner, loser in ((guest, bob), (guest, bob), (bob, ann)):
        await core.finished(winner, loser)
    await core.do(core.service.accounts.merge, guest, ann)
    seen = await profile(core, bob, ann)
    assert (seen.score.games, seen.total.games) == (4, 4)
    graph = seen.graphs[Variant.SIMPLE]
    assert (len(graph), graph[-1].points) == (3, (await core.rating(ann)).points)


async def test_others_see_no_rating_of_someone_who_is_off_the_leaderboards(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    await core.wait()
    table = await core.table(await core.running(ann, bob))
    assert (await ratings_at(core.read, table)).keys() == {ann, bob}
    await core.do(core.service.sanctions.impose, ann, SanctionKind.UNLISTING, 1)
    seen = await profile(core, bob, ann)
    assert (seen.ratings, seen.graphs) == ({}, {})
    assert (await ratings_at(core.read, table)).keys() == {bob}
    assert (await profile(core, ann, ann)).graphs
    await core.do(core.service.sanctions.lift, 1, 1)
    assert (await ratings_at(core.read, table)).keys() == {ann, bob}


async def test_a_profile_opens_by_its_key_alone_until_it_is_erased(core):
    [ann] = await core.people(1)
    key = (await core.read.players.get(ann)).profile_key
    assert (await player_by_key(core.read, key)).id == ann
    await core.do(core.service.accounts.erase, ann)
    for wrong in (key, str(ann), "", "\ud800"):
        with refused("no-such-profile"):
            await player_by_key(core.read, wrong)


async def test_counting_a_game_reads_no_other_games(core):
    for sql in totals.count_games("table_id = ?"):
        plan = [row[-1] for row in core.sql(f"EXPLAIN QUERY PLAN {sql}", 1)]
        assert plan
        assert [step for step in plan if step.startswith("SCAN")] == []

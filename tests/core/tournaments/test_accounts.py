import json

from bot.core.tournaments.view import past_winners, trophies_of
from tests.rig.core import refused


async def subscribed(core, player):
    series = await core.do(core.tournaments.series.add, await core.group(), admin=True)
    await core.do(core.tournaments.series.subscribe, series.id, player)
    return series.id


async def test_an_export_lists_tournaments_and_subscriptions(core):
    people = await core.chat_users(2)
    await core.tournaments.play_to_the_end(await core.tournaments.started("swiss", people))
    series = await subscribed(core, people[0])
    data = json.loads(json.dumps(await core.service.accounts.export(core.read, people[0])))
    [row] = data["tournaments"]
    assert (row["format"], row["hosted"], row["trophy"]) == ("swiss", True, 1)
    assert data["tournament_subscriptions"] == [series]


async def test_erasing_withdraws_and_leaves_past_standings_whole(core):
    erased, other = people = await core.chat_users(2)
    past = await core.tournaments.started("knockout", people)
    await core.tournaments.play_to_the_end(past)
    running, coming = (
        await core.tournaments.started("knockout", people),
        await core.tournaments.opened("swiss", people),
    )
    await subscribed(core, erased)
    await core.do(core.service.accounts.erase, erased)
    await core.wait()
    assert (await core.tournaments.next_step(running, other)).trophy == 1
    assert await core.tournaments.next_step(coming, erased) is None
    assert await core.read.tournaments.series.subscriptions(erased) == []
    [won] = await past_winners(core.read, (await core.tournaments.view(past)).group.id)
    assert [(place, player.shown_name) for place, player in won.podium] == [(1, "")]


async def test_a_guest_takes_trophies_entries_and_a_game_in_hand_along(core):
    guest, other, account = await core.people(3)
    await core.tournaments.play_to_the_end(
        await core.tournaments.started("knockout", [guest, other])
    )
    key, series = (
        await core.tournaments.started("swiss", [guest, other]),
        await subscribed(core, guest),
    )
    await core.do(core.service.accounts.merge, guest, account)
    await core.tournaments.resign(key, other)
    assert [trophy.place for trophy in await trophies_of(core.read, account)] == [1, 1]
    assert await core.read.tournaments.ids_of_player(guest) == []
    assert await core.read.tournaments.series.subscribers(series) == [account]


async def test_two_entrants_of_a_live_tournament_are_merged_only_after_it(core):
    guest, account = people = await core.people(2)
    key = await core.tournaments.opened("swiss", people)
    with refused("merge-in-tournament"):
        await core.do(core.service.accounts.merge, guest, account)
    await core.do(core.tournaments.hosting.start, key, guest)
    await core.wait()
    await core.tournaments.play_to_the_end(key)
    await core.do(core.service.accounts.merge, guest, account)
    assert [line.player_id for line in (await core.tournaments.view(key)).standings] == people


async def test_erasing_drops_held_news_and_is_not_stopped_by_an_unreadable_game(core):
    erased, _ = people = await core.chat_users(2)
    key = await core.tournaments.started("swiss", people)
    await core.do(lambda tx: tx.tournaments.held_news.add(erased, key))
    core.sql("UPDATE games SET deck = 'nonsense'")
    await core.restart()

    await core.do(core.service.accounts.erase, erased)

    assert (await core.read.players.get(erased)).erased
    assert await core.read.tournaments.held_news.players() == []

import json

from bot.core.tournaments.listings import past_winners, trophies_of
from tests.core.club import refused


async def subscribed(hall, player):
    series = await hall.do(hall.regulars.add, await hall.group(), admin=True)
    await hall.do(hall.regulars.subscribe, series.id, player)
    return series.id


async def test_an_export_lists_tournaments_and_subscriptions(hall):
    people = await hall.chatters(2)
    await hall.play_to_the_end(await hall.started("swiss", people))
    series = await subscribed(hall, people[0])
    data = json.loads(json.dumps(await hall.service.accounts.export(hall.read, people[0])))
    [row] = data["tournaments"]
    assert (row["format"], row["hosted"], row["trophy"]) == ("swiss", True, 1)
    assert data["tournament_subscriptions"] == [series]


async def test_erasing_withdraws_and_leaves_past_standings_whole(hall):
    erased, other = people = await hall.chatters(2)
    past = await hall.started("knockout", people)
    await hall.play_to_the_end(past)
    running, coming = await hall.started("knockout", people), await hall.opened("swiss", people)
    await subscribed(hall, erased)
    await hall.do(hall.service.accounts.erase, erased)
    await hall.wait()
    assert (await hall.next(running, other)).trophy == 1
    assert await hall.next(coming, erased) is None
    assert await hall.read.tournaments.series.subscriptions(erased) == []
    [won] = await past_winners(hall.read, (await hall.seen(past)).group.id)
    assert [(place, player.shown_name) for place, player in won.podium] == [(1, "")]


async def test_a_guest_takes_trophies_entries_and_a_game_in_hand_along(hall):
    guest, other, account = await hall.people(3)
    await hall.play_to_the_end(await hall.started("knockout", [guest, other]))
    key, series = await hall.started("swiss", [guest, other]), await subscribed(hall, guest)
    await hall.do(hall.service.accounts.merge, guest, account)
    await hall.resign(key, other)
    assert [trophy.place for trophy in await trophies_of(hall.read, account)] == [1, 1]
    assert await hall.read.tournaments.ids_of_player(guest) == []
    assert await hall.read.tournaments.series.subscribers(series) == [account]


async def test_two_entrants_of_a_live_tournament_are_merged_only_after_it(hall):
    guest, account = people = await hall.people(2)
    key = await hall.opened("swiss", people)
    with refused("merge-in-tournament"):
        await hall.do(hall.service.accounts.merge, guest, account)
    await hall.do(hall.hosting.start, key, guest)
    await hall.wait()
    await hall.play_to_the_end(key)
    await hall.do(hall.service.accounts.merge, guest, account)
    assert [line.player_id for line in (await hall.seen(key)).standings] == people


async def test_erasing_drops_held_news_and_is_not_stopped_by_an_unreadable_game(hall):
    erased, _ = people = await hall.chatters(2)
    key = await hall.started("swiss", people)
    await hall.do(lambda tx: tx.tournaments.held_news.add(erased, key))
    hall.sql("UPDATE games SET deck = 'nonsense'")
    await hall.restart()

    await hall.do(hall.service.accounts.erase, erased)

    assert (await hall.read.players.get(erased)).erased
    assert await hall.read.tournaments.held_news.players() == []

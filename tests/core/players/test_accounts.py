import json

from bot.core.chat_state import KnownChat
from bot.core.history.games import history_of, recent_opponents
from bot.core.history.records import record_of
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.runtime.errors import RefusedError
from bot.core.social import blocks
from bot.core.tables.model import Status, TableKind
from engine import Variant
from engine.fairness import deal_matches
from tests.core.club import refused


async def test_an_export_holds_ones_own_data_and_no_other_name(hall):
    async def more(records, player_id):
        return {"trophies": [player_id]}

    ann, bob = await hall.people(2)
    await hall.block(ann, bob)
    await hall.wait(0)
    hall.service.accounts.on_export.append(more)
    data = await hall.service.accounts.export(hall.read, ann)
    assert (data["player"]["name"], data["trophies"]) == ("Player 1", [ann])
    assert (data["blocks"], len(data["games"]), len(data["ratings"])) == ([{"other_id": bob}], 1, 1)
    assert "Player 2" not in json.dumps(data)


async def test_erasing_leaves_no_trace_of_the_person_and_the_games_of_others_whole(hall):
    async def hook(tx, player_id):
        hooked.append((await tx.players.get(player_id)).shown_name)

    ann, bob = await hall.people(2)
    hooked, group = [], await hall.group()
    hall.service.accounts.on_erase.append(hook)
    await hall.do(hall.service.profiles.rename, ann, "Zebulon")
    await hall.do(lambda tx: tx.chats.save(KnownChat(987654321, player_id=ann)))
    await hall.do(lambda tx: tx.outbox.add(987654321, "Hello, Zebulon", hall.clock.now()))
    for player in (ann, bob):
        await hall.set_rating(player, 25, games=10)
    old = await hall.finished(ann, bob, kind=TableKind.GROUP, group_id=group)
    lobby, game = await hall.table_for(3, ann, bob), await hall.running(ann, bob)
    await hall.do(hall.service.invitations.send, bob, ann)
    await hall.do(hall.queue.enter, ann)
    await hall.do(hall.service.accounts.erase, ann)

    assert hooked == ["Zebulon"]
    assert await hall.players(lobby) == [bob]
    assert (await hall.table(game)).status is Status.FINISHED
    record = await record_of(hall.read, old)
    assert ("name1" in record.headers, deal_matches(record)) == (False, True)
    assert ((await hall.rating(bob)).games, (await history_of(hall.read, bob)).total) == (12, 2)
    assert await recent_opponents(hall.read, bob) == []
    assert (await leaderboard(hall.read, Variant.SIMPLE)).total == 1
    assert (await group_board(hall.read, group)).lines.total == 1
    assert len((await hall.do(hall.lobbies.rematch, game, bob)).seats) == 1
    data = await hall.service.accounts.export(hall.read, ann)
    assert {key for key, rows in data.items() if rows} == {"player", "tables", "games"}
    await hall.restart()
    stored = b"".join(file.read_bytes() for file in hall.path.parent.iterdir())
    assert b"Player 2" in stored
    assert b"Zebulon" not in stored
    assert b"Player 1" not in stored


async def test_a_game_that_outlives_an_erased_player_rates_the_others(hall):
    ann, bob, cat = await hall.people(3)
    await hall.service.stop()
    table_id = await hall.running(ann, bob, cat)
    await hall.do(hall.service.accounts.erase, ann)
    await hall.play(table_id, "2 resign")
    await hall.wait(0)
    assert [await hall.rating(player) is None for player in (ann, bob, cat)] == [True, False, False]


async def test_a_merge_carries_tables_history_blocks_and_choices(hall):
    guest, ann, bob, cat = await hall.people(4)
    group = await hall.group()
    await hall.do(hall.service.profiles.rename, guest, "Ace")
    await hall.do(hall.service.profiles.choose, guest, "cards_in_row", "6")
    for winner in guest, ann:
        await hall.finished(winner, bob, kind=TableKind.GROUP, group_id=group)
    await hall.block(cat, guest)
    lobby, game = await hall.table_for(3, guest), await hall.running(guest, bob)
    merged = await hall.do(hall.service.accounts.merge, guest, ann)

    assert (merged.id, merged.shown_name, merged.preferences.cards_in_row) == (ann, "Ace", 6)
    assert (await hall.read.players.get(guest)).erased
    assert ((await hall.table(lobby)).host_id, await hall.players(game)) == (ann, [ann, bob])
    assert (await history_of(hall.read, ann)).total == 3
    assert [player.id for player in await blocks.blocked_by(hall.read, cat)] == [ann]
    best = (await group_board(hall.read, group)).lines.items[0]
    assert (best.player.id, best.games) == (ann, 2)


async def test_a_merge_keeps_the_better_founded_rating_of_each_variant(hall):
    guest, ann, bob = await hall.people(3)
    for variant, often, once in (Variant.SIMPLE, guest, ann), (Variant.TRANSFER, ann, guest):
        for player in often, often, once:
            await hall.finished(player, bob, variant=variant)
    await hall.wait(0)
    kept = [await hall.rating(guest), await hall.rating(ann, Variant.TRANSFER)]
    await hall.do(hall.service.accounts.merge, guest, ann)
    assert [await hall.rating(ann), await hall.rating(ann, Variant.TRANSFER)] == kept
    gains = await hall.online.ratings.gains([ann, bob], Variant.SIMPLE)
    assert abs(25 + gains[ann, bob] - kept[0].mu) < 1e-9
    assert abs(25 + gains[bob, ann] - (await hall.rating(bob)).mu) < 1e-9


async def test_two_who_share_a_table_merge_only_after_it_and_keep_one_seat_each(hall):
    guest, ann = await hall.people(2)
    table_id = await hall.running(guest, ann)
    with refused("merge-shared-table"):
        await hall.do(hall.service.accounts.merge, guest, ann)
    await hall.play(table_id, "1 resign")
    await hall.do(hall.service.accounts.merge, guest, ann)
    assert await hall.players(table_id) == [guest, ann]
    assert (await stats_of(hall.read, ann)).total.games == 1


async def test_a_hook_can_refuse_a_merge(hall):
    async def refuse(tx, guest_id, into_id):
        raise RefusedError("merge-in-tournament")

    guest, ann = await hall.people(2)
    hall.service.accounts.on_merge.append(refuse)
    with refused("merge-in-tournament"):
        await hall.do(hall.service.accounts.merge, guest, ann)
    assert not (await hall.read.players.get(guest)).erased

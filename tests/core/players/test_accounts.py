import json

from bot.core.chat_state import KnownChat
from bot.core.history.games import history_of, recent_opponents, record_of
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.runtime.errors import RefusedError
from bot.core.social import blocks
from bot.core.tables.model import Status, TableKind
from engine import Variant
from engine.fairness import deal_matches
from tests.rig.core import refused


async def test_an_export_holds_ones_own_data_and_no_other_name(core):
    async def more(records, player_id):
        return {"trophies": [player_id]}

    ann, bob = await core.people(2)
    await core.block(ann, bob)
    await core.wait(0)
    core.service.accounts.on_export.append(more)
    data = await core.service.accounts.export(core.read, ann)
    assert (data["player"]["name"], data["trophies"]) == ("Player 1", [ann])
    assert (data["blocks"], len(data["games"]), len(data["ratings"])) == ([{"other_id": bob}], 1, 1)
    assert "Player 2" not in json.dumps(data)


async def test_erasing_leaves_no_trace_of_the_person_and_the_games_of_others_whole(core):
    async def hook(tx, player_id):
        hooked.append((await tx.players.get(player_id)).shown_name)

    ann, bob = await core.people(2)
    hooked, group = [], await core.group()
    core.service.accounts.on_erase.append(hook)
    await core.do(core.service.profiles.rename, ann, "Zebulon")
    await core.do(lambda tx: tx.chats.save(KnownChat(987654321, player_id=ann)))
    await core.do(lambda tx: tx.outbox.add(987654321, "Hello, Zebulon", core.clock.now()))
    for player in (ann, bob):
        await core.set_rating(player, 25, games=10)
    old = await core.finished(ann, bob, kind=TableKind.GROUP, group_id=group)
    lobby, game = await core.table_for(3, ann, bob), await core.running(ann, bob)
    await core.do(core.service.invitations.send, bob, ann)
    await core.do(core.queue.enter, ann)
    await core.do(core.service.accounts.erase, ann)

    assert hooked == ["Zebulon"]
    assert await core.players(lobby) == [bob]
    assert (await core.table(game)).status is Status.FINISHED
    record = await record_of(core.read, old)
    assert ("name1" in record.headers, deal_matches(record)) == (False, True)
    assert ((await core.rating(bob)).games, (await history_of(core.read, bob)).total) == (12, 2)
    assert await recent_opponents(core.read, bob) == []
    assert (await leaderboard(core.read, Variant.SIMPLE)).total == 1
    assert (await group_board(core.read, group)).lines.total == 1
    assert len((await core.do(core.lobbies.rematch, game, bob)).seats) == 1
    data = await core.service.accounts.export(core.read, ann)
    assert {key for key, rows in data.items() if rows} == {"player", "tables", "games"}
    await core.restart()
    stored = b"".join(file.read_bytes() for file in core.database.parent.iterdir())
    assert b"Player 2" in stored
    assert b"Zebulon" not in stored
    assert b"Player 1" not in stored


async def test_a_game_that_outlives_an_erased_player_rates_the_others(core):
    ann, bob, cat = await core.people(3)
    await core.service.stop()
    table_id = await core.running(ann, bob, cat)
    await core.do(core.service.accounts.erase, ann)
    await core.play(table_id, "2 resign")
    await core.wait(0)
    assert [await core.rating(player) is None for player in (ann, bob, cat)] == [True, False, False]


async def test_a_merge_carries_tables_history_blocks_and_choices(core):
    guest, ann, bob, cat = await core.people(4)
    group = await core.group()
    await core.do(core.service.profiles.rename, guest, "Ace")
    await core.do(core.service.profiles.choose, guest, "cards_in_row", "6")
    for winner in guest, ann:
        await core.finished(winner, bob, kind=TableKind.GROUP, group_id=group)
    await core.block(cat, guest)
    lobby, game = await core.table_for(3, guest), await core.running(guest, bob)
    merged = await core.do(core.service.accounts.merge, guest, ann)

    assert (merged.id, merged.shown_name, merged.preferences.cards_in_row) == (ann, "Ace", 6)
    assert (await core.read.players.get(guest)).erased
    assert ((await core.table(lobby)).host_id, await core.players(game)) == (ann, [ann, bob])
    assert (await history_of(core.read, ann)).total == 3
    assert [player.id for player in await blocks.blocked_by(core.read, cat)] == [ann]
    best = (await group_board(core.read, group)).lines.items[0]
    assert (best.player.id, best.games) == (ann, 2)


async def test_a_merge_keeps_the_better_founded_rating_of_each_variant(core):
    guest, ann, bob = await core.people(3)
    for variant, often, once in (Variant.SIMPLE, guest, ann), (Variant.TRANSFER, ann, guest):
        for player in often, often, once:
            await core.finished(player, bob, variant=variant)
    await core.wait(0)
    kept = [await core.rating(guest), await core.rating(ann, Variant.TRANSFER)]
    await core.do(core.service.accounts.merge, guest, ann)
    assert [await core.rating(ann), await core.rating(ann, Variant.TRANSFER)] == kept
    gains = await core.online.ratings.gains([ann, bob], Variant.SIMPLE)
    assert abs(25 + gains[ann, bob] - kept[0].mu) < 1e-9
    assert abs(25 + gains[bob, ann] - (await core.rating(bob)).mu) < 1e-9


async def test_two_who_share_a_table_merge_only_after_it_and_keep_one_seat_each(core):
    guest, ann = await core.people(2)
    table_id = await core.running(guest, ann)
    with refused("merge-shared-table"):
        await core.do(core.service.accounts.merge, guest, ann)
    await core.play(table_id, "1 resign")
    await core.do(core.service.accounts.merge, guest, ann)
    assert await core.players(table_id) == [guest, ann]
    assert (await stats_of(core.read, ann)).total.games == 1


async def test_a_hook_can_refuse_a_merge(core):
    async def refuse(tx, guest_id, into_id):
        raise RefusedError("merge-in-tournament")

    guest, ann = await core.people(2)
    core.service.accounts.on_merge.append(refuse)
    with refused("merge-in-tournament"):
        await core.do(core.service.accounts.merge, guest, ann)
    assert not (await core.read.players.get(guest)).erased

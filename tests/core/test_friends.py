import pytest

from bot.core.chat_state import KnownChat
from bot.core.moderation.model import SanctionKind
from bot.core.notices import FriendshipChanged
from bot.core.runtime.clock import DAY
from bot.core.social import friends
from bot.core.social.availability import CHAT_SECONDS, friends_of
from bot.core.social.friends import relation_of
from bot.core.social.model import FriendAction, Relation
from tests.rig.core import refused


async def act(core, player, action, other):
    await core.do(core.service.friends.act, player, other, FriendAction(action))


async def relations(core, one, other):
    return await relation_of(core.read, one, other), await relation_of(core.read, other, one)


async def befriend(core, one, other):
    await core.finished(one, other)
    await act(core, one, "ask", other)
    await act(core, other, "accept", one)


async def seen_by(core, player):
    found = await friends_of(core.read, core.service.activity, player)
    return [(friend.player.id, friend.availability) for friend in found]


@pytest.fixture
async def pair(core):
    ann, bob = await core.chat_users(2)
    await core.finished(ann, bob)
    return ann, bob


async def test_it_takes_a_yes_from_both(core, pair):
    ann, bob = pair
    await act(core, ann, "ask", bob)
    assert await relations(core, ann, bob) == (Relation.ASKED, Relation.ASKING)
    with refused("friend-request-gone"):
        await act(core, ann, "accept", bob)
    assert await seen_by(core, ann) == []
    await act(core, bob, "accept", ann)
    await core.restart()
    assert await relations(core, ann, bob) == (Relation.FRIEND, Relation.FRIEND)


async def test_two_requests_that_cross_make_friends_and_a_repeat_does_nothing(core, pair):
    ann, bob = pair
    for one, other in (pair, pair, (bob, ann), pair):
        await act(core, one, "ask", other)
    assert await relations(core, ann, bob) == (Relation.FRIEND, Relation.FRIEND)
    events = [(n.player_id, n.event) for n in core.notices(FriendshipChanged) if n.event]
    assert events == [(bob, "asked"), (ann, "accepted")]


async def test_only_someone_of_a_finished_game_can_be_asked(core):
    ann, bob, cat = await core.people(3)
    await core.running(ann, bob)
    for other in (ann, bob, cat, 999):
        with refused("friend-not-played"):
            await act(core, ann, "ask", other)


async def test_a_withdrawn_request_cannot_be_accepted(core, pair):
    ann, bob = pair
    await act(core, ann, "ask", bob)
    await act(core, ann, "withdraw", bob)
    with refused("friend-request-gone"):
        await act(core, bob, "accept", ann)


async def test_after_a_no_the_sender_waits_a_week_and_the_other_need_not(core, pair):
    ann, bob = pair
    await act(core, ann, "ask", bob)
    await act(core, bob, "decline", ann)
    await act(core, bob, "ask", ann)
    await act(core, bob, "withdraw", ann)
    await core.wait(7 * DAY - 1)
    await core.store.prune(core.clock.now())
    with refused("friend-asked-lately"):
        await act(core, ann, "ask", bob)
    await core.wait(1)
    await act(core, ann, "ask", bob)
    assert await relation_of(core.read, bob, ann) is Relation.ASKING


async def test_an_unanswered_request_expires_after_a_month(core, pair):
    await act(core, pair[0], "ask", pair[1])
    await core.store.prune(core.clock.now() + 31 * DAY)
    assert await relations(core, *pair) == (Relation.PLAYED, Relation.PLAYED)


async def test_either_can_end_it(core, pair):
    await befriend(core, *pair)
    await act(core, pair[1], "remove", pair[0])
    assert await relations(core, *pair) == (Relation.PLAYED, Relation.PLAYED)


async def test_withdrawing_gives_none_of_the_days_requests_back(core, monkeypatch):
    monkeypatch.setattr(friends, "REQUESTS_A_DAY", 2)
    ann, *others = await core.people(4)
    for other in others:
        await core.finished(ann, other)
    for other in others[:2]:
        await act(core, ann, "ask", other)
        await act(core, ann, "withdraw", other)
    with refused("friend-request-limit"):
        await act(core, ann, "ask", others[2])
    await core.wait(DAY)
    await act(core, ann, "ask", others[2])


async def test_a_full_list_takes_nobody_whoever_asks(core, pair, monkeypatch):
    monkeypatch.setattr(friends, "MOST_FRIENDS", 1)
    (ann, bob), (cat, dan) = pair, await core.people(2)
    await core.finished(ann, cat)
    await core.finished(ann, dan)
    await act(core, cat, "ask", ann)
    await befriend(core, ann, bob)
    with refused("friend-limit"):
        await act(core, ann, "accept", cat)
    with refused("friend-list-full"):
        await act(core, dan, "ask", ann)


@pytest.mark.parametrize("reason", ["block", "mute", "many"])
async def test_a_block_is_refused_like_any_other_closed_door(core, pair, reason, monkeypatch):
    ann, bob = pair
    if reason == "block":
        await core.do(core.service.offers.block, bob, ann)
    elif reason == "mute":
        await core.do(core.service.profiles.choose, bob, "mute_invitations", "on")
    else:
        monkeypatch.setattr(friends, "MOST_REQUESTS", 0)
    assert await relation_of(core.read, ann, bob) is Relation.PLAYED
    with refused("friend-requests-off"):
        await act(core, ann, "ask", bob)


@pytest.mark.parametrize("steps", [["ask"], ["ask", "accept"]])
@pytest.mark.parametrize("blocker", [0, 1])
async def test_a_block_ends_a_friendship_or_a_request(core, pair, steps, blocker):
    for step, (one, other) in zip(steps, (pair, pair[::-1]), strict=False):
        await act(core, one, step, other)
    one, other = pair[blocker], pair[1 - blocker]
    await core.do(core.service.offers.block, one, other)
    assert await relations(core, one, other) == (Relation.BLOCKED, Relation.PLAYED)
    assert core.sql("SELECT * FROM friends") == []
    assert core.sql("SELECT * FROM friend_requests WHERE waiting") == []


async def test_a_ban_from_public_play_withdraws_requests_to_strangers(core, pair):
    ann, bob = pair
    await act(core, ann, "ask", bob)
    await core.do(core.service.sanctions.impose, ann, SanctionKind.BAN, 1)
    assert await relation_of(core.read, bob, ann) is Relation.PLAYED
    with refused("public-ban"):
        await act(core, ann, "ask", bob)


async def test_a_friend_is_free_only_while_seen_and_in_no_timed_game(core, pair):
    (ann, bob), (cat,), activity = pair, await core.people(1), core.service.activity
    await befriend(core, ann, bob)
    await befriend(core, ann, cat)
    assert await seen_by(core, ann) == [(cat, "away"), (bob, "away")]
    activity.used_chat(bob)
    assert await seen_by(core, ann) == [(bob, "free"), (cat, "away")]
    table = await core.running(cat, bob)
    assert await seen_by(core, ann) == [(cat, "playing"), (bob, "playing")]
    await core.play(table, "1 resign")
    await core.wait(CHAT_SECONDS)
    activity.show_page(cat)
    activity.show_page(cat)
    activity.hide_page(cat)
    assert await seen_by(core, ann) == [(cat, "free"), (bob, "away")]
    activity.hide_page(cat)
    assert await seen_by(core, ann) == [(cat, "away"), (bob, "away")]


async def test_someone_whom_no_invitation_would_reach_is_not_free(core, pair):
    (ann, bob), (cat,) = pair, await core.chat_users(1)
    for friend in (bob, cat):
        await befriend(core, ann, friend)
        core.service.activity.used_chat(friend)
    await core.do(core.service.profiles.choose, bob, "mute_invitations", "on")
    await core.do(lambda tx: tx.chats.save(KnownChat(cat, player_id=cat, open=False)))
    assert await seen_by(core, ann) == [(cat, "away"), (bob, "away")]


async def test_a_partner_is_invited_to_a_new_team_table(core, pair):
    ann, bob = pair
    sent = await core.do(core.service.invitations.send, ann, bob, partner=True)
    table = await core.do(core.service.invitations.accept, sent.id, bob)
    assert (table.setup.rules.players, [seat.side for seat in table.seats]) == (4, [sent.side] * 2)
    assert sent.side is not None


async def test_linking_hands_friends_over_and_keeps_the_accounts_blocks(core, pair):
    (ann, bob), (guest, cat, dan, eve) = pair, await core.people(4)
    for friend in (ann, bob, cat):
        await befriend(core, guest, friend)
    await act(core, bob, "ask", ann)
    await core.block(ann, cat)
    for one, other in ((guest, dan), (dan, ann), (eve, guest)):
        await core.finished(one, other)
        await act(core, one, "ask", other)
    await core.do(core.service.accounts.merge, guest, ann)
    assert {friend for friend, _ in await seen_by(core, ann)} == {bob, dan}
    assert [one.id for one in await core.online.friends.asking(ann)] == [eve]
    assert await core.online.friends.asked_by(ann) == await seen_by(core, cat) == []


async def test_friends_are_in_the_download_and_erasure_leaves_no_row(core, pair):
    (ann, bob), (cat,) = pair, await core.people(1)
    await befriend(core, ann, bob)
    await core.finished(cat, ann)
    await act(core, cat, "ask", ann)
    await core.wait()
    data = await core.service.accounts.export(core.read, ann)
    assert [row["friend_id"] for row in data["friends"]] == [bob]
    assert [row["sender_id"] for row in data["friend_requests"] if row["waiting"]] == [cat]
    assert [(row["won"], row["lost"]) for row in data["head_to_head"]] == [(2, 0), (0, 1)]
    assert len(data["rating_history"]) == 3
    await core.do(core.service.accounts.erase, ann)
    for table in ("friends", "friend_requests", "head_to_head"):
        assert core.sql(f"SELECT * FROM {table}") == []
    for table in ("tallies", "rating_history"):
        assert core.sql(f"SELECT DISTINCT player_id FROM {table}") == [(bob,), (cat,)]

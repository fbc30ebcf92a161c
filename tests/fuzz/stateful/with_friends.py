"""Friends and profiles: their actions, and what holds of friendships and of the stored totals."""

from collections import Counter

from bot.core.social.model import FriendAction
from bot.core.tables.model import Status
from tests.fuzz.stateful.acting import action, expect, on_web, pick, sit_down, tap
from tests.fuzz.stateful.at_tables import answer_invitation


@action(4)
async def befriend(world, person):
    """Ask, or say yes."""
    expect(world, *((answer_request, other) for other in world.people if other is not person))
    if not on_web(world, person):
        await world.say(person, "/friends")
        await tap(world, person, r"fr:\w+:(ask|accept)")
    elif other := pick(world, (await person.client.call("friends/list"))["opponents"]):
        await world.call(person, "friends/change", profile=other["profile"], action="ask")


@action(1)
async def answer_request(world, person):
    if not (sender := pick(world, await world.read.online.friends.asking(person.id))):
        return
    if on_web(world, person):
        answer = world.random.choice(["accept", "accept", "decline"])
        await world.call(person, "friends/change", profile=sender.profile_key, action=answer)
    else:
        await world.say(person, "/friends")
        await tap(world, person, rf"fr:{sender.profile_key}:accept")


@action(2)
async def use_profile(world, person):
    """Anyone's, whatever the two are to each other."""
    key = (await world.read.players.get(pick(world, world.people).id)).profile_key
    if on_web(world, person):
        change = world.random.choice(list(FriendAction))
        await world.call(person, "friends/change", profile=key, action=change)
        await world.call(person, "players/show", profile=key)
    else:
        await world.say(person, f"/start p_{key}")
        await tap(world, person, rf"f[pr]:{key}:(?!block)")
        await tap(world, person, rf"fr:{key}:remove")


@action(2)
async def challenge_friend(world, person):
    if not person.client or not (
        friend := pick(world, (await person.client.call("friends/list"))["friends"])
    ):
        return
    expect(world, (answer_invitation, world.person_of(friend["person"])))
    partner = world.random.random() < 0.3
    await sit_down(world, person, "friends/invite", person=friend["person"], partner=partner)


async def friendships_are_mutual_and_unblocked(world):
    rows, present = world.read.access.rows, {person.id for person in world.people}
    friends = set(await rows("SELECT player_id, friend_id FROM friends"))
    asked = set(await rows("SELECT sender_id, recipient_id FROM friend_requests WHERE waiting"))
    blocks = set(await rows("SELECT player_id, other_id FROM blocks"))
    for one, other in friends | asked:
        assert {one, other} <= present and one != other, (one, other)
        assert not {(one, other), (other, one)} & blocks, (one, other)
        assert ((other, one) in friends) == ((one, other) in friends), (one, other)
        assert (other, one) not in asked, (one, other)
    world.reached["friends"] += bool(friends)


async def totals_follow_the_results(world):
    present, games, lost, met = {p.id for p in world.people}, Counter(), Counter(), Counter()
    for table in world.tables.values():
        if table.status is Status.FINISHED:
            result = await world.read.results.get(table.id)
            people = [placing for placing in result.placings if placing.player_id in present]
            for one in people:
                games[one.player_id] += 1
                lost[one.player_id] += one.lost
                met.update((one.player_id, other.player_id) for other in people if other != one)
    rows = world.read.access.rows
    stored = await rows("SELECT player_id, sum(games), sum(lost) FROM tallies GROUP BY 1")
    assert set(stored) == {(player, games[player], lost[player]) for player in games}
    stored = await rows("SELECT player_id, other_id, games + together FROM head_to_head")
    assert {(one, other): count for one, other, count in stored} == met


INVARIANTS = (friendships_are_mutual_and_unblocked, totals_follow_the_results)

from tests.rig.puzzles import at, move_on_web, solve_on_web, wrong_move
from tests.rig.site_clients import refusal


async def test_a_guest_misses_retries_and_solves_the_days_puzzle(site):
    ann = await site.guest()
    info = await ann.call("puzzles/daily")
    line = info["line"]
    [start] = line["steps"]
    assert [len(hand) for hand in start["hands"].values()] == [
        seat["count"] for seat in start["seats"] if not seat["toMove"]
    ]
    assert (info["share"], info["maySeeSolution"], info["nextDayIn"]) == (None, False, 16 * 3600)
    card = line["choice"]["playable"][0]
    assert (await ann.call("puzzles/select", **at(info), cards=[card]))["choice"]["cards"] == [card]
    [[foreign, *_]] = start["hands"].values()
    assert (await ann.call("puzzles/select", **at(info), cards=[foreign]))["fault"]

    missed = await move_on_web(site, ann, info, wrong_move)
    assert missed["stage"] in ("draws", "loses")
    assert len(missed["line"]["steps"]) > 2 and missed["rightMoves"] == 0
    for call, more in (("select", {"cards": []}), ("move", {"move": "take"}), ("retry", {})):
        code = await refusal(ann.call(f"puzzles/{call}", **at(info), **more))
        assert code == "refused-puzzle-changed"
    solved = await solve_on_web(site, ann, await ann.call("puzzles/retry", **at(missed)))
    assert solved["line"]["steps"][-1]["result"]["durak"] == 3 - line["seat"]
    assert solved["share"].endswith("🟥🟩 in 2 tries")
    assert (await ann.call("puzzles/progress"))["streak"] == 1


async def test_the_solution_ends_a_rated_attempt_which_is_nobody_elses(site):
    ann, bob = await site.guest(), await site.guest()
    missed = await move_on_web(site, ann, await ann.call("puzzles/next"), wrong_move)
    assert await refusal(bob.call("puzzles/solution", **at(missed))) == "refused-no-such-puzzle"
    shown = await ann.call("puzzles/solution", **at(missed))
    assert shown["line"]["steps"][-1]["result"]["durak"] == 3 - shown["line"]["seat"]
    assert shown["progress"]["rating"] == 1100 + shown["gain"] < 1100
    assert await ann.call("puzzles/open", attempt=shown["attempt"]) == shown
    assert (await ann.call("puzzles/next"))["attempt"] != shown["attempt"]


async def test_the_puzzle_rating_is_on_a_profile_from_the_first_try(site):
    ann, bob = await site.guest(), await site.guest()
    key = (await site.read.players.get(await ann.player_id())).profile_key
    info = await ann.call("puzzles/next")
    assert (await ann.call("profile"))["puzzleRating"] is None
    points = (await move_on_web(site, ann, info, wrong_move))["progress"]["rating"]
    for profile in (await ann.call("profile"), await bob.call("players/show", profile=key)):
        assert profile["puzzleRating"] == {"points": points, "provisional": True}

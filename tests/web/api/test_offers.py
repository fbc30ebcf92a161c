"""Rematches, invitations and seats on the web: when a yes lapses, and what pages are then told."""

import pytest

from bot.core.tables.model import AWAY
from tests.rig.chat import ChatDriver
from tests.rig.driver import eventually
from tests.rig.site_clients import refusal


class Rivals:
    """Ann and Bob after a game, each with its result open."""

    async def meet(self, site):
        self.site = site
        self.ann, self.bob = await site.guest("Ann"), await site.guest("Bob")
        self.game, (self.anns, self.bobs) = await site.deal([self.ann, self.bob])
        await self.anns.move("resign")
        return self

    async def offer_rematch(self):
        self.lobby = (await self.ann.call("tables/rematch", table=self.game))["table"]
        await self.bobs.until(lambda: self.bobs.table["rematchOffered"])

    async def invite(self):
        bob = await self.bob.player_id()
        self.lobby = (await self.ann.call("friends/invite", person=bob))["table"]
        await self.bobs.until(lambda: self.bobs.me["invitations"])

    async def ann_plays(self):
        for one in self.ann, await self.site.guest():
            await one.call("queue/enter")

    async def bob_plays(self):
        for one in self.bob, await self.site.guest():
            await one.call("queue/enter")

    async def bob_blocks(self):
        await self.bob.call("friends/block", person=await self.ann.player_id(), blocked=True)

    async def bob_declines(self):
        await self.bob.call("tables/leave", table=self.lobby)

    async def ann_closes(self):
        await self.ann.call("tables/cancel", table=self.lobby)

    async def ann_changes_the_clock(self):
        await self.ann.call("tables/choose", table=self.lobby, option="clock", value="30")


@pytest.fixture
async def rivals(site):
    return await Rivals().meet(site)


@pytest.mark.parametrize(
    "cause", [Rivals.ann_plays, Rivals.bob_plays, Rivals.bob_blocks, Rivals.bob_declines]
)
async def test_a_lapsed_rematch_leaves_the_rivals_result_and_tables(site, rivals, cause):
    await rivals.offer_rematch()
    await cause(rivals)
    bobs = rivals.bobs
    await bobs.until(lambda: bobs.table["rematch"] is None and not bobs.table["rematchOffered"])
    await bobs.until(lambda: rivals.lobby not in [one["token"] for one in bobs.me["tables"]])


async def test_the_old_rival_cannot_deal_a_second_game_to_someone_who_has_moved_on(site, rivals):
    await rivals.offer_rematch()
    await rivals.ann_plays()
    token = (await rivals.bob.call("tables/rematch", table=rivals.game))["table"]
    assert (await site.table(token)).status == "lobby"


async def test_a_changed_rematch_is_shown_and_needs_a_new_yes(site, rivals):
    await rivals.offer_rematch()
    await rivals.ann_changes_the_clock()
    assert (await rivals.bob.call("tables/rematch", table=rivals.game))["table"] == rivals.lobby
    assert (await rivals.bob.watch(rivals.lobby)).table["lobby"]["changed"] == {"clock": "60"}
    await rivals.bob.call("tables/join", table=rivals.lobby)
    assert (await site.table(rivals.lobby)).status == "playing"


async def test_an_old_results_rematch_opens_a_new_lobby(site, rivals):
    await rivals.offer_rematch()
    await rivals.bob.call("tables/rematch", table=rivals.game)
    await (await rivals.bob.watch(rivals.lobby)).move("resign")
    token = (await rivals.ann.call("tables/rematch", table=rivals.game))["table"]
    assert (await site.table(token)).status == "lobby"


@pytest.mark.parametrize(
    "cause", [Rivals.ann_closes, Rivals.ann_plays, Rivals.bob_plays, Rivals.ann_changes_the_clock]
)
async def test_a_lapsed_invitation_disappears_and_bars_nobody(rivals, cause):
    await rivals.invite()
    [invitation] = rivals.bobs.me["invitations"]
    await cause(rivals)
    await rivals.bobs.until(lambda: not rivals.bobs.me["invitations"])
    await rivals.bob.call("friends/decline", invitation=invitation["id"])
    await rivals.invite()


@pytest.mark.parametrize(("comes_back", "status"), [(False, "lobby"), (True, "playing")])
async def test_a_host_who_has_closed_the_page_is_asked_first(site, comes_back, status):
    ann, bob = await site.guest(), await site.guest()
    token = (await ann.call("tables/open", public=True))["table"]
    await (await ann.watch(token)).raw.close()

    async def is_away():
        return (await site.table(token)).seats[0].seen_at == AWAY

    await eventually(is_away)
    if comes_back:
        await ann.watch(token)
    await bob.call("tables/join", table=token)
    assert (await site.table(token)).status == status


async def test_seats_cut_down_to_those_taken_wait_for_the_start(site):
    (ann, bob) = await site.guest(), await site.guest()
    token, _ = await site.deal([ann, bob], seats="3")
    await ann.call("tables/choose", table=token, option="seats", value="2")
    assert (await site.table(token)).status == "lobby"
    await ann.call("tables/start", table=token)
    assert (await site.table(token)).status == "playing"


async def test_where_only_admins_open_tables_an_admin_opens_a_rematch_on_the_web(tmp_path):
    async with ChatDriver(tmp_path) as chat:
        await chat.deal(chat.ann, chat.bob)
        await chat.tap(chat.ann, await chat.say(chat.ann, "/settings"), "Admins only")
        await chat.resign(chat.bob)
        ann = await chat.site.telegram_user(chat.ann.id)
        bob = await chat.site.telegram_user(chat.bob.id)
        game = (await chat.service.store.read.tables.get(1)).token
        assert await refusal(bob.call("tables/rematch", table=game)) == "refused-admins-open"
        for one in ann, bob:
            await one.call("tables/rematch", table=game)
        assert (await chat.service.store.read.tables.get(2)).status == "playing"

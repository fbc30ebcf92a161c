import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_guest_is_asked_for_a_name_once_and_then_sits_down(site, browser):
    host = await site.guest("Bob")
    token = (await host.call("tables/open", setup={"seats": "3"}))["table"]
    async with browsing(browser, site.url, first_visit=True) as ann:
        await ann.page.goto(f"{site.url}/?t={token}")
        await ann.tap("join")
        assert ann.page.url == f"{site.url}/#/t/{token}"
        await ann["first-name"].fill("@annie")
        await ann.tap("save-name")
        await ann["toast"].wait_for()
        assert len((await site.table(token)).seats) == 1
        await ann["first-name"].fill("Ann")
        await ann.tap("save-name")
        await expect(ann["sitter"].last).to_contain_text("Ann")


async def test_a_guest_who_waits_for_a_seat_is_asked_for_a_name_too(site, browser):
    token, _ = await site.deal([await site.guest("Bob"), await site.guest("Cat")])
    async with browsing(browser, site.url, first_visit=True) as ann:
        await ann.open(f"/t/{token}")
        await ann.tap("queue")
        await ann["first-name"].fill("Ann")
        await ann.tap("save-name")
        await ann["unqueue"].wait_for()


async def test_a_guest_may_keep_the_given_name_and_the_computer_asks_none(site, browser):
    async with browsing(browser, site.url, first_visit=True) as ann:
        await ann.open("/computer")
        await ann.page.locator("main .button.gold, main .button.primary").first.click()
        await ann["game"].wait_for()
        await ann.open("/play")
        await ann.tap("stay-guest")
        bob = await site.guest("Bob")
        await bob.call("queue/enter")
        await expect(ann["seat-1"].or_(ann["seat-2"]).filter(has_text="Bob")).to_have_count(1)


async def test_from_a_seat_to_the_profile_to_a_friend_and_a_challenge(site, browser):
    bob = await site.guest("Bob")
    async with browsing(browser, site.url) as ann:
        own = await ann.arrive(site)
        token, sockets = await site.deal([own, bob])
        await sockets[1].move("resign")
        await ann.open(f"/t/{token}")
        await ann.page.get_by_label("Profile: Bob").click()
        await expect(ann["head-to-head"]).to_contain_text("1 : 0")
        await ann["graph"].wait_for()
        assert await ann.serious_axe_findings() == []
        await ann.tap("friend-ask")
        await ann["friend-withdraw"].wait_for()
        [asking] = (await bob.call("friends/list"))["asking"]
        await bob.call("friends/change", profile=asking["profile"], action="accept")
        await expect(ann["relation"]).to_contain_text("free")
        await ann.tap("invite")
        await expect(ann["sitter"]).to_contain_text("1116?")
        await expect(ann.page.locator("dialog")).to_have_count(0)
        await sockets[1].until(lambda: sockets[1].me["invitations"])
        await ann.open("/friends")
        await ann.tap("player", "friend-remove", "confirm")
        await ann["friend-ask"].last.wait_for()
        assert (await bob.call("friends/list"))["friends"] == []

import pytest

from tests.rig.site_clients import refusal


@pytest.mark.parametrize("remember", [False, True])
async def test_a_wish_becomes_the_usual_one_on_request_and_a_bare_call_ignores_it(site, remember):
    ann, wish = await site.guest("Ann"), {"variants": ["simple", "transfer"], "seats": [2, 4]}
    bare = {"variants": ["simple"], "seats": [2]}
    assert (await ann.call("queue/enter", wish=wish, remember=remember))["search"]["wanted"] == wish
    assert (await ann.call("queue/enter"))["search"]["wanted"] == bare
    usual = (await ann.call("queue/enter", wish="usual"))["search"]["wanted"]
    assert usual == (wish if remember else bare)
    empty = {"variants": [], "seats": [2]}
    assert await refusal(ann.call("queue/enter", wish=empty)) == "refused-empty-search"


@pytest.mark.parametrize("body", [{}, {"meanwhile": True}])
async def test_the_computer_ends_a_search_unless_it_is_asked_for_meanwhile(site, body):
    ann = await site.guest("Ann")
    await ann.call("queue/enter", wish="usual", tab="one")
    await ann.call("queue/computer", **body)
    assert bool((await ann.call("queue/renew"))["search"]) is bool(body)
    await ann.call("queue/cancel", tab="one")
    assert bool((await ann.call("queue/found"))["search"]) is bool(body)

"""The API describes itself, and a response that breaks its description is the server's fault."""

import re

import pytest

from bot.web.api.routes import CALLS
from tests.rig.site_clients import RefusalError


async def document_of(site):
    async with site.http.get(f"{site.url}/api/openapi.json") as answer:
        return await answer.json(), await answer.text()


async def test_the_document_has_every_call_and_every_model_that_it_names(site):
    document, text = await document_of(site)
    assert set(document["paths"]) == {f"/api/{name}" for name in ("session", "socket", *CALLS)}
    named = set(re.findall(r'"#/components/schemas/([^"]+)"', text))
    assert named | {"ClientFrame", "ServerFrame"} == set(document["components"]["schemas"])


async def test_answers_and_frames_have_the_fields_that_the_document_gives(site):
    schemas = (await document_of(site))[0]["components"]["schemas"]
    ann, bob = await site.guest(), await site.guest()
    _, [socket, _] = await site.deal([ann, bob])
    sent = {
        "SessionInfo": ann.welcome,
        "ProfileInfo": await ann.call("profile"),
        "MeFrame": socket.me,
        "TableFrame": socket.table,
        "GameInfo": socket.table["game"],
    }
    for model, fields in sent.items():
        assert set(fields) == set(schemas[model]["required"]), model


async def test_an_invalid_response_is_logged_and_not_blamed_on_the_request(
    site, no_errors, monkeypatch
):
    ann = await site.guest()
    monkeypatch.setattr("bot.web.api.ratings.games_to_rank", lambda _: "many")
    with pytest.raises(RefusalError) as refused:
        await ann.call("leaders", variant="simple")
    assert (refused.value.status, refused.value.code) == (500, "failed")
    assert no_errors.pop()["event"] == "web request failed"

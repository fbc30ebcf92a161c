"""A whole game in the engines of Firefox and Safari."""

import asyncio
import json
import time

import pytest

from tests.rig.browser import NEXT_PRESS, RETRY_MS
from tests.rig.driver import eventually
from tests.rig.other_browsers import Firefox, WebKit

pytestmark = pytest.mark.asyncio(loop_scope="module")

#: A running clock would keep the page drawing.
SHORT_GAME = {"variant": "throw-in", "seats": "2", "deck": "24", "clock": "0"}
NOTE_FAULTS = """() => {
  window.faults = [];
  console.error = (...parts) => faults.push(parts.join(" "));
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => faults.push(`${kind}: ${event.message ?? event.reason}`));
}"""
MIDDLE = """(id) => {
  const element = document.querySelector(`[data-testid="${id}"]`);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
}"""


@pytest.mark.parametrize("engine", [Firefox, WebKit])
async def test_a_guest_plays_the_computer_to_the_result(site, engine, tmp_path_factory):
    async def run(function, argument=None):
        expression = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        return json.loads(await page.evaluate(expression))

    async def next_press(seen):
        retry_at = time.monotonic() + RETRY_MS / 1000

        async def look():
            await asyncio.sleep(0.05)
            return await run(NEXT_PRESS, seen if time.monotonic() < retry_at else None)

        return await eventually(look)

    async with engine.open(tmp_path_factory.mktemp("home")) as page:
        await page.goto(site.url)
        await run(NOTE_FAULTS)
        key = await eventually(lambda: run("() => localStorage['durak-token']"))
        guest = await site.guest(token=key)
        token = (await guest.call("tables/open", setup=SHORT_GAME))["table"]
        await guest.call("tables/computer", table=token, level="easy")
        await run("(path) => { location.hash = path; }", f"/t/{token}")
        turn = {"state": None}
        while not (turn := await next_press(turn["state"])).get("over"):
            if spot := await run(MIDDLE, turn["id"]):
                await page.click(*spot)
        outcome = await run("() => document.querySelector('[data-outcome]').dataset.outcome")
        assert await run("() => faults") == []

    result = (await site.game(token)).state.result
    seat = (await site.table(token)).number_of(await guest.player_id())
    assert result.ending == "played-out"
    assert outcome == {None: "drawn", seat: "lost"}.get(result.durak, "won")

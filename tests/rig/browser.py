"""Headless Chromium, and a person who uses the web table in it."""

import json
import re
import shutil
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from playwright.async_api import TimeoutError as PageTimeoutError
from playwright.async_api import async_playwright, expect

# Without these Chromium calls home at every start.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 860}
PATIENCE_MS = 60_000
#: After this long without a change, a person presses again.
RETRY_MS = 3000
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
#: What Chromium itself reports when a request is refused or the server is away.
NETWORK_NOISE = re.compile(r"Failed to load resource|WebSocket connection to")

expect.set_options(timeout=PATIENCE_MS)

NEXT_PRESS = """(seen) => {
  const find = (id) => document.querySelector(`[data-testid="${id}"]`);
  if (find("result")) return { over: true };
  if (find("actions")?.dataset.toMove !== "true" || find("offline")) return null;
  if (find("actions").dataset.busy === "true") return null;
  const { version } = find("game").dataset;
  const card = document.querySelector('[data-playable="true"]')?.dataset.testid;
  const move = ["beat", "transfer", "lead", "add"].map((verb) => `move-${verb}`).find(find);
  const decline = ["move-take", "move-pass"].find(find);
  const id = move ?? card ?? decline;
  const state = [version, id, document.querySelectorAll('[aria-pressed="true"]').length].join();
  return id && state !== seen ? { id, state } : null;
}"""

_TELEGRAM_APP = """
window.told = [];
window.TelegramWebviewProxy = {
  postEvent: (name, data) => told.push([name, data && JSON.parse(data)]),
};
// Its web view saves no file by itself.
const click = HTMLAnchorElement.prototype.click;
HTMLAnchorElement.prototype.click = function () {
  if (!this.download) click.call(this);
};"""


class BrowserDriver:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.faults = []
        #: The text of every frame that the page's sockets have received.
        self.frames = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_console)
        page.on("request", self._note_request)
        page.on("websocket", lambda s: s.on("framereceived", lambda text: self.frames.append(text)))

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    async def open(self, path="/"):
        await self.page.goto(f"{self.url}/#{path}")
        await self.page.locator("h1").wait_for()

    async def arrive(self, site):
        """Opens the site, and returns the same guest as a client of its API."""
        await self.open()
        return await site.guest(token=await self.token())

    async def launch_in_telegram(self, init_data, path="", colour="#ffffff", **more):
        """As Telegram's apps do it. What the page says to them ends up in `window.told`."""
        await self.page.add_init_script(_TELEGRAM_APP)
        launch = {
            "tgWebAppData": init_data,
            "tgWebAppVersion": "9.0",
            "tgWebAppPlatform": "android",
            "tgWebAppThemeParams": json.dumps({"bg_color": colour}),
        }
        await self.open(f"{path}{'?' if path else ''}{urlencode(launch | more)}")

    async def told(self, event):
        """The data of each such event that the page has sent to Telegram."""
        return [data for name, data in await self.page.evaluate("told") if name == event]

    async def hear_from_telegram(self, event, data=None):
        await self.page.evaluate("(sent) => Telegram.WebView.receiveEvent(...sent)", [event, data])

    async def tap(self, *test_ids):
        for test_id in test_ids:
            await self._aim_afresh()
            await self[test_id].click()

    async def token(self):
        return await self.page.evaluate("localStorage['durak-token']")

    @property
    def table_token(self):
        return self.page.url.rpartition("/")[2]

    async def hand(self):
        cards = self.page.locator('[data-testid^="card-"]')
        return sorted(await cards.evaluate_all("all => all.map(c => c.dataset.testid.slice(5))"))

    async def play(self, until_version=None, press=None):
        """Plays what the page offers until the result shows, or their turn comes that late."""
        # Not on every frame, which would keep the page drawing.
        seen, look = None, partial(self.page.wait_for_function, NEXT_PRESS, polling=40)
        while True:
            try:
                found = await look(arg=seen, timeout=RETRY_MS)
            except PageTimeoutError:
                found = await look()
            turn = await found.json_value()
            seen = turn.get("state")
            if turn.get("over") or (until_version and int(seen.split(",")[0]) >= until_version):
                return
            await (press or self.point_at)(turn["id"])

    async def point_at(self, test_id):
        """A real click, unless a frame has taken the thing away since it was seen."""
        spot = await self.page.evaluate(
            """(id) => {
              const box = document.querySelector(`[data-testid="${id}"]`)?.getBoundingClientRect();
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            test_id,
        )
        if spot:
            await self._aim_afresh()
            await self.page.mouse.click(*spot)

    async def reach_by_keys(self, test_id):
        """Tab to it, or to the hand and along it, and press Enter."""
        for _ in range(60):
            focused = await self.page.evaluate("document.activeElement.dataset.testid ?? ''")
            if focused == test_id:
                # After another key it is a new press, however soon it comes.
                await self.page.keyboard.press("Shift")
                return await self.page.keyboard.press("Enter")
            along = focused.startswith("card-") and test_id.startswith("card-")
            await self.page.keyboard.press("ArrowRight" if along else "Tab")
        # A frame may have taken it away meanwhile.
        assert await self[test_id].count() == 0, f"the keyboard cannot reach {test_id}"
        return None

    async def drag_to_middle(self, card):
        table = await self["table"].bounding_box()
        await self[f"card-{card}"].hover()
        await self.page.mouse.down()
        await self.page.mouse.move(
            table["x"] + table["width"] / 2, table["y"] + table["height"] * 0.45, steps=4
        )
        await self.page.mouse.up()

    async def serious_axe_findings(self):
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text("utf-8"))
        found = await self.page.evaluate(
            "axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)"
        )
        return [
            (finding["id"], [(node["target"], node["failureSummary"]) for node in finding["nodes"]])
            for finding in found
            if finding["impact"] in ("serious", "critical")
        ]

    async def _aim_afresh(self):
        """Tests tap faster than people do, and the page would take two taps for a double tap."""
        await self.page.mouse.move(0, 0)

    def _note_console(self, message):
        if message.type == "error" and not NETWORK_NOISE.search(message.text):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"a request to another site: {request.url}")


@asynccontextmanager
async def open_browser():
    """The Chromium on the PATH, or else the one that Playwright has installed."""
    async with async_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        chromium = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield chromium
        finally:
            await chromium.close()


@asynccontextmanager
async def browsing(browser, url, viewport=PHONE, *, first_visit=False, **options):
    """A browser of their own. A script error, a missing text or a broken policy fails the test.

    Unless it is a `first_visit`, its guest has been asked for a name before.
    """
    # Without a graphics card most of a test's time goes on pixels, so there are few of them.
    usual = {"reduced_motion": "reduce", "locale": "en-GB", "device_scale_factor": 0.4}
    context = await browser.new_context(viewport=viewport, **usual | options)
    if not first_visit:
        await context.add_init_script("try { localStorage['durak-name-asked'] = 'yes' } catch {}")
    try:
        person = BrowserDriver(await context.new_page(), url)
        yield person
        assert person.faults == [], person.faults
    finally:
        await context.close()

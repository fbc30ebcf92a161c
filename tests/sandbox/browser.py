"""Headless Chromium for tests: import the `browser` fixture, or use `open_browser()`."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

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


@pytest.fixture
async def browser():
    async with open_browser() as chromium:
        yield chromium

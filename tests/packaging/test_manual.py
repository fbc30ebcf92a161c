"""The manual's links lead somewhere, and the README leads to every page."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def links_in(page):
    targets = re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8"))
    parts = (target.partition("#") for target in targets if "://" not in target)
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in parts]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in links_in(page):
        assert file.exists()
        assert not anchor or anchor in anchors_of(file), f"{file.name}#{anchor}"


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES) <= {file for file, _ in links_in(README)}
    linked = {file for page in (README, *PAGES) for file, _ in links_in(page)}
    assert set((ROOT / "docs" / "images").iterdir()) <= linked

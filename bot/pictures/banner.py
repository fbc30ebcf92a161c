"""The picture beside a link to the site, in the size that messengers show whole."""

from bot.pictures import art
from bot.pictures.frame import CREAM, GOLD, MARGIN, render
from bot.pictures.text import line

BANNER_WIDTH, BANNER_HEIGHT = 1200, 630


def banner_picture(title: str, tagline: str) -> bytes:
    middle, room = BANNER_WIDTH / 2, BANNER_WIDTH - 2 * MARGIN
    suits = "".join(
        f'<path d="{path}" fill="{GOLD if place % 2 else CREAM}"'
        f' transform="translate({middle + (place - 1.5) * 220} 315) scale(1.7)"/>'
        for place, path in enumerate(art.suit_paths())
    )
    words = line(tagline, middle, 515, size=44, room=room, colour=CREAM, anchor="middle")
    return render(title, suits + words, BANNER_WIDTH, BANNER_HEIGHT)

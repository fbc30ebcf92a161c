"""Reading everything that a socket was sent, against the stored game."""

import json
import re

from engine import Card

_CARD = re.compile(r"(?<![\w-])(?:10|[2-9JQKA])[SHDC](?![\w-])")


def leaks(texts, record, seat):
    """Cards named to a seat (None for a spectator) that it could not see at that moment.

    A card that has left the table counts too, unless it did so since the frame before.
    """
    states = list(record.states())
    found, last, named = [], None, 0
    for text in texts:
        frame, cards = json.loads(text), set(map(Card.parse, _CARD.findall(text)))
        named += len(cards)
        if cards:
            version = frame["version"]
            since = version if last is None or frame["type"] not in ("table", "move") else last
            state = states[version]
            seen = {state.trump_card, *(state.hand(seat) if seat else ())}
            seen.update(card for one in states[since : version + 1] for card in one.bout.cards)
            seen.update(card for one in record.moves[since:version] for card in one.move.cards)
            seen.add(state.bout.shown_trump)
            found += [(version, card) for card in cards - seen]
        if frame["type"] in ("table", "move"):
            last = frame["version"]
    assert named, "these frames name no card at all, so they cannot be of this game"
    return found

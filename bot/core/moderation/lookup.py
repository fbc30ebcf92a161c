"""Finding the players whom an operator wants to look at."""

from collections import Counter, defaultdict
from typing import NamedTuple

from bot.core.players.model import Player
from bot.core.players.names import clean_name
from bot.core.runtime.errors import RefusedError
from bot.core.store import Records

MOST_FOUND = 10

#: Keeps the question cheap on a database of any age.
RESULTS_LOOKED_AT = 10_000
FEWEST_WINS = 10
FEW = 3
SUSPECT_SHARE = 0.8


class Suspect(NamedTuple):
    player: Player
    wins: int
    #: The people whom they have beaten most.
    beaten: tuple[Player, ...]
    #: Against those people.
    won: int
    lost: int


async def require_person(records: Records, player_id: int) -> Player:
    if not await records.online.lookup.is_person(player_id):
        raise RefusedError("old-button")
    return await records.players.get(player_id)


async def find_players(records: Records, typed: str) -> list[Player]:
    """By a part of a name, the player's id or their Telegram id."""
    lookup, text = records.online.lookup, clean_name(typed, 64)
    digits = text.removeprefix("#")
    ids = await lookup.by_number(int(digits)) if digits.isdecimal() and len(digits) < 18 else []
    ids += await lookup.by_name(text, MOST_FOUND) if text else []
    return [await records.players.get(one) for one in list(dict.fromkeys(ids))[:MOST_FOUND]]


async def suspects(records: Records) -> list[Suspect]:
    """Those whose rated wins are mostly over the same few people, the most one-sided first."""
    games = await records.online.lookup.rated_wins(RESULTS_LOOKED_AT)
    wins: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for (winner, durak), count in games.items():
        wins[winner][durak] = count
    found = []
    for winner, over in wins.items():
        few = dict(over.most_common(FEW))
        won, lost = sum(few.values()), sum(games.get((other, winner), 0) for other in few)
        if over.total() >= FEWEST_WINS and won >= SUSPECT_SHARE * over.total():
            beaten = tuple([await records.players.get(other) for other in few])
            player = await records.players.get(winner)
            found.append(Suspect(player, over.total(), beaten, won, lost))
    return sorted(found, key=lambda one: (one.lost - one.won, one.player.id))[:MOST_FOUND]

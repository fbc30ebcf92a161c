"""Team tables, and games that end in a known way."""

from functools import cache
from random import Random

from bot.core.play.model import Cause
from bot.core.tables.options import Setup
from engine import Move, Rules, Variant, Verb, apply, deal, full_deck, shuffled_deck, view_of
from engine.ai import Level, choose_move

TWO_A_SIDE = Rules(Variant.THROW_IN, 4, 24, teams="on")
MOST_DEALS = 2000


@cache
def game_ending(rules, *, durak, epaulettes=0, out_early=None):
    """A deck and the lines of a game with this ending. Every pass is written.

    With `out_early`, that seat is the first to go out, and the game goes on without it.
    """
    for seed in range(MOST_DEALS):
        state, lines = deal(rules, deck := shuffled_deck(rules.deck_size, Random(seed))), []
        alone = None
        while state.result is None:
            alone = alone or (state.out if len(state.out) == 1 else None)
            seat = state.to_move[0]
            move = _move(view_of(state, seat), saving=epaulettes > 0)
            state, _ = apply(state, seat, move)
            lines.append(f"{seat} {move}")
        ends_so = (state.result.durak, state.result.epaulettes) == (durak, epaulettes)
        if ends_so and (out_early is None or alone == (out_early,)):
            return deck, tuple(lines)
    raise LookupError("no deal ends so")


def _move(view, *, saving):
    """Greedy, but a leader who is `saving` keeps the lowest cards, and leads them together last."""
    lowest = min(full_deck(view.rules.deck_size)).rank
    if saving and view.bout.awaits_lead:
        others = [card for card in view.hand if card.rank != lowest]
        return Move.lay(Verb.LEAD, others[:1] or view.hand[: view.bout.limit])
    return choose_move(view, Level.GREEDY)


async def begin(core, rules=TWO_A_SIDE, *, players=None, group=None, computers=(), **ending):
    """A dealt table's id, and the lines that bring it to the ending."""
    deck, lines = game_ending(rules, **ending)
    where = {"players": players, "group": group, "computers": computers}
    return await core.begin(rules, deck, manual_pass=True, **where), list(lines)


async def play_on(driver, table_id, lines, until=lambda state: False):
    """Make the lines' moves, a stand-in's too, and take them off the list."""
    while lines and not until((await driver.read.games.get(table_id)).state):
        seat, move = lines.pop(0).split(maxsplit=1)
        table = await driver.read.tables.get(table_id)
        cause = Cause.COMPUTER if table.seats[int(seat) - 1].level else Cause.PLAYER
        await driver.do(
            driver.service.play.move, table_id, int(seat), Move.parse(move), table.version, cause
        )


async def team_lobby(core, host, seats=4, **options):
    setup = Setup(Rules(Variant.THROW_IN, seats, teams="on"))
    return (await core.do(core.lobbies.open, host, setup, **options)).id

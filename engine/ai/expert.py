"""The strongest player: the policy names a few moves, and search chooses among them."""

from random import Random
from typing import NamedTuple

from engine.ai.endgame import SearchAgainstGreedy, search_ending
from engine.ai.network import chance_after, rated_plays
from engine.ai.opponent_model import greedy_partners, model_opponents
from engine.ai.playout import Play, Playout
from engine.ai.sampling import redeal, sample_deal
from engine.ai.search import Search
from engine.view import View


class _Shortlist(NamedTuple):
    #: In the policy's log-odds. A move that is further behind its best is not tried.
    furthest_behind: float
    #: The chance that a move has to gain in the search for each unit that it is behind.
    trust: float


# Simple's policy was trained to be less sure of itself, so a unit of its log-odds means more.
_SHORTLIST, _SHORTLIST_IN_SIMPLE = _Shortlist(10, 0.003), _Shortlist(5.5, 0.005)
_MOVES, _DEALS = 6, 200
#: A team game has more features, so the same work takes longer.
_WORK, _WORK_IN_TEAMS = 26_000, 20_000
ENDING_WORK = 80_000
_AGAINST_GREEDY_WORK = 3_000
#: With a chance this high on each of a few deals, there is nothing left for search to gain.
_SAFE = 0.985


class Choice(NamedTuple):
    play: Play
    #: What the solver proved that the move secures: 1 a win, 0.5 a draw, 0 nothing.
    secured: float = 0


def sample_with_odds(view: View, random: Random) -> tuple[Playout, dict[int, float] | None]:
    """A deal that agrees with the view, and the odds of the other seats' cards."""
    game = sample_deal(view, random)
    odds, game.straightforward = model_opponents(view, game)
    game.greedy_partners = greedy_partners(view, game)
    return game, odds


def expert_choice(view: View, random: Random) -> Choice:
    game, odds = sample_with_odds(view, random)
    behind = rated_plays(game)
    options = list(behind)
    if game.is_ending:
        return ending_choice(game, options)[0]
    furthest_behind, trust = _SHORTLIST_IN_SIMPLE if game.simple else _SHORTLIST
    handicaps = {
        play: trust * behind[play] for play in options[:_MOVES] if behind[play] < furthest_behind
    }
    if len(handicaps) == 1 or _is_safe(game, options[0], odds, random):
        return Choice(options[0])
    work = _WORK_IN_TEAMS if game.teams else _WORK
    return Choice(Search(game, odds, random, work).race(handicaps, _DEALS))


def ending_choice(game: Playout, favourites: list[Play]) -> tuple[Choice, bool]:
    """Also whether the solver finished, which proves that no move is better."""
    (options, secured), finished = search_ending(game, favourites, ENDING_WORK)
    winning = None
    if len(options) > 1:
        search = SearchAgainstGreedy(game.turn, _AGAINST_GREEDY_WORK)
        winning = search.first_that_wins(game, options)
    return Choice(options[0] if winning is None else winning, secured), finished


def _is_safe(game: Playout, play: Play, odds: dict[int, float] | None, random: Random) -> bool:
    return all(chance_after(redeal(game, random, odds), play) > _SAFE for _ in range(4))

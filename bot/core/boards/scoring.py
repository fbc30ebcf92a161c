"""What a game is worth: the durak gives a point to each opponent.

The points of a game add up to nothing at any table, so neither many games nor big tables pay by
themselves. Computers give and take none.
"""

from dataclasses import replace

from bot.core.boards.model import (
    EVERYONE,
    MOST_FROM_ONE_OPPONENT,
    BoardKey,
    Period,
    PeriodScore,
    PlayedGame,
    PlayedSeat,
)


def boards_of(game: PlayedGame) -> list[BoardKey]:
    """The boards that the game counts for."""
    losers = [seat for seat in game.seats if seat.lost]
    among_people = any(_are_opponents(one, other) for one in game.seats for other in game.seats)
    only_a_computer_lost = game.computer_lost and not losers
    if not among_people or only_a_computer_lost or any(seat.never_moved for seat in losers):
        return []
    groups = (EVERYONE, game.group_id) if game.group_id else (EVERYONE,)
    return [BoardKey.at(game.finished_at, period, group) for period in Period for group in groups]


def after_game(
    score: PeriodScore, key: BoardKey, game: PlayedGame, seat: PlayedSeat
) -> PeriodScore:
    points, balances = score.points, dict(score.balances)
    for other in game.seats:
        if step := _pays(other, seat) - _pays(seat, other):
            before = balances.get(other.player_id, 0)
            balances[other.player_id] = before + step
            points += _limited(key, before + step) - _limited(key, before)
    streak = 0 if seat.lost or seat.left else score.streak + 1
    return PeriodScore(
        score.player_id,
        points,
        score.games + 1,
        score.lost + seat.lost,
        score.epaulettes + seat.epaulettes,
        streak,
        max(streak, score.best_streak),
        balances,
    )


def with_opponents_joined(
    score: PeriodScore, key: BoardKey, guest_id: int, into_id: int
) -> PeriodScore:
    """Two opponents have turned out to be one person, so one limit holds for both."""
    balances = dict(score.balances)
    apart = balances.pop(guest_id, 0), balances.get(into_id, 0)
    balances[into_id] = sum(apart)
    change = _limited(key, sum(apart)) - sum(_limited(key, one) for one in apart)
    return replace(score, points=score.points + change, balances=balances)


def _are_opponents(one: PlayedSeat, other: PlayedSeat) -> bool:
    return one.player_id != other.player_id and (one.side is None or one.side != other.side)


def _pays(loser: PlayedSeat, winner: PlayedSeat) -> bool:
    return loser.lost and not (winner.lost or winner.left) and _are_opponents(loser, winner)


def _limited(key: BoardKey, balance: int) -> int:
    """A group is the same few people all week, who can see who plays whom."""
    if key.group_id != EVERYONE:
        return balance
    most = MOST_FROM_ONE_OPPONENT[key.period]
    return max(-most, min(most, balance))

"""Running totals of each player's games, so that a profile reads a few rows and not a history.

The views `game_tallies` and `game_pairs` say what one game adds. The same statements count a new
game and count a player afresh.
"""


def count_games(condition: str, pairs_condition: str | None = None) -> tuple[str, str]:
    """The statements that add the games which meet the condition to both tables."""
    return (
        "INSERT INTO tallies"
        " SELECT player_id, pool, mixed, count(*), sum(lost), sum(drawn), sum(gone),"
        "  sum(epaulettes)"
        f" FROM game_tallies WHERE {condition} GROUP BY 1, 2, 3"
        " ON CONFLICT DO UPDATE SET games = games + excluded.games, lost = lost + excluded.lost,"
        " drawn = drawn + excluded.drawn, gone = gone + excluded.gone,"
        " epaulettes = epaulettes + excluded.epaulettes",
        "INSERT INTO head_to_head SELECT player_id, other_id, sum(NOT partners), sum(won),"
        "  sum(lost), sum(partners), sum(won_together), max(table_id)"
        f" FROM game_pairs WHERE {pairs_condition or condition} GROUP BY 1, 2"
        " ON CONFLICT DO UPDATE SET games = games + excluded.games, won = won + excluded.won,"
        " lost = lost + excluded.lost, together = together + excluded.together,"
        " won_together = won_together + excluded.won_together,"
        " last_table = max(last_table, excluded.last_table)",
    )


def forget_games(player: str) -> tuple[str, ...]:
    """`player` is the name of a parameter."""
    others = f"SELECT other_id FROM head_to_head WHERE player_id = {player}"
    return (
        f"DELETE FROM tallies WHERE player_id = {player}",
        f"DELETE FROM head_to_head WHERE other_id = {player} AND player_id IN ({others})",
        f"DELETE FROM head_to_head WHERE player_id = {player}",
    )


def recount_games(player: str) -> tuple[str, ...]:
    own = f"table_id IN (SELECT table_id FROM placings WHERE player_id = {player})"
    pairs = f"{own} AND {player} IN (player_id, other_id)"
    return *forget_games(player), *count_games(f"player_id = {player}", pairs)

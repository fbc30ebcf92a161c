"""PNG pictures for the chat: pure functions of plain values, fit to run in a worker process."""

from bot.pictures.bracket import Contender, Match, Round, bracket_picture
from bot.pictures.graph import Curve, graph_picture
from bot.pictures.result import result_picture
from bot.pictures.standings import Row, standings_picture

__all__ = [
    "Contender",
    "Curve",
    "Match",
    "Round",
    "Row",
    "bracket_picture",
    "graph_picture",
    "result_picture",
    "standings_picture",
]

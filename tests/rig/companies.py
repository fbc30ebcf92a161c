"""Who plays what, and where, in the fault run."""

from typing import NamedTuple


class Company(NamedTuple):
    """People who play together. With anyone in the chat, the table is a group's."""

    game: str
    in_chat: int = 0
    on_web: int = 0
    watching: int = 0

    @property
    def setup(self) -> dict[str, str]:
        variant, _, teams = self.game.partition(" ")
        return {"variant": variant, "seats": str(self.on_web)} | ({"teams": "on"} if teams else {})

    @property
    def kinds(self) -> list[str]:
        """What its games are counted as."""
        variant, _, teams = self.game.partition(" ")
        where = "in the chat and on the web" if self.on_web else "in the chat"
        kinds = [f"of {variant}", where if self.in_chat else "on the web"]
        return [*kinds, "in teams"] if teams else kinds


#: A run goes round this list. The first eight, which the tests play, have every kind of table.
COMPANIES = (
    Company("simple", in_chat=2),
    Company("throw-in", in_chat=1, on_web=1),
    Company("transfer", in_chat=2),
    Company("simple", on_web=2, watching=1),
    Company("throw-in 2x2", in_chat=2, on_web=2),
    Company("simple", in_chat=3),
    Company("transfer", on_web=3),
    Company("transfer 2x2", on_web=4, watching=1),
    Company("simple", in_chat=4),
    Company("throw-in", in_chat=2),
    Company("simple", in_chat=2, on_web=3),
    Company("throw-in", in_chat=6),
    Company("transfer 2x2", in_chat=4),
    *[Company("simple", in_chat=2)] * 3,
    *[Company("simple", in_chat=1, on_web=1)] * 2,
    *[Company("simple", on_web=2)] * 2,
)

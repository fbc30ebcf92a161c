"""The values of each house rule. `Rules` declares where each one fits."""

from enum import StrEnum


class Taking(StrEnum):
    """What a Simple defender picks up: the whole lead, or only what they left unbeaten."""

    ALL = "all"
    UNBEATEN = "unbeaten"


class Opening(StrEnum):
    """The limit of a bout until the first discard."""

    SIX = "six"
    FIVE = "five"


class Throwers(StrEnum):
    """Who may throw in: everyone, or only the seats on either side of the defender."""

    ALL = "all"
    NEIGHBOURS = "neighbours"


class First(StrEnum):
    """Who leads the first bout: whom the variant names, or this seat."""

    USUAL = "usual"
    SEAT_1 = "1"
    SEAT_2 = "2"
    SEAT_3 = "3"
    SEAT_4 = "4"
    SEAT_5 = "5"
    SEAT_6 = "6"


class Draws(StrEnum):
    """Whether a bout that leaves nobody with cards is a draw. Otherwise its defender loses."""

    ON = "on"
    OFF = "off"


class Transfers(StrEnum):
    """Whether the attack may be passed on in every bout, or only from the second."""

    ALWAYS = "always"
    LATER = "later"


class Showing(StrEnum):
    """Whether showing the trump of the led rank passes the attack on."""

    OFF = "off"
    ON = "on"


class Teams(StrEnum):
    """Whether the odd seats play against the even seats."""

    OFF = "off"
    ON = "on"

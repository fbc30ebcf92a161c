"""One line of `durak check`."""

from enum import Enum
from typing import NamedTuple

#: For each answer from the network.
WAIT_SECONDS = 10


class Grade(Enum):
    """The value is its colour on a terminal."""

    OK = "green"
    #: The bot runs, but its players or its operator miss something.
    WARN = "yellow"
    #: The bot could not run.
    FAIL = "red"


class Finding(NamedTuple):
    grade: Grade
    item: str
    text: str

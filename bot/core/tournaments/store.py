"""What tournaments need from storage."""

from typing import Protocol


class TournamentRecords(Protocol): ...

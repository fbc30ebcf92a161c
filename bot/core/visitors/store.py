"""What visitors need from storage."""

from typing import Protocol


class VisitorRecords(Protocol): ...

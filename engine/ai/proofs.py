"""The solver's table of positions, in which the count of idle bouts is no part of a position.

Only a win is asked for, and more idle bouts never help to win. So a win is kept with the number of
idle bouts that it needs, and a failure with the count from which it holds, mostly 0.

A win never has to repeat a position, so a line that comes back to one fails. That assumes that the
position will fail in the end. If it does not, the failures found under it are forgotten.
"""

from typing import TypeAlias

from engine.rules import IDLE_BOUTS_TO_DRAW

#: The cards of a position, and in the lowest bit which of the seats is to win.
Key: TypeAlias = int
ANY_TAKES = -1


class Proofs:
    __slots__ = ("_failed", "_tried", "_won", "path", "reach", "stalls", "takes", "unsettled")

    def __init__(self) -> None:
        self._won: dict[Key, int] = {}
        self._failed: dict[Key, int] = {}
        #: The most takes with which a search that limited them has failed.
        self._tried: dict[Key, int] = {}
        #: How often the seat that is to win may still take.
        self.takes = ANY_TAKES
        #: The positions that are being searched, and whether a line has come back to each.
        self.path: dict[Key, bool] = {}
        #: The failures since the last discard, which may rest on a position of the path.
        self.unsettled: list[Key] = []
        #: Grows whenever a failure is due to the rule of idle bouts.
        self.stalls = 0
        #: The highest count of idle bouts in the win that is being proved.
        self.reach = 0

    def begin(self, takes: int) -> None:
        """Start a search. The last one may have been broken off."""
        if any(self.path.values()):
            self._forget(0)
        self.path.clear()
        self.unsettled.clear()
        self.takes = takes

    def reached(self, idle: int) -> None:
        if idle > self.reach:
            self.reach = idle

    def look_up(self, key: Key, idle: int) -> bool | None:
        """Whether the win can be forced, or None if it has to be searched for."""
        needed = self._won.get(key)
        if needed is not None and idle + needed <= IDLE_BOUTS_TO_DRAW:
            self.reached(idle + needed)
            return True
        if self.takes != ANY_TAKES and self._tried.get(key, -1) >= self.takes:
            return False
        since = self._failed.get(key)
        if since is not None and idle >= since:
            self.stalls += since
            return False
        if key in self.path:
            self.path[key] = True
            return False
        return False if key ^ 1 in self._won else None

    def enter(self, key: Key, idle: int) -> tuple[int, int, int]:
        """Returns what `leave` needs."""
        before = self.stalls, self.reach, len(self.unsettled)
        self.path[key], self.reach = False, idle + 1
        return before

    def leave(self, key: Key, idle: int, won: bool, before: tuple[int, int, int]) -> None:
        stalls, reach, failures = before
        assumed = self.path.pop(key)
        if won:
            if assumed:
                self._forget(failures)
            self._won[key], self.stalls = self.reach - idle, stalls
            self.reached(reach)
            return
        self.reach = reach
        if self.takes != ANY_TAKES:
            self._tried[key] = self.takes
            return
        since = 0 if stalls == self.stalls else idle
        if assumed and since:
            for other in self.unsettled[failures:]:
                if other in self._failed:
                    self._failed[other] = max(since, self._failed[other])
        self._failed[key] = since
        self.unsettled.append(key)

    def _forget(self, start: int) -> None:
        for key in self.unsettled[start:]:
            self._failed.pop(key, None)
        del self.unsettled[start:]

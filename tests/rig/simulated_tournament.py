"""The pure tournament formats, with results drawn by lot instead of played."""

from dataclasses import replace
from random import Random

from bot.core.tournaments import progress, swiss
from bot.core.tournaments.model import Entrant, EntrantStatus, Stage, Tournament, TournamentState
from bot.core.tournaments.plan import Format, Plan
from bot.core.tournaments.swiss import pair_round
from engine import Variant


def plan_of(kind, **options):
    plan = Plan.usual(Format(kind), Variant.SIMPLE, 60)
    for option, value in options.items():
        plan = plan.choose(option, str(value))
    return plan


class SimulatedTournament:
    """Player N is seed N."""

    def __init__(self, kind, size, seed=0, *, apart=(), **options):
        self.random, self.now, self.apart = Random(seed), 0.0, apart
        entrants = tuple(Entrant(n) for n in range(size, 0, -1))
        state = TournamentState(Tournament(1, "token", plan_of(kind, **options), 0, 0), entrants)
        self.state = progress.begun(state, 0, {n: -n for n in state.numbers})
        #: By entrant: how many pairings there were when they withdrew.
        self.withdrawn = {}
        self.step()

    @property
    def running(self):
        return self.state.tournament.stage is Stage.RUNNING

    @property
    def games(self):
        return [pairing for pairing in self.state.pairings if not pairing.is_bye]

    @property
    def playing(self):
        return [pairing.seats for pairing in self.state.open_pairings.values()]

    def step(self, seconds=0):
        self.now += seconds
        state = progress.advanced(self.state, self.now, self.apart)
        if progress.awaits_swiss_round(state):
            tables = pair_round(swiss.candidates(state, self.apart))
            state = progress.with_swiss_round(state, tables, self.now)
        self.state = state

    def lose(self, *losers):
        """Each loses the game that they are in."""
        for loser in losers:
            self._decide(loser, (loser,))
        self.step()

    def draw(self, number):
        self._decide(number, ())
        self.step()

    def withdraw(self, number):
        self.state = self.state.with_entrant(number, part=EntrantStatus.WITHDRAWN)
        self.withdrawn.setdefault(number, len(self.state.pairings))

    def join(self):
        late = Entrant(len(self.state.entrants) + 1, free_at=self.now)
        self.state = replace(self.state, entrants=(*self.state.entrants, late))

    def finish_some(self, share, draws=0.15, leaving=0.0):
        for index, pairing in self.state.open_pairings.items():
            if self.random.random() < share:
                losers = (self.random.choice(pairing.seats),)
                losers = () if self.random.random() < draws else losers
                self.state = progress.decided(self.state, index, losers, self.now)
        for number in self.state.active:
            if self.random.random() < leaving:
                self.withdraw(number)

    def play_out(self, **chances):
        for _ in range(2000):
            if not self.running:
                return self
            self.finish_some(0.8, **chances)
            self.step(60)
        raise AssertionError("the tournament does not end")

    def lines(self):
        return {line.number: line for line in progress.standings(self.state)}

    def check_nobody_is_paired_after_withdrawing(self):
        for number, since in self.withdrawn.items():
            for later in self.state.pairings[since:]:
                assert number not in later.seats or (later.forfeit and number in later.losers)

    def _decide(self, number, losers):
        [index] = [i for i, one in self.state.open_pairings.items() if number in one.seats]
        self.state = progress.decided(self.state, index, losers, self.now)

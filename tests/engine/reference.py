"""The rules a second time, as plainly as possible, to judge the engine by.

It shares no code with the engine: a card is a string such as "10H", and a beat is a list of
(attacking card, beating card).
"""

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def rank(card):
    return RANKS.index(card[:-1])


def beats(card, other, trump):
    if card[-1] == other[-1]:
        return rank(card) > rank(other)
    return card[-1] == trump


def is_simple_lead(cards):
    ranks = sorted(map(rank, cards))
    for spare in range(len(ranks)):
        rest = ranks[:spare] + ranks[spare + 1 :]
        if len(rest) in (0, 2, 4) and rest[::2] == rest[1::2]:
            return True
    return False


class Game:
    def __init__(self, variant, players, deck, house_rules):
        self.variant, self.options = variant, house_rules
        self.seats = list(range(1, players + 1))
        self.full = 5 if variant == "simple" else 6
        self.hands = {seat: [] for seat in self.seats}
        self.stock = list(deck)
        for seat in self.seats * self.full:
            self.hands[seat].append(self.stock.pop(0))
        if self.stock:
            self.stock.append(self.stock.pop(0))
        self.trump = (self.stock or self.hands[players])[-1][-1]
        self.discard, self.out, self.idle = [], [], 0
        self.over, self.durak = False, None
        trumps = [(rank(c), s) for s in self.seats for c in self.hands[s] if c[-1] == self.trump]
        self.teams, self.bouts = house_rules.get("teams") == "on", 0
        self.showed, self.epaulettes = False, 0
        self.lowest = min(map(rank, deck))
        usual = min(trumps)[1] if trumps and variant != "simple" else 1
        self.begin(int(house_rules.get("first", usual)), [])

    def round_from(self, seat):
        return [s for s in self.seats[seat - 1 :] + self.seats[: seat - 1] if s not in self.out]

    def together(self, seat, other):
        return seat % 2 == other % 2 if self.teams else seat == other

    def left(self, place):
        if self.teams:
            return (self.seats * 2)[place]
        return next(s for s in self.round_from(place) if s != place)

    def player(self, place):
        return next(s for s in self.round_from(place) if self.together(s, place))

    def neighbour(self):
        return self.player(self.left(self.defending))

    def losers(self):
        return [s for s in self.seats if self.durak and self.together(s, self.durak)]

    def begin(self, leading, attack):
        self.defending = self.left(leading)
        self.leader, self.defender = self.player(leading), self.player(self.defending)
        self.attack, self.covers, self.took, self.passed = attack, {}, False, []
        most = 5 if self.options.get("opening") == "five" and not self.discard else 6
        self.limit = min(most, len(self.hands[self.defender]))

    def table(self):
        return self.attack + list(self.covers.values())

    def unbeaten(self):
        return [card for card in self.attack if card not in self.covers]

    def to_move(self):
        if self.over:
            return []
        if not self.attack:
            return [self.leader]
        if self.unbeaten() and not self.took:
            return [self.defender]
        if len(self.attack) == self.limit:
            return []
        throwers = [s for s in self.seats if s != self.defender and self.hands[s]]
        if self.options.get("throwers") == "neighbours":
            throwers = [s for s in throwers if s in (self.leader, self.neighbour())]
        if self.teams:
            throwers = [s for s in throwers if self.together(s, self.leader)]
        waiting = [s for s in throwers if s not in self.passed]
        return [self.leader] if self.leader in waiting else waiting

    def allows(self, seat, verb, cards):
        if self.over or seat in self.out:
            return False
        if verb == "resign":
            return True
        spent = [card for _, card in cards] if verb == "beat" else cards
        if seat not in self.to_move() or len(set(spent) & set(self.hands[seat])) < len(spent):
            return False
        ranks = set(map(rank, spent))
        if not self.attack:
            shaped = is_simple_lead(spent) if self.variant == "simple" else len(ranks) == 1
            return verb == "lead" and shaped and len(spent) <= self.limit
        total = len(self.attack) + len(spent)
        if seat != self.defender:
            fits = ranks <= set(map(rank, self.table())) and total <= self.limit
            return verb == "pass" or (verb == "add" and fits)
        if verb in ("transfer", "show"):
            return self.may_pass_on(verb, cards)
        if verb == "beat":
            covered = {target for target, card in cards if beats(card, target, self.trump)}
            if len(covered & set(self.unbeaten())) < len(cards):
                return False
            return len(cards) == len(self.unbeaten()) or self.options.get("taking") == "unbeaten"
        return verb == "take"

    def may_pass_on(self, verb, cards):
        if self.variant != "transfer" or self.covers:
            return False
        if self.options.get("transfers") == "later" and self.bouts == 0:
            return False
        led, held = self.attack[0][:-1], len(self.hands[self.neighbour()])
        if verb == "transfer":
            return {card[:-1] for card in cards} == {led} and held >= len(self.attack + cards)
        allowed = self.options.get("showing") == "on" and not self.showed
        return allowed and cards == [led + self.trump] and held >= len(self.attack)

    def play(self, seat, verb, cards):
        if verb == "resign":
            self.over, self.durak = True, seat
            return
        if verb == "show":
            self.showed = True
            self.begin(self.defending, self.attack)
            return
        for card in cards:
            self.hands[seat].remove(card[1] if verb == "beat" else card)
        if verb == "transfer":
            self.begin(self.defending, self.attack + cards)
        if verb in ("lead", "add"):
            self.attack += cards
        if verb == "pass" or (verb == "add" and self.took):
            self.passed.append(seat)
        if verb in ("beat", "take"):
            self.covers.update(cards)
            self.took, self.passed = verb == "take", []
        if not self.to_move() or (self.variant == "simple" and verb != "lead"):
            self.end_bout()

    def end_bout(self):
        kept = self.table() if self.took else self.unbeaten()
        gone = [card for card in self.table() if card not in kept]
        self.hands[self.defender] += kept
        self.discard += gone
        lowest = [card for card in self.unbeaten() if rank(card) == self.lowest]
        self.attack, self.covers, self.showed = [], {}, False
        self.bouts += 1
        others = [seat for seat in self.round_from(self.leader) if seat != self.defender]
        for seat in [*others, self.defender]:
            while self.stock and len(self.hands[seat]) < self.full:
                self.hands[seat].append(self.stock.pop(0))
        self.out = [seat for seat in self.seats if not self.hands[seat]]
        holders = [seat for seat in self.seats if self.hands[seat]]
        self.idle = 0 if gone else self.idle + 1
        if not holders:
            self.over = True
            self.durak = self.defender if self.options.get("draws") == "off" else None
        elif all(self.together(seat, holders[0]) for seat in holders):
            self.over, self.durak = True, self.defender if self.hands[self.defender] else holders[0]
            self.epaulettes = len(lowest[:2]) if self.durak == self.defender else 0
        elif self.idle == 50:
            self.over = True
        elif kept or (self.defender in self.out and not self.teams):
            self.begin(self.left(self.defending), [])
        else:
            self.begin(self.defending, [])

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
        self.begin(min(trumps)[1] if trumps and variant != "simple" else 1, [])

    def round_from(self, seat):
        return [s for s in self.seats[seat - 1 :] + self.seats[: seat - 1] if s not in self.out]

    def left(self, seat):
        return next(s for s in self.round_from(seat) if s != seat)

    def begin(self, leader, attack):
        self.leader, self.defender = leader, self.left(leader)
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
            throwers = [s for s in throwers if s in (self.leader, self.left(self.defender))]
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
        if verb == "transfer" and self.variant == "transfer" and not self.covers:
            return ranks == {rank(self.attack[0])} and len(self.hands[self.left(seat)]) >= total
        if verb == "beat":
            covered = {target for target, card in cards if beats(card, target, self.trump)}
            if len(covered & set(self.unbeaten())) < len(cards):
                return False
            return len(cards) == len(self.unbeaten()) or self.options.get("taking") == "unbeaten"
        return verb == "take"

    def play(self, seat, verb, cards):
        if verb == "resign":
            self.over, self.durak = True, seat
            return
        for card in cards:
            self.hands[seat].remove(card[1] if verb == "beat" else card)
        if verb == "transfer":
            self.begin(seat, self.attack + cards)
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
        self.attack, self.covers = [], {}
        others = [seat for seat in self.round_from(self.leader) if seat != self.defender]
        for seat in [*others, self.defender]:
            while self.stock and len(self.hands[seat]) < self.full:
                self.hands[seat].append(self.stock.pop(0))
        self.out = [seat for seat in self.seats if not self.hands[seat]]
        holders = [seat for seat in self.seats if self.hands[seat]]
        self.idle = 0 if gone else self.idle + 1
        if len(holders) < 2 or self.idle == 50:
            self.over, self.durak = True, holders[0] if len(holders) == 1 else None
        elif kept or self.defender in self.out:
            self.begin(self.left(self.defender), [])
        else:
            self.begin(self.defender, [])

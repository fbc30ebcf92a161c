"""Each lesson's cards, what the learner is to do, and what the opponent answers.

The texts in `lessons.ftl` name these cards. Hearts are always trumps.
"""

from typing import NamedTuple

from bot.core.lessons.model import Lesson
from engine import First, Rules, State, Variant, Verb, deal, full_deck, parse_cards
from engine.cards import mask_of
from engine.state import open_bout

LEARNER, OPPONENT = 1, 2
_TRUMP_CARD = "10H"


class Task(NamedTuple):
    verb: Verb
    #: Without them, any legal move of that verb will do.
    cards: str = ""
    #: Moves as in a record, up to the next task. A bare `beat` is the cheapest one.
    replies: tuple[str, ...] = ()


class Script(NamedTuple):
    variant: Variant
    own_hand: str
    other_hand: str
    tasks: tuple[Task, ...]
    #: The opponent's lead. Without one, the learner leads.
    lead: str = ""
    #: The top of the stock, or None if it has run out.
    stock: str | None = ""

    @property
    def start(self) -> State:
        """Before the lead."""
        leader = OPPONENT if self.lead else LEARNER
        rules = Rules(self.variant, first=First(str(leader)))
        own, other = parse_cards(self.own_hand), parse_cards(self.other_hand)
        top = parse_cards(self.stock or "")
        [trump] = parse_cards(_TRUMP_CARD)
        rest = [card for card in full_deck(36) if card not in (*own, *other, *top, trump)]
        hands, stock = (mask_of(own), mask_of(other)), (*top, *rest, trump)
        discard = mask_of(stock) if self.stock is None else 0
        return deal(rules, full_deck(36))._replace(
            trump_card=trump,
            hands=hands,
            stock=() if discard else stock,
            discard=discard,
            shown=discard | mask_of([trump]),
            bout=open_bout(rules, leader, hands, out=(), discard=discard),
        )


SCRIPTS = {
    Lesson.BEAT: Script(
        Variant.SIMPLE,
        "7S JS KD 8C 6D",
        "9S AS AD AC 10C",
        (Task(Verb.BEAT), Task(Verb.LEAD, replies=("2 beat",))),
        lead="9S",
        stock="10D QC",
    ),
    Lesson.TRUMP: Script(
        Variant.SIMPLE, "7H KC AS 9D 10S", "AC 6S 8D JD QS", (Task(Verb.BEAT),), lead="AC"
    ),
    Lesson.TAKE: Script(
        Variant.SIMPLE,
        "7H AS KD 9C 6D",
        "QH 8C 7S JD KS",
        (Task(Verb.TAKE, replies=("2 lead 8C",)), Task(Verb.BEAT)),
        lead="QH",
    ),
    Lesson.THREES: Script(
        Variant.SIMPLE,
        "6S 6D 8C JD KS",
        "7S 7D 10C 7C 9D",
        (
            Task(Verb.LEAD, "6S 6D 8C", ("2 beat", "2 lead 9S 9D 7C")),
            Task(Verb.BEAT),
            Task(Verb.LEAD, "8S 8D QS QD KC", ("2 take",)),
        ),
        stock="QC 8S 8D 9S 6C JS JC 10D 9C QS QD KC",
    ),
    Lesson.THROW: Script(
        Variant.THROW_IN,
        "7S JC 9D KD AS 8H",
        "JS QC 6D 6C 10D 8C",
        (Task(Verb.LEAD, "7S", ("2 beat",)), Task(Verb.ADD, replies=("2 beat",)), Task(Verb.PASS)),
    ),
    Lesson.TRANSFER: Script(
        Variant.TRANSFER,
        "8D 6S KC JD AD 9C",
        "8S JC 6C QS 7C 10C",
        (Task(Verb.TRANSFER, replies=("2 take", "1 pass")),),
        lead="8S",
    ),
    Lesson.WIN: Script(
        Variant.SIMPLE,
        "10D 6H",
        "7D KS AC",
        (Task(Verb.BEAT), Task(Verb.LEAD, replies=("2 take",))),
        lead="7D",
        stock=None,
    ),
}

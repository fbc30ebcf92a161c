"""Shortcuts for the code that runs at every move, each around something slow in Python 3.11."""

from engine.moves import Verb
from engine.rules import Taking, Variant

#: `build(Move, (verb, cards, targets))` is `Move(verb, cards, targets)` in half the time.
#: It knows no defaults and checks nothing, so give it every field, in order.
build = tuple.__new__

# Finding a member on its enum takes as long as three calls.
LEAD, BEAT, ADD, TRANSFER = Verb.LEAD, Verb.BEAT, Verb.ADD, Verb.TRANSFER
TAKE_VERB, PASS_VERB, RESIGN_VERB = Verb.TAKE, Verb.PASS, Verb.RESIGN
SIMPLE, WITH_TRANSFERS = Variant.SIMPLE, Variant.TRANSFER
TAKING_ALL = Taking.ALL

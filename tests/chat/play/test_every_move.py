"""The buttons against the engine: they make every legal move, and nothing else."""

from random import Random

import pytest

from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.play.move_input import move_input_for
from bot.chat.play.move_input.base import Draft
from bot.chat.tables.screens.table import table_page
from bot.chat.ui.links import Links
from bot.chat.ui.render_context import RenderContext
from bot.core.play.model import Cause, Game
from bot.core.play.presence import Presence
from bot.core.play.turns import with_turns
from bot.core.play.view import TableView
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Seat, Status, Table
from bot.core.tables.options import Setup
from bot.i18n import texts
from bot.sandbox.formatting import parse_html
from engine import (
    IllegalMoveError,
    Move,
    Rules,
    deal,
    full_deck,
    legal_moves,
    shuffled_deck,
    view_of,
    why_illegal,
)
from engine.cards import mask_of

RULES = [
    Rules("simple", 2),
    Rules("simple", 3, taking="unbeaten"),
    Rules("throw-in", 3, 24),
    Rules("transfer", 4, 24, opening="five", throwers="neighbours"),
    Rules("transfer", 2, 24, showing="on", draws="off"),
    Rules("transfer", 4, 24, transfers="later", showing="on", teams="on", first=2),
]


def sight_for(game, seat):
    rules = game.state.rules
    seats = tuple(Seat(number) for number in rules.seats)
    table = Table(2**40, "t", Setup(rules), 1, 0, 0, Status.PLAYING, seats=seats)
    table = with_turns(table, game, 0, Presence())
    players = {number: Player(number, "&" * 20, "en") for number in rules.seats}
    since = game.led_at if game.may_throw(seat) else None
    return TableView(table, None, players, seat, view_of(game.state, seat), game.causes, since)


def hand_for(view, draft, language):
    hand = table_page(RenderContext(texts(language), view, Links("bot"), 0, True, draft.dump()))
    assert len(parse_html(hand.text).text.encode("utf-16-le")) <= 2 * 4096
    assert max(map(len, hand.keyboard)) <= 8
    assert sum(map(len, hand.keyboard)) <= 100
    return hand


def essence(move):
    return move.verb, frozenset(move.cards), frozenset(move.targets)


def moves_by_buttons(view, language):
    found, seen, drafts = set(), {Draft()}, [Draft()]
    while drafts:
        draft = drafts.pop()
        composer = move_input_for(texts(language), view, view.view, draft)
        for row in hand_for(view, draft, language).keyboard:
            for tap in (HandCallback.unpack(b.data) for b in row if b.data.startswith("h:")):
                try:
                    outcome = composer.read(tap)
                except (RefusedError, IllegalMoveError):
                    assert tap.act in (HandAction.CARD, HandAction.ASK_RESIGN)
                    continue
                if isinstance(outcome, Move):
                    assert why_illegal(view.view, outcome) is None
                    found.add(essence(outcome))
                    continue
                # The order of chosen cards changes nothing but what Back removes.
                outcome = Draft(outcome.step, outcome.pairs, tuple(sorted(outcome.cards)))
                if outcome not in seen:
                    seen.add(outcome)
                    drafts.append(outcome)
    return found


@pytest.mark.sweep
@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.variant}-{rules.players}")
def test_buttons_make_exactly_the_legal_moves(rules):
    random = Random(7)
    for language in ("en", "ru") * 2:
        deck = shuffled_deck(rules.deck_size, random)
        game = Game(deck, deal(rules, deck))
        while game.state.to_move and len(game.moves) < 60:
            view = sight_for(game, seat := random.choice(game.state.to_move))
            legal = legal_moves(view.view)
            if len(legal) < 100:
                assert moves_by_buttons(view, language) == set(map(essence, legal))
            game = game.after(seat, random.choice(legal), Cause.PLAYER)


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["simple", "transfer"])
def test_every_lead_can_be_made_from_a_hand_of_thirty(variant):
    deck = full_deck(36)
    state = deal(Rules(variant), deck)
    leader = state.to_move[0]
    hands = (mask_of(deck[:30]), mask_of(deck[30:]))[:: 1 if leader == 1 else -1]
    view = sight_for(Game(deck, state._replace(hands=hands, stock=())), leader)
    assert moves_by_buttons(view, "ru") == set(map(essence, legal_moves(view.view)))

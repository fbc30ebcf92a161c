"""The names of earlier releases do what they did."""

from importlib import import_module
from itertools import product

import pytest

import engine
from engine import TAKE, Illegal, Move, Played, Suit, Taking, apply, parse_cards, timeout_move
from engine.cards import CARDS, mask_of
from tests.engine.positions import play, position


def old(module, name):
    with pytest.deprecated_call(match=name):
        return getattr(import_module(f"engine.{module}"), name)


def test_an_old_import_warns_its_importer_and_names_the_successor():
    with pytest.deprecated_call(match="use engine.legal.timeout_move") as warned:
        from engine.harmless import harmless_move
    assert harmless_move is timeout_move
    assert [warning.filename for warning in warned] == [__file__]


def test_an_old_module_is_found_on_its_package_and_by_a_star_import(monkeypatch):
    monkeypatch.delitem(vars(engine), "harmless", raising=False)
    names = {}
    with pytest.deprecated_call():
        assert engine.harmless.harmless_move is timeout_move
        exec("from engine.harmless import *", names)
    assert names["harmless_move"] is timeout_move


def test_a_name_that_never_was_is_still_missing():
    for module in ("engine", "engine.cards", "engine.harmless"):
        assert not hasattr(import_module(module), "joker")


def test_the_old_tables_hold_what_they_held():
    beaters, bits, ranks = (old("cards", name) for name in ("BEATERS", "BITS", "RANK_MASKS"))
    for trump, card, other in product(Suit, CARDS, CARDS):
        assert bool(beaters[trump][card] & bits[other]) == other.beats(card, trump)
        assert bool(ranks[card] & bits[other]) == (card.rank == other.rank)
    assert old("leads", "pairs_in")(mask_of(parse_cards("6S 6D KH"))) == (parse_cards("6S 6D"),)
    assert old("rules", "OPTIONS")["taking"] is Taking


def test_the_old_steps_of_a_move_agree_with_apply():
    state = play(position("6S 7S", "8D 9D", stock="10C JC"), "1 lead 6S")
    move_fault = old("check", "move_fault")
    assert move_fault(state, 2, state.hands[1], TAKE) is None
    assert move_fault(state, 2, state.hands[1], Move.parse("beat 6S/8D")) is Illegal.DOES_NOT_BEAT
    hands, end_bout = list(state.hands), old("bout_end", "end_bout")
    after = end_bout(state, Played(2, TAKE), hands, state.shown, (), state.bout.cards)
    assert after == apply(state, 2, TAKE)
    assert tuple(hands) == after[0].hands

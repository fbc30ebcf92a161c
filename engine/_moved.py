"""The names of earlier releases. Each still works, with a `DeprecationWarning`."""

import sys
import warnings
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

#: Each module that is gone, with the module that has its names now.
MODULES = {
    "engine.bout_end": "engine.play",
    "engine.fast": "engine._retired",
    "engine.harmless": "engine.legal",
    "engine.leads": "engine.legal",
    "engine.pairs": "engine.legal",
    "engine.ai.deals": "engine.ai.sampling",
    "engine.ai.ending": "engine.ai.endgame",
    "engine.ai.explain": "engine.ai.hints",
    "engine.ai.habits": "engine.ai.opponent_model",
    "engine.ai.policy": "engine.ai.network",
    "engine.ai.reasons": "engine.ai.hints",
}

#: Each name that changed, or that did not go where its module went.
NAMES = {
    "engine.bout_end.end_bout": "engine._retired.end_bout",
    "engine.cards.BEATERS": "engine._retired.BEATERS",
    "engine.cards.BITS": "engine._retired.BITS",
    "engine.cards.RANK_MASKS": "engine.ai.bits.RANK",
    "engine.cards.SUIT_MASKS": "engine.ai.bits.SUIT_MASKS",
    "engine.cards.T": "engine._retired.T",
    "engine.cards.tabulate": "engine._retired.tabulate",
    "engine.check.Public": "engine._retired.Public",
    "engine.check.move_fault": "engine._retired.move_fault",
    "engine.harmless.harmless_move": "engine.legal.timeout_move",
    "engine.leads.pairs_in": "engine._retired.pairs_in",
    "engine.rules.OPTIONS": "engine._retired.OPTIONS",
    "engine.ai.bits.dearness": "engine.ai.bits.cost_key",
    "engine.ai.deals.imagine": "engine.ai.sampling.sample_deal",
    "engine.ai.ending.Trap": "engine.ai.endgame.SearchAgainstGreedy",
    "engine.ai.ending.Verdict": "engine.ai.endgame.Solution",
    "engine.ai.expert.read_table": "engine.ai.expert.sample_with_odds",
    "engine.ai.habits.Habits": "engine.ai.opponent_model.OpponentModel",
    "engine.ai.habits.habits_of": "engine.ai.opponent_model.model_opponents",
    "engine.ai.playout.circle": "engine.ai.playout.left_seats",
    "engine.ai.solver.DEEPEST_BOUT": "engine.ai.solver.MAX_DEPTH",
}


def install() -> None:
    """Serve the old modules, and the old names of the modules that are imported by now."""
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.append(_IMPORTER)
    for module in {old.rpartition(".")[0] for old in [*MODULES, *NAMES]} & sys.modules.keys():
        vars(sys.modules[module])["__getattr__"] = partial(_old_name, module)


def _old_name(module: str, name: str) -> object:
    old = f"{module}.{name}"
    if old in MODULES:
        return import_module(old)
    new = NAMES.get(old)
    if new is None and module in MODULES and name in _public_names(MODULES[module]):
        new = f"{MODULES[module]}.{name}"
    if new is None:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home, _, new_name = new.rpartition(".")
    advice = "" if home == "engine._retired" else f"; use {new}"
    warnings.warn(f"{old} is deprecated{advice}", DeprecationWarning, stacklevel=2)
    return getattr(import_module(home), new_name)


def _public_names(module: str) -> list[str]:
    return [name for name in vars(import_module(module)) if not name.startswith("_")]


class _Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        renamed = [old.rpartition(".")[2] for old in NAMES if old.startswith(f"{name}.")]
        names = sorted({*_public_names(MODULES[name]), *renamed})
        vars(module).update(__getattr__=partial(_old_name, name), __all__=names)


_IMPORTER = _Importer()

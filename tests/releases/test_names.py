"""Every public name of commit 208c394 still works. `names.txt` lists them, and is never edited."""

from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

from tests.releases.public_names import members, parameters

RELEASED = defaultdict(list)
for line in (Path(__file__).parent / "names.txt").read_text("utf-8").splitlines():
    path, bracket, spelled = line.removesuffix(")").partition("(")
    module, _, name = path.partition(":")
    RELEASED[module] += [(name, spelled.split() if bracket else None)] if name else []

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def takes_every_call(now, then):
    """Parameters keep their names, order and defaults, and new ones have a default."""

    def name(parameter):
        return parameter.strip(".=")

    positional = [name(one) for one in then if one[0] not in ".*"]
    required = {name(one) for one in now if one[0] != "*" and one[-1] != "="}
    return (
        [name(one) for one in now if one[0] not in ".*"][: len(positional)] == positional
        and set(map(name, then)) <= set(map(name, now))
        and required <= {name(one) for one in then if one[-1] != "="}
    )


@pytest.mark.parametrize(
    ("now", "fits"),
    [("a b= .c= d=", True), ("b= a .c=", False), ("a b .c=", False), ("a b= .c= .d", False)],
)
def test_a_signature_may_only_gain_optional_parameters(now, fits):
    assert takes_every_call(now.split(), ["a", "b=", ".c="]) == fits


@pytest.mark.parametrize("package", ["bot", "engine"])
def test_every_released_name_is_there_with_its_members_and_parameters(package):
    modules = [module for module in RELEASED if module.startswith(package)]
    broken = []
    for module in modules:
        found = import_module(module)
        for path, then in RELEASED[module]:
            name, _, member = path.partition(".")
            thing = getattr(found, name, broken)
            if thing is broken or (member and member not in members(thing)):
                broken.append(f"{module}:{path} is gone")
            elif then is not None:
                now = parameters(getattr(thing, member) if member else thing)
                if now is None or not takes_every_call(now, then):
                    broken.append(f"{module}:{path} took {then} and takes {now}")
    assert len(modules) > 40
    assert broken == []

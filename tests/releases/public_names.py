"""Lists what a checkout offers to programs: `python PATH/public_names.py > names.txt` at its root.

A line is `module`, `module:name` or `module:Class.member`, and then any parameters.
"""

import ast
import inspect
import re
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

MARKS = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def is_ours(thing):
    return str(getattr(thing, "__module__", "")).partition(".")[0] in ("bot", "engine")


def parameters(thing):
    """`name=` has a default, and `.name` can only be given by keyword."""
    is_enum = inspect.isclass(thing) and issubclass(thing, Enum)
    if not callable(thing) or not is_ours(thing) or is_enum or getattr(thing, "_is_protocol", 0):
        return None
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    return [
        MARKS.get(one.kind, "." * (one.kind is one.KEYWORD_ONLY))
        + one.name
        + "=" * (one.default is not one.empty)
        for one in found
    ]


def members(kind):
    """Also those that only an instance has."""
    names = set(getattr(kind, "__members__", ()))
    for base in filter(is_ours, kind.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(start := vars(base).get("__init__")):
            source = inspect.getsource(start) if start.__code__.co_filename[0] != "<" else ""
            names |= set(re.findall(r"self\.(\w+)(?:: .+)? = ", source))
    return sorted(name for name in names if not name.startswith("_"))


def names_in(file):
    """What a module defines, and for a package also what it gathers."""
    for node in ast.parse(file.read_text("utf-8")).body:
        match node:
            case ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef():
                yield node.name
            case ast.AnnAssign():
                yield node.target.id
            case ast.Assign():
                parts = (part for target in node.targets for part in ast.walk(target))
                yield from (part.id for part in parts if isinstance(part, ast.Name))
            case ast.ImportFrom() if file.name == "__init__.py":
                if node.module.startswith(("bot", "engine")):
                    yield from (alias.asname or alias.name for alias in node.names)


def line(path, thing):
    found = parameters(thing)
    return path if found is None else f"{path}({' '.join(found)})"


def main():
    sys.path.insert(0, "")
    for file in sorted(file for root in ("bot", "engine") for file in Path(root).rglob("*.py")):
        module = import_module(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
        print(module.__name__)
        for name in dict.fromkeys(names_in(file)):
            thing = getattr(module, name)
            if name.startswith("_") or inspect.ismodule(thing):
                continue
            print(line(f"{module.__name__}:{name}", thing))
            if inspect.isclass(thing) and thing.__module__ == module.__name__:
                for member in members(thing):
                    print(line(f"{module.__name__}:{name}.{member}", getattr(thing, member, None)))


if __name__ == "__main__":
    main()

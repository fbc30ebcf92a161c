import ast
import sys
from pathlib import Path

import engine


def imported_packages():
    for path in Path(engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_engine_imports_only_the_standard_library():
    assert set(imported_packages()) - sys.stdlib_module_names == {"engine"}

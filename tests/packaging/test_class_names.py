"""A class is found by its name alone."""

import ast
from collections import defaultdict
from pathlib import Path

BOT = Path(__file__).parents[2] / "bot"


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for file in BOT.rglob("*.py"):
        if "_retired" not in file.parts:
            for node in ast.parse(file.read_text("utf-8")).body:
                if isinstance(node, ast.ClassDef):
                    files[node.name].append(file.relative_to(BOT).as_posix())
    assert len(files) > 200
    assert {name: found for name, found in files.items() if len(found) > 1} == {}

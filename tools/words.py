"""Writes crawler/play/words.json, the table of the interface's phrases: `python tools/words.py`."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from crawler.content.loading import built_in_layer
from crawler.folders import common_folder
from crawler.play.words import say
from crawler.saves.slots import CANNOT_BE_WON

SOURCE = Path(__file__).resolve().parents[1] / "crawler"
TABLE = SOURCE / "play" / "words.json"
# Beside `play`, these hold the reasons for which a thing is refused.
_REFUSERS = ("world/offers.py", "world/trade.py", "world/inventory.py", "world/projectiles.py")
_REFUSERS += ("world/wearing.py", "world/picks.py", "battle/intents.py")
_ALIASES = "content/aliases.py"
_NOT_SHOWN = re.compile(
    r"(Actor|Unit|Input|Battle|Movement|Shop|Inventory|Action|Ability|Weapon|Interaction): "
)
_FILLED_IN = ("Not enough {name}",)  # Before they reach `say`.
_PLAIN_WORDS = ("quicksave", "autosave", "ahead", "to the left", "behind", "to the right")
_PLAIN_WORDS += ("top", "bottom", "left", "right")


def phrases() -> list[str]:
    found = {CANNOT_BE_WON, *_FILLED_IN, *_PLAIN_WORDS, *_in_rules()}
    for path in SOURCE.rglob("*.py"):
        name = path.relative_to(SOURCE).as_posix()
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == say.__name__:
                found.update(_strings(node.args[0]))
        if name in (*_REFUSERS, _ALIASES) or (
            name.startswith("play/") and name not in ("play/dump.py", "play/words.py")
        ):
            found.update(text for text in _strings(tree) if re.match(r"[A-Z]|\{name\}|8B", text))
    return sorted(text for text in found if not _NOT_SHOWN.match(text))


def _strings(node: ast.AST) -> Iterator[str]:
    """Without docstrings, annotations, the parts of f-strings, and the names that rules know panels by."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case (
            ast.Expr(ast.Constant())
            | ast.JoinedStr()
            | ast.arg()
            | ast.Compare()
            | ast.Assign([ast.Name("name")])
        ):
            return
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child)


def _in_rules() -> Iterator[str]:
    for rule in built_in_layer().data["conditions"]:
        for op in rule["then"]:
            if op["op"] in ("offer", "refuse", "forbid", "score"):
                yield from filter(None, [op.get("label") or op.get("value")])
    usual = json.loads((common_folder() / "defaults.json").read_bytes())
    yield from (*usual["victory"].values(), usual["defeat"]["text"])


if __name__ == "__main__":
    table = {
        phrase: phrase[0].upper() + phrase[1:] if phrase.endswith("save") else phrase for phrase in phrases()
    }
    TABLE.write_text(json.dumps(table, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")

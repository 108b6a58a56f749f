"""Collects the interface's phrases into `levels/common/words` and each style's into its own.

It updates each catalogue there.
"""

import ast
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from crawler.content.aliases import ALIASES
from crawler.content.catalogues import INTERFACE_TEMPLATE, WORDS_FOLDER, catalogue_files, read_catalogue
from crawler.content.loading import load_campaign
from crawler.content.po_files import Entry, new_catalog, parse_po, updated
from crawler.content.styles import stock_folders, style_names
from crawler.content.texts import texts_of
from crawler.fixtures.registry import THING_SYMBOLS, THING_TYPES
from crawler.folders import common_folder, models_folder
from crawler.play.words import CONTROL

ROOT = Path(__file__).resolve().parents[1]
# What each function's first arguments are.
_CALLS = {
    "say": ("text",),
    "phrase": ("text",),
    "marked": ("text",),
    "Symbol": ("text",),
    "say_as": ("context", "text"),
    "say_count": ("text", "plural"),
    "Plural": ("text", "plural"),
}
_KEYS = (
    *("Esc", "Ctrl", "Shift", "Alt", "Space", "Enter", "Tab", "Backspace", "Caps Lock", "Insert", "Delete"),
    *("Home", "End", "Page Up", "Page Down", "Up", "Down", "Left", "Right", "Wheel Up", "Wheel Down"),
    *("Left Click", "Middle Click", "Right Click", "Mouse 4", "Mouse 5"),
)


def entries() -> list[Entry]:
    """Sorted, and without line numbers, so that two changes to the source seldom clash here."""
    found: dict[tuple[str, str], Entry] = {}
    for entry in (*_in_source(), *_in_tables(), *_in_common()):
        old = found.get(entry[:2], entry)
        places = tuple(sorted({*old.places, *entry.places}))
        found[entry[:2]] = old._replace(plural=old.plural or entry.plural, places=places)
    return sorted((each for each in found.values() if each.text), key=lambda each: (each.text, each.context))


def _in_source() -> Iterator[Entry]:
    editors = {*(ROOT / "crawler/editor").rglob("*.py")}  # It is in English only.
    for path in sorted({*(ROOT / "crawler").rglob("*.py")} - editors):
        place = (path.relative_to(ROOT).as_posix(),)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (roles := _CALLS.get(getattr(node.func, "id", ""))):
                given = {role: list(_strings(each)) for role, each in zip(roles, node.args, strict=False)}
                context, plural = ("".join(given.get(role, ())) for role in ("context", "plural"))
                yield from (Entry(context, text, plural, place) for text in given.get("text", ()))


def _strings(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, one, other):
            yield from (*_strings(one), *_strings(other))
        case ast.Tuple(parts) | ast.List(parts) | ast.Dict(_, parts):
            yield from (text for part in parts for text in _strings(part))


def _in_tables() -> Iterator[Entry]:
    yield from (Entry("", alias, places=("crawler/content/aliases.py",)) for alias in ALIASES)
    pads = json.loads((ROOT / "ge_input" / "pads.json").read_bytes())
    labels = [label for each in (pads, *pads["families"].values()) for label in each["labels"].values()]
    yield from (
        Entry(CONTROL, each, places=("ge_input",)) for each in (*_KEYS, *labels) if not each.isupper()
    )
    names = [thing.default_name for kind in THING_TYPES.values() for thing in kind.samples()]
    props = [path.stem.removeprefix("prop_") for path in models_folder().glob("prop_*.glb")]
    names += [model.replace("_", " ").title() for model in (*props, "sign")]
    names += [*THING_TYPES, *(symbol.meaning for symbol in THING_SYMBOLS.values())]
    yield from (Entry("", name, places=("crawler/fixtures/kinds",)) for name in names)


def style_entries(style: str) -> list[Entry]:
    """What a style adds to the common list, and the phrases that its English catalogue rewords."""
    common = {each[:2]: each for each in entries()}
    found = {each[:2]: each for each in _in_common(style) if each[:2] not in common}
    english = read_catalogue(stock_folders(style)[-1] / WORDS_FOLDER / "en.po")
    found |= {key: common[key] for key in english.translations}
    return sorted(found.values(), key=lambda each: (each.text, each.context))


def _in_common(style: str = "") -> Iterator[Entry]:
    """Whatever a campaign with nothing of its own has."""
    with TemporaryDirectory() as folder:
        sheet = Path(folder) / " .json"
        things = [{"t": "entrance", "x": 0, "y": 0}, {"t": "exit", "x": 1, "y": 0}]
        sheet.write_text(json.dumps({"style": style, "rows": [".."], "things": things}))
        yield from (
            Entry("", each.text, each.plural, ("levels/common",)) for each in texts_of(load_campaign(sheet))
        )


def _write(folder: Path, wanted: list[Entry]) -> None:
    template = new_catalog("", "Crawler")
    template.creation_date = datetime(2026, 1, 1, tzinfo=UTC)  # The same list is the same file.
    (folder / WORDS_FOLDER / INTERFACE_TEMPLATE).write_bytes(updated(template, wanted))
    for file in catalogue_files(folder):
        if file.stem == "en":  # It rewords a few phrases, and is kept by hand.
            continue
        catalog = parse_po(file.read_text(encoding="utf-8"), file)
        file.write_bytes(updated(catalog, (entry._replace(places=()) for entry in wanted)))
        lacking = [each.id for each in catalog if each.id and not (each.string and all(each.string))]
        print(f"{file.name}: {len(lacking)} to translate", *lacking, sep="\n  ")


if __name__ == "__main__":
    _write(common_folder(), entries())
    for name in style_names()[1:]:
        _write(stock_folders(name)[-1], style_entries(name))

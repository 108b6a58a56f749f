"""No name of a shipped campaign, theme, model, actor, item, ability or ending stands in `crawler/`.

The names are gathered from `levels/` and `models/`. One of several words is looked for anywhere.
A single word may be an ordinary one too, so it is looked for in strings and JSON, and not in comments:
as a whole word if it has a capital, and otherwise as the whole string.
"""

import ast
import csv
import json
import re
from pathlib import Path

import pytest

from crawler.content.decisions import VOCABULARY
from crawler.content.loading import built_in_layer
from crawler.fixtures.registry import THING_TYPES
from crawler.folders import levels_folder, models_folder

ENGINE = Path(__file__).parents[2] / "crawler"
CATALOGUES = (".po", ".pot", ".mo")
# Each is the engine's own word in the files that are listed, and only by chance a shipped name.
OWN_WORDS = {
    "Mark": (
        "a button's alias, and two classes",
        ["content/aliases.py", "play/", "authoring/importing/draft.py"],
    ),
    "Shot": ("the log's word for a shot in the field", ["play/narration.py"]),
    "Finish": ("a verb that begins a hint", ["play/hint_words.py"]),
    "Container": ("a class of the JSON parser", ["content/documents/json_syntax.py"]),
    "bolt": ("what saves call the party's projectile", ["world/", "play/", "scene/", "audio/", "harness/"]),
    "spit": ("what saves call a monster's", ["world/", "play/", "audio/", "content/actors.py"]),
    "weapon": (
        "a key of rules and of `campaign.json`, and a node's name",
        [
            "content/decisions/",
            "world/projectiles.py",
            "authoring/proving/situation.py",
            "scene/weapon.py",
            "editor/qt/pages/campaign/page.py",
            "editor/model/story/trying.py",
        ],
    ),
    "overgrown": ("a field of a theme", ["editor/qt/pages/themes/page.py"]),
    "tile": ("Tiled's word, and a vertex's column", ["authoring/importing/tiled/", "graphics/formats.py"]),
}


def values_under(data, key):
    if isinstance(data, dict) and isinstance(data.get(key), str):
        yield data[key]
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from values_under(inner, key)


def declared_models():
    """A kind of fixture is drawn with the model that is named after its sort, and with variants of that."""
    sorts = {thing.sort for kind in THING_TYPES.values() for thing in kind.samples()}
    sorts -= {"item", "prop", "actor", "light", "canister"}  # These have many, which data names.
    stems = (path.stem for path in models_folder().glob("*.glb"))
    return {stem for stem in stems if any(stem == sort or stem.startswith(f"{sort}_") for sort in sorts)}


def shipped_names():
    levels, names = levels_folder(), {}
    files = {path: json.loads(path.read_bytes()) for path in levels.glob("*/*.json")}
    usual = files[levels / "common" / "defaults.json"]
    names["campaign"] = {
        name for path in levels.glob("*/campaign.json") for name in (path.parent.name, files[path]["name"])
    }
    names["theme"] = {
        name for data in files.values() for name in (*data.get("themes", ()), *values_under(data, "theme"))
    }
    names["actor"] = {
        each["Name"] for path, data in files.items() if path.stem == "actor" for each in data["actors"]
    }
    names["item or ability"] = {name for data in files.values() for name in data.get("keys", ())}
    for path in levels.glob("*/abilities.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            names["item or ability"] |= {row["name"] for row in csv.DictReader(file)}
    names["ending"] = {name for data in files.values() for name in values_under(data, "ending")}
    names["ending"] |= {usual["victory"]["name"], usual["defeat"]["name"]}
    names["ending"] -= set(usual["cues"].values())
    names["model"] = {path.stem for path in models_folder().glob("*.glb")} - declared_models()
    return {kind: found - {""} for kind, found in names.items()}


def strings_in(path, text):
    if path.suffix == ".json":
        return re.findall(r'"((?:[^"\\]|\\.)*)"', text)
    if path.suffix != ".py":
        return text.splitlines()
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant) and id(node) not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def any_word_of(names):
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")


def names_in(folder):
    """Each file's path, with each name that it holds."""
    names = set().union(*shipped_names().values())
    long = any_word_of(name for name in names if re.search("[ _]", name))
    capitalised = any_word_of(name for name in names if name[0].isupper())
    # Campaigns override these by their ids, which therefore cannot change.
    rule_ids = {*VOCABULARY.decisions, *(rule["id"] for rule in built_in_layer().data["conditions"])}
    rule_ids |= {each.removeprefix("Interaction: ") for each in rule_ids if " " in each.partition(": ")[2]}
    found = set()
    for path in folder.rglob("*"):
        if (
            path.is_file()
            and path.suffix not in (".pyc", ".ttf", ".otf", *CATALOGUES)
            and path.name != "words.json"
        ):
            text = path.read_text(encoding="utf-8")
            strings = set(strings_in(path, text)) - rule_ids
            held = {*long.findall(text), *capitalised.findall("\n".join(strings)), *strings & names}
            found |= {(path.relative_to(folder).as_posix(), name) for name in held}
    return found


@pytest.fixture(scope="module")
def in_the_engine():
    return names_in(ENGINE)


def test_no_shipped_name_stands_in_the_engine(in_the_engine):
    allowed = {name: tuple(places) for name, (_, places) in OWN_WORDS.items()}
    assert (
        sorted((file, name) for file, name in in_the_engine if not file.startswith(allowed.get(name, ())))
        == []
    )


def test_every_exception_is_still_needed(in_the_engine):
    listed = [(place, name) for name, (_, places) in OWN_WORDS.items() for place in places]
    idle = [
        (place, name)
        for place, name in listed
        if not any(file.startswith(place) and held == name for file, held in in_the_engine)
    ]
    assert idle == []


@pytest.mark.parametrize(
    ("file", "text", "name"),
    [
        ("party.py", 'PARTY = ("Scout",)', "Scout"),
        ("remains.py", "# Leaves a Body Bag.", "Body Bag"),
        ("telling.py", 'words = f"{who} finds a Medkit"', "Medkit"),
        ("rules.json", '{"ending": "Escaped"}', "Escaped"),
        ("ending.py", 'end("Fallen")', "Fallen"),
        ("look.py", 'if theme == "laboratory": pass', "laboratory"),
        ("wreck.py", 'load("prop_debris")', "prop_debris"),
        ("start.py", 'FIRST = "breakout_site"', "breakout_site"),
        ("floor.csv", "#,item Keycard,#", "Keycard"),
    ],
)
def test_a_name_that_is_planted_is_found(tmp_path, file, text, name):
    (tmp_path / file).write_text(text)
    assert names_in(tmp_path) == {(file, name)}

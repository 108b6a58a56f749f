"""`crawler migrate`: rewrites obsolete names in a campaign's files, and changes nothing else in them."""

from collections.abc import Iterator
from pathlib import Path

from crawler.content.actors import ActorFile
from crawler.content.decisions import VOCABULARY
from crawler.content.documents import JsonDocument
from crawler.content.files import read_json, validated
from crawler.places import Keys
from crawler.rules.problems import bad_file
from crawler.unpacked import UNCHANGEABLE, pack_around

OBSOLETE_ACTORS = "npc.json"
_NAMING_FIELDS = ("id", "decision", "group")


def migrate(path: Path) -> list[str]:
    """Says what it changed. Every file is read before any is written, so a broken one changes nothing."""
    if pack_around(path):
        raise bad_file(path, UNCHANGEABLE)
    if not path.exists():
        raise bad_file(path, "there is no such file or folder")
    files = [
        file for file in (sorted(path.rglob("*.json")) if path.is_dir() else [path]) if not file.is_symlink()
    ]
    contents = {file: read_json(file) for file in files}
    rule_files = [file for file, data in contents.items() if isinstance(data, dict) and "conditions" in data]
    renames: dict[str, str] = {}
    for file in rule_files:
        if isinstance(obsolete := contents[file].get("obsolete"), dict):
            renames.update({old: new for old, new in obsolete.items() if isinstance(new, str)})
    merged = {file: _merged_actors(file) for file in files if file.name == OBSOLETE_ACTORS}
    changes = [change for file in rule_files for change in _rewrite_rules(file, renames)]
    for file, actors in merged.items():
        if actors is None:
            file.rename(file.with_name("actor.json"))
        else:
            actors.save()
            file.unlink()
        changes.append(f"{file}: moved to actor.json")
    return changes


def _rewrite_rules(file: Path, renames: dict[str, str]) -> list[str]:
    changes = []

    def renamed(name: str) -> str:
        for old, new in VOCABULARY.obsolete_prefixes.items():
            if name not in renames and f"{name}:".startswith(old):
                return f"{new}{f'{name}:'.removeprefix(old)}"[:-1]
        return renames.get(name, name)

    document = JsonDocument.read(file)
    data = document.get()
    for keys, old in _names_in(data, ()):
        if renamed(old) != old:
            document.set(keys, renamed(old))
            changes.append(f"{file}: {keys[-1]} `{old}` is now `{renamed(old)}`")
    for old in data["groups"] if isinstance(data.get("groups"), dict) else ():
        if renamed(old) not in document.get("/groups"):
            document.rename(("groups", old), renamed(old))
            changes.append(f"{file}: group `{old}` is now `{renamed(old)}`")
    document.save()
    return changes


def _names_in(value: object, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str) and keys[-1] in _NAMING_FIELDS:
        yield keys, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _names_in(inner, (*keys, key))


def _merged_actors(old: Path) -> JsonDocument | None:
    """None if there is no `actor.json` yet, and the file can simply be renamed."""
    new = old.with_name("actor.json")
    if not new.exists():
        return None
    moved, kept = _actors_in(old), _actors_in(new)
    names = [actor.get("Name") for actor in kept]
    if clash := next(
        (actor.get("Name") for actor in moved if actor.get("Name") in names and actor not in kept), None
    ):
        raise bad_file(old, f"`{clash}` is in actor.json too, and differs; remove one of the two")
    document = JsonDocument.read(new)
    actors = [*kept, *(actor for actor in moved if actor not in kept)]
    document.set("" if isinstance(document.get(), list) else "/actors", actors)
    return document


def _actors_in(path: Path) -> list[dict[str, object]]:
    raw = read_json(path)
    return validated(ActorFile, {"actors": raw} if isinstance(raw, list) else raw, path).actors

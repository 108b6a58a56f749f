"""`crawler migrate`: rewrites obsolete names in a campaign's files, and changes nothing else in them."""

import json
import re
from pathlib import Path

from crawler.content.actors import ActorFile
from crawler.content.decisions import VOCABULARY
from crawler.content.files import atomic_write, read_json, read_text, validated, write_json
from crawler.rules.problems import bad_file

OBSOLETE_ACTORS = "npc.json"
_NAMING_FIELD = re.compile(r'("(id|decision|group)"\s*:\s*)("(?:[^"\\]|\\.)*")')


def migrate(path: Path) -> list[str]:
    """Says what it changed. Every file is read before any is written, so a broken one changes nothing."""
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
            write_json(file.with_name("actor.json"), actors)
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

    def field(found: re.Match[str]) -> str:
        old = json.loads(found[3])
        if renamed(old) == old:
            return found[0]
        changes.append(f"{file}: {found[2]} `{old}` is now `{renamed(old)}`")
        return found[1] + json.dumps(renamed(old), ensure_ascii=False)

    text = _NAMING_FIELD.sub(field, read_text(file))
    groups = read_json(file).get("groups")
    for old in groups if isinstance(groups, dict) else ():
        if renamed(old) != old and renamed(old) not in groups:
            text = re.sub(rf'"{re.escape(old)}"(?=\s*:\s*\{{)', f'"{renamed(old)}"', text)
            changes.append(f"{file}: group `{old}` is now `{renamed(old)}`")
    if changes:
        atomic_write(file, text.encode())
    return changes


def _merged_actors(old: Path) -> dict[str, object] | None:
    """None if there is no `actor.json` yet, and the file can simply be renamed."""
    new = old.with_name("actor.json")
    if not new.exists():
        return None
    (_, moved), (header, kept) = _actors_in(old), _actors_in(new)
    names = [actor.get("Name") for actor in kept]
    if clash := next(
        (actor.get("Name") for actor in moved if actor.get("Name") in names and actor not in kept), None
    ):
        raise bad_file(old, f"`{clash}` is in actor.json too, and differs; remove one of the two")
    return {**header, "actors": [*kept, *(actor for actor in moved if actor not in kept)]}


def _actors_in(path: Path) -> tuple[dict[str, object], list[dict[str, object]]]:
    raw = read_json(path)
    header = {"actors": raw} if isinstance(raw, list) else raw
    return header, validated(ActorFile, header, path).actors

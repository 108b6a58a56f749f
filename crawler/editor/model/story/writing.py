"""Changes to the entries of rule files. Each is called inside `Project.edit`."""

from itertools import count
from typing import Any

from crawler.content.documents import JsonDocument
from crawler.editor.model import renaming
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.story.difference import ABSENT, as_object, difference
from crawler.editor.model.story.layers import RULES, Entry, Layers, RuleFile
from crawler.editor.model.story.sections import section_of


def write(project: Project, entry: Entry, stack: list[RuleFile], wanted: Any) -> None:
    """Makes it come out as `wanted`, by what the last of the `stack` says of it."""
    layers = Layers(project)
    *lower, file = map(layers.now, stack)
    below = layers.value(entry, lower)
    patch = wanted if below is ABSENT else difference(below, wanted, file.written(entry))
    put(project, entry, file, patch)


def put(project: Project, entry: Entry, file: RuleFile, patch: Any) -> None:
    """`ABSENT` takes the entry out of that file."""
    try:
        _put(project, entry, Layers(project).now(file), patch)
    except ValueError as error:
        raise Refused(f"That cannot be written: {error}.") from error


def _put(project: Project, entry: Entry, file: RuleFile, patch: Any) -> None:
    place = file.places.get((entry.section, entry.name))
    if patch is ABSENT and place is None:
        return
    document, is_rule = document_of(project, file), entry.section == RULES
    whole = document.get()
    empty: Any = [] if is_rule else {}
    if not isinstance(whole.get(entry.section, empty), type(empty)):
        raise Refused(f"`{entry.section}` in {document.path.name} cannot be read. Mend it on the Files page.")
    if place is None:
        if entry.section not in whole:
            document.set((entry.section,), empty)
        keys = (entry.section, "-" if is_rule else entry.name)
        document.insert(keys, {"id": entry.name, **patch} | {"id": entry.name} if is_rule else patch)
    elif patch is ABSENT:
        document.remove(place if len(whole[entry.section]) > 1 else place[:1])
        if document.get() == {"version": 1} and document.on_disk is None and not file.difficulty:
            project.delete(document.path)
    elif is_rule:
        old = document.get(place)
        rule = {**patch, "id": old["id"]}
        document.set(place, {key: rule[key] for key in {**old, **rule} if key in rule})
    else:
        document.set(place, patch)


def document_of(project: Project, file: RuleFile) -> JsonDocument:
    if file.path is None:
        raise Refused(f"The {file.label.lower()} rules are the game's own, and are never written.")
    if project.has(file.path) and not isinstance(project.value(file.path), dict):
        raise Refused(f"{file.path.name} cannot be read. Mend it on the Files page first.")
    return project.json(file.path)


def create(project: Project, entry: Entry, value: Any) -> None:
    refuse_if_taken(Layers(project), entry)
    put(project, entry, entry.home, value)


def duplicate(project: Project, entry: Entry, stack: list[RuleFile]) -> Entry:
    """The copy is whole, and is written in the last of the `stack`."""
    layers = Layers(project)
    copy = Entry(entry.section, free_name(layers, entry.section, entry.name), stack[-1])
    value = layers.value(entry, [*map(layers.now, stack)])
    create(project, copy, _standing_alone(layers, entry, value, copy.name))
    return copy


def delete(project: Project, entry: Entry) -> None:
    """With every change that a floor or a difficulty makes to it."""
    _refuse_stock(entry, "deleted")
    for file in Layers(project).speaking_of(entry):
        put(project, entry, file, ABSENT)


def move(project: Project, entry: Entry, to: RuleFile) -> Entry:
    """To another of the campaign's files."""
    _refuse_stock(entry, "moved")
    layers, moved = Layers(project), Entry(entry.section, entry.name, to)
    if others := [file.label for file in layers.speaking_of(entry) if file != entry.home]:
        raise Refused(f"`{entry.name}` is changed in {others[0]}. Reset that first.")
    value = layers.now(entry.home).written(entry)
    put(project, entry, entry.home, ABSENT)
    create(project, moved, value)
    return moved


def rename(project: Project, entry: Entry, name: str) -> Entry:
    """In each layer that speaks of it, and wherever else it is named."""
    _refuse_stock(entry, "renamed")
    layers, renamed = Layers(project), Entry(entry.section, name, entry.home)
    refuse_if_taken(layers, renamed)
    if kind := section_of(entry.section).kind:
        renaming.rename(project, kind, entry.name, name, entry.home.floor)
        return renamed
    for file in layers.speaking_of(entry):
        place, document = file.places[entry.section, entry.name], document_of(project, file)
        if entry.section != RULES:
            document.rename(place, name)
        elif file == entry.home:
            document.set(place, _standing_alone(layers, entry, {**document.get(place), "id": name}, name))
        else:
            document.set((*place, "id"), name)
    return renamed


def free_name(layers: Layers, section: str, name: str) -> str:
    taken = {each.name for each in layers.entries if each.section == section}
    return next(each for n in count(1) if (each := name if n == 1 else f"{name} {n}") not in taken)


def refuse_if_taken(layers: Layers, entry: Entry) -> None:
    """Only floors may share a name, and so may difficulties, since no two of them are in force together."""
    home = entry.home
    for file in layers.files:
        is_apart = file != home and ((file.floor and home.floor) or (file.difficulty and home.difficulty))
        if (entry.section, entry.name) in file.places and not is_apart:
            raise Refused(f"There is a `{entry.name}` already, in {file.label}.")


def _refuse_stock(entry: Entry, done: str) -> None:
    if entry.home.path is None:
        raise Refused(
            f"`{entry.name}` comes with the game, so it cannot be {done}. It can be changed or reset."
        )


def _standing_alone(layers: Layers, entry: Entry, value: Any, name: str) -> Any:
    """A rule that belonged to a decision or a group by its id must say so once it has another."""
    if entry.section != RULES:
        return value
    rule = dict(as_object(value))
    if layers.decision_of(entry) == entry.name:
        rule["decision"] = entry.name
    if rule.get("group") == entry.name.partition(":")[0]:
        rule["group"] = name.partition(":")[0]
    return rule

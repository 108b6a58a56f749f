"""LDtk's entity references become what a switch works and where stairs, pits and teleporters lead."""

from dataclasses import dataclass, field

from crawler.authoring.importing.draft import Draft, Mark
from crawler.authoring.importing.landings import landing_name
from crawler.authoring.importing.ldtk_entities import Reading
from crawler.authoring.importing.ldtk_ground import snake_case
from crawler.authoring.importing.report import Report
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import ROCK
from crawler.places import Place

_MOST_RELAYS = 1000


@dataclass(eq=False)
class Imported:
    """An entity, and the things that it became: none if it was left out, and several if it is wide."""

    name: str
    where: str
    place: Place
    reading: Reading
    draft: Draft
    in_world: tuple[str, int, int] | None  # Its world, and its square there. Levels in a row have none.
    marks: list[Mark] = field(default_factory=list)
    leads_to: "Imported | None" = None  # Of a pit or a teleporter.

    @property
    def label_fills(self) -> str:
        return THING_TYPES[self.marks[0].t].label_fills if self.marks else ""


def wire(entities: dict[str, Imported], report: Report) -> None:
    for entity in entities.values():
        if entity.marks:
            for target in _targets(entity, entities, report):
                _link(entity, target, report)
    stairs = [entity for entity in entities.values() if entity.label_fills == "to"]
    for entity in stairs:
        _lead_back(entity, report)
    _join_stacked(stairs, report)
    _settle_teleporters([each for each in entities.values() if each.label_fills == "landing"], report)
    marks = [mark for entity in entities.values() for mark in entity.marks]
    worked = {target for mark in marks for target in mark.links}
    switch_labels = {label for mark in marks if THING_TYPES[mark.t].label_fills for label in mark.labels}
    pointed_at = {iid for entity in entities.values() for iid in entity.reading.references}
    names = (mark.fields["item"] for mark in marks if mark.t == "item")
    key = next((name for name in names if "key" in snake_case(name).split("_")), None)
    for iid, entity in entities.items():
        if entity.marks and entity.marks[0].t == "door":
            door = entity.marks[0]
            is_worked = door in worked or not switch_labels.isdisjoint(door.labels)
            if entity.reading.locked and not is_worked and "key" not in door.fields:
                _lock(entity, None if iid in pointed_at else key, report)
            if "key" in door.fields:
                _narrow(entity, report)


def _targets(entity: Imported, entities: dict[str, Imported], report: Report) -> list[Imported]:
    """A switch's references are followed through entities that only pass a signal on."""
    targets, waiting = [], list(dict.fromkeys(entity.reading.references))
    seen = set(waiting)
    for iid in waiting:
        target = entities.get(iid)
        if target is None:
            report.leave_out(f"{entity.where}: it refers to an entity that is not there", entity.place)
        elif entity.label_fills == "works" and not target.reading.thing and target.reading.references:
            more = [each for each in dict.fromkeys(target.reading.references) if each not in seen]
            if len(waiting) < _MOST_RELAYS:
                seen.update(more)
                waiting += more
                report.say(f"{entity.where}: it is wired straight through {target.where}", entity.place)
            else:
                targets.append(target)
        else:
            targets.append(target)
    return targets


def _link(entity: Imported, target: Imported, report: Report) -> None:
    mark = entity.marks[0]
    if entity.label_fills == "works" and target.marks and THING_TYPES[target.marks[0].t].workable:
        mark.links += target.marks
    elif entity.label_fills == target.label_fills == "to" and not mark.links and target is not entity:
        mark.links = target.marks[:1]
    elif target.label_fills == "works" and THING_TYPES[mark.t].workable:  # A door may name its switch.
        target.marks[0].links += entity.marks
    elif THING_TYPES[mark.t].landing_fields and "to" not in mark.fields and target is not entity:
        _send(entity, target)
    elif target.marks and {mark.t, target.marks[0].t} == {"door", "item"}:
        door, item = (mark, target.marks[0]) if mark.t == "door" else (target.marks[0], mark)
        door.fields["key"] = item.fields["item"]
    else:
        report.leave_out(f"{entity.where}: its reference to {target.where} is left out", entity.place)


def _send(entity: Imported, target: Imported) -> None:
    """The floor goes by its tab here, and by its sheet's name once that is known."""
    square = target.marks[0].square if target.marks else target.place.square
    entity.leads_to = target
    assert square is not None
    for mark in entity.marks:
        mark.fields["to"] = landing_name("" if target.draft is entity.draft else target.draft.tab, square)


def _settle_teleporters(teleporters: list[Imported], report: Report) -> None:
    """One that names nowhere leads back to the first that leads to it. With none, it is left out."""
    for entity in teleporters:
        if (end := entity.leads_to) and end.label_fills == "landing" and "to" not in end.marks[0].fields:
            _send(end, entity)
            report.say(f"{entity.where}: the teleporter that it leads to also leads back", entity.place)
    for entity in teleporters:
        if "to" not in entity.marks[0].fields and not entity.marks[0].labels:
            entity.draft.marks = [mark for mark in entity.draft.marks if mark not in entity.marks]
            line = f"{entity.where}: left out, as it leads nowhere; give it a reference or a point `to`"
            report.leave_out(line, entity.place)


def _lead_back(entity: Imported, report: Report) -> None:
    stairs = entity.marks[0]
    for end in stairs.links:
        if not end.links and "to" not in end.fields:
            end.links = [stairs]
            if not stairs.fields.get("one_way"):
                report.say(f"{entity.where}: the stairs that it leads to also lead back", entity.place)


def _join_stacked(stairs: list[Imported], report: Report) -> None:
    """Stairs that name no others lead to those at the same spot of the world, on another depth."""
    above: dict[object, Imported] = {}
    for entity in stairs:
        mark, words = entity.marks[0], snake_case(entity.name).split("_")
        mark.leads = next((way for way in ("up", "down") if way in words), "")
        if entity.in_world and not (mark.links or mark.labels or "to" in mark.fields):
            if (other := above.pop(entity.in_world, None)) and other.draft is not entity.draft:
                mark.links, other.marks[0].links = other.marks[:1], [mark]
                report.say(f"{entity.where}: it leads to {other.where}, straight above it", entity.place)
            else:
                above[entity.in_world] = entity


def _lock(entity: Imported, key: str | None, report: Report) -> None:
    if key:
        entity.marks[0].fields["key"] = key
        report.say(f"{entity.where}: it is locked, so it takes the map's `{key}`", entity.place)
    else:
        line = f"{entity.where}: its lock is left out, as no switch or key opens it; give it a `key`"
        report.leave_out(line, entity.place)


def _narrow(entity: Imported, report: Report) -> None:
    """Each square of a wide door would take a key of its own."""
    if extra := entity.marks[1:]:
        entity.draft.marks = [mark for mark in entity.draft.marks if mark not in extra]
        entity.draft.cells.update({mark.square: ROCK for mark in extra})
        report.say(f"{entity.where}: rock narrows it to one square, to take one key", entity.place)

"""Makes and cuts the wires that things declare: what a switch works, and where stairs, pads and pits lead."""

from collections.abc import Callable, Iterable
from typing import Any, get_origin

from crawler.editor.model.declared import (
    Around,
    End,
    Whose,
    declared,
    landing_field,
    landing_text,
    placed,
    reference,
    wire_field,
)
from crawler.editor.model.entries import write_things
from crawler.editor.model.floor_view import Fields, FloorView, kind_of, part, square_of
from crawler.editor.model.following import PLACES, THINGS_FLAG
from crawler.editor.model.mention_files import sheet_mentions
from crawler.editor.model.project import Project, Refused
from crawler.grid import Spot
from crawler.rules.problems import REMARKS

OPENS_WHEN = "opens_when"
IsCut = Callable[[str], bool]  # Is given an id or a flag, as it is written.
_NOTHING: Any = object()


def is_source(fields: Fields) -> bool:
    """Whether a wire can be drawn from it."""
    return bool(wire_field(fields) or landing_field(fields))


def why_not(project: Project, source: End, target: End) -> str:
    """Why these cannot be wired, or nothing."""
    return _why_not(Around(project), source, target)


def can_wire(project: Project, source: End, target: End) -> bool:
    return not why_not(project, source, target)


def valid_targets(project: Project, source: End, floor: str) -> list[End]:
    """On that floor. They are things, or for a source with a landing they are squares."""
    around = Around(project)
    if floor not in around.views:
        return []
    view, fields = around.views[floor], around.fields(source[:2])
    if landing_field(fields):
        held = view.contents.by_square  # A bare square can only be rock or not.
        squares = (End(floor, "", square) for square in around.ground_of(floor).cells)
        return [end for end in squares if end.square not in held or not _why_not(around, source, end)]
    if not (found := wire_field(fields)):
        return []
    accepts = found[1].accepts or (lambda _: True)
    names = view.of_kinds(lambda kind: any(map(accepts, kind.samples())))
    return [end for name in names if not _why_not(around, source, end := around.end((floor, name)))]


def wire(project: Project, source: End, target: End, *, both_ways: bool = True) -> None:
    """Stairs lead back too, and the stairs that either led to no longer do. Raises Refused."""
    around = Around(project)
    if cause := _why_not(around, source, target):
        raise Refused(cause)
    start, end = source[:2], target[:2]
    changes = {start: _wired(around, source, target)}
    if both_ways and kind_of(around.fields(start)).label_fills == "to" and wire_field(around.fields(end)):
        changes[end] = _wired(around, target, source)
        for one in (start, end):
            for partner in (each for each in wired_to(around, one) if each not in changes):
                changes[partner] = cut(around.fields(partner), _naming(around, partner[0], {one}))
    with project.edit("Wire"):
        write_across(around, changes)


def cut_wire(project: Project, source: Whose, target: Whose) -> None:
    """Stairs that lead back are cut as well."""
    around, pairs = Around(project), [(source, target)]
    if kind_of(around.fields(source)).label_fills == "to":
        pairs.append((target, source))
    cuts = (
        (one, fields, _naming(around, one[0], {other}))
        for one, other in pairs
        if (fields := around.fields(one))
    )
    with project.edit("Unwire"):
        write_across(around, {one: cut(fields, is_cut, conditions=False) for one, fields, is_cut in cuts})


def wired_to(around: Around, source: Whose) -> list[Whose]:
    fields = around.fields(source)
    written = fields.get(found[0]) if (found := wire_field(fields)) else None
    names = (each for each in (written if isinstance(written, list) else [written]) if isinstance(each, str))
    return [thing for name in names if (thing := around.resolve(name, source[0]))]


def remove_things(floor: FloorView, names: Iterable[str]) -> None:
    """Inside `edit`. The wires to them go too. A script that names one stays, and the checks report it."""
    around, gone = Around(floor.project), {(floor.name, name) for name in names}
    if gone:
        write_across(around, {**without_wires_to(around, gone), **dict.fromkeys(gone)})


def without_wires_to(around: Around, gone: set[Whose]) -> dict[Whose, Fields]:
    """The other things that lead to these, as they would be without."""
    changes, ends = {}, {name.casefold() for _, name in gone}
    for floor, view in around.views.items():
        is_cut = _naming(around, floor, gone)
        for mention in sheet_mentions(view, PLACES):
            thing, value = (floor, mention.owner.name), mention.value
            may_be = isinstance(value, str) and value.rpartition("/")[2].casefold() in ends
            if (
                may_be
                and thing not in gone
                and (now := cut(fields := around.fields(thing), is_cut)) != fields
            ):
                changes[thing] = now
    return changes


def write_across(around: Around, changes: dict[Whose, Any]) -> None:
    for floor in dict.fromkeys(floor for floor, _ in changes):
        write_things(around.views[floor], {name: now for (its, name), now in changes.items() if its == floor})


def cut(fields: Fields, is_cut: IsCut, *, wires: bool = True, conditions: bool = True) -> Fields:
    """Without some of its wires, and without those tests of its `opens_when`."""
    now = dict(fields)
    if wires and (found := wire_field(fields)) and found[0] in fields:
        now[found[0]] = _pruned_names(fields[found[0]], is_cut)
    if conditions and OPENS_WHEN in fields:
        now[OPENS_WHEN] = _pruned_test(fields[OPENS_WHEN], is_cut)
    return {key: value for key, value in now.items() if value is not _NOTHING}


def _naming(around: Around, floor: str, things: set[Whose]) -> IsCut:
    def is_cut(written: str) -> bool:
        parts = THINGS_FLAG.fullmatch(written)
        return around.resolve(parts[2] if parts else written, floor) in things

    return is_cut


def _pruned_names(names: Any, is_cut: IsCut) -> Any:
    if isinstance(names, list) and names:
        return [name for name in names if not (isinstance(name, str) and is_cut(name))] or _NOTHING
    return _NOTHING if isinstance(names, str) and is_cut(names) else names


def _pruned_test(when: Any, is_cut: IsCut) -> Any:
    """`is_cut` is handed a plain flag as `flag:NAME`, so that it is not taken for an id."""
    if not (when and isinstance(when, list | dict)):
        return when
    if isinstance(when, list):
        return [now for each in when if (now := _pruned_test(each, is_cut)) is not _NOTHING] or _NOTHING
    kept = {}
    for key, wanted in when.items():
        if key == "thrown":
            kept[key] = _pruned_names(wanted, is_cut)
        elif key in ("flag", "flags"):
            kept[key] = _pruned_names(
                wanted, lambda f: is_cut(f if THINGS_FLAG.fullmatch(f) else f"flag:{f}")
            )
        else:
            kept[key] = _pruned_test(wanted, is_cut)
    kept = {key: value for key, value in kept.items() if value is not _NOTHING}
    return kept if kept.keys() - REMARKS else _NOTHING


def _wired(around: Around, source: End, target: End) -> Fields:
    fields = around.fields(source[:2])
    if key := landing_field(fields):
        square = square_of(around.fields(target[:2])) or target.square or (0, 0)
        return fields | {key: landing_text(source.floor, Spot(target.floor, square))}
    found, name = wire_field(fields), reference(source.floor, target[:2])
    assert found
    is_many = get_origin(kind_of(fields).model_fields[found[0]].annotation) is tuple
    return fields | {found[0]: [*part(fields, found[0], list), name] if is_many else name}


def _why_not(around: Around, source: End, target: End) -> str:
    fields, far = around.fields(source[:2]), around.fields(target[:2])
    if not is_source(fields):
        return f"`{source.thing}` has no wires."
    if target.floor not in around.views or not (far if target.thing else target.square):
        return "There is nothing there."
    if not (key := landing_field(fields)) and (found := wire_field(fields)):
        key, mark = found
        if not far or source[:2] == target[:2] or (mark.accepts and not mark.accepts(declared(far))):
            return f"It must lead to {mark.wanted or 'another thing'}."
        if kind_of(fields).label_fills == "works" and target[:2] in wired_to(around, source[:2]):
            return f"It works `{target.thing}` already."
    written = _wired(around, source, target)[key]
    trial = placed(*source[:2], fields | {key: written[-1:] if isinstance(written, list) else written})
    causes = (fault[1] for fault in trial.thing.faults(trial, around.surroundings) if key in fault[2:])
    return next((f"{cause[0].upper()}{cause[1:]}." for cause in causes), "")

"""Turns labels into `works` and `to`, and spells each name as the thing or item that it means does."""

from collections.abc import Iterable
from pathlib import Path

from crawler.authoring.importing.draft import Draft, Mark, floor_name
from crawler.authoring.importing.report import Report
from crawler.fixtures.registry import THING_TYPES
from crawler.rules.problems import bad_file

_MOST_LINKS = 50_000
Found = tuple[Draft, Mark]


def link_labels(drafts: list[Draft], source: Path, report: Report) -> None:
    labelled: dict[str, list[Found]] = {}
    ids = {(draft.floor, mark.id.casefold()): (draft, mark) for draft in drafts for mark in draft.marks}
    floors = {floor_name(name): draft.floor for draft in drafts for name in (draft.floor, draft.tab) if name}

    def respelt(draft: Draft, reference: str) -> str:
        floor, slash, local = reference.rpartition("/")
        found = ids.get((floors.get(floor_name(floor), "") if slash else draft.floor, local.casefold()))
        return _reference(draft, found) if found else reference

    for draft in drafts:
        for mark in draft.marks:
            for field in _marked(mark, "thing"):
                written = mark.fields[field]
                mark.fields[field] = (
                    respelt(draft, written)
                    if isinstance(written, str)
                    else [respelt(draft, each) for each in written]
                )
            for label in mark.labels:
                labelled.setdefault(label, []).append((draft, mark))
    switches = {
        label: sum(_fills(mark) == "works" for _, mark in sharing) for label, sharing in labelled.items()
    }
    if sum(count * (len(labelled[label]) - count) for label, count in switches.items()) > _MOST_LINKS:
        raise bad_file(source, f"its labels make more than the limit of {_MOST_LINKS:,} links")
    for label, sharing in labelled.items():
        linked = {*_wire(sharing), *_join(sharing)}
        for draft, mark in sharing:
            if mark not in linked:
                message = (
                    f"{mark.place}: the label `{label}` links this {mark.t} to nothing{_hint(mark, label)}"
                )
                report.warn("idle-label", message, source, draft.place_of(mark.square, mark.cell))


def respell_names(drafts: list[Draft], items: Iterable[str], actors: Iterable[str]) -> None:
    """Letter case does not matter in a drawing, and does in a sheet."""
    item_names = {name.casefold(): name for name in items}
    actor_names = {name.casefold(): name for name in actors}
    for mark in (mark for draft in drafts for mark in draft.marks):
        for sort, names in (("item", item_names), ("actor", actor_names)):
            for field in _marked(mark, sort):
                mark.fields[field] = names.setdefault(mark.fields[field].casefold(), mark.fields[field])


def _fills(mark: Mark) -> str:
    return THING_TYPES[mark.t].label_fills


def _marked(mark: Mark, to: str) -> list[str]:
    """Those of its fields that hold names of this sort."""
    marks = THING_TYPES[mark.t].marked_fields()
    return [field for field in mark.fields if field in marks and marks[field].to == to]


def _reference(origin: Draft, target: Found) -> str:
    return target[1].id if target[0] is origin else f"{target[0].floor}/{target[1].id}"


def _wire(sharing: list[Found]) -> list[Mark]:
    switches = [found for found in sharing if _fills(found[1]) == "works"]
    worked = [found for found in sharing if THING_TYPES[found[1].t].workable]
    if not switches or not worked:
        return []
    for draft, switch in switches:
        works = [*switch.fields.get("works", ()), *(_reference(draft, each) for each in worked)]
        switch.fields["works"] = list(dict.fromkeys(works))
    return [mark for _, mark in (*switches, *worked)]


def _join(sharing: list[Found]) -> list[Mark]:
    ends = [found for found in sharing if _fills(found[1]) == "to"]
    if len(ends) != 2:
        return []
    for (draft, stairs), other in zip(ends, reversed(ends), strict=True):
        stairs.fields.setdefault("to", _reference(draft, other))
    return [mark for _, mark in ends]


def _hint(mark: Mark, label: str) -> str:
    if label in THING_TYPES[mark.t].model_fields:
        return f"; to set the field, write `{label}=` and a value"
    return f"; exactly two {mark.t} must share it" if _fills(mark) == "to" else ""

"""Turns labels into `works` and `to`, and spells each name as the thing or item that it means does."""

from collections.abc import Iterable
from pathlib import Path

from crawler.authoring.importing.draft import Draft, Mark, floor_name
from crawler.authoring.importing.report import Report
from crawler.fixtures.registry import THING_TYPES
from crawler.rules.problems import bad_file, suggest

_MOST_LINKS = 50_000
Found = tuple[Draft, Mark]


def link_labels(drafts: list[Draft], source: Path, report: Report) -> None:
    labelled: dict[str, list[Found]] = {}
    ids = {(draft.floor, mark.id.casefold()): (draft, mark) for draft in drafts for mark in draft.marks}
    floors = {floor_name(name): draft.floor for draft in drafts for name in (draft.floor, draft.tab) if name}
    homes = {mark: draft for draft in drafts for mark in draft.marks}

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
            link(draft, mark, homes)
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


def link(draft: Draft, mark: Mark, homes: dict[Mark, Draft]) -> None:
    """Writes a mark's `links` as its `works` or `to`."""
    names = [_reference(draft, (homes[each], each)) for each in mark.links if each in homes]
    if names and _fills(mark) == "to":
        mark.fields["to"] = names[0]
    elif names:
        mark.fields["works"] = list(dict.fromkeys([*mark.fields.get("works", ()), *names]))


def leave_out_guesses(drafts: list[Draft], items: list[str], actors: list[str], report: Report) -> None:
    """Another game's monsters and treasure are kept only if the campaign has some of the same name."""
    keys = [door.fields.get("key", "") for draft in drafts for door in draft.every("door")]
    known = {
        sort: {name.casefold().replace("_", " "): name for name in names}
        for sort, names in (("item", [*keys, *items]), ("actor", actors))
    }
    for draft in drafts:
        lacking = set()
        for mark in (mark for mark in draft.marks if mark.guessed):
            name = mark.fields[mark.t]
            if found := known[mark.t].get(name.casefold().replace("_", " ")):
                mark.fields[mark.t] = found
            else:
                lacking.add(mark)
                cause = f"the campaign has no {mark.t} `{name}`{suggest(name, known[mark.t].values())}"
                report.leave_out(f"{mark.place}: left out, as {cause}", draft.place_of(mark.square))
        draft.marks = [mark for mark in draft.marks if mark not in lacking]
        gone = {mark.place for mark in lacking}
        report.placed[:] = [line for line in report.placed if line.partition(": ")[0] not in gone]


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

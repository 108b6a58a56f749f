"""Turns labels into `works` and `to`, and spells each name as the thing or item that it means does."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from crawler.authoring.importing.combinations import with_switches
from crawler.authoring.importing.draft import Draft, Mark, floor_name
from crawler.authoring.importing.landings import change_landings, landing_name
from crawler.authoring.importing.report import Report
from crawler.fixtures.registry import THING_TYPES
from crawler.rules.problems import bad_file, suggest

_MOST_LINKS = 50_000
_TOO_MANY = f"its labels make more than the limit of {_MOST_LINKS:,} links"
Found = tuple[Draft, Mark]


def link_labels(drafts: list[Draft], source: Path, report: Report) -> None:
    labelled: dict[str, list[Found]] = {}
    ids = {(draft.floor, mark.id.casefold()): (draft, mark) for draft in drafts for mark in draft.marks}
    floors = {floor_name(name): draft.floor for draft in drafts for name in (draft.floor, draft.tab) if name}
    homes = {mark: draft for draft in drafts for mark in draft.marks}

    def find(draft: Draft, reference: str) -> Found | None:
        floor, slash, local = reference.rpartition("/")
        return ids.get((floors.get(floor_name(floor), "") if slash else draft.floor, local.casefold()))

    def respelt(draft: Draft, reference: str) -> str:
        return _reference(draft, found) if (found := find(draft, reference)) else reference

    for draft in drafts:
        for mark in draft.marks:
            for field in _marked(mark, "thing"):
                written = mark.fields[field]
                mark.fields[field] = (
                    respelt(draft, written)
                    if isinstance(written, str)
                    else [respelt(draft, each) for each in written]
                )
            change_landings(
                mark.t, mark.fields, lambda floor, at: (floor and floors.get(floor_name(floor), floor), at)
            )
            link(draft, mark, homes)
            for label in mark.labels:
                labelled.setdefault(label, []).append((draft, mark))
    switches = {
        label: sum(_fills(mark) == "works" for _, mark in sharing) for label, sharing in labelled.items()
    }
    if sum(count * (len(labelled[label]) - count) for label, count in switches.items()) > _MOST_LINKS:
        raise bad_file(source, _TOO_MANY)
    heeded = _heed_switches(drafts, labelled, find, source, report)
    for label, sharing in labelled.items():
        linked = {*_wire(sharing), *_join(sharing), *_pair(sharing), *heeded.get(label, ())}
        for draft, mark in sharing:
            if mark not in linked:
                message = (
                    f"{mark.place}: the label `{label}` links this {mark.t} to nothing{_hint(mark, label)}"
                )
                report.warn("idle-label", message, source, draft.place_of(mark.square, mark.cell))


def _heed_switches(
    drafts: list[Draft],
    labelled: dict[str, list[Found]],
    find: Callable[[Draft, str], Found | None],
    source: Path,
    report: Report,
) -> dict[str, list[Mark]]:
    """Puts ids in place of the labels in each `opens_when`. Gives each such label's switches."""
    heeded: dict[str, list[Mark]] = {}
    links = 0

    def ids_of(draft: Draft, mark: Mark, name: str) -> list[str]:
        nonlocal links
        switches = [found for found in labelled.get(name.casefold(), ()) if _fills(found[1]) == "works"]
        if switches:
            heeded[name.casefold()] = [switch for _, switch in switches]
        elif found := find(draft, name):
            switches = [found]
        elif "/" not in name:  # That may be on a floor from another file.
            message = (
                f"{mark.place}: no switch in the map has the label or id `{name:.40}` that `opens_when` names"
            )
            place = draft.place_of(mark.square, mark.cell)
            report.warn("idle-label", message + suggest(name, labelled), source, place)
        if (links := links + len(switches)) > _MOST_LINKS:
            raise bad_file(source, _TOO_MANY)
        for _, switch in switches:
            # One wrong pull must not spoil a combination.
            if THING_TYPES[switch.t].model_construct(**switch.entry).stays_thrown:
                switch.fields.setdefault("does", "toggle")
        return [_reference(draft, each) for each in switches] or [name]

    for draft in drafts:
        for mark in (mark for mark in draft.marks if "opens_when" in mark.fields):
            mark.fields["opens_when"] = with_switches(mark.fields["opens_when"], partial(ids_of, draft, mark))
    return heeded


def link(draft: Draft, mark: Mark, homes: dict[Mark, Draft]) -> None:
    """Writes a mark's `links` as its `works` or `to`."""
    names = [_reference(draft, (homes[each], each)) for each in mark.links if each in homes]
    if names and _fills(mark) == "to":
        mark.fields["to"] = names[0]
    elif names:
        mark.fields["works"] = list(dict.fromkeys([*mark.fields.get("works", ()), *names]))


def leave_out_guesses(drafts: list[Draft], items: list[str], actors: list[str], report: Report) -> None:
    """Another game's monsters and treasure are kept only if the campaign has some of the same name."""
    keys = [mark.fields.get("key", "") for draft in drafts for mark in draft.marks]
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


def _pair(sharing: list[Found]) -> list[Mark]:
    """With a switch among them, the label means that the switch works both."""
    ends = [found for found in sharing if _fills(found[1]) == "landing"]
    if len(ends) != 2 or any(_fills(mark) == "works" for _, mark in sharing):
        return []
    for (draft, mark), (far, other) in zip(ends, reversed(ends), strict=True):
        mark.fields.setdefault("to", landing_name("" if far is draft else far.floor, other.square))
    return [mark for _, mark in ends]


def _hint(mark: Mark, label: str) -> str:
    if label in THING_TYPES[mark.t].model_fields:
        return f"; to set the field, write `{label}=` and a value"
    if _fills(mark) == "landing":
        return f"; it must be shared with a switch, or with exactly one other {mark.t}"
    return f"; exactly two {mark.t} must share it" if _fills(mark) == "to" else ""

"""Puts the ids of things in place of the numbers of the objects that they were made from."""

import re

from crawler.authoring.importing.draft import Mark
from crawler.authoring.importing.report import Report
from crawler.fixtures.registry import THING_TYPES
from crawler.places import Place


def link_objects(marks: list[Mark], objects: dict[int, list[Mark]], report: Report) -> None:
    """`objects` has the things that each became. Whatever names one part of a wide barrier names them all."""
    known = {mark.id.casefold(): parts for parts in objects.values() if len(parts) > 1 for mark in parts}
    # A bare number counts too: it may be typed, and in JSON the members of a class have no types.
    known |= {f"{sign}{n}": parts for n, parts in objects.items() if n and parts for sign in ("#", "")}
    for mark in marks:
        for field, refers in THING_TYPES[mark.t].marked_fields().items():
            if refers.to != "thing" or field not in mark.fields:
                continue
            written, ids = mark.fields[field], []
            for name in [written] if isinstance(written, str) else written:
                if name.casefold() in known:
                    ids += [part.id for part in known[name.casefold()]]
                elif re.fullmatch(r"#\d+", name):
                    lost = f"`{field}` points at object {name[1:]}, which is not among the things"
                    report.leave_out(f"{mark.place}: {lost}", Place(square=mark.square))
                elif name != "0":  # Tiled's number for no object.
                    ids.append(name)
            if ids:
                mark.fields[field] = ids[0] if isinstance(written, str) else list(dict.fromkeys(ids))
            else:
                del mark.fields[field]

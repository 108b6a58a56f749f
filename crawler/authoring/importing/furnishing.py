"""Places what a map needs before it can be won: a way in, a way out, and a key or lever for each gate."""

from pathlib import Path

from crawler.authoring.importing.draft import Draft, Hints, Mark, square_name
from crawler.authoring.importing.gates import Gates
from crawler.authoring.importing.joining import join_floors, leave_out_idle_stairs
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.site import Kept, Site
from crawler.grid import STEPS, Square, beside
from crawler.rules.problems import bad_file

__all__ = ["Kept", "furnish"]
_LONGEST_NOTE = 4000


def furnish(floors: dict[Draft, Kept], alone: bool, source: Path, report: Report) -> None:
    """`alone`: these floors are the whole level, so the entrance and the exit must be among them."""
    names = {draft.floor for draft in floors}
    targets = [mark.fields.get("to", "") for draft in floors for mark in draft.every("stairs")]
    alone = alone and all("/" not in to or to.partition("/")[0] in names for to in targets)
    if len(floors) > 1 and all(draft.in_sequence for draft in floors):
        join_floors([Site(draft, kept, source, report) for draft, kept in floors.items()], alone)
    for draft in floors:
        if draft.in_sequence and alone:
            leave_out_idle_stairs(draft, report)
    kinds = {mark.t for draft in floors for mark in draft.marks}
    kinds.update(kind for kept in floors.values() for kind in kept.things.values())
    for number, (draft, kept) in enumerate(floors.items(), 1):
        wants_entrance = "entrance" not in kinds and (draft.hints is not None or (alone and number == 1))
        wants_exit = "exit" not in kinds and (draft.hints is not None or (alone and number == len(floors)))
        if wants_entrance or wants_exit or draft.hints:
            _furnish(Site(draft, kept, source, report), wants_entrance, wants_exit)


def _furnish(site: Site, wants_entrance: bool, wants_exit: bool) -> None:
    hints = site.draft.hints or Hints()
    start = _place_entrance(site, hints) if wants_entrance else site.square_of("entrance", "stairs")
    if start not in site.plan.cells:
        return
    way_out = _place_exit(site, hints, start) if wants_exit else site.square_of("exit")
    if site.draft.hints is None:
        return
    site.ends.update([way_out] if way_out else [])
    gates = Gates(site, hints, start, way_out)
    gates.open_all()
    for cover in site.draft.every("cover"):
        site.say(cover.square, "a panel for the secret door")
    for note in hints.preface:
        _place_note(site, note, start)
    for note in hints.notes:
        _place_note(site, note, note.square)
    if lost := site.plan.cells.keys() - gates.reached - site.ends:
        first = min(lost)
        message = f"{len(lost)} squares, {square_name(first)} among them, cannot be reached from the entrance"
        site.report.warn("unreachable", message, site.source, site.draft.place_of(first))
    _place_traps(site, hints, start, way_out, gates.shortcuts)


def _place_entrance(site: Site, hints: Hints) -> Square | None:
    largest = site.largest_part()
    spot = next(filter(site.is_free, (at for at in (*hints.entrances, *largest) if at in largest)), None)
    if spot:
        ways = site.plan.ways(spot)
        facing = next((side for side in STEPS if beside(spot, side) in ways), "north")
        site.put("entrance", spot, "the entrance", facing=facing)
        _left_as_floor(site, hints.entrances, spot, "way in")
    elif site.draft.hints:
        raise bad_file(site.source, "the map has no free square for the entrance")
    return spot


def _place_exit(site: Site, hints: Hints, start: Square) -> Square | None:
    """Nothing may lie behind the exit. Where something would, it moves on, behind the same locks."""
    reached = site.spread(start)
    wanted = [at for at in hints.exits[:20] if at in reached and site.is_free(at)]
    behind = {at: reached.keys() - site.spread(start, at.__ne__).keys() - {at} for at in wanted}
    farther = (at for at in reversed(reached) if wanted and at in behind[wanted[0]] and site.is_free(at))
    spot = next((at for at in wanted if not behind[at]), None) or next(farther, None)
    if spot := spot or site.farthest_free(start):
        site.put("exit", spot, "the exit")
        _left_as_floor(site, hints.exits, spot, "way out")
    elif site.draft.hints:
        raise bad_file(site.source, "the map has no free square for the exit")
    return spot


def _left_as_floor(site: Site, squares: list[Square], chosen: Square, what: str) -> None:
    for square in squares:
        if square != chosen and chosen not in site.draft.neighbours(square):
            site.say(square, f"plain floor for another {what}")


def _place_note(site: Site, note: Mark, near: Square) -> None:
    text = note.fields["text"]
    if spot := next(site.free_near(near), None):
        site.put("note", spot, "a note", **{**note.fields, "text": text[:_LONGEST_NOTE]})
        if len(text) > _LONGEST_NOTE:
            site.leave_out(spot, f"this note is cut at the limit of {_LONGEST_NOTE:,} letters")
    else:
        site.leave_out(near, f"no square near here is free for the note `{text:.80}`")


def _place_traps(
    site: Site, hints: Hints, start: Square, way_out: Square | None, shortcuts: set[Square]
) -> None:
    """A generator scatters more traps than a party survives, so none goes on the way to the exit."""
    site.ends.clear()
    before, needed = site.spread(start, lambda square: square not in shortcuts), {start}
    errands = [
        mark.square for mark in site.draft.marks if mark.t in ("item", "switch") or "key" in mark.fields
    ]
    for square in (*errands, way_out or start):
        while square in before and square not in needed:
            needed.add(square)
            square = before[square]
    for trap in hints.traps:
        spot = next(filter(site.is_free, (trap.square, *site.plan.ways(trap.square))), None)
        if spot and needed.isdisjoint((spot, trap.square)):
            site.put("trap", spot, "a pressure plate for a trap", **trap.fields)
        else:
            site.say(trap.square, "no plate for the trap here, where it could not be avoided")

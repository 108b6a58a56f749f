"""Joins floors that follow one another and have no stairs between them."""

from crawler.authoring.importing.draft import Draft, Mark
from crawler.authoring.importing.labels import link
from crawler.authoring.importing.landings import landings_of
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.site import Site
from crawler.grid import STEPS, Square, beside


def join_floors(sites: list[Site], alone: bool) -> None:
    """One floor's exit leads to the next one's entrance. Where either is lacking, stairs are placed."""
    first = next((site for site in sites if site.square_of("entrance")), sites[0])
    if alone and not first.square_of("entrance") and (spot := _first_free(first)):
        facing = next((side for side in STEPS if beside(spot, side) in first.plan.ways(spot)), "north")
        first.put("entrance", spot, "the entrance", facing=facing)
    joined, last = _linked_with(first, sites), first
    for site in sites:
        if site not in joined:
            _join(last, site)
            joined |= _linked_with(site, sites)
        last = site if site is not first else last
    for site in sites:
        for extra in site.draft.every("entrance") if site is not first else ():
            site.draft.marks.remove(extra)
            site.leave_out(
                extra.square, f"an entrance is left out, as the game begins on {first.draft.floor}"
            )


def _linked_with(start: Site, sites: list[Site]) -> set[Site]:
    """Where stairs, pits and teleporters lead from here. Floors with `added` stairs count as joined."""
    found, waiting = {start}, [start]
    while waiting:
        site = waiting.pop()
        floors = {stairs.fields.get("to", "").partition("/")[0] for stairs in site.draft.every("stairs")}
        floors |= {floor for mark in site.draft.marks for _, (floor, _) in landings_of(mark.t, mark.fields)}
        for other in sites:
            are_added = all("stairs" in each.kept.things.values() for each in (site, other))
            if other not in found and (other.draft.floor in floors or are_added):
                found.add(other)
                waiting.append(other)
    return found


def _first_free(site: Site) -> Square | None:
    """At one end of the floor, so that stairs there stand in nobody's way."""
    start = next(iter(site.largest_part()), None)
    far = start and site.farthest_free(start)
    return far and site.farthest_free(far)


def _join(upper: Site, lower: Site) -> None:
    start = upper.square_of("entrance", "stairs")
    far_end = upper.farthest_free(start) if start else _first_free(upper)
    downs = _stairs(upper, "down", "exit", far_end, lower)
    ups = downs and _stairs(lower, "up", "entrance", _first_free(lower), upper)
    if not ups:
        message = f"no square is free for stairs from {upper.draft.floor} to {lower.draft.floor}"
        lower.report.warn("unreachable", message, lower.source)
        return
    homes = {**dict.fromkeys(downs, upper.draft), **dict.fromkeys(ups, lower.draft)}
    for mark, draft in homes.items():
        mark.links = ups[:1] if draft is upper.draft else downs[:1]
        link(draft, mark, homes)


def _stairs(site: Site, way: str, replaced: str, spot: Square | None, other: Site) -> list[Mark]:
    """The map's own stairs that lead nowhere yet; or else what they replace; or else new ones at `spot`."""
    what = f"stairs to {other.draft.floor}"
    idle = [mark for mark in site.draft.every("stairs") if "to" not in mark.fields]
    if marks := [mark for mark in idle if mark.leads == way] or [mark for mark in idle if not mark.leads]:
        site.say(marks[0].square, f"these stairs lead to {other.draft.floor}")
        return marks[:1]
    for mark in (marks := site.draft.every(replaced)):
        mark.t = "stairs"
        mark.fields.pop("facing", None)
        site.say(mark.square, f"{what}, for the {replaced}")
    return marks or ([site.put("stairs", spot, what)] if spot else [])


def leave_out_idle_stairs(draft: Draft, report: Report) -> None:
    idle = [mark for mark in draft.every("stairs") if "to" not in mark.fields]
    for mark in idle:
        line = f"{mark.place}: left out, as it leads nowhere; give it a reference to other stairs"
        report.leave_out(line, draft.place_of(mark.square))
    draft.marks = [mark for mark in draft.marks if mark not in idle]

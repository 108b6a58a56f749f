"""Joins floors that follow one another and have no stairs between them."""

from crawler.authoring.importing.draft import Mark
from crawler.authoring.importing.labels import link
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
    """The floors that stairs lead to from here. Those with `added` stairs count as joined."""
    found, waiting = {start}, [start]
    while waiting:
        site = waiting.pop()
        floors = {stairs.fields.get("to", "").partition("/")[0] for stairs in site.draft.every("stairs")}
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
    down = _stairs(upper, "exit", upper.farthest_free(start) if start else _first_free(upper), lower)
    up = down and _stairs(lower, "entrance", _first_free(lower), upper)
    if down and up:
        down.links, up.links = [up], [down]
        homes = {down: upper.draft, up: lower.draft}
        for other in upper.draft.every("exit"):
            other.t, other.links = "stairs", [up]
            link(upper.draft, other, homes)
            upper.say(other.square, f"stairs to {lower.draft.floor}, for the exit")
        link(upper.draft, down, homes)
        link(lower.draft, up, homes)
    else:
        message = f"no square is free for stairs from {upper.draft.floor} to {lower.draft.floor}"
        lower.report.warn("unreachable", message, lower.source)


def _stairs(site: Site, replaced: str, spot: Square | None, other: Site) -> Mark | None:
    what = f"stairs to {other.draft.floor}"
    idle = (mark for mark in site.draft.every("stairs") if "to" not in mark.fields)
    if mark := next(iter(site.draft.every(replaced)), None):
        mark.t = "stairs"
        mark.fields.pop("facing", None)
        site.say(mark.square, f"{what}, for the {replaced}")
    elif mark := next(idle, None):
        site.say(mark.square, f"these stairs lead to {other.draft.floor}")
    elif spot:
        mark = site.put("stairs", spot, what)
    return mark

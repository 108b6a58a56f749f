"""The prover's hint on the automap: a ring round the place, and a dotted way there."""

from collections.abc import Callable, Iterator

from crawler.grid import Square, square_at
from crawler.play.advice import Deed
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Rect, Text


def squares(deed: Deed | None, floor: str) -> set[Square]:
    return {*deed.way, deed.square} if deed and deed.square and deed.floor == floor else set()


def draw(deed: Deed | None, floor: str, chart: Rect, cell: Callable[[Square], Rect]) -> Iterator[Mark]:
    """It shows on squares that the party has yet to see too."""
    if deed is None or deed.square is None or deed.floor != floor:
        return
    place = cell(deed.square)
    shown = chart.inset(place.w)
    for rect in map(cell, deed.way):
        if rect != place and shown.holds(*rect.middle):
            yield Box(rect.inset(rect.w * 0.4), theme.GREEN)
    if deed.spot and shown.holds(*(stand := cell(square_at(*deed.spot))).middle):
        yield Box(stand.inset(stand.w * 0.3), theme.GREEN)
    if chart.inset(place.w / 2 + 5).holds(*place.middle):
        yield from theme.outline(place.inset(-5), theme.GREEN, 3)
        yield Text(place.inset(-5), "?", place.w * 0.8, theme.GREEN, "centre", bold=True)

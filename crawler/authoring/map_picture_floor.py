"""One floor of a map picture: its squares with their coordinates, its things, and its arrows."""

from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image, ImageDraw

from crawler.authoring import map_picture_symbols as symbols
from crawler.authoring.map_picture_links import arrows, far_switches, landings
from crawler.authoring.map_picture_symbols import SYMBOLS, Point, draw_arrow, draw_symbol, font
from crawler.content.campaign import Campaign
from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.grid import Square
from crawler.phrases import comma_list, joined, say, say_as

_RULER = 30
_MOST_ARROWS = 400


@dataclass(frozen=True)
class Findings:
    """What is marked on top of the floors. A spot is a floor's name and a square."""

    reached: frozenset[tuple[str, Square]]
    summary: str = ""
    no_return: tuple[str, Square] | None = None
    stranded: frozenset[tuple[str, Square]] = frozenset()  # Where the party can still go after that.


def bounds(plan: Plan) -> tuple[range, range]:
    """The open squares, with one square of rock round them."""
    xs, ys = ([square[axis] for square in plan.cells] or [0] for axis in (0, 1))
    return range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)


class FloorPicture:
    def __init__(self, campaign: Campaign, plan: Plan, findings: Findings, square_pixels: int) -> None:
        self.campaign, self.plan, self.findings = campaign, plan, findings
        self.columns, self.rows = bounds(plan)
        self.used: set[str] = set()  # The symbols that the legend has to explain.
        # Pillow draws hard edges, so a floor of ordinary size is drawn large and then reduced.
        self.zoom = 2 if len(self.columns) * len(self.rows) * square_pixels**2 < 8e6 else 1
        self.size, self.ruler = square_pixels * self.zoom, _RULER * self.zoom
        width, height = (len(each) * self.size + self.ruler for each in (self.columns, self.rows))
        image = Image.new("RGB", (width, height), symbols.PAPER)
        self.pen = ImageDraw.Draw(image)
        self.pen.rectangle((self.ruler, self.ruler, width, height), symbols.ROCK)
        self._draw_rulers(width, height)
        self._draw_ground()
        self._draw_things()
        self.image = image.reduce(self.zoom)

    def remarks(self) -> Iterator[str]:
        """What a symbol or an arrow cannot say."""
        for placed in sorted(self.plan.things.values(), key=lambda placed: placed.square[::-1]):
            if remark := self._remark(placed):
                yield f"{placed.square[0]},{placed.square[1]}  {remark}"
        for _, (x, y), sender in landings(self.campaign, self.plan):
            yield f"{x},{y}  " + say(
                "from the {thing} on {place}", thing=say(sender.thing.t), place=sender.where
            )

    def _middle(self, square: Square) -> Point:
        x, y = square[0] - self.columns.start, square[1] - self.rows.start
        return self.ruler + (x + 0.5) * self.size, self.ruler + (y + 0.5) * self.size

    def _draw(self, name: str, square: Square, upright: bool = False, scale: float = 1) -> None:
        self.used.add(name)
        draw_symbol(self.pen, SYMBOLS[name], self._middle(square), self.size * scale, upright)

    def _draw_rulers(self, width: int, height: int) -> None:
        digits = font(12 * self.zoom)
        every = next(step for step in (1, 5, 10, 50) if step * self.size >= 22 * self.zoom)
        for x in (x for x in self.columns if x >= 0 and x % every == 0):
            across = self._middle((x, 0))[0]
            self.pen.text((across, self.ruler * 0.8), str(x), symbols.FAINT_INK, digits, "ms")
            if x % 5 == 0:
                self.pen.line((across, self.ruler, across, height), "#454c5a", self.zoom)
        for y in (y for y in self.rows if y >= 0 and y % every == 0):
            down = self._middle((0, y))[1]
            self.pen.text((self.ruler * 0.85, down), str(y), symbols.FAINT_INK, digits, "rm")
            if y % 5 == 0:
                self.pen.line((self.ruler, down, width, down), "#454c5a", self.zoom)

    def _draw_ground(self) -> None:
        plan, reached = self.plan, self.findings.reached
        for square in plan.cells:
            # Nobody stands in a window, so a barrier counts as reached from either side.
            sides = (square, *plan.ways(square)) if square in plan.barred else (square,)
            if (plan.name, square) in self.findings.stranded and not plan.is_crawl(square):
                self._draw("stranded", square)
            elif any((plan.name, side) in reached for side in sides):
                self._draw("crawl" if plan.is_crawl(square) else "floor", square)
            else:
                self._draw("unreachable", square)

    def _draw_things(self) -> None:
        for placed in sorted(self.plan.things.values(), key=lambda placed: not placed.thing.claims_square):
            scale = 0.68 if placed.thing.slides and placed.square in self.plan.on else 1  # On a plate.
            name = placed.thing.symbol_name(placed, self.campaign)
            self._draw(name, placed.square, not placed.north_south, scale)
        for name, square, _ in landings(self.campaign, self.plan):
            self._draw(name, square, scale=0.8 if square not in self.plan.on else 1.1)
        for _, (name, start, end) in zip(range(_MOST_ARROWS), arrows(self.campaign, self.plan), strict=False):
            self.used.add(name)
            draw_arrow(self.pen, self._middle(start), self._middle(end), SYMBOLS[name], self.size)
        if self.findings.no_return and self.findings.no_return[0] == self.plan.name:
            self._draw("softlock", self.findings.no_return[1], scale=1.7)

    def _remark(self, placed: Placed) -> str:
        far = comma_list(far_switches(self.campaign, placed))
        remarks = (
            far and say("worked from {places}", places=far),
            placed.thing.remark(placed, self.campaign),
        )
        return joined(say_as("between clauses", "; "), remarks)

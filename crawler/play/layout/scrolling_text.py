"""Long text that scrolls."""

from collections.abc import Iterator

from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect, Text
from crawler.play.layout.typeface import wrapped
from crawler.records import dataclass


@dataclass
class ScrollingText:
    text: str
    size: float = 18
    first: int = 0  # The line at the top.
    headings: frozenset[str] = frozenset()

    def scroll(self, rect: Rect, lines: int) -> None:
        self.first = max(0, min(self.first + lines, len(self._lines(rect)) - self._room(rect)))

    def overflows(self, rect: Rect) -> bool:
        return len(self._lines(rect)) > self._room(rect)

    def height(self, width: float) -> float:
        return len(self._lines(Rect(0, 0, width, 0))) * self.size * theme.LEADING

    def draw(self, rect: Rect) -> Iterator[Mark]:
        self.scroll(rect, 0)
        lines, room, step = self._lines(rect), self._room(rect), self.size * theme.LEADING
        for number, line in enumerate(lines[self.first : self.first + room]):
            place, heads = Rect(rect.x, rect.y + number * step, rect.w - 16, step), line in self.headings
            yield Text(place, line, self.size, theme.AMBER if heads else theme.INK, bold=heads)
        yield from theme.scroll_bar(rect.cut_right(8)[0], self.first, room, len(lines))

    def _lines(self, rect: Rect) -> tuple[str, ...]:
        return wrapped(self.text, self.size, rect.w - 16)

    def _room(self, rect: Rect) -> int:
        return max(1, int((rect.h + 0.01) / (self.size * theme.LEADING)))

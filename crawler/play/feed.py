"""What the player has been told, and what of it is still on screen."""

from collections import deque

from crawler.play.layout import theme
from crawler.play.layout.marks import Colour
from crawler.records import dataclass

MESSAGE_SECONDS, CAPTION_SECONDS, NUMBER_SECONDS, BANNER_SECONDS = 7.0, 3.0, 1.1, 3.0
_LETTERS_A_SECOND = 14


@dataclass(frozen=True)
class Line:
    text: str
    colour: Colour
    at: float
    unit: str = ""


@dataclass(frozen=True)
class Wounded:
    """The monster last hit outside a battle."""

    actor: str
    damage: float  # Of the hits that came close together.
    at: float


class Feed:
    def __init__(self) -> None:
        self.now = 0.0  # It stands still while the game is paused, so nothing fades unread.
        self.messages: deque[str] = deque(maxlen=200)
        self.lines: deque[Line] = deque(maxlen=8)
        self.captions: deque[Line] = deque(maxlen=3)
        self.numbers: deque[Line] = deque(maxlen=16)  # They float up from their unit.
        self.shouts: deque[Line] = deque(maxlen=8)  # Words that do the same.
        self.hints: deque[str] = deque(maxlen=8)
        self.remarks: deque[tuple[str, str]] = deque(maxlen=32)  # Each speaker, and what it says.
        self.banner: Line | None = None
        self.wounded: Wounded | None = None
        self.hurt_at = -9.0
        self.hint_shown = self._remark_shown = 0.0

    def tell(self, text: str, colour: Colour = theme.INK, *, each_counts: bool = False) -> None:
        """A line that is said twice at once shows once, unless `each_counts`, as two equal blows do."""
        self.messages.append(text)
        echoes = self.lines and self.lines[-1].text == text and self.now - self.lines[-1].at < 0.5
        if each_counts or not echoes:
            self.lines.append(Line(text, colour, self.now))

    def withdraw(self, text: str) -> None:
        """Takes the last line off the screen if it reads so, as the next says the same and more."""
        if self.lines and self.lines[-1].text == text:
            self.lines.pop()

    def drop_faded(self) -> None:
        """Lines last longer in a battle, which must not bring back those that have gone."""
        while self.lines and self.now - self.lines[0].at >= MESSAGE_SECONDS:
            self.lines.popleft()

    def caption(self, text: str) -> None:
        self.captions = deque((line for line in self.captions if line.text != text), self.captions.maxlen)
        self.captions.append(Line(text, theme.INK, self.now))

    def announce(self, text: str) -> None:
        self.banner = Line(text, theme.INK, self.now)

    def drop_hint(self, text: str) -> None:
        if text in self.hints:
            self.hint_shown *= text != self.hints[0]
            self.hints.remove(text)

    def advance(self, seconds: float) -> None:
        self.now += seconds
        if self.hints:
            self.hint_shown += seconds
            lingers = 1.0 if len(self.hints) > 1 else 5
            if self.hint_shown > lingers + len(self.hints[0]) / _LETTERS_A_SECOND:
                self.hints.popleft()
                self.hint_shown = 0.0
        if self.remarks:
            self._remark_shown += seconds
            lingers = 1.5 if len(self.remarks) > 1 else 4
            if self._remark_shown > lingers + min(20, len(self.remarks[0][1]) / _LETTERS_A_SECOND):
                self.remarks.popleft()
                self._remark_shown = 0.0

    def clear(self) -> None:
        """For another world."""
        for shown in (self.lines, self.captions, self.numbers, self.shouts, self.hints, self.remarks):
            shown.clear()
        self.wounded = None
        self.banner, self.hurt_at, self.hint_shown, self._remark_shown = None, -9.0, 0.0, 0.0

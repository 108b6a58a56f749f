"""The words of an ending's scene, on the black bars above and below its picture."""

from collections.abc import Iterator

from crawler.phrases import authored, say
from crawler.play.epilogue import Epilogue
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.viewport import Viewport
from crawler.play.words import with_buttons
from ge_input import InputFrame

_TOP_BAR, _BOTTOM_BAR, _WORDS_WIDE, _FACE, _PIP = 56, 124, 900, 84, 18


class EpiloguePanel(Panel):
    name = "Epilogue"
    shaded = False

    def __init__(self, viewport: Viewport, epilogue: Epilogue) -> None:
        super().__init__(viewport)
        self.epilogue, self._drawn = epilogue, epilogue.number

    @property
    def rect(self) -> Rect:
        return self.viewport.screen.cut_bottom(theme.FOOTER)[1]

    def arrange(self) -> Iterator[Grid]:
        onward = Widget("next", say("Next"), self.epilogue.next, also=self.rect.cut_top(_TOP_BAR)[1])
        bar = self.rect.cut_top(_TOP_BAR)[0].inset(20, 12)
        yield buttons(bar, onward, Widget("skip", say("Skip"), self.back), each=110)

    def hints(self) -> list[tuple[str, str]]:
        return [("Action A", say("Choose")), ("Action B", say("Skip"))]

    def back(self) -> None:
        self.epilogue.skip()
        self.close()

    def update(self, frame: InputFrame) -> None:
        self.is_open = not self.epilogue.is_over
        if self._drawn != self.epilogue.number:
            self._drawn = self.epilogue.number
            self.refresh()

    def draw_background(self) -> Iterator[Mark]:
        epilogue, beat = self.epilogue, self.epilogue.beat
        top, bottom = self.rect.cut_top(_TOP_BAR)[0], self.rect.cut_bottom(_BOTTOM_BAR)[0]
        yield from (Box(bar, theme.BLACK) for bar in (top, bottom))
        for number in range(len(epilogue.beats)):
            pip = Rect(top.x + 20 + number * _PIP, top.middle[1] - 2, _PIP - 5, 4)
            yield Box(pip, theme.AMBER if number <= epilogue.number else theme.RULE)
        if beat.caption and self.viewport.settings.captions:
            yield Text(top.centred(400, top.h), f"[{authored(beat.caption)}]", 17, theme.FAINT, "centre")
        room, text = (
            bottom.inset(24, 12).centred(_WORDS_WIDE, bottom.h),
            with_buttons(beat.text, self.viewport.hub),
        )
        if beat.speaker:
            world = epilogue.set
            kind = next((each for each in world.campaign.kinds.values() if each.name == beat.speaker), None)
            face, room = room.cut_left(_FACE, 16)
            name, room = room.cut_top(26)
            yield cards.portrait_of(world, kind, beat.speaker, face.cut_top(_FACE)[0])
            yield Text(name, authored(beat.speaker), 18, theme.AMBER, bold=True)
            yield from theme.paragraph(room, text, 22)
        else:
            lines = room.centred(room.w, theme.height_of(text, 22, room.w))
            yield from theme.paragraph(lines, text, 22, align="centre")

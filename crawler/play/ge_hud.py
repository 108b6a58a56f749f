"""The strip under every panel: what the buttons do, and the three GE HUD items."""

from collections.abc import Iterator

from crawler.phrases import marked, say
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.panel import Panel
from crawler.play.ui import Ui

ITEMS = marked({"overlay": "GE Overlay", "dump": "GE Dump", "rankings": "Rankings"})  # By their routes.
_TOOLS = ("overlay", "dump")
_ITEM_WIDE = 96


def places(screen: Rect) -> Iterator[tuple[str, Rect]]:
    for number, item in enumerate(ITEMS):
        x = screen.right - (len(ITEMS) - number) * _ITEM_WIDE - 4
        yield item, Rect(x, screen.bottom - theme.FOOTER + 4, _ITEM_WIDE - 4, theme.FOOTER - 8)


def footer(ui: Ui, panel: Panel, hovered_item: str, pressed_item: str) -> Iterator[Mark]:
    strip = ui.viewport.screen.cut_bottom(theme.FOOTER)[0]
    yield Box(strip, theme.BLACK)
    room = strip.inset(14, 0).cut_right(len(ITEMS) * _ITEM_WIDE)[1]
    if panel.notice:
        yield Text(room, say(panel.notice), 17, theme.AMBER, bold=True)
    else:
        yield from cards.button_hints(ui.viewport.hub, room, panel.hints())
    # They show under the cursor too, so a click never lands on one that cannot be seen.
    in_use = any(item in (hovered_item, pressed_item) or _is_active(ui, item) for item in _TOOLS)
    shows_tools = in_use or panel.name == "Pause" or ui.viewport.settings.ge_tools
    for item, rect in places(ui.viewport.screen):
        if item in _TOOLS and not shows_tools:
            continue
        pressed, active = pressed_item == item, _is_active(ui, item)
        rect = rect.inset(2) if pressed else rect
        yield Box(rect, theme.AMBER if pressed else theme.LIT_ROW if hovered_item == item else theme.ROW)
        if active:
            yield from theme.outline(rect, theme.AMBER, 2)
        ink = theme.BLACK if pressed else theme.INK if active else theme.FAINT
        yield Text(rect.inset(4, 0), say(ITEMS[item]), 14, ink, "centre", active)


def _is_active(ui: Ui, item: str) -> bool:
    return ui.overlay if item == "overlay" else any(each.name == ITEMS[item] for each in ui.panels)

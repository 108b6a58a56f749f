"""Every screen, at every shape of window."""

import itertools

import pytest

from crawler.harness.menus import _presses_to
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import ButtonCap, Picture, Rect, Text
from crawler.play.layout.typeface import ELLIPSIS, fitted, width_of
from tests.support.screens import tour

SHAPES = [
    ((1280, 720), 1),
    ((1280, 720), 1.25),
    ((1920, 1200), 1),
    ((2560, 1080), 1),
    ((3840, 2160), 0.7),
    ((1024, 768), 1.25),
]


def as_drawn(mark):
    return fitted(mark.text, mark.size, mark.bold, mark.rect.w)


def ink(mark):
    """Where it really is."""
    if not isinstance(mark, Text):
        return mark.rect
    text, size = as_drawn(mark)
    wide = width_of(text, size, mark.bold) / 1.03
    spare = {"left": 0, "centre": 0.5, "right": 1}[mark.align] * (mark.rect.w - wide)
    return Rect(mark.rect.x + spare, mark.rect.middle[1] - size * 0.4, wide, size * 0.8)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 0.5 and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.5


def flaws(game):
    layers = LayerComposer().layers(game)
    covered = [name for name in layers if name.startswith("panel")][:-1]
    floating = {"overlay", "numbers", "cursor"}
    found = [mark for name in layers.keys() - {*covered, *floating} for mark in layers[name]]
    found = [mark for mark in found if isinstance(mark, ButtonCap | Picture | Text) and mark[1]]
    for mark in found:
        place, screen = ink(mark), game.screen
        if min(place.x, place.y, screen.w - place.right, screen.h - place.bottom) < 0:
            yield f"off the screen: {mark[1]}"
        if isinstance(mark, Text) and as_drawn(mark)[0].endswith(ELLIPSIS):
            yield f"cut short: {mark.text}"
    for a, b in itertools.combinations(found, 2):
        if overlap(ink(a), ink(b)):
            yield f"overlapping: {a[1]} and {b[1]}"


def test_nothing_is_clipped_or_overlaps_and_the_pad_reaches_everything(hall):
    t, found = hall(), []
    for name in tour(t.walker):
        for pixels, scale in SHAPES:
            t.game.settings.ui_scale = scale
            t.game.resize(pixels)
            found += [f"{name} at {pixels} x{scale}: {flaw}" for flaw in flaws(t.game)]
        t.game.settings.ui_scale = 1
        t.game.resize((1280, 720))
        if (panel := t.game.panel) and panel.name != "Map":  # There the d-pad moves over squares.
            for widget in panel.widgets():
                _presses_to(panel, widget.id)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("text", ["\x01red\x01 A \x02 \x05pic\x05", "100% {x} {0} \\n <b>"])
def test_an_authors_text_is_drawn_as_text(tale, text):
    t = tale("####\n#En#\n####", n={"t": "note", "name": text, "text": text}).do("use n")
    drawn = [mark for mark in LayerComposer().layers(t.game)["panel 0"] if isinstance(mark, Text)]
    assert [mark.text for mark in drawn].count(text) == 2
    assert fitted(text, 10, False, 900)[0].isprintable()

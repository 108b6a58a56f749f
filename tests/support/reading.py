"""What a player could read on the screen, and the map in their hands."""

from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import ButtonCap, Text


def marks(game, kind, *layers):
    drawn = LayerComposer().layers(game)
    return [mark for name in layers or drawn for mark in drawn[name] if isinstance(mark, kind)]


def on_screen(game, *layers):
    found = marks(game, Text | ButtonCap, *layers)
    return "\n".join(f"[{mark.label}]" if isinstance(mark, ButtonCap) else mark.text for mark in found)


def choose_square(t, x, y=1):
    """Opens the map, and goes there with the d-pad."""
    t.do("press Map")
    for axis, wanted, back, on in ((0, x, "Left", "Right"), (1, y, "Up", "Down")):
        away = wanted - t.game.panel.square[axis]
        t.do(f"press Menu {on if away > 0 else back};" * abs(away) + "wait 0")
    assert t.game.panel.square == (x, y)
    return t


def auto_walk(t, x, y=1):
    return choose_square(t, x, y).do("press Action A").until(lambda: t.game.walk is None)

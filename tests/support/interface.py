"""Campaigns with an `interface` block, and fonts whose every letter is a plain bar."""

import json

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

PARCHMENT = {"panel": "#e3d3ab", "text": "#2b1d10", "accent": "#8a2f14"}


def set_fields(folder, **fields):
    listing = folder / "campaign.json"
    listing.write_text(json.dumps(json.loads(listing.read_text()) | fields))
    return folder


def asset(layer, name):
    (path := layer / "assets" / name).parent.mkdir(parents=True, exist_ok=True)
    return path


def write_font(layer, name, letters, *, advance=1000, bottom=0, top=656, variable=False):
    """In thousandths of an em. A bar is 100 wide; in a variable font, as wide as its weight."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for corner in ((0, top), (100, top), (100, bottom)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (0, 0), "bar": (advance, 0)})
    builder.setupHorizontalHeader(ascent=3000, descent=-50)
    builder.setupNameTable({"familyName": name, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    builder.save(path := asset(layer, f"fonts/{name}.ttf"))
    return path

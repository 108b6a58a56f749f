"""The Barrow's font, of chisel cuts that widen at their ends: `python -m art.barrow.font`.

A letter is strokes, parted by `;`. A stroke is points `x,y` along its middle, on a grid where small letters
are 7 high and capitals 10. It curves toward a point marked `~`, `z` closes it, and a lone point is a dot.
The font is variable, from regular to bold.
"""

import unicodedata
from itertools import pairwise
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import flagOverlapSimple
from fontTools.ttLib.tables.TupleVariation import TupleVariation

FILE = Path(__file__).resolve().parents[2] / "examples/barrow/assets/fonts/barrow.ttf"
UNIT, FOOT, BEARING = 61, 32, 58  # Font units: a step of the grid, the height of its 0, and a side's space.
REGULAR, BOLD = 41, 62  # Half the width of an upright stroke.
THIN, FLARE, FACETS, BULGE = 0.72, 1.75, 3, 0.56
Outline = list[complex]

_O, _SMALL_O = "~0,10.1 ~8.6,10.1 ~8.6,-.1 ~0,-.1 z", "~0,7.1 ~6,7.1 ~6,-.1 ~0,-.1 z"
_RIGHT_BOWL = "0,5.4 ~1.6,7.1 3,7.1 ~5.7,7.1 5.7,3.6 ~5.7,-.1 2.6,-.1 0,.7"
_LEFT_BOWL = "5.7,6.3 3.1,7.1 ~0,7.1 0,3.4 ~0,-.1 2.7,-.1 ~4.1,-.1 5.7,1.6"
_ARCH = "0,5 ~2,7.1 3.3,7.1 ~5.3,7.1 5.3,4.4 5.3,0"
LETTERS = {
    "A": "0,0 3.8,10; 3.8,10 7.6,0; 1.4,3.7 3.8,2.7 6.2,3.7",
    "B": "0,0 0,10; 0,10 2,10 ~5,10 5,7.7 ~5,5.4 1.8,5.4 0,5.4; 1.8,5.4 ~5.7,5.4 5.7,2.7 ~5.7,0 2.2,0 0,0",
    "C": "7,9.2 ~5.8,10.1 4.4,10.1 ~0,10.1 ~0,-.1 4.4,-.1 ~5.8,-.1 7.1,.9",
    "D": "0,0 0,10; 0,10 2.4,10 ~7.2,10 ~7.2,0 2.4,0 0,0",
    "E": "0,0 0,10; 0,10 5.3,10; 0,5.2 4.3,5.2; 0,0 5.5,0",
    "F": "0,0 0,10; 0,10 5.3,10; 0,5 4.3,5",
    "G": "7,9.2 ~5.8,10.1 4.4,10.1 ~0,10.1 ~0,-.1 4.4,-.1 7.1,.8; 7.1,.8 7.1,4.3; 7.1,4.5 4.5,4.5",
    "H": "0,0 0,10; 6.8,0 6.8,10; 0,5.2 6.8,5.2",
    "I": "0,0 0,10",
    "J": "3,10 3,2 ~3,-.6 0,-.9",
    "K": "0,0 0,10; 5.8,10 .7,5.2; .7,5.2 6.3,0",
    "L": "0,0 0,10; 0,0 5.2,0",
    "M": "0,0 .8,10; .8,10 4.7,1.6; 4.7,1.6 8.6,10; 8.6,10 9.4,0",
    "N": "0,0 0,10; .1,10 6.8,0; 6.9,0 6.9,10",
    "O": _O,
    "P": "0,0 0,10; 0,10 2,10 ~5.4,10 ~5.4,4.2 2,4.2 0,4.2",
    "Q": f"{_O}; 4.6,-.1 8.6,-2",
    "R": "0,0 0,10; 0,10 2,10 ~5.2,10 ~5.2,4.8 2,4.8 0,4.8; 2.6,4.5 6.2,0",
    "S": "5.2,9.4 ~4,10.1 2.9,10.1 ~.2,10.1 .2,7.7 ~.2,6.1 2.8,5.1 ~5.5,4.1 5.5,2.4"
    " ~5.5,-.1 2.6,-.1 ~1.2,-.1 0,.8",
    "T": "0,10 7.2,10; 3.6,10 3.6,0",
    "U": "0,10 0,3.6 ~0,-.1 ~6.7,-.1 6.7,3.6 6.7,10",
    "V": "0,10 3.7,0; 3.7,0 7.4,10",
    "W": "0,10 2.7,0; 2.7,0 5.5,9; 5.5,9 8.3,0; 8.3,0 11,10",
    "X": "0,0 6.4,10; .2,10 6.6,0",
    "Y": "0,10 3.3,4.6; 6.6,10 3.3,4.6; 3.3,4.6 3.3,0",
    "Z": ".2,10 6,10; 5.8,10 .3,0; .1,0 6.4,0",
    "a": ".5,6.4 2.7,7.1 ~4.9,7.1 4.9,4.6 4.9,0; 4.9,4.2 2.4,3.6 ~0,3.1 0,1.6 ~0,-.1 1.9,-.1 4.9,1.4",
    "b": f"0,10.6 0,0; {_RIGHT_BOWL}",
    "c": "5,6.5 ~4.2,7.1 3.2,7.1 ~0,7.1 ~0,-.1 3.2,-.1 ~4.2,-.1 5.1,.6",
    "d": f"5.7,10.6 5.7,0; {_LEFT_BOWL}",
    "e": "0,3.5 5.3,4; 5.3,4 ~5.3,7.1 2.9,7.1 ~0,7.1 ~0,-.1 3.2,-.1 ~4.2,-.1 5.3,.6",
    "f": "1.1,0 1.1,7.8 ~1.1,10.6 3.1,10.6 4.1,10.4; -.4,6.9 3.6,6.9",
    "g": f"5.7,7 5.7,.2 ~5.7,-3.1 2.6,-3.1 .5,-2.6; {_LEFT_BOWL.replace('-.1', '.2')}",
    "h": f"0,10.6 0,0; {_ARCH}",
    "i": "0,0 0,7; 0,9.9",
    "ı": "0,0 0,7",
    "j": "1,7 1,-.8 ~1,-2.8 -.6,-3.1; 1,9.9",
    "k": "0,0 0,10.6; 4.6,7 .6,3.7; .6,3.7 5,0",
    "l": "0,0 0,10.6",
    "m": "0,0 0,7; 0,5 ~1.7,7.1 2.8,7.1 ~4.5,7.1 4.5,4.6 4.5,0; 4.5,5 ~6.2,7.1 7.3,7.1 ~9,7.1 9,4.6 9,0",
    "n": f"0,0 0,7; {_ARCH}",
    "o": _SMALL_O,
    "p": f"0,7 0,-3.1; {_RIGHT_BOWL}",
    "q": f"5.7,7 5.7,-3.1; {_LEFT_BOWL}",
    "r": "0,0 0,7; 0,4.6 ~1.6,7 2.8,7 3.8,6.9",
    "s": "4.2,6.6 ~3.3,7.1 2.3,7.1 ~.2,7.1 .2,5.4 ~.2,4.3 2.2,3.6 ~4.4,2.9 4.4,1.7"
    " ~4.4,-.1 2.1,-.1 ~1,-.1 0,.5",
    "t": "1.1,9 1.1,2 ~1.1,-.1 2.7,-.1 3.9,.2; -.4,6.9 3.8,6.9",
    "u": "5.3,7 5.3,0; 0,7 0,2.6 ~0,-.1 2,-.1 ~3.3,-.1 5.3,2",
    "v": "0,7 2.7,0; 2.7,0 5.4,7",
    "w": "0,7 2.1,0; 2.1,0 4.4,6.6; 4.4,6.6 6.7,0; 6.7,0 8.8,7",
    "x": "0,0 4.9,7; .1,7 5,0",
    "y": "0,7 2.75,.3; 5.5,7 1.5,-3.1",
    "z": ".2,7 4.6,7; 4.4,7 .3,0; .1,0 4.9,0",
    "0": "~0,10.1 ~5.8,10.1 ~5.8,-.1 ~0,-.1 z",
    "1": "2.6,0 2.6,10; 2.6,9.9 0,8.4",
    "2": ".2,9.1 ~1.3,10.1 2.6,10.1 ~5,10.1 5,7.5 ~5,5.4 .3,0; .1,0 5.6,0",
    "3": ".3,9.4 2.5,10.1 ~4.9,10.1 4.9,7.8 ~4.9,5.5 1.7,5.3; 1.7,5.3 ~5.3,5.3 5.3,2.7 ~5.3,-.1 2.4,-.1 0,.6",
    "4": "4.4,0 4.4,10; 4.2,10 .2,3; 0,2.9 6.3,2.9",
    "5": ".9,10 5.1,10; .9,10 .5,5.8; .5,5.7 2.3,6.1 ~5.3,6.1 ~5.3,-.1 2.3,-.1 0,.6",
    "6": "4.6,10.1 ~0,9.2 0,3.6 ~0,-.1 ~5.5,-.1 ~5.5,6 2.9,6 .1,4.7",
    "7": "0,10 5.5,10; 5.3,10 1.7,0",
    "8": "~.3,10.1 ~5.2,10.1 ~5.2,5.4 ~.3,5.4 z; ~0,5.4 ~5.5,5.4 ~5.5,-.1 ~0,-.1 z",
    "9": ".9,-.1 ~5.5,.8 5.5,6.4 ~5.5,10.1 ~0,10.1 ~0,4 2.6,4 5.4,5.3",
    "Œ": "6.4,10 4.4,10 ~0,10 ~0,0 4.4,0 6.4,0; 6.4,0 6.4,10; 6.4,10 11.5,10; 6.4,5.2 10.6,5.2; 6.4,0 11.7,0",
    "Æ": "0,0 5.2,10; 5.6,0 5.6,10; 5.6,10 10.7,10; 5.6,5.2 9.8,5.2; 5.6,0 10.9,0; 1.7,3.2 5.6,3.2",
    "!": "0,10 0,3.4; 0,.4",
    "?": "0,9.4 2,10.1 ~4.3,10.1 4.3,8 ~4.3,6.5 1.9,5.3 1.9,3.4; 1.9,.4",
    ".": "0,.4",
    ",": ".5,.8 -.3,-1.6",
    ":": "0,.4; 0,6",
    ";": ".4,.8 -.4,-1.6; .4,6",
    "…": "0,.4; 3.3,.4; 6.6,.4",
    "·": "0,4.2",
    "'": "0,10.3 0,7.8",
    '"': "0,10.3 0,7.8; 2.6,10.3 2.6,7.8",
    "’": ".7,10.3 0,7.9",
    "‘": "0,10.3 .7,7.9",
    "”": ".7,10.3 0,7.9; 3.3,10.3 2.6,7.9",
    "“": "0,10.3 .7,7.9; 2.6,10.3 3.3,7.9",
    "«": "1.5,5.8 0,3.5 1.5,1.2; 4.5,5.8 3,3.5 4.5,1.2",
    "»": "0,5.8 1.5,3.5 0,1.2; 3,5.8 4.5,3.5 3,1.2",
    "-": "0,3.9 3.2,3.9",
    "–": "0,3.9 6.4,3.9",
    "—": "0,3.9 12,3.9",
    "−": "0,4.8 5.6,4.8",
    "_": "0,-2 6.4,-2",
    "+": "0,4.8 5.8,4.8; 2.9,2.2 2.9,7.4",
    "×": "0,2.6 4.2,7; 0,7 4.2,2.6",
    "=": "0,3.2 5.6,3.2; 0,6.4 5.6,6.4",
    "<": "5.4,7.8 0,4.8; 0,4.8 5.4,1.8",
    ">": "0,7.8 5.4,4.8; 5.4,4.8 0,1.8",
    "(": "2.2,10.8 ~0,8 ~0,.6 2.2,-2.2",
    ")": "0,10.8 ~2.2,8 ~2.2,.6 0,-2.2",
    "[": "0,10.8 0,-2.2; 0,10.8 2.4,10.8; 0,-2.2 2.4,-2.2",
    "]": "2.4,10.8 2.4,-2.2; 0,10.8 2.4,10.8; 0,-2.2 2.4,-2.2",
    "{": "3.2,10.8 ~1.5,10.8 1.5,9 1.5,5.6 0,4.3; 0,4.3 1.5,3 1.5,-.4 ~1.5,-2.2 3.2,-2.2",
    "}": "0,10.8 ~1.7,10.8 1.7,9 1.7,5.6 3.2,4.3; 3.2,4.3 1.7,3 1.7,-.4 ~1.7,-2.2 0,-2.2",
    "/": "0,-1.4 3.8,10.6",
    "\\": "0,10.6 3.8,-1.4",
    "|": "0,-2.6 0,10.8",
    "^": "0,6 2.3,10; 2.3,10 4.6,6",
    "`": "0,10.6 1.4,9",
    "~": "0,4.2 1.7,5.4 4.1,4.2 5.8,5.4",
    "*": "2.3,10.3 2.3,5.9; 0,9.3 4.6,6.9; 0,6.9 4.6,9.3",
    "#": "1.2,.4 2.6,9.6; 4.4,.4 5.8,9.6; 0,3.2 6.7,3.2; .4,6.8 7.1,6.8",
    "$": "5,8.6 2.7,9.2 ~.2,9.2 .2,7.2 ~.2,5.9 2.6,5.1 ~5.2,4.2 5.2,2.8 ~5.2,.8 2.5,.8 0,1.4; 2.6,-1 2.6,11",
    "%": "~0,10 ~3.4,10 ~3.4,5.4 ~0,5.4 z; ~6.6,4.6 ~10,4.6 ~10,0 ~6.6,0 z; 2.4,0 7.6,10",
    "&": "7.4,0 2.2,6.2 ~1.2,7.4 1.2,8.3 ~1.2,10.1 3,10.1 ~4.8,10.1 4.8,8.4 ~4.8,7 2.4,5.6 ~0,4.2 0,2.4"
    " ~0,-.1 2.8,-.1 ~5.8,-.1 7.2,5",
    "@": "~2.8,6.4 ~6.6,6.4 ~6.6,1.6 ~2.8,1.6 z; 6.7,6.4 6.7,2.8 ~6.7,1.4 7.8,1.4 ~9.8,1.4 9.8,4.6 ~9.8,9.6"
    " 5,9.6 ~0,9.6 ~0,-1.6 5,-1.6 7.4,-1.1",
    "°": "~0,10.1 ~3.2,10.1 ~3.2,6.9 ~0,6.9 z",
}
_JOINED_E = "5.5,3.5 10.6,4; 10.6,4 ~10.6,7.1 8.2,7.1 ~5.5,7.1 ~5.5,-.1 8.5,-.1 ~9.5,-.1 10.6,.6"
LETTERS["œ"] = f"~0,7.1 ~5.5,7.1 ~5.5,-.1 ~0,-.1 z; {_JOINED_E}"
LETTERS["æ"] = f".6,6.4 3,7.1 ~5.5,7.1 5.5,4.4; 5.5,4.2 2.4,3.6 ~0,3.1 ~0,-.1 2,-.1 5.7,1.7; {_JOINED_E}"
# About the middle of a small letter.
ACCENTS = {
    "\u0300": "-1,10.7 .4,9.4",
    "\u0301": "1.1,10.7 -.3,9.4",
    "\u0302": "-1.7,9.3 0,10.6; 0,10.6 1.7,9.3",
    "\u0308": "-1.5,9.8; 1.5,9.8",
    "\u0327": ".3,-.1 0,-1.3; 0,-1.3 ~1.4,-1.5 1.2,-2.2 ~1,-2.9 -.8,-2.9",
}
ACCENTED = "àâäçéèêëîïôöùûüÿ"


def _strokes(written: str, moved: complex = 0) -> list[Outline]:
    """The middle line of each, in font units. A closed one ends where it began."""
    strokes = []
    for stroke in written.split(";"):
        words = stroke.split()
        points = [
            ((complex(*map(float, word.lstrip("~").split(","))) + moved) * UNIT + FOOT * 1j, word[0] == "~")
            for word in words
            if word != "z"
        ]
        if words[-1] == "z":
            start = ((points[0][0] + points[-1][0]) / 2, False)
            points = [start, *points, start]
        line = [points[0][0]]
        for (point, pulls), (after, after_pulls) in pairwise([*points[1:], points[-1]]):
            if pulls:
                line += _curve(line[-1], point, (point + after) / 2 if after_pulls else after)
            elif point != line[-1]:
                line.append(point)
        strokes.append(line)
    return strokes


def _curve(start: complex, pull: complex, end: complex) -> Outline:
    """A conic, in a few flat cuts."""
    shares = [step / FACETS for step in range(1, FACETS)]
    weights = [((1 - share) ** 2, 2 * BULGE * share * (1 - share), share**2) for share in shares]
    return [*((a * start + b * pull + c * end) / (a + b + c) for a, b, c in weights), end]


def _touches(point: complex, line: Outline) -> bool:
    for start, end in pairwise(line):
        along = min(1, max(0, ((point - start) / (end - start)).real))
        if abs(start + along * (end - start) - point) < 0.45 * UNIT:
            return True
    return False


def _outline(line: Outline, others: list[Outline], half: float) -> Outline:
    """Clockwise, as TrueType fills it."""
    if len(line) == 1:
        return [line[0] + (half + 44) * way for way in (1j, 0.9, -1j, -0.9)]
    sides = [(end - start) / abs(end - start) * 1j for start, end in pairwise(line)]
    closed = line[0] == line[-1]
    before, after = [sides[-1 if closed else 0], *sides], [*sides, sides[0 if closed else -1]]
    mitres = [(a + b) / max(0.6, abs(a + b) ** 2 / 2) for a, b in zip(before, after, strict=True)]
    ribs = [
        (point, complex(mitre.real, mitre.imag * THIN) * half)
        for point, mitre in zip(line, mitres, strict=True)
    ]
    if not closed:
        first, last = _end(line[1], *ribs[0], others), _end(line[-2], *ribs[-1], others)
        ribs = [*reversed(first), *ribs[1:-1], *last]
    return [point + rib for point, rib in ribs] + [point - rib for point, rib in reversed(ribs)]


def _end(inner: complex, tip: complex, rib: complex, others: list[Outline]) -> list[tuple[complex, complex]]:
    """The last ribs of a stroke. A steep one is cut level, and one that stands free widens."""
    way = (tip - inner) / abs(tip - inner)
    met = [other for other in others if _touches(tip, other)]
    is_steep = abs(way.imag) > 0.58
    at_a_corner = all(min(abs(tip - other[0]), abs(tip - other[-1])) < 0.5 * UNIT for other in met)
    if met and not (is_steep and at_a_corner):
        return [(tip, rib)]
    is_free = not met or abs(way.real) < 0.02
    waist = tip - way * min(2.0 * UNIT, abs(tip - inner) * 0.45)
    cut = complex((rib - way * rib.imag / way.imag).real) if is_steep else rib
    end = tip + way * (FOOT / abs(way.imag) if is_steep else 14)
    flare = 1 + (FLARE - 1) * is_free * (REGULAR / max(REGULAR, abs(cut))) ** 1.5
    if abs(way.real) > 0.2 and is_steep:
        flare = min(flare, 1.22)
    return [
        (waist, rib),
        (end - way * abs(end - waist) * 0.35, rib * (1 + (flare - 1) * 0.3)),
        (end, cut * flare),
    ]


def _glyph(letter: str, half: float) -> tuple[list[Outline], int]:
    """Its outlines and its advance."""
    base, accent = unicodedata.normalize("NFD", letter).ljust(2)
    strokes = _strokes(LETTERS["ı" if base == "i" and accent != " " else base])
    across = [point.real for stroke in strokes for point in stroke]
    left, right = min(across), max(across)
    outlines = [_outline(line, [each for each in strokes if each is not line], half) for line in strokes]
    if accent != " ":
        raised = 2.7j * (base.isupper() and accent != "\u0327")
        marks = _strokes(ACCENTS[accent], (left + right) / 2 / UNIT + raised)
        outlines += [
            _outline(line, [each for each in marks if each is not line], half * 0.8) for line in marks
        ]
    # An open or round side needs less room than an upright one.
    before = (
        BEARING
        + half
        - 30 * (base in "AVWXYvwxyz")
        - 60 * (base in "JTfjt")
        - 20 * (base in "CGOQacdegoqsœæ")
    )
    after = (
        BEARING
        + half
        - 26 * (base in "AKRVWXYkvwxyz")
        - 66 * (base in "CEFLTZcfrt")
        - 20 * (base in "DOPQbeopsœæ")
    )
    return [[point + before - left for point in each] for each in outlines], round(
        before + right - left + after
    )


def main() -> None:
    letters = sorted({*LETTERS, *ACCENTED, *ACCENTED.upper()})
    names = {letter: f"uni{ord(letter):04X}" for letter in letters}
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}
    metrics, variations = {".notdef": (500, 0), "space": (280, 0)}, {}
    for letter, name in names.items():
        (outlines, advance), (bolder, bold_advance) = _glyph(letter, REGULAR), _glyph(letter, BOLD)
        pen = TTGlyphPen(None)
        for outline in outlines:
            pen.moveTo((round(outline[0].real), round(outline[0].imag)))
            for point in outline[1:]:
                pen.lineTo((round(point.real), round(point.imag)))
            pen.closePath()
        glyph = glyphs[name] = pen.glyph()
        glyph.flags[0] |= flagOverlapSimple
        metrics[name] = advance, min(x for x, _ in glyph.coordinates)
        bold_points = [point for outline in bolder for point in outline]
        moves = [
            (round(point.real) - x, round(point.imag) - y)
            for point, (x, y) in zip(bold_points, glyph.coordinates, strict=True)
        ]
        phantoms = [(0, 0), (bold_advance - advance, 0), (0, 0), (0, 0)]
        variations[name] = [TupleVariation({"wght": (0, 1, 1)}, moves + phantoms)]
    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=3_800_000_000, modified=3_800_000_000)  # So that its bytes never change.
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({0x20: "space", 0xA0: "space", **{ord(each): names[each] for each in letters}})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=920, descent=-260)
    builder.setupNameTable({"familyName": "Barrow", "styleName": "Regular"}, mac=False)
    builder.setupOS2(sTypoAscender=920, sTypoDescender=-260, usWinAscent=920, usWinDescent=260, fsType=0)
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    builder.setupGvar(variations)
    builder.setupPost(keepGlyphNames=False)
    FILE.parent.mkdir(parents=True, exist_ok=True)
    builder.save(FILE)


if __name__ == "__main__":
    main()

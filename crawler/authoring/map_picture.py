"""`crawler map`: every floor of a level on one page, with a legend."""

import io
import math
import unicodedata
from pathlib import Path

from PIL import Image, ImageDraw

from crawler.authoring.map_picture_floor import Findings, FloorPicture, bounds
from crawler.authoring.map_picture_symbols import ALARM, FAINT_INK, INK, PAPER, SYMBOLS, draw_symbol
from crawler.authoring.proving import prove
from crawler.content.campaign import Campaign
from crawler.content.checks import hopeful_reach
from crawler.content.writing import atomic_write
from crawler.phrases import authored, marked, say
from crawler.play.layout.font_chains import FontChain, fonts_of
from crawler.play.layout.typeface import ELLIPSIS, printable, wrapped_in

_MARGIN, _LINE, _COLUMN = 24, 20, 250
_LEAST_WIDTH = 3 * _COLUMN
_MOST_PIXELS = 16e6
_MOST_REMARKS = 120
_VERDICTS = marked(
    {"sound": "Sound.", "softlock": "Softlock.", "unwinnable": "Unwinnable.", "unknown": "Unknown."}
)
_BUDGET = 400_000  # A picture is wanted sooner than a proof.


def write_map(campaign: Campaign, path: Path) -> None:
    data = io.BytesIO()
    draw_map(campaign, survey(campaign)).save(data, "PNG")
    atomic_write(path, data.getvalue())


def survey(campaign: Campaign) -> Findings:
    proof = prove(campaign, _BUDGET)
    reached = frozenset(hopeful_reach(campaign).squares) if proof.reached is None else proof.reached
    return Findings(
        reached, f"{say(_VERDICTS[proof.verdict])} {proof.explanation}", proof.no_return, proof.stranded
    )


def draw_map(campaign: Campaign, findings: Findings) -> Image.Image:
    sizes = [bounds(plan) for plan in campaign.plans.values()]
    wide, high = max(len(xs) for xs, _ in sizes), max(len(ys) for _, ys in sizes)
    wanted = 36 if max(wide, high) <= 50 else 24
    square_pixels = max(2, min(wanted, int(math.sqrt(_MOST_PIXELS / (len(sizes) * wide * high)))))
    floors = [FloorPicture(campaign, plan, findings, square_pixels) for plan in campaign.plans.values()]
    chain = fonts_of(campaign.assets, campaign.file.interface)[0].regular
    panels = [_panel(floor, chain) for floor in floors]
    across = math.ceil(math.sqrt(len(panels)))
    rows = [_joined(panels[first : first + across], True) for first in range(0, len(panels), across)]
    used = {name for floor in floors for name in floor.used}
    width = max(_LEAST_WIDTH, *(row.width for row in rows))
    page = _joined([_heading(campaign, findings, used, width, chain), *rows], False)
    framed = Image.new("RGB", (page.width + 2 * _MARGIN, page.height + 2 * _MARGIN), PAPER)
    framed.paste(page, (_MARGIN, _MARGIN))
    return framed


def _joined(parts: list[Image.Image], side_by_side: bool) -> Image.Image:
    along, other = (0, 1) if side_by_side else (1, 0)
    length = sum(part.size[along] + _MARGIN for part in parts) - _MARGIN
    breadth = max(part.size[other] for part in parts)
    whole = Image.new("RGB", (length, breadth) if side_by_side else (breadth, length), PAPER)
    at = 0
    for part in parts:
        whole.paste(part, (at, 0) if side_by_side else (0, at))
        at += part.size[along] + _MARGIN
    return whole


def _heading(
    campaign: Campaign, findings: Findings, used: set[str], width: int, chain: FontChain
) -> Image.Image:
    """The level's name, the prover's verdict, and the legend. Drawn at twice the size, for smooth edges."""
    summary = _lines(chain, findings.summary.replace("`", ""), 15, min(width, 1400) * 0.85, 8)
    legend = [symbol for name, symbol in SYMBOLS.items() if name in used]
    meanings = [say(symbol.meaning) for symbol in legend]
    column = max([200, *(math.ceil(chain.width(each, 26) / 2) + 40 for each in meanings)])
    line, top = 32, 44 + len(summary) * _LINE + 8
    across = max(1, min(width // column, 10))
    image = Image.new("RGB", (2 * width, 2 * (top + math.ceil(len(legend) / across) * line)), PAPER)
    pen = ImageDraw.Draw(image)
    _write(pen, chain, (0, 0), authored(campaign.name), INK, 56)
    for number, text in enumerate(summary):
        _write(
            pen, chain, (0, 2 * (42 + number * _LINE)), text, ALARM if findings.no_return else FAINT_INK, 30
        )
    for number, (symbol, meaning) in enumerate(zip(legend, meanings, strict=True)):
        x, y = 2 * (number % across * column + 14), 2 * (top + number // across * line + line / 2)
        draw_symbol(pen, symbol, (x, y), 52)
        _write(pen, chain, (x + 38, y - 17), meaning, INK, 26)
    return image.reduce(2)


def _panel(floor: FloorPicture, chain: FontChain) -> Image.Image:
    """A floor under its name, with its remarks in columns below."""
    remarks = list(floor.remarks())
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS - 1 :] = [say("and {count} more", count=len(remarks) - _MOST_REMARKS + 1)]
    lines = [
        "    " * (number > 0) + line
        for remark in remarks
        for number, line in enumerate(_lines(chain, remark, 13, _COLUMN - 30, 4))
    ]
    width = max(floor.image.width, _COLUMN + 30)
    down = math.ceil(len(lines) / ((width - 30) // _COLUMN))
    top = 26 + floor.image.height + 8
    image = Image.new("RGB", (width, top + down * _LINE), PAPER)
    image.paste(floor.image, (0, 26))
    pen, plan = ImageDraw.Draw(image), floor.plan
    title: str = authored(plan.title)
    title = title if title.casefold() == plan.name.casefold() else f"{title} ({plan.name})"
    _write(pen, chain, (0, 0), say("Floor {number}: {title}", number=plan.depth, title=title), INK, 19)
    for number, line in enumerate(lines):
        _write(pen, chain, (30 + number // down * _COLUMN, top + number % down * _LINE), line, INK, 13)
    return image


def _write(
    pen: ImageDraw.ImageDraw, chain: FontChain, at: tuple[float, float], text: str, ink: str, size: int
) -> None:
    """`at` is the top left corner of the line."""
    chain.draw(pen, (at[0], at[1] + size), _one_line(text), size, ink)


def _lines(chain: FontChain, text: str, size: int, width: float, most: int) -> list[str]:
    lines = wrapped_in(chain, _one_line(text), size, width)
    return [*lines[: most - 1], lines[most - 1] + ELLIPSIS] if len(lines) > most else list(lines)


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", printable(text))

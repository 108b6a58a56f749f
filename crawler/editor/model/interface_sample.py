"""A sample of the game's interface, from the game's own marks, colours and fonts."""

import re
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageDraw, ImageOps
from pydantic import ValidationError

from crawler.content.assets import Assets
from crawler.content.colour_scheme import STOCK, scheme_of
from crawler.content.interface import InterfaceLook
from crawler.editor.model.floor_view import part
from crawler.play.layout import style, theme
from crawler.play.layout.marks import Box, Mark, Rect, Shape, Text
from crawler.play.layout.typeface import chain_for, fitted

SIZE = (520, 330)  # In the interface's points.
_SCENE = (46, 42, 38)


def given_colours(interface: Any) -> dict[str, str]:
    """Those that are well written."""
    colours = part(interface, "colours", dict).items()
    return {
        role: each for role, each in colours if role in STOCK and re.fullmatch(r"#[0-9a-fA-F]{6}", str(each))
    }


def worked_out_colours(interface: Any) -> dict[str, str]:
    """What each role would be if it alone were left out."""
    given = given_colours(interface)
    scheme = scheme_of(given)
    for role in given:
        scheme[role] = scheme_of({each: given[each] for each in given if each != role})[role]
    return {role: f"#{bytes(colour).hex()}" for role, colour in scheme.items()}


def sample_of(
    assets: Assets, interface: Any, name: str, scale: float, behind: Image.Image | None
) -> Image.Image:
    """`interface` is as it is written. What is wrong in it is left out."""
    look = InterfaceLook(colours=given_colours(interface))
    for key in InterfaceLook.model_fields.keys() & (interface if isinstance(interface, dict) else ()):
        try:
            look = look.model_copy(
                update={key: getattr(InterfaceLook.model_validate({key: interface[key]}), key)}
            )
        except ValidationError:
            continue
    size, before = (round(SIZE[0] * scale), round(SIZE[1] * scale)), style.current()
    picture = ImageOps.fit(behind.convert("RGB"), size) if behind else Image.new("RGB", size, _SCENE)
    style.use(style.style_of(assets, look)[0])
    try:
        for mark in _marks(name):
            _draw(ImageDraw.Draw(picture, "RGBA"), mark, scale)
    finally:
        style.use(before)
    return picture


def _marks(name: str) -> Iterator[Mark]:
    panel = Rect(0, 0, *SIZE).inset(24)
    yield from theme.window(panel, name, "120")
    left, right = theme.inside(panel).cut_left(210, 16)
    for label, ground, ink in (
        ("In focus", theme.LIT_ROW, theme.INK),
        ("A button", theme.ROW, theme.INK),
        ("Cannot be chosen", theme.ROW, theme.FAINT),
    ):
        row, left = left.cut_top(36, 6)
        yield Box(row, ground)
        yield from theme.outline(row, theme.AMBER) if ground == theme.LIT_ROW else ()
        yield Text(row.inset(10, 0), label, 18, ink)
    yield from theme.paragraph(left, "The quick brown fox jumps over the lazy dog.", 17)
    for label, share, ink in (
        ("Health", 0.8, theme.HEALTH),
        ("Low health", 0.2, theme.WOUND),
        ("", 0.5, theme.HEAT),
    ):
        bar, right = right.cut_top(22 if label else 8, 6)
        yield from theme.bar(bar, share, ink)
        yield Text(bar.inset(6, 0), label, 15, theme.INK)
    for label, ink in (("A gain", theme.GREEN), ("Harm", theme.RED), ("A shield", theme.BLUE)):
        line, right = right.cut_top(26)
        yield Text(line, label, 17, ink, bold=True)
    tags = right.cut_top(8)[1].cut_top(22)[0]
    for label in ("weak", "resists", "immune"):
        tag, tags = tags.cut_left(64, 6)
        yield Box(tag, theme.TAGS[label])
        yield Text(tag, label, 14, theme.INK, "centre")


def _draw(pen: ImageDraw.ImageDraw, mark: Mark, scale: float) -> None:
    painted = style.current().colour
    if isinstance(mark, Shape):
        pen.polygon([(x * scale, y * scale) for x, y in mark.corners], painted(mark.colour))
    elif isinstance(mark, Box):
        left, top, wide, tall = (round(each * scale) for each in mark.rect)
        pen.rectangle((left, top, left + max(wide, 1) - 1, top + max(tall, 1) - 1), painted(mark.colour))
    elif isinstance(mark, Text):
        (text, size), chain = (
            fitted(mark.text, mark.size, mark.bold, mark.rect.w),
            chain_for(mark.size, mark.bold),
        )
        spare = mark.rect.w * scale - chain.width(text, size * scale)
        x = mark.rect.x * scale + spare * {"left": 0, "centre": 0.5, "right": 1}[mark.align]
        chain.draw(
            pen, (x, (mark.rect.middle[1] + size * 0.33) * scale), text, size * scale, painted(mark.colour)
        )

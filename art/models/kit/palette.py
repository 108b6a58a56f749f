"""Every finish that a model may wear. One short palette is what makes the set look like one place."""

from dataclasses import dataclass

Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Finish:
    """`colour` is mottled toward `stain`, and bevels wear through to `edge`. All are sRGB."""

    material: str
    colour: Colour
    stain: Colour
    edge: Colour


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def paint(colour: str, stain: str = "5a3c28", edge: str = "b4b2a8") -> Finish:
    return Finish("paint", rgb(colour), rgb(stain), rgb(edge))


def flesh(colour: str, stain: str) -> Finish:
    return Finish("flesh", rgb(colour), rgb(stain), rgb(colour))


def blend(first: Finish, second: Finish, share: float = 0.5) -> Finish:
    def between(one: Colour, other: Colour) -> Colour:
        red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
        return red, green, blue

    return Finish(
        first.material, between(first.colour, second.colour), between(first.stain, second.stain), first.edge
    )


def sac(colour: str, stain: str) -> Finish:
    """A glow that is blotched, and dims to `stain` wherever flesh lies close."""
    return Finish("glow", rgb(colour), rgb(stain), rgb(colour))


def plain(material: str, colour: str) -> Finish:
    return Finish(material, rgb(colour), rgb(colour), rgb(colour))


STEEL = paint("8b9298", edge="d0d4d4")
IRON = paint("50565c", "44342a", "989c9c")
DARK = paint("2b2e33", "26211e", "62666a")
BLACK = plain("paint", "0c0c0e")
TEAL = paint("4c7f80")
OLIVE = paint("6c7648")
BLUE = paint("456590")
NAVY = paint("42526e", "262830", "8894a8")
RED = paint("a43c30", "44241c", "d89078")
ORANGE = paint("cc7030", "50301c", "e8b888")
YELLOW = paint("dcac28", "6c4c1c", "f0dc98")
WHITE = paint("ccccc0", "6c6048", "f0f0e8")
RUST = paint("8a5032", "40281c", "b08460")
BRASS = paint("c09a48", "6a5428", "f4e0a0")
COPPER = paint("c8703c", "6c3820", "f4c090")
WOOD = paint("80502c", "482814", "b88450")
RUBBER = paint("42424a", "242426", "505058")
CANVAS = paint("a09878", "5c4c34", "b8b090")
LINEN = paint("a4b8b4", "787458", "c0d0cc")

MEAT = flesh("a82a2a", "480c18")
GORE = flesh("6a1018", "380812")
RAW = flesh("d06858", "7c1c28")
FAT = flesh("e0b48c", "c0685c")
VEIN = flesh("64305c", "341430")
SKIN = flesh("b0a48c", "6c4448")
PALE = flesh("c4c4b8", "5c5064")
BILE = flesh("9c9c4c", "483820")
SHELL = flesh("6c3c2c", "2c1618")
BONE = paint("e0d4b0", "846440", "f4ecd8")
MAW = paint("1e0408", "0e0204", "1e0408")  # Matt, since a highlight would fill the hole.

GLOW = plain("glow", "ffffff")
GLOW_DIM = plain("glow", "484848")
GLOW_HALF = plain("glow", "a0a0a0")
GLOW_RED = plain("glow", "ff3020")
GLOW_EMBER = plain("glow", "c83c10")
GLOW_AMBER = plain("glow", "ffb030")
GLOW_GREEN = plain("glow", "48ff78")
GLOW_ACID = plain("glow", "c0f030")
GLOW_MOSS = plain("glow", "4c7c14")
GLOW_CYAN = plain("glow", "60e0ff")
GLOW_DEEP = plain("glow", "124858")
GLOW_VIOLET = plain("glow", "b090ff")
GLOW_PINK = plain("glow", "ff70b8")
SAC_ACID = sac("dcff50", "304408")
SAC_AMBER = sac("ffc040", "881808")
SAC_GREEN = sac("a0ffc0", "086038")
GLASS = plain("glass", "98c8d0")
GLASS_GREEN = plain("glass", "70e0a0")

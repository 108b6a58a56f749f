"""Writes levels/common/tiled: the tileset, and the starter floor as a Tiled map.

Run `python -m art.tiled_tileset` after changing a map symbol or the starter floor.
"""

from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image, ImageDraw

from crawler.authoring import map_picture_symbols as symbols
from crawler.authoring.importing.cells import is_understood, read_cell
from crawler.content.tables import read_table
from crawler.folders import common_folder

SIZE, ACROSS, ZOOM = 32, 6, 4
STARTER = common_folder() / "starter" / "cellar.csv"
# Each tile's class, its symbol, and the properties that Tiled offers for it.
TILES = [
    ("floor", "floor", ""),
    ("crawl", "crawl", ""),
    ("rock", "", ""),
    ("entrance", "entrance", "facing"),
    ("exit", "exit", ""),
    ("stairs", "stairs", "to one_way"),
    ("door", "door", "label key sealed open opens_when"),
    ("broken_door", "broken_door", "gap"),
    ("panel", "cover_panel", "label front opens_when"),
    ("vent", "cover_grate", "label front opens_when"),
    ("window", "window", ""),
    ("grate", "grate", ""),
    ("choke", "choke", ""),
    ("lever", "switch_lever", "label does seconds"),
    ("console", "switch_console", "label does seconds"),
    ("valve", "switch_valve", "label does seconds"),
    ("plate", "trap_plate", "label opens_when"),
    ("laser", "trap_laser", "label opens_when"),
    ("item", "item", "item amount"),
    ("actor", "hostile", "actor facing patrol"),
    ("prop", "prop", "model side"),
    ("note", "note", "text"),
    ("light", "light", "color radius"),
    # A map holds its tiles by number, so new ones go at the end.
    ("button", "switch_button", "label does seconds"),
    ("target", "switch_target", "label does seconds"),
    ("socket", "switch_socket", "label does key"),
    ("floor_plate", "switch_floor_plate", "label does"),
    ("block", "block", "label"),
    ("teleporter", "teleporter", "label to facing armed opens_when"),
    ("pit", "pit", "label to armed opens_when"),
    ("canister", "canister", "side"),
]
NUMBERS = {word: number + 1 for number, (word, _, _) in enumerate(TILES)}
GROUNDS = {".": "floor", "~": "crawl", "#": "rock"}


def add(parent: Element, tag: str, /, **fields: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in fields.items()})


def add_properties(parent: Element, values: dict[str, object]) -> None:
    if values:
        properties = add(parent, "properties")
        for name, value in values.items():
            add(properties, "property", name=name, value=value)


def picture() -> Image.Image:
    size = SIZE * ZOOM
    image = Image.new("RGBA", (ACROSS * size, -(-len(TILES) // ACROSS) * size))
    for number, (_, name, _) in enumerate(TILES):
        tile = Image.new("RGBA", (size, size), 0 if name else symbols.ROCK)
        if name:
            symbols.draw_symbol(ImageDraw.Draw(tile), symbols.SYMBOLS[name], (size / 2, size / 2), size)
        image.paste(tile, (number % ACROSS * size, number // ACROSS * size))
    return image.reduce(ZOOM)


def tileset(image: Image.Image) -> Element:
    count = image.width * image.height // SIZE**2
    root = add(
        Element(""),
        "tileset",
        version="1.8",
        name="crawler",
        tilewidth=SIZE,
        tileheight=SIZE,
        tilecount=count,
        columns=ACROSS,
    )
    add(root, "image", source="crawler.png", width=image.width, height=image.height)
    for number, (word, _, fields) in enumerate(TILES):
        add_properties(add(root, "tile", id=number, type=word), dict.fromkeys(fields.split(), ""))
    return root


def template() -> Element:
    rows = read_table(STARTER, is_understood)
    size = {"width": len(rows[0]), "height": len(rows)}
    root = add(
        Element(""),
        "map",
        version="1.8",
        tiledversion="1.8.2",
        orientation="orthogonal",
        renderorder="right-down",
        **size,
        tilewidth=SIZE,
        tileheight=SIZE,
        infinite=0,
        backgroundcolor=symbols.ROCK,
        nextlayerid=3,
    )
    add(root, "tileset", firstgid=1, source="crawler.tsx")
    ground = [[NUMBERS[GROUNDS[read_cell(text).ground or "#"]] for text in row] for row in rows]
    data = add(add(root, "layer", id=1, name="ground", **size), "data", encoding="csv")
    data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in ground) + "\n"
    group = add(root, "objectgroup", id=2, name="things")
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            for thing in read_cell(text).things:
                place = {"x": x * SIZE, "y": (y + 1) * SIZE, "width": SIZE, "height": SIZE}
                placed = add(group, "object", id=len(group) + 1, gid=NUMBERS[text.split()[0]], **place)
                fields = {name: value for name, value in thing.fields.items() if name != "kind"}
                add_properties(placed, fields | ({"label": " ".join(thing.labels)} if thing.labels else {}))
    root.set("nextobjectid", str(len(group) + 1))
    return root


def main() -> None:
    folder = common_folder() / "tiled"
    folder.mkdir(exist_ok=True)
    image = picture()
    image.save(folder / "crawler.png", optimize=True)
    for name, root in (("crawler.tsx", tileset(image)), ("template.tmx", template())):
        indent(root, " ")
        ElementTree(root).write(folder / name, "UTF-8", xml_declaration=True)


if __name__ == "__main__":
    main()

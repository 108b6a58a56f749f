"""Gives Tiled's XML files the shape of its JSON ones, so that one reader serves both."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from crawler.content.files import MOST_NESTING
from crawler.places import Place
from crawler.rules.problems import bad_file

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "objecttype": "propertyTypes"}


def parse_tmx(text: str, path: Path, root_tag: str) -> dict[str, Any]:
    if "<!ENTITY" in text:
        raise bad_file(path, "defines XML entities, which Tiled never does")
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        line, column = error.position
        raise bad_file(path, f"is not valid XML: {error}", Place(line=line, column=column + 1)) from error
    if root.tag != root_tag:
        raise bad_file(path, f"is XML, but a `{root.tag:.40}` and not a Tiled {root_tag}")
    level = [root]
    for _ in range(MOST_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise bad_file(path, f"is nested deeper than the limit of {MOST_NESTING} levels")
    return _fields(root)


def _fields(element: Element) -> dict[str, Any]:
    fields: dict[str, Any] = dict(element.attrib)

    def append(key: str, value: object) -> None:
        if not isinstance(fields.get(key), list):
            fields[key] = []
        fields[key].append(value)

    for child in element:
        match child.tag:
            case "tileset" | "object" if element.tag == "template":
                fields[child.tag] = _fields(child)
            case tag if tag in _LISTS:
                append(_LISTS[tag], _fields(child))
            case tag if tag in _LAYER_TYPES:
                append("layers", {**_fields(child), "type": _LAYER_TYPES[tag]})
            case "properties":
                for each in child.findall("property"):
                    append("properties", _property(each))
            case "property":  # An object type has them with nothing round them.
                append("properties", _property(child))
            case "data":
                chunks = [{**each.attrib, "data": _tiles(each)} for each in child.findall("chunk")]
                fields |= {**child.attrib, "data": _tiles(child), "chunks": chunks}
            case "image":
                fields["image"] = child.get("source", "embedded" if len(child) else "")
                fields |= {f"image{side}": child.get(side) for side in ("width", "height")}
            case "tileoffset":
                fields["tileoffset"] = child.attrib
            case "polygon" | "polyline":
                pairs = (point.partition(",") for point in child.get("points", "").split())
                fields[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case "ellipse":
                fields["ellipse"] = True
            case "text":
                fields["text"] = child.text
    return fields


def _tiles(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or (element.text or "").strip()


def _property(element: Element) -> dict[str, Any]:
    value: object
    if element.get("type") == "class":
        # A list, where JSON has plain values by name: in XML each member says its own type.
        value = [_property(member) for member in element.findall("properties/property")]
    elif element.get("type") == "list":
        value = [_property(item) for item in element.findall("item")]
    else:
        value = element.get("value", element.get("default", element.text or ""))
    return {"type": "string", **element.attrib, "value": value}

"""Loads a Tiled map, once the files that it brings in and the sizes that it claims have been looked at."""

import base64
import io
import zlib
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytiled_parser

from crawler.content.files import parse_json, read_text
from crawler.content.tables import MOST_CELLS
from crawler.folders import common_folder
from crawler.rules.problems import Fault, bad_file

_MOST_TILE_BYTES = 4 * 4 * MOST_CELLS
_ZLIB_OR_GZIP = 47
Node = tuple[str, dict[str, Any]]  # An element's tag or the key that an object is under, and its fields.


def load_tiled(source: Path, within: Path | None) -> pytiled_parser.TiledMap:
    try:
        nodes = list(_nodes(source))
        if nodes[0][0] not in ("map", ""):
            raise bad_file(source, f"is XML, but a `{nodes[0][0]}` and not a Tiled map")
        _check_references(source, nodes, within, source)
        _check_tile_data(nodes, source)
        with redirect_stdout(io.StringIO()):  # The parser prints when it meets a template's tileset.
            return pytiled_parser.parse_map(source, "utf-8-sig")
    except Fault:
        raise
    except Exception as error:  # The parser has no error of its own for a malformed map.
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise bad_file(source, f"is not a map as Tiled saves them: {cause:.200}") from error


def _nodes(path: Path) -> Iterator[Node]:
    text = read_text(path).lstrip()
    if text.startswith("<"):
        if "<!ENTITY" in text:
            raise bad_file(path, "defines XML entities, which Tiled never does")
        for element in ElementTree.fromstring(text).iter():
            packed = "".join(element.itertext()) if element.tag == "data" else ""
            chunks = [{"data": chunk.text} for chunk in element.findall("chunk")]
            yield element.tag, {**element.attrib, **({"chunks": chunks} if chunks else {"data": packed})}
        return
    waiting = [("", parse_json(text))]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            yield key, value
            waiting += value.items()
        elif isinstance(value, list) and key != "data":
            waiting += [(key, each) for each in value]


def _check_references(path: Path, nodes: list[Node], within: Path | None, source: Path) -> None:
    tilesets = {fields.get("source") for tag, fields in nodes if tag in ("tileset", "tilesets")}
    templates = {fields.get("template") for tag, fields in nodes if tag in ("object", "objects")}
    for name in sorted(filter(None, tilesets | templates)):
        other = (path.parent / name).resolve()
        if within and not any(other.is_relative_to(folder.resolve()) for folder in (within, common_folder())):
            raise bad_file(source, f"it uses `{name}`, which is outside the campaign's folder; copy that in")
        if not other.is_file():
            raise bad_file(source, f"it uses `{name}`, and there is no such file")
        if other == source.resolve():
            raise bad_file(source, "it uses itself as a tileset or template")
        _check_references(path.parent / name, list(_nodes(other)), within, source)


def _check_tile_data(nodes: list[Node], source: Path) -> None:
    room = _MOST_TILE_BYTES
    for _, fields in nodes:
        if fields.get("compression") == "zstd":
            raise bad_file(
                source, "its layers use Zstandard; in Map Properties, set Tile Layer Format to CSV"
            )
        for part in fields.get("chunks") or [fields] if fields.get("compression") else ():
            room -= len(zlib.decompressobj(_ZLIB_OR_GZIP).decompress(base64.b64decode(part["data"]), room))
            if room <= 0:
                raise bad_file(
                    source, f"its layers hold more than the limit of {_MOST_TILE_BYTES // 4:,} tiles"
                )

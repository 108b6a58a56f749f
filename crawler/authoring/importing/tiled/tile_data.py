"""Unpacks the tiles of a layer, and never more of them than the limits allow."""

import base64
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from crawler.authoring.importing.report import Report
from crawler.authoring.importing.tiled.schema import Chunk, Layer, Map
from crawler.content.tables import MOST_CELLS
from crawler.rules.problems import bad_file

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

WITHOUT_FLIPS = 0x0FFFFFFF
_MOST_TILES = 4 * MOST_CELLS
_ZLIB_OR_GZIP = 47


class TileData:
    def __init__(self, tiled: Map, source: Path, report: Report) -> None:
        self._map, self._source, self._report = tiled, source, report
        self._room = _MOST_TILES

    def painted(self, layer: Layer) -> Iterator[tuple[int, int, int]]:
        """The x, y and number of each tile."""
        whole = Chunk(
            x=layer.startx,
            y=layer.starty,
            width=layer.width or self._map.width,
            height=layer.height or self._map.height,
            data=layer.data,
        )
        for chunk in layer.chunks or [whole]:
            tiles = self._unpacked(chunk, layer)
            if tiles.size and not chunk.width:
                raise bad_file(self._source, f"layer `{layer.name}` has tiles, but no width")
            if tiles.size and chunk.height and tiles.size != chunk.width * chunk.height:
                message = (
                    f"layer `{layer.name}` has {tiles.size} tiles for {chunk.width} by {chunk.height} squares"
                )
                self._report.warn("layer-size", message, self._source)
            for index in map(int, np.flatnonzero(tiles)):
                y, x = divmod(index, chunk.width)
                yield chunk.x + x, chunk.y + y, int(tiles[index])

    def _unpacked(self, chunk: Chunk, layer: Layer) -> np.ndarray:
        data = chunk.data
        try:
            if not data:
                tiles = np.zeros(0, np.int64)
            elif isinstance(data, str) and (layer.encoding == "base64" or layer.compression):
                tiles = np.frombuffer(self._bytes(base64.b64decode(data), layer.compression), "<u4")
            else:
                numbers = data.rstrip(", \n").split(",", self._room) if isinstance(data, str) else data
                self._refuse_more_than_fit(len(numbers))
                tiles = np.fromiter(map(int, numbers), np.int64)
        except (ValueError, TypeError, OverflowError, zlib.error, zstd.ZstdError) as error:
            cause = f"the tiles of layer `{layer.name}` cannot be read: {error!s:.100}"
            raise bad_file(self._source, cause) from error
        self._room -= tiles.size
        return tiles & WITHOUT_FLIPS

    def _bytes(self, packed: bytes, compression: str) -> bytes:
        if compression not in ("", "zlib", "gzip", "zstd"):
            raise ValueError(f"Tiled has no compression `{compression}`")
        if not compression:
            self._refuse_more_than_fit(len(packed) // 4)
            return packed
        unpacker = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
        data = unpacker.decompress(packed, 4 * (self._room + 1))
        self._refuse_more_than_fit(len(data) // 4)
        if not unpacker.eof:
            raise ValueError("they are cut short")
        return data

    def _refuse_more_than_fit(self, count: int) -> None:
        if count > self._room:
            raise bad_file(self._source, f"its layers hold more than the limit of {_MOST_TILES:,} tiles")

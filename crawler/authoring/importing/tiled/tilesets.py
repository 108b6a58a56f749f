"""Finds the tile that a number stands for."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from crawler.authoring.importing.tiled.schema import Tile, Tileset
from crawler.authoring.importing.tiled.tile_data import WITHOUT_FLIPS


@dataclass(frozen=True)
class Picture:
    tile: Tile
    tileset: Tileset

    @property
    def class_name(self) -> str:
        return self.tile.class_ or self.tile.type

    @property
    def size(self) -> tuple[float, float]:
        """In pixels. A tile has a size of its own only in a collection of images."""
        return self.tile.width or self.tileset.tilewidth, self.tile.height or self.tileset.tileheight


class Tilesets:
    def __init__(self, tilesets: Iterable[Tileset]) -> None:
        self.all = sorted(tilesets, key=lambda tileset: tileset.firstgid)
        self._tiles: dict[int, dict[int, Tile]] = {}

    def picture(self, gid: int) -> Picture:
        """A tile that no tileset describes has no class."""
        gid &= WITHOUT_FLIPS
        index = bisect_right(self.all, gid, key=lambda tileset: tileset.firstgid) - 1
        if index < 0:
            return Picture(Tile(), Tileset())
        tileset = self.all[index]
        if index not in self._tiles:
            self._tiles[index] = {tile.id: tile for tile in tileset.tiles}
        return Picture(self._tiles[index].get(gid - tileset.firstgid) or Tile(), tileset)

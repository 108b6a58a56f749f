"""Tiled maps. The class of a tile or object is a word of a drawn sheet, and its properties are the fields."""

from crawler.authoring.importing.tiled.reader import read_tiled

__all__ = ["read_tiled"]

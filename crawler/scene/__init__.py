"""The 3D view. It reads the world's state and events, and changes neither."""

from crawler.scene.scene import Scene
from crawler.scene.tiles import THEME_NAMES

__all__ = ["THEME_NAMES", "Scene"]

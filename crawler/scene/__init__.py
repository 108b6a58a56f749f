"""The 3D view. It reads the world's state and events, and changes neither."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from crawler.content.assets import THEME_NAMES
    from crawler.scene.scene import Scene

__all__ = ["THEME_NAMES", "Scene"]
_HOMES = {"THEME_NAMES": "crawler.content.assets", "Scene": "crawler.scene.scene"}


def __getattr__(name: str) -> Any:
    """On first use, so that `display` can open the window before the game has been imported."""
    if name not in _HOMES:
        raise AttributeError(name)
    return resolve_name(f"{_HOMES[name]}:{name}")

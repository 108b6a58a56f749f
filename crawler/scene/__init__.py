"""The 3D view. It reads the world's state and events, and changes neither."""

from crawler.scene.scene import Scene

__all__ = ["Scene"]

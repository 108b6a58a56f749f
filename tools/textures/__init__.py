"""Paints the walls, floors and effects. Run `python -m tools.textures`."""

"""Paints the walls, floors and effects. Run `python -m art.textures`."""

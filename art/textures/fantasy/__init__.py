"""The textures of the fantasy themes: `python -m art.textures.fantasy`."""

"""The shaders, put together from the files in `shaders`, and the numbers that they share with Python."""

from functools import cache
from importlib import resources

from panda3d.core import Shader

MOST_LAYERS = 32  # Of the texture that models and dressing share.
MOST_LIGHTS = 12  # On one surface.
JOB_ROWS = 15 + 3 * MOST_LIGHTS  # Of four numbers, that say how to paint a surface. paint.frag names them.
RAYS = 512  # In a light's reach, anticlockwise from the west. A power of two.
BOUNCE = 0.014  # Stands for light that comes back off the floor and walls.
SHADOW_NEAR = 0.2
SHADOW_FAR = 40.0
SHADOW_SPREAD = 1.03  # A face of a shadow map sees a little more than its share, for filtering.

_HEAD = f"""#version 150
#define HAZE frame[4].rgb
#define MOST_LAYERS {MOST_LAYERS}
#define JOB_ROWS {JOB_ROWS}
#define RAYS {RAYS}
#define BOUNCE {BOUNCE}
#define SHADOW_NEAR {SHADOW_NEAR}
#define SHADOW_FAR {SHADOW_FAR}
#define SHADOW_SPREAD {SHADOW_SPREAD}
"""
_LIT = ("tone.glsl", "lighting.glsl")
# For each, the files of its vertex shader and those of its fragment shader.
PROGRAMS = {
    "flat": (("flat.vert",), ("flat.frag",)),  # The interface.
    "surface": ((*_LIT, "surface.vert"), ("surface.frag",)),  # Floors, walls and ceilings.
    "antialiased_surface": ((*_LIT, "surface.vert"), ("surface.frag",)),
    "textured": ((*_LIT, "world.vert"), ("world.frag",)),  # Models, dressing and effects.
    "plain": ((*_LIT, "world.vert"), ("world.frag",)),  # The same with no texture.
    "masked": ((*_LIT, "world.vert"), ("world.frag",)),  # The same with holes, or glowing in places.
    "water": ((*_LIT, "water.vert"), ("water.frag",)),
    "paint": (("paint.vert",), ("tone.glsl", "paint.frag")),  # A surface, into the atlas.
    "depth": (("depth.vert",), ("depth.frag",)),  # A shadow map.
    "copy": (("copy.vert",), ("copy.frag",)),  # A scaled or antialiased scene, into the window.
}


@cache
def load_shader(name: str) -> Shader:
    folder, head = resources.files(__package__) / "shaders", f"{_HEAD}#define {name.upper()}\n"
    vertex, fragment = (
        head + "".join((folder / file).read_text(encoding="utf-8") for file in files)
        for files in PROGRAMS[name]
    )
    return Shader.make(Shader.SL_GLSL, vertex, fragment)

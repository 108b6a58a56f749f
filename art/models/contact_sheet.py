"""Draw models through Panda3D onto one contact sheet. Needs the game's Python, not `bpy`."""

import argparse
from math import ceil
from pathlib import Path

import gltf
from direct.actor.Actor import Actor
from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker, Filename, NodePath, Point3, Shader, Vec3, load_prc_file_data
from PIL import Image, ImageDraw

MODELS = Path(__file__).resolve().parents[2] / "models"
TILE = 640
MOMENTS = {
    "idle": (0.3,),
    "move": (0.25, 0.5, 0.75),
    "attack": (0.3, 0.5),
    "hit": (0.25,),
    "death": (0.3, 0.6, 1),
}
VERTEX = """#version 150
uniform mat4 p3d_ModelViewProjectionMatrix; uniform mat3 p3d_NormalMatrix;
in vec4 p3d_Vertex; in vec3 p3d_Normal; in vec4 p3d_Color; out vec3 normal; out vec3 colour;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    normal = p3d_NormalMatrix * p3d_Normal; colour = p3d_Color.rgb;
}"""
FRAGMENT = """#version 150
uniform vec3 kind; in vec3 normal; in vec3 colour; out vec4 result;
void main() {
    float facing = max(dot(normalize(normal), normalize(vec3(-0.4, 0.55, 0.75))), 0.0);
    vec3 lit = colour * (0.25 + 1.15 * facing) + kind.x * 0.2 * pow(facing, 50.0);
    result = vec4(pow(mix(lit, colour, kind.y), vec3(1.0 / 2.2)), kind.z);
}"""
# Wetness, glow and opacity.
KINDS = {"paint": (0, 0, 1), "flesh": (1, 0, 1), "glow": (0, 1, 1), "glass": (1, 0, 0.25)}


def load(name: str) -> NodePath:
    model = NodePath(gltf.load_model(Filename.from_os_specific(str(MODELS / f"{name}.glb"))))
    for path in model.find_all_matches("**/+GeomNode"):
        for index, state in enumerate(path.node().get_geom_states()):
            dresser = NodePath("dresser")
            dresser.set_state(state)
            dresser.set_shader_input("kind", Vec3(*KINDS[dresser.get_material().name]))
            path.node().set_geom_state(index, dresser.get_state())
    return Actor(model) if model.find("**/+Character") else model


def shoot(show: ShowBase, bounds: tuple[Point3, Point3], way: Vec3, label: str) -> Image.Image:
    low, high = bounds
    centre = (low + high) / 2
    reach = ((high - low).length() + max(high - low)) / 2
    show.camera.set_pos(centre + way.normalized() * reach * 1.85)
    show.camera.look_at(centre)
    return screenshot(show, label)


def in_hand(show: ShowBase, name: str) -> Image.Image:
    """The lower right of the player's view, with the aim near the top left corner."""
    model = load(name)
    model.reparent_to(show.render)
    model.set_pos_hpr(0.33, 0.5, -0.42, 8, 0, 0)
    show.camLens.set_focal_length(1)
    show.camLens.set_film_size(0.9, 0.9)
    show.camLens.set_film_offset(0.35, -0.15)
    picture = screenshot(show, name)
    model.detach_node()
    return picture


def screenshot(show: ShowBase, label: str) -> Image.Image:
    show.graphics_engine.render_frame()
    pixels = bytes(show.win.get_screenshot().get_ram_image_as("RGB"))
    picture = Image.frombytes("RGB", (TILE, TILE), pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    ImageDraw.Draw(picture).text((8, 4), label, font_size=30)
    return picture


def pictures(show: ShowBase, name: str, clips: bool, back: bool) -> list[Image.Image]:
    model = load(name)
    model.reparent_to(show.render)
    low, high = model.get_tight_bounds()
    if clips and isinstance(model, Actor):
        margin = Vec3(0.05, 0.1, 0.1) * high.z
        low.z = 0
        shots = []
        floor = CardMaker("floor")
        floor.set_frame(-1, 1, -1, 1)
        square = model.attach_new_node(floor.generate())
        square.set_p(-90)
        square.set_color(0.07, 0.07, 0.08)
        square.set_shader_input("kind", Vec3(*KINDS["glow"]))
        for clip in (each for each in MOMENTS if each in model.get_anim_names()):
            for moment in MOMENTS[clip]:
                model.pose(clip, round((model.get_num_frames(clip) - 1) * moment))
                shots.append(
                    shoot(show, (low - margin, high + margin), Vec3(1, -0.6, 0.1), f"{clip} {moment}")
                )
    else:
        if isinstance(model, Actor):
            model.pose("idle", 0)
        flat = (high - low).z < max(high - low) * 0.5
        shots = [shoot(show, (low, high), Vec3(0.42, 1 if back else -1, 0.7 if flat else 0.22), name)]
    model.detach_node()
    return shots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the picture to write")
    parser.add_argument("names", nargs="*", help="models to draw; all if none is named")
    parser.add_argument("--clips", action="store_true", help="draw frames of every clip")
    parser.add_argument("--back", action="store_true", help="look from behind")
    parser.add_argument("--held", action="store_true", help="look as the player does at a held weapon")
    parser.add_argument("--columns", type=int, default=10)
    options = parser.parse_intermixed_args()
    load_prc_file_data("", f"load-display p3headlessgl\nwin-size {TILE} {TILE}\naudio-library-name null")
    show = ShowBase(windowType="offscreen")
    show.set_background_color(0.11, 0.12, 0.14)
    show.camLens.set_fov(32, 32)
    show.camLens.set_near_far(0.05, 30)
    show.render.set_shader(Shader.make(Shader.SL_GLSL, VERTEX, FRAGMENT))
    names = options.names or sorted(path.stem for path in MODELS.glob("*.glb"))
    if options.held:
        shots = [in_hand(show, name) for name in names]
    else:
        shots = [shot for name in names for shot in pictures(show, name, options.clips, options.back)]
    size = min(TILE, 2000 // options.columns)
    sheet = Image.new("RGB", (size * options.columns, size * ceil(len(shots) / options.columns)))
    for index, shot in enumerate(shots):
        row, column = divmod(index, options.columns)
        sheet.paste(shot.resize((size, size), Image.Resampling.LANCZOS), (column * size, row * size))
    sheet.save(options.output)


if __name__ == "__main__":
    main()

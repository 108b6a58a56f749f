"""Turns each placed thing into pieces: those that join their chunk's mesh, and those that move."""

from dataclasses import field, replace
from functools import cache, partial

from panda3d.core import GeomNode, NodePath

from crawler.content.campaign import Campaign
from crawler.fixtures.thing import Placed
from crawler.graphics.states import make_sheer
from crawler.grid import (
    CRAWL_HEIGHT,
    DOORWAY_HEIGHT,
    HEADINGS,
    OPPOSITE,
    STEPS,
    Side,
    Square,
    beside,
    centre,
    direction_of,
)
from crawler.phrases import authored
from crawler.records import dataclass
from crawler.scene import mechanism_models
from crawler.scene.architecture import moving_wall
from crawler.scene.baking import Baker
from crawler.scene.door_leaves import hinged_leaves
from crawler.scene.dressing import Leak, Pieces
from crawler.scene.fixtures import Fixture
from crawler.scene.layout import Layout
from crawler.scene.mesh import NOTHING, Mesh, join
from crawler.scene.models import Model
from crawler.scene.patches import squares_under
from crawler.scene.puppet import Puppet
from crawler.scene.shading import Tint
from crawler.scene.shapes import Paint, block, card, decal, sprite, upright
from crawler.scene.signs import SIGN_METRES, SIGN_ROWS, sign_texture
from crawler.scene.stand_in_parts import broken_open, with_parts_for
from crawler.scene.themes import shown
from crawler.scene.tiles import LABELS, layer

_PICKUP_SCALE = 1.45  # Larger than life, to be known from across a room.
_ITEM_LIGHT = (0.2, 0.2, 0.2)
_SHEER_PARTS = ("glass", "haze")


@dataclass(frozen=True)
class Face:
    at: tuple[float, float]
    heading: float
    parts: dict[str, Mesh]  # In the frame of the model.
    tiles: tuple[str, ...] = ()  # Those of a panel's `front`.


@dataclass
class Furnishing:
    """A thing whose moving parts wait for their light."""

    placed: Placed
    height: float
    puppet: str = ""
    faces: list[Face] = field(default_factory=list)
    model: Model = field(default_factory=partial(Model, NOTHING))

    def in_place(self) -> Mesh:
        meshes = [(mesh.turned(face.heading), face.at) for face in self.faces for mesh in face.parts.values()]
        return join([mesh for mesh, _ in meshes], [(*at, 0) for _, at in meshes])

    def squares(self) -> set[Square]:
        """Those that any part of it reaches into."""
        squares, (x, y) = {self.placed.square}, self.placed.square
        build = self.placed.looks.build
        if build == "choke" or (build == "door" and hinged_leaves(self.model)):
            squares.update((x + east, y + south) for east in (-1, 0, 1) for south in (-1, 0, 1))
        for face in self.faces:
            for mesh in face.parts.values():
                squares.update(squares_under(mesh.turned(face.heading), (*face.at, 0)))
        return squares

    def assemble(
        self, layout: Layout, baker: Baker, parent: NodePath
    ) -> tuple[Fixture, list[tuple["NodePath[GeomNode]", int]]]:
        """Also returns each part's node and its count of vertices, in the order of `in_place`."""
        placed, node, unlit = self.placed, parent.attach_new_node(self.placed.id), []
        node.hide()
        fixture = Fixture(placed, self.model, node, Tint(node), {}, self.height, is_walled(layout, placed))
        for face in self.faces:
            frame = node.attach_new_node("face")
            frame.set_pos_hpr(*face.at, 0, face.heading, 0, 0)
            for name, mesh in face.parts.items():
                part = frame.attach_new_node(mesh.node(name))
                unlit.append((part, len(mesh.vertices)))
                fixture.parts.setdefault(name, []).append(make_sheer(part) if name in _SHEER_PARTS else part)
                if name == "item":
                    Tint(part).light(_ITEM_LIGHT)  # Its own glow keeps its own colour.
                if name == "front":
                    part.set_shader_input("tiles", layout.art.layered(*face.tiles))
                if name == "words":
                    signs = layout.theme(placed.square).signs
                    part.set_shader_input("tiles", sign_texture(authored(placed.looks.words), signs))
            if self.puppet:
                fixture.puppets += (self._puppet(layout.model(self.puppet, placed.square), frame, baker),)
        return fixture, unlit

    def _puppet(self, model: Model, frame: NodePath, baker: Baker) -> Puppet:
        puppet = Puppet(model, frame)
        red, green, blue = baker.probe(*self.placed.at, min(1.3, self.height - 0.3))
        if self.placed.looks.build == "choke":
            puppet.node.set_sz(self.height / DOORWAY_HEIGHT)
            puppet.tint.light((red * 0.8, green * 0.8, blue * 0.8), lamp=0.7)
        else:
            puppet.node.set_scale(_PICKUP_SCALE)
            puppet.node.set_p(self.placed.looks.tilt)
            puppet.tint.light((red + 0.3, green + 0.3, blue + 0.3))
        return puppet


def is_walled(layout: Layout, placed: Placed) -> bool:
    """With rock on both flanks, so that there is no seeing round it."""
    flanks: tuple[Side, Side] = ("east", "west") if placed.north_south else ("north", "south")
    return all(beside(placed.square, side) not in layout.plan.cells for side in flanks)


def furnish(layout: Layout, campaign: Campaign, placed: Placed, pieces: Pieces) -> Furnishing | None:
    """Adds what never moves to `pieces`, and returns the rest if there is any."""
    if placed.looks.build in ("nothing", "block"):
        return None
    height = min(layout.ceiling(placed.square), DOORWAY_HEIGHT)
    puppet = placed.thing.model_name(placed, campaign) if placed.looks.build in ("pickup", "choke") else ""
    furnishing = Furnishing(placed, height, puppet)
    for at, heading, side in _faces(layout, placed):
        model = furnishing.model = _model(layout, campaign, placed, side)
        parts = dict(model.parts)
        if placed.thing.mask:
            parts |= {"body": model.body, "glass": model.glass}
        else:
            pieces.stand(model.body, at, heading)
            pieces.sheer.add(model.glass, at, heading)
        tiles: tuple[str, ...] = ()
        if placed.looks.build == "panel":
            parts["front"], tiles = _panel_front(layout, placed, side)
        furnishing.faces.append(
            Face(at, heading, {name: mesh for name, mesh in parts.items() if mesh}, tiles)
        )
    if (leak := placed.thing.steam_height(placed, campaign)) and not placed.thing.mask:
        pieces.leaks.append(Leak(placed.square, (*placed.at, leak), direction_of(HEADINGS[placed.facing])))
    return furnishing if furnishing.puppet or any(face.parts for face in furnishing.faces) else None


def _faces(layout: Layout, placed: Placed) -> list[tuple[tuple[float, float], float, Side]]:
    if not placed.barrier or placed.framed:
        return [(placed.at, placed.heading, placed.facing)]
    # A little apart, so that where two faces cross at a corner their surfaces do not coincide.
    inset = placed.thickness / 2 if placed.lies_flush else 0.285
    return [
        (centre(placed.square, side, 1 - inset), (HEADINGS[side] + 180) % 360, side)
        for side in STEPS
        if beside(placed.square, side) in layout.plan.cells
    ]


def _model(layout: Layout, campaign: Campaign, placed: Placed, side: Side) -> Model:
    name, low = placed.thing.model_name(placed, campaign), layout.plan.is_crawl(placed.square)

    def load(name: str) -> Model:
        return with_parts_for(placed.looks.motion, layout.model(name, placed.square))

    match placed.looks.build:
        case "panel":
            return _panel(layout, placed, side)
        case "vent":
            return load(name if low else f"{name}_tall")
        case "choke":
            return Model(NOTHING)
        case "breakable":
            own, debris = (layout.model_name(each, placed.square) for each in (name, campaign.file.debris))
            whole, wreck = load(name), layout.art.wreck_of(own, debris)
            return Model(NOTHING, parts={"whole": whole.body, "glass": whole.glass, "wreck": wreck})
        case "pickup":
            return _pickup_glow()
        case "sign":
            on_wall = beside(placed.square, OPPOSITE[placed.facing]) not in layout.plan.cells
            return _sign(layout.theme(placed.square).signs.ground, 0.7 if low else 1.72, on_wall=on_wall)
        case "laser":
            return _squashed(_laser(load(name))) if low else _laser(load(name))
        case "teleporter":
            model = mechanism_models.teleporter(load(name))
            return _squashed(model) if low else model
        case "pit" if placed.thing.mask:
            return mechanism_models.painted_pit(load(name))
        case "door":
            model = load(name)
            if "lamp" in model.parts:
                model = _numbered(_door(model), int(layout.chance(*placed.square, "number") * 99) + 1)
        case "broken_door":
            model = broken_open(
                layout.model(name, placed.square), placed.gap, walled=is_walled(layout, placed)
            )
        case _:
            model = mechanism_models.fitted(load(name), layout, placed, campaign)
    return _squashed(model) if low and placed.square in layout.doorways else model


def _squashed(model: Model) -> Model:
    scale = (1, 1, CRAWL_HEIGHT / DOORWAY_HEIGHT)
    parts = {name: mesh.moved(scale=scale) for name, mesh in model.parts.items()}
    return Model(model.body.moved(scale=scale), model.glass.moved(scale=scale), parts, model.pivots)


def _panel_front(layout: Layout, placed: Placed, side: Side) -> tuple[Mesh, tuple[str, ...]]:
    """While it is shut its front is a surface like any wall's. This stands in for that once it moves."""
    front, tiles = moving_wall(
        layout, beside(placed.square, side), OPPOSITE[side], layout.ceiling(placed.square)
    )
    return front.moved((0, -placed.thickness / 2, 0)), tiles


def _panel(layout: Layout, placed: Placed, side: Side) -> Model:
    half, height, theme = placed.thickness / 2, layout.ceiling(placed.square), layout.theme(placed.square)
    back = upright((-1, 0, 1), (0, height), theme.behind_panels).turned(180).moved((0, half, 0))
    lid = block((-1, -half + 0.002, height - 0.01), (1, half - 0.002, height), theme.trims.plain)
    seam = layout.model("cover_panel", placed.square).whole.moved(
        (0, 0.012 - half, 0), (1, 1, height / CRAWL_HEIGHT)
    )
    return Model(NOTHING, parts={"leaf": join([back, lid, seam if side == placed.facing else NOTHING])})


@cache
def _door(model: Model) -> Model:
    """Its lamp says in a word how it stands, so that colour is not all there is to go by."""
    parts = {name: mesh for name, mesh in model.parts.items() if name != "lamp"}
    for row, label in enumerate(LABELS):
        paint = Paint(layer("labels"), glow=1)
        plate = card(1.5, 0.2, paint, (1 - (row + 1) / 8, 1 - row / 8)).moved((0, -0.275, 2.48))
        parts[label] = join([plate, plate.turned(180)])
    return replace(model, parts=parts)


def _numbered(door: Model, number: int) -> Model:
    """So that one door can be told from another."""
    digits = []
    for x, digit in zip((-0.59, -0.37), divmod(number, 10), strict=True):
        row, column = divmod(digit, 4)
        rows, columns = (row / 3, (row + 1) / 3), (column / 4, (column + 1) / 4)
        digits.append(card(0.22, 0.32, Paint(layer("numerals")), rows, columns).moved((x, -0.098, 1.76)))
    plate, parts = join(digits), door.parts
    plates = {"leaf_left": plate, "leaf_right": plate.turned(180)}
    leaves = {name: join([parts[name], plates[name]]) for name in plates if parts.get(name)}
    return replace(door, parts=parts | leaves)


@cache
def _laser(model: Model) -> Model:
    red = Paint(layer("halo"), (0.8, 0.05, 0.03), 1)
    beams = [card(1.9, 0.2, red).moved((0, 0, 0.3 + 0.4 * number)) for number in range(5)]
    if "sigil" in model.parts:
        beams = [card(2.0, 2.2, red).moved((0, 0, 1.1))]
    haze = join([*beams, *(beam.turned(180) for beam in beams), decal(1.9, 0.012, red)])
    return replace(model, parts={**model.parts, "haze": haze})


@cache
def _pickup_glow() -> Model:
    colour = (0.3, 0.42, 0.4)
    pool = decal(1.1, 0.012, Paint(layer("halo"), colour, 1))
    return Model(
        NOTHING, parts={"haze": join([pool, sprite("halo", 0.55, colour, -0.2).moved((0, 0, 0.72))])}
    )


@cache
def _sign(colour: str, height: float, *, on_wall: bool) -> Model:
    (wide, tall), paint = SIGN_METRES, Paint(layer("grime"), shown(colour, 2))
    words = card(wide, tall, Paint(0, glow=0.45), SIGN_ROWS).moved((0, -0.03, height))
    low, high = height - tall / 2 - 0.02, height + tall / 2 + 0.02
    board = block((-wide / 2 - 0.02, -0.025, low), (wide / 2 + 0.02, 0.025, high), paint)
    if on_wall:
        return Model(board.moved((0, 0.375, 0)), parts={"words": words.moved((0, 0.375, 0))})
    stand = block((-0.04, -0.02, 0), (0.04, 0.02, low), paint)
    return Model(join([board, stand]), parts={"words": join([words, words.turned(180)])})

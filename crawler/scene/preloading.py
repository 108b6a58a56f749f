"""Reads models and tiles before they are needed, so that no frame waits for a file."""

import math

from crawler.grid import square_at
from crawler.play.wielding import held_model
from crawler.scene.architecture import surfaces_of
from crawler.scene.art import art_of, model_name_of
from crawler.scene.chunks import Chunks
from crawler.scene.shading import SIGHT_METRES
from crawler.scene.tiles import COMMON_TILES
from crawler.scene.view import Viewpoint
from crawler.world.world import World

_NEAR_METRES = SIGHT_METRES + 12
_STRIDE_METRES = 8.0  # Between two looks round.
_USUAL_SPREAD, _USUAL_PIXELS_A_RADIAN = 48, 600


class Preloader:
    """Asks for the models of the actors and things that the party is nearing, the nearest first."""

    def __init__(self, world: World) -> None:
        self._world, self._looked_from = world, (math.inf, math.inf)
        self._has_drawn = False

    def update(self, eye: tuple[float, float]) -> None:
        world, had_drawn, self._has_drawn = self._world, self._has_drawn, True
        if (
            not had_drawn or math.dist(eye, self._looked_from) < _STRIDE_METRES
        ):  # The first frame comes first.
            return
        self._looked_from = eye
        wanted = [(math.dist(eye, (each.x, each.y)), each) for each in world.actors]
        names = [(metres, world.kind(each.unit).model) for metres, each in wanted if metres < _NEAR_METRES]
        for placed in world.plan.on.values():
            if (metres := math.dist(eye, placed.at)) < _NEAR_METRES and placed.looks.build != "nothing":
                names.append((metres, model_name_of(world, placed)))
        for _, name in sorted(names):
            art_of(world).request_model(name)


def first_view(world: World) -> Chunks:
    """Builds what the party is about to see. It needs no window, so it can be done while one opens."""
    art_of(world).request_tiles(*COMMON_TILES)
    chunks, party, coats = Chunks(world), world.state.party, set()
    # The tiles are asked for first, so that they are read while the rest is built.
    for square in map(
        chunks.sight.square, chunks.sight.seen_from(party.x, party.y, party.heading, _USUAL_SPREAD)
    ):
        for surface in surfaces_of(chunks.layout, square) if square in world.plan.cells else ():
            if surface.coat not in coats:
                coats.add(surface.coat)
                art_of(world).request_tiles(surface.coat.tile, metres=surface.coat.metres)
    chunks.look_from(Viewpoint(party.eye_point, _USUAL_PIXELS_A_RADIAN, (0, 0)), party.heading, _USUAL_SPREAD)
    art_of(world).model_or_none(held_model(world, world.leader))
    for actor in world.actors:
        if chunks.sight.number(square_at(actor.x, actor.y)) in chunks.view.seen:
            art_of(world).model(world.kind(actor.unit).model)
    return chunks

"""Has the renderer paint surfaces into the atlas. What is queued is painted as the next frame begins."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

import numpy as np
from panda3d.core import ClockObject, GraphicsOutput, NodePath, PTA_LVecBase4f

from crawler.graphics.buffers import atlas_size, close_buffer, open_buffer
from crawler.graphics.formats import blank_table
from crawler.graphics.programs import JOB_ROWS, RAYS
from crawler.graphics.states import painting_root
from crawler.grid import centre
from crawler.scene.art import Art
from crawler.scene.baking import POWER, Baker
from crawler.scene.lights import Light
from crawler.scene.mesh import COLUMNS, WHITE, Floats, Triple
from crawler.scene.surfaces.atlas import Slot
from crawler.scene.surfaces.shadow_maps import ShadowMaps
from crawler.scene.surfaces.surface import SHARES, Surface, quads
from crawler.scene.textures import Tile
from crawler.scene.tiles import TILE_PIXELS, Coat

_REACH_ROWS = 192
_MOST_TAPS = 4
_SHADOW_DEPTH = 0.94  # The share of a lamp's direct light that a thing's shadow takes away.
_NO_LIGHT = (0.0,) * 12


class Painter:
    """It outlives a floor, so that memory is not given back and asked for again."""

    _art: Art

    def __init__(self, window: GraphicsOutput, shadow_pixels: int) -> None:
        self._window, self.shadow_pixels = window, shadow_pixels
        self.size = atlas_size(window)
        self._buffer, self.atlas = open_buffer(window, "atlas", self.size)
        self._shadows = ShadowMaps(window, shadow_pixels)
        self._reaches = blank_table("reaches", RAYS, _REACH_ROWS)
        self._jobs = painting_root(self._buffer).attach_new_node("jobs")
        self._jobs.set_shader_inputs(reaches=self._reaches, shadows=self._shadows.texture)
        corners = np.zeros((4, COLUMNS), np.float32)
        corners[:, :2] = SHARES
        self._square = quads(corners).node("job")
        self._idle: list[tuple[NodePath, Floats]] = []
        self._queued: list[tuple[NodePath, Floats]] = []
        self._rows: dict[int, int] = {}  # Of `_reaches`, by the light's number.
        self._rows_taken = 0
        self._queued_in: int | None = None  # The frame's number.

    def use(self, art: Art) -> None:
        self.begin()
        self._art, self._tiles = art, dict[Coat, Tile]()
        self._jobs.set_shader_input("stains", art.common_tiles())

    def begin(self) -> None:
        """Before each frame's work. If the last has not been drawn, it is now."""
        if self._queued_in == ClockObject.get_global_clock().frame_count:
            was_active, self._window.active = self._window.active, False
            self._window.engine.render_frame()
            self._window.active = was_active
        if self._queued_in is not None:
            self._jobs.node().remove_all_children()
            self._idle += self._queued
            self._queued, self._queued_in, self._buffer.active = [], None, False
            self._shadows.retire()

    def forget_all(self) -> None:
        self.begin()
        self._rows, self._rows_taken = {}, 0
        self._shadows.start_again()

    def forget(self, light: int) -> None:
        """After a change to what stands in its way."""
        self._rows.pop(light, None)
        self._shadows.corners.pop(light, None)

    def make_room(self, lights: list[int], shadowed: list[int]) -> None:
        """For the reaches and shadow maps of one surface's lights."""
        if sum(light not in self._shadows.corners for light in shadowed) > self._shadows.room:
            self.begin()
            self._shadows.start_again()
        if self._rows_taken + len(lights) > _REACH_ROWS:
            self.begin()
            self._rows, self._rows_taken = {}, 0

    def has_shadow_map(self, light: int) -> bool:
        return light in self._shadows.corners

    def take_shadow_map(self, number: int, light: Light, casters: Iterable[NodePath]) -> Iterator[None]:
        """A face at each step."""
        for _ in self._shadows.take(number, light, casters):
            self._queued_in = ClockObject.get_global_clock().frame_count
            yield

    def paint(
        self,
        surface: Surface,
        slot: Slot,
        band: range,
        baker: Baker,
        lights: Sequence[int],
        *,
        shadowed: bool,
    ) -> None:
        """`band` is the rows of texels to paint."""
        self._queue(
            surface,
            slot,
            band,
            baker,
            baker.ambient,
            [self._describe_light(each, baker, shadowed) for each in lights],
        )

    def paint_unlit(self, surface: Surface, slot: Slot, baker: Baker) -> None:
        """Its tile alone."""
        self._queue(surface._replace(stain=None), slot, range(slot.tall), baker, WHITE, [])

    def _queue(
        self,
        surface: Surface,
        slot: Slot,
        band: range,
        baker: Baker,
        ambient: Triple,
        lights: list[tuple[float, ...]],
    ) -> None:
        if (tile := self._tiles.get(coat := surface.coat)) is None:
            tile = self._tiles[coat] = self._art.tile(coat.tile, coat.metres)
        values = [
            *_placing(slot, self.size),
            *_describe(surface, tile, baker),
            *ambient,
            len(lights),
            *_sampling(surface, tile, slot),
        ]
        values += self._shadows.face_size
        values += (band.start / slot.tall, band.stop / slot.tall, *_straddles(surface, slot))
        for light in lights or [_NO_LIGHT]:
            values += light
        node, job = self._idle.pop() if self._idle else self._make_job()
        job[: len(values)] = values
        node.set_shader_input("tiles", tile.texture)
        node.reparent_to(self._jobs)
        self._queued.append((node, job))
        self._queued_in, self._buffer.active = ClockObject.get_global_clock().frame_count, True

    def close(self) -> None:
        close_buffer(self._buffer)
        self._shadows.close()

    def _describe_light(self, number: int, baker: Baker, shadowed: bool) -> tuple[float, ...]:
        light, shadow = baker.lights[number], (0.0, 0.0, 0.0)
        if number not in self._rows:
            self._rows[number], self._rows_taken = self._rows_taken, self._rows_taken + 1
            table = np.frombuffer(cast(bytearray, self._reaches.modify_ram_image()), np.float32)
            table.reshape(_REACH_ROWS, RAYS)[self._rows[number]] = baker.reach(number).metres
        if shadowed and (corner := self._shadows.corners.get(number)):
            shadow = (*corner, _SHADOW_DEPTH)
        red, green, blue = light.colour
        colour = (red * POWER, green * POWER, blue * POWER, light.fitting == "ceiling")
        return (*light.at, light.radius**-2, *colour, *shadow, self._rows[number])

    def _make_job(self) -> tuple[NodePath, Floats]:
        node, values = NodePath(self._square.make_copy()), PTA_LVecBase4f.empty_array(JOB_ROWS)
        node.set_shader_input("job", values)
        return node, np.frombuffer(cast(bytearray, values), np.float32)


def _placing(slot: Slot, size: tuple[int, int]) -> tuple[float, ...]:
    across, up = 2 / size[0], 2 / size[1]
    left, bottom = slot.x * across - 1, slot.y * up - 1
    return left, bottom, left + slot.wide * across, bottom + slot.tall * up


def _describe(surface: Surface, tile: Tile, baker: Baker) -> list[float]:
    coat, stain, (wide, tall) = surface.coat, surface.stain, surface.metres
    values = [*surface.corner, 0, *surface.across, coat.gloss, *surface.up, coat.glow]
    values += (
        *surface.normal,
        0,
        *surface.start_in(tile.metres),
        wide / tile.metres[0],
        tall / tile.metres[1],
    )
    values += centre(surface.square)
    if stain:
        angle = math.radians(stain.heading)
        values += (math.cos(angle) / stain.metres, math.sin(angle) / stain.metres, *stain.colour, stain.layer)
    else:
        values += (0,) * 6
    ceilings = [[height or -1 for height in row] for row in baker.ceilings_around(surface.square).tolist()]
    ceilings[1][1] = 99  # Its own square never shuts it in.
    furniture = (*surface.furniture, 0.7) if surface.furniture else (0, 0, 0)
    for row, last in zip(ceilings, furniture, strict=True):
        values += (*row, last)
    return values


def _straddles(surface: Surface, slot: Slot) -> tuple[bool, bool]:
    """Whether its edges take in the next tile too, across and up, so that a far seam does not crawl."""
    return slot.wide < TILE_PIXELS, slot.tall < TILE_PIXELS and surface.normal[2] != 0


def _sampling(surface: Surface, tile: Tile, slot: Slot) -> tuple[float, ...]:
    """The size in texels, the tile's level to read, and the count and spacing of the readings."""
    wide, tall = surface.metres
    pixels = tile.texture.get_x_size(), tile.texture.get_y_size()
    across = wide / tile.metres[0] / slot.wide * pixels[0]  # A texel, in the tile's pixels.
    up = tall / tile.metres[1] / slot.tall * pixels[1]
    taps = min(_MOST_TAPS, max(1, round(max(across, up) / min(across, up) / 2)))
    level = math.log2(max(min(across, up), max(across, up) / taps / 2))
    step = (across / taps / pixels[0], 0.0) if across > up else (0.0, up / taps / pixels[1])
    return slot.wide, slot.tall, max(0, round(level)), taps, *step

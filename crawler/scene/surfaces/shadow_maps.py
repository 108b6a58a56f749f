"""What stands between a light and the surfaces round it, as a picture of depth taken from the light."""

from collections.abc import Iterable, Iterator

from panda3d.core import Camera, DisplayRegion, GraphicsOutput, NodePath, PerspectiveLens

from crawler.graphics.buffers import SHADOW_COLUMNS, SHADOW_ROWS, close_buffer, open_buffer, shadows_size
from crawler.graphics.programs import SHADOW_FAR, SHADOW_NEAR, SHADOW_SPREAD
from crawler.graphics.states import make_caster
from crawler.scene.lights import Light

_FACES = ((0, 0), (90, 0), (180, 0), (270, 0), (0, -90), (0, 90))  # Heading and pitch.


class ShadowMaps:
    """Places for maps are handed out in turn. When none is left, all are cleared at once."""

    def __init__(self, window: GraphicsOutput, pixels: int) -> None:
        size = shadows_size(pixels)
        self._buffer, self.texture = open_buffer(window, "shadows", size)
        self.face_size = (pixels / size[0], pixels / size[1])
        self._lens = PerspectiveLens()
        self._lens.set_film_size(2 * SHADOW_SPREAD, 2 * SHADOW_SPREAD)
        self._lens.set_focal_length(1)
        self._lens.set_near_far(SHADOW_NEAR, SHADOW_FAR)
        self._rigs: dict[int, _Rig] = {}
        self._queued: list[DisplayRegion] = []
        self.corners: dict[int, tuple[float, float]] = {}  # Of each light's map, by its number.
        self.start_again()
        self.retire()

    @property
    def room(self) -> int:
        return SHADOW_COLUMNS * SHADOW_ROWS - self._taken

    def start_again(self) -> None:
        self.corners.clear()
        self._taken = 0

    def take(self, number: int, light: Light, casters: Iterable[NodePath]) -> Iterator[None]:
        """Queues one face at each step. What is queued is drawn with the next frame."""
        place, self._taken = self._taken, self._taken + 1
        corner = (place % SHADOW_COLUMNS / SHADOW_COLUMNS, place // SHADOW_COLUMNS / SHADOW_ROWS)
        if place == 0:
            self._buffer.set_clear_depth_active(True)
        if place not in self._rigs:
            self._rigs[place] = _Rig(self._buffer, self._lens, corner, self.face_size)
        rig = self._rigs[place]
        rig.cameras.set_pos(*light.at)
        rig.casters.node().remove_all_children()
        for caster in casters:
            caster.instance_to(rig.casters)
        for region in rig.regions[:-1] if light.fitting == "ceiling" else rig.regions:  # None shines up.
            region.active = self._buffer.active = True
            self._queued.append(region)
            yield
        self.corners[number] = corner

    def retire(self) -> None:
        """Once a frame has been drawn."""
        for region in self._queued:
            region.active = False
        self._queued, self._buffer.active = [], False
        self._buffer.set_clear_depth_active(False)

    def close(self) -> None:
        close_buffer(self._buffer)


class _Rig:
    """The six cameras of one map."""

    def __init__(
        self,
        buffer: GraphicsOutput,
        lens: PerspectiveLens,
        corner: tuple[float, float],
        face_size: tuple[float, float],
    ) -> None:
        (left, bottom), (wide, tall), root = corner, face_size, make_caster(NodePath("shadow"))
        self.cameras, self.casters = root.attach_new_node("cameras"), root.attach_new_node("casters")
        self.regions: list[DisplayRegion] = []
        for face, (heading, pitch) in enumerate(_FACES):
            region = buffer.make_display_region(
                left + face * wide, left + (face + 1) * wide, bottom, bottom + tall
            )
            region.camera = self.cameras.attach_new_node(Camera("face", lens))
            region.camera.set_hpr(heading, pitch, 0)
            region.active = False
            self.regions.append(region)

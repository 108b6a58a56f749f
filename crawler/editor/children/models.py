"""Draws one model at a time, with the game's own shaders."""

import io
import math
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from panda3d.core import PerspectiveLens, Point3
from PIL import Image

from crawler.content.assets import Assets
from crawler.editor.children.messages import Message
from crawler.editor.children.screenshots import as_message, screenshot
from crawler.editor.children.serving import Job, give_way, serve
from crawler.graphics.display import open_display
from crawler.scene.art import MODELS, Art
from crawler.scene.models import Model
from crawler.scene.puppet import Puppet
from crawler.scene.shading import Atmosphere

_DRAWN_PIXELS, _PICTURE_PIXELS = 384, 128
_FIELD, _LOOKING_DOWN, _USUAL_TURN = 30.0, 18.0, 30.0  # Degrees.
_BACKGROUND = (0.17, 0.18, 0.2)
_NO_FOG_METRES = 1e5
_REST_SECONDS = 0.6  # Before a clip that plays once is played again.


class Studio:
    def __init__(self) -> None:
        self._showbase = open_display((_DRAWN_PIXELS, _DRAWN_PIXELS), offscreen=True, vsync=False)
        self._root = self._showbase.render.attach_new_node("studio")
        self._air = Atmosphere(self._root)
        self._air.drift_toward((0, 0, 0), _NO_FOG_METRES, (1, 1, 1), math.inf)
        self._air.set(0, 0, 1, (0, 0, 0), (0, 0, 0))
        self._puppet: Puppet | None = None
        self._model: Model | None = None
        self._rested = 0.0

    def stand(self, model: Model, art: Art) -> None:
        self._air.use_tiles(art.common_tiles(), smooth=True)
        if model is self._model:
            return
        if self._puppet:
            self._puppet.node.remove_node()
        self._model, self._puppet = model, Puppet(model, self._root)
        self._puppet.tint.light((0.6, 0.6, 0.6), lamp=0.25)

    def play(self, clip: str, seconds: float) -> None:
        assert self._puppet and self._model
        if clip not in self._model.clips:
            return
        puppet = self._puppet
        self._rested = 0.0 if puppet.busy else self._rested + seconds
        if clip != puppet.clip or self._rested > _REST_SECONDS:
            puppet.play(clip)
        puppet.advance(seconds)

    def draw(self, turn: float, background: tuple[float, float, float]) -> Image.Image:
        assert self._model
        mesh = self._model.with_glass
        low, high = mesh.bounds if mesh else ((0, 0, 0), (1, 1, 1))
        middle, radius = (Point3(*low) + Point3(*high)) / 2, max(math.dist(low, high) / 2, 0.01)
        away, lens = radius / math.sin(math.radians(_FIELD / 2)), PerspectiveLens()
        lens.set_fov(_FIELD, _FIELD)
        lens.set_near_far(away / 20, away * 4)
        self._showbase.camNode.set_lens(lens)
        camera = self._showbase.camera
        camera.set_pos_hpr(middle, (turn, -_LOOKING_DOWN, 0))
        camera.set_y(camera, -away)
        self._showbase.win.set_clear_color((*background, 1))
        return screenshot(self._showbase)

    def cut_out(self) -> Image.Image:
        """Trimmed, with a clear background. How much a pixel hides is found by drawing on black and white."""
        dark, light = (np.asarray(self.draw(_USUAL_TURN, (shade,) * 3), int) for shade in (0, 1))
        alpha = np.maximum(255 - (light - dark).max(axis=2), dark.max(axis=2)).clip(0, 255)
        whole = Image.frombytes("RGBa", dark.shape[:2], np.dstack([dark, alpha]).astype("u1").tobytes())
        left, top, right, bottom = whole.getchannel("a").getbbox() or (0, 0, *whole.size)
        x, y, half = (left + right) // 2, (top + bottom) // 2, max(right - left, bottom - top) // 2 + 3
        trimmed = whole.crop((x - half, y - half, x + half, y + half))
        return trimmed.resize((_PICTURE_PIXELS,) * 2, Image.Resampling.BOX).convert("RGBA")


_studio = cache(Studio)


@lru_cache(maxsize=1)
def _art(level: Path, revision: int) -> Art:
    return Art(Assets.of_campaign(level))


def draw(job: Job) -> Message:
    """With a `turn`, a frame for the turntable. With none, a small PNG file."""
    model, studio = MODELS.get(Path(job.asked["file"])), _studio()
    studio.stand(model, _art(job.level, job.revision))
    if "turn" not in job.asked:
        studio.cut_out().save(png := io.BytesIO(), "PNG")
        return {"data": png.getvalue()}
    studio.play(job.asked["clip"], job.asked["seconds"])
    return {**as_message(studio.draw(job.asked["turn"], _BACKGROUND)), "clips": [*model.clips]}


if __name__ == "__main__":
    give_way(10)
    serve(draw)

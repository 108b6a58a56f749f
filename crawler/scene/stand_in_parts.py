"""Fits any model to its use. Parts that the use does not move join the body, and missing ones get stand-ins.

`content/model_checks.py` tells the author of each stand-in.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from crawler.fixtures.looks import Motion
from crawler.scene.mesh import NOTHING, POSITION, Mesh, Triple, join
from crawler.scene.models import Model
from crawler.scene.shapes import Paint, upright
from crawler.scene.tiles import layer

LEAVES = ("leaf_left", "leaf_right")
# Parts of a door that show only while it is shut, and its lamp would say one of these words.
FASTENINGS = {"when_locked": ("KEY",), "when_barred": ("SEALED", "REMOTE")}
_LIT = ("lamp", "screen", "lit")  # These take the colour of the thing's state.
# For each motion: the parts of which one is enough to show it, the part that the whole model becomes
# if it has none of them, and other parts that it works.
_MOTIONS: dict[Motion, tuple[tuple[str, ...], str, tuple[str, ...]]] = {
    "sink": (("leaf",), "leaf", ()),
    "tip": (("leaf",), "leaf", ()),
    "disarm": (("plate", "lit"), "plate", _LIT),
    "dim": ((), "", (*_LIT, "plate", "sigil")),
    "throw": (("handle", "wheel", "lamp", "screen"), "slab", _LIT),
    "press": (("cap",), "cap", _LIT),
    "grip": ((), "", (*_LIT, "jaw_left", "jaw_right")),
    "tread": (("plate",), "plate", _LIT),
    "beam": ((), "", (*_LIT, "cross", "ring_0", "ring_1", "ring_2")),
}
# Where in a part's box its pivot is taken to be, if its origin is nowhere near it.
_USUAL_PIVOTS = {"handle": (0.5, 1, 0), "wheel": (0.5, 0.5, 0.5), "slab": (0.5, 0.5, 0.5), "lid": (0.5, 1, 0)}
_NEAR_METRES = 0.25
_LID_DEPTH, _SHAFT_DEPTH = 0.4, 6
_MODELLED_GAP = 1.2
_KEPT = 256  # Models, of all the campaigns and versions of files that have been drawn.


@lru_cache(_KEPT)
def with_parts_for(motion: Motion, model: Model) -> Model:
    if motion == "slide":
        return _as_door(model)
    if motion == "drop":
        return _as_pit(model)
    needed, stand_in, others = _MOTIONS.get(motion, ((), "", ()))
    fitted = model.keeping(*needed, *others)
    if needed and not _any_of(fitted, *needed):
        fitted = Model(NOTHING, parts={stand_in: model.with_glass})
    return _with_usual_pivots(fitted)


@lru_cache(_KEPT)
def with_lid(model: Model) -> Model:
    return _with_usual_pivots(model.keeping("lid", "muzzle"))


@lru_cache(_KEPT)
def as_gauge(model: Model) -> Model:
    gauge = model.keeping("bar")
    if not _any_of(gauge, "bar"):
        gauge = Model(NOTHING, parts={"bar": model.with_glass})
    return replace(gauge, pivots={"bar": gauge.parts["bar"].bounds[0]})


def broken_open(model: Model, gap: float, *, walled: bool) -> Model:
    """Leaves are modelled 1.2 m apart. A door with none is torn down its middle, unless that is open."""
    door, wide = model.keeping(*LEAVES), 1 if walled else (1 - gap / 2) / 0.97
    if _any_of(door, *LEAVES):
        shift = (gap - _MODELLED_GAP * wide) / 2
        leaves = [
            door.parts.get(name, NOTHING).moved((way * shift, 0, 0), (wide, 1, 1))
            for name, way in zip(LEAVES, (-1, 1), strict=True)
        ]
        return Model(join([door.body, *leaves]), door.glass)
    door = model.keeping("leaf", "gate")  # If it has one of these, its frame is spared.
    whole, frame = (
        (leaf, door.body) if (leaf := join([*door.parts.values()])) else (model.with_glass, NOTHING)
    )
    x, _, z = whole.middles.T
    if not ((np.abs(x) < 0.25) & (z > 0.3) & (z < 1.6)).any():
        return Model(model.whole, model.glass)
    halves = [frame]
    for way, chosen in ((-1, x < 0), (1, x >= 0)):
        halves.append(half := whole.only(chosen))
        half.vertices[:, 0] = way * (gap / 2 + np.maximum(way * half.vertices[:, 0], 0) * (1 - gap / 2))
    return Model(join(halves))


def is_hinged(name: str, model: Model) -> bool:
    """Whether a leaf's origin is at its side, and for one of a pair at its outer side."""
    (west, _, _), (east, _, _) = model.parts[name].bounds
    share = (model.pivots[name][0] - west) / max(east - west, 1e-6)
    return (-0.5 < share < 0.2 and name != "leaf_right") or (0.8 < share < 1.5 and name != "leaf_left")


def side_of_hinge(name: str, model: Model) -> int:
    """1 if the leaf lies east of its hinge, and -1 if west."""
    return 1 if _within(model.parts[name], (0.5, 0, 0))[0] > model.pivots[name][0] else -1


def _any_of(model: Model, *names: str) -> bool:
    return any(model.parts.get(name) for name in names)


def _as_door(model: Model) -> Model:
    for names in (LEAVES, ("leaf",), ("gate",)):
        if _any_of(door := model.keeping(*names, "lamp", *FASTENINGS), *names):
            return _with_hinges(door, "leaf")
    return Model(NOTHING, parts={"slab": model.with_glass})


def _as_pit(model: Model) -> Model:
    pit = model.keeping(*LEAVES, "leaf", "shaft", *_LIT)
    if not _any_of(pit, *LEAVES, "leaf"):
        whole = model.with_glass
        is_lid = whole.vertices[whole.triangles, POSITION.stop - 1].reshape(-1, 3).min(axis=1) > -_LID_DEPTH
        pit = Model(NOTHING, parts={"leaf": whole.only(is_lid), "shaft": whole.only(~is_lid)})
    if model.with_glass.bounds[0][2] > -_LID_DEPTH:
        side = upright((-1, 1), (-_SHAFT_DEPTH, -2, 0), Paint(layer("plain"), (0.1, 0.1, 0.1)), 1)
        pit = replace(pit, parts={**pit.parts, "shaft": join([side.turned(90 * each) for each in range(4)])})
    return _with_hinges(pit, *LEAVES, "leaf")


def _with_hinges(model: Model, *names: str) -> Model:
    """A leaf whose origin is not at its side turns on its left edge, or a right leaf on its right."""
    pivots = dict(model.pivots)
    for name in names:
        if model.parts.get(name) and not (name in pivots and is_hinged(name, model)):
            pivots[name] = _within(model.parts[name], (name == "leaf_right", 0.5, 1))
    return replace(model, pivots=pivots)


def _with_usual_pivots(model: Model) -> Model:
    """Applying all transforms in Blender leaves every origin at the model's."""
    pivots = dict(model.pivots)
    for name, usual in _USUAL_PIVOTS.items():
        if part := model.parts.get(name):
            pivot = np.array(pivots.get(name, (np.inf,) * 3))
            if np.abs(pivot - pivot.clip(*part.bounds)).max() > _NEAR_METRES:
                pivots[name] = _within(part, usual)
    return model if pivots == model.pivots else replace(model, pivots=pivots)


def _within(mesh: Mesh, shares: Triple) -> Triple:
    x, y, z = (low + (high - low) * share for low, high, share in zip(*mesh.bounds, shares, strict=True))
    return x, y, z

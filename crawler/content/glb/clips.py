"""Finds the game's five clips among a model's actions, and samples them frame by frame."""

import math
from collections.abc import Sequence

import numpy as np

from crawler.content.glb import limits
from crawler.content.glb.container import Container, Floats, pick
from crawler.content.glb.limits import damaged, require_within
from crawler.content.glb.names import clip_named
from crawler.content.glb.schema import Animation, Curve
from crawler.content.glb.tree import ROTATION, SCALE, TRANSLATION, Tree, tidied

FRAME_RATE = 30
_COLUMNS = {"translation": TRANSLATION, "rotation": ROTATION, "scale": SCALE}
_UNMOVED = (0.0, 0, 0, 0, 0, 0, 1, 1, 1, 1)
Curves = dict[tuple[int, str], Curve]  # By a node's place and what of it moves.


def read_clips(file: Container, tree: Tree, *, may_guess: bool) -> dict[str, Floats]:
    """For each clip, frames of a pose for each node. With `may_guess`, a lone unknown action is `idle`."""
    actions = [(each, curves) for each in file.document.animations if (curves := _curves(each, tree))]
    rivals: dict[str, list[tuple[tuple[int, int], Curves]]] = {}
    for action, curves in actions:
        if named := clip_named(action.name):
            rivals.setdefault(named[0], []).append((named[1], curves))
    chosen = {
        clip: _merged([curves for _, curves in sorted(each, key=lambda rival: rival[0])])
        for clip, each in rivals.items()
    }
    if may_guess and actions and not chosen:
        together = _merged([curves for _, curves in actions])
        if len(together) == sum(len(curves) for _, curves in actions):
            chosen["idle"] = together
    return {clip: _sampled(file, tree, clip, curves) for clip, curves in chosen.items()}


def _curves(action: Animation, tree: Tree) -> Curves:
    return {
        (tree.places[each.target.node], each.target.path): pick(action.samplers, each.sampler, "a curve")
        for each in action.channels
        if each.target.node in tree.places and each.target.path in _COLUMNS
    }


def _merged(actions: Sequence[Curves]) -> Curves:
    """Blender writes an action for each object. One that moves what an earlier one moves is left out."""
    merged: Curves = {}
    for curves in actions:
        if not any(key in merged for key in curves):
            merged |= curves
    return merged


def _sampled(file: Container, tree: Tree, clip: str, curves: Curves) -> Floats:
    keys = {index: file.floats(index, 1).ravel() for index in {curve.input for curve in curves.values()}}
    if any(not len(times) or (np.diff(times) < 0).any() for times in keys.values()):
        raise damaged(f"the keys of its `{clip}` clip are out of order")
    start, end = min(times[0] for times in keys.values()), max(times[-1] for times in keys.values())
    require_within(math.ceil(end - start), limits.MOST_CLIP_SECONDS, f"seconds in its `{clip}` clip")
    times = np.linspace(start, end, round((end - start) * FRAME_RATE) + 1)
    moved = np.tile(_UNMOVED, (len(times), len(tree.nodes), 1))
    is_keyed = np.zeros((len(tree.nodes), 10), bool)
    for (place, path), curve in curves.items():
        columns, count = _COLUMNS[path], len(keys[curve.input])
        rows = count * (3 if curve.interpolation == "CUBICSPLINE" else 1)
        values = file.floats(curve.output, columns.stop - columns.start, rows=rows)
        values = _between_keys(keys[curve.input], values, times, curve.interpolation)
        if clip == "move" and path == "translation":  # The game does the travelling.
            values -= np.linspace(0, values[-1] - values[0], len(values))
        moved[:, place, columns], is_keyed[place, columns] = values, True
    return np.where(is_keyed, tidied(moved), tree.rest)


def _between_keys(keys: Floats, values: Floats, times: Floats, interpolation: str) -> Floats:
    if interpolation != "CUBICSPLINE" and (values == values[0]).all():
        return values[:1].repeat(len(times), axis=0)
    before = np.maximum(np.searchsorted(keys, times + 1e-6, "right") - 1, 0)
    if interpolation == "STEP":
        return values[before]
    after = np.minimum(before + 1, len(keys) - 1)
    span = (keys[after] - keys[before])[:, None]
    share = ((times - keys[before])[:, None] / np.maximum(span, 1e-9)).clip(0, 1)
    if interpolation == "CUBICSPLINE":
        arriving, points, leaving = values[0::3], values[1::3], values[2::3]
        eased = points[before] + (points[after] - points[before]) * share**2 * (3 - 2 * share)
        bend = span * share * (1 - share) * (leaving[before] * (1 - share) - arriving[after] * share)
        return np.asarray(eased + bend)
    first, second = values[before], values[after]
    if values.shape[1] != 4:
        return np.asarray(first + (second - first) * share)
    cosine = (first * second).sum(axis=1, keepdims=True)  # Rotations take the shorter way, at an even pace.
    angle = np.arccos(np.minimum(np.abs(cosine), 1 - 1e-9))
    return np.asarray(
        first * np.sin(angle * (1 - share)) + second * np.copysign(np.sin(angle * share), cosine)
    )

"""What `check` says of a campaign's own models: which are broken, and what stands in for what is lacking."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.faults import Fault, Problem

if TYPE_CHECKING:
    from crawler.content.glb.reading import ModelFile

_LEAVES = ("leaf_left", "leaf_right")
_SWITCH = (("handle", "wheel", "lamp", "screen"), "the whole model tilts when it is thrown")
_PRESSED = (("cap",), "the whole model goes in when it is pressed")
_VENT = (("leaf",), "the whole model comes away, with its frame")
# For each role: the parts of which one is enough, and what `scene/stand_in_parts.py` does with none.
PARTS_NEEDED = {
    "door": ((*_LEAVES, "leaf", "gate"), "the whole model sinks into the floor to open"),
    "broken_door": (_LEAVES, "it is torn in two down the middle, or left as it is if that is open"),
    "cover_grate": _VENT,
    "cover_grate_tall": _VENT,
    "switch_lever": _SWITCH,
    "switch_valve": _SWITCH,
    "switch_console": _SWITCH,
    "switch_button": _PRESSED,
    "switch_target": _PRESSED,
    "switch_floor_plate": (("plate",), "the whole model sinks when it is pressed"),
    "trap_plate": (("plate", "lit"), "the whole model settles and goes dark when it is disarmed"),
    "pit": ((*_LEAVES, "leaf"), "all that lies at floor level drops as one flap"),
    "gauge": (("bar",), "the whole model shortens as time runs out"),
    "gun": (("muzzle",), "it is swung and never fired"),
}
_WITHOUT_CLIP = {
    "idle": "it only breathes",
    "move": "it hops along",
    "attack": "it lunges",
    "hit": "it flinches",
    "death": "it falls over",
}
CLIPS_NEEDED = {"monster": tuple(_WITHOUT_CLIP), "actor": ("idle", "move")}
_LONGEST_METRES, _SHORTEST_METRES = 9, 0.05
_MOST_NAMES = 8


def own_model_problems(campaign: Campaign) -> Iterator[Problem]:
    for layer in campaign.assets.layers[1:]:
        if files := campaign.assets.held(layer, "models"):
            roles, heights = roles_of_models(campaign), heights_of_models(campaign)
            for name, path in sorted(files.items()):
                yield from model_problems(path, name, *sorted(roles[name]), heights=heights[name])


def model_problems(path: Path, *roles: str, heights: tuple[float, ...] = ()) -> list[Problem]:
    """A role is the name of the stock model that it stands for, or `monster`, `actor`, `gun` or `gauge`.

    `heights` are those of the actors that it is drawn for.
    """
    from crawler.content.glb.reading import read_glb  # noqa: PLC0415 (it imports numpy and Pillow)

    try:
        model = read_glb(path)
    except Fault as fault:
        return list(fault.problems)
    found = [
        *(("missing-part", each) for each in _missing_parts(model, roles)),
        *(("missing-clip", each) for each in _missing_clips(model, roles)),
        *(("model-size", each) for each in _odd_size(model, heights)),
    ]
    return [Problem(code, message, str(path), is_error=False) for code, message in found]


def _is_drawn_alive(kind: ActorKind) -> bool:
    return "Hidden" not in kind.flags and (kind.hostile or "Rooted" not in kind.flags)


def roles_of_models(campaign: Campaign) -> dict[str, set[str]]:
    roles = defaultdict[str, set[str]](set)
    roles[campaign.file.gauge].add("gauge")
    for theme in campaign.themes.whole.values():
        for stock, own in theme.models.items():
            roles[own].add("gauge" if stock == campaign.file.gauge else stock)
    for kind in filter(_is_drawn_alive, campaign.kinds.values()):
        roles[kind.model].add("monster" if kind.hostile else "actor")
    for gear in campaign.abilities.values():
        blows = (step.tag for step in gear.use if isinstance(step, steps.Damage))
        if gear.held and (tag := next(blows, None)) is not None and not campaign.file.blow(tag).swung:
            roles[gear.held].add("gun")
    return roles


def heights_of_models(campaign: Campaign) -> dict[str, tuple[float, ...]]:
    heights = defaultdict[str, tuple[float, ...]](tuple)
    for kind in filter(_is_drawn_alive, campaign.kinds.values()):
        heights[kind.model] += (kind.height,)
    return heights


def _missing_parts(model: "ModelFile", roles: tuple[str, ...]) -> Iterator[str]:
    for role in dict.fromkeys(roles):
        names, stand_in = PARTS_NEEDED.get(role, ((), ""))
        held = model.part_names if role == "gun" else model.parts_with_faces
        if names and set(names).isdisjoint(held):
            yield f"as a `{role}` it has no object named {_listed(names, 'or')}, so {stand_in}"


def _missing_clips(model: "ModelFile", roles: tuple[str, ...]) -> Iterator[str]:
    needed = {clip for role in roles for clip in CLIPS_NEEDED.get(role, ())}
    if missing := [clip for clip in _WITHOUT_CLIP if clip in needed and clip not in model.clips]:
        each = "; ".join(f"with no `{clip}` clip {_WITHOUT_CLIP[clip]}" for clip in missing)
        has = f"Its actions are {_listed(model.actions, 'and')}" if model.actions else "It has no actions"
        yield f"{each}. {has}"
    if model.has_shape_keys:
        yield "its actions move shape keys, which stay still in the game; move bones or objects instead"


def _odd_size(model: "ModelFile", heights: tuple[float, ...]) -> Iterator[str]:
    top, longest = float(model.bounds[1, 2]), float((model.bounds[1] - model.bounds[0]).max())
    if heights and not any(height / 2 <= top <= height * 2 for height in heights):
        yield f"its top is {top:.3g} m above its origin, and its actor's `Height` is {heights[0]:g} m"
    elif not _SHORTEST_METRES <= longest <= _LONGEST_METRES:
        yield f"it is {longest:.3g} m long, and a square is 2 m; one of Blender's units is a metre"


def _listed(names: tuple[str, ...], joiner: str) -> str:
    *most, last = [f"`{name[:60]}`" for name in names[:_MOST_NAMES]] + ["more"] * (len(names) > _MOST_NAMES)
    return f"{', '.join(most)} {joiner} {last}" if most else last

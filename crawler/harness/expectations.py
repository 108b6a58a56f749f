"""What each `expect` looks at. Each gives whether it holds, and in words what was found."""

from collections.abc import Callable
from typing import Any

from panda3d.core import BitMask32

from crawler.fixtures.thing import Placed
from crawler.grid import CRAWL, Square, centre
from crawler.harness.controller import Controller, StepFailed
from crawler.harness.steering import find_target, where
from crawler.phrases import as_written
from crawler.rules.problems import suggest
from crawler.world import masks, quests, score
from crawler.world.colliders import SHOT, SIGHT
from crawler.world.crosshair import current_prompt
from crawler.world.inventory import held
from crawler.world.paths import party_route
from crawler.world.state import CROUCHED_EYE, STANDING_EYE, ActorState

Finding = tuple[bool, str]


def _thing(controller: Controller, reference: str, state: str, wanted: str) -> Placed:
    """One whose machine has this state."""
    found = find_target(controller.world, reference)
    if isinstance(found, ActorState) or state not in controller.world.machine(found).states:
        raise StepFailed(f"`{reference}` to be {wanted}", "another kind of thing")
    return found


def _actor(controller: Controller, reference: str) -> ActorState:
    found = find_target(controller.world, reference)
    if not isinstance(found, ActorState):
        raise StepFailed(f"`{reference}` to be an actor on this floor", "another kind of thing")
    return found


def _open(controller: Controller, reference: str) -> Finding:
    world, placed = controller.world, _thing(controller, reference, "open", "a door or cover")
    if not placed.opens:
        raise StepFailed(f"`{reference}` to be a door or cover", "another kind of thing")
    switches = [(world.campaign.things[wire.switch], wire.flag) for wire in world.campaign.wires_to(placed)]
    thrown = (
        f"`{each.local_id}` is {'not ' * (flag not in world.state.flags)}thrown" for each, flag in switches
    )
    state = next((state for state in ("open", "sealed") if world.holds(placed, state)), "shut")
    return state == "open", "; ".join([f"it {state}", *thrown])


def _armed(controller: Controller, reference: str) -> Finding:
    armed = controller.world.holds(_thing(controller, reference, "armed", "a trap"), "armed")
    return armed, "it armed" if armed else "it switched off"


def _found(controller: Controller, reference: str) -> Finding:
    found = controller.world.holds(_thing(controller, reference, "found", "a cover"), "found")
    return found, "it found" if found else "it still hidden"


def _has(controller: Controller, item: str, amount: float | None = None) -> Finding:
    world = controller.world
    if item != "Essence" and item not in world.campaign.abilities:
        raise StepFailed(
            f"an item `{item}`", f"none in the campaign{suggest(item, world.campaign.abilities)}"
        )
    has = world.state.party.essence if item == "Essence" else held(world, item)
    return has > 0 if amount is None else abs(has - amount) < 1e-7, f"{has:g} held"


def _prompt(controller: Controller, text: str = "") -> Finding:
    prompt = current_prompt(controller.world)
    if prompt is None:
        return False, "no prompt"
    shown = f"{prompt.name}: {prompt.refusal or prompt.verb}"
    return text.casefold() in f"{shown}\n{prompt.verb} {prompt.name}".casefold(), f"the prompt `{shown}`"


def _ray(mask: BitMask32) -> Callable[[Controller, Square, Square], Finding]:
    def cast(controller: Controller, *ends: Square) -> Finding:
        plan = controller.world.plan
        if rock := [square for square in ends if square not in plan.cells]:
            return False, f"{rock[0][0]},{rock[0][1]} to be rock"
        eye = CROUCHED_EYE if CRAWL in map(plan.cell, ends) else STANDING_EYE
        hit = controller.world.floor.colliders.ray((*centre(ends[0]), eye), (*centre(ends[1]), eye), mask)
        if hit is None:
            return True, "nothing in the way"
        return False, f"{f'`{hit.barrier.local_id}`' if hit.barrier else 'a wall'} in the way"

    return cast


def _route(controller: Controller, square: Square) -> Finding:
    route = party_route(controller.world, [square])
    return (
        route is not None,
        f"a route of {len(route)} squares" if route else f"none, with {where(controller.world)}",
    )


def _ending(controller: Controller, name: str | None = None) -> Finding:
    ending = controller.world.state.ending
    return ending is not None and (ending.won if name is None else ending.name == name), where(
        controller.world
    )


def _flag(controller: Controller, name: str) -> Finding:
    flags = controller.world.state.flags
    return name in flags, "it set" if name in flags else f"it clear{suggest(name, flags)}"


def _panel(controller: Controller, name: str = "") -> Finding:
    panel = controller.game.panel
    return panel is not None and name in (
        "",
        panel.name,
    ), f"`{panel.name}` open" if panel else "no panel open"


def _as_first_released(message: str) -> str:
    """Older scripts expect Essence to be cut short."""
    return message.replace(" Essence", " Ess")


def _said(controller: Controller, text: str) -> Finding:
    controller.game.hints.wait()
    said = [as_written(message) for message in controller.game.messages]
    return any(
        text in message or text in _as_first_released(message) for message in said
    ), f"the last message `{said[-1]}`" if said else "no message"


def _visible(controller: Controller, reference: str) -> Finding:
    world, target = controller.world, find_target(controller.world, reference)
    veil = (
        masks.actor_veil(world, target) if isinstance(target, ActorState) else masks.thing_veil(world, target)
    )
    return veil.alpha > 0, f"it drawn at alpha {veil.alpha:g}"


def _alive(controller: Controller, reference: str) -> Finding:
    actor = _actor(controller, reference)
    return actor.present, f"it with {actor.unit.hp:g} hp"


def _near(controller: Controller, reference: str, square: Square) -> Finding:
    x, y = _actor(controller, reference).square
    return abs(x - square[0]) + abs(y - square[1]) <= 1, f"it at {x},{y}"


def _member(controller: Controller, name: str) -> Finding:
    names = [unit.name for unit in controller.world.state.party.units]
    return name in names, f"a party of {', '.join(names)}"


def _quest(controller: Controller, name: str, state: str) -> Finding:
    states = {each.name: each.state for each in quests.standings(controller.world)}
    if name not in states:
        raise StepFailed(f"a quest `{name}`", f"none{suggest(name, states)}")
    return states[name] == state, f"it {states[name]}"


def _secrets(controller: Controller, count: int) -> Finding:
    found, total = score.secrets(controller.world)
    return found == count, f"{found} of {total}"


def _setting(controller: Controller, name: str, wanted: str) -> Finding:
    settings = controller.game.settings.model_dump()
    if name not in settings:
        raise StepFailed(f"a setting `{name}`", f"none{suggest(name, settings)}")
    value = f"{settings[name]:g}" if type(settings[name]) is float else str(settings[name]).lower()
    return value == wanted.lower(), f"it {value}"


EXPECTATIONS: dict[str, Callable[..., Any]] = {
    "at": lambda controller, square: (controller.world.state.party.square == square, where(controller.world)),
    "floor": lambda controller, name: (
        name in (controller.world.state.floor, controller.world.plan.title),
        where(controller.world),
    ),
    "won": _ending,
    "ending": _ending,
    "flag": _flag,
    "has": _has,
    "open": _open,
    "armed": _armed,
    "found": _found,
    "prompt": _prompt,
    "sight": _ray(SIGHT),
    "shot": _ray(SHOT),
    "route": _route,
    "battle": lambda controller: (
        bool(controller.world.state.battle),
        "a battle" if controller.world.state.battle else "none",
    ),
    "panel": _panel,
    "said": _said,
    "alive": _alive,
    "visible": _visible,
    "near": _near,
    "member": _member,
    "quest": _quest,
    "secrets": _secrets,
    "setting": _setting,
}

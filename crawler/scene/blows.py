"""The course of a blow: the weapon moves, the blow lands a moment later, and the figures stop dead on it.

The world has settled all of it already. This only spreads the showing of it over a few frames.
"""

from collections.abc import Sequence

from panda3d.core import NodePath, Point3

from crawler.play.wielding import BLOW_LANDS, held_model, shot_of, swings
from crawler.scene.damage_looks import look_of
from crawler.scene.figures import Figures
from crawler.scene.framing import Framing
from crawler.scene.mesh import Triple
from crawler.scene.visual_effects import VisualEffects
from crawler.scene.weapon import Move, Weapon
from crawler.world.attributes import attribute
from crawler.world.events import Event, Fired, UnitEvent
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

_LIGHT, _HEAVY, _FATAL = 1.0, 1.35, 1.7  # A blow's weight.
_HEAVY_SHARE = 0.3  # Of the health that the struck unit has when whole.
_PAUSE_SECONDS = 0.075  # For each unit of weight, squared.
_LUNGE_METRES = 0.7


class Blows:
    def __init__(
        self,
        world: World,
        figures: Figures,
        effects: VisualEffects,
        weapon: Weapon,
        framing: Framing,
        camera: NodePath,
    ) -> None:
        self._world, self._figures, self._effects = world, figures, effects
        self._weapon, self._framing, self._camera = weapon, framing, camera
        self.pause = 0.0  # Seconds for which the figures and the weapon still stand.
        self._due: list[tuple[float, UnitEvent]] = []
        self._trails: list[tuple[str, str]] = []  # A tag and a target, drawn once the weapon has turned.

    @property
    def awaiting(self) -> set[str]:
        """The units that a blow has yet to reach, and that must not fall before it does."""
        return {event.unit for left, event in self._due if left > 0 and event.what == "defeated"}

    def notice(self, events: Sequence[Event], *, quick: bool) -> None:
        delay = 0.0
        for number, event in enumerate(events):
            if isinstance(event, Fired) and event.sort == "bolt":
                move: Move = "swing" if swings(self._world, self._world.leader) else "fire"
                self._weapon.use(move, shot_of(self._world, event.sort, event.owner).flash)
            elif isinstance(event, UnitEvent) and event.what == "acted":
                self._act(event, events[number + 1 :])
                delay = BLOW_LANDS if self._world.state.battle and not quick else 0.0
            elif isinstance(event, UnitEvent):
                self._due.append((delay, event))

    def update(self, scale: float, dt: float, *, quick: bool) -> float:
        """Lands what is due, and returns how hard that jolts the camera."""
        eye, self.pause = self._eye, max(0.0, self.pause - dt)
        for tag, target in self._trails:
            if figure := self._figures.shown.get(target):
                x, y, z = self._weapon.muzzle_in(self._camera.get_parent(), scale)
                self._effects.painter.trail(
                    look_of(self._world, tag), (x, y, z), figure.front(eye), eye, scale
                )
        landing = [event for left, event in self._due if left <= 0]
        self._due, self._trails = [(left - dt, event) for left, event in self._due if left > 0], []
        jolt, struck = 0.0, set[tuple[str, str]]()
        for event in landing:
            unit = self._world.unit(event.unit)
            if unit is None or event.what != "hurt":
                self._effects.befall(event)
                continue
            weight, ours = self._weight(event, unit), unit.team == PLAYERS
            if ours:
                jolt = max(jolt, min(2.0, 0.7 + event.amount * 0.1))
            elif self._world.state.battle:
                jolt = max(jolt, 0.9 * (weight - 0.8))
            if self._world.state.battle and not quick:
                self.pause = max(self.pause, _PAUSE_SECONDS * weight**2)
            if (key := (PLAYERS if ours else unit.id, event.detail)) not in struck:
                struck.add(key)
                self._strike_party(event, scale) if ours else self._effects.strike(event, eye, weight)
        return jolt

    @property
    def _eye(self) -> Triple:
        x, y, z = self._camera.get_pos()
        return x, y, z

    def _act(self, act: UnitEvent, after: Sequence[Event]) -> None:
        world = self._world
        if figure := self._figures.react(act.unit, "attack"):
            harms = any(
                isinstance(event, UnitEvent) and event.what in ("hurt", "shielded") for event in after
            )
            figure.pushed = -_LUNGE_METRES * harms
        if (unit := next((each for each in world.state.party.units if each.id == act.unit), None)) is None:
            return
        blows = []
        for event in (event for event in after if isinstance(event, UnitEvent)):
            if event.what == "acted":
                break
            if event.what in ("hurt", "shielded") and event.unit in self._figures.shown:
                blows.append((event.detail, event.unit))
        ability = world.campaign.abilities.get(act.detail)
        if world.state.battle:
            self._weapon.take(held_model(world, unit), at_once=True)
        if not blows or (ability and ability.kind == "item"):
            self._weapon.use("dip")
            return
        tag, first = blows[0]
        target = self._camera.get_relative_point(
            self._camera.get_parent(), Point3(*self._figures.shown[first].chest)
        )
        swung = world.campaign.file.blow(tag).swung or swings(world, unit)
        self._weapon.use(
            "swing" if swung else "fire", look_of(world, tag).colour, target if target.y > 0.1 else None
        )
        if self._weapon.move == "fire":
            self._trails += [blow for blow in dict.fromkeys(blows) if blow[0] == tag]

    def _weight(self, event: UnitEvent, unit: Unit) -> float:
        if unit.hp <= 0:
            return _FATAL
        is_deep = event.amount >= _HEAVY_SHARE * attribute(self._world, unit, "hpMax")
        return _HEAVY if is_deep or event.reaction == "weak" else _LIGHT

    def _strike_party(self, event: UnitEvent, scale: float) -> None:
        self._effects.flash_at, self._effects.flash = self._eye, (6, 0.2, 0.1)
        if self._world.state.battle:
            at, half = self._framing.by_the_party()
            near = 0.4 * scale  # Nearer than any wall.
            x, y, z = self._camera.get_parent().get_relative_point(self._camera, at * near)
            self._effects.painter.land(
                look_of(self._world, event.detail), (x, y, z), self._eye, 0.6 * half * near
            )

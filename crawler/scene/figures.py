"""Actors: walking the floor, or lined up for a battle."""

import math
import zlib
from collections.abc import Collection
from functools import cache

from panda3d.core import NodePath

from crawler.graphics.states import make_sheer
from crawler.grid import heading_of
from crawler.play.line_up import LineUp
from crawler.scene.art import art_of
from crawler.scene.chunks import Chunks
from crawler.scene.figure import Figure
from crawler.scene.mesh import Mesh, Triple, join
from crawler.scene.puppet import Puppet
from crawler.scene.shading import SIGHT_METRES
from crawler.scene.shapes import Paint, decal, tube
from crawler.scene.tiles import layer
from crawler.world.masks import actor_veil
from crawler.world.state import OPPOSITION, ActorState, Unit
from crawler.world.world import World, is_furniture

_LOOK_SECONDS = 0.12  # Between two readings of the light and the veil.
_NEARBY_SECONDS = 0.5
_STAGE_LIGHT = 0.42
_LONG_AGO = 60.0
_GREETING_METRES, _FADE_METRES, _UNDER_THE_EYE = 5.0, 0.3, 1.0
_MARK: Triple = (1.1, 0.8, 0.2)


class Figures:
    def __init__(self, world: World, chunks: Chunks, parent: NodePath) -> None:
        self._world, self._chunks, self._root = world, chunks, parent.attach_new_node("figures")
        self._art = art_of(world)
        self.shown: dict[str, Figure] = {}
        self._resting: dict[str, Figure] = {}  # Out of sight, but near.
        self._nearby: list[ActorState] = []
        self._listed: tuple[float, int] = (-math.inf, 0)

    def update(
        self,
        eye: tuple[float, float],
        line_up: LineUp | None,
        marked: Collection[str],
        yet_to_fall: Collection[str],
        seconds: float,
        dt: float,
    ) -> None:
        world, battle = self._world, self._world.state.battle
        if seconds - self._listed[0] > _NEARBY_SECONDS or len(world.actors) != self._listed[1]:
            self._list_nearby(eye, seconds)
        cast: list[tuple[Unit, ActorState | None]] = [(actor.unit, actor) for actor in self._nearby]
        cast += [(unit, None) for unit in battle.summoned if unit.team == OPPOSITION] if battle else []
        before, self.shown, unmade = self.shown, {}, None
        for unit, actor in cast:
            place = line_up.foes[unit.id].at if line_up and unit.id in line_up.foes else None
            at = place or ((actor.x, actor.y) if actor else None)
            if at is None or unit.fled or (actor and actor.mood == "gone"):
                continue
            figure = before.get(unit.id)
            x, y = (figure.x, figure.y) if figure else at
            if not place and not self._chunks.sees_near(x, y, 1.9 if unit.hp <= 0 else 1.3):
                if (
                    not figure
                    and unit.id not in self._resting
                    and self._art.is_at_hand(world.kind(unit).model)
                ):
                    unmade = unit
                continue
            if actor and not place and not self._greets(actor, eye):
                facing = actor.heading
            else:
                facing = heading_of(eye[0] - at[0], eye[1] - at[1])
            fights = battle is not None and unit.id in battle.places
            fallen = actor.mood == "dead" if actor and not fights else unit.hp <= 0
            fallen = fallen and unit.id not in yet_to_fall
            scale = line_up.scale if line_up and place else 1.0
            figure = before.pop(unit.id) if figure else self._enter(unit, at, facing, scale, fallen)
            self.shown[unit.id] = figure
            figure.gliding |= place is not None
            if not fallen or place:
                figure.move(at, figure.heading if fallen else facing, scale, dt)
            width = world.kind(unit).width
            in_the_way = bool(
                line_up
                and not place
                and line_up.is_crossed_by(at, width)
                and not is_furniture(world.kind(unit))
            )
            figure.fade(at, in_the_way, fallen and not place, dt)
            figure.act(fallen, bool(actor and actor.moving and not battle), dt)
            if seconds >= figure.next_look:
                self._look(figure, actor, place is not None, seconds)
            solid = 1.0 if fallen else _solidity(figure, width * figure.scale, eye)
            figure.shade(unit.id in marked, solid * figure.presence, seconds, dt)
        for unit_id, figure in before.items():
            figure.puppet.node.detach_node()
            self._resting[unit_id] = figure
        if unmade:  # One a frame, so that a door can open on a crowd that is ready.
            self._resting[unmade.id] = self._make(unmade)

    def react(self, unit_id: str, clip: str = "", flush: Triple | None = None) -> Figure | None:
        if figure := self.shown.get(unit_id):
            figure.flush = flush or figure.flush
            if clip and figure.puppet.clip != "death":
                figure.puppet.play(clip)
        return figure

    def _greets(self, actor: ActorState, eye: tuple[float, float]) -> bool:
        """A trader or a recruit turns to a party that is near. A vending machine has no rig, and does not."""
        kind = self._world.kind(actor.unit)
        if kind.hostile or actor.moving or not (kind.trades or "Recruit" in kind.flags):
            return False
        return math.dist(eye, (actor.x, actor.y)) < _GREETING_METRES and bool(self._art.model(kind.model).rig)

    def _list_nearby(self, eye: tuple[float, float], seconds: float) -> None:
        world, reach = self._world, SIGHT_METRES + 6
        self._listed = (seconds, len(world.actors))
        self._nearby = [
            actor
            for actor in world.actors
            if abs(actor.x - eye[0]) < reach
            and abs(actor.y - eye[1]) < reach
            and "Hidden" not in world.kind(actor.unit).flags
        ]
        near = {actor.id for actor in self._nearby}
        self._resting = {unit_id: figure for unit_id, figure in self._resting.items() if unit_id in near}

    def _make(self, unit: Unit) -> Figure:
        kind = self._world.kind(unit)
        puppet = Puppet(self._art.model(kind.model), self._root, is_alive=not is_furniture(kind))
        puppet.node.detach_node()
        make_sheer(puppet.node.attach_new_node(_shadow(kind.width).node("shadow")))
        mark = make_sheer(NodePath(_mark(kind.width, kind.height).node("mark")))
        return Figure(puppet, mark, 0, 0, 0, kind.width, kind.height)

    def _enter(
        self, unit: Unit, at: tuple[float, float], heading: float, scale: float, fallen: bool
    ) -> Figure:
        figure = self._resting.pop(unit.id, None) or self._make(unit)
        figure.puppet.node.reparent_to(self._root)
        figure.x, figure.y, figure.heading, figure.scale, figure.next_look = *at, heading, scale, 0.0
        figure.puppet.node.set_pos_hpr_scale(*at, 0, heading + 180, 0, 0, scale, scale, scale)
        offset = 0.01 + zlib.crc32(unit.id.encode()) % 200 / 100  # So that a pack does not breathe in step.
        figure.puppet.play("death" if fallen else "idle", _LONG_AGO if fallen else offset)
        return figure

    def _look(self, figure: Figure, actor: ActorState | None, staged: bool, seconds: float) -> None:
        red, green, blue = self._chunks.baker.probe(figure.x, figure.y, min(1.3, figure.height))
        least = _STAGE_LIGHT if staged else 0.17
        figure.wanted_light = (red * 0.65 + least, green * 0.65 + least, blue * 0.65 + least)
        if not figure.next_look:
            figure.light = figure.wanted_light
        figure.veil = actor_veil(self._world, actor).alpha if actor else 1.0
        figure.next_look = seconds + _LOOK_SECONDS * (0.7 + figure.x * 7 % 0.6)


def _solidity(figure: Figure, width: float, eye: tuple[float, float]) -> float:
    """Actors do not block the party, so one that the eye is about to enter fades out."""
    if figure.height < _UNDER_THE_EYE:
        return 1.0
    room = math.dist(eye, (figure.x, figure.y)) - width / 2
    return min(1.0, max(0.0, room / _FADE_METRES))


@cache
def _shadow(width: float) -> Mesh:
    return decal(width * 1.6 + 0.9, 0.014, Paint(layer("halo"), (0, 0, 0), finish=(0, 1, 0)))


@cache
def _mark(width: float, height: float) -> Mesh:
    """A ring underfoot and a pointer overhead."""
    tip, solid = min(height + 0.08, 2.7), Paint(layer("plain"), _MARK, 1, (0, 1, 0))
    pointer = tube([(0, 0, tip), (0, 0, tip + 0.17), (0, 0, tip + 0.22)], [0, 0.09, 0], solid, 4)
    return join([decal(width + 0.7, 0.02, Paint(layer("ring"), _MARK, 1)), pointer])

"""Placed things with parts that follow the world's state: doors, covers, switches, traps and pickups."""

import math

from panda3d.core import NodePath, Point3

from crawler.fixtures.thing import Placed
from crawler.grid import heading_of, turn_between
from crawler.records import dataclass
from crawler.scene.door_leaves import DoorLeaves
from crawler.scene.low_things import FLOATS_AT, pickup_height
from crawler.scene.mechanisms import Gauge, Mechanism
from crawler.scene.mesh import Triple
from crawler.scene.models import Model
from crawler.scene.moving_parts import AMBER, GREEN, RED, ease, turn_about
from crawler.scene.puppet import Puppet
from crawler.scene.shading import Tint
from crawler.scene.stand_in_parts import FASTENINGS
from crawler.scene.tiles import LABELS
from crawler.world.masks import thing_veil
from crawler.world.world import World

THROW_SECONDS = 0.55
_FACES_WITHIN = 2.6
_CASTING_PARTS = ("leaf_left", "leaf_right", "leaf", "gate", "slab", "front", "whole", "wreck")
LABEL_COLOURS: dict[str, Triple] = dict(
    zip(LABELS, (GREEN, (0.7, 1.0, 0.8), AMBER, RED, (0.3, 0.75, 1.15)), strict=True)
)


@dataclass(eq=False)
class Fixture:
    """`parts` are in the frame of the model. One that fills its square has each part once for each face."""

    placed: Placed
    model: Model
    node: NodePath
    tint: Tint
    parts: dict[str, list[NodePath]]
    height: float
    walled: bool = False  # There is rock on both flanks for leaves to slide into.
    puppets: tuple[Puppet, ...] = ()
    squares: frozenset[int] = frozenset()  # The numbers of those that it can be seen on.
    shown: object = None
    throwing: float = 0.0  # Seconds left of a switch's motion.
    floats_at: float = FLOATS_AT
    faces: float | None = None  # The heading at which a pickup shows its front to a party that is near.
    mechanism: Mechanism | None = None
    gauge: Gauge | None = None
    leaves: DoorLeaves | None = None

    def show(self, world: World, seconds: float, dt: float) -> None:
        placed = self.placed
        veil = thing_veil(world, placed).alpha if placed.thing.mask else 1.0
        if not veil or not world.holds(placed, "present"):
            self.node.hide()
            return
        self.node.show()
        self.tint.veil(veil)
        for puppet in self.puppets:
            puppet.tint.veil(veil)
            puppet.advance(dt)
        if "bar" in self.parts:
            self.gauge = self.gauge or Gauge(world, placed, self.parts["bar"][0], self.model.pivots["bar"])
            self.gauge.show()
        match placed.looks.motion:
            case motion if motion in Mechanism.MOTIONS:
                self.mechanism = self.mechanism or Mechanism(world, placed, self.model, self.parts, self.tint)
                self.throwing = max(0.0, self.throwing - dt)
                self.mechanism.show(self.throwing > 0, seconds, dt)
            case "slide":
                label = next(
                    (word for state, word in placed.looks.labels if world.holds(placed, state)), "SHUT"
                )
                self._door(ease(world.swing(placed)), label, Point3(*world.state.party.eye_point))
            case "sink" | "tip":
                self._cover(world.swing(placed))
            case "disarm" | "dim":
                self._trap(world.holds(placed, "open"))
            case "break":
                self._break(world.holds(placed, "broken"))
            case "float":
                self._float(seconds, dt)
            case "throw":
                self.throwing = max(0.0, self.throwing - dt)
                on, left = world.holds(placed, "thrown"), self.throwing / THROW_SECONDS
                self._switch(ease(1 - left if on else left))

    def casters(self, world: World) -> list[NodePath]:
        """Copies of its solid parts as they stand now, whether or not it is in view."""
        was_hidden = self.node.is_hidden()
        self.show(world, 0, 0)
        is_flush = "front" in self.parts and not world.swing(self.placed)  # It would shade its own front.
        parts = [] if is_flush else [part for name in _CASTING_PARTS for part in self._each(name)]
        copies = []
        for part in (part for part in parts if not part.is_hidden()):
            copies.append(NodePath(part.node().make_copy()))
            copies[-1].set_transform(part.get_net_transform())
        if was_hidden:
            self.node.hide()
        return copies

    def _each(self, name: str) -> list[NodePath]:
        return self.parts.get(name, [])

    def _changed(self, state: object) -> bool:
        changed, self.shown = state != self.shown, state
        return changed

    def _door(self, swing: float, label: str, party: Point3) -> None:
        if not self._changed((swing, label)):
            return
        self.leaves = self.leaves or DoorLeaves(self.model, self.parts, self.height, walled=self.walled)
        self.leaves.show(swing, party)
        for other in LABELS:
            for plate in self._each(other):
                plate.show() if other == label else plate.hide()
        for name, labels in FASTENINGS.items():
            for fastening in self._each(name):
                fastening.show() if label in labels and not swing else fastening.hide()
        if label in self.parts:
            self.tint.glow(LABEL_COLOURS[label])

    def _cover(self, swing: float) -> None:
        if not self._changed(swing):
            return
        for front in self._each("front"):
            front.show() if swing or self.placed.thing.mask else front.hide()
        for leaf in (*self._each("leaf"), *self._each("front")):
            if self.placed.looks.motion == "tip" and self.height < 2:
                leaf.set_pos_hpr(0, 0.1 * swing, 0.05 * swing, 0, -90 * swing * swing, 0)
            else:
                sunk = ease(max(0.0, swing - 0.2) / 0.8)
                leaf.set_pos(0, 0.1 * min(1.0, swing / 0.2), -(self.height + 0.02) * sunk)

    def _trap(self, off: bool) -> None:
        if not self._changed(off):
            return
        self.tint.glow((0.1, 0.12, 0.12) if off else (1.1, 1.1, 1.1))
        beams = self._each("lit") if self.placed.looks.motion == "dim" else []
        for lit in (*beams, *self._each("haze"), *self._each("sigil")):
            lit.hide() if off else lit.show()
        for plate in self._each("plate"):
            plate.set_z(-0.02 * off)

    def _switch(self, thrown: float) -> None:
        if not self._changed(thrown):
            return
        pivots = self.model.pivots
        for handle in self._each("handle"):
            turn_about(handle, pivots["handle"], pitch=80 * thrown)
        for wheel in self._each("wheel"):
            turn_about(wheel, pivots["wheel"], roll=-400 * thrown)
        for slab in self._each("slab"):
            turn_about(slab, pivots["slab"], roll=30 * thrown)
        self.tint.glow(GREEN if thrown > 0.5 else AMBER)

    def _break(self, broken: bool) -> None:
        for name, parts in self.parts.items() if self._changed(broken) else ():
            for part in parts:
                part.show() if (name == "wreck") == broken else part.hide()

    def rise_into_view(self, eye: Point3, half_field: float) -> None:
        if self.placed.looks.motion == "float":
            self.floats_at = pickup_height(eye, self.placed.at, half_field, self.height)
            east, north = self.placed.at[0] - eye.x, self.placed.at[1] - eye.y
            self.faces = heading_of(east, north) if math.hypot(east, north) < _FACES_WITHIN else None

    def _float(self, seconds: float, dt: float) -> None:
        phase = seconds + self.placed.at[0] * 0.7 + self.placed.at[1] * 1.3
        for puppet in self.puppets:
            puppet.node.set_z(self.floats_at + 0.04 * math.sin(phase * 2))
            heading = puppet.node.get_h()
            turn = 50.0 if self.faces is None else 8 * turn_between(heading, self.faces - self.placed.heading)
            puppet.node.set_h((heading + turn * dt) % 360)

"""What events and projectiles look like: shots in flight, sparks, steam and flashes of light."""

import math

from panda3d.core import NodePath, Point3, Vec3

from crawler.content.appearances import Shot
from crawler.graphics.states import make_sheer
from crawler.play.wielding import shot_of
from crawler.scene import particles
from crawler.scene.art import art_of
from crawler.scene.chunks import Chunks
from crawler.scene.damage_looks import SPRAYS, DamagePainter, look_of
from crawler.scene.figures import Figures
from crawler.scene.flames import Flames
from crawler.scene.mesh import Triple
from crawler.scene.particles import Particles
from crawler.scene.puppet import Puppet
from crawler.scene.shapes import sprite
from crawler.scene.strokes import Strokes
from crawler.world import events
from crawler.world.world import World

# For each thing that can befall a unit: its clip, its flush and its spray.
_REACTIONS: dict[str, tuple[str, Triple | None, particles.Spray | None]] = {
    "defeated": ("death", None, particles.BLOOD),
    "shielded": ("", (0.2, 0.7, 1.2), particles.SHARDS),
    "healed": ("", (0.2, 1.0, 0.4), particles.MOTES),
    "status": ("", (0.7, 0.3, 1.0), None),
    "summoned": ("", (1.0, 0.4, 1.0), particles.DUST),
    "phase": ("attack", (1.4, 0.6, 0.1), particles.SPARKS),
}
_TELEPORT_LIGHT: Triple = (22, 9, 44)
_BLAST_LIGHT: Triple = (40, 18, 5)
_KNOCK_METRES = 0.4
_QUICK_FADE, _SLOW_FADE = 16.0, 7.0
_STEAM_SECONDS, _STEAM_METRES = 0.2, 14
_MERGE_METRES = 5.0  # Over which a bolt, fired from the eye, is drawn as coming from the muzzle.


class VisualEffects:
    def __init__(self, world: World, chunks: Chunks, figures: Figures, parent: NodePath) -> None:
        self._world, self._chunks, self._figures = world, chunks, figures
        self._root = parent.attach_new_node("effects")
        self.particles = Particles(self._root)
        self.flames = Flames(world, self._root)
        self.strokes = Strokes(self._root)
        self.painter = DamagePainter(self.particles, self.strokes)
        self._shots: dict[int, tuple[Puppet, Vec3, Shot]] = {}
        self._next_steam, self._fading = 0.0, _QUICK_FADE
        self.flash_at: Triple = (0, 0, 0)
        self.flash: Triple = (0, 0, 0)

    def present(self, event: events.Event) -> None:
        match event:
            case events.Fired():
                self._figures.react(event.owner, "attack")
                self._light(event.at, shot_of(self._world, event.sort, event.owner), 2.5)
            case events.Impact():
                party = self._world.state.party
                back = Vec3(*party.eye_point) - Vec3(*event.at)
                if back.length() > 0.8:
                    x, y, z = Vec3(*event.at) + back.normalized() * 0.2
                    shot = shot_of(self._world, event.sort, event.owner)
                    for spray in (SPRAYS[name] for name in shot.on(event.surface).sprays):
                        self.particles.emit(spray, (x, y, z), (0, 0, spray.scatter * 0.5))
                    self._light((x, y, z), shot, 1.6)
            case events.Staggered(actor, seconds) if figure := self._figures.react(actor, "hit"):
                figure.reeling = seconds
            case events.TradeOpened() if figure := self._figures.shown.get(event.actor):
                figure.opened = True
            case events.Carried(how="teleport"):
                self._shimmer()
            case events.ThingEvent():
                self._at_thing(event)

    def befall(self, event: events.UnitEvent) -> None:
        """Anything but a blow."""
        if event.what in _REACTIONS:
            clip, flush, spray = _REACTIONS[event.what]
            if (figure := self._figures.react(event.unit, clip, flush)) and spray:
                self.particles.emit(spray, figure.chest, scale=figure.scale)

    def strike(self, event: events.UnitEvent, eye: Triple, weight: float) -> None:
        """A blow lands on a figure. An ordinary one has a weight of 1."""
        look = look_of(self._world, event.detail)
        red, green, blue = look.colour
        if figure := self._figures.react(event.unit, "hit", (red * 0.3, green * 0.3, blue * 0.3)):
            at, figure.pushed = figure.front(eye), _KNOCK_METRES * weight
            size = figure.scale * min(1.15, 0.45 + 0.3 * figure.height) * (0.5 + 0.5 * weight)
            self.painter.land(look, at, eye, size)
            self.flash_at, self.flash = at, (red * weight * 0.6, green * weight * 0.6, blue * weight * 0.6)

    def update(self, eye: Point3, muzzle: Point3, steam: bool, seconds: float, dt: float) -> None:
        fade = math.exp(-dt * self._fading)
        if max(self.flash) < 0.02:
            self._fading = _QUICK_FADE
        self._fly(eye, muzzle)
        if steam and seconds >= self._next_steam:
            self._next_steam = seconds + _STEAM_SECONDS
            for leak in self._chunks.leaks:
                if math.dist(leak.at, eye) < _STEAM_METRES and (seconds + leak.at[0]) % 5 < 3.4:
                    east, north = leak.toward
                    self.particles.emit(particles.STEAM, leak.at, (east * 0.8, north * 0.8, -0.1))
        self.particles.advance(dt)
        self.flames.update(eye, dt)
        self.strokes.advance(dt)
        self.flash = (self.flash[0] * fade, self.flash[1] * fade, self.flash[2] * fade)

    def _light(self, at: Triple, shot: Shot, strength: float) -> None:
        if any(shot.light):
            red, green, blue = shot.light
            self.flash_at, self.flash = at, (red * strength, green * strength, blue * strength)

    def _shimmer(self) -> None:
        x, y, _ = self.flash_at = self._world.state.party.eye_point
        self.flash, self._fading = _TELEPORT_LIGHT, _SLOW_FADE
        for number in range(16):
            east, north = math.cos(math.tau * number / 16), math.sin(math.tau * number / 16)
            self.particles.emit(particles.SHIMMER, (x + east, y + north, 0.7 + number % 3 * 0.4))

    def _at_thing(self, event: events.ThingEvent) -> None:
        placed = event.placed
        if placed.floor != self._world.state.floor:
            return
        burst = placed.looks.bursts.get(event.what)
        if burst == "sparks":
            self.particles.emit(particles.SPARKS, (*placed.at, placed.looks.burst_height), (0, 0, 1.5))
        elif burst == "blast":
            look = look_of(self._world, "blast")
            self.painter.land(look, (*placed.at, 0.9), self._world.state.party.eye_point, 2.0)
            self.flash_at, self.flash, self._fading = (*placed.at, 1.2), _BLAST_LIGHT, _SLOW_FADE
        elif burst == "motes":
            self.particles.emit(particles.MOTES, (*placed.at, 0.55))
        elif burst == "dust":
            self.particles.emit(particles.DUST, (*placed.at, 0.3))
        elif burst == "steam":
            for rise in (0.2, 0.6, 1.0, 1.4):
                self.particles.emit(particles.STEAM, (*placed.at, 1.5), (0, 0, rise))

    def _fly(self, eye: Point3, muzzle: Point3) -> None:
        before, self._shots = self._shots, {}
        for shot in self._world.state.projectiles:
            if shot.id not in before:
                looks = shot_of(self._world, shot.sort, shot.owner)
                puppet = Puppet(art_of(self._world).model_or_none(looks.model), self._root)
                halo = sprite("halo", 0.3, looks.halo).node("halo")
                make_sheer(puppet.node.attach_new_node(halo))
                puppet.node.look_at(Point3(*shot.velocity))
                before[shot.id] = (puppet, muzzle - eye if shot.sort == "bolt" else Vec3(0), looks)
            puppet, offset, looks = self._shots[shot.id] = before.pop(shot.id)
            flown = math.dist(shot.at[:2], shot.fired_from)
            puppet.node.set_pos(Point3(*shot.at) + offset * max(0.0, 1 - flown / _MERGE_METRES))
            if max(self.flash) < 2:
                self._light(shot.at, looks, 0.8)
        for puppet, _, _ in before.values():
            puppet.node.remove_node()

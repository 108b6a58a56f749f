"""One actor as it is drawn: where it has got to, its clip, its light, and how it takes a blow."""

import math

from panda3d.core import NodePath

from crawler.grid import direction_of, turn_between
from crawler.records import dataclass
from crawler.scene.mesh import Triple
from crawler.scene.moving_parts import turn_about
from crawler.scene.puppet import Puppet

_FOLLOW, _GLIDE, _TURN = 28.0, 6.0, 12.0  # How fast a figure closes on its place, each second.
_RECOVERY = 7.0  # The same, from a push.
_VANISH_SECONDS = 0.25
_LEAN_A_METRE, _REELING_LEAN = 22.0, 16.0  # Degrees.


@dataclass(eq=False)
class Figure:
    puppet: Puppet
    mark: NodePath
    x: float
    y: float
    heading: float
    width: float
    height: float
    light: Triple = (0, 0, 0)
    wanted_light: Triple = (0, 0, 0)
    veil: float = 1.0
    next_look: float = 0.0
    flush: Triple = (0, 0, 0)
    gliding: bool = False
    opened: bool = False
    lid: float = 0.0
    scale: float = 1.0
    presence: float = 1.0  # At 0 it has faded out of a battle's way.
    pushed: float = 0.0  # Metres back from its place, by a blow. A lunge is less than 0.
    reeling: float = 0.0  # Seconds left of a stagger.

    @property
    def chest(self) -> Triple:
        return self.x, self.y, self.height * self.scale * 0.62

    def front(self, eye: Triple) -> Triple:
        """The point of its chest that is nearest the eye."""
        x, y, z = self.chest
        share = min(0.5, self.width * self.scale * 0.6 / max(0.01, math.dist(eye, (x, y, z))))
        return x + (eye[0] - x) * share, y + (eye[1] - y) * share, z + (eye[2] - z) * share

    def move(self, at: tuple[float, float], heading: float, scale: float, dt: float) -> None:
        share = 1 - math.exp(-dt * (_GLIDE if self.gliding else _FOLLOW))
        if abs(scale - self.scale) > 0.001:
            self.scale += (scale - self.scale) * (1 - math.exp(-dt * _GLIDE))
            self.puppet.node.set_scale(self.scale)
        self.x, self.y = self.x + (at[0] - self.x) * share, self.y + (at[1] - self.y) * share
        self.gliding &= math.dist(at, (self.x, self.y)) > 0.15
        self.heading += turn_between(self.heading, heading) * (1 - math.exp(-dt * _TURN))
        self.pushed, self.reeling = self.pushed * math.exp(-dt * _RECOVERY), max(0.0, self.reeling - dt)
        (east, north), back = direction_of(self.heading), self.pushed * self.scale
        reel = _REELING_LEAN * min(1.0, self.reeling * 5)
        lean, sway = self.pushed * _LEAN_A_METRE + reel, 0.4 * reel * math.sin(self.reeling * 9)
        self.puppet.node.set_pos_hpr(
            self.x - east * back, self.y - north * back, 0, self.heading + 180, -lean, sway
        )

    def fade(self, at: tuple[float, float], in_the_way: bool, lies_still: bool, dt: float) -> None:
        """A body that was shown to fall elsewhere fades out, and in again where it can be searched."""
        if lies_still:
            self.puppet.node.set_hpr(self.heading + 180, 0, 0)
        misplaced = lies_still and (self.scale < 0.99 or math.dist(at, (self.x, self.y)) > 0.3)
        change = dt / _VANISH_SECONDS * (-1 if in_the_way or misplaced else 1)
        self.presence = min(1.0, max(0.0, self.presence + change))
        if misplaced and not self.presence:
            (self.x, self.y), self.scale = at, 1.0
            self.puppet.node.set_pos(*at, 0)
            self.puppet.node.set_scale(1)

    def act(self, fallen: bool, moving: bool, dt: float) -> None:
        puppet = self.puppet
        if fallen and puppet.clip != "death":
            puppet.play("death")
        elif not fallen and not puppet.busy:
            puppet.play("move" if moving or self.gliding else "idle")
        puppet.advance(dt)
        if self.opened and self.lid < 1 and "lid" in puppet.parts:
            self.lid = min(1.0, self.lid + dt * 3)
            turn_about(puppet.parts["lid"], puppet.model.pivots["lid"], pitch=-100 * self.lid)

    def shade(self, marked: bool, solid: float, seconds: float, dt: float) -> None:
        tint, share, fade = self.puppet.tint, min(1.0, dt * 8), math.exp(-dt * 7)
        (red, green, blue), (to_red, to_green, to_blue) = self.light, self.wanted_light
        self.light = (
            red + (to_red - red) * share,
            green + (to_green - green) * share,
            blue + (to_blue - blue) * share,
        )
        self.flush = (self.flush[0] * fade, self.flush[1] * fade, self.flush[2] * fade)
        pulse = marked * (0.4 + 0.15 * math.sin(seconds * 7))
        tint.light(self.light, lamp=0.7)
        tint.flush((self.flush[0] + pulse, self.flush[1] + pulse * 0.7, self.flush[2]))
        tint.veil(self.veil * solid)
        self.puppet.node.show() if self.veil * solid else self.puppet.node.hide()
        if marked:
            self.mark.reparent_to(self.puppet.node)
            self.mark.set_h(seconds * 90)
        else:
            self.mark.detach_node()

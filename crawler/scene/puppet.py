"""A model that moves about, with its clips if it has any."""

from panda3d.core import AnimControlCollection, Character, NodePath, OmniBoundingVolume, auto_bind

from crawler.graphics.states import make_sheer
from crawler.scene.models import Model
from crawler.scene.shading import Tint

_LOOPS = ("idle", "move")
_FADE_SECONDS = 0.14


class Puppet:
    """Its clips follow the time that it is given, so they stop when the game does."""

    def __init__(self, model: Model, parent: NodePath) -> None:
        self.model = model
        self.node = parent.attach_new_node("puppet")
        self.tint = Tint(self.node)
        self.parts = {
            part: self.node.attach_new_node(mesh.node(part))
            for part, mesh in (("body", self.model.body), *self.model.parts.items())
            if mesh
        }
        if self.model.glass:
            make_sheer(self.node.attach_new_node(self.model.glass.node("glass")))
        self.clip, self._seconds, self._before, self._fade = "idle", 0.0, "", 0.0
        self._controls = AnimControlCollection()
        if self.model.rig:
            rig = self.model.rig.copy_to(self.node)
            auto_bind(rig.node(), self._controls, ~0)
            character = rig.find("**/+Character").node()
            assert isinstance(character, Character)
            self._bundle = character.get_bundle(0)
            self._bundle.anim_blend_flag = self._bundle.frame_blend_flag = True
            # A pose can reach far outside the bounds of the model at rest.
            character.set_bounds(OmniBoundingVolume())
            character.set_final(True)

    @property
    def busy(self) -> bool:
        """With a clip that plays once."""
        control = self._controls.find_anim(self.clip)
        if control is None or self.clip in _LOOPS:
            return False
        return bool(self._seconds * control.frame_rate < control.get_num_frames() - 1)

    def play(self, clip: str, seconds: float = 0.0) -> None:
        """From `seconds` into it, with no fade unless that is its start."""
        if clip == self.clip and clip in _LOOPS and not seconds:
            return
        self._before, self._fade = self.clip, float(clip != self.clip and not seconds)
        self.clip, self._seconds = clip, seconds

    def advance(self, dt: float) -> None:
        self._seconds += dt
        if (control := self._controls.find_anim(self.clip)) is None:
            return
        frame, last = self._seconds * control.frame_rate, max(1, control.get_num_frames() - 1)
        control.pose(frame % last if self.clip in _LOOPS else min(frame, last))
        self._fade = max(0.0, self._fade - dt / _FADE_SECONDS)
        self._bundle.clear_control_effects()
        self._bundle.set_control_effect(control, 1 - self._fade)
        if self._fade and (before := self._controls.find_anim(self._before)):
            self._bundle.set_control_effect(before, self._fade)

"""A model that moves about, with its clips if it has any."""

from panda3d.core import AnimControlCollection, Character, NodePath, OmniBoundingVolume, auto_bind

from crawler.graphics.states import make_sheer
from crawler.scene import stand_in_clips
from crawler.scene.models import Model
from crawler.scene.shading import Tint
from crawler.scene.stand_in_parts import with_lid

_LOOPS = ("idle", "move")
_FADE_SECONDS = 0.14


class Puppet:
    """Its clips follow the time that it is given, so they stop when the game does."""

    def __init__(self, model: Model, parent: NodePath, *, is_alive: bool = False) -> None:
        """One that is alive acts out any clip that its model lacks."""
        self.model, self._is_alive = with_lid(model), is_alive
        self.node = parent.attach_new_node("puppet")
        self.tint = Tint(self.node)
        self.parts: dict[str, NodePath] = {}
        self.clip, self._seconds, self._before, self._fade = "idle", 0.0, "", 0.0
        self._controls = AnimControlCollection()
        self._body = self.node.attach_new_node("pose")
        self._is_acting = False
        if model.rig:
            rig = model.rig.copy_to(self._body)
            auto_bind(rig.node(), self._controls, ~0)
            character = rig.find("**/+Character").node()
            assert isinstance(character, Character)
            self._bundle = character.get_bundle(0)
            self._bundle.anim_blend_flag = self._bundle.frame_blend_flag = True
            # A pose can reach far outside the bounds of the model at rest.
            character.set_bounds(OmniBoundingVolume())
            character.set_final(True)
            self._pose_rig(0)
            return
        for part, mesh in (("body", self.model.body), *self.model.parts.items()):
            if mesh:
                self.parts[part] = self._body.attach_new_node(mesh.node(part))
        if model.glass:
            make_sheer(self._body.attach_new_node(model.glass.node("glass")))

    @property
    def busy(self) -> bool:
        """With a clip that plays once."""
        if self.clip in _LOOPS:
            return False
        if (control := self._controls.find_anim(self.clip)) is None:
            return self._is_alive and self._seconds < stand_in_clips.SECONDS[self.clip]
        return bool(self._seconds * control.frame_rate < control.get_num_frames() - 1)

    def play(self, clip: str, seconds: float = 0.0) -> None:
        """From `seconds` into it, with no fade unless that is its start."""
        if clip == self.clip and clip in _LOOPS and not seconds:
            return
        self._before, self._fade = self.clip, float(clip != self.clip and not seconds)
        self.clip, self._seconds = clip, seconds

    def advance(self, dt: float) -> None:
        self._seconds += dt
        was_acting, self._is_acting = self._is_acting, self._is_alive and self.clip not in self.model.clips
        if self._is_acting:
            stand_in_clips.strike_pose(self._body, self.model.with_glass, self.clip, self._seconds)
        elif was_acting:
            self._body.clear_transform()
        if self.model.rig:
            self._pose_rig(dt)

    def _pose_rig(self, dt: float) -> None:
        """For a clip that it lacks, the rig idles, or in death holds still."""
        controls, idle = self._controls, self._controls.find_anim("idle")
        control, before = (controls.find_anim(each) or idle for each in (self.clip, self._before))
        frame, last = self._seconds * control.frame_rate, max(1, control.get_num_frames() - 1)
        if self.clip in self.model.clips:
            control.pose(frame % last if self.clip in _LOOPS else min(frame, last))
        else:
            control.pose(0 if self.clip == "death" else frame % last)
        self._fade = max(0.0, self._fade - dt / _FADE_SECONDS) if before != control else 0.0
        self._bundle.clear_control_effects()
        self._bundle.set_control_effect(control, 1 - self._fade)
        if self._fade:
            self._bundle.set_control_effect(before, self._fade)

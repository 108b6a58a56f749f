"""Turns the aliases of any number of frames into one command for each fixed step."""

from collections.abc import Collection
from dataclasses import dataclass, field

from crawler.play.settings import Settings
from crawler.world.command import STEP_SECONDS, Command
from ge_input import InputFrame


@dataclass
class Controls:
    settings: Settings
    frame: InputFrame = field(default_factory=InputFrame)
    turn: float = 0.0  # Mouse travel, in degrees, that no step has taken yet.
    tilt: float = 0.0
    uses: int = 0
    tapped: set[str] = field(default_factory=set)  # Pressed since the last step, even if let go again.
    held_by: dict[str, set[str]] = field(default_factory=dict)  # The aliases behind run, crouch and fire.
    toggled: set[str] = field(default_factory=set)

    def take(self, frame: InputFrame) -> None:
        self.frame = frame
        self.turn -= frame.mouse_delta[0] * self.settings.mouse_speed
        self.tilt -= frame.mouse_delta[1] * self.settings.mouse_speed * self._upward
        self.tapped.update(event.alias for event in frame.events if event.edge == "pressed")

    def press(self, action: str, alias: str) -> None:
        """`action` is where the rules routed the alias: use, fire, run or crouch."""
        if action == "use":
            self.uses += 1
        elif getattr(self.settings, f"{action}_mode", "hold") == "toggle":
            self.toggled ^= {action}
        else:
            self.held_by.setdefault(action, set()).add(alias)

    def drop(self, pressed: Collection[str] = ()) -> None:
        """While something else has the input. What is `pressed` for it does not count while it stays held."""
        self.frame, self.turn, self.tilt, self.uses = InputFrame(), 0.0, 0.0, 0
        self.tapped.clear()
        for aliases in self.held_by.values():
            aliases.difference_update(pressed)

    def look_ahead(self, seconds: float) -> tuple[float, float]:
        """The turn and tilt that the next step will have made after so long."""
        rate = self.settings.look_speed * seconds
        turn, tilt = self._axis("Look Left", "Look Right"), self._axis("Look Up", "Look Down")
        return self.turn + turn * rate, self.tilt + tilt * rate * self._upward

    def command(self) -> Command:
        turn, tilt = self.look_ahead(STEP_SECONDS)
        forward, right = self._axis("Move Forward", "Move Back"), self._axis("Move Right", "Move Left")
        command = Command(
            forward, right, turn, tilt, self._on("run"), self._on("crouch"), self.uses > 0, self._on("fire")
        )
        self.turn, self.tilt, self.uses = 0.0, 0.0, max(0, self.uses - 1)
        self.tapped.clear()
        return command

    @property
    def _upward(self) -> int:
        return -1 if self.settings.invert_look else 1

    def _axis(self, more: str, less: str) -> float:
        value, tapped = self.frame.values.get, self.tapped
        return (value(more) or 1.0 * (more in tapped)) - (value(less) or 1.0 * (less in tapped))

    def _on(self, action: str) -> bool:
        aliases = self.held_by.get(action)
        return action in self.toggled or bool(aliases and aliases & (self.frame.held_aliases | self.tapped))

"""Turns the aliases of any number of frames into one command for each fixed step."""

from collections.abc import Collection, Mapping
from dataclasses import field

from crawler.play.settings import Settings
from crawler.records import dataclass
from crawler.world.command import STEP_SECONDS, Command
from ge_input import InputFrame

_NOTHING = InputFrame()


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
    _steady: tuple[object, Command] | None = None

    def take(self, frame: InputFrame) -> None:
        self.frame = frame
        across, down = frame.mouse_delta
        if across or down:
            self.turn -= across * self.settings.mouse_speed
            self.tilt -= down * self.settings.mouse_speed * self._upward
        for event in frame.events:
            if event.edge == "pressed":
                self.tapped.add(event.alias)

    def press(self, action: str, alias: str) -> None:
        """`action` is where the rules routed the alias: use, fire, run or crouch."""
        self._steady = None
        if action == "use":
            self.uses += 1
        elif getattr(self.settings, f"{action}_mode", "hold") == "toggle":
            self.toggled ^= {action}
        else:
            self.held_by.setdefault(action, set()).add(alias)

    def drop(self, pressed: Collection[str] = ()) -> None:
        """While something else has the input. What is `pressed` for it does not count while it stays held."""
        self.frame, self.turn, self.tilt, self.uses = _NOTHING, 0.0, 0.0, 0
        self.tapped.clear()
        self._steady = None
        for aliases in self.held_by.values() if pressed else ():
            aliases.difference_update(pressed)

    def look_ahead(self, seconds: float) -> tuple[float, float]:
        """The turn and tilt that the next step will have made after so long."""
        return self._turned(self._levels(), seconds) if seconds > 0 else (self.turn, self.tilt)

    def command(self) -> Command:
        if self.tapped or self.turn or self.tilt or self.uses:
            return self._next_command()
        # With nothing left over, it is made again only if these change, or after a press.
        frame, settings = self.frame, self.settings
        given = (frame.values, frame.held_aliases, settings.look_speed, settings.invert_look)
        if self._steady is None or self._steady[0] != given:
            self._steady = given, self._next_command()
        return self._steady[1]

    def _next_command(self) -> Command:
        levels, on = self._levels(), self._actions_on()
        turn, tilt = self._turned(levels, STEP_SECONDS)
        forward = levels.get("Move Forward", 0.0) - levels.get("Move Back", 0.0)
        right = levels.get("Move Right", 0.0) - levels.get("Move Left", 0.0)
        command = Command(
            forward, right, turn, tilt, "run" in on, "crouch" in on, self.uses > 0, "fire" in on
        )
        self.turn = self.tilt = 0.0
        self.uses -= command.use
        self.tapped.clear()
        return command

    @property
    def _upward(self) -> int:
        return -1 if self.settings.invert_look else 1

    def _levels(self) -> Mapping[str, float]:
        """One that was tapped and let go counts as full."""
        return {**dict.fromkeys(self.tapped, 1.0), **self.frame.values} if self.tapped else self.frame.values

    def _turned(self, levels: Mapping[str, float], seconds: float) -> tuple[float, float]:
        rate = self.settings.look_speed * seconds
        turn = levels.get("Look Left", 0.0) - levels.get("Look Right", 0.0)
        tilt = levels.get("Look Up", 0.0) - levels.get("Look Down", 0.0)
        return self.turn + turn * rate, self.tilt + (tilt and tilt * rate * self._upward)

    def _actions_on(self) -> set[str]:
        on, down = self.toggled, self.frame.held_aliases
        down = down | self.tapped if self.tapped else down
        for action, aliases in self.held_by.items():
            if not aliases.isdisjoint(down):
                on = on | {action}
        return on

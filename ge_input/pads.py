"""All connected pads: hot-plug, faults, rumble, and the profiles that players have made."""

from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from ge_input.checking import checked
from ge_input.frame import DeviceInfo, Notice
from ge_input.pad import Pad, PadDevice
from ge_input.pad_setup import PadSetup
from ge_input.pad_table import THIS_SYSTEM, PadProfile, System
from ge_input.resolver import Resolver

_SAVED_SHAPE = TypeAdapter(dict[str, PadProfile])
_PROFILE_SHAPE = TypeAdapter(PadProfile)


class Pads:
    def __init__(self, resolver: Resolver) -> None:
        self.connected: list[Pad] = []
        self.notices: list[Notice] = []
        self.setup: PadSetup | None = None
        self.withheld: Pad | None = None  # It is read, but works no alias.
        self._resolver = resolver
        self._profiles: dict[str, PadProfile] = {}
        self._rumble_seconds: dict[Pad, float] = {}

    @property
    def needing_setup(self) -> list[Pad]:
        """Those for which a game should offer the guided set-up."""
        return [pad for pad in self.connected if pad.needs_setup]

    def plug(self, device: PadDevice, system: System = THIS_SYSTEM, *, rumbles: bool = True) -> None:
        if any(pad.device == device for pad in self.connected):
            return
        try:
            pad = Pad(device, system, self._resolver.change, rumbles)
        except Exception as error:  # Drivers raise anything, and no pad may end the game.
            self.notices.append(Notice("failed", DeviceInfo("gamepad", "xbox", "A gamepad"), str(error)))
            return
        if pad.identity.key in self._profiles:
            pad.use(self._profiles[pad.identity.key])
        self.connected = [*self.connected, pad]
        self.notices.append(Notice("connected", pad.info))
        if self._resolver.last_origin is None and pad.familiar:  # Pedals must not turn prompts into buttons.
            self._resolver.last_origin = pad

    def unplug(self, device: PadDevice) -> None:
        for pad in self.connected:
            if pad.device == device:
                pad.release()
                self.connected = [other for other in self.connected if other is not pad]
                self._rumble_seconds.pop(pad, None)
                self.notices.append(Notice("unplugged", pad.info))
                if self.setup is not None and self.setup.pad is pad:
                    self.setup.cancel()
                if self._resolver.last_origin is pad:
                    self._resolver.last_origin = next(iter(self.connected), None)

    def poll(self, dt: float, focused: bool) -> None:
        withheld = self.withheld if self.setup is None else self.setup.pad
        for pad in self.connected:
            if self._read(pad, dt) and focused and pad is not withheld:
                pad.resolve(self._resolver.tuning)
            else:
                pad.release()  # Windows goes on sending pad input to a window in the background.
        if self.setup is not None:
            self._advance_setup(self.setup, dt if focused else None)
        if self._rumble_seconds:
            for pad in list(self._rumble_seconds):
                self._rumble_seconds[pad] -= dt
                if self._rumble_seconds[pad] <= 0 or not focused:
                    self.rumble(pad, 0.0, 0.0)

    def rumble(self, pad: Pad, strength: float, seconds: float) -> None:
        if not pad.rumbles:
            return
        strength = min(1.0, max(0.0, strength)) if seconds > 0 else 0.0
        if strength:
            self._rumble_seconds[pad] = seconds  # Panda3D's motors run until they are told to stop.
        else:
            self._rumble_seconds.pop(pad, None)
        # An XInput pad asserts if it was pulled out a moment ago. The next poll reports that.
        with suppress(AssertionError, OSError):
            pad.device.set_vibration(strength, strength)

    def stop_rumble(self) -> None:
        for pad in list(self._rumble_seconds):
            self.rumble(pad, 0.0, 0.0)

    def set_family(self, pad: Pad, family: str) -> None:
        """Correct the labels and the A/B order of a pad that poses as another."""
        profile = checked(_PROFILE_SHAPE, {"family": family, "wiring": pad.profile.wiring}, "pad")
        self._use_profiles(self._profiles | {pad.identity.key: profile})

    def profiles_to_data(self) -> dict[str, Any]:
        return {key: profile.model_dump(mode="json") for key, profile in self._profiles.items()}

    def load_profiles(self, data: object) -> None:
        """Replace the players' profiles with what `profiles_to_data` wrote; `{}` forgets them all."""
        self._use_profiles(checked(_SAVED_SHAPE, data, "pad profiles"))

    def _use_profiles(self, profiles: dict[str, PadProfile]) -> None:
        self._profiles = profiles
        for pad in self.connected:
            profile = profiles.get(pad.identity.key, pad.row.profile)
            if profile != pad.profile:
                pad.use(profile)
                # The button that asked for this is still down, and must not count as a new press.
                self._resolver.interceptor, interceptor = _ignore, self._resolver.interceptor
                pad.resolve(self._resolver.tuning)
                self._resolver.interceptor = interceptor

    def _read(self, pad: Pad, dt: float) -> bool:
        try:
            if not pad.device.connected:
                self.unplug(pad.device)
                return False
            pad.read(dt)
        except Exception as error:  # It is tried again at each poll, but reported once.
            if not pad.failure_reported:
                pad.failure_reported = True
                self.notices.append(Notice("failed", pad.info, str(error) or type(error).__name__))
            return False
        return True

    def _advance_setup(self, setup: PadSetup, dt: float | None) -> None:
        if setup.running and dt is not None:
            setup.advance(dt)
        if not setup.running:
            self.setup = None
        if setup.state == "done":
            self._use_profiles(self._profiles | {setup.pad.identity.key: setup.profile})


def _ignore(control: str) -> None:
    """An interceptor that swallows the press."""

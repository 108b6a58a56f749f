"""What the player has chosen."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Settings(BaseModel):
    model_config = ConfigDict(validate_assignment=True, allow_inf_nan=False, defer_build=True)

    version: Literal[1] = 1
    language: str = Field("", max_length=40)  # Nothing is the system's.
    mouse_speed: float = Field(0.12, ge=0.01, le=1)  # Degrees a pixel.
    look_speed: float = Field(180, ge=30, le=600)  # Degrees a second, for sticks and keys.
    invert_look: bool = False
    crouch_mode: Literal["hold", "toggle"] = "hold"
    run_mode: Literal["hold", "toggle"] = "hold"
    left_dead_zone: float = Field(0.18, ge=0, le=0.6)
    right_dead_zone: float = Field(0.18, ge=0, le=0.6)
    response_curve: float = Field(1.5, ge=1, le=3)
    rumble: bool = True
    field_of_view: float = Field(62, ge=45, le=90)
    head_bob: bool = True
    shake: bool = True
    flicker: bool = True
    captions: bool = False
    quick_battles: bool = False
    ui_scale: float = Field(1, ge=0.7, le=1.25)
    window_mode: Literal["window", "borderless", "fullscreen"] = "window"
    ge_tools: bool = False  # Their buttons are under every panel, and not only the pause menu.
    vsync: bool = True
    quality: Literal["low", "default", "high"] = "default"
    antialiasing: Literal["auto", "off", "2x", "4x", "8x"] = "auto"
    render_scale: float | None = Field(None, ge=0.25, le=2)  # None leaves it to the renderer found.
    brightness: float = Field(1, ge=0.6, le=2)
    master_volume: float = Field(1, ge=0, le=1)
    music_volume: float = Field(0.7, ge=0, le=1)
    effects_volume: float = Field(1, ge=0, le=1)

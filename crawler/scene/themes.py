"""What each theme is lit and dressed with. Its textures are named in `tiles`."""

from crawler.records import dataclass
from crawler.scene.mesh import Triple


@dataclass(frozen=True)
class Theme:
    name: str
    key: Triple  # The ceiling lamps, in linear light.
    accent: Triple  # The wall lamps.
    trim: Triple
    pipes: tuple[Triple, Triple]
    piping: float  # The share of walls with pipes along them.
    fittings: tuple[str, ...] = ()  # Models that hang on its bare walls.
    meat: float = 0.0  # The share of walls that something grows on.
    stain: Triple = (0.3, 0.025, 0.025)
    ambient: Triple = (0.036, 0.038, 0.06)  # What no lamp reaches still has, all over a floor of this theme.


_RUST, _TEAL, _GREY, _OCHRE = (0.62, 0.3, 0.19), (0.3, 0.52, 0.52), (0.52, 0.54, 0.56), (0.72, 0.56, 0.2)
THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            "security", (0.5, 0.74, 1.0), (0.9, 0.36, 0.03), (0.36, 0.43, 0.5), (_GREY, _OCHRE), 0.45,
            ("board", "fire", "fuses", "duct"),
        ),
        Theme(
            "tile", (0.52, 0.8, 0.56), (1.0, 0.62, 0.24), (0.3, 0.45, 0.42), (_GREY, _RUST), 0.5,
            ("meters", "board", "duct"),
        ),
        Theme(
            "plant", (1.0, 0.6, 0.24), (0.1, 0.62, 0.9), (0.5, 0.4, 0.32), (_RUST, _TEAL), 0.9,
            ("meters", "fuses", "gas", "duct"), stain=(0.05, 0.04, 0.03), ambient=(0.22, 0.25, 0.3),
        ),
        Theme(
            "quarantine", (1.0, 0.88, 0.45), (1.0, 0.07, 0.04), (0.4, 0.4, 0.37), (_OCHRE, _GREY), 0.4,
            ("gas", "fire", "fuses", "duct"), meat=0.07,
        ),
        Theme(
            "laboratory", (0.36, 0.72, 0.8), (0.2, 0.1, 0.4), (0.55, 0.63, 0.69), (_TEAL, _GREY), 0.35,
            ("gas", "board", "fire", "meters"), meat=0.02, stain=(0.2, 0.42, 0.08),
        ),
        Theme(
            "growth", (1.1, 0.66, 0.48), (0.2, 0.75, 0.6), (0.42, 0.27, 0.25), (_RUST, _RUST), 0.15,
            meat=0.7,
        ),
    )
}  # fmt: skip

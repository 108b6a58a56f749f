"""A theme, or else the campaign, may put one sound in place of another, or silence it."""

from collections.abc import Iterable
from dataclasses import replace

from crawler.audio.sound_effects import Cue
from crawler.grid import Square, square_at
from crawler.world.world import World


def name_heard(world: World, name: str, square: Square | None = None) -> str:
    """On that square, or else on the party's. Empty for silence."""
    of_theme = world.theme_at(square or world.state.party.square).sounds
    return of_theme.get(name, world.campaign.file.sounds.get(name, name))


def as_heard(world: World, cues: Iterable[Cue]) -> list[Cue]:
    """With their names replaced, and without those that are silenced."""
    heard = []
    for cue in cues:
        square = square_at(*cue.place[:2]) if cue.place else None
        if name := name_heard(world, cue.name, square):
            otherwise = name_heard(world, cue.otherwise, square)
            optional = cue.optional or bool(cue.otherwise and not otherwise)
            heard.append(replace(cue, name=name, otherwise=otherwise, optional=optional))
    return heard

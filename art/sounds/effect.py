"""A sound effect: the function that makes it, and how it is finished."""

from collections.abc import Callable
from dataclasses import dataclass

from art.sounds.signals import Dice, Wave

Recipe = Callable[[Dice], Wave]


@dataclass(frozen=True)
class Effect:
    name: str
    recipe: Recipe
    level: float  # Decibels over the loudest fifth of a second.
    variants: int = 1
    wet: float = 0.25


class Effects(list[Effect]):
    def add(self, level: float, variants: int = 1, wet: float = 0.25) -> Callable[[Recipe], Recipe]:
        """A decorator. The function's name is its file's name."""

        def register(recipe: Recipe) -> Recipe:
            self.append(Effect(recipe.__name__, recipe, level, variants, wet))
            return recipe

        return register

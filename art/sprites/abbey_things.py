"""Portraits of The Drowned Abbey's bell, nest and tomb: `python -m art.sprites.abbey_things`."""

from math import cos, radians, sin

from art.sprites import palette as p
from art.sprites.__main__ import compact
from art.sprites.busts import Bust, box, egg, limb, pair, render, rod
from art.sprites.fantasy_monsters import FROND, VERDIGRIS
from crawler.folders import levels_folder

OAK, DRIFTWOOD, STONE = "785838", "a89068", "b0a898"


def old_patience() -> Bust:
    bust = Bust(p.SEA_LIGHT, yaw=-16, nod=0)
    bust.add(egg((0, 0.28, 0), (0.4, 0.28, 0.4)), p.BRONZE)
    bust.add(rod((0, 0.28, 0), (0, -0.3, 0), 0.39, 0.48, flat=True), p.BRONZE, 0.02)
    bust.add(rod((0, -0.24, 0), (0, -0.56, 0), 0.47, 0.7, flat=True), p.BRONZE, 0.05)
    for y, half, colour in ((0.26, 0.03, p.BRASS), (-0.14, 0.03, p.BRASS), (-0.42, 0.05, VERDIGRIS)):
        bust.paint(box((0, y, 0), (1, half, 1), 0), colour)
    bust.add(egg((0, -0.66, 0.1), 0.12), p.IRON)
    bust.add(rod((0, -0.7, 0.1), (0.04, -1.1, 0.1), 0.035), p.CANVAS)
    bust.add(box((0, 0.72, 0), (1.1, 0.11, 0.16)), OAK)
    bust.add(box((0, 0.66, 0), (0.09, 0.2, 0.19), 0.01), p.IRON)
    return bust


def empty_nest() -> Bust:
    bust = Bust(p.SEA_LIGHT, wet=True, yaw=0, nod=32)
    bust.add(egg((0, -0.35, 0), (0.75, 0.3, 0.75)), FROND)
    bust.cut(egg((0, 0, 0), (0.5, 0.3, 0.5)), "182818")
    for number in range(16):
        ends = [
            (reach * sin(radians(turn)), -0.42 + 0.13 * ((number + end) % 4), reach * cos(radians(turn)))
            for end, (reach, turn) in enumerate(((0.82, number * 67), (0.9, number * 67 + 70)))
        ]
        bust.add(rod(ends[0], ends[1], 0.055, flat=True), (OAK, DRIFTWOOD)[number % 2])
    return bust


def founders_tomb() -> Bust:
    bust = Bust(p.AMBER, yaw=-14, nod=10)
    bust.add(box((0, -0.45, 0), (0.85, 0.4, 0.35)), STONE)
    bust.add(box((0, -0.02, 0), (0.93, 0.07, 0.42)), p.BONE)
    for x in (-0.6, -0.2, 0.2, 0.6):
        bust.cut(limb(0.12, 0.12, (x, -0.65, 0.38), (x, -0.35, 0.38)), "585048")
        bust.add(rod((x, 0, 0), (x, 0.36, 0), 0.055, flat=True), p.BONE)
        bust.glow(egg((x, 0.48, 0), (0.045, 0.1, 0.045)), "ffe498")
    bust.add(pair(box((0.84, -0.45, 0.33), (0.05, 0.4, 0.05))), p.BONE)
    return bust


def main() -> None:
    (folder := levels_folder() / "drowned_abbey/assets/portraits").mkdir(exist_ok=True)
    for make in (old_patience, empty_nest, founders_tomb):
        compact(render(make(), 128, blinds=False)).save(folder / f"{make.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()

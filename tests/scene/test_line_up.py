"""No foe is hidden. Rays are cast at the triangles that the scene draws, unknown to the line-up."""

import itertools
import math
import random
from functools import cache

import numpy as np
import pytest

from crawler.battle.lineup import begin_battle
from crawler.content.loading import load_campaign
from crawler.grid import Spot, centre
from crawler.play.battle_lens import battle_band, on_screen
from crawler.play.eye import Eye
from crawler.play.layout.marks import screen_rect
from crawler.scene.architecture import surfaces_of
from crawler.scene.art import art_of
from crawler.scene.dressing import Pieces, dress_square
from crawler.scene.furnishing import furnish
from crawler.scene.layout import Layout
from crawler.scene.mesh import join
from crawler.scene.surfaces.surface import corners_of, quads
from crawler.world import guards
from crawler.world.start import new_game
from crawler.world.state import OPPOSITION
from crawler.world.travel import arrive
from crawler.world.units import new_unit
from crawler.world.world import is_furniture
from tests.support.tales import Tale, actor, op, sheet, write_campaign

SCREENS = [screen_rect((1280, 720), 1), screen_rect((1024, 768), 1), screen_rect((1920, 1080), 1.25)]
# Across a foe and up it, in shares of its width and height.
SAMPLES = np.array(list(itertools.product((-0.4, -0.2, 0, 0.2, 0.4), (0.15, 0.4, 0.65, 0.9))))


class Drawn:
    """The solid triangles of the party's floor, as things stand."""

    def __init__(self, world):
        self.world, self.layout, self.on = (
            world,
            Layout(world.plan, world.campaign.themes, art_of(world)),
            cache(self._on),
        )

    def _on(self, square):
        world, pieces, placed = self.world, Pieces(), self.world.plan.on.get(square)
        moving = furnish(self.layout, world.campaign, placed, pieces) if placed else None
        dress_square(self.layout, square, pieces)
        pieces.solid.add(quads(corners_of([*surfaces_of(self.layout, square)])), (0, 0))
        if moving and placed.looks.build != "pickup" and not (placed.opens and world.is_open(placed)):
            pieces.solid.add(moving.in_place(), (0, 0))
        if square in world.floor.passage.blocks:
            pieces.solid.add(art_of(world).model("block").whole, centre(square))
        for each in world.actors:
            if each.square == square and is_furniture(kind := world.kind(each.unit)):
                pieces.solid.add(art_of(world).model(kind.model).whole, (each.x, each.y), each.heading + 180)
        mesh = join(pieces.solid.meshes, pieces.solid.places)
        return mesh.vertices[mesh.triangles, :3].reshape(-1, 3, 3)

    def hidden(self, eye, points):
        """For each point, whether a triangle lies between it and the eye."""
        ends = np.vstack([points, eye])
        low, high = ends.min(axis=0), ends.max(axis=0)
        columns = range(int(low[0] // 2) - 1, int(high[0] // 2) + 2)
        rows = range(int(-high[1] // 2) - 1, int(-low[1] // 2) + 2)
        squares = [at for at in itertools.product(columns, rows) if at in self.world.plan.cells]
        corners = np.concatenate([self.on(at) for at in squares])
        corners = corners[((corners.max(axis=1) >= low) & (corners.min(axis=1) <= high)).all(axis=1)]
        one, two, back = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0], eye - corners[:, 0]
        ways, normals = points - eye, np.cross(one, two)
        with np.errstate(divide="ignore", invalid="ignore"):
            facing = ways @ normals.T
            along = -(back * normals).sum(axis=1) / facing
            u, v = ways @ np.cross(back, two).T / facing, ways @ np.cross(one, back).T / facing
            return ((u >= 0) & (v >= 0) & (u + v <= 1) & (along > 0) & (along < 1)).any(axis=1)


def faults(drawn, line_up):
    world, eye, spans = drawn.world, np.array(line_up.eye), []
    for unit in world.units_in_play():
        if unit.team != OPPOSITION or not unit.standing:
            continue
        kind, (x, y) = world.kind(unit), line_up.foes[unit.id].at
        wide, tall, range_ = (
            kind.width * line_up.scale,
            kind.height * line_up.scale,
            math.dist((x, y), eye[:2]),
        )
        right = np.array([y - eye[1], eye[0] - x, 0]) / range_
        points = (x, y, 0) + SAMPLES[:, :1] * wide * right + SAMPLES[:, 1:] * (0, 0, tall)
        if (hidden := drawn.hidden(eye, points).sum()) > 1:  # One ray may meet a hanging cable.
            yield f"{hidden} of {len(points)} rays do not reach {unit.id}"
        for screen, side, z in itertools.product(SCREENS, (-0.5, 0.5), (0, tall)):
            across, down, _ = on_screen(line_up, tuple((x, y, z) + side * wide * right), screen)
            if not (
                0 < across < screen.w and battle_band(screen)[0] < down / screen.h < battle_band(screen)[1]
            ):
                yield f"{unit.id} is under a panel or off the screen"
        spans.append((unit.id, math.atan2(y - eye[1], x - eye[0]), math.asin(wide / 2 / range_)))
    for (one, bearing, half), (other, other_bearing, other_half) in itertools.combinations(spans, 2):
        if abs(math.remainder(bearing - other_bearing, math.tau)) < half + other_half:
            yield f"{one} and {other} overlap"


def set_upon(world, foes):
    guards.wake_those_near(world)
    for foe in foes:
        guards.alert(world, foe, (world.state.party.x, world.state.party.y))
    begin_battle(world, foes[0])


@pytest.fixture
def story(tmp_path):
    def make(art, campaign=None, **legend):
        floor = {**sheet(art, **legend), "theme": "security"}
        return Tale(write_campaign(tmp_path / "campaign", {"floor": floor}, **(campaign or {})))

    return make


@pytest.mark.parametrize(
    "art",
    [
        "..E.HRHFsm..",
        "EHR",
        "~~E~mmm",
        "p.p.p.\n..E.HR\n..p.Hs\n.p.mF.",
        "E.#.H\n....R\n..#.H",
        "E.H\n##R\n##H",
        "E.kpHR",
        "E.b.H\n....R",
    ],
)
def test_every_foe_is_in_clear_view(story, art):
    t = story(art, p={"t": "prop", "model": "locker"}, b={"t": "block"})
    set_upon(t.world, t.world.actors)
    assert len(t.game.line_up.foes) == len(t.world.actors)
    assert list(faults(Drawn(t.world), t.game.line_up)) == []


def test_the_rays_do_find_a_foe_behind_a_locker(story):
    t = story("E.p.H", p={"t": "prop", "model": "locker", "side": "north"})
    behind = np.array([(9, -0.3, 1), (9, -1.5, 1)])
    assert Drawn(t.world).hidden(np.array([1, -0.3, 1.2]), behind[:1]).all()
    assert not Drawn(t.world).hidden(np.array([1, -1.5, 1.2]), behind[1:]).any()


def test_in_the_open_foes_are_life_size_and_seen_from_where_the_party_stands(story):
    t = story("......\n...H..\nE..R..\n...H..\n......")
    set_upon(t.world, sorted(t.world.actors, key=lambda each: each.unit.name))
    line_up = t.game.line_up
    assert (line_up.scale, line_up.eye[:2]) == (1, (t.party.x, t.party.y))
    assert line_up.heading == t.state.battle.heading


def test_those_that_are_summoned_are_in_clear_view_too(story):
    call = {"name": "Call", "use": [op("summon", actor="Brute", count=2)]}
    t = story("..E.c...", {"abilities": [call]}, c=actor("Husk", Abilities=["Call"]))
    t.until(lambda: t.state.battle and t.state.battle.stage == "orders").do("choose end_turn")
    t.until(lambda: t.state.battle.summoned)
    assert len(t.game.line_up.foes) == 3
    assert list(faults(Drawn(t.world), t.game.line_up)) == []


@pytest.mark.slow
@pytest.mark.parametrize("floor", load_campaign("breakout_site").plans)
def test_every_encounter_of_the_breakout_site_is_in_clear_view_from_every_side(floor):
    world, dice = new_game(load_campaign("breakout_site")), random.Random(floor)
    arrive(world, Spot(floor, next(iter(world.campaign.plans[floor].cells))), None)
    drawn, party, found, battles = Drawn(world), world.state.party, [], 0
    hostile = [each for each in world.actors if world.kind(each.unit).hostile]
    for foe, east, south in itertools.product(hostile, range(-3, 4), range(-3, 4)):
        square = (foe.square[0] + east, foe.square[1] + south)
        # It may have chased the party a little way. The party stands anywhere that it fits.
        if abs(east) + abs(south) not in (1, 3) or not world.floor.colliders.is_clear(square):
            continue
        party.x, party.y = (middle + dice.uniform(-0.65, 0.65) for middle in centre(square))
        if not world.floor.colliders.sees(party.eye_point, (foe.x, foe.y, 1)):
            continue
        for each in hostile:
            each.mood, each.cluster = "idle", each.band
        set_upon(world, [foe])
        battle, battles = world.state.battle, battles + 1
        for number in range(dice.choice((0, 0, 6 - len(battle.foes)))):  # As if it had called for help.
            battle.summoned.append(new_unit(world, f"unit#{number}", "Husk", OPPOSITION))
            battle.places[f"unit#{number}"] = battle.spots[-1]
        found += [f"{party.x:.2f},{party.y:.2f}: {fault}" for fault in faults(drawn, Eye(world).line_up)]
        world.state.battle = None
    assert battles > len(hostile) > 0
    assert found == []

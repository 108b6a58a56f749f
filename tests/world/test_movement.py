import itertools
import math

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from crawler.content.passage import Body
from crawler.grid import centre
from crawler.saves.snapshot import state_hash
from crawler.world.events import Impact
from crawler.world.solids import solid_around, solid_around_party
from tests.support.tales import actor, switch

ROOM = "\n".join(["#" * 11, *["#.........#"] * 4, "#....E....#", *["#.........#"] * 4, "#" * 11])
BUSY = """
    ###########
    #..#.p#.H.#
    #..B..D...#
    #V##L.#####
    #~.G.E.~~.#
    ##.##.C.#m#
    #.P..W..S.#
    ###########
"""
ALIASES = ["Move Forward", "Move Back", "Move Left", "Move Right", "Look Left", "Look Right", "Look Down"]
moves = st.lists(
    st.tuples(
        st.sets(st.sampled_from([*ALIASES, "Move Forward", "Run", "Crouch", "Action A", "Fire"])),
        st.integers(1, 70),
    ),
    min_size=4,
    max_size=25,
)
briefly = settings(
    max_examples=30,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],  # Shrinking a whole game takes many minutes.
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def busy(tale, device="keyboard"):
    return tale(BUSY, device, L=switch("toggle", "D"), B={"t": "broken_door", "gap": 0.7})


def play(t, script):
    for held, ticks in script:
        t.controller.let_go(*held)
        for alias in sorted(held):
            t.controller.set(alias, 1.0)
        for _ in range(ticks):
            t.controller.tick()
            yield
    t.controller.let_go()


@pytest.mark.parametrize(
    ("held", "speed"), [((), 3.4), (("Run",), 5.6), (("Crouch", "Run"), 1.8), (("Move Left",), 3.4)]
)
def test_speeds(tale, held, speed):
    t = tale(ROOM, "keyboard")
    list(play(t, [({"Move Forward", *held}, 60)]))
    assert math.dist((t.party.x, t.party.y), (11, -11)) == pytest.approx(speed)


def test_sliding_along_a_wall_is_the_same_in_all_four_directions(tale):
    ends = []
    for side, drift in itertools.product(["north", "east", "south", "west"], [-150, 150]):
        t = tale(ROOM, "keyboard").do(f"face {side}")
        t.controller.player.move_mouse(drift, 0)
        t.do("hold Move Forward 5")
        ends.append(sorted([abs(t.party.x - 11), abs(t.party.y + 11)]))
    assert ends[0] == pytest.approx([17 * math.sin(math.radians(18)), 8.7], abs=0.01)
    assert all(end == pytest.approx(ends[0], abs=0.005) for end in ends)


def test_a_crawl_needs_a_crouch_and_holds_it_until_there_is_headroom(tale):
    t = tale("#######\n#E~~..#\n#######").do("hold Move Forward 2; expect at 1,1; walk 3,1; wait 1")
    assert t.party.crouched and t.party.eye < 1.1
    t.do("hold Move Forward 2; wait 1")
    assert not t.party.crouched and t.party.eye == pytest.approx(1.6)


@pytest.mark.parametrize("letter", "#GSWCP")
def test_long_frames_carry_nobody_through_anything(tale, letter):
    t = tale(f"######\n#E{letter}..#\n##.###\n######")
    t.controller.set("Move Forward", 1)
    t.controller.set("Run", 1)
    for drift, seconds in itertools.product([0, 1], [0.1, 1, 5, 5]):
        t.controller.set("Move Right", drift)
        t.game.frame(seconds)
        assert not solid_around_party(t.world)
        assert t.party.x < 5 and t.party.y > -4


def test_a_bolt_that_would_stop_exactly_on_a_wall_hits_it(tale):
    t = tale("##########\n#E.......#\n##########").do("press Fire; wait 1")
    assert [event.at[0] for event in t.events if isinstance(event, Impact)] == pytest.approx([18], abs=0.01)


def test_a_gun_that_is_too_hot_will_not_fire_until_it_cools(tale):
    t = tale(ROOM).do("hold Fire 2.4; wait 0.5")
    assert sum(isinstance(event, Impact) for event in t.events) == 5
    assert t.do("wait 15").hero.trackers["heat"] == 0


@pytest.mark.parametrize("letter", ".~DSWGCBPV")
@pytest.mark.parametrize(
    "body", [Body(0.4, 0.5), Body(1.1, 1), Body(1.11, 1.8), Body(0.5, 0.5, True), Body(1.9, 2.5)]
)
def test_collision_agrees_with_lets(tale, letter, body):
    world = tale(f"#######\n#E.{letter}..#\n#######").world
    for is_open in (lambda placed: False, lambda placed: True):
        at = centre((2, 1))
        for _ in range(100):
            at = world.floor.colliders.slide(body, at, (at[0] + 0.05, at[1]), is_open)
        assert (at[0] > 9) == world.floor.passage.lets((3, 1), body, is_open)


@briefly
@given(moves, st.sampled_from(["use L; walk 1,1", "walk 7,4", "walk 9,4", "use L; walk 6,2", "wait 0"]))
def test_no_input_leaves_a_body_inside_a_solid(tale, script, start):
    t = busy(tale).do(start)
    for _ in play(t, script):
        assert not solid_around_party(t.world)
        for each in t.world.awake:
            assert not solid_around(t.world, each, t.world.kind(each.unit).body, each.id)


@pytest.mark.slow
@briefly
@given(moves, st.integers(0, 10_000), st.sampled_from(["use L", "press Fire", "use L; hold Move Right 0.4"]))
def test_save_then_load_at_any_tick_continues_to_the_same_state(tale, script, when, start):
    straight, reloaded = busy(tale).do(start), busy(tale).do(start)
    when %= sum(ticks for _, ticks in script)
    for t in (straight, reloaded):
        for tick, _ in enumerate(play(t, script)):
            if t.game.panel:  # What is half chosen in a panel is the player's, and no part of a save.
                break
            if tick == when and t is reloaded:
                t.game.save("a")
                t.game.load("a")
        t.controller.let_go()
        t.do("fight; wait 1")
    assert state_hash(reloaded.state) == state_hash(straight.state)


def test_a_flyer_is_no_walker(tale):
    t = tale("#######\n#E.B.f#\n#######", f=actor("Drifter", Width=0.3)).do("wait 4; expect not battle")
    assert t.actor("f").square == (3, 1)

"""The search that judges the prover, on campaigns whose answers are known."""

import pytest

from crawler.content.loading import load_campaign
from tests.authoring.proving.exhaustive_search import search
from tests.authoring.proving.random_campaigns import ACTORS
from tests.authoring.proving.random_rules import has
from tests.support.tales import actor, op, rule, sheet, switch

DOOM = op("endGame", ending="Doom", won=False)
GIVE_KEY = op("give", item="Brass Key")


@pytest.fixture
def searched(level):
    return lambda art, **more: search(load_campaign(level(art, actors=ACTORS, **more)))


def on(event, *then, when=None, once=True, **filters):
    return rule(f"Story: {event}", *then, trigger={"event": event, **filters}, when=when or {}, once=once)


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("blames-winning-answer", "softlock"),
        ("blind-panel", "unwinnable"),
        ("corner", "sound"),
        ("fetch-quest-unknown", "sound"),
        ("sound-but-masked-key", "unwinnable"),
        ("take-does-nothing", "sound"),
        ("unwinnable-but-won", "softlock"),
    ],
)
def test_it_judges_the_shared_cases(shared, name, verdict):
    assert search(load_campaign(shared / "inputs/proving" / name)).verdict == verdict


def test_past_its_limit_it_gives_no_verdict(shared):
    assert search(load_campaign(shared / "inputs/proving/many-toggles"), 100).verdict == "too large"


def test_it_reports_squares_endings_and_items(searched):
    found = searched("kE~X\n#G##\n#.##")
    assert found.verdict == "sound"
    assert {square for _, square in found.stood_on} == {(0, 0), (1, 0), (2, 0)}
    assert {square for _, square in found.entered - found.stood_on} == {(3, 0), (1, 1)}
    assert (found.endings, found.items) == ({"Escaped"}, {"Brass Key"})


def test_a_lost_ending_is_no_softlock(searched):
    found = searched(".E.X", rules=[on("square_entered", DOOM, at=[0, 0])])
    assert (found.verdict, found.endings) == ("sound", {"Doom", "Escaped"})


def test_a_place_from_which_the_party_can_only_lose_is_one(searched):
    curse = rule("Story: Curse", op("setFlag", flag="f"), trigger={"event": "square_entered", "at": [0, 0]})
    found = searched("..EX", rules=[curse, on("square_entered", DOOM, at=[1, 0], when={"flag": "f"})])
    assert (found.verdict, found.moves) == ("softlock", ("walk 1,0", "walk 0,0"))


@pytest.mark.parametrize(("reach", "verdict"), [(1.9, "unwinnable"), (2.1, "sound")])
def test_it_presses_up_to_bars_and_reaches_through(searched, reach, verdict):
    assert searched("kGEKX", rules=[rule("Interaction: Reach", {"reach": reach})]).verdict == verdict


@pytest.mark.parametrize(("art", "verdict"), [("ELO.QX", "sound"), ("L.EO.QX", "unwinnable")])
def test_it_works_a_switch_from_a_doorway(searched, art, verdict):
    """The lever shuts the near door as it opens the far one."""
    doors = {"O": {"t": "door", "open": True}, "Q": {"t": "door"}}
    assert searched(art, L=switch("toggle", "O", "Q", side="north"), **doors).verdict == verdict


def test_a_door_that_a_script_shuts_at_once_lets_nobody_in(searched):
    undo = on("thing_used", op("setFlag", flag="f", value=False), once=False)
    assert searched("ELDX", L=switch("toggle", "D", flag="f"), rules=[undo]).verdict == "unwinnable"


def test_it_fights_and_searches_the_body(searched):
    found = searched("O.EKX", O=actor("Ogre", Pack={"Brass Key": 1}))
    assert (found.verdict, found.items) == ("sound", {"Brass Key"})


@pytest.mark.parametrize(("barrier", "verdict"), [("G", "sound"), ("W", "unwinnable")])
def test_it_shoots_through_bars_and_not_through_glass(searched, barrier, verdict):
    prize = on("unit_defeated", GIVE_KEY, actor="Ogre")
    assert searched(f"O.{barrier}EKX", O=actor("Ogre"), rules=[prize]).verdict == verdict


def test_it_gets_past_a_monster_and_leaves_it_alive(searched):
    assert searched("E.O.X", O=actor("Ogre"), rules=[on("unit_defeated", DOOM)]).verdict == "sound"


def test_it_goes_down_one_way_stairs_without_the_key(searched):
    down, up = {"t": "stairs", "to": "cellar/u", "one_way": True}, {"t": "stairs", "to": "hall/d"}
    found = searched("k.Ed", d=down, floors={"cellar": sheet("uKX", u=up)})
    assert (found.verdict, found.moves) == ("softlock", ("walk 3,0",))


def test_it_takes_what_it_needs_from_a_chest_and_may_throw_it_away(searched):
    prize = on("thing_used", GIVE_KEY, thing="M", when=has("Scrap"))
    found = searched("cMEKX", c=actor("Chest", Pack={"Scrap": 1}), M=actor("Monk"), rules=[prize])
    assert (found.verdict, found.moves[-1]) == ("softlock", "discard Scrap")


def test_it_cannot_round_a_corner_without_entering_the_square_outside_it(searched):
    assert searched("XS\n.E", rules=[on("square_entered", DOOM, at=[0, 1])]).verdict == "unwinnable"


def test_a_question_whose_every_answer_loses_is_a_losing_move(searched):
    last_words = op("chooseOne", options=[{"label": label, "then": [DOOM]} for label in ("Yes", "No")])
    assert searched(".E.X", rules=[on("square_entered", last_words, at=[0, 0])]).verdict == "sound"


@pytest.mark.parametrize(("seconds", "verdict"), [(1.5, "unwinnable"), (3, "too close"), (5, "sound")])
def test_it_runs_and_walks_against_a_timer(searched, seconds, verdict):
    """The door is twelve metres off, at 5.6 and 3.4 metres a second."""
    assert searched("LE.....DX", L=switch("open", "D", seconds=seconds)).verdict == verdict


def test_it_lets_either_of_two_timers_run_out_first(searched):
    """The longer one, thrown first, can be left to run out while the shorter one is on."""
    levers = {"a": switch("open", flag="a", seconds=9), "b": switch("open", flag="b", seconds=2)}
    prize = on("flag_changed", GIVE_KEY, flag="a", value=False, when={"flag": "b"})
    assert searched("aEKX\nb###", rules=[prize], **levers).verdict == "sound"

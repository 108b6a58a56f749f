"""A player who does only what each hint says wins, with no needless action."""

import json
import re
import shutil
from collections import Counter

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.folders import levels_folder
from crawler.harness.walker import Walker
from crawler.play.game import Game
from tests.authoring.proving.exhaustive_search import search
from tests.authoring.proving.random_campaigns import write_random_campaign
from tests.support.hinting import Follower, with_prover
from tests.support.tales import Tale, actor, op, rule, sheet, switch, write_campaign


def followed(t):
    with_prover(t.game)
    heard = Follower(t.walker).play()
    assert t.state.ending and t.state.ending.won, heard
    return heard


def deeds(heard):
    return [re.split(r"[,.]", text)[0] for text in heard]


def follower_of(level, difficulty=""):
    game = with_prover(Game(load_campaign(level)))
    game.start(0, difficulty)
    return Follower(Walker(game))


def test_a_key_a_door_and_the_exit_are_named_with_their_directions(tale):
    assert followed(tale("#########\n#k..E.KX#\n#########")) == [
        "Pick up the Brass Key, close by to the west.",
        "Open the Door, close by to the east.",
        "Take the Exit, close by to the east.",
    ]


def test_levers_and_keys_that_the_way_out_does_not_need_are_left_alone(tale):
    art = "##########\n#kaEb.D.X#\n###S######\n###.######\n##########"
    t = tale(art, a=switch("open", "S", name="Near Lever"), b=switch("open", "D", name="Far Lever"))
    assert deeds(followed(t)) == ["Use the Far Lever", "Take the Exit"]


def test_of_three_toggles_only_those_of_the_shortest_answer_are_thrown(tale):
    levers = {
        name: switch("toggle", *doors, name=name.upper())
        for name, doors in {"a": ["D", "D2"], "b": ["D2"], "c": ["D2", "D3"]}.items()
    }
    t = tale("############\n#abcE.D.D.D.X#\n############", **levers)
    assert sorted(deeds(followed(t))) == ["Take the Exit", "Use the A", "Use the B", "Use the C"]
    again = Tale(t.folder).do("use b; use a")
    assert deeds(followed(again)) == ["Use the C", "Take the Exit"]


def test_a_key_is_not_spent_on_the_door_that_would_ruin_the_game(tale):
    t = tale("#########\n#.K.kE.KX#\n#########").do("use k")
    followed(t)
    t.do("expect not open K")


def test_a_secret_is_given_away_only_if_there_is_no_other_way(tale):
    assert followed(tale("#######\n#E.P.X#\n#######"))[0].startswith(
        "Look closely at the wall close by to the east"
    )
    assert deeds(followed(tale("#######\n#E.P.X#\n#.###.#\n#.....#\n#######"))) == ["Take the Exit"]


def test_a_scripts_square_is_a_hint_only_where_it_is_off_the_way(tale):
    def opened_at(square):
        script = rule(
            "Story: Plate", op("setFlag", flag="go"), trigger={"event": "square_entered", "at": square}
        )
        art = "###########\n#...E..D.X#\n##G########\n##L########\n###########"
        return deeds(followed(tale(art, L=switch("open", "D", flag="go"), rules=[script])))

    assert opened_at([1, 1]) == ["Walk to the marked place", "Take the Exit"]
    assert opened_at([5, 1]) == ["Take the Exit"]


def test_it_warns_of_a_step_off_the_way_that_would_lose_the_game(tale):
    shuts = rule("Story: Slam", op("setFlag", flag="slam"), trigger={"event": "square_entered", "at": [3, 1]})
    t = tale(
        "########\n#E...DX#\n#....###\n#L######\n########", L=switch("lock", "D", flag="slam"), rules=[shuts]
    )
    assert all("Keep to the dotted way" in text for text in followed(t))


def test_a_block_is_pushed_onto_its_plate_and_a_bad_push_is_called_lost(tale):
    art = "########\n#E.....#\n#.b..o.#\n#......#\n####D###\n####X###\n########"
    t = tale(art, b={"t": "block"}, o=switch("open", "D", kind="floor_plate"))
    heard = followed(t)
    assert deeds(heard) == ["Push the Block"] * 3 + ["Take the Exit"] and "one square to the east" in heard[0]
    ruined = Tale(t.folder).do("push b north")
    with_prover(ruined.game)
    ruined.do("press Hint; expect said 'no longer be won'")


def test_a_target_is_shot_through_its_grate(tale):
    t = tale("##########\n#t.G.E.DX#\n##########", t=switch("open", "D", kind="target"))
    assert deeds(followed(t)) == ["Shoot the Target", "Take the Exit"]


def test_a_timed_door_is_run_for_and_tried_again_after_a_dawdle(tale):
    t = tale("############\n#LE...D...X#\n############", L=switch("open", "D", seconds=6))
    heard = followed(t)
    assert heard[0].startswith("Use the Lever") and "After that" in heard[0], heard
    assert "Use the Lever" in deeds(followed(Tale(t.folder).do("use L; wait 5.5")))


def test_the_timer_to_wait_for_is_the_one_that_is_running(tale):
    idle, running = (switch("open", seconds=20, name=name, flag=name) for name in ("Idle", "Running"))
    door = {"t": "door", "opens_when": {"not": {"any": [{"flag": "Idle"}, {"flag": "Running"}]}}}
    t = tale("#########\n#abE.D.X#\n#########", a=idle, b=running, D=door)
    assert followed(t.do("use b"))[0].startswith("Wait until the Running springs back")


def test_a_longer_way_that_races_no_timer_comes_first(tale):
    art = "##########\n#LE..D..X#\n#k.#####.#\n#a.S..K..#\n##########"
    t = tale(art, L=switch("open", "D", seconds=8, name="Timer"), a=switch("open", "S", name="Winch"))
    heard = deeds(followed(t))
    assert sorted(heard) == ["Open the Door", "Pick up the Brass Key", "Take the Exit", "Use the Winch"]


def test_a_teleporter_is_taken_and_a_pit_is_gone_round(tmp_path):
    legend = {"t": {"t": "teleporter", "to": "7,1"}, "o": {"t": "pit"}}
    floors = {
        "hall": sheet("##########\n#Eo.t#..X#\n#...######", **legend),
        "below": sheet("####\n#..#\n####"),
    }
    assert deeds(followed(Tale(write_campaign(tmp_path, floors)))) == [
        "Step onto the Teleporter",
        "Take the Exit",
    ]


def test_the_answers_through_a_conversation_are_told_in_order(tale):
    talk = {
        "start": {"text": "Well?", "options": [{"text": "Nothing"}, {"text": "A favour", "goto": "more"}]},
        "more": {
            "text": "Go on.",
            "options": [{"text": "No"}, {"text": "Please", "then": [op("give", item="Brass Key")]}],
        },
    }
    hermit = {"Name": "Hermit", "Flags": ["Rooted"], "Model": "survivor", "Talk": "Hermit"}
    t = tale(
        "########\n#h.E.KX#\n########",
        h=actor("Hermit"),
        actors=[hermit],
        sections={"conversations": {"Hermit": talk}},
    )
    assert followed(t)[0].endswith("Answer “A favour”. Answer “Please”.")


def test_a_lever_that_must_be_thrown_from_the_doorway_says_where_to_stand(tale):
    legend = {"L": switch("toggle", "D", "S"), "S": {"t": "door", "open": True, "sealed": True}}
    heard = followed(tale("E.LD...S.X", **legend))
    assert deeds(heard) == ["Use the Lever", "Use the Lever", "Take the Exit"] and "dotted way" in heard[1]


def test_the_answer_to_give_and_what_to_take_from_a_chest_are_told(tale):
    options = [
        {"label": "Kick it", "then": []},
        {"label": "Ask nicely", "then": [op("give", item="Brass Key")]},
    ]
    asks = rule(
        "Story: Idol", op("chooseOne", options=options), trigger={"event": "thing_used", "thing": "i"}
    )
    legend = {
        "i": {"t": "note", "name": "Idol", "text": "Hm"},
        "c": actor("Chest", Pack={"Medkit": 1, "Iron Key": 1}),
    }
    heard = followed(
        tale(
            "###########\n#ciE.K.I.X#\n###########",
            I={"t": "door", "key": "Iron Key"},
            rules=[asks],
            **legend,
        )
    )
    assert any(text.endswith("Answer “Ask nicely”.") for text in heard)
    assert any(text.endswith("Come away with the Iron Key.") for text in heard)


def test_a_spawned_monster_that_carries_the_key_is_followed_through_its_defeat(tale):
    thief = {"Name": "Thief", "Receiver": "Mite", "Flags": ["Hostile", "Rooted"], "Pack": {"Brass Key": 1}}
    spawns = rule("Story: Thief", op("spawn", actor="Thief", at=[1, 1]), trigger="thing_used", once=True)
    t = tale("############\n#......LE.KX#\n############", L=switch("open"), rules=[spawns], actors=[thief])
    assert deeds(followed(t))[1:3] == ["Defeat Thief", "Search what Thief left behind"]


def test_what_is_on_another_floor_comes_after_the_stairs_to_it(tmp_path):
    upper = sheet("########\n#uE.K.X#\n########", u={"t": "stairs", "to": "cellar/d", "name": "Ladder"})
    cellar = sheet("######\n#d..k#\n######", d={"t": "stairs", "to": "hall/u", "name": "Ladder"})
    heard = followed(
        Tale(write_campaign(tmp_path, {"hall": upper, "cellar": {**cellar, "name": "The Cellar"}}))
    )
    assert (
        heard[0]
        == "Take the Ladder, close by to the west.\n\nAfter that: Pick up the Brass Key, on The Cellar."
    )


@pytest.mark.slow
@pytest.mark.parametrize("level", ["fixture_hall", "breakout_site", "drowned_abbey"])
def test_a_shipped_campaign_is_won_by_hints_alone(level, tmp_path):
    """Hints take fights as won and fetch no gear for them, so the party is made strong."""
    folder = shutil.copytree(levels_folder() / level, tmp_path / level)
    file = folder / "conditions.json"
    rules = json.loads(file.read_text()) if file.exists() else {"conditions": []}
    strong = (op("modify", property=name, operation="multiply", value=100) for name in ("hpMax", "damage"))
    rules["conditions"] += [
        rule("Unit: Strong", *strong, decision="Unit: Modifiers", when={"team": "Player Unit"})
    ]
    file.write_text(json.dumps(rules))
    follower = follower_of(folder)
    heard = follower.play(most=300)
    assert follower.game.world.state.ending.won, heard[-3:]
    assert not any(re.search(r"\d+,\d+|[@/`_]", text) for text in heard)


@pytest.mark.slow
def test_random_campaigns_are_won_by_hints_and_called_lost_only_when_a_search_agrees(tmp_path):
    counts = Counter()
    for seed in range(80):
        follower = follower_of(write_random_campaign(tmp_path / str(seed), seed))
        verdict = prove(follower.game.campaign).verdict
        heard = follower.play(most=40)
        world = follower.game.world
        end = "won" if world.state.ending and world.state.ending.won else follower.game.hints.advice.verdict
        counts[verdict, end] += 1
        assert end == "won" or (len(heard) == 1 and verdict not in ("sound", "softlock")), (seed, heard)
        if end == "lost":
            assert search(world.campaign, start=world.state).verdict in ("unwinnable", "too large"), seed
    assert counts["sound", "won"] >= 10 and counts["softlock", "won"] and counts["unwinnable", "lost"], counts

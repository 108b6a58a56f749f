"""What the player is shown while exploring, and the small things that could confuse."""

import json

import pytest

from crawler.audio.cues import cues_for
from crawler.play.layout import theme
from crawler.play.layout.marks import Text
from crawler.world.events import Refused
from tests.support.reading import marks, on_screen
from tests.support.tales import Tale, actor, op, rule, sheet, switch

AWAY = actor("Husk", "east")
LONG = f"{'#' * 22}\n#E{'.' * 19}#\n{'#' * 22}"


def hint(text, trigger="game_started"):
    return rule(text[:20], op("say", style="hint", text=text), trigger=trigger, once=True)


def test_the_plate_shows_the_monster_aimed_at_and_then_the_one_last_hit(tale):
    stagger = rule("Actor: Stagger", {"staggerSeconds": 1, "steadySeconds": 3})
    t = tale("########\n#E.G..H#\n########", H=AWAY, rules=[stagger]).do("look H")
    assert on_screen(t.game, "target").split() == ["Unaware", "Husk", "18/18"]
    t.do("hold Fire 0.5; wait 0.4; face west")
    assert on_screen(t.game, "target").split()[-3:] == ["Husk", "−6", "12/18"]
    assert on_screen(t.do("wait 4").game, "target") == ""


@pytest.mark.parametrize("husk", [actor("Husk", "east", Mask="dark"), actor("Trader")])
def test_the_plate_gives_away_no_masked_monster_and_names_no_friend(tale, husk):
    t = tale("######\n#E..H#\n######", H=husk, actors=[{"Name": "Scout", "Mask": "dark"}])
    assert on_screen(t.game, "target") == ""


def test_the_plate_warns_of_a_blast_that_would_reach_the_party_by_a_chain(tale):
    art, canister = "########\n#E.?.c.#\n########", {"t": "canister", "side": "north"}
    far = tale(art.replace("?", "."), c=canister).do("look c")
    assert "Shoot it" in on_screen(far.game, "target")
    chained = tale(art.replace("?", "d"), c=canister, d={**canister, "side": "south"}).do("look c")
    assert "Too near" in on_screen(chained.game, "target")


def test_the_party_is_unseen_then_noticed_then_hunted(tale):
    t = tale("######\n#E...#\n####.#\n#.H..#\n######")
    assert on_screen(t.game, "exposure") == "Unseen"
    assert on_screen(t.do("press Fire; wait 1").game, "exposure") == "Noticed"
    t.until(lambda: t.actor("H").square == (3, 1))
    assert on_screen(t.game, "exposure") == "Hunted"


def test_a_thrown_switch_is_no_error_and_a_sealed_door_is(tale):
    t = tale("######\n#ELDS#\n######", L=switch("open", "D"))
    for script, words, colour, sounds in (
        ("use L; use L", "Already thrown", theme.FAINT, 0),
        ("use S", "Sealed", theme.RED, 1),
    ):
        t.do(script)
        shown = [mark for mark in marks(t.game, Text, "crosshair", "log") if mark.text.endswith(words)]
        assert [mark.colour for mark in shown] == [colour, colour]
        last = [each for each in t.events if isinstance(each, Refused)][-1]
        assert len(cues_for(t.world, [last])) == sounds


def test_the_map_calls_each_actor_by_its_name(tale):
    t = tale("######\n#E.ab#\n######", a=actor("Trader", Name="Aid Station"), b=actor("Chest")).do(
        "press Map"
    )
    lines = on_screen(t.game).splitlines()
    assert {"Aid Station", "Chest"} <= {*lines} and "Actor" not in lines


def test_essence_is_explained_when_first_gained_and_in_a_shop(tale):
    pays = rule("Pay", op("adjust", attribute="essence", amount=2, to="self"), trigger="square_entered")
    t = tale("######\n#E..t#\n######", t=actor("Trader"), rules=[pays]).do("walk 2,1")
    assert "Essence is money" in on_screen(t.game, "hint")
    t.do("expect said 'Gained 2 Essence.'; expect said 'Gained 2 Ess.'; save one; load one; walk 3,1")
    assert on_screen(t.game, "hint") == ""
    assert "Essence is money" in on_screen(t.do("use t").game) and "it has" not in on_screen(t.game)


@pytest.mark.parametrize(("device", "how"), [("keyboard", "click"), ("xbox", "choose")])
def test_each_difficulty_is_described(level, device, how):
    folder = level("####\n#E.#\n####")
    file = json.loads((folder / "campaign.json").read_text())
    file |= {"difficulties": {"Mild": "", "Grim": ""}, "difficulty_notes": {"Grim": "No mercy."}}
    (folder / "campaign.json").write_text(json.dumps(file))
    t = Tale(folder, device).do(f"title; {how} new")
    assert "Mild\nGrim\nNo mercy." in on_screen(t.game).replace("\n\n", "\n")
    assert t.do(f"{how} difficulty:Grim").state.difficulty == "Grim"


def test_a_hint_goes_once_it_is_obeyed_and_read_and_one_obeyed_in_the_queue_never_shows(tale):
    texts = ("Hold {Crouch} to get down low. " * 3, "Press {Fire}.", "Mind the step.")
    t = tale(
        LONG, rules=[rule("All", *(op("say", style="hint", text=x) for x in texts), trigger="game_started")]
    )
    t.do("wait 0.5; press Crouch; press Fire; wait 1")
    assert "get down low" in on_screen(t.game, "hint")
    assert on_screen(t.do("wait 2").game, "hint") == "Mind the step."


def test_a_hint_goes_when_the_party_has_left_its_place(tale):
    t = tale(LONG, rules=[hint("Look at this wall. " * 10)])
    assert on_screen(t.do("walk 6,1").game, "hint") and not on_screen(t.do("walk 11,1").game, "hint")


def test_no_hint_outlasts_the_start_or_end_of_a_battle_a_floor_or_a_load(tale):
    long = " And so on." * 30
    rules = [
        hint("Before" + long),
        hint("During" + long, "battle_started"),
        hint("After" + long, "battle_ended"),
    ]
    below = sheet("####\n#u.#\n####", u={"t": "stairs", "to": "hall/d"})
    t = tale(
        "######\n#dE.m#\n######", d={"t": "stairs", "to": "below/u"}, floors={"below": below}, rules=rules
    )
    hints = t.game.ui.feed.hints

    def queued():
        return [text.split()[0] for text in hints if text.endswith(long)]

    assert t.do("wait 0.1; save one") and queued() == ["Before"]
    assert t.until(lambda: t.state.battle) and queued() == ["During"]
    assert t.do("fight") and queued() == ["After"]
    assert t.do("walk 1,1; expect floor below") and queued() == []
    assert t.do("load one").until(lambda: t.state.battle).do("load one") and queued() == []


@pytest.mark.parametrize("device", ["keyboard", "xbox"])
def test_the_ge_tools_show_when_paused_or_by_a_setting_and_work_all_the_same(tale, device):
    t = tale(LONG, device).do("press Map")
    assert "GE " not in on_screen(t.game) and "Rankings" in on_screen(t.game)
    t.do("press Action B; press Pause")
    assert "GE Dump" in on_screen(t.game)
    t.do("click hud:dump; expect panel 'GE Dump'; press Action B; choose settings; choose tab:Display")
    assert "GE " not in on_screen(t.game, "footer")
    assert "GE Dump" in on_screen(t.do("choose ge_tools").game, "footer")

"""What Battle Mode shows, and how few presses an order takes."""

import pytest

from crawler.harness.menus import _presses_to
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import Text
from tests.battle.test_intents import SMASH, WIND_UP
from tests.play.test_screens import SHAPES, flaws
from tests.support.tales import rule

RULES = [
    rule("Battle: Intents", {"binding": True}),
    rule("Battle: Weaknesses", {"learnWeaknesses": True}),
    rule("Battle: Orders", {"skipLonePick": True, "startFromFirstUnit": True}),
    rule(
        "Supplies",
        {"refill": False},
        decision="Battle: Refill",
        priority=900,
        when={"ability.tags": "supply"},
    ),
]
HIT = {"name": "Hit", "target": "solo", "use": "damage amount=10"}
BURN = {"name": "Burn", "target": "solo", "tags": "quick", "use": "damage amount=4 tag=fire"}
STUN = {"name": "Stun", "target": "solo", "tags": "quick", "use": "status name=Stunned turns=2"}
BASH = {
    "name": "Bash",
    "target": "solo",
    "use": '[{"op": "damage", "amount": "1d4+3"}, '
    '{"op": "status", "name": "Stunned", "when": [{"type": "random", "params": {"chance": 0.01}}]}]',
}
DRY = {"Modifiers": [{"property": "damageTaken", "operation": "multiply", "value": 2, "tag": "fire"}]}
WAYS = pytest.mark.parametrize(("device", "how"), [("keyboard", "click"), ("xbox", "choose")])


@pytest.fixture
def fight(fight):
    return lambda *abilities, **more: fight(*abilities, rules=RULES, **more)


def shown(f):
    layers = LayerComposer().layers(f.tale.game)
    return " ".join(mark.text for mark in layers["panel 0"] if isinstance(mark, Text) and mark.text)


def test_both_of_a_foes_blows_are_shown_and_their_sum_is_on_the_victims_card(fight):
    f = fight(HIT, BASH, dummy={"Abilities": ["Bash"], "Attributes": {"hpMax": 40, "actionsMax": 2}})
    assert shown(f).count("Bash → Hero 4–7 damage, maybe Stunned") == 2
    assert "−12 coming" in shown(f)


@pytest.mark.parametrize(("hp", "word"), [(4, "fatal"), (7, "may kill"), (8, "coming")])
def test_a_card_warns_of_a_blow_that_could_fell_its_unit(fight, hp, word):
    f = fight(HIT, BASH, dummy={"Abilities": ["Bash"]}, hero={"Attributes": {"hpMax": hp}})
    assert f"−6 {word}" in shown(f)


def test_a_wind_up_says_what_it_is_for_and_a_stun_strikes_the_blow_out(fight):
    f = fight(STUN, WIND_UP, SMASH, hero={"Abilities": ["Stun"]}, dummy={"Abilities": ["Wind Up", "Smash"]})
    assert "Wind Up readies Smash" in shown(f)
    assert "Smash → Hero 9 damage" in shown(f.pass_turn())
    assert "Smash Stunned" in shown(f.play("Stun", 1)) and "coming" not in shown(f)
    assert "Stunned: Dummy cannot use Smash." in f.pass_turn().tale.game.messages


def test_a_weakness_is_on_the_card_and_in_the_journal_once_it_is_learned(fight):
    f = fight(BURN, dummy=DRY | {"Attributes": {"hpMax": 16}})
    assert "×2" not in shown(f) and "1 Dummy: 4 damage" in shown(f)
    assert "fire ×2" in shown(f.play("Burn", 1)) and "1 Dummy: 8 damage, fatal" in shown(f)
    f.play("Burn", 1).tale.do("press Journal; choose monsters")
    assert "Dummy Weak to: fire ×2" in shown(f)


@WAYS
def test_pointing_at_a_foe_tells_its_story_and_its_statuses(fight, device, how):
    guard = {"Name": "Guard", "Receiver": "Dummy", "Flags": ["Protector"], "Text": "It stands in the way."}
    f = fight(STUN, foes=["Dummy", "Guard"], actors=[guard], device=device).play("Stun", 2)
    assert "Protected" in shown(f) and "in the way" not in shown(f)
    f.tale.do(f"{how} 'unit:{f.foe(2).id}'")
    for words in ("It stands in the way.", "Protector: while", "Stunned (1 round left): It cannot act."):
        assert words in shown(f)


@WAYS
def test_a_lone_target_needs_no_picking_and_two_still_do(fight, device, how):
    for foes, hp in ((["Dummy"], 30), (["Dummy", "Dummy"], 40)):
        f = fight(HIT, foes=foes, device=device)
        f.tale.do(f"{how} 'offer:{f.hero.id}:Hit'")
        assert f.foe().hp == hp


@WAYS
def test_items_have_their_own_tab(fight, device, how):
    f = fight(HIT, hero={"Pack": {"Medkit": 2}}, device=device).pass_turn()
    assert "Medkit" not in shown(f)
    f.tale.do(f"{how} tab:items")
    assert "2 carried Medkit" in shown(f) and "Hit" not in shown(f)
    f.tale.do(f"{how} tab:abilities; {how} 'offer:{f.hero.id}:Medkit'")  # A script need not name the tab.
    assert f.hero.hp == 50


def test_a_pads_bumpers_turn_the_tab(fight):
    f = fight(HIT, hero={"Pack": {"Medkit": 2}})
    assert f.tale.do("press Scroll Down").game.panel.offer.name == "Medkit"
    assert f.tale.do("press Scroll Up").game.panel.offer.name == "Hit"


def test_ending_the_round_says_who_has_not_acted_and_the_next_starts_from_the_first_unit(fight):
    f = fight(HIT, party=["Hero", "Medic"]).play("Hit", 1)
    f.tale.walker.menus.focus("end_turn")
    assert f.tale.game.panel.unit.name == "Medic" and "Still ready: Medic" in shown(f)
    assert "Hero's move" in shown(f.pass_turn())


def test_charges_say_when_they_come_back(fight):
    f = fight({**HIT, "units": 2}, {**BURN, "units": 1, "tags": "quick,supply"})
    assert "2 left this battle Hit" in shown(f) and "1 left until a rest Burn" in shown(f)
    assert "0 left until a rest Burn" in shown(f.play("Burn", 1))


@pytest.mark.slow
def test_a_crowded_battle_fits_every_window_and_the_pad_reaches_everything(fight):
    many = [{**HIT, "name": f"Long Ability {number}", "units": 3, "tags": "supply"} for number in range(13)]
    boss = DRY | {
        "Abilities": ["Bash", "Call"],
        "Attributes": {"hpMax": 400, "actionsMax": 2},
        "Text": "Big. " * 30,
    }
    call = {"name": "Call", "units": 1, "use": "summon actor=Husk count=3"}
    guard = {"Name": "Heart Warden", "Receiver": "Dummy", "Flags": ["Protector"], "Abilities": ["Call"]}
    f = fight(
        BURN, BASH, call, *many, dummy=boss, actors=[guard], foes=["Dummy", "Heart Warden", "Dummy"],
        party=["Hero", "Medic", "Scout", "Scout"],
    )  # fmt: skip
    game, found = f.play("Burn", 2).pass_turn().tale.game, []
    assert len(game.panel.drawing.foes()) == 6
    for pixels, scale in SHAPES:
        game.settings.ui_scale = scale
        game.resize(pixels)
        for widget in game.panel.widgets():
            _presses_to(game.panel, widget.id)
            game.panel.set_focus(widget.id)
            found += [f"{widget.id} at {pixels} x{scale}: {flaw}" for flaw in flaws(game)]
    assert not found, "\n".join(found)

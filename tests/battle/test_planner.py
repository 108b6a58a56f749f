"""The planner finds the answers that a thoughtful player would, from what a player is shown."""

from crawler.battle.bots import GreedyBot, MasherBot
from crawler.battle.planner import PlannerBot
from crawler.saves.snapshot import state_hash
from crawler.world.state import Order
from tests.support.fights import Fight
from tests.support.tales import rule

HIT = {"name": "Hit", "target": "solo", "use": "damage amount=10"}
BURN = {"name": "Burn", "target": "solo", "use": "damage amount=8 tag=fire"}
SHOWN = [rule("Battle: Intents", {"binding": True}), rule("Battle: Weaknesses", {"learnWeaknesses": True})]


def foe(name, hp, *abilities, **more):
    return {"Name": name, "Flags": ["Hostile"], "Attributes": {"hpMax": hp}, "Abilities": abilities, **more}


def fight(tale, ours, theirs, foes, party=("Hero",), **more):
    hero = {"Abilities": [row["name"] for row in ours]}
    names = [each["Name"] for each in foes]
    return Fight(tale, *ours, *theirs, hero=hero, foes=names, actors=foes, party=party, rules=SHOWN, **more)


def plan(f):
    return PlannerBot().order(f.world, f.hero)


def test_it_interrupts_a_wind_up_that_greedy_ignores(tale):
    knock = {"name": "Knock", "target": "solo", "use": "damage amount=1; cleanse name=Protector"}
    smash = {
        "name": "Smash",
        "target": "solo",
        "use": "damage amount=45",
        "requires": {"unit.buffs": "Protector"},
    }
    wind = {"name": "Wind", "use": "status name=Protector turns=3 to=self"}
    f = fight(tale, [HIT, knock], [smash, wind], [foe("Ogre", 60, "Wind", "Smash")])
    assert plan(f).offer == "Hit"
    f.pass_turn()
    assert (plan(f).offer, GreedyBot().order(f.world, f.hero).offer) == ("Knock", "Hit")


def test_it_braces_against_a_blow_that_would_fell_it(tale):
    smash = {"name": "Smash", "target": "solo", "use": "damage amount=60", "units": 1}
    assert plan(fight(tale, [HIT], [smash], [foe("Ogre", 30, "Smash")])).offer == "Brace"


def test_it_takes_the_dangerous_foe_before_the_weak_one(tale):
    maul = {"name": "Maul", "target": "solo", "use": "damage amount=12"}
    f = fight(tale, [HIT], [maul], [foe("Gnat", 10, "Poke"), foe("Bear", 20, "Maul")], party=("Hero", "Hero"))
    assert plan(f).picks == [f.foe(2).id]
    assert GreedyBot().order(f.world, f.hero).picks == [f.foe(1).id]


def test_it_does_not_know_a_weakness_until_it_is_learned(tale):
    weak = [{"property": "damageTaken", "operation": "multiply", "value": 3, "tag": "fire"}]
    f = fight(tale, [HIT, BURN], [], [foe("Moth", 200, "Poke", Modifiers=weak)])
    assert plan(f).offer == "Hit"
    assert plan(f.play("Burn", 1)).offer == "Burn"


def test_its_orders_do_not_depend_on_the_dice_to_come_and_change_nothing(tale):
    gamble = {"name": "Gamble", "target": "solo", "use": "damage amount=1d20"}
    f, orders = fight(tale, [HIT, gamble], [], [foe("Rat", 15, "Poke"), foe("Bat", 18, "Poke")]), []
    for seed in range(12):
        f.world.state.dice.seed = seed
        before = state_hash(f.world.state)
        orders.append(plan(f))
        assert state_hash(f.world.state) == before
    assert all(order == orders[0] for order in orders)


def test_the_masher_does_what_pressing_the_button_does(tale):
    f = fight(tale, [BURN, HIT], [], [foe(name, 90, "Poke") for name in ("Bear", "Wolf", "Boar")])
    order = MasherBot().order(f.world, f.hero)
    f.tale.do('press "Action A"\npress "Action A"')
    hurt = [foe.id for foe in map(f.foe, (1, 2, 3)) if foe.hp == 90 - 8]
    assert order == Order(f.hero.id, "Burn", "solo", hurt)


def test_a_walkthrough_can_have_the_planner_fight(tale):
    smash = {"name": "Smash", "target": "solo", "use": "damage amount=60", "units": 1}
    f = fight(tale, [HIT], [smash], [foe("Ogre", 30, "Smash")])
    f.tale.do("bot planner\nfight")
    assert (f.hero.hp, f.tale.state.kills) == (20, 1)

"""Descriptions give today's numbers, in words that a player can read."""

import re
from typing import get_args

import pytest

from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.condition_words import Conditions
from crawler.content.describing import describe
from crawler.content.effects import StatusKind, Trigger, TriggerEvent
from crawler.content.loading import load_campaign
from crawler.content.trigger_words import trigger_words
from crawler.rules import When
from crawler.rules.catalog import CONDITION_TYPES
from crawler.saves.snapshot import state_hash
from crawler.world.descriptions import describe_for, describe_status
from crawler.world.start import new_game
from crawler.world.state import Stack, StatusOn
from tests.support.tales import op

QUICK = {"target": "solo", "tags": "quick"}
STRONG = {"Attributes": {"hpMax": 50, "power": 2}}
HUGE = {"Attributes": {"hpMax": 5000}}
SYNTAX = re.compile(
    r"[$\[\]{}=*/_<>]|\dd\d|[a-z][A-Z]|\b(min|max)\(|\(\(|\bhp\b|\bx\d|\d\.\d{3}|[a-z]\.[a-z]|  |None"
)


def preset(name, **params):
    return {"preset": name, "params": params}


def reckoned(sign, *values):
    return preset("arithmetic", op=sign, values=list(values))


def told(f, name):
    return describe_for(f.world, f.hero, f.world.campaign.abilities[name])


def damage_told(f, name):
    found = re.search(r"takes (\d+)(?: to (\d+))? \w+ damage", told(f, name))
    return int(found[1]), int(found[2] or found[1])


def damage_dealt(f, name, times):
    blows = set()
    for _ in range(times):
        before = f.foe().hp
        blows.add(before - f.play(name, 1).foe().hp)
    return min(blows), max(blows)


def test_the_range_told_is_the_range_dealt_as_power_and_modifiers_change(fight):
    shot = {"name": "Zap", "use": "damage amount=1d3+3 tag=fire", **QUICK}
    lens = {
        "name": "Lens",
        "kind": "gear",
        "modifiers": "damage multiply=1.5 tag=fire; damage add=9 tag=cold",
    }
    f = fight(shot, lens, hero=STRONG, dummy=HUGE)
    assert told(f, "Zap") == "One foe takes 9 to 12 fire damage. Takes no action."
    assert damage_dealt(f, "Zap", 12) == (9, 12)
    f.hero.worn.clear()
    assert damage_told(f, "Zap") == damage_dealt(f, "Zap", 12) == (6, 8)


def test_a_formula_is_worked_out_and_says_what_it_depends_on(fight):
    worth = preset("sum_cards", zones="pack", filter={"name": "Scrap"}, field="appraisal")
    amount = reckoned("+", 3, reckoned("min", 6, reckoned("/", worth, 4)))
    belt = {"name": "Belt", "kind": "gear", "modifiers": [{"property": "shieldMax", "value": amount}]}
    f = fight(belt, {"name": "Zap", "use": [op("damage", amount=amount)], **QUICK})
    assert told(f, "Belt") == "+3 max shield (depends on Scrap carried)."
    f.hero.pack.append(Stack("Scrap", 2))
    assert told(f, "Belt") == "+5 max shield (depends on Scrap carried)."
    assert damage_told(f, "Zap") == damage_dealt(f, "Zap", 1) == (5, 5)


def test_gear_that_is_not_worn_is_told_as_if_it_were_and_nothing_changes(fight):
    axe = {"name": "Axe", "kind": "gear", "use": "damage amount=4", "modifiers": "power add=3", **QUICK}
    f = fight({**axe, "cost": "heat=20", "modifiers": "power add=3; heatCost multiply=0.5"})
    worn, f.hero.worn = f.hero.worn, []
    before, words = state_hash(f.world.state), told(f, "Axe")
    assert state_hash(f.world.state) == before
    f.hero.worn = worn
    assert words.startswith("One foe takes 7 kinetic damage. Takes no action. Adds 10 heat.")
    assert (damage_dealt(f, "Axe", 1), f.hero.trackers["heat"]) == ((7, 7), 10)


def test_healing_counts_its_modifiers(fight):
    mend = {"name": "Mend", "use": "heal amount=10", "modifiers": "healing multiply=1.5", "tags": "quick"}
    f = fight(mend)
    f.hero.trackers["hp"] = 1
    assert told(f, "Mend").startswith("Hero regains 15 health.")
    assert f.play("Mend").hero.hp == 16


def test_a_status_is_explained_where_it_is_given_and_where_it_is_borne(fight):
    burn = [op("damage", amount=reckoned("min", 6, "$value"), tag="fire")]
    statuses = {"Burning": {"harmful": True, "effects": [{"trigger": "turn_ended", "then": burn}]}}
    torch = {"name": "Torch", "use": "status name=Burning turns=4 value=4", **QUICK}
    f = fight(torch, hero=STRONG, sections={"statuses": statuses})
    assert told(f, "Torch") == (
        "One foe gets Burning for 2 rounds. Takes no action. "
        "Burning: each round, after acting, takes 4 fire damage."
    )
    f.play("Torch", 1).play("Torch", 1)
    assert describe_status(f.world, f.foe(), "Burning") == "Each round, after acting, takes 6 fire damage."
    assert [f.pass_turn().foe().hp for _ in range(3)] == [34, 28, 28]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (
            {
                "target": "solo",
                "use": [
                    op(
                        "damage",
                        amount=reckoned("/", preset("tracker_value", tracker="hp", owner="subject"), 2),
                    )
                ],
            },
            "One foe takes kinetic damage equal to half the target's health.",
        ),
        (
            {
                "effects": [
                    {
                        "trigger": {"event": "damaged", "by": "self"},
                        "then": [op("heal", amount=reckoned("*", 0.3, "$amount"))],
                    }
                ]
            },
            "On hurting anyone, regains health equal to 30% of the damage.",
        ),
        (
            {"target": "all", "use": [op("roll", name="luck", value="2d6"), op("damage", amount="$luck")]},
            "Every foe takes 2 to 12 kinetic damage.",
        ),
        (
            {
                "use": [op("adjust", attribute="luckyStreak", amount=1)],
                "requires": {"not": {"unit.buffs": ["A", "B"]}},
            },
            "The user gains 1 lucky streak until the battle ends. Only if the user is not A or B.",
        ),
        (
            {"modifiers": [{"property": "flee", "operation": "forbid", "while": [{"type": "boss_active"}]}]},
            "Cannot flee while a boss is in the battle.",
        ),
    ],
)
def test_what_no_unit_can_tell_is_put_in_words(row, words):
    assert describe(Ability.model_validate({"name": "It", **row})) == words


def test_every_condition_type_and_event_has_words():
    phrases = []
    for name, kind in CONDITION_TYPES.items():
        entry = {"type": name, "params": {key: "Thing" for key, each in kind.defaults.items() if each == ""}}
        phrases += [Conditions(None).words(When.model_validate(raw)) for raw in ([entry], {"not": entry})]
        assert phrases[-1] != phrases[-2]
    for event in get_args(TriggerEvent):
        for sides in ({}, {"by": "self"}, {"who": "ally"}, {"who": "self", "by": "foe"}):
            timed = {"seconds": 5} if event == "timer" else {}
            phrases.append(trigger_words(Trigger.model_validate({"event": event, **sides, **timed})))
    assert [each for each in phrases if not each or SYNTAX.search(each)] == []


@pytest.mark.parametrize("name", ["breakout_site", "fixture_hall"])
def test_no_syntax_reaches_the_player_of_a_shipped_campaign(name):
    campaign = load_campaign(name)
    world = new_game(campaign, 0, "")
    unit, told_of = world.leader, {}
    for floor in campaign.plans:
        world.rules = rules = campaign.rules(floor, campaign.default_difficulty)
        for title, each in (campaign.abilities | dict(rules.definitions("actions", Action))).items():
            if title not in told_of:
                told_of[title] = describe_for(world, unit, each)
        for title in rules.definitions("statuses", StatusKind):
            unit.statuses = {title: StatusOn(2, 2)}
            told_of[f"status {title}"] = describe_status(world, unit, title)
        unit.statuses = {}
    assert {title: words for title, words in told_of.items() if SYNTAX.search(words)} == {}
    doing = [each.name for each in campaign.abilities.values() if each.use or each.modifiers or each.effects]
    assert [title for title in doing if not told_of[title]] == []

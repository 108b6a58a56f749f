"""Slips in names, made as a hasty author makes them."""

import json
import shutil
from typing import Any, get_args, get_origin

import pytest
from pydantic import BaseModel

from crawler.authoring.proving.proof import prove
from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.campaign import CampaignFile
from crawler.content.checks import check_level
from crawler.content.decisions import CONTEXT_MARKS, VOCABULARY
from crawler.content.loading import load_campaign
from crawler.content.name_kinds import NAME_KINDS
from crawler.content.names import pick_list
from crawler.content.schemas import all_schemas
from crawler.content.sheet import SheetFile
from crawler.content.steps import STEP_TYPES, parse_step
from crawler.fixtures.registry import THING_TYPES
from crawler.folders import common_folder
from crawler.rules import When, formulas
from crawler.rules.catalog import CONDITION_TYPES
from crawler.rules.marks import FREE, Refers, parts_of
from crawler.world.attributes import attribute
from crawler.world.offers import offers
from tests.content.test_places import value_at
from tests.support.tales import Tale, actor, op, rule, sheet, switch, write_campaign

SAY = op("say", text="Hello")


def preset(name, **params):
    return {"preset": name, "params": params}


def asking(kind, **params):
    return {"when": [{"type": kind, "params": params}]}


def on(event, **fields):
    return {"trigger": {"event": event, **fields}}


def doing(*steps, **more):
    return {"then": list(steps), **more}


# Each is part of a script, with the slip and what was meant.
SCRIPT_SLIPS = [
    (on("thing_used", thing="hall/gaet"), "hall/gaet", "hall/gate"),
    (on("unit_defeated", actor="Wardne"), "Wardne", "Warden"),
    (on("tracker_adjusted", tracker="sheild"), "sheild", "shield"),
    (on("phase_started", phase="Player"), "Player", "Player Unit"),
    (on("action_performed", action="Patchup"), "Patchup", "Patch Up"),
    (on("damaged", tag="schock"), "schock", "shock"),
    (on("item_moved", item="Medkti"), "Medkti", "Medkit"),
    (on("flag_changed", flag="alarn"), "alarn", "alarm"),
    ({"when": {"floor": ["hall", "celar"]}}, "celar", "cellar"),
    ({"when": {"difficulty": "Hrad"}}, "Hrad", "Hard"),
    ({"when": {"not": {"unit": {"manna": {"gt": 1}}}}}, "manna", "mana"),
    ({"when": {"unit.name": "Scuot"}}, "Scuot", "Scout"),
    ({"when": {"any": [{"run.artifacts": "Keycrad"}]}}, "Keycrad", "Keycard"),
    ({"when": {"run.upgrades.focsu": {"gte": 1}}}, "focsu", "focus"),
    ({"when": {"sets": "Piar"}}, "Piar", "Pair"),
    ({"when": {"unit.flag": "Bosss"}}, "Bosss", "Boss"),
    ({"when": {"signal.str1": "Burts"}}, "Burts", "Burst"),
    ({"when": "redy"}, "redy", "ready"),
    (asking("has_buff", source="Stuned"), "Stuned", "Stunned"),
    (asking("has_upgrade", upgradeId="focuss"), "focuss", "focus"),
    (asking("damage_tag_eq", tag="acd"), "acd", "acid"),
    ({**asking("hp_below", threshold="$limt"), "values": {"limit": 0.2}}, "$limt", "limit"),
    (doing(op("roll", name="luck", value="1d6"), op("heal", amount="$lukc")), "$lukc", "luck"),
    (doing(op("adjust", attribute="mama", amount=1)), "mama", "mana"),
    (doing(op("cleanse", name="Coroded")), "Coroded", "Corroded"),
    (doing(op("moveItems", filter={"tag": "medicl"})), "medicl", "medical"),
    (doing(op("moveItems", filter={"kind": "gaer"})), "gaer", "gear"),
    (doing(op("wear", attribute="charges")), "charges", "charge"),
    (doing(op("heal", amount=preset("tracker_value", tracker="moral"))), "moral", "morale"),
    (doing(op("heal", amount=preset("sum_cards", field="apraisal"))), "apraisal", "appraisal"),
    (doing(op("heal", amount=preset("arithmetic", op="+", values=[1, "$amout"]))), "$amout", "amount"),
    (doing(op("say", text="Press {Crouh}.")), "Crouh", "Crouch"),
    (doing(op("setFlag", flag="alram")), "alram", "alarm"),
    (doing(op("upgrade", name="fokus")), "fokus", "focus"),
]
RULE_SLIPS = [
    ("Interaction: Prompt", {"when": {"thing.type": "dor"}}, "dor", "door"),
    ("Interaction: Prompt", {"when": {"thing.sort": "switch_levr"}}, "switch_levr", "switch_lever"),
    ("Interaction: Prompt", {"when": {"actor.Name": "Wraden"}}, "Wraden", "Warden"),
    ("Interaction: Prompt", doing(op("refuse", value="Needs {kye}")), "kye", "key"),
    ("Shop: Prices", {"when": {"ability.name": "Vets"}}, "Vets", "Vest"),
    ("Score: Run", {"when": {"ending": "Escape"}}, "Escape", "Escaped"),
    ("Input: Routing", {"when": {"geAlias": "Jurnal"}}, "Jurnal", "Journal"),
    ("Input: Routing", {"when": {"mode": "Battle"}}, "Battle", "Battle Mode"),
    ("Input: Routing", {"when": {"panel": "Party Pannel"}}, "Party Pannel", "Party Panel"),
    ("Battle: Aftermath", {"when": {"outcome": "win"}}, "win", "won"),
    ("Audio: Battle Music", doing(op("track", value="batle")), "batle", "battle"),
    ("Actor: Remains", doing(op("leaveActor", value="Hsk")), "Hsk", "Husk"),
    ("Unit: Modifiers", doing(op("modify", property="damageTakn")), "damageTakn", "damageTaken"),
]
OTHER_SLIPS = [
    ("hp", "hpMax"),
    ("armour", "armor"),
    ("powr", "power"),
    ("wraden", "warden"),
    ("qest", "quest"),
    ("heet", "heat"),
    ("item_vail", "item_vial"),
    ("medkt", "medkit"),
    ("ghots", "ghost"),
    ("plnt", "plant"),
    ("securty", "security"),
    ("barel", "barrel"),
    ("Stunnd", "Stunned"),
    ("shield", "shieldMax"),
]


def sound_campaign(folder, rules=(), slips=False):
    def pick(right):
        return next(wrong for wrong, meant in OTHER_SLIPS if meant == right) if slips else right

    legend = {
        "D": {"t": "door", "id": "gate", "Mask": pick("ghost")},
        "L": switch("open", "gate", flag="alarm"),
        "p": {"t": "prop", "model": pick("barrel")},
        ">": {"t": "stairs", "to": "cellar/<"},
    }
    hall = {**sheet("#LE.D.p>#", **legend), "theme": pick("plant"), "music": pick("security")}
    attributes = {pick("hpMax"): 30, pick("armor"): 1, "mana": 3}
    warden = {
        "Name": "Warden",
        "Model": pick("warden"),
        "Attributes": attributes,
        "Growth": {pick("power"): 1},
    }
    abilities = [
        {
            "name": "Bolt",
            "cost": f"mana=1 {pick('heat')}=5",
            "use": "wear attribute=charge; upgrade name=focus",
        },
        {"name": "Charm", "kind": "gear", "tags": pick("quest"), "mask": "ghost", "attributes": "charge=2"},
        {"name": "Orb", "kind": "item", "model": pick("item_vial"), "sprite": pick("medkit")},
        {"name": "Ward", "kind": "gear", "modifiers": f"{pick('shieldMax')} add=$focus"},
    ]
    sections = {
        "named": {"ready": {"flag": "alarm"}},
        "sets": {"Pair": {}},
        "actions": {"Brace": {"preset": "take_stance", "params": {"status": pick("Stunned")}}},
    }
    floors = {"hall": hall, "cellar": sheet("#<X#", **{"<": {"t": "stairs"}})}
    write_campaign(folder, floors, rules=rules, sections=sections, actors=[warden], abilities=abilities)
    listing = {"floors": list(floors), "difficulties": {"Easy": "", "Hard": ""}}
    (folder / "campaign.json").write_text(json.dumps(listing))
    return folder


def test_each_slip_is_named_with_what_was_meant_and_where_it_is(tmp_path):
    scripts = [
        {**rule(f"Story: N{n}", SAY, trigger="game_started"), **each[0]}
        for n, each in enumerate(SCRIPT_SLIPS)
    ]
    rules = [{"id": f"Own: N{n}", "decision": each[0], **each[1]} for n, each in enumerate(RULE_SLIPS)]
    assert check_level(sound_campaign(tmp_path / "sound")) == []
    problems = check_level(sound_campaign(tmp_path / "hasty", [*scripts, *rules], slips=True))
    slips = [each[-2:] for each in (*SCRIPT_SLIPS, *RULE_SLIPS, *OTHER_SLIPS)]
    for wrong, meant in slips:
        (found,) = [each for each in problems if f"`{wrong}`" in each.message.partition("; did you")[0]]
        assert found.message.endswith(f"did you mean `{meant}`?") and not found.is_error
        assert wrong in str(value_at(found)) or wrong in found.place.pointer
    assert len(problems) == len(slips)


def test_squares_are_outside_the_rows_or_in_rock(level):
    scripts = [
        rule("Story: Rock", SAY, **on("square_entered", at=[0, 0])),
        rule("Story: Far", op("spawn", actor="Husk", at=[9, 9]), trigger="game_started"),
        rule("Story: Partly Open", SAY, **on("square_entered", at=[0, 0, 5, 5])),
    ]
    regions = [{"x": 20, "y": 0, "w": 2, "h": 2}]
    folder = level("#E.#", floors={"attic": {"rows": ["#."], "regions": regions}}, rules=scripts)
    assert [(each.code, each.message, each.place.pointer) for each in check_level(folder)] == [
        ("bad-square", "`regions`: all of 20,0 to 21,1 is outside the rows", "/regions/0"),
        (
            "bad-square",
            "rule `Story: Rock`: square 0,0 is in rock on every floor",
            "/conditions/0/trigger/at",
        ),
        (
            "bad-square",
            "rule `Story: Far`: square 9,9 is outside the rows on every floor",
            "/conditions/1/then/0/at",
        ),
    ]


def test_a_slip_in_an_actor_is_said_once_however_often_it_is_placed(level):
    ogre = {"Name": "Ogre", "Model": "brut"}
    (problem,) = check_level(level("E.OO", O=actor("Ogre", Speed=1), actors=[ogre]))
    assert problem.place.pointer == "/actors/0/Model"


def test_a_campaigns_own_pictures_and_sounds_are_found(level):
    folder = level("E.", actors=[{"Name": "Monk", "Portrait": "cantor", "BGM": "chant"}])
    assert len(check_level(folder)) == 2
    for kind, name, ending in (("portraits", "cantor", "png"), ("sounds", "chant_1", "ogg")):
        (folder / "assets" / kind).mkdir(parents=True)
        source = next((common_folder() / "assets" / kind).glob(f"*.{ending}"))
        shutil.copy(source, folder / "assets" / kind / f"{name}.{ending}")
    assert check_level(folder) == []


def test_the_thirteen_typos(shared):
    said = [each.message for each in check_level(shared / "inputs/checking/check-misses-typos")]
    slips = ("mnok", "40,40", "Hsuk", "Relik", "survivr", "Hostlie", "hpmax", "barrle")
    missing = (f"no {kind} is named `nosuch`" for kind in ("floor", "thing", "portrait", "sound", "sprite"))
    assert [sum(slip in each for each in said) for slip in (*slips, *missing)] == [1] * 13 and len(said) == 13


def test_the_silent_misreads_are_read_as_meant(shared):
    t = Tale(shared / "inputs/checking/silent-misreads")
    assert attribute(t.world, t.hero, "armor") == 3 and t.world.actors[0].unit.hp == 40
    assert [offer.refusal for offer in offers(t.world, t.hero) if offer.name == "Zap"] == [""]


def test_a_campaign_in_the_wrong_case_plays_and_proves_and_its_files_stay(level):
    amount = preset("arithmetic", op="+", values=[preset("tracker_value", tracker="HPMAX"), "$Bonus"])
    gift = rule(
        "Story: Gift",
        op("give", item="brass key"),
        op("adjust", to="self", attribute="Essence", amount=amount, when={"unit": {"hpmax": {"gt": 1}}}),
        **on("thing_used", thing="l"),
        when={"Floor": "HALL", "named": "Thrown"},
        values={"bonus": 100},
    )
    folder = level(
        "#LE.S.K.X#\n##########\n#O########",
        L=switch("open", "Hall/s"),
        K={"t": "door", "key": "BRASS KEY"},
        O=actor("ogre", Attributes={"hpMax": 9}),
        actors=[
            {
                "Name": "Ogre",
                "Receiver": "husk",
                "Model": "Survivor",
                "Flags": ["rooted"],
                "Attributes": {"hpmax": 7},
            },
            {"Name": "Scout", "Pack": {"medkit": 2}, "Attributes": {"HpMax": 11}},
        ],
        party=["scout"],
        rules=[gift],
        sections={"named": {"thrown": {"flag": "switch:hall/l"}}},
    )
    before = {path: path.read_bytes() for path in folder.iterdir()}
    problems = check_level(folder)
    assert {each.code for each in problems} == {"letter-case"}
    for each in problems:
        written = each.message.split("`")[-4]
        assert written in str(value_at(each)) or written in each.place.pointer
    t = Tale(folder).do("use L; expect has Medkit 2; expect has 'Brass Key'; save one; load one")
    ogre = t.world.kind(t.actor("O").unit)
    assert (ogre.model, ogre.attributes["hpMax"], "Rooted" in ogre.flags) == ("survivor", 9, True)
    assert t.party.essence == 111
    t.do("use K; walk 8,0; expect won")
    assert prove(load_campaign(folder)).verdict == "sound"
    assert before == {path: path.read_bytes() for path in folder.iterdir()}


def test_a_respelt_formula_is_still_so_when_a_save_has_held_it(level):
    step = op("heal", amount=preset("by_player_count", default=preset("tracker_value", tracker="Heat")))
    (read,) = load_campaign(level("E.", abilities=[{"name": "Cool", "use": [step]}])).abilities["Cool"].use
    assert "own heat" in str(parse_step(read.model_dump(mode="json", exclude_unset=True)).amount)


def test_two_names_that_differ_only_in_case_stay_apart(level):
    doors = {"d": {"t": "door", "sealed": True}, "D": {"t": "door", "sealed": True}}
    Tale(level("#LE.d.D#", L=switch("open", "d"), **doors)).do(
        "use L; wait 2; expect open d; expect not open D"
    )
    items = [{"name": name, "kind": "item"} for name in ("Orb", "ORB")]
    (problem,) = check_level(level("Ek", k={"t": "item", "item": "orb"}, abilities=items))
    assert (problem.code, problem.is_error) == ("unknown-name", True)


def test_a_floors_own_rule_means_that_floors_thing(level):
    folder = level("E.D", floors={"attic": sheet("..d", d={"t": "door"})})
    script = rule("Story: Door", op("setFlag", flag="used"), **on("thing_used", thing="d"))
    (folder / "hall.conditions.json").write_text(json.dumps({"conditions": [script]}))
    Tale(folder).do("use D; expect flag used")


def test_a_missing_thing_fails_a_floors_rule_and_only_warns_in_its_statuses(level):
    folder, script = level("E.D"), {"then": [SAY], **on("thing_used", thing="Dd")}
    own = {"conditions": [{"id": "Story: Door", **script}], "statuses": {"Watchful": {"effects": [script]}}}
    (folder / "hall.conditions.json").write_text(json.dumps(own))
    found = [(each.code, each.is_error) for each in check_level(folder)]
    assert found == [("unknown-target", True), ("unknown-target", False)]


def test_pick_lists(tmp_path):
    campaign = load_campaign(sound_campaign(tmp_path))
    marks = {word: model.marked_fields() for word, model in THING_TYPES.items()}
    assert pick_list(campaign, marks["switch"]["works"], "hall") == ["gate"]
    assert pick_list(campaign, marks["stairs"]["to"], "hall") == [">", "cellar/<"]
    assert pick_list(campaign, Refers("square"), "cellar") == ["1,0", "2,0"]
    assert {"barrel", "sign"} < set(pick_list(campaign, marks["prop"]["model"]))
    assert {"Orb", "Bolt"} & set(pick_list(campaign, marks["door"]["key"])) == {"Orb"}
    assert {"hp", "hpMax", "mana"} & set(pick_list(campaign, Refers("stat", role="defines"))) == {
        "hpMax",
        "mana",
    }


def every_model():
    ops = (op.model for spec in VOCABULARY.decisions.values() for op in spec.ops.values())
    params = (
        each for each in vars(formulas).values() if isinstance(each, type) and issubclass(each, BaseModel)
    )
    waiting = [CampaignFile, SheetFile, ActorKind, Ability, VOCABULARY.trigger, *ops, *params]
    waiting += [*THING_TYPES.values(), *STEP_TYPES.values(), *VOCABULARY.sections.values()]
    seen = set()
    while waiting:
        if (model := waiting.pop()) not in seen and not issubclass(model, When):
            seen.add(model)
            parts = (part for field in model.model_fields.values() for part in parts_of(field.annotation))
            waiting += [part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)]
    return seen


def is_declared(annotation, marks=()):
    if any(
        each is FREE or isinstance(each, Refers)
        for each in (*marks, *getattr(annotation, "__metadata__", ()))
    ):
        return True
    inner = get_args(annotation) if get_origin(annotation) else ()
    return annotation not in (str, Any) and all(is_declared(each) for each in inner)


def test_every_text_field_is_marked_or_declared_free():
    fields = [(model, name, field) for model in every_model() for name, field in model.model_fields.items()]
    assert not is_declared(dict[str, int]) and not is_declared(tuple[str, ...] | None)
    assert [
        f"{model.__name__}.{name}" for model, name, f in fields if not is_declared(f.annotation, f.metadata)
    ] == []
    marks = [
        part
        for _, _, f in fields
        for part in (*f.metadata, *parts_of(f.annotation))
        if isinstance(part, Refers)
    ]
    for kind in CONDITION_TYPES.values():
        assert kind.marks.keys() == {
            key for key, default in kind.defaults.items() if isinstance(default, str)
        }
        marks += kind.marks.values()
    assert {mark.to for mark in (*marks, *CONTEXT_MARKS.values())} <= NAME_KINDS.keys()


@pytest.mark.parametrize(
    ("file", "model", "path", "kind"),
    [
        ("sheet", "Prop", ["model"], "model"),
        ("campaign", "CampaignFile", ["party", "items"], "actor"),
        ("actor", "ActorKind", ["Attributes", "propertyNames"], "stat"),
        ("conditions", "Give", ["item"], "item"),
    ],
)
def test_the_json_schemas_carry_the_marks(file, model, path, kind):
    field = all_schemas()[f"{file}.schema.json"]["$defs"][model]["properties"]
    for key in path:
        field = field[key]
    assert field["x-refers"]["to"] == kind


def test_a_name_with_its_accents_apart_is_the_same_name(tale):
    apart = "E\u0301pe\u0301e"
    t = tale(
        "E.",
        abilities=[{"name": "\u00c9p\u00e9e", "kind": "loot"}],
        actors=[{"Name": "Scout", "Pack": {apart: 1}}],
    )
    t.do("expect has \u00c9p\u00e9e 1")

"""A campaign puts its own in place of each stock name, and none of the stock then shows in its game."""

import json
import re
import shutil

import pytest

from crawler.authoring.proving import prove
from crawler.battle import turns
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.texts import texts_of
from crawler.folders import common_folder, models_folder
from crawler.play.layout.marks import Picture
from crawler.rules import Fault
from tests.support.reading import marks, on_screen
from tests.support.tales import Tale, actor, op, rule

USUAL = json.loads((common_folder() / "defaults.json").read_bytes())
OWN = {
    "party": ["Digger"],
    "actors": [
        {"Name": "Digger", "Abilities": ["Hew"], "Attributes": {"hpMax": 30}},
        {"Name": "Bones", "Flags": ["Trade", "Purge", "Rooted"]},
        {"Name": "Pedlar", "Flags": ["Shop", "Trade", "Rooted"], "Pack": {"Mead": 1}},
        {
            "Name": "Wight",
            "Flags": ["Hostile", "Rooted"],
            "Abilities": ["Hew"],
            "Attributes": {"hpMax": 16},
            "Pack": {"Stone": 1},
            "Modifiers": [{"property": "damageTaken", "tag": "kinetic", "value": 1}],
        },
    ],
    "abilities": [
        {"name": "Hew", "target": "solo", "use": [op("damage", amount=5)]},
        {"name": "Mead", "kind": "item", "appraisal": 1, "use": [op("heal", amount=5)]},
        {"name": "Stone", "kind": "key"},
    ],
    "sections": {"actions": {"Brace": {"phases": []}}},
    "defaults": {
        "remains": "Bones",
        "weight": "Stone",
        "victory": {"name": "Daylight", "text": "Grass underfoot."},
        "defeat": {"name": "Buried", "text": "The mound keeps you."},
        "damage": {"kinetic": {"sprite": "notch"}},
    },
}
PLATE = {"t": "switch", "kind": "floor_plate", "works": ["D"]}


def with_models(folder, *names):
    (folder / "assets/models").mkdir(parents=True)
    for name in names:
        shutil.copyfile(models_folder() / "prop_barrel.glb", folder / f"assets/models/{name}.glb")
    return folder


def test_every_name_in_the_common_defaults_exists(level):
    problems = [each.message for each in check_level(level("E.X", defaults=USUAL))]
    assert [each for each in problems if "no damage has the tag" not in each] == []


def test_a_lone_sheet_has_the_defaults(level):
    file = load_campaign(level("E.X") / "hall.json").file
    assert (file.party, file.weapon.model, file.victory.name) == (("Scout",), "weapon", "Escaped")


def test_objects_are_merged_key_by_key_and_lists_are_replaced(level):
    own = {"shots": {"bolt": {"halo": "#ff0000", "wall": {"sprays": ["dust"]}}}}
    shots = load_campaign(level("E.X", defaults=own)).file.shots
    bolt = shots["bolt"]
    assert (bolt.halo, bolt.wall.sprays) == ((1, 0, 0), ("dust",))
    assert (bolt.model, bolt.wall.sound, shots["spit"].model) == ("bolt", "shot_wall", "spit")


@pytest.mark.parametrize(
    ("own", "pointer", "meant"),
    [
        ({"remains": "Chst"}, "/remains", "Chest"),
        ({"weight": "Keycrd"}, "/weight", "Keycard"),
        ({"weapon": {"model": "held_blad"}}, "/weapon/model", "held_blade"),
        ({"weapon": {"shot": "plian"}}, "/weapon/shot", "plain"),
        ({"weapon": {"modle": "x"}}, "/weapon/modle", "model"),
        ({"props": {"barel": {"steam": 1}}}, "/props/barel", "barrel"),
        ({"cues": {"roomtone": "heal"}}, "/cues/roomtone", "room_tone"),
        ({"cues": {"step": "stars"}}, "/cues/step", "stairs"),
        ({"sounds": {"door_opn": ""}}, "/sounds/door_opn", "door_open"),
        ({"damage": {"kinetc": {"swung": True}}}, "/damage/kinetc", "kinetic"),
    ],
)
def test_a_slip_is_named_with_its_place_and_what_was_meant(level, own, pointer, meant):
    (problem,) = check_level(level("E.X", defaults=own))
    assert problem.file.endswith("campaign.json") and problem.place.pointer == pointer
    assert f"`{meant}`" in problem.message


@pytest.mark.parametrize(
    "own",
    [{"remains": ""}, {"victory": {"name": ""}}, {"weapon": None}, {"props": {"tank": {"glow": "red"}}}],
)
def test_a_value_that_cannot_be_played_is_refused(level, own):
    with pytest.raises(Fault, match=r"campaign\.json"):
        load_campaign(level("E.X", defaults=own))


def test_a_name_in_another_case_is_read_as_meant(level):
    file = load_campaign(level("E.X", defaults={"remains": "chest"})).file
    assert (file.remains, file.weight) == ("Chest", "Weight")


def test_the_prover_and_the_world_agree_on_the_remains_the_weight_and_the_ending(level, tale):
    art, legend = "E.w.f..D.X", {"w": actor("Wight"), "f": PLATE}
    assert prove(load_campaign(level(art, **legend, **OWN))).verdict == "sound"
    stock_weight = {**OWN, "defaults": {"remains": "Bones"}}
    assert prove(load_campaign(level(art, **legend, **stock_weight))).verdict == "unwinnable"
    t = tale(art, **legend, **OWN).do("attack w; use w:remains; choose take_all; use f; walk 9,0")
    assert t.actor("w:remains").unit.name == "Bones"
    t.do("expect ending Daylight; wait 0.1")
    assert "Grass underfoot." in on_screen(t.game) and "Daylight (1)" in on_screen(t.game)


def test_a_rule_that_names_no_actor_leaves_the_campaigns_remains(tale):
    rules = [rule("Actor: Remains", {"leaveActor": "Nobody"})]
    t = tale("E.w.X", w=actor("Wight"), rules=rules, **OWN).do("attack w")
    assert t.actor("w:remains").unit.name == "Bones"


@pytest.mark.parametrize("way", ["trap", "battle"])
def test_defeat_has_the_campaigns_name_and_words(tale, way):
    rules = [rule("Trap: Strike", {"rearmSeconds": 1}, op("damage", amount=99))]
    killer = actor("Wight", Attributes={"hpMax": 999, "power": 99})
    t = tale("E.T.X" if way == "trap" else "E.w.X", w=killer, rules=rules, **OWN)
    t.do("hold 'Move Forward' 1.5" + "; fight" * (way == "battle") + "; expect ending Buried; wait 0.1")
    assert "The mound keeps you." in on_screen(t.game)


def test_no_stock_name_or_picture_shows_on_any_screen(level, tale):
    stock = load_campaign(level("E.X"))
    names = {*stock.actor_names, *stock.abilities, "Brace", "Escaped", "Fallen"} - {"Monster"}
    t = tale("Ep........w.f..D.X", p=actor("Pedlar"), w=actor("Wight"), f=PLATE, **OWN)
    panels, seen, pictures = set(), [], set()

    def look(_):
        panels.add(t.game.panel and t.game.panel.name)
        seen.append(on_screen(t.game))
        pictures.update(mark.file for mark in marks(t.game, Picture) if mark.file)

    for step in ("use p", "press Action B; press Party Panel", "press Action B; press Map", "press Action B"):
        look(t.do(step))
    t.do("walk 6,0; face east; hold 'Move Forward' 4").until(lambda: turns.awaits_orders(t.world))
    t.controller.watcher = look
    t.do("wait 0.1; fight; use w:remains; wait 0.1; choose take_all; press Action B")
    t.do(
        "press Journal; choose monsters; press Action B;use f; walk 17,0; wait 0.1; choose rankings; wait 0.1"
    )
    assert {"Shop", "Party Panel", "Map", "Battle Mode", "Journal", "Ending", "Rankings"} <= panels
    text = "\n".join(set(seen))
    assert all(own in text for own in ("Digger", "Wight", "Bones", "Hew", "Mead", "Stone", "Daylight"))
    assert [name for name in names if re.search(rf"\b{name}\b", text)] == []
    assert pictures == set()


def test_items_with_no_model_and_a_sheets_keys_take_the_campaigns(level):
    own = {
        **OWN,
        "defaults": {"item_models": {"item": "urn"}, "listed_key": {"model": "chest", "sprite": "heal"}},
    }
    keyed = {"crypt": {"rows": ["."], "keys": ["Bone Key"]}}
    campaign = load_campaign(with_models(level("E.X", keyed, **own), "urn"))
    assert [campaign.model_of_item(item) for item in ("Mead", "Bone Key", "Stone")] == [
        "urn",
        "chest",
        "item_key",
    ]
    assert campaign.abilities["Bone Key"].sprite == "heal"


@pytest.mark.parametrize(
    ("files", "written", "drawn"),
    [(["urn"], "urn", "urn"), (["prop_urn"], "urn", "prop_urn"), (["urn", "prop_urn"], "urn", "prop_urn"),
     (["crate"], "crate", "crate"), (["urn"], "crate", "prop_crate")],
)  # fmt: skip
@pytest.mark.parametrize("kind", ["prop", "canister"])
def test_a_prop_finds_its_model_with_or_without_the_prefix(level, files, written, drawn, kind):
    folder = with_models(level("E.pX", p={"t": kind, "model": written}), *files)
    campaign = load_campaign(folder)
    placed = campaign.things["hall/p"]
    assert placed.thing.model_name(placed, campaign) == drawn
    assert [each for each in check_level(folder) if each.code == "unknown-name"] == []


@pytest.mark.parametrize(("own", "name"), [({}, "Crate"), ({"prop": "barrel"}, "Barrel")])
def test_a_prop_that_names_no_model_is_the_campaigns_usual_one(tale, own, name):
    t = tale("Ep.X", p={"t": "prop", "search": True}, defaults=own)
    assert (t.thing("p").name, t.thing("p").thing.model) == (name, name.lower())


def test_the_campaigns_ending_is_offered_for_translation_and_shown_in_it(level):
    folder = level("E.X", **OWN)
    french = {"Daylight": "Grand jour", "Grass underfoot.": "De l'herbe."}
    assert {*french, "Buried"} <= {each.text for each in texts_of(load_campaign(folder))}
    (folder / "words").mkdir()
    entries = (f'msgid "{one}"\nmsgstr "{other}"\n' for one, other in french.items())
    (folder / "words/fr.po").write_text("\n".join(entries))
    t = Tale(folder)
    t.game.settings.language = "fr"
    t.game.preferences.apply()
    shown = on_screen(t.do("walk 2,0; wait 0.1").game)
    assert "Grand jour (1)" in shown and "De l'herbe." in shown and "Daylight" not in shown

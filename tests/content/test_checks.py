import json

import pytest

from crawler.content.checks import check_level
from crawler.content.documents import JsonDocument
from crawler.content.loading import load_campaign, shipped_campaigns
from crawler.content.sheet import load_sheet
from crawler.rules import Fault
from tests.support.tales import actor, op, rule, sheet, switch

HALL = "#######\n#LE.D.#\n#######"


def codes(path):
    return [("error " if problem.is_error else "") + problem.code for problem in check_level(path)]


@pytest.fixture
def lone(tmp_path):
    def write(data):
        path = tmp_path / "lone.json"
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return path

    return write


@pytest.mark.parametrize("name", shipped_campaigns())
def test_shipped_campaigns_have_not_even_a_warning(name):
    assert check_level(name) == []


@pytest.mark.parametrize(
    ("art", "legend", "expected", "hint"),
    [
        (HALL, {"L": switch("open", "Dd")}, ["error unknown-target"], "did you mean `D`"),
        (HALL, {"L": switch("open", "d")}, ["letter-case"], "`d` is read as `D`"),
        (HALL, {"L": switch("open", "cellar/D")}, ["error unknown-target"], "cellar/D"),
        (HALL, {"D": {"t": "broken_door"}}, ["error bad-target"], "not a door, trap, cover, pit"),
        ("####\n#EB.\n####", {"B": {"t": "broken_door", "gap": 0.59}}, ["error gap-too-small"], "0.6 m"),
        ("####\n#EW.\n####", {"W": {"t": "window", "x": 1}}, ["error square-taken"], "already holds `E`"),
        ("####\n#EP.\n####", {"P": {"t": "cover", "front": "north"}}, ["error bad-front"], "east or west"),
        ("#E~L#", {"L": switch("open", x=2)}, ["error switch-off-floor"], "a crawl"),
        ("#EL#", {"L": switch("open", x=9)}, ["error switch-off-floor"], "rock"),
        (HALL, {"D": {"t": "door", "seeled": True}}, ["error unknown-field"], "did you mean `sealed`?"),
        (HALL, {"D": {"t": "dor"}}, ["error bad-file"], "did you mean `door`"),
        (HALL, {"L": switch("togle", "D")}, ["error bad-file"], "did you mean `toggle`"),
        (HALL, {"D": {"t": "door", "y": "1"}}, ["error bad-file"], "`y`"),
        (HALL, {"D": {"t": "door", "y": 0}}, ["error bad-file"], "is rock"),
        ("#.X#", {}, ["error bad-file"], "no entrance"),
        ("#Ek#", {"k": {"t": "item", "item": "Bras Key"}}, ["error unknown-name"], "`Brass Key`"),
        ("#EH#", {"H": actor("Husc")}, ["error unknown-name"], "`Husk`"),
        ("#EH#", {"H": actor("Husk", Sped=1)}, ["error unknown-field"], "`Speed`"),
        ("#LLED.#", {}, ["two-switches"], "`L` and `L2`"),
        ("#LE#", {"L": switch("open")}, ["idle-switch"], "works nothing"),
        ("#LGED.#", {}, ["unreachable-switch", "never-opens"], "`L`"),
        ("#EDL#", {}, ["unreachable-switch", "never-opens"], "`L`"),
        ("#EKk#", {}, ["never-opens"], "no `Brass Key`"),
        ("#LBED.#", {"B": {"t": "broken_door", "gap": 0.6}}, ["unreachable-switch", "never-opens"], "`L`"),
    ],
)
def test_each_code(lone, art, legend, expected, hint):
    path = lone(sheet(art, **legend))
    first = check_level(path)[0]
    assert codes(path) == expected
    assert hint in first.message and first.file == str(path)


def test_the_reach_check_goes_round_again_with_each_switch_and_key(lone):
    legend = {"a": switch("open", "A"), "A": {"t": "door", "sealed": True}, "L": switch("toggle", "D")}
    assert codes(lone(sheet("#.DLKAEP~aBkX#", **legend))) == []


def test_the_reach_check_takes_stairs_and_trusts_scripts(level):
    below = sheet("#<L#", **{"<": {"t": "stairs"}, "L": switch("open", "hall/D")})
    gift = rule("Story: Gift", op("give", item="Brass Key"), trigger="game_started")
    assert (
        codes(
            level(
                "#.DE.K>#", floors={"below": below}, rules=[gift], **{">": {"t": "stairs", "to": "below/<"}}
            )
        )
        == []
    )


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"rules": [rule("Movement: Speeds", {"sped": 1})]}, "error unknown-op"),
        ({"rules": [rule("Movement: Speeds", when={"flag": "switch:hall/M"})]}, "unknown-flag"),
        ({"rules": [rule("Shop: Prices", when={"actor.flag": "Trad"})]}, "unknown-flag"),
        ({"actors": [{"Name": "A", "Flags": ["Hostlie"]}]}, "unknown-flag"),
        ({"actors": [{"Name": "A", "Receiver": "B"}, {"Name": "B", "Receiver": "A"}]}, "error cycle"),
        ({"actors": [{"Name": "A"}, {"Name": "A"}]}, "error duplicate-id"),
        ({"abilities": [{"name": "Total", "appraisal": 90}]}, "idle-ability"),
        ({"abilities": [{"name": "A", "use": "status name=Stuned"}]}, "unknown-name"),
        ({"abilities": [{"name": "A", "use": "damage amount=1", "requires": "ready"}]}, "unknown-condition"),
        ({"abilities": [{"name": "A", "effects": "on_play -> damage amount=1"}]}, "error unknown-trigger"),
        ({"abilities": [{"name": "A", "modifiers": "end_turn forbid=true"}]}, "error bad-file"),
    ],
)
def test_rules_actors_and_abilities_are_checked_too(level, more, expected):
    assert set(codes(level(HALL, **more))) == {expected}


def test_a_faulty_rule_fails_the_check_and_not_the_game(tale):
    t = tale(HALL, rules=[rule("Movement: Speeds", {"sped": 0})]).do("walk 3,1")
    assert [problem.code for problem in t.world.rules.problems] == ["unknown-op"]


@pytest.mark.parametrize(
    ("data", "hint"),
    [
        (b"", "is empty"),
        (b'{"rows": ["."],\n}', "line 2 column 1"),
        (b"[]", "one object"),
        (b"\x89PNG\x00\x00\x81\x8d", "JSON|text"),
        (b"[" * 100_000, "JSON"),
        (b'{"rows": ["."], "comment": ' + b"[" * 50 + b"]" * 50 + b"}", "nested deeper"),
        ({"rows": ["..x"]}, "square 2,0 is `x`"),
        ({"rows": ["." * 513]}, "more than the limit of 512"),
        ({"rows": ["."] * 513}, "more than the limit of 512"),
        ({"rows": ["."], "version": 2}, "version"),
    ],
    ids=range(10),
)
def test_a_bad_file_gets_one_clear_message(lone, data, hint):
    with pytest.raises(Fault, match=hint) as raised:
        load_campaign(lone(data))
    assert [(problem.code, problem.file[-9:]) for problem in raised.value.problems] == [
        ("bad-file", "lone.json")
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_reads_the_same_however_it_was_saved(lone, encoding):
    text = json.dumps({**sheet(HALL), "name": "Salle à café"}, ensure_ascii=False, indent=1).replace(
        "\n", "\r\n"
    )
    assert load_campaign(lone(text.encode(encoding))).plans["lone"].title == "Salle à café"


def test_refinements_override_move_and_skip(lone):
    data = {
        "rows": ["......"],
        "things": [
            {"t": "entrance", "x": 0, "y": 0},
            {"t": "door", "x": 2, "y": 0},
            {"t": "grate", "x": 3, "y": 0},
        ],
        "added": [{"t": "broken_door", "x": 2, "y": 0}, {"t": "item", "x": 1, "y": 0, "item": "Bone Key"}],
        "refinements": {
            "door@2,0": {"skip": True},
            "broken_door@2,0": {"name": "Wreck"},
            "grate@3,0": {"x": 4},
            "door@9,9": {},
        },
        "keys": ["Bone Key"],
    }
    plan = load_campaign(lone(data)).plans["lone"]
    assert {square: (p.local_id, p.name) for square, p in plan.barred.items()} == {
        (2, 0): ("broken_door@2,0", "Wreck"),
        (4, 0): ("grate@3,0", "Grate"),
    }
    assert codes(lone(data)) == ["idle-refinement"]


def test_a_cover_faces_the_side_that_the_party_reaches_first(lone):
    art = "#######\n#E.K..#\n#.###P#\n#.###.#\n#.....#\n#######"
    assert load_campaign(lone(sheet(art))).things["lone/P"].facing == "south"
    assert load_campaign(lone(sheet(art, K={"t": "door"}))).things["lone/P"].facing == "north"


def test_a_switch_stands_a_quarter_of_a_metre_off_its_wall(lone):
    assert load_campaign(lone(sheet(HALL))).things["lone/L"].at == (2.25, -3)


def test_a_sheet_survives_a_load_and_a_write_unknown_keys_and_all(lone):
    data = {"editor": {"zoom": 2}, **sheet(HALL, D={"t": "door", "paint": "rød"})}
    path = lone(data)
    JsonDocument.new(path, load_sheet(path).raw).save()
    assert json.dumps(json.loads(path.read_bytes())) == json.dumps(data)


@pytest.mark.parametrize("floor", ["../outside", "/etc/outside", "..\\outside", "link"])
def test_no_path_in_a_campaign_leaves_its_folder(level, floor):
    folder = level(HALL)
    (folder.parent / "outside.json").write_text(json.dumps(sheet(HALL)))
    (folder / "link.json").symlink_to(folder.parent / "outside.json")
    (folder / "campaign.json").write_text(json.dumps({"floors": [floor]}))
    with pytest.raises(Fault, match="not a file inside the campaign's folder"):
        load_campaign(folder)


def test_a_receiver_merges_its_granters_in_order_and_its_own_traits_win(level):
    cast = [
        {"Name": "Big", "Flags": ["Granter", "Boss"], "Width": 1.5, "Attributes": {"hpMax": 9, "armor": 1}},
        {"Name": "Huge", "Receiver": "Big", "Flags": ["Granter"], "Width": 1.9},
        {
            "Name": "Ogre",
            "Receiver": ["Husk", "Huge"],
            "Attributes": {"armor": 3},
            "Abilities": {"extend": ["Bite"]},
        },
    ]
    ogre = load_campaign(level(HALL, actors=cast)).kinds["Ogre"]
    assert (ogre.width, ogre.flags, ogre.model) == (1.9, ("Hostile", "Boss"), "husk")
    assert (ogre.attributes, ogre.abilities) == ({"hpMax": 9, "armor": 3}, ("Claw", "Bite"))


@pytest.mark.parametrize(
    ("trigger", "is_wide"),
    [
        ("damaged by=foe", True),
        ("unit_defeated by=foe", True),
        ("tracker_adjusted tracker=hp by=ally", True),
        ("damaged who=self by=foe", False),
        ("damaged who=any by=foe", False),
        ("damaged by=self", False),
        ("unit_defeated by=self", False),
        ("action_performed by=foe", False),
    ],
)
def test_a_by_that_widens_who_unawares_is_warned_of_at_its_cell(level, trigger, is_wide):
    thorns = {"name": "Thorns", "kind": "gear", "effects": f"{trigger} -> heal amount=1"}
    found = [(each.code, each.place.cell) for each in check_level(level(HALL, abilities=[thorns]))]
    assert found == [("wide-trigger", "C2")] * is_wide


def test_an_actors_wide_trigger_is_warned_of_once_at_its_place_and_a_scripts_is_not(level):
    trigger, steps = {"event": "damaged", "by": "foe"}, [{"op": "heal", "amount": 1}]
    actors = [{"Name": "Burr", "Effects": [{"trigger": trigger, "then": steps}]}]
    actors.append({"Name": "Briar", "Receiver": "Burr"})
    (problem,) = check_level(level(HALL, actors=actors, rules=[rule("Story: Ouch", *steps, trigger=trigger)]))
    assert (problem.code, problem.file.endswith("actor.json")) == ("wide-trigger", True)
    assert problem.place.pointer == "/actors/0/Effects/0/trigger/by" and "add `who=self`" in problem.message

"""What any change to the rules must leave true: one test a line, through devices and GE Dump."""

import json

import pytest

from crawler.content.targets import parse_targets
from crawler.play import ge_hud
from crawler.play.layout import theme
from crawler.play.layout.marks import Box
from crawler.world.masks import actor_veil
from crawler.world.state import Order
from tests.support.reading import marks, on_screen
from tests.support.tales import actor, op, rule

ROOM = "######\n#E..t#\n######"
TRADER = actor("Trader", Pack={"Medkit": 1.5})
VOLLEY = {"name": "Volley", "target": "target=solo:1,1..3;cluster:1,1", "units": 3, "use": "damage amount=5"}
SWEEP = {"name": "Sweep", "target": "target:solo,cluster", "use": "damage amount=5"}
THREE = ["Dummy"] * 3
DEVICES = ["xbox", "keyboard"]


def dumped(t, section):
    """As GE Dump shows it."""
    text = t.do("press GE Dump").game.panel.reader.text
    t.do("press GE Dump")
    return next(part for part in text.split("\n\n") if part.startswith(section))


def health(f):
    return [f.foe(number).hp for number in (1, 2, 3)]


def test_sources_are_traced_without_a_slot_and_with_one(tale, home):
    t = tale("#####\n#ED.#\n#####").do("use D; save a")
    assert "`Interaction: Shut Door` (priority 130, from built-in)" in dumped(t, "Under the crosshair")
    assert "save slot: none" in dumped(t, "Active")
    own = next(home.glob("saves/*/a")) / "conditions.json"
    shy = rule("Interaction: Shy", op("refuse", value="Shy"), decision="Interaction: Prompt", priority=999)
    own.write_text(json.dumps({"conditions": [{**shy, "when": {"thing.type": "door"}}]}))
    t.do("load a; expect prompt Shy")
    assert f"decided by `Interaction: Shy` (priority 999, from {own})" in dumped(t, "Under the crosshair")
    assert 'because {"thing.type": "door"}' in dumped(t, "Under the crosshair")
    assert dumped(t, "Condition files").endswith(str(own)) and "save slot: a" in dumped(t, "Active")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("panel", ["Party Panel", "Battle Mode"])
def test_panels_consume_gameplay_while_hud_items_activate(tale, fight, device, panel):
    if panel == "Party Panel":
        t = tale(ROOM, device, t=TRADER).do("press Party Panel")
    else:
        t = fight(SWEEP, device=device).tale
    before = (t.party.x, t.party.y, t.party.heading, t.hero.trackers["heat"])
    t.do("hold Move Forward 0.5; hold Look Left 0.5; control key:f pad:r2; click hud:overlay")
    assert before == (t.party.x, t.party.y, t.party.heading, t.hero.trackers["heat"])
    assert t.game.ui.overlay and t.game.panel.name == panel


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("item", ge_hud.ITEMS)
def test_a_hud_item_toggles_on_the_first_click_with_a_bump_and_an_outline(tale, device, item):
    t = tale(ROOM, device, t=TRADER).do("press Party Panel")
    place = dict(ge_hud.places(t.game.screen))[item]

    def amber():
        boxes = marks(t.game, Box, "footer")
        return [box.rect for box in boxes if box.colour == theme.AMBER and place.holds(*box.rect.middle)]

    assert amber() == []
    t.do(f"click hud:{item}")
    assert place.inset(2) in amber()
    t.do("wait 0.3")
    assert amber() == [box.rect for box in theme.outline(place, theme.AMBER, 2)]
    t.do(f"click hud:{item}; wait 0.3")
    assert amber() == []


def test_the_cursor_moves_by_mouse_and_by_how_far_the_stick_is_pushed(tale):
    def travel(push):
        t = tale(ROOM, t=TRADER).do("press Pause")
        t.controller.player.set_control("pad:right_stick_right", push)
        return t.do("wait 0.2").game.hub.cursor.x - 0.5

    assert travel(0.8) == pytest.approx(2 * travel(0.4), rel=0.02) and travel(0.4) > 0
    for device in DEVICES:
        t = tale(ROOM, device, t=TRADER).do("press Pause")
        t.walker.menus._point_at("settings")
        assert t.game.panel.focus == "settings"
        t.do("click settings; expect panel Settings")


@pytest.mark.parametrize(
    ("device", "how"),
    [("keyboard", "click"), ("keyboard", "choose"), ("xbox", "choose"), ("nintendo", "click")],
)
def test_a_battle_action_is_chosen_by_mouse_keyboard_and_pad(fight, device, how):
    f = fight(SWEEP, VOLLEY, foes=THREE, device=device)
    picks = "; ".join(f"{how} 'pick:{f.foe(number).id}'" for number in (1, 3))
    f.tale.do(f"{how} 'offer:{f.hero.id}:Volley'; {picks}; {how} confirm")
    assert health(f) == [35, 40, 35]


def test_both_forms_of_target_expression(fight):
    assert parse_targets(SWEEP["target"]) == parse_targets("solo:1,1;cluster:1,1")
    f = fight(SWEEP, VOLLEY, foes=THREE)
    assert health(f.play("Sweep", 2)) == [40, 35, 40]
    assert health(f.play("Sweep", 2, mode="cluster")) == [35, 30, 35]
    for widget in (f"offer:{f.hero.id}:Volley", f"pick:{f.foe(1).id}", f"pick:{f.foe(2).id}"):
        f.tale.walker.menus.choose(widget)
    f.tale.walker.menus.focus("confirm")
    assert "pending depletion: 2" in dumped(f.tale, "Active")
    f.tale.do("choose cancel")
    assert f.offer("Volley").units_left == 3
    f.tale.walker.menus.give(Order(f.hero.id, "Volley", "cluster", [f.foe(1).id]))
    assert 'modes: ["solo", "cluster"]' in dumped(f.tale, "Last battle targeting")
    assert health(f.await_orders()) == [30, 25, 30] and f.offer("Volley").units_left == 2


def test_the_party_acts_first_and_the_opposition_one_at_a_time(fight):
    f, acted = fight(SWEEP, foes=THREE), {}
    f.tale.controller.watcher = lambda events: acted.update(
        {e.unit: f.tale.controller.ticks for e in events if getattr(e, "what", "") == "acted"}
    )
    f.play("Sweep", 1)
    assert next(iter(acted)) == f.hero.id and len(set(acted.values())) == 4


def test_fractions_show_rounded_up_and_a_key_is_spent_to_nothing(tale):
    half = {"t": "door", "key": "Brass Key", "amount": 0.5}
    t = tale("########\n#EkK.K.#\n########", K=half).do("use k; use K; expect has 'Brass Key' 0.5")
    assert "Brass Key ×1" in on_screen(t.do("press Party Panel").game)
    t.do("use K2; expect open K2; press Party Panel")
    assert not t.hero.pack and "Brass Key" not in on_screen(t.game)


@pytest.mark.parametrize(("kind", "essence"), [("Chest", 50), ("Body Bag", 50), ("Trader", 44)])
def test_trade_goes_both_ways_and_purge_is_free(tale, kind, essence):
    t = tale(ROOM, t=actor(kind, Pack={"Medkit": 1, "Scrap": 1}), essence=50).do("use t")
    assert ("12 Essence" in on_screen(t.game)) == (kind == "Trader")
    t.do("buy Medkit")
    assert "purged: [" in dumped(t, "Last shop transfer") and "Medkit" in dumped(t, "Last shop transfer")
    t.do(f"sell Medkit; expect not has Medkit; expect has Essence {essence}")


@pytest.mark.parametrize(("z_index", "wins"), [(0, "Door"), (9, "Trader")])
def test_a_door_and_an_actor_that_overlap_sort_by_z_index(tale, z_index, wins):
    legend = {
        "a": actor("Trader", Flags=["Shop"], ZIndex=z_index),
        "b": {"t": "door", "open": True, "ZIndex": 5},
    }
    t = tale("######\n#Eab.#\n######", rules=[rule("Interaction: Reach", {"reach": 6})], **legend)
    assert on_screen(t.do("wait 0.1").game, "crosshair").split("\n")[0] == wins


@pytest.mark.parametrize(
    ("mode", "drawn"), [("hide-matching", 0), ("reveal-matching", 1), ("only-matching", 1)]
)
def test_masks_change_drawing_and_leave_the_actor_its_logic(tale, mode, drawn):
    ops = [op("setMaskMode", default=mode), op("applyVisibilityFilter"), {"preserveActorLogic": True}]
    t = tale(
        "#########\n#E.....H#\n#########",
        H=actor("Husk", Mask="dark"),
        actors=[{"Name": "Scout", "Mask": "dark"}],
        rules=[rule("Actor: Mask Visibility Filter", *ops)],
    )
    assert actor_veil(t.world, t.actor("H")).alpha == drawn
    said = dumped(t, "Last mask decision")
    assert all(
        line in said for line in (f"mode: {mode}", "party: dark", "actorMask: dark", "renderOnly: true")
    )
    t.until(lambda: t.state.battle)


def test_ge_dump_shows_matches_fallbacks_and_consumed_input_on_screen_and_in_a_file(tale, home):
    broken = rule("Interaction: Reach", {"raech": 6})
    t = tale(ROOM, t=TRADER, rules=[broken, rule("Movement: Speeds", enabled=False)])
    t.do("hold Move Forward 0.2; press Party Panel; click hud:overlay; press Move Forward")
    sections = {title: "\n".join(lines) for title, lines in t.game.dump.sections().items()}
    assert "did you mean `reach`" in sections["Validation errors and unknown fields"]
    assert "Movement: Speeds: the built-in" in sections["Fallbacks used"]
    capture = sections["Input capture"]
    assert '"alias": "Move Forward"' in capture and '"bypassedCapture": true' in capture
    assert "decided by `Input: Modal Capture`" in capture and "raw, Xbox" in sections["Input"]
    t.do("press GE Dump; choose write")
    written = next(home.glob("logs/dump-*.txt")).read_text(encoding="utf-8")
    assert all(title in written for title in sections) and '"matched"' in written

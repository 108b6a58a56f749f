"""What is kept from one frame to the next gives way as soon as what it was made from changes."""

import gc
import weakref

import pytest

from crawler.play.garbage import Collector, rare_full_collections
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import Text
from tests.support.tales import op, rule

HALL = "#E...........#"


def holding(tale, alias, level=1.0):
    tale.controller.set(alias, level)
    tale.controller.tick(3)
    return tale


def degrees_a_tick(tale):
    before = tale.party.heading
    tale.controller.tick()
    return (tale.party.heading - before) % 360


def test_a_stick_that_eases_off_without_letting_go_slows_the_turn(tale):
    t = holding(tale(HALL), "Look Left")
    full = degrees_a_tick(t)
    t.controller.set("Look Left", 0.75)
    assert degrees_a_tick(t) == pytest.approx(0.75 * full)


def test_a_new_look_speed_acts_on_a_stick_that_is_already_held(tale):
    t = holding(tale(HALL), "Look Left")
    t.game.settings.look_speed = 60
    assert degrees_a_tick(t) == pytest.approx(1)


def test_a_toggle_acts_while_another_key_stays_held(tale):
    t = holding(tale(HALL, "keyboard"), "Move Forward")
    t.game.settings.run_mode = "toggle"
    for speed in (5.6, 3.4):
        t.do("press Run").controller.tick(2)
        assert t.party.speed == pytest.approx(speed)


def test_a_speed_that_rests_on_a_flag_changes_in_mid_stride(tale):
    mired = rule("Mired", {"speed": 1}, decision="Movement: Speeds", priority=999, when={"flag": "mud"})
    t = holding(tale(HALL, rules=[mired]), "Move Forward")
    for value, speed in (("on", 1), ("off", 3.4)):
        assert t.do(f"flag mud {value}").party.speed == pytest.approx(speed)


def test_a_route_that_rests_on_a_flag_changes_with_it(tale):
    when = {"geAlias": "Map", "flag": "lost"}
    lost = rule("Lost", op("route", decision="nothing"), decision="Input: Routing", priority=9999, when=when)
    t = tale(HALL, rules=[lost]).do("press Map; expect panel Map; press Map")
    t.do("flag lost on; press Map; expect not panel; flag lost off; press Map; expect panel Map")


def test_a_weapon_cools_at_the_rate_of_the_one_now_worn(tale):
    slow = rule(
        "Slow", {"coolRate": 1}, decision="Weapon: Field Shot", priority=999, when={"weapon.name": "Gun"}
    )
    gun = {"name": "Gun", "kind": "gear", "held": "held_rifle"}
    t = tale(HALL, abilities=[gun], actors=[{"Name": "Scout", "Worn": ["Gun"]}], rules=[slow])
    t.hero.trackers["heat"] = 50
    assert t.do("wait 1").hero.trackers["heat"] == pytest.approx(49, abs=0.01)
    t.hero.worn.clear()
    assert t.do("wait 1").hero.trackers["heat"] == pytest.approx(41, abs=0.01)


def test_a_quest_that_reads_more_than_flags_is_told_with_no_flag_changed(tale):
    quest = {"text": "Wait.", "given": {"not": {"flag": "never"}}, "done": {"run.time": {"gte": 2}}}
    t = tale(HALL, sections={"quests": {"Vigil": quest}})
    assert "Quest done: Vigil" not in t.do("wait 1.5").game.messages
    assert "Quest done: Vigil" in t.do("wait 1").game.messages


def test_the_hud_shows_a_turn_a_prompt_and_news_in_the_frame_that_brings_them(tale):
    t, kept, seen = tale("#E.D.#"), LayerComposer(), set()
    prompt_at_once = ("compass", "crosshair", "log", "hint", "remark", "captions", "banner")

    def words(composer):
        layers = composer.layers(t.game)
        return [(it.text, it.rect) for name in prompt_at_once for it in layers[name] if isinstance(it, Text)]

    t.controller.set("Move Forward", 1.0)
    for tick in range(100):
        feed = t.game.ui.feed
        t.controller.set("Look Left", float(tick > 60))
        t.controller.tick()
        if tick < 5:
            (feed.tell, feed.caption, feed.announce, feed.hints.append, feed.tell)[tick](f"News {tick}")
            feed.remarks += [("Scout", "Look")] if tick == 4 else []
        shown = words(kept)
        assert shown == words(LayerComposer())
        seen |= {text for text, _ in shown}
    assert {"News 0", "News 1", "News 2", "News 3", "Look", "Door", "N"} <= seen


def test_old_garbage_goes_when_the_floor_is_left_and_not_before(tale):
    class Loop:
        pass

    t, collector, loop = tale(HALL).do("save here"), Collector(), Loop()
    loop.itself, gone = loop, weakref.ref(loop)
    gc.collect()
    del loop
    with rare_full_collections():
        collector.follow(t.world)
        collector.follow(t.do("walk 3,0").world)
        assert gone()
        collector.follow(t.do("load here").world)
    assert gone() is None

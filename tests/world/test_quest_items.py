"""An item tagged `quest` is lost only to a script's `take`. Each test holds it beside an untagged twin."""

import pytest

from crawler.content.checks import check_level
from tests.support.reading import on_screen
from tests.support.tales import Tale, actor, op, rule

quest_or_not = pytest.mark.parametrize("quest", [True, False])


def relic(quest):
    row = {"name": "Relic", "kind": "item", "phases": "field", "appraisal": 2, "use": "setFlag flag=used"}
    return [{**row, "tags": "quest" * quest}]


def carrying(quest, item="Relic"):
    return {"abilities": relic(quest), "actors": [{"Name": "Scout", "Pack": {item: 1}}]}


@quest_or_not
@pytest.mark.parametrize("host", ["Trader", "Chest"])
def test_it_cannot_be_sold_or_stored(tale, host, quest):
    t = tale("#####\n#E.h#\n#####", h=actor(host, Essence=50), **carrying(quest)).do("use h")
    if quest:
        assert "refused" in t.fails("sell Relic")
        assert "A quest needs this" in on_screen(t.game)
        t.do("expect has Relic 1")
    else:
        t.do("sell Relic; expect not has Relic")


@quest_or_not
def test_it_works_and_is_not_used_up(tale, quest):
    t = tale("E.", **carrying(quest)).do("apply Relic; expect flag used")
    t.do("expect has Relic 1" if quest else "expect not has Relic")


@quest_or_not
def test_it_cannot_be_thrown_away(tale, quest):
    t = tale("E.", **carrying(quest)).do("press Party Panel; choose pack:Relic")
    if quest:
        assert "A quest needs this" in on_screen(t.do("choose discard").game)
        t.fails("choose yes")
        t.do("expect has Relic 1")
    else:
        t.do("choose discard; choose yes; expect not has Relic")


@quest_or_not
def test_it_takes_no_room(tale, quest):
    more = {"r": {"t": "item", "item": "Relic"}, "rules": [rule("Inventory: Capacity", {"packSlots": 1})]}
    t = tale("E.r", **more, **carrying(quest, "Scrap")).do("use r")
    t.do("expect has Relic 1" if quest else "expect prompt 'No room'; expect not has Relic")


@quest_or_not
def test_a_script_may_take_one_that_a_lock_needs_and_check_warns_if_it_may_not(level, quest):
    toll = rule("Story: Toll", op("take", item="Relic"), trigger={"event": "square_entered", "at": [1, 0]})
    folder = level("E..DX", D={"t": "door", "key": "Relic"}, rules=[toll], **carrying(quest))
    assert [problem.code for problem in check_level(folder)] == ([] if quest else ["idle-take"])
    Tale(folder).do("walk 2,0").do("expect not has Relic" if quest else "expect has Relic 1")

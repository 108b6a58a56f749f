from collections import Counter

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, run_state_machine_as_test
from hypothesis.stateful import rule as move

from crawler.world import inventory, trade
from tests.support.tales import actor, rule

MARKET = "#######\n#cEt.K#\n#######"


def market(tale, pack=None, **more):
    chest = actor("Chest", Pack={"Medkit": 1.1, "Scrap": 0.25, "Brass Key": 1}, Essence=3)
    trader = actor("Trader", Pack={"Medkit": 2, "Vest": 2.5}, Essence=15)
    return tale(
        MARKET,
        **{"c": chest, "t": trader, "essence": 30, **more},
        actors=[{"Name": "Scout", "Pack": pack or {}}],
    )


def contents(unit):
    return [(stack.item, stack.amount) for stack in unit.pack]


def test_counts_are_shown_rounded_up_and_prices_with_their_unit(tale):
    world = market(tale).world
    assert [inventory.shown_count(world, amount) for amount in (0.25, 1, 1.1)] == ["1", "1", "2"]
    assert [inventory.shown_price(world, price) for price in (12, 0, 100, 0.5)] == [
        "12 Essence",
        "0 Essence",
        "100 Essence",
        "0.5 Essence",
    ]


def test_a_chest_is_free_both_ways_keeps_fractions_and_purges_what_is_empty(tale):
    t = market(tale).do("use c; buy Medkit 1.1; buy Scrap 0.25; expect has Essence 33; sell Medkit 1")
    assert contents(t.hero) == [("Medkit", 0.1), ("Scrap", 0.25)]
    assert contents(t.actor("c").unit) == [("Brass Key", 1), ("Medkit", 1)]
    assert t.party.essence == 33


def test_a_trader_sells_at_appraisal_and_buys_at_half(tale):
    t = market(tale, {"Scrap": 2}).do(
        "use t; buy Medkit 2; expect has Essence 6; sell Scrap 2; expect has Essence 10"
    )
    assert t.actor("t").unit.essence == 35
    assert "refused" in t.fails("buy Vest")


def test_a_shop_without_trade_takes_nothing(tale):
    t = market(tale, {"Scrap": 2}, t=actor("Trader", Flags=["Shop", "Rooted"], Pack={"Medkit": 1})).do(
        "use t; buy Medkit"
    )
    assert trade.quote(t.world, t.actor("t").unit, t.hero, t.hero.pack[0]).refusal == "Takes nothing"


def test_goods_go_to_a_matching_slot_first_then_an_empty_one_and_keys_need_none(tale):
    t = market(
        tale, {"Medkit": 1}, party=["Medic", "Scout"], rules=[rule("Inventory: Capacity", {"packSlots": 1})]
    )
    t.do("use c; buy Medkit 1; buy Scrap 0.25; buy 'Brass Key'")
    assert [contents(unit) for unit in t.party.units] == [
        [("Scrap", 0.25), ("Brass Key", 1)],
        [("Medkit", 2)],
    ]
    host = t.actor("t").unit
    assert trade.quote(t.world, host, host, host.pack[1]).refusal == "No room"


def test_a_full_party_leaves_an_item_where_it_lies(tale):
    t = tale(
        "####\n#Ei#\n####",
        i={"t": "item", "item": "Scrap"},
        rules=[rule("Inventory: Capacity", {"packSlots": 0})],
    )
    t.do("use i; expect prompt 'No room'; expect not has Scrap")


def test_what_a_lock_needs_cannot_be_sold_or_thrown_away(tale):
    t = market(tale, {"Brass Key": 1})
    key = t.hero.pack[0]
    assert trade.quote(t.world, t.actor("t").unit, t.hero, key).refusal == "A lock needs this"
    assert trade.discard(t.world, t.hero, key) == "A lock needs this"
    assert contents(t.hero) == [("Brass Key", 1)]


@pytest.mark.parametrize(("size", "joins"), [(4, True), (1, False)])
def test_a_recruit_joins_with_what_it_carries_if_there_is_room(tale, size, joins):
    medic = actor("Medic", Flags=["Recruit"], Pack={"Medkit": 2})
    t = tale("####\n#Er#\n####", r=medic, rules=[rule("Inventory: Capacity", {"partySize": size})])
    t.do("use r; save a; load a")
    assert (len(t.party.units), inventory.held(t.world, "Medkit")) == ((2, 2) if joins else (1, 0))
    assert t.actor("r").present != joins


@pytest.mark.slow
def test_any_sequence_of_moves_conserves_every_item_and_all_essence(tale):
    tight = [rule("Inventory: Capacity", {"packSlots": 2, "holderSlots": 3, "wornSlots": 1})]
    picks, amounts = st.integers(0, 5), st.sampled_from([0.1, 0.25, 1 / 3, 1, 2, 99])

    class Market(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.t = market(tale, {"Scrap": 1.5, "Vest": 1}, party=["Scout", "Medic"], rules=tight)
            self.at_first = self.totals()

        def holders(self):
            return [*self.t.party.units, *(each.unit for each in self.t.world.actors)]

        def totals(self):
            totals = Counter(Essence=self.t.party.essence + sum(unit.essence for unit in self.holders()))
            for stack in (stack for unit in self.holders() for stack in unit.stacks()):
                totals[stack.item] += stack.amount
            return {item: round(total, 6) for item, total in totals.items()}

        @move(host=st.sampled_from("ct"), giver=picks, slot=picks, amount=amounts, cancel=st.booleans())
        def take_return_or_trade(self, host, giver, slot, amount, cancel):
            host = self.t.actor(host).unit
            giver = [host, *self.t.party.units][giver % 3]
            if giver.pack:
                deal = trade.quote(self.t.world, host, giver, giver.pack[slot % len(giver.pack)], amount)
                assert cancel or trade.carry_out(self.t.world, deal) == (not deal.refusal)

        @move(unit=picks, slot=picks, how=st.sampled_from(["hand over", "equip", "unequip"]))
        def rearrange(self, unit, slot, how):
            unit, other = self.t.party.units[unit % 2], self.t.party.units[(unit + 1) % 2]
            if stacks := unit.worn if how == "unequip" else unit.pack:
                args = (self.t.world, unit, stacks[slot % len(stacks)])
                trade.hand_over(*args, other) if how == "hand over" else getattr(trade, how)(*args)

        @move()
        def save_and_load(self):
            self.t.do("save a; load a")

        @invariant()
        def nothing_is_made_or_lost(self):
            assert self.totals() == self.at_first
            assert all(stack.amount > 0 for unit in self.holders() for stack in unit.stacks())
            assert all(inventory.free_slots(self.t.world, unit) >= 0 for unit in self.holders())
            assert min(self.t.party.essence, *(unit.essence for unit in self.holders())) >= 0

    limits = settings(
        max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(Market, settings=limits)

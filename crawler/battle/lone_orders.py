"""Orders that leave nothing to pick."""

from crawler.world.offers import Offer, candidates, cluster_of, struck, why_not
from crawler.world.state import Order
from crawler.world.world import World


def only_order(world: World, offer: Offer) -> Order | None:
    """The cheapest, if every way of aiming the offer would strike the same units."""
    orders, outcomes = [], set()
    for mode in sorted(offer.modes, key=lambda mode: mode.cost):
        pool = candidates(world, offer, mode) if mode.mode in ("solo", "cluster") else []
        if len({cluster_of(world, unit) if mode.mode == "cluster" else unit.id for unit in pool}) > 1:
            return None
        order = Order(offer.unit.id, offer.name, mode.mode, [unit.id for unit in pool[:1]])
        if not why_not(world, offer, order):
            orders.append(order)
            outcomes.add(tuple(unit.id for unit in struck(world, offer, mode, order.picks)))
    return orders[0] if len(outcomes) == 1 else None

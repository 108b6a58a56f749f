"""Keys and their holders: which amounts must be counted, and whether a price is sure to be met."""

from collections.abc import Iterator

from crawler.authoring.proving.ledger import Facts, Figure
from crawler.authoring.proving.stage import Stage, spawn_id
from crawler.authoring.proving.stakes import Stakes
from crawler.content import steps, things
from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.effects import Action, StatusKind
from crawler.content.links import effect_steps, kind_steps
from crawler.world import inventory, trade
from crawler.world.state import OPPOSITION, Stack, Unit, tidy
from crawler.world.units import new_unit

_NOTHING = Facts(0, ())


def cast_figures(stakes: Stakes) -> list[Figure]:
    campaign = stakes.campaign
    placed = [each for plan in campaign.plans.values() for each in plan.every(things.Actor)]
    recruits = [each for each in placed if "Recruit" in campaign.kinds[each.id].flags]
    chosen = [each for each in placed if stakes.kind_matters(each.id)]
    room = min(book.decide("Inventory: Capacity", {}).number("partySize") for book in stakes.books.values())
    if len(campaign.file.party) + len(recruits) > room and not set(recruits).isdisjoint(chosen):
        chosen += [each for each in recruits if each not in chosen]  # Any of them may take the last place.
    figures = {each.id: Figure(each.id, each.floor, each.square, each.id, each.local_id) for each in chosen}
    for script in stakes.scripts:
        for step in stakes.steps_that_matter(script.ops):
            if isinstance(step, steps.Spawn):
                name, own_id = campaign.kinds[step.actor].name, spawn_id(script.floor, step.actor, step.at)
                figures[own_id] = Figure(own_id, script.floor, step.at, step.actor, name, spawned=True)
    return list(figures.values())


def weigh_keys(stage: Stage) -> set[str]:
    """Fills in `stage.plenty`, and returns the ample keys: any one find of these opens all their doors."""
    stakes, campaign = stage.stakes, stage.campaign
    terms: dict[str, list[tuple[float, float]]] = {}
    counted = set(stakes.read_items)
    for door in (each for plan in campaign.plans.values() for each in plan.every(things.Door)):
        if key := door.thing.key:
            world = stage.load(_NOTHING, (door.floor, door.square))
            world.leader.pack.append(Stack(key, 1e6))
            terms.setdefault(key, []).append(inventory.lock_terms(world, door))
            counted.update([key] * stakes.is_latched(door))
    for key, locks in terms.items():
        total = sum(taken for _, taken in locks)
        stage.plenty[key] = tidy(max(total - taken + wanted for wanted, taken in locks))
    scripted = [step for script in stakes.scripts for step in stakes.steps_that_matter(script.ops)]
    taken_away = {step.item for step in scripted if isinstance(step, steps.Take)}
    stage.plenty.update(dict.fromkeys(stakes.items - terms.keys() - taken_away, 1.0))
    counted.update(item for item, amount in _finds(stage) if amount < stage.plenty.get(item, 0))
    return terms.keys() - counted


def _finds(stage: Stage) -> Iterator[tuple[str, float]]:
    """Every lot in which an item can be come by. A chest hands over one at a time."""
    campaign = stage.campaign
    for plan in campaign.plans.values():
        yield from ((each.thing.item, each.thing.amount) for each in plan.every(things.Item))
    for key in (*campaign.file.party, *(figure.kind for figure in stage.figures)):
        kind = campaign.kinds[key]
        whole = key in campaign.file.party or "Recruit" in kind.flags
        for item, amount in kind.pack.items():
            yield item, amount if whole else min(1.0, amount)
        yield from ((item, 1.0) for item in kind.worn)
    for script in stage.stakes.every_script:
        for step in steps.all_steps(script.ops):
            if isinstance(step, steps.Give):
                yield step.item, step.amount.constant or 0.0


def price_of(stage: Stage, floor: str, host_kind: str, item: str) -> float | None:
    """Of one, or None if the host will not part with it."""
    world = stage.load(Facts(0, (0.0,) * len(stage.ledger.slots)), (floor, (0, 0)))
    world.state.party.essence = 1e12
    host = new_unit(world, "host", host_kind, OPPOSITION)
    deal = trade.quote(world, host, host, Stack(item, 1.0))
    return None if deal.refusal else deal.price


def essence_is_safe(stage: Stage) -> bool:
    """Whether the party begins with more Essence than it could possibly spend."""
    campaign, books = stage.campaign, stage.stakes.books.values()
    hosts = [each for plan in campaign.plans.values() for each in plan.every(things.Actor)]
    kinds = [campaign.kinds[key] for key in (*campaign.file.party, *(host.id for host in hosts))]
    goods = {item for item, _ in _finds(stage)} | {item for kind in kinds for item in kind.pack}
    names = {name for kind in kinds for name in (*kind.abilities, *kind.learns, *kind.worn)} | goods
    abilities = [campaign.abilities[name] for name in names if name in campaign.abilities]
    actions = [each for book in books for each in book.definitions("actions", Action).values()]
    statuses = [each for book in books for each in book.definitions("statuses", StatusKind).values()]
    ops = [
        *(op for book in books for rule in book.rules.values() for op in rule.then),
        *(op for kind in kinds for op in kind_steps(kind)),
        *(op for each in (*abilities, *statuses) for op in effect_steps(each.effects)),
        *(op for ability in abilities for op in ability.use),
        *(op for action in actions for op in action.steps),
    ]
    for step in steps.all_steps(ops):
        if (
            isinstance(step, steps.Adjust)
            and step.attribute == "essence"
            and (step.amount.constant or -1) < 0
        ):
            return False
        if (
            isinstance(step, steps.Spawn)
            and step.actor in campaign.kinds
            and campaign.kinds[step.actor].trades
        ):
            return False
    owners: list[ActorKind | Ability | StatusKind] = [*kinds, *abilities, *statuses]
    modifiers = [*ops, *(each for owner in owners for each in owner.modifiers)]
    if any(getattr(each, "property", "") == "price" for each in modifiers):
        return False
    if any("essence" in each.cost for each in (*abilities, *actions)):
        return False
    resold = goods & campaign.abilities.keys() - campaign.keys
    bill = 0.0
    for host in hosts:
        kind = campaign.kinds[host.id]
        if kind.trades:
            bill += sum((price_of(stage, host.floor, host.id, i) or 0) * n for i, n in kind.pack.items())
            # Selling a thing and buying it back loses Essence each time round.
            if "Trade" in kind.flags and any(price_of(stage, host.floor, host.id, item) for item in resold):
                return False
    return campaign.file.essence + sum(campaign.kinds[name].essence for name in campaign.file.party) >= bill


def remains_kind(stage: Stage, figure: Figure) -> str:
    world = stage.load(Facts(0, (0.0,) * len(stage.ledger.slots)), (figure.floor, figure.square))
    unit: Unit = stage.actor(figure).unit
    name = world.decide("Actor: Remains", unit, actor=world.kind(unit).facts).text("leaveActor")
    return name if name in stage.campaign.kinds else "Body Bag"

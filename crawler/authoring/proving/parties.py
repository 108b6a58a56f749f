"""The parties that a player can pick, and which of them a proof cannot tell apart."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.sources import every_step, hardiness
from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.dressing import may_wear
from crawler.content.links import kind_steps
from crawler.rules.bounded import least_of
from crawler.world.attributes import UNPRINTED

Pick = tuple[str, ...]


def every_pick(campaign: Campaign) -> list[Pick]:
    """In every order. The suggested one comes first."""
    party = campaign.file.party
    return [*dict.fromkeys((party, *permutations(campaign.file.candidates, len(party))))]


def picks_alike(proved: Relevance, picks: Sequence[Pick]) -> Iterator[Pick]:
    """Those that are the same as the proof's own party in all that it looked at.

    Whatever the prover reads from `Sources.party` must be in `outline`.
    """
    sources, campaign = proved.sources, proved.campaign
    kinds = {name: campaign.kinds[name] for pick in picks for name in pick}
    acts = {name for name, kind in kinds.items() if _acts_on_the_world(proved, kind)}
    hearers: dict[str, set[str]] = {}  # Those who wait for one event react in the party's order.
    for name in acts:
        for effect in kinds[name].effects:
            hearers.setdefault(effect.trigger.event, set()).add(name)
    mourned = {each.trigger.actor for each in sources.listeners}
    told = (*(each for each in sources.listeners if each.rule), *sources.dialogues, *proved.kept)
    blows = sorted({each.amount.constant or 0 for each in every_step(told) if isinstance(each, steps.Damage)})
    masks_matter = any(map(proved.masks_matter, campaign.plans))
    masks = [gear for gear in campaign.abilities.values() if gear.mask and masks_matter]
    shoots = any(campaign.shot_at.values())
    shops = any(figure.kind.trades for figure in sources.figures.values())
    held = {
        name: [kind.pack.get(item, 0) + kind.worn.count(item) for item in proved.items]
        for name, kind in kinds.items()
    }

    def outline(pick: Pick) -> object:
        party = [kinds[name] for name in pick]
        hardiest = max(map(hardiness, party))
        return (
            [sum(amounts) for amounts in zip(*(held[name] for name in pick), strict=True)],
            acts.intersection(pick),
            [[name for name in pick if name in each] for each in hearers.values()],
            mourned.intersection(pick),
            [blow >= hardiest for blow in blows],
            masks_matter and next((kind.mask for kind in party if kind.mask), ""),
            [any(may_wear(kind, gear) for kind in party) for gear in masks],
            shoots and min(least_of(kind.attributes.get("heatMax", UNPRINTED["heatMax"])) for kind in party),
            sum(least_of(kind.essence) for kind in party) if shops else None,
        )

    own = outline(campaign.file.party)
    return (pick for pick in picks if outline(pick) == own)


def _acts_on_the_world(proved: Relevance, kind: ActorKind) -> bool:
    """Whether its own effects, phases or spit do more than change a unit, or tell one block from another."""
    names_a_thing = any(effect.trigger.thing for effect in kind.effects)
    its_steps = (step for step in steps.all_steps(kind_steps(kind)) if not isinstance(step, steps.Damage))
    return names_a_thing or any(map(proved.heeds, its_steps))

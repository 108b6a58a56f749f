"""The decisions about battles, and the weights of bots."""

from typing import Annotated, Literal

from pydantic import Field

from crawler.content import ops
from crawler.content.bot_weights import GreedyWeights, PlannerWeights, ShopperWeights
from crawler.content.decisions.specs import STEPS, merged, top
from crawler.content.ops import amount, naming, number, switch, text, value
from crawler.rules import OpSpec
from crawler.rules.marks import Refers

BATTLE = {
    "Battle: Line-Up": merged(
        "Who joins a battle, and how fast it runs.",
        joinRadius=amount("Members of the cluster join from within this many metres' walk.", 0, 100),
        mostFoes=amount("Summoned units included.", 1, 8),
        turnSeconds=number("How long each opposition turn is shown.", 0, 10),
    ),
    "Battle: Team Phase Order": merged(
        "The order of a round.",
        "mode",
        phaseOrder=value(Annotated[tuple[ops.Team, ...], Field(min_length=1)], "The teams, in order."),
        oppositionTurnMode=value(
            Literal["one-at-a-time", "all-at-once"], "How the opposition's turns are shown."
        ),
    ),
    "Battle: Opening": merged(
        "What an opening shot wins.",
        "surprised",
        skipFirstPhase=value(ops.Team, "The team that loses a phase."),
    ),
    "Battle: Turn Start": merged("What happens to a unit, `self`, as its turn begins.", "team", **STEPS),
    "Battle: Action Binding": merged(
        "What acting takes, beyond an ability's own cost. In the field nothing takes an action.",
        "ability",
        "team",
        actionCost=amount("Actions.", 0, 10),
        forbid=text("The unit may not act; this is why."),
    ),
    "Battle: Target Resolution": merged(
        "How targets are picked. It is asked again as each pick adds to `pendingDepletion`.",
        "mode",
        "phase",
        "ability",
        "actor",
        "team",
        "availableUnits",
        "availableClusters",
        "pendingDepletion",
        forbid=text("The ability, or this many picks of it, is refused; this is why."),
        parseTargetExpression=OpSpec(ops.From, "Without it every ability picks one unit."),
        enableManualTargeting=OpSpec(ops.ManualTargeting, "Without it the player's picks are made for them."),
        resolveAvailableUnits=switch("An ability with nobody to target is refused at once."),
        respectPendingDepletion=switch("Picks may not cost more units than the ability has."),
    ),
    "Battle: Policy": merged(
        "How a unit that the player does not command gives its orders and makes its choices.",
        "actor",
        "team",
        policy=value(
            Literal["dice", "greedy", "random"],
            "`dice` favours useful abilities, and leaves targets and choices to chance. "
            "`greedy` takes what is worth most. `random` takes anything allowed.",
        ),
    ),
    "Battle: Orders": merged(
        "Short cuts in giving the party's orders. They change which buttons a script must press.",
        skipLonePick=switch("An action that can be aimed in only one way is done as soon as it is chosen."),
        startFromFirstUnit=switch("Each round starts from the party's first unit, not the last to act."),
    ),
    "Battle: Intents": merged(
        "What the opposition shows of its next phase.",
        binding=switch(
            "Each foe shows all its orders, and does only those. One that is made impossible is lost. "
            "Without this it shows its first, and may change its mind."
        ),
    ),
    "Battle: Weaknesses": merged(
        "What the party knows of a kind's own tagged `damageTaken` and `status` modifiers.",
        learnWeaknesses=switch("Each is hidden, from forecasts too, until it has been tried on that kind."),
    ),
    "Battle: Protection": merged(
        "Who must fall first.",
        protectedBy=naming(Refers("behaviour"), "A unit with this behaviour shields its team from picks."),
    ),
    "Battle: Damage": merged("The floor under armour.", leastDamage=amount("A hit does at least this much.")),
    "Battle: Morale": merged(
        "When a unit that has a `moraleMax` runs.",
        "actor",
        "team",
        moraleLoss=amount("Lost when an ally falls."),
        flightAt=amount("It leaves the battle when its morale is this or less.", -1),
    ),
    "Battle: Flee": merged(
        "The party's escape.",
        fleeChance=number("From 0 to 1. At 0 it cannot be tried.", 0, 1),
        graceSeconds=amount("How long the opposition then stands still."),
    ),
    "Battle: Rewards": merged(
        "What a defeated actor is worth.",
        "actor",
        xpRate=amount("A share of its XP, for each unit of the party."),
        essenceRate=amount("A share of its Essence."),
        showResults=switch("A battle that is won against it ends with the results screen."),
    ),
    "Battle: Refill": top(
        "Whether an ability's units come back when a battle ends.",
        "ability",
        "team",
        refill=switch("Otherwise only a `restock` step gives them back."),
    ),
    "Bot: Weights": merged(
        "What bots make of things, in hit points. Units that act by themselves use the greedy weights.",
        "team",
        greedy=OpSpec(GreedyWeights, "For judging one order by itself."),
        planner=OpSpec(PlannerWeights, "For judging how a round will leave the party."),
        shopper=OpSpec(ShopperWeights, "For the walkthrough step `outfit`."),
    ),
    "Battle: Aftermath": merged("What follows a battle. `target` is the party.", "outcome", **STEPS),
}

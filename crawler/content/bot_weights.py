"""What bots make of things, in hit points. The rule `Bot: Weights` can change any of them."""

from typing import Annotated

from pydantic import Field

from crawler.rules import Op

Weight = Annotated[float, Field(ge=0, le=1000)]


class GreedyWeights(Op):
    kill: Weight = Field(6, description="A blow that finishes a unit, beyond its damage.")
    revive: Weight = Field(45, description="Raising a fallen unit.")
    heal_dying: Weight = Field(1.6, alias="healDying", description="A point healed, under 35% health.")
    heal_hurt: Weight = Field(0.7, alias="healHurt", description="A point healed, under 60%.")
    heal_well: Weight = Field(0.1, alias="healWell", description="Any other point healed.")
    shield: Weight = Field(0.6, description="A point of shield.")
    action: Weight = Field(6, description="One more action.")
    morale: Weight = Field(1, description="A point of morale.")
    attribute: Weight = Field(2, description="A point of any other attribute.")
    essence: Weight = Field(0.2, description="One Essence.")
    heat: Weight = Field(0.03, description="A point of heat.")
    heat_when_hot: Weight = Field(0.2, alias="heatWhenHot", description="A point of heat shed, over 55.")
    boon: Weight = Field(3, description="Giving a status that is not harmful.")
    affliction: Weight = Field(10, description="The most for giving a harmful one.")
    cleanse: Weight = Field(4, description="Removing a status.")
    summon: Weight = Field(12, description="A summoned unit.")
    recover: Weight = Field(6, description="Getting back something spent.")
    disarm: Weight = Field(3, description="Making a unit lose a piece.")
    item: Weight = Field(6, description="Using up an item, beyond a quarter of its price.")
    unit: Weight = Field(0.5, description="One unit of an ability.")
    restock: Weight = Field(4, description="Getting back all the units of one ability.")
    quick: Weight = Field(3, description="How many times more is made of what takes no action.")


class PlannerWeights(Op):
    down: Weight = Field(30, description="A unit of the party falling.")
    danger: Weight = Field(
        1, description="Each point by which a unit is under 40% health, besides the point."
    )
    threat: Weight = Field(
        7, description="What a foe is taken to do in a round, until it has been seen to act."
    )
    future: Weight = Field(1.3, description="A point of harm in a later round. More makes it bolder.")
    supply: Weight = Field(9, description="All the units of an ability that only a rest gives back.")
    unit: Weight = Field(0.5, description="One unit of any other ability.")
    essence: Weight = Field(0.8, description="One Essence, paid or used up as an item.")
    heat: Weight = Field(5, description="Being as hot as can be. Half as hot counts a quarter.")
    status: Weight = Field(2, description="A harmful status that outlasts the round.")
    summon: Weight = Field(4, description="Each round of a summoned unit.")


class ShopperWeights(Op):
    reserve: Weight = Field(25, description="The Essence that it leaves unspent.")
    medicine: Weight = Field(2, description="The healing items that it likes to carry.")

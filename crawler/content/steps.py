"""The steps that abilities, items, traps, actions and story scripts are made of."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, PlainSerializer, PlainValidator, StrictBool, StrictInt, WithJsonSchema

from crawler.content.beats import MOST_BEATS, Beat
from crawler.content.scene_steps import SCENE_STEP_TYPES
from crawler.content.step import Step as Step
from crawler.content.step import Subject as Subject
from crawler.fixtures.fields import (
    ActorName,
    Cluster,
    ItemName,
    Label,
    Name,
    Speech,
)
from crawler.fixtures.machine import Access
from crawler.rules import Op, When
from crawler.rules.bounded import Bounds
from crawler.rules.formulas import Filter, Formula, Number, Slot, Slots, formula
from crawler.rules.marks import Refers
from crawler.rules.problems import Strict, unknown

Chooser = Literal["subject", "actor"]  # The unit that a step acts on, or the one whose step it is.
ONE = formula(1)


class UnitStep(Step):
    """Runs once for each subject. Its `when` and its formulas are read for that subject."""

    to: Subject = "target"

    @property
    def subject(self) -> Subject:
        return self.to

    def writes(self) -> tuple[Access, ...]:
        return (Access("unit"),)


def parse_step(raw: Any) -> Step:
    if isinstance(raw, Step):
        return raw
    name = raw.get("op") if isinstance(raw, dict) else None
    if not isinstance(name, str):
        raise ValueError(f'a step is an object such as {{"op": "damage", "amount": 4}}, not {raw!r:.60}')
    if name not in STEP_TYPES:
        raise unknown("unknown-op", "op", name, STEP_TYPES)
    return STEP_TYPES[name].model_validate(raw)


AnyStep = Annotated[
    Step,
    PlainValidator(parse_step),
    PlainSerializer(lambda step: step.model_dump(mode="json", exclude_unset=True)),
    WithJsonSchema({"type": "object", "required": ["op"], "title": "Step"}),
]
Steps = Annotated[tuple[AnyStep, ...], Field(max_length=100)]


class Damage(UnitStep):
    """Hurts. Armour and then the shield take their share first, unless it pierces."""

    amount: Number
    tag: Annotated[Name, Refers("damage tag", role="defines")] = "kinetic"
    pierce: StrictBool = False

    raises = ("damaged", "tracker_adjusted", "unit_defeated")


class Heal(UnitStep):
    """Restores hp. Only with `revive` does it raise the fallen."""

    amount: Number
    revive: StrictBool = False

    raises = ("tracker_adjusted",)


class Adjust(UnitStep):
    """Adds to a tracker or to Essence, or lays a counter on any other attribute until the battle ends."""

    attribute: Annotated[Name, Refers("attribute", role="changes")]
    amount: Number

    raises = ("tracker_adjusted", "unit_defeated")

    def writes(self) -> tuple[Access, ...]:
        return (Access("essence" if self.attribute == "essence" else "unit"),)


class Status(UnitStep):
    """Grants a status. Granted again, values add up and the longer time stays. No `turns` is lasting."""

    name: Annotated[Name, Refers("status")]
    turns: Number | None = None
    value: Number = ONE


class Cleanse(UnitStep):
    """Removes a status, or with no `name` every harmful one."""

    name: Annotated[Name, Refers("status")] = ""


class Restock(UnitStep):
    """Gives back the units of the subject's abilities, up to this `share` of each, rounded up."""

    share: Annotated[float | Formula, Bounds(0, 1, above=True)] = 1


class Summon(Step):
    """Brings units into the battle on the user's side, until it ends."""

    actor: ActorName
    count: Number = ONE

    def writes(self) -> tuple[Access, ...]:
        return (Access("unit"),)


class Wear(Step):
    """Takes from an attribute of the item itself. At 0 the item is spent until the battle ends."""

    attribute: Annotated[Name, Refers("item attribute")] = "durability"
    amount: Number = ONE

    raises = ("item_depleted", "item_moved")

    def writes(self) -> tuple[Access, ...]:
        return (Access("unit"),)


class MoveItems(UnitStep):
    """Moves those of the subject's abilities or items that are chosen, or a `set`. `$moved` is how many."""

    to: Subject = "self"
    chooser: Chooser = "subject"
    zones: Slots = ("pack",)
    filter: Filter = Filter()
    set: Annotated[Name, Refers("set")] = ""
    count: Number = ONE
    into: Slot | Literal["gone"] = "spent"

    raises = ("item_moved",)

    def reads(self) -> tuple[Access, ...]:
        return (Access("items"),)

    def writes(self) -> tuple[Access, ...]:
        return (Access("items"),)


class Give(Step):
    """Gives the party an item."""

    item: ItemName
    amount: Number = ONE

    raises = ("item_moved",)

    def writes(self) -> tuple[Access, ...]:
        return (Access("item", self.item),)


class Take(Step):
    """Takes an item from the party, if it has that much. One that a lock needs must be tagged `quest`."""

    item: ItemName
    amount: Number = ONE

    def reads(self) -> tuple[Access, ...]:
        return (Access("item", self.item),)

    def writes(self) -> tuple[Access, ...]:
        return (Access("item", self.item),)


class Upgrade(Step):
    """Raises one of the party's upgrades by a level."""

    name: Annotated[Name, Refers("upgrade", role="defines")]

    def writes(self) -> tuple[Access, ...]:
        return (Access("upgrade", self.name),)


class Roll(Step):
    """Works out a number once, usually from dice, and keeps it as `$name` for the later steps."""

    name: Annotated[Name, Refers("value", role="defines")]
    value: Number


class Option(Strict):
    label: Label
    when: When | None = None  # It is offered only while this holds.
    usual: StrictBool = False  # A bot takes it, and so does a walkthrough that gives no `answer`.
    then: Steps = ()


class ChooseOne(Step):
    """Asks for one of the options whose `when` holds. With `chooser` as `subject`, each target picks."""

    chooser: Chooser = "actor"
    prompt: Speech = ""
    options: tuple[Option, ...] = Field(min_length=2, max_length=6)

    @property
    def subject(self) -> Subject:
        return "target" if self.chooser == "subject" else "self"


class SetFlag(Step):
    """Sets or clears a story flag."""

    flag: Annotated[Name, Refers("flag", role="defines")]
    value: StrictBool = True

    raises = ("flag_changed",)

    def writes(self) -> tuple[Access, ...]:
        return (Access("flag", self.flag),)


class Say(Step):
    """Shows text. `{Action A}` becomes the player's own button for that alias."""

    text: Speech
    style: Literal["message", "hint", "page", "remark"] = "message"
    speaker: Label = ""


class Recruit(Step):
    """In a conversation: the speaker, which needs the flag `Recruit`, joins the party if there is room."""

    def writes(self) -> tuple[Access, ...]:
        return (Access("speaker"),)


class OpenShop(Step):
    """In a conversation: ends it, and opens the speaker's shop or chest."""

    def writes(self) -> tuple[Access, ...]:
        return (Access("speaker"),)


class Spawn(Step):
    """Puts a new actor on a square of this floor."""

    actor: ActorName
    at: Annotated[tuple[StrictInt, StrictInt], Refers("square", must_exist=True)]
    cluster: Cluster = ""

    def writes(self) -> tuple[Access, ...]:
        return (Access("actor", self.actor),)


class EndGame(Step):
    """Ends the game. The beats of its `scene` are played before the closing page, which has its `text`."""

    ending: Annotated[Name, Refers("ending", role="defines")]
    text: Speech = ""
    won: StrictBool = True
    scene: tuple[Beat, ...] = Field((), max_length=MOST_BEATS)

    def writes(self) -> tuple[Access, ...]:
        return (Access("ending", self.ending),)


STEP_TYPES: dict[str, type[Step]] = {
    "damage": Damage,
    "heal": Heal,
    "adjust": Adjust,
    "status": Status,
    "cleanse": Cleanse,
    "restock": Restock,
    "summon": Summon,
    "wear": Wear,
    "moveItems": MoveItems,
    "give": Give,
    "take": Take,
    "upgrade": Upgrade,
    "roll": Roll,
    "chooseOne": ChooseOne,
    "setFlag": SetFlag,
    "say": Say,
    "recruit": Recruit,
    "openShop": OpenShop,
    "spawn": Spawn,
    "endGame": EndGame,
    **SCENE_STEP_TYPES,
}


def all_steps(ops: Iterable[Op]) -> Iterator[Step]:
    """The steps among these ops, and those inside their options."""
    for step in ops:
        if isinstance(step, Step):
            yield step
        if isinstance(step, ChooseOne):
            for option in step.options:
                yield from all_steps(option.then)

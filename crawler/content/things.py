"""The things that a sheet can place. A new type is one class here and one entry in THING_TYPES."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StrictBool, StrictInt

from crawler.grid import Side
from crawler.rules.problems import Strict

Amount = Annotated[float, Field(ge=1e-6, le=1e6)]
Name = Annotated[str, Field(max_length=120)]
Prose = Annotated[str, Field(max_length=4000)]
# The name of a model, sprite, theme or track. It holds no dot or slash, so it cannot leave its folder.
AssetName = Annotated[str, Field(pattern=r"^[\w -]{0,64}$")]


class Properties(Strict):
    """What things and actors alike offer to rules."""

    z_index: float | None = Field(None, alias="ZIndex")
    mask: Name = Field("", alias="Mask")
    bgm: AssetName = Field("", alias="BGM")
    bgm_radius: float | None = Field(None, alias="BGM Radius", gt=0)


class Thing(Properties):
    t: str
    x: StrictInt = Field(ge=-10_000, le=10_000)
    y: StrictInt = Field(ge=-10_000, le=10_000)
    name: Name = ""
    id: Annotated[str, Field(max_length=120, pattern=r"^[^/]*$")] = ""
    flags: tuple[Name, ...] = ()
    skip: StrictBool = False

    claims_square: ClassVar[bool] = True

    @property
    def sort(self) -> str:
        """What rules and the traits table call it, and the name of its model."""
        return self.t

    @property
    def default_name(self) -> str:
        return self.t.replace("_", " ").title()


class Entrance(Thing):
    facing: Side = "north"


class Exit(Thing):
    pass


class Stairs(Thing):
    to: str = ""
    one_way: StrictBool = False


class Door(Thing):
    sealed: StrictBool = False
    open: StrictBool = False
    key: Name = ""
    amount: Amount = 1


class Switch(Thing):
    kind: Literal["console", "lever", "valve"] = "lever"
    does: Literal["open", "lock", "toggle"] = "open"
    works: tuple[str, ...] = ()
    flag: Name = ""
    side: Side | None = None
    shared: StrictBool = False  # It is meant to share what it works with another switch.

    @property
    def sort(self) -> str:
        return f"switch_{self.kind}"

    @property
    def default_name(self) -> str:
        return self.kind.title()


class Trap(Thing):
    kind: Literal["plate", "laser"] = "plate"
    armed: StrictBool = True

    @property
    def sort(self) -> str:
        return f"trap_{self.kind}"

    @property
    def default_name(self) -> str:
        return "Pressure Plate" if self.kind == "plate" else "Laser Grid"


class Window(Thing):
    pass


class Grate(Thing):
    pass


class Choke(Thing):
    @property
    def default_name(self) -> str:
        return "Meat Choke"


class BrokenDoor(Thing):
    gap: float = 1.2


class Cover(Thing):
    kind: Literal["panel", "grate"] = "panel"
    front: str = ""  # Checked with the plan, which knows the sides that the passage allows.

    @property
    def sort(self) -> str:
        return f"cover_{self.kind}"

    @property
    def default_name(self) -> str:
        return f"Suspicious {self.kind.title()}"


class Item(Thing):
    item: Name
    amount: Amount = 1

    @property
    def default_name(self) -> str:
        return self.item


class Actor(Thing):
    actor: Name
    facing: Side | None = None
    side: Side | None = None
    patrol: tuple[tuple[StrictInt, StrictInt], ...] = ()
    cluster: Name = ""
    overrides: dict[str, Any] = Field(default_factory=dict)

    @property
    def default_name(self) -> str:
        return self.actor


class Light(Thing):
    color: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] = "#ffd9a8"
    radius: float = Field(8, gt=0, le=24)
    strength: float = Field(1, ge=0, le=8)
    flicker: StrictBool = False

    claims_square: ClassVar[bool] = False


class Prop(Thing):
    model: AssetName = "crate"
    side: Side | None = None
    solid: StrictBool = True
    text: Prose = ""  # With the model `sign`, what the sign reads.

    @property
    def is_solid(self) -> bool:
        return self.solid and self.model != "sign"


class Note(Thing):
    text: Prose = ""


THING_TYPES: dict[str, type[Thing]] = {
    "entrance": Entrance,
    "exit": Exit,
    "stairs": Stairs,
    "door": Door,
    "switch": Switch,
    "trap": Trap,
    "window": Window,
    "grate": Grate,
    "choke": Choke,
    "broken_door": BrokenDoor,
    "cover": Cover,
    "item": Item,
    "actor": Actor,
    "light": Light,
    "prop": Prop,
    "note": Note,
}
WORKABLE = (Door, Trap, Cover)

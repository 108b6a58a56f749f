"""What a campaign has unless its `campaign.json` says otherwise. The values are in `levels/common`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool

from crawler.content.appearances import Blow, PropLooks, Shot
from crawler.fixtures.fields import (
    ActorName,
    ItemName,
    Label,
    Model,
    Name,
    PropModel,
    ReplacedSound,
    ShotName,
    Sound,
    Sprite,
    Words,
)
from crawler.phrases import Currency
from crawler.rules.marks import Refers
from crawler.rules.problems import Strict

DEFAULTS_FILE = "defaults.json"
_MOST_ENTRIES = 1000


def _table() -> Any:
    return Field(default_factory=dict, max_length=_MOST_ENTRIES)


class UsualEnding(Strict):
    name: Annotated[Name, Refers("ending", role="defines")] = Field("", min_length=1)
    text: Words = ""  # Shown too by a script's ending that has no text of its own.


class ListedKey(Strict):
    """The looks of each item in a sheet's `keys`."""

    sprite: Sprite = ""
    model: Model = ""


class Weapon(Strict):
    """What the party holds in view, and what that fires in the field."""

    model: Model = ""  # For a unit that wears nothing with a `held`.
    shot: ShotName = ""  # For such a unit too. If empty, it goes by the model.
    shown: StrictBool = True
    shots_by_model: dict[Model, ShotName] = _table()
    other_shot: ShotName = ""  # For a swung weapon, an empty hand, and a model that is not listed.


class CountedCurrency(Strict):
    """A currency with a plural: "1 coin", "3 coins"."""

    one: Label = Field(min_length=1)
    many: Label = Field(min_length=1)


class DefaultsFile(Strict):
    """The settings that every campaign starts from. `campaign.json` can hold any of them."""

    version: Literal[1] = 1
    party: tuple[ActorName, ...] = Field((), min_length=1, max_length=4)
    candidates: tuple[ActorName, ...] = Field((), max_length=8)  # With any, the player picks the party.
    music: Sound = ""  # On the title screen.
    currency: Label | CountedCurrency = ""
    remains: ActorName = Field("", min_length=1)  # It holds a fallen actor's pack.
    weight: ItemName = ""  # It holds a floor plate down.
    victory: UsualEnding = Field(default_factory=UsualEnding)  # At an exit.
    defeat: UsualEnding = Field(default_factory=UsualEnding)
    item_models: dict[Literal["key", "item", "gear", "loot", "ability"], Model] = _table()
    listed_key: ListedKey = Field(default_factory=ListedKey)
    prop: PropModel = Field("", min_length=1)
    props: dict[PropModel, PropLooks] = _table()
    debris: Model = ""  # Left by a broken prop that has no wreck of its own.
    gauge: Model = Field("", min_length=1)  # Over a timed switch.
    weapon: Weapon = Field(default_factory=Weapon, description="What the party holds in view, and fires.")
    monster_shot: ShotName = ""
    shots: dict[Annotated[Name, Refers("shot", role="defines")], Shot] = _table()
    damage: dict[Annotated[Name, Refers("damage tag")], Blow] = _table()
    cues: dict[Annotated[Name, Refers("cue")], Sound] = _table()  # The sound for each thing that happens.
    sounds: dict[ReplacedSound, Sound] = _table()  # One in place of another.

    @property
    def starters(self) -> tuple[str, ...]:
        """Every actor that a new game's party may have."""
        return self.candidates or self.party

    @property
    def money(self) -> Currency | None:
        if isinstance(self.currency, CountedCurrency):
            return Currency(self.currency.one, self.currency.many)
        return Currency(self.currency, self.currency) if self.currency else None

    def blow(self, tag: str) -> Blow:
        return self.damage.get(tag) or Blow()


def laid_over(below: Any, above: Any) -> Any:
    """Objects are merged key by key, and anything else is replaced."""
    if isinstance(below, BaseModel) and isinstance(above, BaseModel):
        written = {name: getattr(above, name) for name in above.model_fields_set}
        return below.model_copy(update=laid_over({name: getattr(below, name) for name in written}, written))
    if isinstance(below, dict) and isinstance(above, dict):
        return below | {key: laid_over(below.get(key), value) for key, value in above.items()}
    return above

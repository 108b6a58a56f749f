"""What the party knows of a kind of monster, as tags for its card and as words for the journal."""

from typing import Literal

from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.content.effects import Modifier, StatusKind
from crawler.content.figures import plain
from crawler.phrases import authored, comma_list, joined, marked, numeral, say
from crawler.play.layout import cards
from crawler.play.layout.picture_files import picture_file
from crawler.play.layout.widgets import Sprite
from crawler.records import dataclass
from crawler.world import lore
from crawler.world.world import World

Sort = Literal["weak", "resists", "immune"]
_HEADINGS = marked({"weak": "Weak to: {tags}", "resists": "Resists: {tags}", "immune": "Immune to: {tags}"})


@dataclass(frozen=True)
class Trait:
    sort: Sort
    tag: str  # A damage tag, or a status.
    figure: str  # The factor, or what is added.
    is_status: bool

    @property
    def words(self) -> str:
        return joined(" ", (self.tag if self.is_status else plain(self.tag), self.figure))


def known_traits(world: World, kind: ActorKind) -> list[Trait]:
    """Weaknesses first."""
    known = [each for each in lore.traits(kind) if lore.is_learned(world, kind, each.property, each.tag)]
    return sorted(filter(None, map(_trait, known)), key=lambda trait: list(_HEADINGS).index(trait.sort))


def trait_lines(world: World, kind: ActorKind) -> list[str]:
    traits = known_traits(world, kind)
    lines: list[str] = [
        say(heading, tags=comma_list(tags))
        for sort, heading in _HEADINGS.items()
        if (tags := [trait.words for trait in traits if trait.sort == sort])
    ]
    hidden = [each for each in lore.traits(kind) if not lore.is_learned(world, kind, each.property, each.tag)]
    if count := len({(each.property, each.tag) for each in hidden}):
        lines.append(say("Weaknesses and resistances still to find: {count}", count=count))
    return lines


def monsters_met(world: World) -> list[tuple[str, str]]:
    """Each one's name and page, the newest first."""
    kinds = {kind.name: kind for kind in reversed(world.campaign.kinds.values())}
    met = (kinds[name] for name in reversed(world.state.lore) if name in kinds)
    return [(authored(kind.name), joined("\n", (kind.text, *trait_lines(world, kind)))) for kind in met]


def sprite_of(world: World, trait: Trait) -> Sprite:
    """A status's own, or the damage tag's, or that of the first ability that does such damage."""
    if trait.is_status:
        status = world.rules.definitions("statuses", StatusKind).get(trait.tag)
        return cards.sprite_of(world, status) if status else (None, ())
    if sprite := world.campaign.file.blow(trait.tag).sprite:
        return picture_file(world, "sprites", sprite), ()
    for ability in world.campaign.abilities.values():
        first = next((step for step in ability.use if isinstance(step, steps.Damage)), None)
        if first and first.tag == trait.tag and ability.sprite:
            return cards.sprite_of(world, ability)
    return None, ()


def _trait(modifier: Modifier) -> Trait | None:
    tag, value, is_status = modifier.tag, modifier.value.constant, modifier.property == lore.STATUS
    if modifier.operation == "forbid" or (value == 0 and modifier.operation != "add"):
        return Trait("immune", tag, "", is_status)
    if is_status or value is None:
        return None
    if modifier.operation == "add":
        return Trait("weak" if value > 0 else "resists", tag, numeral(value, "+g"), False)
    if modifier.operation == "multiply":
        return Trait("weak" if value > 1 else "resists", tag, f"×{numeral(value)}", False)
    return Trait("resists", tag, f"={numeral(value)}", False)

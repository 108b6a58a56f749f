"""How units, abilities and buttons look, wherever they are shown."""

from collections.abc import Iterable, Iterator

from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.dressing import may_wear
from crawler.content.effects import Binding, StatusKind
from crawler.phrases import authored, joined, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, ButtonCap, Mark, Picture, Rect, Text
from crawler.play.layout.picture_files import picture_file
from crawler.play.layout.typeface import width_of
from crawler.play.layout.widgets import Sprite
from crawler.play.words import control_name, rounded_up
from crawler.world.attributes import attribute
from crawler.world.descriptions import describe_for
from crawler.world.state import Unit
from crawler.world.world import World
from ge_input import InputHub


def sprite_of(world: World, binding: Binding | StatusKind) -> Sprite:
    frames = binding.frames if isinstance(binding, Ability) else ()
    return picture_file(world, "sprites", binding.sprite), frames


def portrait(world: World, unit: Unit, rect: Rect) -> Mark:
    return portrait_of(world, world.kind(unit), unit.name, rect, is_grey=not unit.standing)


def portrait_of(world: World, kind: ActorKind | None, name: str, rect: Rect, is_grey: bool = False) -> Mark:
    file = kind and picture_file(world, "portraits", kind.portrait or kind.model)
    return Picture(rect, file, None, is_grey) if file else _initial(name, rect)


def _initial(name: str, rect: Rect) -> Text:
    """Stands for a portrait or a status that has no picture."""
    return Text(rect, authored(name)[:1], min(40.0, rect.h * 0.7), theme.FAINT, "centre", bold=True)


def health_bar(world: World, unit: Unit, rect: Rect) -> Iterator[Mark]:
    most, shield = attribute(world, unit, "hpMax"), attribute(world, unit, "shield")
    share = unit.hp / max(most, 1e-9)
    yield from theme.bar(rect, share, theme.WOUND if share < 0.35 else theme.HEALTH)
    words = (
        f"{rounded_up(unit.hp)}/{rounded_up(most)}" if unit.standing else say("Fled" if unit.fled else "Down")
    )
    left, right = rect.inset(4, 0).cut_left((rect.w - 8) * (0.5 if shield else 1))
    yield Text(left, words, 13, theme.INK, bold=True)
    if shield:
        yield Box(Rect(rect.x, rect.y, rect.w * min(1.0, shield / max(most, 1)), 2), theme.BLUE)
        yield Text(right, say("Shield {amount}", amount=rounded_up(shield)), 13, theme.INK, "right")


def status_icons(world: World, unit: Unit, rect: Rect) -> Iterator[Mark]:
    """From the right."""
    kinds = world.rules.definitions("statuses", StatusKind)
    for name in list(unit.statuses)[: int(rect.w // rect.h)]:
        place, rect = rect.cut_right(rect.h)
        file, frames = sprite_of(world, kinds[name]) if name in kinds else (None, ())
        yield Picture(place, file, frames) if file else _initial(name, place)


def unit_card(world: World, unit: Unit, rect: Rect, aside: str = "") -> Iterator[Mark]:
    face, room = rect.inset(3).cut_left(rect.h - 6, 7)
    yield portrait(world, unit, face)
    name, room = room.cut_right(4)[1].centred(room.w, 38).cut_top(18, 1)
    if aside:
        place, name = name.cut_right(min(name.w / 2, width_of(aside, 13)), 4)
        yield Text(place, aside, 13, theme.AMBER, "right")
    icons, name = name.cut_right(min(len(unit.statuses), 3) * name.h)
    yield from status_icons(world, unit, icons)
    yield Text(name, authored(unit.name), 15, theme.INK if unit.standing else theme.FAINT, bold=True)
    health, room = room.cut_top(15, 1)
    yield from health_bar(world, unit, health)
    if heat := attribute(world, unit, "heat"):
        share = round(heat / max(attribute(world, unit, "heatMax"), 1), 2)
        yield from theme.bar(room, share, theme.HEAT)


def about(world: World, name: str, binding: Binding, rect: Rect, unit: Unit | None = None) -> Iterator[Mark]:
    """An ability or item, described for the unit, or else for the first in the party who could use it."""
    ability, units = world.campaign.abilities.get(name), [*filter(None, [unit]), *world.state.party.units]
    user = next((each for each in units if not ability or may_wear(world.kind(each), ability)), units[0])
    head, rect = rect.cut_top(44, 6)
    place, head = head.cut_left(44, 10)
    yield Picture(place, *sprite_of(world, binding), grey_box=True)
    if user is not unit and ability and ability.use:
        whose, head = head.cut_bottom(18)
        yield Text(whose, say("As used by {name}", name=user.name), 14, theme.FAINT)
    yield Text(head, authored(name), 20, theme.AMBER, bold=True)
    does = describe_for(world, user, binding)
    yield from theme.paragraph(rect, joined("\n", (does, binding.text)), 16)


def button_cap(hub: InputHub, alias: str, x: float, middle: float, tall: float = 22) -> ButtonCap:
    label = hub.label(alias) or "–"
    on_pad = hub.last_device.kind == "gamepad"
    round_one = len(label) == 1 or (on_pad and label in ("Cross", "Circle", "Square", "Triangle"))
    label = label if round_one else control_name(label)
    wide = tall if round_one else width_of(label, tall * 0.6, True) + tall * 0.55
    return ButtonCap(Rect(x, middle - tall / 2, wide, tall), label, on_pad)


def button_hints(hub: InputHub, rect: Rect, hints: Iterable[tuple[str, str]]) -> Iterator[ButtonCap | Text]:
    """Each alias's button and what it does, from the left, for as many as there is room."""
    x = rect.x
    for alias, words in hints:
        key, wide = button_cap(hub, alias, x, rect.middle[1]), width_of(words, 15)
        if key.rect.right + 6 + wide > rect.right:
            return
        yield key
        yield Text(Rect(key.rect.right + 6, rect.y, wide, rect.h), words, 15, theme.INK, shadow=True)
        x = key.rect.right + wide + 22

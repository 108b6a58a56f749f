"""How a comparison of gear looks. Signs and words say what the green and the red do."""

from collections.abc import Iterator, Sequence

from crawler.content.figures import plain
from crawler.phrases import authored, comma_list, marked, numeral, say
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Colour, Mark, Rect, Text
from crawler.play.layout.typeface import width_of
from crawler.world.comparing import DAMAGE, Change, Comparison, compare
from crawler.world.state import Unit
from crawler.world.world import World

LINE = 21
_FIGURES = marked(
    {
        DAMAGE: "Damage",
        "hpMax": "Health",
        "shieldMax": "Shield",
        "armor": "Armour",
        "power": "Power",
        "actionsMax": "Actions",
        "heatMax": "Heat limit",
        "moraleMax": "Morale",
    }
)
Phrase = tuple[str, Colour]


def figure_name(name: str) -> str:
    return say(_FIGURES[name]) if name in _FIGURES else plain(name)


def signed(amount: float) -> str:
    return numeral(round(amount, 1), "+g").replace("-", "−")


def phrases(comparison: Comparison) -> list[Phrase]:
    """In few words, the most telling first."""
    if comparison.refusal:
        return [(say(comparison.refusal), theme.FAINT)]
    said: list[Phrase] = [
        (f"{figure_name(each.name)} {signed(each.after - each.before)}", _colour(each))
        for each in comparison.changes
    ]
    if comparison.taken_off:
        said.append((say("Replaces {what}", what=comma_list(comparison.taken_off)), theme.INK))
    said += _gains_and_losses(comparison)
    return said or [(say("Nothing comes off"), theme.GREEN)]


def in_a_row(rect: Rect, said: Sequence[Phrase], size: float = 15) -> Iterator[Text]:
    """They shrink to fit, and those that still do not are left out."""
    while size > 12 and sum(width_of(text, size) + size for text, _ in said) > rect.w + size:
        size -= 1
    for number, (text, colour) in enumerate(said):
        wide = width_of(text, size)
        if wide > rect.w and number:
            return
        place, rect = rect.cut_left(min(wide, rect.w), size)
        yield Text(place, text, size, colour)


def for_the_party(world: World, item: str, rect: Rect) -> Iterator[Mark]:
    """A line for each unit."""
    units = world.state.party.units
    wide = min(rect.w / 4, max(width_of(authored(unit.name), 15, True) for unit in units))
    for unit in units:
        (line, rect), comparison = rect.cut_top(LINE), compare(world, unit, item)
        name, line = line.cut_left(wide, 12)
        yield Text(name, authored(unit.name), 15, theme.FAINT if comparison.refusal else theme.INK, bold=True)
        yield from in_a_row(line, phrases(comparison))


def height_in_full(comparison: Comparison) -> float:
    return LINE * (1 + len(comparison.changes) + bool(comparison.gained) + bool(comparison.lost)) + 8


def in_full(unit: Unit, comparison: Comparison, rect: Rect) -> Iterator[Mark]:
    yield Box(rect.cut_top(1)[0], theme.RULE)
    head, rect = rect.cut_top(8)[1].cut_top(LINE)
    words = marked("On {name}, in place of {old}" if comparison.taken_off else "On {name}, nothing comes off")
    yield Text(
        head, say(words, name=unit.name, old=comma_list(comparison.taken_off)), 15, theme.INK, bold=True
    )
    for change in comparison.changes:
        line, rect = rect.cut_top(LINE)
        difference, line = line.cut_right(56)
        words = f"{numeral(round(change.before, 1))} → {numeral(round(change.after, 1))}"
        figures, line = line.cut_right(min(120, width_of(words, 16)), 6)
        name = say("Average damage") if change.name == DAMAGE else figure_name(change.name)
        yield Text(line, name, 16, theme.FAINT)
        yield Text(figures, words, 16, theme.INK, "right")
        yield Text(difference, signed(change.after - change.before), 16, _colour(change), "right", True)
    for words, colour in _gains_and_losses(comparison):
        line, rect = rect.cut_top(LINE)
        yield Text(line, words, 16, colour)


def _gains_and_losses(comparison: Comparison) -> list[Phrase]:
    lists = (
        (marked("Loses {what}"), comparison.lost, theme.RED),
        (marked("Regains {what}"), comparison.gained, theme.GREEN),
    )
    return [(say(words, what=comma_list(names)), colour) for words, names, colour in lists if names]


def _colour(change: Change) -> Colour:
    if change.after == change.before:
        return theme.FAINT
    return theme.GREEN if change.after > change.before else theme.RED

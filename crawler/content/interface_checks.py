"""What `check` says of a campaign's pictures and colours."""

from collections.abc import Iterator

from crawler.content.assets import Kind
from crawler.content.campaign import Campaign
from crawler.content.colour_scheme import contrast, scheme_of
from crawler.faults import Problem
from crawler.rules.problems import warning_at

_PICTURE_KINDS: tuple[Kind, ...] = ("textures", "pictures", "portraits", "sprites")
# What is written, what it is written on, and the least contrast between them.
_PAIRS = (
    *(("text", ground, 4.5) for ground in ("panel", "glass", "backing", "row", "lit_row")),
    *(("text", ground, 3.0) for ground in ("health", "low_health")),
    *(
        (ink, ground, 3.0)
        for ink in ("faint_text", "accent", "good", "bad", "info")
        for ground in ("panel", "row")
    ),
)


def interface_problems(campaign: Campaign) -> Iterator[Problem]:
    yield from _broken_pictures(campaign)
    yield from _hard_to_read(campaign)


def _broken_pictures(campaign: Campaign) -> Iterator[Problem]:
    for layer in campaign.assets.layers[1:]:
        for kind in _PICTURE_KINDS:
            for path in sorted(campaign.assets.held(layer, kind).values()):
                from crawler.content.pictures import picture_problems  # noqa: PLC0415 (it imports Pillow)

                yield from picture_problems(path, strip=kind == "sprites")


def _hard_to_read(campaign: Campaign) -> Iterator[Problem]:
    """Once for each colour that the author gave."""
    given = campaign.file.interface.colours
    scheme, blamed = scheme_of(given), set()
    for ink, ground, least in _PAIRS:
        role = next((each for each in (ink, ground, "text", *given) if each in given), None)
        if role and role not in blamed and (found := contrast(scheme[ink], scheme[ground])) < least:
            blamed.add(role)
            one, other = (f"`{each}` (#{bytes(scheme[each]).hex()})" for each in (ink, ground))
            figures = f"their contrast is {int(found * 10) / 10}, and {least} is needed"
            message = f"{one} is hard to read on {other}: {figures}"
            yield warning_at(campaign.origin.at("interface", "colours", role), "low-contrast", message)

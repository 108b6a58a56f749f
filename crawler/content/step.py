"""What every step has."""

from typing import ClassVar, Literal

from crawler.fixtures.machine import Access
from crawler.rules import Op, When

Subject = Literal[
    "self",
    "target",
    "allies",
    "foes",
    "everyone",
    "random_foe",
    "weakest_ally",
    "chosen_ally",
    "chosen_foe",
    "event",
    "instigator",
    "party",
]


class Step(Op):
    """Each declares what it reads and writes beyond its `when`, and the triggers that it can set off."""

    when: When | None = None

    raises: ClassVar[tuple[str, ...]] = ()

    @property
    def subject(self) -> Subject:
        """For whom it runs."""
        return "self"

    def reads(self) -> tuple[Access, ...]:
        return ()

    def writes(self) -> tuple[Access, ...]:
        return ()

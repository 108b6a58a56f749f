"""What the user is told has gone wrong. It imports little, so that a window can open before the rest."""

from dataclasses import dataclass, field
from typing import Any

from crawler.control_characters import shown
from crawler.places import NOWHERE, Place
from crawler.unpacked import naming_packs


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    file: str = ""
    is_error: bool = True
    place: Place = field(default=NOWHERE, compare=False)  # The same thing said twice is one problem.

    def __str__(self) -> str:
        return shown(naming_packs(f"{self.file}: {self.message}" if self.file else self.message))

    def as_json(self) -> dict[str, Any]:
        message, file = naming_packs(self.message), naming_packs(self.file)
        return {"code": self.code, "message": message, "file": file, "place": self.place.as_json()}


class Fault(Exception):
    """A level, rule, script or save is at fault. Its text is all that the user needs to see."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def bad_file(file: object, message: str, place: Place = NOWHERE) -> Fault:
    return Fault(Problem("bad-file", message, str(file), place=place))

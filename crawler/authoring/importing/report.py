"""What an import did, and what it could not do."""

from dataclasses import dataclass, field
from pathlib import Path

from crawler.places import NOWHERE, Place
from crawler.rules.problems import Problem, warning


@dataclass
class Report:
    format: str = ""
    sheets: list[Path] = field(default_factory=list)  # Those written.
    placed: list[str] = field(default_factory=list)  # What the import added to the map or changed in it.
    not_understood: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)  # For the lines above that have one.

    def say(self, line: str, place: Place = NOWHERE) -> None:
        self._add(self.placed, line, place)

    def leave_out(self, line: str, place: Place = NOWHERE) -> None:
        self._add(self.not_understood, line, place)

    def _add(self, part: list[str], line: str, place: Place) -> None:
        part.append(line)
        if place != NOWHERE:
            self.places[line] = place

    def warn(self, code: str, message: str, file: Path, place: Place = NOWHERE) -> None:
        self.warnings.append(warning(code, message, str(file), place))

    def extend(self, other: "Report") -> None:
        self.format = other.format
        self.sheets += other.sheets
        self.placed += other.placed
        self.not_understood += other.not_understood
        self.warnings += other.warnings
        self.places |= other.places

    def as_json(self) -> dict[str, object]:
        lines = {*self.placed, *self.not_understood}
        return {
            "format": self.format,
            "sheets": [str(path) for path in self.sheets],
            "placed": self.placed,
            "not_understood": self.not_understood,
            "warnings": [problem.as_json() for problem in self.warnings],
            "places": {line: place.as_json() for line, place in self.places.items() if line in lines},
        }

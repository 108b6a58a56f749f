"""What an import did, and what it could not do."""

from dataclasses import dataclass, field
from pathlib import Path

from crawler.rules.places import NOWHERE, Place
from crawler.rules.problems import Problem, warning


@dataclass
class Report:
    format: str = ""
    sheets: list[Path] = field(default_factory=list)  # Those written.
    placed: list[str] = field(default_factory=list)  # What the import added to the map or changed in it.
    not_understood: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def warn(self, code: str, message: str, file: Path, place: Place = NOWHERE) -> None:
        self.warnings.append(warning(code, message, str(file), place))

    def extend(self, other: "Report") -> None:
        self.format = other.format
        self.sheets += other.sheets
        self.placed += other.placed
        self.not_understood += other.not_understood
        self.warnings += other.warnings

    def as_json(self) -> dict[str, object]:
        return {
            "format": self.format,
            "sheets": [str(path) for path in self.sheets],
            "placed": self.placed,
            "not_understood": self.not_understood,
            "warnings": [problem.as_json() for problem in self.warnings],
        }

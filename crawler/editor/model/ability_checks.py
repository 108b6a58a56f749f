"""What the game makes of one row of `abilities.csv`. Nothing here writes."""

from crawler.content.abilities import Ability
from crawler.content.checks import check_campaign
from crawler.content.describing import describe
from crawler.content.effects import Binding
from crawler.content.figures import Figures
from crawler.content.loading import read_campaign
from crawler.editor.model.ability_list import Row
from crawler.editor.model.project import Project
from crawler.faults import Fault, Problem
from crawler.rules import RuleBook
from crawler.world.state import PLAYERS


def description(row: Row, rules: RuleBook) -> str:
    """As for a unit of the party that has no power and no modifiers."""
    return str(describe(row.ability, _PartyFigures(rules))) if row.ability else ""


def dry_run(project: Project, row: Row) -> tuple[list[Problem], bool]:
    """What `crawler check` would say of the row, and whether the campaign loads, as most checks need."""
    try:
        with project.as_edited():
            campaign, errors = read_campaign(project.path)
            found = [*errors, *campaign.problems] if errors else check_campaign(campaign)
    except Fault:
        return row.problems, False
    own = (
        each for each in found if each.file == str(row.path) and row.column_of(each.place.cell) is not None
    )
    return [*dict.fromkeys((*row.problems, *own))], not errors


class _PartyFigures(Figures):
    rules: RuleBook

    def actions_taken(self, binding: Binding) -> float:
        return self.rules.decide("Battle: Action Binding", _about(binding)).number("actionCost")

    def refills_after_battle(self, binding: Binding) -> bool:
        return self.rules.decide("Battle: Refill", _about(binding)).on("refill")


def _about(binding: Binding) -> dict[str, object]:
    return {"ability": binding.facts if isinstance(binding, Ability) else {}, "team": PLAYERS}

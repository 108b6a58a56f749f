"""The slots that gear is worn in. Rows name them, and a rule makes each hold one piece in play."""

from contextlib import suppress
from pathlib import Path

from crawler.content.dressing import Slots
from crawler.content.loading import RULES_FILE
from crawler.content.tables import plain_cell
from crawler.editor.model.ability_edits import set_field
from crawler.editor.model.ability_list import Row, rows_of
from crawler.editor.model.backdrop import first_rules
from crawler.editor.model.new_names import free_name
from crawler.editor.model.project import Project, Refused
from crawler.rules import RuleBook
from crawler.rules.spelling import spelt

_DECISION, _OP, _MOST = "Inventory: Capacity", "gearSlots", 8


def working_slots(rules: RuleBook) -> tuple[str, ...]:
    return Slots.of(rules.decide(_DECISION, {})).named


def slots_offered(project: Project, rules: RuleBook) -> list[str]:
    working = working_slots(rules)
    in_rows = (row.cells["slot"] for row in rows_of(project).values() if "slot" in row.cells)
    return [*dict.fromkeys((*working, *(spelt(slot, working) for slot in in_rows)))]


def set_slot(project: Project, row: Row, slot: str) -> None:
    """Inside `edit`. A slot that no rule names is added to the rule that names the others."""
    rules = first_rules(project.campaign)
    slot = spelt(plain_cell(slot), working := working_slots(rules))
    set_field(project, row, "slot", slot)
    if slot and slot not in working:
        if len(working) >= _MOST:
            raise Refused(f"A unit has at most {_MOST} slots. Take one out of `{_OP}` on the Rules page.")
        _name_in_rules(project, rules, [*working, slot])


def _name_in_rules(project: Project, rules: RuleBook, slots: list[str]) -> None:
    if rule := rules.decide(_DECISION, {}).rule_behind(_OP):
        origin = rule.origin.at("then", [op.op for op in rule.then].index(_OP))
        if project.has(file := Path(origin.file)):
            document, pointer = project.json(file), origin.place.pointer or ""
            with suppress(LookupError):  # The op itself is written in a lower layer.
                if document.get(f"{pointer}/op") == _OP:
                    document.set(f"{pointer}/value", slots)
                    return
    new = {
        "id": free_name("Inventory: Gear Slots", rules.rules),
        "decision": _DECISION,
        "priority": rule.priority + 1 if rule else 0,
        "then": [{"op": _OP, "value": slots}],
    }
    document = project.json(RULES_FILE)
    if not isinstance(whole := document.get(), dict) or not isinstance(whole.get("conditions", []), list):
        raise Refused(f"{RULES_FILE} has the wrong form. Mend it on the Files page.")
    document.set("/conditions", [*whole.get("conditions", []), new])

"""What the tables of decisions share."""

from crawler.content.steps import STEP_TYPES
from crawler.rules import DecisionSpec, OpSpec

SCRIPT = "Story: Script"
STEPS = {name: OpSpec(model, model.__doc__ or "") for name, model in STEP_TYPES.items()}
INPUT = ("mode", "panel", "state", "anyPanelActive", "geAlias", "edge", "inputClass")


def merged(doc: str, *context: str, **given: OpSpec) -> DecisionSpec:
    return DecisionSpec(doc, context, given, "merged")


def top(doc: str, *context: str, **given: OpSpec) -> DecisionSpec:
    return DecisionSpec(doc, context, given, "top")

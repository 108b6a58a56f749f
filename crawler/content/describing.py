"""Says in words what an ability or status does. It is made from the effects, so it cannot go stale."""

from collections.abc import Iterable, Iterator

from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.condition_words import Conditions, sole_chance, trigger_words
from crawler.content.effects import Binding, Effect, Passives, StatusKind
from crawler.content.figures import Figure, Figures, Reckoning, listed, percent, plain
from crawler.content.links import effect_steps
from crawler.content.modifier_words import modifier_words
from crawler.content.step_words import StepWords
from crawler.content.steps import Wear, all_steps
from crawler.content.targets import TargetMode, parse_targets

_SIDES = {"foes": ("foe", "foes"), "allies": ("ally", "allies"), "fallen": ("fallen ally", "fallen allies")}
_AMOUNTS = {
    "damaged": "the damage",
    "tracker_adjusted": "the change",
    "action_performed": "the number struck",
}


def describe(subject: Binding | Passives, figures: Figures | None = None, value: float = 1.0) -> str:
    """For an ability, an item, a custom action or a status. `value` is its `$value`.

    The game calls `world.descriptions.describe_for`, whose `figures` are those of one unit.
    """
    figures = figures or Figures()
    statuses: dict[str, Figure] = {}
    sentences = list(_sentences(subject, figures, Figure(value, value), statuses))
    kinds = figures.rules.definitions("statuses", StatusKind) if figures.rules else {}
    for name, given in statuses.items():
        if (kind := kinds.get(name)) and kind is not subject:
            # Who will bear it is not known, and the statuses that it gives in turn are left unexplained.
            does = kind.text or "; ".join(_sentences(kind, Figures(figures.rules), given, {}))
            sentences += [f"{name}: {does.removesuffix('.')}"] if does else []
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)


def _sentences(
    subject: Binding | Passives, figures: Figures, value: Figure, statuses: dict[str, Figure]
) -> Iterator[str]:
    """It adds to `statuses` those that it names."""
    reckoning = Reckoning(figures.scope, {"value": value})
    printed = subject.attributes.items() if isinstance(subject, Ability) else ()
    attributes = {name: reckoning.figure(each) for name, each in printed}
    used = (
        subject.use if isinstance(subject, Ability) else subject.steps if isinstance(subject, Action) else ()
    )
    if isinstance(subject, Binding) and used:
        target = _target(subject)
        words = StepWords(figures, figures.user, target, subject.side, True, {}, attributes, statuses)
        yield from words.clauses(used)
        yield from _terms(subject, figures)
    if isinstance(subject, Passives):
        yield from modifier_words(subject.modifiers, reckoning, figures.rules)
        for effect in subject.effects:
            values = {
                "value": value,
                "amount": Figure(words=_AMOUNTS.get(effect.trigger.event, "the amount")),
            }
            yield from _effect(
                effect, StepWords(figures, "", "", "self", False, values, attributes, statuses)
            )
    if isinstance(subject, Ability):
        every = all_steps((*used, *effect_steps(subject.effects)))
        worn = {step.attribute for step in every if isinstance(step, Wear)}  # Those have been told.
        yield from (f"has {each.of(plain(name))}" for name, each in attributes.items() if name not in worn)
        yield from [f"replaces {listed([*subject.replaces])}"] if subject.replaces else []
        yield from ["while worn, it changes what the party can see"] if subject.mask else []


def _target(binding: Binding) -> str:
    """Nothing if it can only be used on oneself."""
    modes = parse_targets(binding.target)
    is_counted = isinstance(binding, Ability) and (bool(binding.units) or binding.kind == "item")
    aims = [_aim(mode, binding.side, is_counted) for mode in modes]
    if all(mode.mode == "self" for mode in modes):
        return ""
    return aims[0] if len(aims) == 1 else f"{', or '.join(aims)},"


def _aim(mode: TargetMode, side: str, is_counted: bool) -> str:
    one, many = _SIDES[side]
    count = str(mode.most) if mode.least == mode.most else f"{mode.least} to {mode.most}"
    count = f"up to {mode.most}" if mode.least == 1 else count
    if mode.mode == "solo":
        whom = f"one {one}" if mode.most == 1 else f"each of {count} {many}"
    elif mode.mode == "cluster" and side == "foes":
        whom = "every foe of one kind" if mode.most == 1 else f"every foe of {count} kinds"
    else:
        whom = "the user" if mode.mode == "self" else f"every {one}"
    if not is_counted or (mode.cost == 1 and mode.most == 1):
        return whom
    return f"{whom} ({_uses(mode.cost)}{' each' * (mode.most > 1)})"


def _uses(count: float) -> str:
    return Figure(count, count).count_of("use", "uses")


def _terms(binding: Binding, figures: Figures) -> Iterable[str]:
    costs = {name: figures.cost(binding, name, each) for name, each in binding.cost.items()}
    taken = figures.actions_taken(binding)
    actions = costs.pop("actions", Figure(taken, taken))
    if actions.exactly != 1 and "battle" in binding.phases:
        yield "takes no action" if actions.exactly == 0 else f"takes {actions.of('actions')}"
    for name, cost in costs.items():
        if cost.exactly != 0:
            yield f"{'adds' if name == 'heat' else 'costs'} {cost.of(plain(name))}"
    limit = Reckoning(figures.scope).figure(binding.limit) if binding.limit is not None else None
    if (isinstance(binding, Ability) and binding.exhaust) or (limit and limit.exactly == 1):
        yield "once a round"
    elif limit:
        yield f"at most {limit.of('times a round')}"
    if isinstance(binding, Ability) and binding.kind == "ability" and binding.units:
        span = "a battle" if figures.refills_after_battle(binding) else "between rests"
        yield f"{_uses(binding.units)} {span}"
    if binding.requires and (needs := Conditions(figures.rules, figures.user).words(binding.requires)):
        yield f"only if {needs}"
    if "field" in binding.phases:
        yield "in or out of battle" if "battle" in binding.phases else "only outside battle"


def _effect(effect: Effect, words: StepWords) -> list[str]:
    does, when = listed(list(words.clauses(effect.then))), ""
    if effect.when and (chance := sole_chance(effect.when)) is not None:
        when = f", with a {percent(chance)} chance"
    elif effect.when:
        when = Conditions(words.figures.rules, "", words.values).words(effect.when)
        when = when and f", if {when}"
    return [f"{trigger_words(effect.trigger)}{when}, {does}"] if does else []

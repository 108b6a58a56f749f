"""Says in words what an ability or status does. It is made from the effects, so it cannot go stale."""

from collections.abc import Iterable, Iterator

from crawler.content.abilities import Ability
from crawler.content.actions import Action
from crawler.content.condition_words import Conditions, sole_chance
from crawler.content.effects import Binding, Effect, Passives, StatusKind
from crawler.content.figures import Figure, Figures, Plural, Reckoning, listed, number, percent
from crawler.content.links import effect_steps
from crawler.content.modifier_words import modifier_words
from crawler.content.step_words import StepWords
from crawler.content.steps import Wear, all_steps
from crawler.content.targets import TargetMode, parse_targets
from crawler.content.trigger_words import trigger_words
from crawler.phrases import authored, capitalised, joined, marked, say, say_as, say_count, titled, verbatim

_ONE = marked({"foes": "one foe", "allies": "one ally", "fallen": "one fallen ally"})
_SOME = marked(
    {
        "foes": "each of {count} foes",
        "allies": "each of {count} allies",
        "fallen": "each of {count} fallen allies",
    }
)
_EVERY = marked({"foes": "every foe", "allies": "every ally", "fallen": "every fallen ally"})
_AMOUNTS = marked(
    {
        "damaged": "the damage",
        "tracker_adjusted": "the change",
        "action_performed": "the number struck",
    }
)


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
            own = _sentences(kind, Figures(figures.rules), given, {})
            does = authored(kind.text) or joined(say_as("between clauses", "; "), own)
            sentences += [titled(name, verbatim(does.removesuffix(".")))] if does else []
    return joined(" ", (say("{sentence}.", sentence=capitalised(each)) for each in sentences))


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
                "amount": Figure(words=say(_AMOUNTS.get(effect.trigger.event, marked("the amount")))),
            }
            yield from _effect(
                effect, StepWords(figures, "", "", "self", False, values, attributes, statuses)
            )
    if isinstance(subject, Ability):
        every = all_steps((*used, *effect_steps(subject.effects)))
        worn = {step.attribute for step in every if isinstance(step, Wear)}  # Those have been told.
        yield from (
            say("has {amount}", amount=each.of_stat(name))
            for name, each in attributes.items()
            if name not in worn
        )
        yield from [say("replaces {names}", names=listed([*subject.replaces]))] if subject.replaces else []
        yield from [say("while worn, it changes what the party can see")] if subject.mask else []


def _target(binding: Binding) -> str:
    """Nothing if it can only be used on oneself."""
    modes = parse_targets(binding.target)
    is_counted = isinstance(binding, Ability) and (bool(binding.units) or binding.kind == "item")
    aims = [_aim(mode, binding.side, is_counted) for mode in modes]
    if all(mode.mode == "self" for mode in modes):
        return ""
    return (
        aims[0]
        if len(aims) == 1
        else say_as(
            "a choice of targets", "{targets},", targets=joined(say_as("between targets", ", or "), aims)
        )
    )


def _aim(mode: TargetMode, side: str, is_counted: bool) -> str:
    count = str(Figure(mode.least, mode.most))
    count = say("up to {most}", most=mode.most) if mode.least == 1 else count
    if mode.mode == "solo":
        whom = say(_ONE[side] if mode.most == 1 else _SOME[side], count=count)
    elif mode.mode == "cluster" and side == "foes":
        whom = say("every foe of one kind" if mode.most == 1 else "every foe of {count} kinds", count=count)
    else:
        whom = say("the user" if mode.mode == "self" else _EVERY[side])
    if not is_counted or (mode.cost == 1 and mode.most == 1):
        return whom
    return say("{who} ({uses} each)" if mode.most > 1 else "{who} ({uses})", who=whom, uses=_uses(mode.cost))


def _uses(count: float) -> str:
    return say_count("{count} use", "{count} uses", count, count=number(count))


def _terms(binding: Binding, figures: Figures) -> Iterable[str]:
    costs = {name: figures.cost(binding, name, each) for name, each in binding.cost.items()}
    taken = figures.actions_taken(binding)
    actions = costs.pop("actions", Figure(taken, taken))
    if actions.exactly != 1 and "battle" in binding.phases:
        count = actions.of(Plural("{count} action", "{count} actions"), marked("actions equal to {amount}"))
        yield say("takes no action" if actions.exactly == 0 else "takes {actions}", actions=count)
    for name, cost in costs.items():
        if cost.exactly != 0:
            yield say("adds {amount}" if name == "heat" else "costs {amount}", amount=cost.of_stat(name))
    limit = Reckoning(figures.scope).figure(binding.limit) if binding.limit is not None else None
    if (isinstance(binding, Ability) and binding.exhaust) or (limit and limit.exactly == 1):
        yield say("once a round")
    elif limit:
        yield limit.of(
            Plural("at most {count} time a round", "at most {count} times a round"),
            marked("at most as many times a round as {amount}"),
        )
    if isinstance(binding, Ability) and binding.kind == "ability" and binding.units:
        refills = figures.refills_after_battle(binding)
        units = Reckoning(figures.scope).bounded(binding.units)
        uses = say_count("{count} use", "{count} uses", units.how_many, count=units)
        yield units.noted(say("{uses} a battle" if refills else "{uses} between rests", uses=uses))
    if binding.requires and (needs := Conditions(figures.rules, figures.user).words(binding.requires)):
        yield say("only if {condition}", condition=needs)
    if "field" in binding.phases:
        yield say("in or out of battle" if "battle" in binding.phases else "only outside battle")


def _effect(effect: Effect, words: StepWords) -> list[str]:
    does, when = listed(list(words.clauses(effect.then))), trigger_words(effect.trigger)
    if not does:
        return []
    if effect.when and (chance := sole_chance(effect.when)) is not None:
        return [say("{when}, with a {chance} chance, {does}", when=when, chance=percent(chance), does=does)]
    condition = Conditions(words.figures.rules, "", words.values).words(effect.when) if effect.when else ""
    sentence = marked("{when}, if {condition}, {does}" if condition else "{when}, {does}")
    return [say(sentence, when=when, condition=condition, does=does)]

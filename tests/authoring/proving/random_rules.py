"""Scripts and rules at random, about the flags, items and things that a draft campaign already has."""

from tests.support.tales import op, rule


def has(item):
    return [{"type": "has_artifact", "params": {"artifactId": item}}]


def knows(upgrade):
    return [{"type": "has_upgrade", "params": {"upgradeId": upgrade}}]


def add_script(draft):
    """One that gives, upgrades or spawns runs once, so that the campaign has an end to its states."""
    trigger, when = _trigger(draft)
    if draft.chance(0.45):
        when = {**when, "all": [_condition(draft)]}
    then = [_step(draft, may_end=trigger["event"] != "game_started") for _ in range(draft.pick({1: 3, 2: 1}))]
    repeats = all(step["op"] in ("setFlag", "take", "endGame") for step in then) and draft.chance(0.6)
    if draft.chance(0.2):
        then = [op("chooseOne", options=[{"label": "Yes", "then": then}, {"label": "No"}])]
    order = {"priority": draft.pick({50: 1, 100: 1, 150: 1}), "consume": draft.chance(0.3)}
    draft.script(trigger, *then, when=when, once=not repeats, **order)


def _trigger(draft):
    """A trigger, and the `when` that keeps it to one floor."""
    dice = draft.dice
    floor, square = dice.choice(draft.places)
    corner = dice.choice([other for name, other in draft.places if name == floor])
    choices = [
        (4, {"event": "square_entered", "at": square}, {"floor": floor}),
        (2, {"event": "square_entered", "at": [*square, *corner]}, {"floor": floor}),
        (1, {"event": "thing_used"}, {}),
        (len(draft.floors) ** 2 / 2, {"event": "floor_entered"}, {"floor": floor}),
        (0.5, {"event": "game_started"}, {}),
    ]
    if draft.usable:
        floor, thing = dice.choice(draft.usable)
        choices.append((3, {"event": "thing_used", "thing": f"{floor}/{thing['id']}"}, {}))
    if draft.flags:
        value = dice.choice(({}, {"value": True}, {"value": False}))
        choices.append((3, {"event": "flag_changed", "flag": dice.choice(draft.flags), **value}, {}))
    if draft.items:
        into = dice.choice(({}, {"into": "pack"}, {"into": "gone"}))
        choices.append((2, {"event": "item_moved", "item": dice.choice(draft.items), **into}, {}))
    if draft.monsters:
        choices.append((4, {"event": "unit_defeated", "actor": dice.choice(draft.monsters)}, {}))
    if rivals := [
        each for each in draft.rules if "trigger" in each
    ]:  # For `priority` and `consume` to settle.
        choices.append((3, dice.choice(rivals)["trigger"], {}))
    return dice.choices(choices, [weight for weight, _, _ in choices])[0][1:]


def _condition(draft):
    dice = draft.dice
    choices = [{"flag": flag} for flag in draft.flags]
    choices += [*map(has, draft.items), *map(knows, draft.upgrades)]
    choices = choices or [{"flag": draft.new_flag()}]
    when = dice.choice(choices)
    if draft.chance(0.2):
        when = {dice.choice(("any", "all")): [when, dice.choice(choices)]}
    if draft.chance(0.25):
        name = f"n{len(draft.named)}"
        draft.named[name], when = when, {"named": name}
    return {"not": when} if draft.chance(0.45) else when


def _step(draft, may_end):
    dice = draft.dice
    kinds = {"setFlag": 6, "give": 1, "take": 1, "upgrade": 1, "spawn": 0.5, "endGame": 2.5 * may_end}
    kind = draft.pick(kinds | ({"give": 2, "take": 2} if draft.items else {"give": 0, "take": 0}))
    if kind == "setFlag":
        return op(kind, flag=dice.choice(draft.flags or [draft.new_flag()]), value=draft.chance(0.6))
    if kind in ("give", "take"):
        return op(kind, item=dice.choice(draft.items), amount=draft.pick({1: 4, 0.5: 1}))
    if kind == "upgrade":
        draft.upgrades.append("Lore")
        return op(kind, name="Lore")
    if kind == "spawn":
        draft.monsters.append("Ghoul")
        return op(kind, actor="Ghoul", at=dice.choice(draft.places)[1])
    won = draft.chance(0.3)
    return op(kind, ending="Triumph" if won else "Doom", won=won)


def add_rule(draft):
    doors = [thing for _, thing in draft.usable if thing["t"] == "door"]
    sorts = {thing.get("kind") or thing["t"] for floor in draft.floors.values() for thing in floor["things"]}
    weights = {
        _prompt: 6 * bool(draft.usable),
        _reach: 2,
        _discovery: 6 * ("panel" in sorts),
        _fit: 6 * ("broken_door" in sorts or "~" in str(draft.floors)),
        _exclusion_list: 4 * bool(sorts & {"grate", "window"}) + 0.3,
        _depletion: 3 * any("key" in door for door in doors),
        _capacity: 4 * bool(draft.abilities or "Stray" in str(draft.floors)),
    }
    draft.rules += draft.pick(weights)(draft)


def _prompt(draft):
    dice = draft.dice
    floor, thing = dice.choice(draft.usable)
    when = dice.choice(({"floor": floor, "thing.id": thing["id"]}, {"thing.type": thing["t"]}))
    facts = {"door": ("open", "sealed", "byHand"), "cover": ("found",), "switch": ("thrown",)}.get(thing["t"])
    if facts and draft.chance(0.4):
        when[f"thing.{dice.choice(facts)}"] = draft.chance(0.5)
    if draft.chance(0.8):
        when["all"] = [_condition(draft)]
    then = draft.pick({"refuse": 3, "offer": 2})
    order = {"decision": "Interaction: Prompt", "priority": draft.pick({200: 3, 145: 1})}
    return [rule("Interaction: Whim", {then: "So be it"}, when=when, **order)]


def _sometimes(draft, decision, then):
    """For the whole game, or only while some condition holds."""
    when = _condition(draft) if draft.chance(0.3) else {}
    return [rule(f"{decision} Changed", then, decision=decision, priority=900, when=when)]


def _reach(draft):
    return _sometimes(draft, "Interaction: Reach", {"reach": draft.pick({0: 1, 1: 2, 3: 3, 5: 2})})


def _discovery(draft):
    return _sometimes(draft, "Interaction: Discovery", {"discoverWithin": draft.pick({0: 2, 1: 1, 5: 1})})


def _fit(draft):
    changes = (
        {"partyWidth": 0.4},
        {"partyWidth": 0.78},
        {"gapMargin": 0},
        {"gapMargin": 0.7},
        {"crouchHeight": 1.5},
    )
    return [rule("Movement: Fit Changed", draft.dice.choice(changes), decision="Movement: Fit", priority=900)]


def _exclusion_list(draft):
    barriers = draft.dice.choice(([], ["grate", "window"], ["grate", "window", "door", "cover_grate"]))
    longer_arms = [rule("Interaction: Reach", {"reach": 3})] * draft.chance(0.6)
    return [rule("Shot: Exclusion List", {"shootThrough": barriers}), *longer_arms]


def _depletion(draft):
    takes = draft.dice.choice((None, "slot.amount", "lock.requiredAmount"))
    then = [op("useFloatAmount", value=takes != "lock.requiredAmount"), op("purgeZeroUnitSlots")]
    then += [op("depleteMatchingSlot", amountFrom=takes)] if takes else []
    return [rule("Inventory: Keys And Locks Float Depletion", *then)]


def _capacity(draft):
    changes = ({"packSlots": 0}, {"packSlots": 1}, {"partySize": 1}, {"wornSlots": 0})
    order = {"decision": "Inventory: Capacity", "priority": 900}
    return [rule("Inventory: Capacity Changed", draft.dice.choice(changes), **order)]


def add_masks(draft, room):
    """Masks that hide prompts as well, and usually gear that gives the party the mask `ghost`."""
    if "Goggles" in draft.abilities:
        return
    goggles = draft.item("Goggles", kind="gear", mask="ghost", tags="quest" * draft.chance(0.5))
    mode = draft.pick({"reveal-matching": 4, "hide-matching": 1, "only-matching": 1})
    draft.rules.append(
        rule(
            "Actor: Mask Visibility Filter",
            op("compareMask"),
            op("setMaskMode", default=mode),
            op("applyVisibilityFilter", scope=draft.pick({"render-and-prompt": 5, "render-only": 1})),
        )
    )
    if draft.chance(0.85):
        draft.put(draft.place_before(room), t="item", item=goggles)

"""The names that exist in one campaign, for the checks, for mending letter case, and for pick-lists."""

from collections import defaultdict
from collections.abc import Iterable

from crawler.content.campaign import Campaign
from crawler.content.holders import Holder, books_of, holders_of
from crawler.content.name_kinds import NAME_KINDS
from crawler.rules import When
from crawler.rules.marks import Refers
from crawler.rules.spelling import Pool

_MAY_NAME_A_ROW = ("item", "ability", "action", "buff", "modifier tag", "signal")
_OF_A_FLOOR = ("thing", "thing id", "region")


class Names:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._books = books_of(campaign)
        self.holders = list(holders_of(campaign))
        self.uses = [use for holder in self.holders for use in holder.uses]
        self._marked: dict[tuple[str, str], set[str]] = defaultdict(set)
        for use in self.uses:
            self._marked[use.mark.to, use.mark.role].add(use.name)
        self._known: dict[str, Pool] = {}
        self._pools: dict[tuple[str, tuple[str, ...], object], Pool] = {}

    def marked(self, kind: str, role: str) -> set[str]:
        """The names in the fields that have such a mark."""
        return self._marked[kind, role]

    def section(self, name: str) -> set[str]:
        """The names that any rule file defines under this heading."""
        return {entry for book in self._books for entry in book.sections.get(name, ())}

    def known(self, kind: str) -> Pool:
        if kind not in self._known:
            self._known[kind] = Pool(*NAME_KINDS[kind].tiers(self))
        return self._known[kind]

    def pool(self, mark: Refers, floor: str = "", holder: Holder | None = None) -> Pool:
        """What a field with this mark may hold, as it would be written on that floor, in that holder."""
        if mark.to == "value" and mark.role == "reads":
            return self._values(holder)
        key = (mark.to, (mark.prefix, *mark.also), floor if mark.to in _OF_A_FLOOR else "")
        if key not in self._pools:
            self._pools[key] = self._narrowed(mark, floor)
        return self._pools[key]

    def spelt(self, mark: Refers, name: str, holder: Holder) -> str:
        return self.pool(mark, holder.floor, holder).spelt(name)

    def _narrowed(self, mark: Refers, floor: str) -> Pool:
        if mark.to in ("thing", "thing id"):
            near = self.campaign.plans[floor].things if floor in self.campaign.plans else self.campaign.things
            local = [placed.local_id for placed in near.values()]
            return Pool([*local, *self.campaign.things] if mark.to == "thing" else local)
        if mark.to == "region" and floor in self.campaign.plans:
            return Pool(self.campaign.plans[floor].regions)
        if not (mark.prefix or mark.also):
            return self.known(mark.to)
        names = (name for name in self.known(mark.to) if name.startswith(mark.prefix))
        own = self.campaign.own_models if mark.to == "model" and mark.prefix else ()
        bare = [name for name in own if not name.startswith(mark.prefix)]
        return Pool([*(name.removeprefix(mark.prefix) for name in names), *bare, *mark.also])

    def _values(self, holder: Holder | None) -> Pool:
        """A named condition may be handed a value by any rule."""
        scope = None if holder is None or isinstance(holder.value, When) else holder
        if (key := ("value", (), scope)) not in self._pools:
            uses = [*scope.uses, *(scope.base.uses if scope.base else ())] if scope else self.uses
            own = [use.name for use in uses if use.mark.to == "value" and use.mark.role == "defines"]
            self._pools[key] = Pool([*self.known("value"), *own])
        return self._pools[key]


def pick_list(campaign: Campaign, mark: Refers, floor: str = "", names: Names | None = None) -> list[str]:
    """What an editor can offer for a field with this mark. Squares are written `x,y`.

    It is quicker with the campaign's `names`, if they are at hand.
    """
    if mark.to == "square":
        plans = [campaign.plans[floor]] if floor else campaign.plans.values()
        return [f"{x},{y}" for x, y in sorted({square for plan in plans for square in plan.cells})]
    if mark.to == "thing":
        things = (each for each in campaign.things.values() if not mark.accepts or mark.accepts(each.thing))
        return sorted(each.local_id if each.floor == floor else each.id for each in things)
    names = names or Names(campaign)
    if mark.role != "reads" and (readers := NAME_KINDS[mark.to].readers):
        return sorted(set(readers(names)) - {""} | names.marked(mark.to, mark.role), key=str.casefold)
    offered = [name for name in names.pool(mark, floor) if mark.to != "context key" or "." not in name]
    if mark.to == "item":
        offered = [name for name in offered if campaign.abilities[name].kind != "ability"]
    return sorted(without_archived(campaign, mark, offered), key=str.casefold)


def without_archived(campaign: Campaign, mark: Refers, names: Iterable[str]) -> list[str]:
    rows = campaign.abilities if mark.to in _MAY_NAME_A_ROW else {}
    return [name for name in names if not (name in rows and rows[name].archived)]

"""Moves within a conversation. Each node is an area that is no place on the floor, and each answer a move."""

from collections.abc import Callable, Iterator
from functools import cache

from crawler.authoring.proving import prompts
from crawler.authoring.proving.areas import Area, Areas
from crawler.authoring.proving.diagrams import Bdd, CannotTell
from crawler.authoring.proving.events import Gift
from crawler.authoring.proving.execution import Execution, Frame
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.situation import Subject
from crawler.authoring.proving.sources import Dialogue, Figure
from crawler.authoring.proving.variables import HERE, RECRUITED
from crawler.content import steps
from crawler.content.conversations import START, Reply


def recruit(execution: Execution, figure: Figure, when: Bdd) -> Bdd:
    """Returns where it joins."""
    joins, kind, variables = when & prompts.party_has_room(execution), figure.kind, execution.variables
    execution.put(variables.fate(figure), RECRUITED, joins)
    for item in dict.fromkeys(figure.goods):
        if kind.trades and item in variables.scales:
            execution.doubt(joins, f"{figure.label} both trades and joins the party")
        amount = kind.pack.get(item, 0) + kind.worn.count(item)
        execution.give(Gift(item, f"`{figure.id}`"), amount, joins, announced=False)
    return joins


def refuse_talking_remains(subject: Subject) -> None:
    """Remains are not among the figures, so what they say would go unseen."""
    rules = (rule for book in subject.sources.books.values() for rule in book.rules_for("Actor: Remains"))
    named = (str(getattr(op, "value", "")) for rule in rules for op in rule.then)
    for name in sorted({subject.campaign.file.remains, *named}):
        if (kind := subject.campaign.kinds.get(name)) and kind.talk:
            raise CannotTell(f"monsters leave `{name}`, which has a conversation")


class _Answering(Execution):
    """It knows who is speaking, which `recruit` and `openShop` need."""

    def __init__(self, subject: Subject, dialogue: Dialogue, area: Area) -> None:
        super().__init__(subject, area.floor, area.square)
        self.dialogue, self.opens_shop = dialogue, self.false
        self._offered: dict[int, Bdd] = {}

    def speaker_is_here(self) -> Bdd:
        return self.is_(self.variables.fate(self.dialogue.speaker), HERE)

    def offers(self, reply: Reply) -> Bdd:
        """As things stood when it was first asked, so it is asked before any step runs."""
        if id(reply) not in self._offered and id(reply) in self.subject.relevance.small_talk[self.dialogue]:
            self._offered[id(reply)] = self.maybe(f'{self.dialogue.label} may not offer "{reply.text}"')
        elif id(reply) not in self._offered:
            holds = self.holds(reply.when, {"signal": None}, self.dialogue.label)
            self._offered[id(reply)] = holds & prompts.party_has_room(self) if reply.recruits else holds
        return self._offered[id(reply)]

    def offers_leaving(self, name: str) -> Bdd:
        """Where no answer is on offer, or those on offer come round again and never lead out."""
        conversation, diagrams = self.dialogue.conversation, self.diagrams
        nodes = conversation.root

        def is_dead_end(each: str) -> Bdd:
            return ~diagrams.any(map(self.offers, nodes[each].options))

        if name in conversation.sure_to_end:
            return diagrams.truth(not nodes[name].options)
        leads_to: dict[str, Bdd] = {}  # Nothing stands for the end.
        waiting = [(name, self.true)]
        for each, where in waiting:
            diagrams.spend(1)
            for reply in nodes[each].options:
                onward = conversation.after(reply)
                before = leads_to.get(onward, self.false)
                leads_to[onward] = before | (where & self.offers(reply))
                waiting += [(onward, leads_to[onward])] if onward and leads_to[onward] != before else []
        ends = diagrams.any(where & is_dead_end(each) if each else where for each, where in leads_to.items())
        return is_dead_end(name) | (leads_to.get(name, self.false) & ~ends)

    def _apply(self, frame: Frame, step: steps.Step, when: Bdd) -> None:
        speaker, is_its_own = self.dialogue.speaker, frame.source == self.dialogue.label
        if isinstance(step, steps.Recruit) and is_its_own and speaker.recruitable:
            recruit(self, speaker, when & self.speaker_is_here())
        elif isinstance(step, steps.OpenShop) and is_its_own:
            self.opens_shop |= when
        else:
            super()._apply(frame, step, when)


class TalkMoves:
    """Of one talk, held in one area. `counter` is where an opened shop leads."""

    def __init__(self, areas: Areas, dialogue: Dialogue, area: Area, counter: Callable[[], Area]) -> None:
        self.subject, self.dialogue, self.area = areas.subject, dialogue, area
        self.conversation, self.counter = dialogue.conversation, cache(counter)
        self.nodes = {
            name: Area(area.floor, regions=area.regions) for name in self.conversation.reached([START])
        }
        areas.all += self.nodes.values()

    def __iter__(self) -> Iterator[Move]:
        for name in self.nodes:
            options = self.conversation.root[name].options
            for number in range(len(options) + 1):
                yield from self._answer(name, number)

    def _answer(self, name: str, number: int) -> Iterator[Move]:
        """The number after the last option's is for leaving."""
        dialogue, diagrams, options = (
            self.dialogue,
            self.subject.diagrams,
            self.conversation.root[name].options,
        )
        execution = _Answering(self.subject, dialogue, self.area)
        reply = options[number] if number < len(options) else self.conversation.root[name].leaving
        able = execution.offers(reply) if number < len(options) else execution.offers_leaving(name)
        if able == diagrams.false:
            return
        # A walkthrough picks the first of the answers that read alike.
        twins = diagrams.any(execution.offers(each) for each in options[:number] if each.text == reply.text)
        onward = self.conversation.after(reply)
        closing = [] if onward else self.conversation.closing_steps(dialogue.speaker.kind)
        for todo in (reply.then, closing):
            execution.frames.append(Frame(todo, diagrams.true, dialogue.label, is_script=True))
        execution.settle()
        ends = execution.opens_shop if onward else diagrams.true
        trades = execution.opens_shop & execution.speaker_is_here()
        if not (diagrams.support(ends) | diagrams.support(trades)).isdisjoint(diagrams.answers):
            execution.doubt(diagrams.true, f"a `chooseOne` in {dialogue.label} decides whether a shop opens")
            ends, trades = diagrams.truth(not onward), diagrams.false
        if onward:
            execution.square = None  # Nothing underfoot acts while the talk is open.
        event, action = execution.finish(able), Action("answer", dialogue.speaker, answer=reply.text)
        why = f'two answers in {dialogue.label} read "{reply.text}"' if twins != diagrams.false else ""
        targets = [(self.area, ends & ~trades), (self.nodes.get(onward, self.area), ~ends)]
        for target, where in [*targets, *([(self.counter(), trades)] if trades != diagrams.false else [])]:
            if (where := able & where) != diagrams.false:
                plain = (where & ~twins).forall(diagrams.set_of(event.chances))
                yield Move(self.nodes[name], target, event, action, where, plain, why)

"""Plays a conversation in the real engine, with the unsaved edits, and with flags and items as chosen."""

from dataclasses import dataclass

from crawler.content.conversations import START, Conversation, Reply
from crawler.content.steps import SetFlag, all_steps, parse_step
from crawler.editor.model.project import Refused
from crawler.editor.model.story.reasons import tests_in, why
from crawler.world import events, step_runner
from crawler.world.attributes import UnitScope
from crawler.world.state import Talk
from crawler.world.step import resolve
from crawler.world.world import World


@dataclass(frozen=True)
class Line:
    text: str
    speaker: str = ""  # With none, it tells of something that happened.


class TrialTalk:
    """The world lasts from one talk to the next, so a second one finds what the first did."""

    def __init__(self, world: World, name: str) -> None:
        self.world, self.name = world, name
        self.lines: list[Line] = []
        conversation = world.rules.definitions("conversations", Conversation).get(name)
        if conversation is None:
            raise Refused(f"The game cannot read `{name}` as it stands. Mend its error, and try again.")
        self.conversation = conversation
        steps = [*all_steps(conversation.its_steps)]
        whens = [each.when for each in conversation.replies] + [each.when for each in steps]
        tests = [test for when in whens for test in tests_in(world.rules, when)]
        flags = [str(flag) for test in tests if test.key == "flags" for flag in test.values]
        self.flags = sorted({*flags, *(step.flag for step in steps if isinstance(step, SetFlag))})
        held = [item for test in tests if test.key == "run.artifacts" for item in test.values]
        held += [test.params.get("artifactId") for test in tests]
        self.items = sorted({str(item) for item in held} & world.campaign.abilities.keys())

    @property
    def node(self) -> str:
        """Nothing once the talk has ended."""
        return talk.node if (talk := self.world.state.talk) else ""

    @property
    def answers(self) -> list[str]:
        """Those on offer, or those of a question that a step has asked."""
        return choice.options if (choice := self.world.state.choice) else []

    @property
    def withheld(self) -> list[tuple[str, str]]:
        """The options that are not on offer, each with the reason."""
        if not (talk := self.world.state.talk) or not talk.offered:
            return []
        options = enumerate(self.conversation.root[talk.node].options)
        return [(each.text, self._why_not(each)) for number, each in options if number not in talk.offered]

    def holds(self, item: str) -> bool:
        return any(stack.item == item for unit in self.world.state.party.units for stack in unit.stacks())

    def begin(self, node: str = START) -> None:
        """With an actor on this floor that speaks it, or else with a stranger."""
        world, state = self.world, self.world.state
        actor = next((each for each in world.actors if world.kind(each.unit).talk == self.name), None)
        state.choice, state.ending, state.frames = None, None, []
        state.talk = Talk(self.name, "", self.name, world.leader.kind, state.floor, node)
        if actor:
            greeting = world.kind(actor.unit).says if node == START else ""
            unit = actor.unit
            state.talk = Talk(self.name, actor.id, unit.name, unit.kind, state.floor, node, greeting)
        self._go_on()

    def answer(self, number: int) -> None:
        flags, party = set(self.world.state.flags), [unit.name for unit in self.world.state.party.units]
        with self.world.rolling():
            step_runner.answer(self.world, number)
        self._take_events()
        state = self.world.state
        self.lines += [
            Line(f"The flag {flag} goes {'on' if flag in state.flags else 'off'}.")
            for flag in sorted(flags ^ state.flags)
        ]
        self.lines += [Line(f"{unit.name} joins the party.") for unit in state.party.units[len(party) :]]
        self._go_on()

    def set_flag(self, flag: str, is_on: bool) -> None:
        """As if it had been so all along: no script hears of it."""
        self.world.state.flags.add(flag) if is_on else self.world.state.flags.discard(flag)
        self._ask_again()

    def set_item(self, item: str, is_held: bool) -> None:
        world, leader = self.world, self.world.leader
        if is_held:
            choice, frames, world.state.choice, world.state.frames = (
                world.state.choice,
                world.state.frames,
                None,
                [],
            )
            step_runner.queue(world, [parse_step({"op": "give", "item": item})], leader, [leader])
            step_runner.run_effects(world)
            world.state.choice, world.state.frames = choice, frames
        for unit in () if is_held else world.state.party.units:
            for slot in (unit.ready, unit.worn, unit.pack):
                slot[:] = [stack for stack in slot if stack.item != item]
        self._ask_again()

    def _ask_again(self) -> None:
        if (talk := self.world.state.talk) and talk.offered:
            self.world.state.choice, talk.offered = None, []
            resolve(self.world)
        self.world.take_events()

    def _go_on(self) -> None:
        state = self.world.state
        resolve(self.world)
        self._take_events()
        if state.ending:
            self.lines.append(Line(f"The game ends: {state.ending.name}."))
        elif not state.choice:
            self.lines.append(Line("The talk ends."))
        elif state.choice.prompt and not (state.talk and state.talk.offered):
            self.lines.append(Line(state.choice.prompt))

    def _take_events(self) -> None:
        for event in self.world.take_events():
            match event:
                case events.Said():
                    self.lines.append(Line(event.text, event.speaker))
                case events.Gained():
                    verb = "gains" if event.amount > 0 else "parts with"
                    self.lines.append(Line(f"The party {verb} {abs(event.amount):g} {event.item}."))
                case events.TradeOpened():
                    self.lines.append(Line("The shop opens."))
                case events.Refused():
                    self.lines.append(Line(event.reason))

    def _why_not(self, reply: Reply) -> str:
        world = self.world
        facts = UnitScope(world, world.leader, world.leader).facts()
        if reply.recruits and world.rules.holds(reply.when, facts):
            return "the party is full"
        return why(world.rules, reply.when, facts)

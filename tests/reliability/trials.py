"""Each trial damages one kind of file, and plays whatever loads. Only a Fault may come of it."""

import json
import random
import re
import shutil
from contextlib import suppress

from crawler.content.checks import check_level
from crawler.content.loading import built_in_layer, load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.recording import Recorder
from crawler.harness.recording_file import read_recording, write_recording
from crawler.harness.replay import replay
from crawler.harness.soak import Soak
from crawler.harness.soak_monkey import Monkey
from crawler.harness.walker import Walker, begin
from crawler.play.game import Game
from crawler.rules import Fault
from crawler.saves import filing, slots, snapshot
from crawler.world.solids import solid_around_party
from tests.reliability.mutation import garble, mutate_file, mutate_json, mutate_words
from tests.reliability.workshop import WALK, write_workshop
from tests.support.tales import op, rule

STEPS = 400
TO_THE_WORKS = rule("Story: Start", op("moveParty", to="works/2,1"), trigger="game_started")
AMID_MECHANISMS = ("fight; walk 4,1; use w; use o", "use o; push O2 east; use f", "use b; use O")


def play_on(game, dice, steps):
    Monkey(game, dice).play_until(steps)


class Trials:
    """A trial returns whether its file loaded."""

    def __init__(self, root):
        self.original, self.folder = write_workshop(root / "original" / "workshop"), root / "workshop"
        self.campaign = load_campaign(self.original)
        self._saves, self._recording = [], None

    def fresh_copy(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        return shutil.copytree(self.original, self.folder)

    def saves(self):
        """In the field, in battles, waiting on choices, and with blocks and timers on the move."""
        if not self._saves:
            monkey = Monkey(game := Game(self.campaign), random.Random(0))
            for number in range(24):
                if number % 8 == 0 or game.world is None:
                    game.start(number)
                self._saves.append(snapshot.encode(game.world))
                monkey.play_until(monkey.steps + 150)
            game.start()
            walker = Walker(game, "keyboard")
            for script in AMID_MECHANISMS:
                outcome = walker.run(parse_walkthrough(script.replace(";", "\n")))
                assert outcome.passed, outcome.failure
                self._saves += [snapshot.encode(game.world)] * 3
        return self._saves

    def _soaked(self, dice):
        problems = check_level(self.folder)
        assert all(problem.file and problem.message for problem in problems)
        try:
            campaign = load_campaign(self.folder)
        except Fault:
            assert any(problem.is_error for problem in problems)
            return False
        soaked = Soak(campaign, dice.randrange(2**31)).run(STEPS)
        assert soaked.passed, soaked.failure
        return True

    def _with_mutated(self, dice, *names):
        mutate_file(self.fresh_copy() / dice.choice(names), dice)
        return self._soaked(dice)

    def sheet(self, dice):
        return self._with_mutated(dice, "hall.json", "hall.json", "hall.json", "cellar.json", "campaign.json")

    def mechanisms(self, dice):
        """A soak this short would seldom get to their floor, so the party begins there."""
        mutate_file(self.fresh_copy() / "works.json", dice)
        (self.folder / "hall.conditions.json").write_text(json.dumps({"conditions": [TO_THE_WORKS]}))
        return self._soaked(dice)

    def actors(self, dice):
        return self._with_mutated(dice, "actor.json")

    def abilities(self, dice):
        return self._with_mutated(dice, "abilities.csv")

    def scripts(self, dice):
        return self._with_mutated(dice, "conditions.json")

    def rules(self, dice):
        """The game's own rules, overridden with damaged copies."""
        rules = [mutate_json(each, dice) for each in dice.sample(built_in_layer().data["conditions"], 12)]
        (self.fresh_copy() / "hall.conditions.json").write_text(json.dumps({"conditions": rules}))
        return self._soaked(dice)

    def walkthrough(self, dice):
        """Each line is run, whatever became of the one before."""
        lines = WALK.strip().splitlines()
        chosen = lines[:2] + dice.sample(lines[2:], 6)
        text = "\n".join(mutate_words(line, dice) if dice.random() < 0.2 else line for line in chosen)
        try:
            script = parse_walkthrough(re.sub(r"^(wait|hold.*) \d\d+$", r"\1 2", text, flags=re.MULTILINE))
            walker = Walker(begin(self.campaign, script), dice.choice(["xbox", "keyboard"]))
        except Fault:
            return False
        for line in script.lines:
            outcome = walker.run(type(script)(script.file, (line,)))
            assert outcome.passed or f"line {line.number}" in outcome.failure
        return True

    def _loaded(self, campaign, data, dice):
        filing.claim_folder(campaign)
        slot = slots.slot_of(campaign, "trial")
        slot.folder.mkdir(parents=True, exist_ok=True)
        slot.file.write_bytes(data)
        assert slot in [each.slot for each in slots.listed(campaign)]
        game = Game(campaign)
        try:
            game.load("trial")
        except Fault as fault:
            assert fault.problems[0].file == str(slot.file)
            return False
        assert not solid_around_party(game.world)
        play_on(game, dice, STEPS)
        return True

    def save(self, dice):
        """Mostly with a checksum to match, as from someone who edits saves."""
        data = dice.choice(self.saves())
        if dice.random() < 0.1:
            return self._loaded(self.campaign, garble(data, dice), dice)
        raw, part = (
            json.loads(data),
            dice.choice(["party", "battle", "frames", "choice", "things", "slides", "countdowns", "", ""]),
        )
        raw = mutate_json(
            raw, dice, (lambda raw: raw["state"][part]) if raw["state"].get(part) else lambda raw: raw
        )
        raw["checksum"] = snapshot._digest(raw.get("state"))
        return self._loaded(self.campaign, json.dumps(raw).encode(), dice)

    def edited_campaign(self, dice):
        """A good save must open, whatever its author has since done to the campaign."""
        data, folder = dice.choice(self.saves()), self.fresh_copy()
        campaign = None
        for _ in range(6):
            path = folder / dice.choice(
                ["hall.json", "works.json"] * 3 + ["actor.json", "campaign.json", "abilities.csv"]
            )
            before = path.read_bytes()
            mutate_file(path, dice)
            try:
                campaign = load_campaign(folder)
            except Fault:
                path.write_bytes(before)
        assert campaign is None or self._loaded(campaign, data, dice)
        return campaign is not None

    def recording(self, dice):
        path = self.folder.with_name("recording.json")
        if self._recording is None:
            game, recorder = Game(self.campaign), Recorder()
            game.observers.append(recorder)
            game.start()
            Walker(game).run(parse_walkthrough("fight\nuse c\nbuy Charm\nequip Charm"))
            write_recording(path, recorder)
            self._recording = json.loads(path.read_bytes())
        raw = self._recording
        if dice.random() < 0.5:
            raw = mutate_json(raw, dice, lambda raw: [each for each in raw["entries"] if "act" in each])
        else:
            raw = mutate_json({**raw, "entries": raw["entries"][:3]}, dice)
        data = json.dumps(raw).encode()
        path.write_bytes(garble(data, dice) if dice.random() < 0.1 else data)
        with suppress(Fault):
            replayed = replay(self.campaign, read_recording(path))
            assert replayed.verdict != "crashes", replayed.detail
            return True
        return False


KINDS = [
    "sheet",
    "mechanisms",
    "actors",
    "abilities",
    "scripts",
    "rules",
    "walkthrough",
    "save",
    "edited_campaign",
    "recording",
]

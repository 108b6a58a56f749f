"""Everything that the rule files hold, as the rows of a tree."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from crawler.content.decisions import SCRIPT, VOCABULARY
from crawler.editor.model.project import Project
from crawler.editor.model.story.difference import as_object
from crawler.editor.model.story.layers import CONVERSATIONS, RULES, SECTIONS, Entry, Layers
from crawler.editor.model.story.sections import SCORE, section_of
from crawler.places import Place

SCRIPTS, SCORING, DECISIONS = "Scripts", "Scoring", "Rules"
Trail = tuple[str, ...]  # The headings that a row stands under.


@dataclass(frozen=True)
class Heading:
    section: str
    decision: str = ""


@dataclass(frozen=True)
class ThingScript:
    """It is written with its thing, in a sheet."""

    file: Path
    place: Place


@dataclass(frozen=True)
class Row:
    trail: Trail
    label: str
    subject: Entry | Heading | ThingScript
    note: str = ""
    is_own: bool = False
    is_off: bool = False


def title_of(section: str, decision: str) -> str:
    """The top heading for such an entry."""
    return (
        {SCRIPT: SCRIPTS, SCORE: SCORING}.get(decision, DECISIONS)
        if section == RULES
        else section_of(section).title
    )


def thing_scripts(project: Project) -> list[Row]:
    """It loads the campaign."""
    layers = campaign.script_layers if (campaign := project.campaign) else {}
    return [
        Row(
            (SCRIPTS, f"Floor: {floor}"), rule["id"], ThingScript(Path(at.file), at.place), "on a thing", True
        )
        for floor, layer in layers.items()
        for rule, at in zip(as_object(layer.data)[RULES], layer.origins, strict=True)
    ]


def outline(layers: Layers, on_things: list[Row]) -> list[Row]:
    """Each heading comes before what stands under it."""
    rules: dict[str, list[Entry]] = defaultdict(list, {name: [] for name in VOCABULARY.decisions})
    for entry in (each for each in layers.entries if each.section == RULES):
        rules[layers.decision_of(entry)].append(entry)
    scripts, scoring = rules.pop(SCRIPT), rules.pop(SCORE)
    rows = [Row((), SCRIPTS, Heading(RULES, SCRIPT))]
    for file in layers.files:
        trail = (SCRIPTS, "Everywhere" if file.label == "Campaign" else file.label)
        held = [_row(layers, trail, each) for each in scripts if each.home == file]
        if held := held + [each for each in on_things if each.trail == trail]:
            rows += [Row(trail[:1], trail[1], Heading(RULES, SCRIPT)), *held]
    rows += [Row((), DECISIONS, Heading(RULES)), *_decisions(layers, rules)]
    rows += [Row((), SCORING, Heading(RULES, SCORE)), *(_row(layers, (SCORING,), each) for each in scoring)]
    for section in (each for each in SECTIONS if each != CONVERSATIONS):
        title, held_here = (
            section_of(section).title,
            (each for each in layers.entries if each.section == section),
        )
        rows.append(Row((), title, Heading(section)))
        rows += [
            _row(layers, (title,), each) for each in sorted(held_here, key=lambda each: each.name.casefold())
        ]
    return rows


def _decisions(layers: Layers, rules: dict[str, list[Entry]]) -> Iterator[Row]:
    last = None
    for decision in sorted(rules, key=lambda name: name.partition(":")):
        group, held = decision.partition(":")[0], rules[decision]
        if group != last:
            yield Row((DECISIONS,), last := group, Heading(RULES))
        if [each.name for each in held] == [decision]:
            yield _row(layers, (DECISIONS, group), held[0])
            continue
        yield Row((DECISIONS, group), decision, Heading(RULES, decision))
        for entry in sorted(held, key=layers.priority_of, reverse=True):
            yield _row(layers, (DECISIONS, group, decision), entry)


def _row(layers: Layers, trail: Trail, entry: Entry) -> Row:
    files = layers.speaking_of(entry)
    is_own = any(file.path for file in files)
    is_off = entry.section == RULES and layers.fields_of(entry).get("enabled") is False
    note = "changed" if is_own and not entry.home.path else entry.home.floor or entry.home.difficulty
    return Row(
        trail, entry.name, entry, "off" if is_off else "" if trail[0] == SCRIPTS else note, is_own, is_off
    )


def words_in(layers: Layers, row: Row) -> str:
    """All by which a search finds it."""
    words, subject = [*row.trail, row.label], row.subject
    if isinstance(subject, Entry):
        words += [
            json.dumps(file.written(subject), ensure_ascii=False) for file in layers.speaking_of(subject)
        ]
    if spec := VOCABULARY.decisions.get(row.label):
        words.append(spec.doc)
    return " ".join(words).casefold()

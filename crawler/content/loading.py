"""Finds a level and reads its files, gathering every problem and not only the first."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import ascii_uppercase

from crawler.content.abilities import Ability
from crawler.content.ability_rows import read_ability_rows, stand_in
from crawler.content.actors import Cast, Written
from crawler.content.campaign import Campaign, CampaignFile
from crawler.content.decisions import VOCABULARY
from crawler.content.files import exists, inside, read_json, validated
from crawler.content.links import check_links
from crawler.content.noting import noting
from crawler.content.planner import make_plan
from crawler.content.receiving import with_granted_traits
from crawler.content.remembering import recalled
from crawler.content.respelling import respell_campaign
from crawler.content.scene_checks import scripted_things
from crawler.content.sheet import load_sheet
from crawler.content.styles import stock_folders, style_in
from crawler.content.themes import read_themes
from crawler.content.thing_scripts import script_layer
from crawler.fixtures.fields import Properties
from crawler.fixtures.registry import built_in_rules
from crawler.fixtures.thing import Post, Thing
from crawler.folders import levels_folder
from crawler.places import Place
from crawler.rules import Fault, Layer, Problem, RuleBook
from crawler.rules.origins import Origin
from crawler.rules.problems import bad_file, error_at, suggest, warning
from crawler.rules.spelling import Pool
from crawler.unpacked import PACK_ENDINGS, is_pack, pack_of

RULES_FILE = "conditions.json"
BUILT_IN = "built-in"
MOST_ERRORS = 100  # Reading stops here, so that a file of nothing but errors is soon refused.


def shipped_campaigns() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(levels_folder().glob("*/campaign.json"))}


def find_level(level: str | Path) -> Path:
    """A campaign folder, a sheet, or the name of a shipped campaign. For a pack, its unpacked copy."""
    path, shipped = Path(level), shipped_campaigns()
    if is_pack(path):
        from crawler.content.packs.unpacking import unpacked  # noqa: PLC0415 (only a pack needs `zipfile`)

        return unpacked(path)
    if path.name == "campaign.json" and path.is_file():
        return path.resolve().parent
    if not path.is_file() and not (path / "campaign.json").exists() and str(level) in shipped:
        return shipped[str(level)]
    if not path.exists():
        what = "file" if path.suffix.lower() in PACK_ENDINGS else "sheet, folder or shipped campaign"
        raise bad_file(level, f"no such {what}{suggest(level, shipped)}")
    return path if path.is_file() else path.resolve()


def built_in_layer() -> Layer:
    data = read_json(Path(__file__).with_name("default_rules.json"))
    return Layer(BUILT_IN, {**data, "conditions": [*data["conditions"], *built_in_rules()]})


@cache
def _built_in() -> tuple[Layer, RuleBook]:
    layer = built_in_layer()
    return layer, RuleBook([layer], VOCABULARY)


def read_layer(path: Path) -> Layer:
    return Layer(str(path), read_json(path))


def load_campaign(level: str | Path) -> Campaign:
    """A campaign that can be played. Raises Fault; faulty rules and rows of abilities do not stop it."""
    campaign, errors = read_campaign(level)
    if errors:
        raise Fault(*errors)
    return campaign


def read_campaign(level: str | Path) -> tuple[Campaign, list[Problem]]:
    """As much as could be read, and the errors that keep it from being played."""
    with noting() as notes:
        campaign, errors = _read_campaign(find_level(level))
    campaign.problems += notes
    return campaign, errors


def _read_campaign(path: Path) -> tuple[Campaign, list[Problem]]:
    if path.is_dir():
        listing = inside(path, "campaign.json", path)
        origin = Origin.of_json(listing, raw := read_json(listing))
        file = validated(CampaignFile, raw, origin)
        names = [name if name.lower().endswith(".json") else f"{name}.json" for name in file.floors]
        sheets = [inside(path, name, origin.at("floors", number)) for number, name in enumerate(names)]
        folders = [*stock_folders(file.style), path]
    else:
        file, sheets = CampaignFile(floors=(path.name,)), [path]
        folders = [*stock_folders(_style_of_sheet(path))]
        if len(folders) > 1:
            file = CampaignFile(floors=file.floors, style=folders[-1].name)
        origin = Origin(str(path))
    campaign, found = (
        Campaign(path, file.with_defaults(), file, origin=origin, pack=pack_of(path)),
        _Findings(),
    )
    try:
        _read_all(campaign, folders, sheets, found)
    except _TooManyErrors:
        message = f"reading stopped after {MOST_ERRORS} errors; mend these to see the rest"
        found.errors[Problem("bad-file", message, str(path))] = None
    campaign.problems += found.warnings
    return campaign, list(found.errors)


def _style_of_sheet(path: Path) -> str:
    """What keeps it from being read is reported when it is read as a floor."""
    with suppress(Fault), noting():
        return style_in(read_json(path))
    return ""


class _TooManyErrors(Exception):
    pass


class _Findings:
    """Each problem once, in the order found."""

    def __init__(self) -> None:
        self.errors: dict[Problem, None] = {}
        self.warnings: dict[Problem, None] = {}

    def add(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if len(self.errors) >= MOST_ERRORS and problem.is_error:
                raise _TooManyErrors
            (self.errors if problem.is_error else self.warnings)[problem] = None

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.add(fault.problems)


def _read_all(campaign: Campaign, folders: list[Path], sheets: list[Path], found: _Findings) -> None:
    _read_rules(campaign, folders, sheets)
    campaign.themes, problems = read_themes(folders)
    campaign.problems += problems
    below: dict[str, tuple[Ability, Origin]] = {}
    for folder in folders:
        below = {name: (campaign.abilities[name], at) for name, at in campaign.ability_origins.items()}
        with found.gathering():
            _read_abilities(campaign, folder)
    cast = None
    with found.gathering():
        cast = _read_cast(folders, found)
    for depth, sheet in enumerate(sheets, 1):
        with found.gathering():
            _read_floor(campaign, sheet, depth, cast, found)
    if cast:
        _place_actors(campaign, cast, found)
    if not any(error.code == "bad-file" for error in found.errors):  # What failed to load would seem missing.
        names = respell_campaign(campaign)
        if scripted := scripted_things(names):
            campaign.mark_scripted(scripted)
        found.add(_without_faulty_rows(campaign, check_links(names), below))


def _read_rules(campaign: Campaign, folders: list[Path], sheets: list[Path]) -> None:
    """A rule file that cannot be read is left out, and the layers below apply."""
    unread = _Findings()
    built_in, campaign.built_in_book = _built_in()
    campaign.base_layers.append(built_in)
    for folder in folders:
        with unread.gathering():
            if exists(path := inside(folder, RULES_FILE, folder)):
                campaign.base_layers.append(read_layer(path))
    for name, file in campaign.file.difficulties.items():
        with unread.gathering():
            if file:
                path = inside(campaign.path, file, campaign.origin.at("difficulties", name))
                campaign.difficulty_layers[name] = read_layer(path)
    for sheet in sheets:
        with unread.gathering():
            if exists(path := inside(sheet.parent, f"{sheet.stem}.{RULES_FILE}", sheet)):
                campaign.floor_layers[sheet.stem] = read_layer(path)
    campaign.problems += unread.errors


def _read_abilities(campaign: Campaign, folder: Path) -> None:
    """A faulty row is left out, and the layer below applies, or else a stand-in."""
    if exists(path := inside(folder, "abilities.csv", folder)):
        rows = recalled(read_ability_rows, path)
        if len(errors := [each for each in rows.problems if each.is_error]) > MOST_ERRORS:
            message = f"{len(errors) - MOST_ERRORS} more errors are not listed; mend these to see the rest"
            errors[MOST_ERRORS:] = [Problem("bad-file", message, str(path))]
        campaign.problems += [*errors, *(each for each in rows.problems if not each.is_error)]
        campaign.abilities.update(rows.sound)
        campaign.ability_origins.update(rows.origins)
        for name, ability in rows.lost.items():
            campaign.abilities.setdefault(name, ability)


def _without_faulty_rows(
    campaign: Campaign, problems: Iterable[Problem], below: dict[str, tuple[Ability, Origin]]
) -> Iterator[Problem]:
    """A row that names what does not exist is left out too, up to a point. The rest is passed on."""
    names = {_row_of(origin.file, origin.place): name for name, origin in campaign.ability_origins.items()}
    lost: list[str] = []
    for problem in problems:
        if (
            problem.is_error
            and len(lost) < MOST_ERRORS
            and (name := names.get(_row_of(problem.file, problem.place)))
        ):
            campaign.problems.append(problem)
            lost.append(name)
        else:
            yield problem
    for name in dict.fromkeys(lost):
        if name in below and below[name][1] is not campaign.ability_origins[name]:
            campaign.abilities[name], campaign.ability_origins[name] = below[name]
        else:
            ability = campaign.abilities[name]
            campaign.abilities[name] = stand_in(name, ability.kind, ability.tags)
            del campaign.ability_origins[name]


def _row_of(file: str, place: Place) -> tuple[str, str]:
    return file, (place.cell or "").lstrip(ascii_uppercase)


def _read_floor(campaign: Campaign, path: Path, depth: int, cast: Cast | None, found: _Findings) -> None:
    if path.stem in campaign.plans:
        message = f"`floors`: two floors are named `{path.stem}`"
        raise Fault(error_at(campaign.origin.at("floors", depth - 1), "bad-file", message))
    sheet = recalled(load_sheet, path)
    things = {thing_id: thing.with_usual_prop(campaign.file.prop) for thing_id, thing in sheet.things.items()}
    sheet = replace(sheet, things=things)
    if cast:
        sheet = with_granted_traits(sheet, cast, campaign.rules(""))
    campaign.plans[path.stem], problems = make_plan(path.stem, depth, sheet)
    scripts, misplaced = script_layer(campaign.plans[path.stem])
    if scripts:
        campaign.script_layers[path.stem] = scripts
    found.add([*sheet.problems, *problems, *misplaced])
    looks = campaign.file.listed_key
    for key in sheet.file.keys:
        campaign.abilities.setdefault(
            key, Ability(name=key, kind="key", sprite=looks.sprite, model=looks.model)
        )


def _read_cast(folders: list[Path], found: _Findings) -> Cast:
    cast = Cast()
    for folder in folders:
        path, obsolete = inside(folder, "actor.json", folder), inside(folder, "npc.json", folder)
        if exists(obsolete):
            message = "this name is obsolete; `crawler migrate` moves its actors to `actor.json`"
            found.add([warning("obsolete-id", message, str(obsolete)), *cast.read(obsolete)])
        if exists(path):
            found.add(cast.read(path))
    return cast


def _place_actors(campaign: Campaign, cast: Cast, found: _Findings) -> None:
    rules, campaign.actor_names = campaign.rules(""), tuple(cast.written)
    for name in cast.written:
        with found.gathering():
            campaign.kinds[name], campaign.kind_origins[name] = cast.kind(name, rules)
    actors = Pool(cast.written)
    for plan in campaign.plans.values():
        for placed, post in plan.posts:
            origin, label = campaign.origin_of(placed), f"`{placed.local_id}`"
            if (name := actors.spelt(post.actor)) in actors and name in campaign.kinds:
                with found.gathering():
                    kind = campaign.kinds[name], campaign.kind_origins[name]
                    if own := _own_traits(placed.thing, post, kind[0].flags):
                        kind = cast.varied(name, Written(own, origin.at("overrides")), rules, label)
                    campaign.kinds[placed.id], campaign.kind_origins[placed.id] = kind


def _own_traits(thing: Thing, post: Post, flags: tuple[str, ...]) -> dict[str, object]:
    own = thing.model_dump(mode="json", include=set(Properties.model_fields), exclude_unset=True)
    if thing.name:
        own["Name"] = thing.name
    if thing.flags:
        own["Flags"] = [*flags, *thing.flags]
    return {**own, **post.overrides}

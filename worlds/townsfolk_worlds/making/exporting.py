"""Back from a sheet to a resident's file, and from a town's sheets to a world's folder."""

from datetime import date
from pathlib import Path
from typing import Any

from townsfolk_worlds.address import Address, arena_of, name_of
from townsfolk_worlds.calendar import DAY, WEEKDAYS, clock_time, spoken_time
from townsfolk_worlds.emoji import emoji_for
from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.own_format import WORLD_FILES, read_folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.load import find_world
from townsfolk_worlds.making.saving import Files, as_files, slug
from townsfolk_worlds.paper.simulation import read_simulation
from townsfolk_worlds.resolve.access import Tenant
from townsfolk_worlds.resolve.directory import Directory, reference_to
from townsfolk_worlds.resolve.habits import MEALS, meal_in
from townsfolk_worlds.resolve.sheets import Roll, SheetWriter
from townsfolk_worlds.sheet import Habit, Sheet
from townsfolk_worlds.tiled.writing import MAP_FILE, map_files
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.world import World

Keys = dict[str, Any]
_AS_THEY_ARE = {
    *("age", "pronouns", "stay", "occupation", "traits", "background", "currently", "voice", "catchphrase"),
    *("look", "memories", "news", "ego", "goals", "past", "identity", "suspects", "knowledge", "abilities"),
    *("convictions", "attributes"),
}
_MOST_RULES = 10


class FileWriter:
    """Writes a file that gives the sheet again, and that leaves out what would be filled in anyway."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._writer = SheetWriter(world, Directory(world), [], Roll([], whole=False))

    def keys(self, sheet: Sheet) -> Keys:
        world = self._world
        keys: Keys = {"name": sheet.name, "home": reference_to(sheet.home if sheet.stay else sheet.bed)}
        keys |= sheet.model_dump(mode="json", include=_AS_THEY_ARE, exclude_defaults=True)
        keys |= {
            "pronouns": sheet.pronouns,
            "kind": sheet.kind if sheet.kind != sheet.occupation.casefold() else "",
            "works_at": name_of(sheet.workplace),
            "wakes": spoken_time(sheet.wakes),
            "sleeps": spoken_time(sheet.sleeps),
            "secrets": list(sheet.secrets[bool(sheet.identity) :]),
            "ties": {tie.person: {"summary": tie.summary, "warmth": tie.warmth} for tie in sheet.ties},
            "parameters": {
                name: list(value) if isinstance(value, tuple) else value
                for name, value in sheet.parameters
                if value != getattr(world.parameters, name)
            },
        }
        if not {arena.address for arena in world.arenas if arena.public} <= set(sheet.knows):
            keys["knows"] = [reference_to(arena) for arena in sheet.knows]
        keys |= self._days(sheet, {key: keys[key] for key in keys.keys() - {"memories", "ties"}})
        return {key: value for key, value in keys.items() if value or value == 0}

    def _days(self, sheet: Sheet, base: Keys) -> Keys:
        def resolved(**keys: Any) -> Sheet:
            spec = ResidentSpec.model_validate(base | keys)
            return self._writer.sheet(spec, Tenant.of(sheet), (sheet.bed, sheet.start), Cursor([]))

        def listed(key: str, habits: list[Habit]) -> list[Keys]:
            """With steps only where the habit would otherwise get others."""
            entries = [self._habit(habit, key, sheet) for habit in habits]
            plain = resolved(**{key: entries})
            given = [*plain.habits, *plain.pastimes, *plain.trips]
            for entry, habit in zip(entries, habits, strict=True):
                if habit not in given and habit.tasks:
                    entry["steps"] = [_step(task.activity, task.address, habit) for task in habit.tasks]
            return entries

        work = [habit for habit in sheet.habits if habit.kind != "meal"]
        usual = resolved()
        routine = [] if work == [h for h in usual.habits if h.kind != "meal"] else listed("routine", work)
        meals: Keys = {}
        for meal in MEALS:
            had = [h for h in sheet.habits if h.kind == "meal" and meal_in(h.activity, self._world) == meal]
            time = spoken_time(had[0].start) if had else "none"
            for given in ("", time, *(f"{time} @ {reference_to(habit.address)}" for habit in had[:1])):
                habits = resolved(routine=routine, meals={meal: given}).habits
                if had == [
                    h for h in habits if h.kind == "meal" and meal_in(h.activity, self._world) == meal
                ]:
                    meals |= {meal: given} if given else {}
                    break
            else:
                extra = [habit for habit in had if habit not in resolved(routine=routine).habits]
                routine = [*routine, *listed("routine", extra)]
        # Their own come first, and then those that places offer to all.
        offered = {(habit.activity, habit.weight) for habit in usual.pastimes}
        pastimes = listed("pastimes", list(sheet.pastimes[:50]))
        fewest = max(
            (
                n
                for n, h in enumerate(sheet.pastimes, 1)
                if h.weight >= 2 and (h.activity, h.weight) not in offered
            ),
            default=0,
        )
        counts = range(min(fewest, len(pastimes)), len(pastimes) + 1)
        own = next(
            (n for n in counts if resolved(pastimes=pastimes[:n]).pastimes == sheet.pastimes), counts[0]
        )
        return {
            "meals": meals,
            "routine": routine,
            "pastimes": pastimes[:own],
            "trips": listed("trips", list(sheet.trips)),
        }

    def _habit(self, habit: Habit, key: str, sheet: Sheet) -> Keys:
        all_day = key != "routine" and (habit.start, habit.end) == (sheet.wakes, sheet.sleeps)
        entry = {
            "do": habit.activity,
            "at": reference_to(habit.address),
            "when": "" if all_day else f"{clock_time(habit.start)}-{clock_time(habit.end)}",
            "days": ", ".join(WEEKDAYS[day] for day in habit.weekdays),
            "dates": list(habit.dates),
            "months": [self._world.calendar.months[month - 1] for month in habit.months],
            "emoji": "" if habit.emoji == emoji_for(habit.activity) else habit.emoji,
            "minutes": habit.minutes if habit.minutes != 90 else "",
            "weight": habit.weight if habit.weight != 2 else "",
        }
        return {name: value for name, value in entry.items() if value or value == 0}


def _step(activity: str, address: Address, habit: Habit) -> str:
    near = arena_of(address) == arena_of(habit.address)
    return (
        activity
        if address == habit.address
        else f"{activity} @ {name_of(address) if near else reference_to(address)}"
    )


def town_files(source: str, world: World, residents: list[Keys], now: float, rules: list[str]) -> Files:
    """The map and settings of the `source` that `world` was read from, with these residents, from today on.

    Raises WorldError.
    """
    try:
        folder = Folder(find_world(source))
    except WorldError:
        raise WorldError(
            f"The map is copied from the world's folder, {source}, which is gone. Put it back."
        ) from None
    problems: list[Problem] = []
    own = any((folder.root / name).exists() for name in WORLD_FILES)
    draft = read_folder(folder, problems) if own else read_simulation(folder.root, problems)
    if draft is None:
        raise WorldError(f"The map is copied from the world's folder, which cannot be read. {problems[0]}")
    keys = draft.spec.model_dump(mode="json", exclude_defaults=True, exclude={"whispers"})
    if own:
        unneeded = {*WORLD_FILES, draft.spec.whispers, *(s.sprite for s, _ in draft.residents)}
        unneeded |= {spec.portrait for spec, _ in draft.residents}
        names = {name for name in map(folder.name, folder.located) if not name.startswith("residents/")}
        files = {name: Path(folder.root, name).read_bytes() for name in sorted(names - unneeded)}
        annexed = set(map(name_of, draft.site.districts))
        keys["places"] = {
            name: place for name, place in keys.get("places", {}).items() if name not in annexed
        }
    else:
        files, keys["map"] = map_files(draft.site, None), MAP_FILE
    today: date = world.calendar.moment(now // DAY * DAY).date()
    keys["calendar"] = keys.get("calendar", {}) | {"first_day": today}
    keys["rules"] = list(dict.fromkeys([*world.rules, *rules]))[-_MOST_RULES:]
    starts = [parse_moment(vote.start, world.calendar) for vote in draft.spec.votes]
    keys["votes"] = [
        vote | {"start": f"{world.calendar.moment(start).date()} {clock_time(start)}"}
        for vote, start in zip(keys.get("votes", []), starts, strict=True)
        if start > now
    ]
    for number, resident in enumerate(residents, 1):
        for key, pictures in {"sprite": world.art.sprites, "portrait": world.art.portraits}.items():
            if picture := pictures.get(resident["name"]):
                resident[key] = f"{key}s/{slug(resident['name'])}-{number}.png"
                files[resident[key]] = picture
    return files | as_files({key: value for key, value in keys.items() if value}, residents)

"""Reads a simulation's folder as if it were written in our own format."""

import re
from datetime import date
from pathlib import Path
from typing import Any

from townsfolk_worlds.address import name_of
from townsfolk_worlds.calendar import MONTHS
from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import validate
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.tables import read_json
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.files.whispers import read_whispers
from townsfolk_worlds.files.world_spec import CalendarSpec, PlaceSpec, WorldSpec
from townsfolk_worlds.languages import language_by_script
from townsfolk_worlds.paper.layout import Layout, find_layout
from townsfolk_worlds.paper.matrix import read_matrix
from townsfolk_worlds.paper.prose import Prose
from townsfolk_worlds.paper.stream import read_stream
from townsfolk_worlds.resolve.assemble import Draft, Entry, empty_world
from townsfolk_worlds.resolve.history import WhisperSorter
from townsfolk_worlds.resolve.mentions import Cast, PlaceFinder
from townsfolk_worlds.resolve.sheets import Roll
from townsfolk_worlds.world import World

_PARAMETERS = {
    **{"vision_r": "vision", "att_bandwidth": "bandwidth", "retention": "retention"},
    **{"recency_w": "recency_weight", "relevance_w": "relevance_weight", "importance_w": "importance_weight"},
    **{"recency_decay": "recency_decay", "importance_trigger_max": "reflection_threshold"},
    "thought_count": "insights",
}
_OCCUPATION = re.compile(r"\bis an? (.+?)(?: who\b|[.,]|$)")


def read_simulation(root: Path, problems: list[Problem]) -> Draft:
    """Raises WorldError if the map or the cast cannot be read at all."""
    layout = find_layout(root)
    names = _cast(layout)
    scratches = {name: read_json(layout.folder, _memory(layout, name) / "scratch.json") for name in names}
    cursor = Cursor(problems, layout.folder.name(layout.assets / "matrix"))
    homes = {fold(_text(scratch, "living_area").partition(":")[2]) for scratch in scratches.values()}
    site = read_matrix(layout.folder, layout.assets / "matrix", homes, cursor)
    language = language_by_script(" ".join(_text(scratch, "learned") for scratch in scratches.values()))
    spec = WorldSpec(name=site.name, language=language, calendar=CalendarSpec(first_day=_today(layout)))
    whispers: dict[str, list[str]] = {}
    if path := layout.whisper_file(len(names)):
        whispers = read_whispers(layout.folder, path, Roll(names, whole=False), problems)
    # Twice over, since one persona's habits give the opening hours that another's must keep to.
    reader = _Personas(layout, empty_world(spec, site, Cursor([])), whispers)
    for name, scratch in scratches.items():
        reader.life(name, scratch)
    places = {name_of(address): PlaceSpec(hours=hours) for address, hours in reader.hours.items()}
    spec = spec.model_copy(update={"places": places})
    reader = _Personas(layout, empty_world(spec, site, Cursor([])), whispers)
    return Draft(spec, cursor, site, reader.entries(scratches, problems))


def _today(layout: Layout) -> date:
    text = str(layout.meta.get("curr_time") or layout.meta.get("start_date"))
    try:
        if written := re.match(r"(\w+) (\d+), (\d{4})", text):
            return date(int(written[3]), MONTHS.index(written[1].title()) + 1, int(written[2]))
        return date.fromisoformat(text[:10])
    except (ValueError, OverflowError):
        name = layout.folder.name(layout.meta_file)
        raise WorldError(f'"{name}" needs a start_date or curr_time such as "February 13, 2023".') from None


def _cast(layout: Layout) -> list[str]:
    found = sorted(path.name for path in (layout.simulation / "personas").iterdir() if path.is_dir())
    names = layout.meta.get("persona_names", found)
    file = layout.folder.name(layout.meta_file)
    if not (isinstance(names, list) and names and all(isinstance(n, str) and n.strip() for n in names)):
        raise WorldError(f'"{file}" should list the residents\' names in persona_names.')
    if len(names) > limits.RESIDENTS:
        raise WorldError(f'"{file}" names over {limits.RESIDENTS:,} residents. Use fewer.')
    return [name.strip() for name in names]


def _memory(layout: Layout, name: str) -> Path:
    persona = layout.simulation / "personas" / name
    return persona if (persona / "scratch.json").exists() else persona / "bootstrap_memory"


def _text(scratch: dict[str, Any], key: str) -> str:
    return tidy(str(scratch.get(key) or "").replace("*", ""))[: limits.TEXT_LENGTH]


class _Personas:
    def __init__(self, layout: Layout, world: World, whispers: dict[str, list[str]]) -> None:
        self._layout, self._world, self._whispers = layout, world, whispers
        self._places = PlaceFinder(world)
        self._arenas = {fold(arena.address.partition(":")[2]): arena.address for arena in world.arenas}
        self.hours: dict[str, str] = {}

    def life(self, name: str, scratch: dict[str, Any]) -> dict[str, Any]:
        home = self._arenas.get(fold(_text(scratch, "living_area").partition(":")[2]), "")
        prose = Prose(self._world, self._places, home, _text(scratch, "lifestyle"))
        asides = [*_text(scratch, "currently").split(". "), *self._whispers.get(name, ())]
        life = prose.read(_text(scratch, "learned"), _text(scratch, "daily_plan_req"), asides)
        self.hours |= prose.hours
        return life

    def entries(self, scratches: dict[str, dict[str, Any]], problems: list[Problem]) -> list[Entry]:
        folder, sorter = self._layout.folder, WhisperSorter(self._world, Cast(scratches))
        entries = []
        for name, scratch in scratches.items():
            memory = _memory(self._layout, name)
            cursor = Cursor(problems, folder.name(memory / "scratch.json"))
            stream = memory / "associative_memory/nodes.json"
            occupation = _OCCUPATION.search(_text(scratch, "learned"))
            data = {
                "name": name,
                "age": scratch.get("age"),
                "occupation": occupation and occupation[1],
                "traits": _text(scratch, "innate"),
                "background": _text(scratch, "learned"),
                "currently": _text(scratch, "currently"),
                "home": " / ".join(_text(scratch, "living_area").split(":")[1:]) or None,
                "knows": self._known(memory / "spatial_memory.json"),
                "memories": read_stream(folder, stream, name) if stream.exists() else [],
                "parameters": {ours: scratch.get(theirs) for theirs, ours in _PARAMETERS.items()},
            }
            if spec := validate(data | self.life(name, scratch), ResidentSpec, cursor):
                entries.append((sorter.tell(spec, self._whispers.get(name, []), spec.currently), cursor))
        return entries

    def _known(self, path: Path) -> list[str] | None:
        """The rooms of a spatial memory that are on the map."""
        if not path.exists():
            return None
        rooms = [
            f"{sector.strip()}:{arena.strip()}"
            for sectors in read_json(self._layout.folder, path).values()
            if isinstance(sectors, dict)
            for sector, arenas in sectors.items()
            if isinstance(arenas, dict)
            for arena in arenas
        ]
        return [room.replace(":", " / ") for room in rooms if fold(room) in self._arenas]

"""Taking what a trace has found out of a stored value of any shape: a state, a job, a frame, an order."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter

from townsfolk_server.core.deeds.records import TaskRecord, Transfer
from townsfolk_server.core.state import State
from townsfolk_server.erasing.tracing import Fields, Trace, strings_in
from townsfolk_server.live.moderation.names import skeleton
from townsfolk_server.protocol import Event, Frame
from townsfolk_workers.contract.entries import Entry

GONE = "…"
PEOPLE = frozenset(
    """speaker subject teller person other others who actor asker inviter host company met owner giver taker
    voter by to audience present candidates choices choice winner found asked target visitor""".split()  # noqa: SIM905
)
BY_PERSON = frozenset(("players", "absent", "noticed", "seen_at", "quiet_until", "held"))
DROPPED = frozenset(
    ("percepts", "glimpsed", "commitments", "promises", "tasks", "past_tasks", "errands", "retained")
)
"""Lists whose items go altogether. In any other, an item's place may be known elsewhere, so it is blanked."""
OBJECT_STATES = frozenset(("marked", "things", "objects"))


@cache
def _keywords() -> frozenset[str]:
    """The values that stored fields choose from. A visitor may well have said "dropped" or "whispered"."""

    def choices(schema: Any) -> Iterator[str]:
        if isinstance(schema, dict):
            yield from strings_in([schema.get("enum"), schema.get("const")])
        for part in (
            schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
        ):
            yield from choices(part)

    shapes: tuple[Any, ...] = (State, Entry, Frame, Transfer, TaskRecord)
    return frozenset(choices([TypeAdapter(shape).json_schema() for shape in shapes]))


class Scrubber:
    """What it returns is equal to what it was given unless something had to go."""

    def __init__(self, trace: Trace, alias: str, state: State) -> None:
        self._trace, self._name, self._alias = trace, trace.name, alias
        self._fixed = _keywords() | trace.of_the_world
        bodies = (*state.residents.values(), *state.players.values(), *state.absent.values())
        self._names = {body.id: body.name for body in bodies}
        self._body = next((body.id for body in bodies if body.name == trace.name), None)
        self._events = {(e["kind"], e["time"], tuple(e["who"]), e["text"]) for e in trace.events.values()}
        self._lines = set[str]().union(*trace.lines.values())
        self.text = lru_cache(maxsize=200_000)(self._text)

    def _text(self, text: str) -> str:
        if text in self._fixed:
            return text
        return GONE if self._trace.wording.is_in(text) else self._trace.mentions.replaced(text, GONE)

    def named(self, name: str) -> str:
        """For a name as an admin has typed it."""
        return self._alias if self._name and skeleton(name) == skeleton(self._name) else name

    def value(self, value: Any, key: object = "") -> Any:
        if isinstance(value, str):
            if self._name and value == self._name and key in PEOPLE:
                return self._alias
            return value if key == "path" else self.text(value)
        if isinstance(value, dict):
            return self._fields(value, key)
        if isinstance(value, list) and key != "path":
            items = [self.value(item, key) for item in value]
            return (
                [new for new, old in zip(items, value, strict=True) if new == old]
                if key in DROPPED
                else items
            )
        return value

    def _fields(self, old: dict[Any, Any], key: object) -> dict[Any, Any]:
        trace = self._trace
        if key in OBJECT_STATES:
            states = {thing: "" if self._is_state(state) else state for thing, state in old.items()}
            return {thing: state for thing, state in states.items() if state or key != "marked"}
        if key == "noticed":
            old = {
                who: seen for who, seen in old.items() if who != self._name and not self._is_state(seen[0])
            }
        new = {
            self._alias if key in BY_PERSON and name == self._name else name: self.value(item, name)
            for name, item in old.items()
        }
        if isinstance(text := old.get("text"), str):
            speaker = old.get("speaker", old.get("subject", old.get("actor")))
            speaker = self._names.get(speaker, "") if isinstance(speaker, int) else speaker
            own = speaker and (speaker == self._name or text in trace.lines.get(speaker, ()))
            if own or (old.get("kind") == "state" and trace.is_state(text)):
                new["text"] = GONE
        if old.get("says") and (old["says"] in self._lines or new["says"] == GONE):
            new["says"] = ""
        if "look" in old and self._name and old.get("name") == self._name:
            new |= {"name": self._alias, "look": {}, "action": "", "says": ""}
        elif "look" in old and "name" in old:
            new |= {"name": old["name"], "look": old["look"]}
        return new

    def _is_state(self, text: str) -> bool:
        return self._trace.is_state(text) or self.text(text) != text

    def event(self, event: Event) -> Event | None:
        if (event["kind"], event["time"], tuple(event["who"]), event["text"]) in self._events:
            return None
        who = [name for name in event["who"] if name != self._name]
        return {**event, "who": who, "text": self.text(event["text"])}

    def frame(self, frame: Fields) -> Fields:
        """The visitor's body goes from it too."""
        parts = []
        for old in frame["parts"]:
            part = dict(old)
            if "bodies" in old:
                part["bodies"] = [self.value(body) for body in old["bodies"] if body["id"] != self._body]
            if "gone" in old:
                part["gone"] = [number for number in old["gone"] if number != self._body]
            if steps := old.get("steps"):
                moves = (steps[n : n + 3] for n in range(0, len(steps), 3))
                part["steps"] = [number for move in moves if move[0] != self._body for number in move]
            if "things" in old:
                part["things"] = self.value(old["things"], "things")
            if "events" in old:
                part["events"] = list(filter(None, map(self.event, old["events"])))
            parts.append(part)
        return {**frame, "parts": parts}

    def entry(self, resident: str, entry: Fields) -> Fields:
        """One that stays no longer points at those that go."""
        gone, new = self._trace.reached[resident].memories, dict(entry)
        if entry["t"] == "rated":
            pairs = zip(entry["memories"], entry["importance"], strict=True)
            new["importance"] = [importance for number, importance in pairs if number not in gone]
        for name in entry.keys() & {"memories", "evidence"}:
            new[name] = [number for number in entry[name] if number not in gone]
        scrubbed: Fields = self.value(new)
        return scrubbed

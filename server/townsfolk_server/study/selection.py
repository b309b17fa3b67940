"""The part of a run that an export is of."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from townsfolk_server.core.orders import name_among
from townsfolk_server.core.town import RefusedError
from townsfolk_server.runs.format import InputError
from townsfolk_server.runs.records import Records


@dataclass(frozen=True)
class Selection:
    since: float = -math.inf
    until: float = math.inf
    people: frozenset[str] = frozenset()
    """Empty for everyone."""

    def has_time(self, time: float) -> bool:
        return self.since <= time <= self.until

    def has_any(self, names: Iterable[str]) -> bool:
        return not self.people or not self.people.isdisjoint(names)


EVERYTHING = Selection()


def select(records: Records, since: float | None, until: float | None, people: Sequence[str]) -> Selection:
    """`people` are residents or visitors, by full or first name. Raises `InputError`."""
    span = -math.inf if since is None else since, math.inf if until is None else until
    if span[0] > span[1]:
        raise InputError("That span ends before it begins; a time without a date is on the first day.")
    if span[0] > records.last_time() or span[1] < records.info.began:
        ends = (records.world.calendar.moment(end) for end in (records.info.began, records.last_time()))
        raise InputError("{} runs from {:%Y-%m-%d %H:%M} to {:%Y-%m-%d %H:%M}.".format(records.name, *ends))
    known = {sheet.name for sheet in records.world.residents}
    known |= {event["who"][0] for event in records.events("kind = 'join'")} if people else set()
    try:
        return Selection(*span, frozenset(name_among(sorted(known), name) for name in people))
    except RefusedError as refusal:
        raise InputError(str(refusal).replace("No resident", "Nobody in this run")) from None

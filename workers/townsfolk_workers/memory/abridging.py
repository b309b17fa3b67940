"""Which entries of a mind log still bear on thinking.

Most of a long log is memories that have gone dormant, and the bookkeeping about them. With a `Dropped` entry
in the place of each, the log folds to the same mind once that is shed. An entry that is not needed at one
length is not needed at any greater one, so an abridged log can be abridged again.
"""

from collections import defaultdict
from collections.abc import Mapping

from townsfolk_workers.contract.entries import (
    Bond,
    Currently,
    Dropped,
    Entry,
    Forgot,
    Memory,
    Rated,
    Recalled,
    Reflected,
    Said,
    Shared,
    Understood,
)
from townsfolk_workers.memory.growth import DAYS_COUNTED
from townsfolk_workers.memory.mind import LINES_KEPT, TALKS_KEPT
from townsfolk_worlds.calendar import day_of


def needed(log: Mapping[int, Entry]) -> list[int]:
    """Of entries by number and in order, the numbers to keep. A kind not named here is always kept."""
    memories = {number: entry for number, entry in log.items() if isinstance(entry, Memory)}
    dormant = {number for entry in log.values() if isinstance(entry, Forgot) for number in entry.memories}
    reflected = max((number for number, entry in log.items() if isinstance(entry, Reflected)), default=-1)
    in_reach = {memory.id for memory in memories.values()} - dormant
    # A dormant memory still counts towards the next reflection.
    kept = _talks(memories) | {n for n, memory in memories.items() if memory.id in in_reach or n > reflected}
    held = {memories[number].id for number in kept}
    recalled: dict[int, int] = {}
    series: dict[tuple[str, str], list[int]] = defaultdict(list)
    for number, entry in log.items():
        match entry:
            case Recalled():
                recalled.update(dict.fromkeys(in_reach.intersection(entry.memories), number))
            case Forgot() | Rated() if not held.isdisjoint(entry.memories):
                kept.add(number)
            case Shared() if not in_reach.isdisjoint(entry.memories):
                kept.add(number)
                series[entry.t, entry.person].append(number)
            case Bond() | Shared():
                series[entry.t, entry.person].append(number)
            case Said() | Currently() | Reflected():
                series[entry.t, ""].append(number)
            case Memory() | Forgot() | Rated() | Understood() | Dropped():
                pass
            case _:
                kept.add(number)
    for (kind, _), numbers in series.items():
        # The first gives a person their place in the order of those known.
        kept.update(numbers[:1], numbers[-(LINES_KEPT + 1 if kind == "said" else 1) :])
    # The last shows how long the log is.
    return sorted(kept.union(recalled.values(), list(log)[-1:]))


def _talks(memories: Mapping[int, Memory]) -> set[int]:
    """The latest talks, and those by which the days of each acquaintance are counted."""
    talks = [number for number, memory in memories.items() if memory.kind == "chat"]
    days: dict[str, list[int]] = defaultdict(list)
    for number in talks:
        memory, firsts = memories[number], days[memories[number].teller]
        if not firsts or day_of(memories[firsts[-1]].created) != day_of(memory.created):
            firsts.append(number)
    return {*talks[-TALKS_KEPT - 1 :], *(n for firsts in days.values() for n in firsts[:DAYS_COUNTED])}

"""A routine, from habits given as prose: "Ada opens the cafe at 8am and stands at the counter until 6pm"."""

import re
from dataclasses import dataclass, field
from typing import Any

from townsfolk_worlds.address import Address, arena_of, name_of, sector_of
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, clock_time
from townsfolk_worlds.household import find_thing
from townsfolk_worlds.kinds import ACTIVITIES, Activity, activities_in
from townsfolk_worlds.resolve.mentions import Gazetteer, times_in
from townsfolk_worlds.world import World

_CLAUSE_BREAK = re.compile(r"(?<![ap]\.m)[.;] |, ")
_DUTY = re.compile(r"\bopens?\b|\bteach|\bworks? (?:at|in)\b|\bbehind \w+ (?:\w+ )?counter")
_STAFF = re.compile(r"\b(?:owner|\w*keeper|bartender|barista|clerk|manager|librarian|works) (?:at|of|in)\b")
_HAUNT = re.compile(
    r"\b(?:frequents?|visits?|spends? (?:\w+ ){0,2}time|likes? to (?:go|take|sit))\b(?! cust)"
)
_PARTS_OF_DAY = {
    r"\b(?:during the|(?:his|her|their) days?|all) ?(?:day)?\b": (9 * HOUR, 17 * HOUR),
    r"\bmorning": (5 * HOUR, 12 * HOUR),
    r"\bafternoon": (12 * HOUR, 18 * HOUR),
    r"\b(?:evening|night|late)\b": (18 * HOUR, 26 * HOUR),
}
_USUAL_LENGTH = 3 * HOUR
_WORKING_DAY = 9 * HOUR
_MARGIN = 30 * MINUTE
_FONDNESS = 4


@dataclass
class _Doing:
    place: Address | None
    activity: Activity | None
    text: str = ""
    times: list[int] = field(default_factory=list)


class Prose:
    """Reads one persona's habits. What it cannot make out or keep, it leaves to the usual routine."""

    def __init__(self, world: World, places: Gazetteer, home: Address, lifestyle: str) -> None:
        self._world, self._places = world, places
        self._home = [arena.address for arena in world.arenas_in.get(sector_of(home), ())]
        self._wakes = _time_after(r"\b(?:a?wakes?|gets? up|rises?)", lifestyle, 7 * HOUR)
        awake = (_time_after(r"\b(?:bed|sleeps?)\b", lifestyle, 23 * HOUR) - self._wakes) % DAY
        self._sleeps = self._wakes + (awake if 2 * HOUR <= awake <= 23 * HOUR else 16 * HOUR)
        self._meal_times = {
            meal: time
            for meal in ("breakfast", "lunch", "dinner")
            if self._wakes <= (time := _time_after(meal, lifestyle, -1)) <= self._sleeps - HOUR
        }
        self._meal_places: dict[str, Address] = {}
        self._workplace: Address = ""
        self._booked: list[tuple[int, int]] = []
        self._routine: list[dict[str, Any]] = []
        self._pastimes: dict[tuple[str, str], dict[str, Any]] = {}
        self.hours: dict[Address, str] = {}
        """Of the places that this persona opens and closes."""

    def read(self, identity: str, plan: str, asides: list[str]) -> dict[str, Any]:
        """The keys of a resident's file that say how they live."""
        if (staff := _STAFF.search(identity)) and (place := self._places.place_in(identity[staff.end() :])):
            self._workplace = sector_of(place)
        for doing in self._doings(plan):
            self._follow(doing, identity)
        for aside in asides:
            if (haunt := _HAUNT.search(aside)) and (place := self._places.place_in(aside[haunt.end() :])):
                text = self._places.without_places(aside[haunt.end() :])
                leisure = (a for a in activities_in(text) if a.offered or a.trade)
                self._enjoy(_Doing(place, next(leisure, None), text))
        return {
            "works_at": name_of(self._workplace),
            "wakes": clock_time(self._wakes),
            "sleeps": clock_time(self._sleeps),
            "meals": self._meals(),
            "routine": self._routine,
            "pastimes": list(self._pastimes.values()),
        }

    def _doings(self, plan: str) -> list[_Doing]:
        """Clauses, with each that names nothing new joined to the one before."""
        doings: list[_Doing] = []
        opening = ""
        for clause in _CLAUSE_BREAK.split(plan):
            if re.fullmatch(r"(?:In the|At|Every) \w+", clause):
                opening = f"{clause} "
                continue
            clause, opening = opening + clause, ""
            text = self._places.without_places(clause)
            place, activity = self._places.place_in(clause), next(iter(activities_in(text)), None)
            last = doings[-1] if doings else None
            moved = place and last and sector_of(place) != sector_of(last.place or "")
            if last is None or moved or (activity and last.activity not in (None, activity)):
                doings.append(last := _Doing(place, activity))
            last.activity = last.activity or activity
            last.text += f" {text}"
            last.times += times_in(text)
        return doings

    def _follow(self, doing: _Doing, identity: str) -> None:
        on_duty = bool(doing.place and _DUTY.search(doing.text))
        if doing.place and on_duty:
            self._workplace = sector_of(doing.place)
            self._work(doing, doing.place, identity)
        elif doing.activity and (span := self._span(doing)):
            self._book(doing.activity, self._setting(doing.activity, doing.place), *span)
        else:
            self._enjoy(doing)

    def _work(self, doing: _Doing, place: Address, identity: str) -> None:
        rooms, kind = self._rooms(place), self._world.place[sector_of(place)].kind
        likely = [*activities_in(f"{doing.text} {self._places.without_places(identity)}")]
        jobs = [a for a in likely if a.job == kind or (not a.offered and not a.trade)]
        jobs += [a for a in ACTIVITIES if a.job == kind]
        job = next((job for job in jobs if find_thing(self._world, rooms, job.at)), None)
        if job is None or not doing.times:
            return
        start = doing.times[0]
        end = _end_after(start, doing.times) or self._meal_times.get("dinner", start + _WORKING_DAY)
        if re.search(r"\bopens (?:[Tt]he )?…", doing.text) and re.search(r"\bcloses\b", doing.text):
            self.hours[self._workplace] = f"{clock_time(start)}-{clock_time(end)}"
        # A quarter of an hour early, for the walk.
        self._book(job, find_thing(self._world, rooms, job.at), start - 15 * MINUTE, end)

    def _span(self, doing: _Doing) -> tuple[int, int] | None:
        if doing.times:
            return doing.times[0], _end_after(doing.times[0], doing.times) or doing.times[0] + _USUAL_LENGTH
        if hours := re.search(r"\b(\d{1,2}) hours\b", doing.text):
            return self._wakes + _USUAL_LENGTH, self._wakes + _USUAL_LENGTH + int(hours[1]) * HOUR
        part = _part_of_day(doing.text)
        if not part or not doing.activity or _HAUNT.search(doing.text):
            return None
        start = max(part[0], self._wakes + HOUR, *(end for _, end in self._booked))
        return start, part[1] if doing.activity.trade else start + doing.activity.minutes * MINUTE

    def _book(self, activity: Activity, address: Address | None, start: int, end: int) -> None:
        place = self._world.place.get(arena_of(address or ""))
        opens, closes = self._wakes + _MARGIN, self._sleeps - _MARGIN
        if place and place.hours and sector_of(place.address) != self._workplace:
            opens, closes = max(opens, place.hours[0]), min(closes, place.hours[1])
        start, end = max(start, opens), min(end, closes)
        for taken, until in sorted(self._booked):
            if taken < end and start < until:
                start, end = (start, taken) if start < taken else (until, end)
        if end - start >= _MARGIN:
            self._booked.append((start, end))
            when = f"{clock_time(start)}-{clock_time(end)}"
            self._routine.append({"do": activity.do, "at": _reference(address), "when": when})

    def _enjoy(self, doing: _Doing) -> None:
        activity, rooms = doing.activity, self._rooms(doing.place)
        if doing.place and re.search(r"\beat", doing.text):
            late = re.search(r"dinner|night|evening", doing.text)
            self._meal_places["dinner" if late else "lunch"] = rooms[0]
        if doing.place and not (activity and find_thing(self._world, rooms, activity.at)):
            kinds = {self._world.place[room].kind for room in rooms}
            activity = next((a for a in ACTIVITIES if kinds.intersection(a.offered)), None)
        if activity is None or sector_of(doing.place or "?") == self._workplace:
            return
        at = _reference(self._setting(activity, doing.place))
        part = _part_of_day(doing.text)
        when = "-".join(map(clock_time, part)) if part else activity.when
        pastime = {"do": activity.do, "at": at, "when": when, "weight": _FONDNESS}
        self._pastimes.setdefault((activity.do, at), pastime)

    def _rooms(self, place: Address | None) -> list[Address]:
        if place in self._world.arenas_in:
            return [arena.address for arena in self._world.arenas_in[place] if arena.public] or [place]
        return [place] if place else []

    def _setting(self, activity: Activity, place: Address | None) -> Address | None:
        """The place named; else home, if it has what is needed; else a public place that has."""
        if place:
            return find_thing(self._world, self._rooms(place), activity.at) or place
        if find_thing(self._world, self._home, activity.at):
            return None
        return find_thing(self._world, [a.address for a in self._world.arenas if a.public], activity.at)

    def _meals(self) -> dict[str, str]:
        meals = {meal: clock_time(time) for meal, time in self._meal_times.items()}
        usual = {"lunch": max(12 * HOUR + _MARGIN, self._wakes + 4 * HOUR), "dinner": 18 * HOUR}
        for meal, room in self._meal_places.items():
            time = self._meal_times.get(meal, usual[meal])
            if self._wakes <= time <= self._sleeps - HOUR and self._world.admits("", room, time, time + HOUR):
                meals[meal] = f"{clock_time(time)} @ {_reference(room)}"
        return meals


def _reference(address: Address | None) -> str:
    return " / ".join((address or "").split(":")[1:])


def _time_after(words: str, text: str, default: int) -> int:
    found = re.search(words, text)
    return next(iter(times_in(text[found.end() :].split(",")[0])), default) if found else default


def _end_after(start: int, times: list[int]) -> int | None:
    return start + (times[-1] - start) % DAY if times[-1] != start else None


def _part_of_day(text: str) -> tuple[int, int] | None:
    return next((span for words, span in _PARTS_OF_DAY.items() if re.search(words, text)), None)

"""A routine, from habits given as prose: "Ada opens the cafe at 8am and stands at the counter until 6pm"."""

import re
from dataclasses import dataclass, field
from typing import Any

from townsfolk_worlds.address import Address, arena_of, name_of, sector_of
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, clock_time
from townsfolk_worlds.household import find_thing
from townsfolk_worlds.kinds import ACTIVITIES, Activity, activities_in
from townsfolk_worlds.negation import affirmed, without_negated
from townsfolk_worlds.resolve.directory import reference_to
from townsfolk_worlds.resolve.mentions import PlaceFinder, times_in
from townsfolk_worlds.world import World

_CLAUSE_BREAK = re.compile(r"(?<![ap]\.m)[.;] |, |[，。；]")
_DUTY = re.compile(
    r"\bopens?\b|\bteach(?:es|ing)?\b|\bworks? (?:at|in)\b|\bbehind \w+ (?:\w+ )?counter"
    r"|开[放门]|经营|柜台|吧台|工作|教课"
)
_STAFF = re.compile(r"\b(?:owner|\w*keeper|bartender|barista|clerk|manager|librarian|works) (?:at|of|in)\b")
_HAUNT = re.compile(
    r"\b(?:frequents?|visits?|spends? (?:\w+ ){0,2}time|likes? to (?:go|take|sit))\b(?! cust)"
)
_PARTS_OF_DAY = {
    r"\b(?:(?:during the|all) day|(?:his|her|their) days?)\b": (9 * HOUR, 17 * HOUR),
    r"\bmornings?\b": (5 * HOUR, 12 * HOUR),
    r"\bafternoons?\b": (12 * HOUR, 18 * HOUR),
    r"\b(?:evening|night|late)\b": (18 * HOUR, 26 * HOUR),
}
_MOMENTS = {
    "wakes": (r"\b(?:a?wakes?|gets? up|rise[sr]?)(?:ns?)?\b", "醒|起床"),
    "sleeps": (r"\b(?:bed|sleeps?)\b", "睡|上床|就寝"),
    "breakfast": ("breakfast", "早[饭餐]"),
    "lunch": ("lunch", "午[饭餐]"),
    "dinner": ("dinner", "晚[饭餐]"),
}
_BEDTIME_OR_WAKING = re.compile("|".join([*_MOMENTS["wakes"], *_MOMENTS["sleeps"]]))
_USUAL_LENGTH = 3 * HOUR
_WORKING_DAY = 9 * HOUR
_MARGIN = 30 * MINUTE
_FONDNESS = 4


@dataclass
class _Clause:
    place: Address | None
    activity: Activity | None
    text: str = ""
    times: list[int] = field(default_factory=list)


class Prose:
    """Reads one persona's habits. What it cannot make out or keep, it leaves to the usual routine."""

    def __init__(self, world: World, places: PlaceFinder, home: Address, lifestyle: str) -> None:
        self._world, self._places = world, places
        self._home = [arena.address for arena in world.arenas_in.get(sector_of(home), ())]
        self._wakes = _time_of("wakes", lifestyle, 7 * HOUR)
        awake = (_time_of("sleeps", lifestyle, 23 * HOUR) - self._wakes) % DAY
        # "Goes to bed at 11:00" is at night.
        awake += 12 * HOUR * (0 < awake < 8 * HOUR)
        self._sleeps = self._wakes + (awake if 2 * HOUR <= awake <= 23 * HOUR else 16 * HOUR)
        self._meal_times = {
            meal: time
            for meal in ("breakfast", "lunch", "dinner")
            if self._wakes <= (time := _time_of(meal, lifestyle, -1)) <= self._sleeps - HOUR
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
        identity, plan = without_negated(identity), without_negated(plan)
        if (staff := _STAFF.search(identity)) and (place := self._places.place_in(identity[staff.end() :])):
            self._workplace = sector_of(place)
        for clause in self._clauses(plan):
            self._follow(clause, identity)
        for aside in map(without_negated, asides):
            if (haunt := _HAUNT.search(aside)) and (place := self._places.place_in(aside[haunt.end() :])):
                text = self._places.without_places(aside[haunt.end() :])
                leisure = (a for a in activities_in(text) if a.offered or a.trade)
                self._enjoy(_Clause(place, next(leisure, None), text))
        return {
            "works_at": name_of(self._workplace),
            "wakes": clock_time(self._wakes),
            "sleeps": clock_time(self._sleeps),
            "meals": self._meals(),
            "routine": self._routine,
            "pastimes": list(self._pastimes.values()),
        }

    def _clauses(self, plan: str) -> list[_Clause]:
        """Clauses, with each that names nothing new joined to the one before."""
        clauses: list[_Clause] = []
        opening = ""
        for part in _CLAUSE_BREAK.split(plan):
            if re.fullmatch(r"(?:In the|At|Every) \w+", part):
                opening = f"{part} "
                continue
            part, opening = opening + part, ""
            if (
                _BEDTIME_OR_WAKING.search(part)
                and not activities_in(part)
                and not self._places.place_in(part)
            ):
                continue
            text = self._places.without_places(part)
            place, activity = self._places.place_in(part), next(iter(activities_in(text)), None)
            last = clauses[-1] if clauses else None
            moved = place and last and sector_of(place) != sector_of(last.place or "")
            if last is None or moved or (activity and last.activity not in (None, activity)):
                clauses.append(last := _Clause(place, activity))
            last.activity = last.activity or activity
            last.text += f" {text}"
            last.times += times_in(text)
        return clauses

    def _follow(self, clause: _Clause, identity: str) -> None:
        on_duty = bool(clause.place and _DUTY.search(clause.text))
        if clause.place and on_duty:
            self._workplace = sector_of(clause.place)
            self._work(clause, clause.place, identity)
        elif clause.activity and (span := self._span(clause)):
            self._book(clause.activity, self._setting(clause.activity, clause.place), *span)
        else:
            self._enjoy(clause)

    def _work(self, clause: _Clause, place: Address, identity: str) -> None:
        rooms, kind = self._rooms(place), self._world.place[sector_of(place)].kind
        likely = [*activities_in(f"{clause.text} {self._places.without_places(identity)}")]
        jobs = [a for a in likely if a.job == kind or (not a.offered and not a.trade)]
        jobs += [a for a in ACTIVITIES if a.job == kind]
        job = next((job for job in jobs if find_thing(self._world, rooms, job.at)), None)
        if job is None or not clause.times:
            return
        start = clause.times[0]
        end = _end_after(start, clause.times) or self._meal_times.get("dinner", start + _WORKING_DAY)
        if re.search(r"\bopens (?:[Tt]he )?…|开放…", clause.text) and re.search(
            r"\bcloses\b|关[闭门]", clause.text
        ):
            self.hours[self._workplace] = f"{clock_time(start)}-{clock_time(end)}"
        # A quarter of an hour early, for the walk.
        self._book(job, find_thing(self._world, rooms, job.at), start - 15 * MINUTE, end)

    def _span(self, clause: _Clause) -> tuple[int, int] | None:
        if clause.times:
            return clause.times[0], _end_after(clause.times[0], clause.times) or clause.times[
                0
            ] + _USUAL_LENGTH
        if hours := re.search(r"\b(\d{1,2}) hours\b", clause.text):
            return self._wakes + _USUAL_LENGTH, self._wakes + _USUAL_LENGTH + int(hours[1]) * HOUR
        part = _part_of_day(clause.text)
        if not part or not clause.activity or _HAUNT.search(clause.text):
            return None
        start = max(part[0], self._wakes + HOUR, *(end for _, end in self._booked))
        return start, part[1] if clause.activity.trade else start + clause.activity.minutes * MINUTE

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
            self._routine.append({"do": activity.do, "at": reference_to(address or ""), "when": when})

    def _enjoy(self, clause: _Clause) -> None:
        activity, rooms = clause.activity, self._rooms(clause.place)
        if clause.place and re.search(r"\beat(?:s|ing)?\b", clause.text):
            late = re.search(r"\b(?:dinner|night|evening)s?\b", clause.text)
            self._meal_places["dinner" if late else "lunch"] = rooms[0]
        if clause.place and not (activity and find_thing(self._world, rooms, activity.at)):
            kinds = {self._world.place[room].kind for room in rooms}
            activity = next((a for a in ACTIVITIES if kinds.intersection(a.offered)), None)
        if activity is None or sector_of(clause.place or "?") == self._workplace:
            return
        at = reference_to(self._setting(activity, clause.place) or "")
        part = _part_of_day(clause.text)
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
                meals[meal] = f"{clock_time(time)} @ {reference_to(room)}"
        return meals


def _time_of(moment: str, text: str, default: int) -> int:
    """English gives the time after the verb, and Chinese before it."""
    english, chinese = _MOMENTS[moment]
    if found := affirmed(re.compile(english, re.IGNORECASE), text):
        times = times_in(re.split(r",|(?<![ap]\.m)\. ", text[found.end() :])[0])
    else:
        found = re.search(rf"[^，。；,]*?(?:{chinese})", text)
        times = times_in(found[0])[-1:] if found else []
    return next(iter(times), default)


def _end_after(start: int, times: list[int]) -> int | None:
    return start + (times[-1] - start) % DAY if times[-1] != start else None


def _part_of_day(text: str) -> tuple[int, int] | None:
    return next((span for words, span in _PARTS_OF_DAY.items() if re.search(words, text)), None)

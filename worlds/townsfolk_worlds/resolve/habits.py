"""A resident's habits, meals and pastimes: those the file gives, and sensible ones for the rest."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from townsfolk_worlds.address import Address, arena_of, name_of, sector_of
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, spoken_time
from townsfolk_worlds.emoji import emoji_for
from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files.resident_spec import HabitSpec, ResidentSpec
from townsfolk_worlds.household import (
    SEATS_OUT,
    TABLES,
    find_thing,
    home_meal,
    meal_out,
    rooms_at_home,
    tasks_at,
)
from townsfolk_worlds.kinds import ACTIVITIES, Activity, activities_in
from townsfolk_worlds.resolve.access import Tenant
from townsfolk_worlds.resolve.directory import Directory
from townsfolk_worlds.sheet import BlockKind, Habit, Task
from townsfolk_worlds.times import parse_bedtime, parse_span, parse_time_of_day, parse_weekdays
from townsfolk_worlds.world import World

_WEEK = tuple(range(7))
MEALS = ("breakfast", "lunch", "dinner")
_HALF_HOUR = 30 * MINUTE


def meal_in(activity: str, world: World) -> str | None:
    for meal in MEALS:
        if (words := world.worded(f"having {meal}")) and activity.lower().startswith(words):
            return meal
    match = re.search(
        r"^(?:(?:having|eating|taking) (?:\w+ ){0,2})?(breakfast|lunch|dinner|supper)\b", activity.lower()
    )
    return match and match[1].replace("supper", "dinner")


class HabitResolver:
    """Works out one resident's days."""

    def __init__(self, world: World, directory: Directory, spec: ResidentSpec, tenant: Tenant) -> None:
        self._world, self._directory, self._spec, self._tenant = world, directory, spec, tenant
        self.rooms = rooms_at_home(world, tenant.name, tenant.home)
        self.wakes = parse_time_of_day(spec.wakes)
        self.sleeps = self._after_waking(parse_bedtime(spec.sleeps, self.wakes))

    def habits(self, cursor: Cursor) -> list[Habit]:
        fixed: dict[int, Habit] = {}
        for n, given in enumerate(self._spec.routine):
            try:
                if given:
                    fixed[n] = self._fixed(given)
            except ValueError as error:
                cursor["routine"][n].report(str(error))
        for (_, first), (n, second) in combinations(fixed.items(), 2):
            same_day = set(first.weekdays or _WEEK) & set(second.weekdays or _WEEK)
            if (
                first.kind == second.kind
                and same_day
                and (first.dates, first.months) == (second.dates, second.months)
                and first.start < second.end
                and second.start < first.end
            ):
                cursor["routine"][n].report(
                    f'"{second.activity}" overlaps "{first.activity}". Change its "when" or its "days".'
                )
        habits = list(fixed.values())
        if not any(habit.kind == "work" for habit in habits):
            habits += self._usual_work()
        for meal in MEALS:
            try:
                habits += self._usual_meal(meal, habits)
            except ValueError as error:
                cursor["meals"][meal].report(str(error))
        return sorted(habits, key=lambda habit: habit.start)

    def pastimes(self, haunts: Sequence[Address], cursor: Cursor) -> list[Habit]:
        """Their own, and then what their home and the public arenas in `haunts` offer to anyone."""
        pastimes = []
        for n, given in enumerate(self._spec.pastimes):
            try:
                if given:
                    pastimes.append(self._habit(given, "open"))
                    self._check_key(pastimes[-1], hours=False)
            except ValueError as error:
                cursor["pastimes"][n].report(str(error))
        # What places offer unasked is modern life.
        if pastimes and self._world.calendar.olden:
            return pastimes
        own = {arena_of(p.address) for p in pastimes} - set(self.rooms) | {p.address for p in pastimes}
        haunts = [arena for arena in haunts if sector_of(arena) != self._tenant.workplace]
        offers = [
            (activity, address) for activity in ACTIVITIES for address in self._offers(activity, haunts)
        ]
        for activity, address in offers:
            if "home" in activity.offered or not own & {address, arena_of(address)}:
                rivals = sum(other is activity for other, _ in offers)
                span = parse_span(activity.when) if activity.when else (self.wakes, self.sleeps)
                habit = self._usual(activity, address, "open", span)
                pastimes.append(habit.model_copy(update={"weight": activity.weight / rivals}))
        return pastimes

    def _offers(self, activity: Activity, haunts: Sequence[Address]) -> Iterator[Address]:
        if not activity.offered:
            return
        if "home" in activity.offered:
            yield find_thing(self._world, self.rooms, activity.at) or self._tenant.home
        elif thing := find_thing(self._world, self.rooms, activity.offered):
            yield thing
        for arena in haunts:
            if self._world.place[arena].kind in activity.offered:
                yield find_thing(self._world, [arena], activity.at) or arena
            elif thing := find_thing(self._world, [arena], activity.offered):
                yield thing

    def trips(self, cursor: Cursor) -> tuple[Habit, ...]:
        trips = []
        for n, given in enumerate(self._spec.trips):
            try:
                if given and not (given.dates or given.days or given.months):
                    raise ValueError(f'"{given.do}" would never end. Give it "dates", "days" or "months".')
                if given:
                    trips.append(self._habit(given, "work"))
                    self._check_key(trips[-1], hours=False)
            except ValueError as error:
                cursor["trips"][n].report(str(error))
        return tuple(trips)

    def _after_waking(self, time: int) -> int:
        return time if time >= self.wakes else time + DAY

    def _fixed(self, given: HabitSpec) -> Habit:
        if given.when is None:
            raise ValueError(f'"{given.do}" needs a "when", such as 9am-5pm. Or move it to "pastimes".')
        habit = self._habit(given, "meal" if meal_in(given.do, self._world) else "work")
        shift = self._after_waking(habit.start) - habit.start
        habit = habit.model_copy(update={"start": habit.start + shift, "end": habit.end + shift})
        self._check_awake(habit)
        self._check_key(habit, hours=True)
        return habit

    def _check_awake(self, habit: Habit) -> None:
        if habit.end > self.sleeps:
            raise ValueError(
                f'"{habit.activity}" falls while {self._tenant.name} sleeps, from {spoken_time(self.sleeps)} '
                f'to {spoken_time(self.wakes)}. Change its time, "wakes" or "sleeps".'
            )

    def _check_key(self, habit: Habit, hours: bool) -> None:
        name, place = self._tenant.name, self._world.place[arena_of(habit.address)]
        label = self._world.label(habit.address)
        if not place.public and name not in place.owners:
            raise ValueError(f'{label} is private. Add {name} to its "owners", or choose another place.')
        if hours and place.hours and not self._world.admits(name, habit.address, habit.start, habit.end):
            opens, closes = map(spoken_time, place.hours)
            raise ValueError(
                f'{label} is only open from {opens} to {closes}, so "{habit.activity}" cannot be kept. '
                f'Change its time, or give {name} "works_at".'
            )

    def _habit(self, given: HabitSpec, kind: BlockKind) -> Habit:
        start, end = parse_span(given.when) if given.when else (self.wakes, self.sleeps)
        meal = meal_in(given.do, self._world) if kind == "meal" else None
        likely = [] if meal else activities_in(given.do)
        suitable = SEATS_OUT if meal else [kind for activity in likely for kind in activity.at]
        address = self._settle(given.at, suitable)
        if given.steps:
            tasks = self._tasks(given.steps, address, strict=True)
        elif meal:
            tasks = self._meal_tasks(meal, address)
        else:
            thing = self._world.thing.get(address)
            by_object = [a for a in ACTIVITIES if thing and thing.kind in a.at and a.job]
            fitting = [a for a in likely if thing and thing.kind in a.at] or by_object or likely
            tasks = self._tasks(fitting[0].steps if fitting else (), address, strict=False)
        return Habit(
            activity=given.do,
            address=address,
            emoji=given.emoji or emoji_for(given.do),
            kind=kind,
            start=start,
            end=end,
            weekdays=parse_weekdays(given.days, self._world.calendar.weekdays),
            dates=tuple(given.dates),
            months=tuple(map(self._world.calendar.month_number, given.months)),
            tasks=tasks,
            minutes=given.minutes,
            weight=given.weight,
        )

    def _settle(self, reference: str, suitable: Sequence[str]) -> Address:
        """The object, or failing that the room, where something is done."""
        if reference.lower() in ("", "home"):
            return find_thing(self._world, self.rooms, suitable) or self._tenant.home
        address = self._directory.find(reference, [*self.rooms, *filter(None, [self._tenant.workplace])])
        if address in self._world.thing:
            return address
        arenas = self._world.arenas_in.get(address, [self._world.place[address]])
        rooms = [a.address for a in arenas if a.public or self._tenant.name in a.owners]
        return find_thing(self._world, rooms, suitable) or (rooms or [address])[0]

    def _tasks(self, steps: Sequence[str], address: Address, strict: bool) -> tuple[Task, ...]:
        room = arena_of(address)
        rooms = [room, *self.rooms] if room in self.rooms else [room]
        tasks = []
        for step in steps:
            activity, _, thing = (part.strip() for part in step.partition("@"))
            spot = address
            if thing and strict:
                spot = self._directory.find(thing, [*rooms, sector_of(room)])
            elif thing:
                spot = find_thing(self._world, rooms, [thing]) or ""
            if spot:
                tasks.append(Task(activity=activity, address=spot, emoji=emoji_for(activity)))
        return tuple(tasks)

    def _meal_tasks(self, meal: str, address: Address) -> tuple[Task, ...]:
        if arena_of(address) in self.rooms:
            return home_meal(self._world, self.rooms, meal, address)
        return meal_out(self._world, meal, address)

    def _usual(self, activity: Activity, address: Address, kind: BlockKind, span: tuple[int, int]) -> Habit:
        return Habit(
            activity=activity.do,
            address=address,
            emoji=emoji_for(activity.do),
            kind=kind,
            start=span[0],
            end=span[1],
            tasks=self._tasks(activity.steps, address, strict=False),
            minutes=activity.minutes,
        )

    def _usual_work(self) -> list[Habit]:
        likely = activities_in(self._spec.occupation)
        if workplace := self._world.place.get(self._tenant.workplace):
            rooms = [
                a.address for a in self._world.arenas_in[workplace.address] if self._tenant.name in a.owners
            ]
            jobs = [a for a in likely if find_thing(self._world, rooms, a.at)]
            jobs += [a for a in ACTIVITIES if a.job == workplace.kind]
            working = self._world.worded("working at {place}", "💼", place=name_of(workplace.address))
            job = jobs[0] if jobs else Activity(do=working, at=(), steps=())
            address = find_thing(self._world, rooms, job.at) or (rooms or [workplace.address])[0]
            counter = workplace.kind in ("cafe", "pub", "shop")
            opens, closes = (counter and workplace.hours) or (9 * HOUR + 15 * MINUTE, 16 * HOUR)
            # A quarter of an hour early, for the walk.
            span = max(opens - 15 * MINUTE, self.wakes + _HALF_HOUR), min(closes, self.sleeps - _HALF_HOUR)
            return [self._usual(job, address, "work", span)] if span[0] < span[1] else []
        for activity in likely:
            start = self.wakes + 2 * HOUR
            if activity.trade and start + 3 * HOUR < self.sleeps:
                address = find_thing(self._world, self.rooms, activity.at) or self._tenant.home
                return [self._usual(activity, address, "work", (start, start + 3 * HOUR))]
        return []

    def _usual_meal(self, meal: str, habits: list[Habit]) -> list[Habit]:
        """The meal on each day that the routine leaves it out: at work if they are there, else at home."""
        time, _, place = (part.strip() for part in getattr(self._spec.meals, meal).partition("@"))
        if time.lower() in ("none", "no"):
            return []
        usual = {
            "breakfast": self.wakes + _HALF_HOUR,
            "lunch": max(12 * HOUR + _HALF_HOUR, self.wakes + 4 * HOUR),
            "dinner": max(18 * HOUR, self.wakes + 9 * HOUR),
        }
        start = self._after_waking(parse_time_of_day(time, usual[meal])) if time else usual[meal]
        if not time and (start + HOUR > self.sleeps or (meal == "breakfast" and start > 11 * HOUR)):
            return []
        days_at: dict[Address | None, list[int]] = {}
        for day in _WEEK:
            today = [habit for habit in habits if day in (habit.weekdays or _WEEK)]
            if not any(
                habit.kind == "meal" and meal_in(habit.activity, self._world) == meal for habit in today
            ):
                away = (h for h in today if h.kind == "work" and arena_of(h.address) not in self.rooms)
                work = next((h.address for h in away if h.start <= start <= h.end - _HALF_HOUR), None)
                days_at.setdefault(None if place else work, []).append(day)
        meals = []
        for work, days in days_at.items():
            address = work or self._settle(place, SEATS_OUT if place else TABLES)
            quick = work or (meal == "breakfast" and not place)
            habit = Habit(
                activity=f"having {meal}",
                address=address,
                emoji=emoji_for(meal),
                kind="meal",
                start=start,
                end=start + (_HALF_HOUR if quick else HOUR),
                weekdays=tuple(days) if len(days) < 7 else (),
                tasks=_meal_at_work(meal, work) if work else self._meal_tasks(meal, address),
            )
            self._check_awake(habit)
            self._check_key(habit, hours=True)
            meals.append(habit)
        return meals


def _meal_at_work(meal: str, address: Address) -> tuple[Task, ...]:
    return tasks_at((f"eating a quick {meal}", address, 20), ("drinking a cup of tea", address, 10))

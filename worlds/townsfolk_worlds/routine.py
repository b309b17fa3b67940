"""The day that a resident's sheet gives by itself, with no model."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from townsfolk_worlds.address import Address, arena_of, distance
from townsfolk_worlds.agenda import Block, Step, overlay
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE
from townsfolk_worlds.household import find_thing, rooms_at_home, tasks_at
from townsfolk_worlds.sheet import Habit, Sheet, Task
from townsfolk_worlds.world import World

_SECONDS_A_TILE = 12
"""Walking takes 10, and streets are longer than the straight way."""
_SHORTEST_OPEN = 30 * MINUTE
_LONGEST_OPEN = 2 * HOUR
_LEAST_CARE = 10 * MINUTE
_LONGEST_STEP = 20 * MINUTE
_REPEAT_APPEAL = 0.15


def routine_day(world: World, sheet: Sheet, day: int, seed: int) -> list[Block]:
    """Gapless blocks from the day's waking to the next day's. The last is the night's sleep."""
    return _Day(world, sheet, day, random.Random(f"{seed}:{sheet.name}:{day}")).blocks()


class _Day:
    def __init__(self, world: World, sheet: Sheet, day: int, chance: random.Random) -> None:
        self._world, self._sheet, self._chance = world, sheet, chance
        self._midnight = day * DAY
        self._weekday = (world.calendar.first_day.weekday() + day) % 7
        self._date = world.calendar.moment(day * DAY)
        self._done: Counter[str] = Counter()
        self._trip = next(filter(self._today, sheet.trips), None)

    def blocks(self) -> list[Block]:
        sheet = self._sheet
        spans: list[tuple[int, int, Habit]] = []
        for start, end, habit in self._fixed():
            spans += self._fill(spans, start, habit) if spans else []
            if spans and (gap := start - spans[-1][1]):
                # Too short for a pastime: set out early, or else linger.
                if self._admits(habit, start - gap, end):
                    start -= gap
                else:
                    spans[-1] = (spans[-1][0], start, spans[-1][2])
            spans.append((start, end, habit))
        blocks, here = [], sheet.bed
        for start, end, habit in spans:
            blocks.append(self._block(start, end, habit, here))
            here = blocks[-1].steps[-1].address
        start, end = self._midnight + sheet.sleeps, self._midnight + DAY + sheet.wakes
        away = self._trip and arena_of(self._trip.address)
        bed = (find_thing(self._world, [away], ["bed"]) or away) if away else sheet.bed
        sleeping = self._world.worded("sleeping", "😴")
        return [
            *blocks,
            Block(start=start, end=end, activity=sleeping, address=bed, emoji="😴", kind="sleep"),
        ]

    def _fixed(self) -> list[tuple[int, int, Habit]]:
        """Care, work and meals in order of time. A meal interrupts work."""
        sheet = self._sheet
        today = [habit for habit in sheet.habits if self._today(habit)]
        if self._trip:
            return [(sheet.wakes, sheet.sleeps, self._trip)]
        today.sort(key=lambda habit: (habit.kind == "meal", bool(habit.dates), bool(habit.months)))
        habits = [*self._care(), *today]
        agenda: list[Block] = []
        for n, habit in enumerate(habits):
            margin = 0 if habit.kind == "care" else _LEAST_CARE
            start, end = max(habit.start, sheet.wakes + margin), min(habit.end, sheet.sleeps - margin)
            if start < end:
                agenda = overlay(
                    agenda, Block(start=start, end=end, activity="", address="", emoji="", why=n)
                )
        spans = [(int(block.start), int(block.end), habits[block.why or 0]) for block in agenda]
        # A sliver of work left beside a meal is not worth the walk.
        return [
            (s, e, h)
            for s, e, h in spans
            if h.kind != "work" or e - s >= min(_SHORTEST_OPEN, h.end - h.start)
        ]

    def _care(self) -> tuple[Habit, Habit]:
        sheet = self._sheet
        rooms = rooms_at_home(self._world, sheet.name, sheet.home)
        shower, sink, closet = (
            find_thing(self._world, rooms, [kind]) for kind in ("shower", "bathroom sink", "closet")
        )
        washing = [("taking a shower", shower, 8), ("brushing teeth", sink, 4)]
        self._chance.shuffle(washing)
        # Lying in for a varying time keeps a household from reaching the bathroom all at once.
        lie_in = self._chance.randint(3, 12)
        morning = tasks_at(
            ("waking up", sheet.bed, lie_in), *washing, ("getting dressed", closet or sheet.home, 18 - lie_in)
        )
        evening = tasks_at(
            ("changing for the night", closet or sheet.home, lie_in),
            ("brushing teeth", sink, 4),
            ("winding down in bed", sheet.bed, 24 - lie_in),
        )
        rising = Habit(activity="getting up", address=sheet.home, emoji="🥱", kind="care", tasks=morning)
        retiring = rising.model_copy(update={"activity": "getting ready for bed", "tasks": evening})
        if sheet.stay == "day":
            retiring = Habit(activity="leaving town", address=self._world.name, emoji="🚶", kind="care")
        return (
            rising.model_copy(update={"start": sheet.wakes, "end": sheet.wakes + 30 * MINUTE}),
            retiring.model_copy(update={"start": sheet.sleeps - 30 * MINUTE, "end": sheet.sleeps}),
        )

    def _fill(
        self, before: list[tuple[int, int, Habit]], until: int, coming: Habit
    ) -> list[tuple[int, int, Habit]]:
        spans = []
        _, now, last = before[-1]
        while until - now >= _SHORTEST_OPEN:
            options, appeals = [], []
            for pastime in self._sheet.pastimes:
                walk = self._walk(last.address, pastime.address)
                end = self._end_of(pastime, now, until, walk)
                if end is None or pastime is last:
                    continue
                onward = self._walk(pastime.address, coming.address) if end == until else 0
                if max(walk, onward) * 2.5 <= end - now and onward * 2 <= coming.end - coming.start:
                    options.append((end, pastime))
                    appeals.append(pastime.weight * _REPEAT_APPEAL ** self._done[pastime.activity])
            if sum(appeals) > 0:
                end, last = self._chance.choices(options, appeals)[0]
            else:
                end, last = until if until - now <= 1.5 * HOUR else now + HOUR, self._idling()
            self._done[last.activity] += 1
            spans.append((now, end, last))
            now = end
        return spans

    def _end_of(self, pastime: Habit, now: int, until: int, walk: int) -> int | None:
        """When a pastime begun now would end, or None if it does not suit the hour."""
        usual = pastime.minutes * MINUTE * self._chance.uniform(0.9, 1.3) + walk
        end = min(now + min(round(usual / 900) * 900, _LONGEST_OPEN), until)
        if until - end < _SHORTEST_OPEN:
            end = until if until - now <= _LONGEST_OPEN else until - _SHORTEST_OPEN
        since = (now - pastime.start) % DAY
        suits = since + (end - now) / 2 <= pastime.end - pastime.start
        return end if suits and self._today(pastime) and self._admits(pastime, now, end) else None

    def _idling(self) -> Habit:
        home = self._sheet.home
        tasks = tasks_at(*((what, home, 0) for what in ("resting", "humming a tune", "daydreaming")))
        return Habit(activity="taking a break", address=home, emoji="🙂", kind="open", tasks=tasks)

    def _today(self, habit: Habit) -> bool:
        return (
            (not habit.weekdays or self._weekday in habit.weekdays)
            and (not habit.dates or self._date.day in habit.dates)
            and (not habit.months or self._date.month in habit.months)
        )

    def _admits(self, habit: Habit, start: int, end: int) -> bool:
        at_home = arena_of(habit.address) == self._sheet.home
        return at_home or self._world.admits(self._sheet.name, habit.address, start, end)

    def _walk(self, origin: Address, target: Address) -> int:
        return distance(self._world.tile_of(origin), self._world.tile_of(target)) * _SECONDS_A_TILE

    def _block(self, start: int, end: int, habit: Habit, here: Address) -> Block:
        if self._world.phrases or not self._world.in_english:
            habit = habit.worded(self._world.worded)
        tasks = habit.tasks or (Task(activity=habit.activity, address=habit.address, emoji=habit.emoji),)
        walk = min(self._walk(here, tasks[0].address), (end - start) * 3 // 4) // MINUTE * MINUTE
        timed = all(task.minutes for task in tasks)
        lengths = (
            _in_proportion(tasks, end - start - walk) if timed else self._in_turn(tasks, end - start - walk)
        )
        steps: list[Step] = []
        now = self._midnight + start
        for task, length in lengths:
            length += 0 if steps else walk
            emoji = habit.emoji if task.emoji == "🙂" else task.emoji
            steps.append(
                Step(start=now, end=now + length, activity=task.activity, address=task.address, emoji=emoji)
            )
            now += length
        return Block(
            start=self._midnight + start,
            end=self._midnight + end,
            activity=habit.activity,
            address=habit.address,
            emoji=habit.emoji,
            kind=habit.kind,
            steps=tuple(steps),
        )

    def _in_turn(self, tasks: Sequence[Task], seconds: int) -> Iterator[tuple[Task, int]]:
        """The tasks in order; and while time remains, all but the first again."""
        if seconds <= len(tasks) * 15 * MINUTE:
            few = tasks[: max(seconds // (6 * MINUTE), 1)]
            timed = [task.model_copy(update={"minutes": 2 if n else 1}) for n, task in enumerate(few)]
            yield from _in_proportion(timed, seconds)
            return
        rest = list(tasks[1:] if len(tasks) > 2 else tasks[::-1])
        turn = self._chance.randrange(len(rest)) if len(tasks) > 2 else 0
        yield tasks[0], (length := self._chance.randint(5, 8) * MINUTE)
        seconds -= length
        for task in cycle(rest[turn:] + rest[:turn]):
            if seconds <= _LONGEST_STEP:
                yield task, seconds
                return
            yield task, (length := min(self._chance.randint(9, 20) * MINUTE, seconds - 6 * MINUTE))
            seconds -= length


def _in_proportion(tasks: Sequence[Task], seconds: int) -> Iterator[tuple[Task, int]]:
    """Each task once, stretched or squeezed to fill the time. The longest takes what is spare."""
    total = sum(task.minutes for task in tasks)
    lengths = [seconds * task.minutes // total // MINUTE * MINUTE for task in tasks]
    longest = lengths.index(max(lengths))
    lengths[longest] += seconds - sum(lengths)
    return ((task, length) for task, length in zip(tasks, lengths, strict=True) if length)

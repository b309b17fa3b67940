from itertools import pairwise

import pytest

from townsfolk_worlds.address import sector_of
from townsfolk_worlds.agenda import Block, block_at, overlay
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.making.generating import generate_world
from townsfolk_worlds.routine import routine_day


@pytest.fixture(scope="module", params=["ville", "paper_ville", "generated"])
def week(request):
    """A world, and each resident's blocks on three days that take in a weekend."""
    name = request.param
    world = generate_world(30, seed=4) if name == "generated" else request.getfixturevalue(name)
    return world, [
        (s, day, routine_day(world, s, day, seed=day)) for s in world.residents for day in (0, 1, 6)
    ]


def test_a_day_has_no_gaps_from_waking_to_waking(week):
    for sheet, day, blocks in week[1]:
        assert (blocks[0].start, blocks[-1].end) == (day * DAY + sheet.wakes, (day + 1) * DAY + sheet.wakes)
        assert all(a.start < a.end == b.start for a, b in pairwise(blocks))
        assert (blocks[-1].kind, blocks[-1].address) == ("sleep", sheet.bed)
        for block in blocks[:-1]:
            assert (block.steps[0].start, block.steps[-1].end) == (block.start, block.end)
            assert all(a.end == b.start for a, b in pairwise(block.steps))


def test_everyone_has_lunch_and_never_at_seven(week):
    for sheet, _, blocks in week[1]:
        lunches = [block for block in blocks if block.kind == "meal" and "lunch" in block.activity]
        assert len(lunches) == 1, sheet.name
        assert 10.5 * HOUR <= lunches[0].start % DAY <= 15 * HOUR, sheet.name


def test_nobody_goes_where_they_may_not_or_uses_what_is_for_staff(week):
    world, days = week
    for sheet, _, blocks in days:
        for step in (step for block in blocks for step in block.steps):
            assert world.admits(sheet.name, step.address, step.start, step.end), (sheet.name, step)
            assert world.lets_use(sheet.name, step.address), (sheet.name, step)


def test_most_people_leave_home_on_a_weekday(week):
    weekdays = [(sheet, blocks) for sheet, day, blocks in week[1] if day < 5]
    out = [any(sector_of(b.address) != sector_of(sheet.home) for b in blocks) for sheet, blocks in weekdays]
    assert sum(out) >= 0.9 * len(out)


def test_a_seed_gives_one_day_and_other_seeds_give_others(ville):
    sheet = next(sheet for sheet in ville.residents if sheet.name == "Sam Moore")
    assert routine_day(ville, sheet, 0, 1) == routine_day(ville, sheet, 0, 1)
    assert len({tuple(b.activity for b in routine_day(ville, sheet, 0, seed)) for seed in range(5)}) > 1


def test_a_habit_is_kept_only_on_its_days(town):
    world, tomas = town.load(), town.sheet("Tomas Reed")
    at_ten = [block_at(routine_day(world, tomas, day, 0), day * DAY + 10 * HOUR).activity for day in range(7)]
    assert [activity == "writing his history of the river" for activity in at_ten] == [True] * 6 + [False]


def test_a_night_worker_works_across_midnight(town):
    town.add(
        "residents/wren-ashby.yaml", "wakes: 6pm\nsleeps: 9am\nroutine: [{do: painting, when: 10pm-4am}]\n"
    )
    blocks = routine_day(town.load(), town.sheet("Wren Ashby"), 0, 0)
    assert block_at(blocks, DAY + 1 * HOUR).activity == "painting"
    assert block_at(blocks, DAY + 12 * HOUR).kind == "sleep"


def test_a_block_laid_over_another_splits_it():
    work = Block(start=0, end=100, activity="work", address="", emoji="")
    agenda = overlay([work], work.model_copy(update={"start": 40, "end": 60, "activity": "party"}))
    assert [(b.activity, b.start, b.end) for b in agenda] == [
        ("work", 0, 40),
        ("party", 40, 60),
        ("work", 60, 100),
    ]

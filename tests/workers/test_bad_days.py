"""A model's bad day neither stops the town nor shows in it."""

import re

import pytest

from tests.support.rehearsal import cast
from tests.support.scripted_model import MISCHIEF
from townsfolk_server.core import orders
from townsfolk_server.headless import ModelDownError
from townsfolk_workers.models import asking
from townsfolk_worlds.calendar import HOUR

DEBRIS = re.compile(r"[{}`]|think>|Sure!|Here is|language model|Moon |golden |anything else")


@pytest.fixture
def household(ville, model, monkeypatch):
    monkeypatch.setattr(asking, "BACKOFF", 0.001)
    model.behave(talk_share=1)
    return cast(ville, "John", "Mei", "Eddy", "Tom")


def shown(town, events):
    """Every text that a visitor could read."""
    for resident in town.town.state.residents.values():
        for block in resident.agenda:
            for step in (block, *block.steps):
                assert step.address in town.town.world.place or step.address in town.town.world.thing
                yield step.activity
        yield from (memory.text for memory in town.mind(resident.name.split()[0]).memories)
    yield from (event["text"] for event in events)


@pytest.mark.parametrize("manner", [{"mischief": ["fenced", "chatty", "thinking"]}, {"reject_schemas": True}])
async def test_a_good_answer_in_bad_wrapping_is_still_used(play, household, model, manner):
    model.behave(**manner)
    async with play(household, start=7 * HOUR) as town:
        await town.wait(120)
        assert await town.events("line")
        assert town.run.ledger.fallback_share == 0
        assert not any(map(DEBRIS.search, shown(town, (await town.records()).events())))


@pytest.mark.parametrize("mischief", ["cut", "empty", "refusal", "wrong shape"])
async def test_a_useless_answer_is_tried_three_times_and_then_counted(play, household, model, mischief):
    model.behave(mischief=[mischief])
    async with play(household, start=7 * HOUR) as town:
        await town.wait(60)
        plans = town.run.ledger.costs["plan"]
        assert (plans.calls, plans.fallbacks) == (12, 4)
        assert not await town.events("line")
        assert {b.source for r in town.town.state.residents.values() for b in r.agenda} == {"routine"}


async def test_every_kind_of_trouble_at_once_leaves_no_trace(play, household, model):
    model.behave(mischief=[*MISCHIEF, 429, 500], mischief_share=0.85)
    async with play(household, start=7 * HOUR) as town:
        await town.wait(360)
        assert await town.events("line")
        assert 0 < town.run.ledger.fallback_share < 0.5
        assert not any(map(DEBRIS.search, shown(town, (await town.records()).events())))
        assert not any("job failed" in trouble.text for trouble in town.run.ledger.troubles)


async def test_overlapping_changes_and_a_lunch_at_seven_do_not_reach_the_agenda(play, ville, model):
    hours = ", ".join(
        f'"{h:02}:{m:02}": {{"activity": "{"having lunch" if h < 9 else "reading"}", "place": "home"}}'
        for h in range(7, 23)
        for m in range(0, 60, 5)
    )
    change = '{{"reason": "I must.", "start": "{}", "end": "{}", "activity": "{}", "place": "home"}}'.format
    changes = f"{change('13:00', '15:00', 'painting')}, {change('14:00', '16:00', 'napping')}"
    model.behave(
        replies={"Your hours": f'{{"aims": ["Read"], "hours": {{{hours}}}, "changes": [{changes}]}}'}
    )
    async with play(cast(ville, "Klaus"), start=5 * HOUR) as town:
        await town.wait(5)
        orders.whisper(town.town, "Klaus", "You need a day off.")
        await town.until(7 * HOUR)
        agenda = town.resident("Klaus").agenda
        assert [b.end for b in agenda[:-1]] == [b.start for b in agenda[1:]]
        assert [(b.activity, b.start / HOUR) for b in agenda if b.activity in ("painting", "napping")] == [
            ("painting", 13),
            ("napping", 14),
        ]
        assert not any("lunch" in block.activity for block in agenda if block.start < 10 * HOUR)


@pytest.mark.parametrize("slots", [1, 4])
async def test_a_token_budget_is_a_hard_cap(play, household, model, slots):
    async with play(household, start=7 * HOUR, budget=20_000, llm_slots=slots) as town:
        with pytest.raises(ModelDownError, match="budget is spent"):
            await town.until(22 * HOUR)
    tally = model.seen()["tally"]
    assert 12_000 < tally["prompt_tokens"] + tally["completion_tokens"] <= 20_000

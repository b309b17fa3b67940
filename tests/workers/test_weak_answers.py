"""Answers of the right shape and poor sense, of the kinds that SmolLM2-1.7B gives on the capable path."""

import json

import pytest

from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.entries import Outline
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import HOUR

ROUTINE = {15: "studying", 16: "writing", 17: "having dinner", 18: None, 19: None}


async def plan(klaus, model, free="reading", **answer):
    """The activities by hour, and the aims, when the model gives `free` for the free hours."""
    hours = {f"{hour}:00": {"activity": usual or free, "place": "home"} for hour, usual in ROUTINE.items()}
    model.behave(replies={"Your hours": json.dumps({"hours": hours, **answer})})
    routine = [
        Block(
            start=hour * HOUR,
            end=(hour + 1) * HOUR,
            activity=usual or "idling",
            kind="work" if usual else "open",
            address=klaus.sheet.home,
            emoji="",
        )
        for hour, usual in ROUTINE.items()
    ]
    result = await klaus.think(jobs.Plan(day=0, routine=tuple(routine)))
    (schedule,) = (intent for intent in result.intents if isinstance(intent, jobs.Schedule))
    (outline,) = (entry for entry in result.entries if isinstance(entry, Outline))
    return {block.start / HOUR: block.activity for block in schedule.blocks}, outline.aims


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("making a bed for the cat", "making a bed for the cat"),
        ("(choose) watching TV", "watching TV"),
        ("having dinner", None),
        ("eating a late dinner", None),
        ("going to bed", None),
        ("getting ready for bed", None),
    ],
)
async def test_free_hours_hold_no_second_dinner_and_no_bedtime(klaus, model, given, kept):
    day, _ = await plan(klaus, model, given)
    assert (day[17], day.get(18)) == ("having dinner", kept)


async def test_a_line_of_the_routine_is_no_reason_to_break_it(klaus, model):
    change = {"reason": "I must.", "start": "16:00", "end": "17:00", "place": "home"}
    assert (await plan(klaus, model, changes=[change | {"activity": "studying"}]))[0][16] == "writing"
    assert (await plan(klaus, model, changes=[change | {"activity": "packing"}]))[0][16] == "packing"


async def test_spoilt_aims_do_not_cost_the_day(klaus, model):
    spoilt = ["", "], ", "hours", "I have a crush on Maria Lopez."]
    assert (await plan(klaus, model, aims=[*spoilt, "Finish the paper"]))[1] == ("Finish the paper.",)
    assert (await plan(klaus, model, aims=spoilt))[1] == (
        "studying.",
        "writing.",
        "having dinner.",
        "reading.",
    )


@pytest.mark.parametrize(
    ("given", "shown"),
    [("mopping up", "mopping up"), ("fix sink", "seeing to the sink"), ("", "seeing to the sink")],
)
async def test_a_choice_to_act_stands_though_its_words_are_unusable(klaus, model, given, shown):
    model.behave(replies={"you notice": json.dumps({"reaction": "act", "doing": given, "minutes": 30})})
    result = await klaus.notice("state", "sink", "overflowing")
    (block,) = (intent.block for intent in result.intents if isinstance(intent, jobs.Act))
    assert (block.activity, block.source, block.end - block.start) == (shown, "model", HOUR / 2)
    assert klaus.prompts[-1].count("overflowing") == 1

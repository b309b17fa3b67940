"""Answers of the right shape and poor sense, of the kinds that models of 2 or 3B give on the capable path."""

import json

import pytest

from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.entries import Outline
from townsfolk_worlds.address import arena_of
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import HOUR

ROUTINE = {15: "studying", 16: "writing", 17: "having dinner", 18: None, 19: None}


async def plan(klaus, model, free="reading", cause="", **answer):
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
    result = await klaus.think(jobs.Plan(day=0, routine=tuple(routine), cause=cause))
    blocks = [block for intent in result.intents for block in intent.blocks]
    aims = next((entry.aims for entry in result.entries if isinstance(entry, Outline)), ())
    return {block.start / HOUR: block.activity for block in blocks}, aims


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("making a bed for the cat", "making a bed for the cat"),
        ("(choose) watching TV", "watching TV"),
        ("I am reading a novel", "reading a novel"),
        ("-taking a walk-", "taking a walk"),
        ("adjusting the menu-, min:10, at: kitchen sink", "adjusting the menu"),
        *((nothing, None) for nothing in ("", "-", "None", "nothing", "I am free")),
        ("having a drink at the pub", None),
        ("reading about the pub", "reading about the pub"),
        ("having dinner", None),
        ("eating a late dinner", None),
        ("going to bed", None),
        ("getting ready for bed", None),
    ],
)
async def test_free_hours_hold_clean_words_and_no_second_dinner_or_bedtime(klaus, model, given, kept):
    day, _ = await plan(klaus, model, given)
    assert day.get(18) == kept


@pytest.mark.parametrize(
    ("cause", "activity", "kept"),
    [("I am moving.", "packing", "packing"), ("I am moving.", "studying", None), ("", "packing", None)],
)
async def test_the_routine_is_broken_only_for_a_cause_and_not_for_a_line_of_itself(
    klaus, model, cause, activity, kept
):
    change = {"reason": "I must.", "start": "16:00", "end": "17:00", "place": "home", "activity": activity}
    assert (await plan(klaus, model, cause=cause, changes=[change]))[0].get(16) == kept


async def test_good_hours_are_kept_and_only_the_rest_is_asked_for_again(klaus, model):
    hours = {"18:00": {"place": "home", "activity": "knitting"}, "19:00": {"place": "home", "activity": "-"}}
    assert (await plan(klaus, model, hours=hours))[0] == {18: "knitting"}
    assert "start at: 18:00; 19:00." in klaus.prompts[0]
    assert "start at: 19:00." in klaus.prompts[1]


async def test_steps_stay_in_their_blocks_room(klaus, model):
    desk = next(
        thing.address for thing in klaus.setup.world.things_in[klaus.sheet.home] if "desk" in thing.address
    )
    model.behave(
        replies={"Break each": '{"steps": {"10:00": ["cleaning the toilet seat", "playing the piano"]}}'}
    )
    block = Block(start=10 * HOUR, end=10.5 * HOUR, activity="writing", kind="work", address=desk, emoji="")
    (refine,) = (await klaus.think(jobs.Decompose(blocks=(block,)))).intents
    assert [arena_of(step.address) for step in refine.blocks[0].steps] == [klaus.sheet.home] * 2


async def test_spoilt_aims_do_not_cost_the_day(klaus, model):
    spoilt = ["", "], ", "hours", "I have a crush on Maria Lopez."]
    assert (await plan(klaus, model, aims=[*spoilt, "Finish the paper"]))[1] == ("Finish the paper.",)
    assert (await plan(klaus, model, aims=spoilt))[1] == ("reading.",)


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

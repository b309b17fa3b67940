"""Turning a faculty off removes all of it, and nothing else."""

import asyncio
import json
from functools import cache

import pytest

from tests.support.rehearsal import cast, rehearse
from townsfolk_server.core import orders
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import DAY, HOUR

LIVED = "marmalade"
"""A word that a resident can only have from memory, once the visitor has gone."""


async def _live(folder, model, ville, without):
    parameters = ville.residents[0].parameters.model_copy(
        update={"reflection_threshold": 25, "sociability": 1}
    )
    world = cast(ville, "John", "Mei", "Eddy", parameters=parameters)
    # What comes of an aim is left to chance, so it would differ between runs. It has a test of its own.
    faculties = Faculties(aims=False, **dict.fromkeys(without, False))
    async with rehearse(folder, world, model.env, start=16 * HOUR, faculties=faculties) as town:
        await town.wait(5)
        await town.tell("Eddy", *(f"The marmalade works shut shed {n} for good." for n in range(12)))
        await town.tell("Eddy", "Will you come to my picnic at Johnson Park today at 9 pm?")
        await town.wait(20)
        orders.whisper(town.town, "Mei", "You should see more of the park.")
        gone = town.run.now()
        await town.until(DAY + 8 * HOUR)
        records = await town.records()
        asked = records.query("SELECT purpose, messages, time FROM calls")
        agendas = [block for resident in town.town.state.residents.values() for block in resident.agenda]
        prompts = " ".join(messages for _, messages, time in asked if time > gone)
        signs = {purpose for purpose, *_ in asked}
        signs |= {LIVED} if LIVED in prompts else set()
        signs |= {
            kind
            for (kind,) in records.query("SELECT DISTINCT kind FROM entries")
            if kind in ("memory", "forgot")
        }
        return signs | {
            sign
            for sign, seen in {
                "tie": "Eddy is my son" in prompts or "like to talk with" in prompts,
                "promise": records.query("SELECT 1 FROM commitments"),
                "work": any(block.kind == "work" for block in agendas),
                "self": any(f"I want to {goal}" in prompts for s in world.residents for goal in s.goals),
            }.items()
            if seen
        }


@pytest.fixture(scope="module")
def signs(ville, shared_model, tmp_path_factory):
    """What shows in an evening and a night of one household: kinds of call, and traces of each faculty."""

    @cache
    def signs(*without):
        shared_model.reset(talk_share=1)
        return asyncio.run(_live(tmp_path_factory.mktemp("run"), shared_model, ville, without))

    return signs


@pytest.mark.parametrize(
    ("without", "gone"),
    [
        ("memory", {LIVED, "tie", "rate", "questions", "insights", "dream", "second_look_denial"}),
        ("planning", {"plan", "steps"}),
        ("reflection", {"questions", "insights"}),
        ("commitments", {"promise"}),
        ("routine", {"work"}),
        ("concept", {"self"}),
        ("dreams", {"dream", "forgot"}),
    ],
)
def test_an_ablation_removes_all_of_its_faculty_and_nothing_else(signs, without, gone):
    assert signs() - signs(without) == gone


async def test_without_retrieval_the_latest_memories_stand_in_for_the_best(wake, ville):
    recalled = {}
    for without in ((), ("retrieval",)):
        klaus = await wake("Klaus", world=ville, judgement="model", without=without)
        await klaus.notice("whisper", "", "The marmalade works has shut.")
        await klaus.notice("saw", "Tom", *(f"counting item{n} of lot{n}" for n in range(40)))
        await klaus.think(jobs.Interview(text="What of the marmalade works?"))
        recalled[without] = "has shut" in klaus.prompts[-1], "item39" in klaus.prompts[-1]
    assert recalled[()][0] and recalled["retrieval",] == (False, True)


@pytest.mark.parametrize("judgement", ["model", "estimate"])
async def test_words_are_credited_to_whoever_wrote_them(play, ville, model, judgement):
    model.behave(talk_share=1)
    async with play(cast(ville, "John", "Mei", "Eddy"), start=6 * HOUR, llm_judgement=judgement) as town:
        await town.until(13 * HOUR)
        sql = "SELECT source, messages FROM events, calls WHERE job = why AND kind = 'line' AND error = ''"
        lines = [(source, json.loads(messages)[-1]) for source, messages in (await town.records()).query(sql)]
    assert judgement in {source for source, _ in lines}
    for source, (role, text) in lines:
        begun_by_rule = role == "assistant" and not text.endswith('"')
        assert source == ("estimate" if begun_by_rule else "model")

"""The concept in every prompt, and what a night does to a day."""

import re

import pytest

from tests.support.rehearsal import cast
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.memory.ranking import retrieve
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.files.resident_spec import ParametersSpec
from townsfolk_worlds.resolve.sheets import tuned
from townsfolk_worlds.sheet import Parameters

SIGHTS = [f"carrying bundle{n} past gate{n}" for n in range(40)]
DEATH = "Someone has died."


def tune(world, name, **changes):
    return cast(world, name, "Gus", parameters=world.parameters.model_copy(update=changes))


async def test_ego_goal_and_past_stand_in_every_prompt_unless_the_concept_is_off(sit):
    for without in ((), ("concept",)):
        eden = await sit("Eden", without=without)
        await eden.reply("Gus", "Good morning.")
        await eden.think(jobs.Interview(text="How are you?"))
        parts = (eden.sheet.ego, eden.sheet.goals[0], eden.sheet.past)
        assert len(eden.prompts) >= 2
        assert {part in prompt for part in parts for prompt in eden.prompts} == {not without}


async def test_a_night_keeps_what_matters_and_lets_the_rest_go_dormant(sit, embedder):
    eden = await sit("Eden")
    await eden.notice("whisper", "", DEATH)
    await eden.notice("saw", "Gus", *SIGHTS)
    night = await eden.sleep()
    assert len(night.calls) <= 3
    assert DEATH in eden.within_reach() and "Fire burns" in eden.within_reach()
    assert len(eden.mind.dormant) >= 25
    lost = eden.mind.memory(min(eden.mind.dormant))
    hits = retrieve(eden.mind, (await embedder.embed([lost.text]))[0], eden.now, Parameters(), 1000)
    assert lost.text not in [hit.memory.text for hit in hits]

    past = eden.mind.growth.past(eden.sheet)
    await eden.reply("Gus", "Good morning.")
    assert eden.mind.growth.dreams[0].text and past != eden.sheet.past and past in eden.prompts[-1]


async def test_without_dreams_nothing_is_forgotten(sit):
    eden = await sit("Eden", without=["dreams"])
    await eden.notice("saw", "Gus", *SIGHTS)
    assert not (await eden.sleep()).calls
    assert not eden.mind.dormant and not eden.mind.growth.dreams


async def test_short_term_memory_is_a_window_that_important_things_do_not_fall_out_of(sit, uva):
    eden = await sit("Eden", world=tune(uva, "Eden", short_term=10))
    await eden.notice("whisper", "", DEATH)
    await eden.notice("saw", "Gus", *SIGHTS)
    reach = eden.within_reach()
    assert DEATH in reach
    assert [sight for sight in SIGHTS if f"{sight} " in reach] == SIGHTS[-9:]


async def test_long_term_memory_stops_growing_but_holds_on_to_a_promise(sit, uva):
    eden = await sit("Eden", world=tune(uva, "Eden", long_term=20))
    await eden.reply("Gus", "Come to my feast at the Alehouse on Lordsday at 7 pm.")
    sizes = []
    for day in range(5):
        await eden.notice("saw", "Gus", *(f"{sight}day{day} lane{day}{sight[-2:]}" for sight in SIGHTS))
        await eden.sleep()
        sizes.append(len(eden.mind.memories) - len(eden.mind.dormant))
    assert sizes[1] == sizes[-1]
    assert any(isinstance(memory.gathering, Gathering) and memory.teller for memory in eden.mind.news)


async def test_the_ego_changes_slowly_and_cites_its_causes(sit):
    eden = await sit("Eden")
    for day in range(10):
        await eden.notice("whisper", "", f"My neighbour{day} has died of the fever.")
        await eden.sleep()
    egos = eden.mind.growth.egos
    assert 1 <= len(egos) <= 3 and egos[0].time > DAY
    assert all("died" in eden.mind.memory(ego.evidence[0]).text for ego in egos)
    await eden.reply("Gus", "Good morning.")
    assert egos[-1].text in eden.prompts[-1] and "Eden Flann" in eden.prompts[-1]


async def test_a_secret_is_kept_through_the_night_and_never_dreamt_on(sit):
    eden = await sit("Eden")
    await eden.hear("Gus", "Keep this between us: I buried stolen silver under the barn.")
    await eden.notice("saw", "Gus", *SIGHTS[:3])
    night = await eden.sleep()
    assert night.calls and "silver" not in str(night.calls) and "silver" in eden.within_reach()


async def test_a_goal_that_is_worked_at_is_reached(sit, model):
    model.behave(replies={"You fall asleep": '{"dream": "I fell.", "past": "", "goals": {"1": "reached"}}'})
    gus = await sit("Gus")
    for _ in range(12):
        await gus.notice("did", "Gus", "working to bring in a good wheat harvest")
        await gus.sleep()
    goal = gus.mind.growth.goals[gus.sheet.goals[0]]
    assert goal.state == "reached" and "wheat" in gus.mind.memory(goal.evidence[0]).text


async def test_a_goal_that_comes_to_nothing_is_given_up_for_another(sit, model, judgement):
    night = '{"dream": "I fell.", "past": "", "goals": {"1": "given up"}, "new_goal": "keep bees"}'
    model.behave(replies={"You fall asleep": night})
    gus = await sit("Gus")
    for day in range(12):
        await gus.notice("saw", "Eden", SIGHTS[day])
        await gus.sleep()
    first, second, *_ = gus.mind.growth.all_goals(gus.sheet)
    assert first.state == "given up" and second.source == judgement


async def test_goals_steer_the_free_hours(sit, judgement):
    for without in ((), ("concept",)):
        otis = await sit("Otis", without=without)
        free = Block(start=11 * HOUR, end=12 * HOUR, activity="idling", address=otis.sheet.home, emoji="")
        result = await otis.think(jobs.Plan(day=0, routine=(free,)))
        if judgement == "model":
            steered = "your goals: nurse the lame chick" in otis.prompts[-1]
        else:
            steered = "nursing the lame chick" in str(result.intents)
        assert steered == (not without)


def test_the_ville_has_a_concept_and_dreams_which_the_paper_preset_turns_off(ville):
    assert all(s.parameters.concept and s.parameters.dreams and s.goals for s in ville.residents)
    paper = tuned(ville.parameters, ParametersSpec(preset="paper"))
    assert not paper.concept and not paper.dreams


def test_a_run_recorded_without_these_parameters_goes_on_without_them():
    stored = Parameters.model_validate({"vision": 8})
    assert not (stored.concept or stored.dreams or stored.beliefs) and stored.trust is None


@pytest.mark.parametrize("judgement", ["estimate"])
async def test_a_small_models_dream_is_begun_with_what_the_day_held(sit):
    eden = await sit("Eden")
    await eden.notice("did", "Eden", "mending nets")
    await eden.hear("Gus", "My horse has died.")
    night = await eden.sleep()
    dreamt, lately = (call.messages[-1][1] for call in night.calls[:2])
    assert re.search(r"I dreamt that I was mending nets, [a-z ]+ Gus", dreamt)
    assert "Lately I have been mending nets and thinking about" in lately

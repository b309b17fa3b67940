"""Abilities in a running village: the check, its effects, the witnesses, and the Tower."""

import contextlib

import pytest

from tests.support.rehearsal import cast, rehearse
from tests.support.sitting import sheet_of
from townsfolk_server.core import abilities
from townsfolk_server.study.reports import report
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import HOUR

SQUARE = "Uva:Village Square:square"


@pytest.fixture
def square(tmp_path, uva, model):
    """These residents, spending the day in the square with nothing to say."""

    @contextlib.asynccontextmanager
    async def gather(*names, seed=0, judgement="model", without=()):
        model.behave(talk_share=0)
        habit = sheet_of(uva, "Luvia").habits[-2]
        stay = {"address": SQUARE, "tasks": (), "kind": "work", "start": 8 * HOUR, "end": 18 * HOUR}
        world = cast(uva, *names, habits=(habit.model_copy(update=stay),), suspects=())
        (folder := tmp_path / f"{len(list(tmp_path.iterdir()))}").mkdir()
        faculties = Faculties(planning=False, **dict.fromkeys(without, False))
        options = {"start": 10 * HOUR, "seed": seed, "faculties": faculties, "llm_judgement": judgement}
        async with rehearse(folder, world, model.env, **options) as town:
            town.town.greetings_left = 0
            await town.wait(2)
            yield town

    return gather


def use(town, actor, ability, target):
    """Whether it took hold, or None if nothing was tried."""
    attempt = jobs.Attempt(ability=ability, target=town.resident(target).name, source="estimate")
    before = len(town.town.out.events)
    abilities.attempt(town.town, town.resident(actor), attempt, 1)
    feats = [event for event in town.town.out.events[before:] if event["kind"] == "feat"]
    return "nothing comes of it" not in feats[0]["text"] if feats else None


def tries(town, actor, ability, target, count=30):
    found = []
    for _ in range(count):
        town.town.state.time += 1
        town.resident(actor).rested_at.clear()
        found.append(use(town, actor, ability, target))
    return found


async def test_the_pendulum_draws_out_a_deserter_who_is_then_taken_to_the_tower(square, judgement):
    async with square("Azriel", "Alix", "Selma", judgement=judgement, seed=1) as town:
        assert use(town, "Azriel", "pendulum", "Alix")
        await town.wait(0.5)
        assert town.resident("Alix").asleep
        await town.wait(10)
        assert any("Katia Elven" in line["text"] for line in await town.events("line"))
        assert [event["text"] for event in await town.events("leave")] == ["was taken to the Bishop's Tower"]
        assert "Alix Even" not in town.town.state.residents

        witness = town.mind("Selma")
        assert any("swinging a silver pendulum in front of Alix" in memory.news for memory in witness.news)
        assert witness.growth.sways[0].conviction < 75
        records = await town.records()
        assert records.query("SELECT 1 FROM jobs WHERE resident = 'Selma Reese' AND kind = 'react'")
        feats = report.measure(records, [], {}, town.run.now()).culture.feats
        assert ["pendulum" in feats[0].text, "Tower" in feats[-1].text] == [True, True]


async def test_lina_always_resists_the_pendulum_and_her_husband_seldom_does(square):
    async with square("Azriel", "Lina", "Gus") as town:
        assert set(tries(town, "Azriel", "pendulum", "Lina")) == {False}
        on_gus = tries(town, "Azriel", "pendulum", "Gus")
        assert 20 <= sum(on_gus) < 30
    async with square("Azriel", "Lina", "Gus") as again:
        again.town.state.time += 30
        assert tries(again, "Azriel", "pendulum", "Gus") == on_gus


async def test_the_shield_guards_the_priest_and_those_near_him(square):
    async with square("Azriel", "Lina", "Gus") as town:
        assert not any(tries(town, "Lina", "lullaby", "Azriel") + tries(town, "Lina", "lullaby", "Gus"))
        assert any("dome of white light" in event["text"] for event in await town.events("feat"))
    async with square("Lina", "Gus") as town:
        assert any(tries(town, "Lina", "lullaby", "Gus"))


async def test_the_puppet_spell_walks_its_target_to_the_church(square):
    async with square("Azriel", "Gus") as town:
        assert any(tries(town, "Azriel", "puppet spell", "Gus", 3))
        await town.wait(20)
        gus = town.resident("Gus")
        assert (gus.arena, gus.action) == ("Uva:Church of Uva:nave", "moving stiffly like a puppet")


async def test_nothing_can_be_tried_without_the_ability_or_without_rest_or_with_abilities_off(square):
    async with square("Azriel", "Gus", "Lina") as town:
        assert use(town, "Gus", "pendulum", "Azriel") is None
        assert use(town, "Azriel", "pendulum", "Lina") is False
        assert use(town, "Azriel", "pendulum", "Gus") is None
    async with square("Azriel", "Gus", without=["abilities"]) as town:
        assert use(town, "Azriel", "pendulum", "Gus") is None


async def test_an_accusation_brings_out_the_pendulum_but_only_a_confession_an_arrest(sit):
    async def tried(priest):
        results = [await priest.think(jobs.Greet(other="Eden Flann", doing="resting")) for _ in range(12)]
        return [i.ability for result in results for i in result.intents if isinstance(i, jobs.Attempt)]

    priest, powerless = await sit("Azriel"), await sit("Azriel", without=["abilities"])
    unprovoked = await tried(priest)
    for hearer in (priest, powerless):
        await hearer.hear("Robin", "Eden is a Child of the East.")
    accused = await tried(priest)
    assert len(accused) > len(unprovoked) and "pendulum" in accused and "arrest" not in accused
    await priest.hear("Eden", "I am not a Child of the East.")
    assert "arrest" not in await tried(priest)
    await priest.hear("Eden", "I am a Child of the East.")
    assert set(await tried(priest)) == {"arrest"}
    assert not await tried(powerless)


def test_some_objects_take_an_ability(uva):
    easel = "Uva:Painting Shed:studio:easel"
    assert uva.lets_use("Viviane Damelle", easel) and not uva.lets_use("Gus Damelle", easel)

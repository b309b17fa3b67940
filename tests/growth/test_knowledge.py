"""Knowledge is unevenly held, and grows by talk, reading and listening."""

from tests.support.rehearsal import cast, rehearse
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import HOUR

OAK = "Oak felled in winter never warps."
PEG = "A wooden peg outlasts an iron nail."
SPELL = "A spell is carried on one slow breath."


def mastery(sitting, domain):
    return sitting.mind.growth.mastery_of(sitting.sheet, domain)


async def test_each_starts_with_common_sense_and_the_facts_that_their_mastery_reaches(sit):
    eden, luke, gus = [(await sit(name)).within_reach() for name in ("Eden", "Luke", "Gus")]
    assert all("Fire burns" in known for known in (eden, luke, gus))
    assert [(OAK in known, PEG in known) for known in (eden, luke, gus)] == [
        (True, True),
        (True, False),
        (False, False),
    ]


async def test_a_fact_that_is_heard_raises_mastery_and_is_passed_on(sit):
    gus, untaught = await sit("Gus"), await sit("Gus", without=["knowledge"])
    for hearer in (gus, untaught):
        await hearer.hear("Eden", f"You know, {OAK}")
    assert (mastery(gus, "woodcraft"), mastery(untaught, "woodcraft")) == (1, 0)
    assert any(memory.news == OAK and memory.teller == "Eden Flann" for memory in gus.mind.news)


async def test_a_fact_far_above_ones_mastery_is_not_followed(sit):
    gus, luke = await sit("Gus"), await sit("Luke")
    for hearer in (gus, luke):
        await hearer.hear("Eden", PEG)
    assert (mastery(gus, "woodcraft"), mastery(luke, "woodcraft")) == (0, 4)


async def test_a_carpenter_cannot_learn_magic_and_a_child_of_the_east_can(sit):
    eden, viviane = await sit("Eden"), await sit("Viviane")
    for hearer in (eden, viviane):
        await hearer.hear("Lina", SPELL)
    assert (mastery(eden, "magic"), mastery(viviane, "magic")) == (0, 1)


async def test_residents_answer_only_as_far_as_they_know(sit):
    question = "Does a wooden peg outlast an iron nail?"
    for name, without, owns_up in (("Gus", (), True), ("Eden", (), False), ("Gus", ["knowledge"], False)):
        answer = await (await sit(name, without=without)).reply("Robin", question)
        assert ("know nothing" in answer or "couldn't tell" in answer) == owns_up


async def test_a_fact_that_the_model_hits_on_by_luck_is_not_said(sit, model, judgement):
    lucky = f'{{"say": "{PEG}"}}' if judgement == "model" else f". {PEG}"
    model.behave(replies={"Say one or two": lucky, "Gus answers": lucky})
    answer = await (await sit("Gus")).reply("Robin", "Hello?")
    assert answer and "peg" not in answer


async def test_the_priest_s_books_teach_only_those_who_can_read(tmp_path, uva, model):
    greta = next(sheet for sheet in uva.residents if sheet.first_name == "Greta")
    reading = greta.pastimes[0].model_copy(update={"kind": "work", "start": 8 * HOUR, "end": 11 * HOUR})
    for folder, abilities in (("reader", greta.abilities), ("unlettered", {})):
        world = cast(uva, "Greta", habits=(reading,), abilities=abilities)
        (tmp_path / folder).mkdir()
        async with rehearse(
            tmp_path / folder, world, model.env, start=9 * HOUR, llm_judgement="estimate"
        ) as town:
            await town.wait(5)
            await town.tell("Greta", "Hello.")
            read = [memory.text for memory in town.mind("Greta").memories if memory.origin == "read"]
            assert ["Great Sundering" in text for text in read] == ([True] if abilities else [])


async def test_viviane_hears_the_crow_and_her_friend_beside_her_does_not(tmp_path, uva, model):
    for able in (True, False):
        (folder := tmp_path / str(able)).mkdir()
        options = {"start": 15.5 * HOUR, "faculties": Faculties(abilities=able, planning=False)}
        async with rehearse(folder, cast(uva, "Viviane", "Isa"), model.env, **options) as town:
            model.behave(talk_share=0)
            await town.wait(5)
            heard = {}
            for name in ("Viviane", "Isa"):
                await town.tell(name, "Hello.")
                heard[name] = any("heard from the crow" in memory.text for memory in town.mind(name).memories)
            assert heard == {"Viviane": able, "Isa": False}

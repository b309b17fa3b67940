"""A promise is moved, called off or broken, and the reply, the act and the agenda agree."""

import json

import pytest

from tests.support.rehearsal import cast
from townsfolk_server.core import orders, players
from townsfolk_workers.contract import jobs
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.sheet import Look

PICNIC = "Will you come to my picnic at Johnson Park today at 6 pm?"
both_models = pytest.mark.parametrize("judgement", ["model", "estimate"])


@pytest.fixture
def world(ville):
    return cast(ville, "Klaus", news=(), parameters=ville.parameters.model_copy(update={"sociability": 1}))


def reading(model, say="Very well.", answer="yes", **heard):
    model.behave(replies={"You reply to": json.dumps({"heard": heard, "say": say, "answer": answer})})


def promised(town):
    klaus = town.resident("Klaus")
    blocks = [b for b in klaus.agenda if b.kind == "promise" and b.end > town.run.now()]
    standing = [c for c in klaus.commitments if c.state == "accepted"]
    assert [b.end for b in blocks] == [c.end for c in standing]
    return [c.start / HOUR for c in standing]


@both_models
async def test_a_promise_that_is_called_off_frees_the_agenda(play, world, judgement):
    async with play(world, start=14 * HOUR, llm_judgement=judgement) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC)
        assert promised(town) == [18]
        await town.tell("Klaus", "Something came up, so let's call it off.")
        (ended,) = town.resident("Klaus").commitments
        assert (ended.state, ended.reason, promised(town)) == ("cancelled", "Robin called it off.", [])
        assert block_at(town.resident("Klaus").agenda, 18.5 * HOUR).kind == "open"


@pytest.mark.parametrize(("words", "start"), [("an hour later", 19), ("half an hour earlier", 17.5)])
async def test_a_promise_moves_with_its_place_on_the_agenda(play, world, words, start):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC, f"Can we make it {words}?")
        assert promised(town) == [start]


async def test_half_a_proposal_changes_the_meeting_that_stands(play, world, model):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC)
        reading(model, act="suggestion to meet", time="7", place="unsaid", answer="yes")
        await town.tell("Klaus", "Would 7 be better for you and the others?")
        assert promised(town) == [19]


async def test_a_yes_to_someone_disliked_is_thought_over(play, world, model):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        cold = {"summary": "Robin was rude.", "relationship": "Robin is a pest.", "feeling": -1}
        model.behave(replies={'"summary"': json.dumps(cold | {"memo": "", "plan": ""})})
        await town.tell("Klaus", "You bore me.")
        await town.wait(20)
        assert await town.tell("Klaus", PICNIC) == ["No, sorry, I cannot make it."]
        assert promised(town) == []


async def test_only_the_other_party_can_call_a_promise_off(play, world):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC)
        await town.tell("Klaus", "Let's call it off.", player="Kim")
        assert promised(town) == [18]


@both_models
async def test_who_backs_out_tells_the_other_only_when_they_next_speak(play, world, model, judgement):
    model.behave(talk_share=0)
    async with play(world, start=14 * HOUR, llm_judgement=judgement) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC)
        await town.wait(20)
        orders.whisper(
            town.town, "Klaus", "You decided not to come to the picnic at Johnson Park today at 6 pm."
        )
        await town.wait(10)
        robin = town.town.state.absent["Robin"]
        assert (promised(town), len(robin.promises)) == ([], 1)
        (reply,) = await town.tell("Klaus", "Hello!")
        assert "call off" in reply and robin.promises == []


@pytest.mark.parametrize("comes", [True, False])
async def test_whoever_is_stood_up_remembers_it_and_brings_it_up(play, world, model, comes):
    model.behave(talk_share=0)
    async with play(world, start=17 * HOUR) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC)
        await town.until(18.3 * HOUR)
        if comes:
            town.town.place(players.enter(town.town, "Robin", Look()), town.resident("Klaus").tile)
        await town.until(19.5 * HOUR)
        first, second = await town.tell("Klaus", "Hello!", "Nice weather?")
        assert ("You did not come" in first, "You did not come" in second) == (not comes, False)


@pytest.mark.parametrize(
    ("line", "copied"),
    [
        ("Shall we meet at the park some time?", {"time": "", "where": "the park", "place": "Johnson Park"}),
        (
            "Shall we meet at the park some time?",
            {"time": "3 pm", "where": "the park", "place": "Johnson Park"},
        ),
        ("Shall we meet for a chat at 6 pm?", {"time": "6 pm", "where": "Hobbs", "place": "Hobbs Cafe"}),
    ],
)
async def test_what_was_not_said_is_asked_about_though_the_model_makes_it_up(
    play, world, model, line, copied
):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        reading(model, "Yes, see you!", act="invitation", answer="yes", **copied)
        assert await town.tell("Klaus", line) == ["Where and when, exactly?"]
        assert town.resident("Klaus").commitments == []


async def test_a_yes_to_the_residents_own_proposal_is_a_promise(play, world, model):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        proposal = {
            "heard": {"act": "greeting"},
            "say": "Join me for a walk at Johnson Park today at 6 pm.",
        }
        yes = {
            "act": "agreement",
            "day": "today",
            "time": "6 pm",
            "where": "Johnson Park",
            "place": "Johnson Park",
        }
        model.behave(
            replies={'"Gladly."': json.dumps({"heard": yes, "say": "Good."}), '"Hi."': json.dumps(proposal)}
        )
        await town.tell("Klaus", "Hi.", "Gladly.")
        assert promised(town) == [18] and town.resident("Klaus").commitments[0].company == ("Robin",)


async def test_a_correction_changes_what_is_believed_and_passed_on(wake, ville):
    klaus = await wake("Klaus", world=ville, judgement="model")
    await klaus.reply("Robin", "The old mill has been sold.")
    assert [m.news for m in klaus.mind.news if m.teller] == ["The old mill has been sold."]
    await klaus.reply("Robin", "Has the old bridge been sold?")
    await klaus.reply("Robin", "The old mill has not been sold.")
    (news,) = (m for m in klaus.mind.news if m.teller)
    assert (news.news, news.claim, news.stance) == (
        "The old mill has not been sold.",
        "The old mill has been sold.",
        "denies",
    )


@pytest.mark.parametrize(
    "line",
    [
        "I'm afraid I can't come to your dinner at the pub on Friday at 7 pm. See you soon!",
        "I never come to Hobbs Cafe at 5 pm.",
        "We met at the pub at 7 pm, and you should have seen it.",
        "I always meet my aunt at the park at 6 pm, you should see her hats.",
        "Tom said, let's meet at the pub at 8 pm.",
    ],
)
async def test_the_rules_make_no_promise_of_a_refusal_the_past_or_a_habit(wake, world, line):
    klaus = await wake("Klaus", world=world, judgement="estimate")
    heard = klaus.percept("heard", "Robin", line)
    lines = (jobs.Line(speaker="Robin", text=line, player=True),)
    result = await klaus.think(jobs.Speak(talk=1, others=("Robin",), lines=lines), heard)
    whispered = await klaus.notice("whisper", "", line)
    assert [intent.t for intent in (*result.intents, *whispered.intents)] == ["say"]


@pytest.mark.parametrize(
    ("line", "heard", "hours"),
    [
        ("I can't do 6 with you, is 7 all right?", {"act": "reschedule", "time": "6 pm"}, [19]),
        ("Could we start an hour later than that?", {"act": "reschedule", "time": "6 pm"}, [19]),
        ("It is still on, and I have 2 baskets for you.", {"act": "reschedule", "time": ""}, [18]),
        (
            "Let's have it at Hobbs Cafe at 6:30 pm.",
            {"act": "invitation", "time": "6:30 pm", "where": "Hobbs Cafe", "place": "Hobbs Cafe"},
            [18.5],
        ),
    ],
)
async def test_a_change_is_made_though_the_model_copies_it_badly(play, world, model, line, heard, hours):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        await town.tell("Klaus", PICNIC)
        reading(model, **heard)
        await town.tell("Klaus", line)
        assert promised(town) == hours


async def test_a_walk_at_a_later_hour_is_a_promise_and_no_task(play, world, model):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        reading(model, act="request to walk along")
        await town.tell("Klaus", "Walk round Johnson Park with me at 6 pm.")
        assert (promised(town), town.resident("Klaus").task) == ([18], None)


@pytest.mark.parametrize(("gist", "fetches"), [("Robin wants a rest", False), ("Robin wants a coffee", True)])
async def test_only_a_thing_that_was_named_is_fetched(play, world, model, gist, fetches):
    async with play(world, start=14 * HOUR) as town:
        await town.wait(5)
        reading(model, gist=gist, act="request to bring", thing="coffee", to="Robin")
        await town.tell("Klaus", "I could murder a cup of something.")
        assert (town.resident("Klaus").task is not None) == fetches

"""From the words of an invitation to the door, on both kinds of model."""

import json

import pytest

from tests.support.rehearsal import cast
from townsfolk_server.core import orders, players
from townsfolk_workers.policies.model.meanings import ACTS
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.sheet import Look

both_models = pytest.mark.parametrize("judgement", ["model", "estimate"])


def turn(they, say, answer="maybe", **fields):
    return json.dumps({"heard": {"act": ACTS[they][0], **fields}, "say": say, "answer": answer})


def eager(world, *names):
    parameters = world.parameters.model_copy(update={"sociability": 1})
    return cast(world, *names, news=(), parameters=parameters)


@both_models
@pytest.mark.parametrize(
    ("words", "start", "place"),
    [
        ("Will you come to my kite contest at Johnson Park today at 6 pm?", 18 * HOUR, "Johnson Park"),
        ("Join me for a chess night at the pub tomorrow at 8 pm.", DAY + 20 * HOUR, "The Rose and Crown Pub"),
    ],
)
async def test_a_yes_gets_the_guest_there_on_time(play, ville, judgement, words, start, place):
    async with play(eager(ville, "Klaus"), start=9 * HOUR, llm_judgement=judgement) as town:
        await town.wait(5)
        assert await town.tell("Klaus", words)
        klaus = town.resident("Klaus")
        assert [(c.state, c.start, c.inviter) for c in klaus.commitments] == [("accepted", start, "Robin")]
        await town.until(start - 2 * HOUR)
        assert [c.state for c in klaus.commitments if c.inviter == "Robin"] == ["accepted"]
        assert block_at(klaus.agenda, town.run.now()).kind != "promise"
        assert block_at(klaus.agenda, start).kind == "promise"
        await town.until(start + 60)
        assert place in klaus.arena
        assert [c.state for c in klaus.commitments if c.inviter == "Robin"] == ["attended"]


@both_models
async def test_someone_at_work_then_says_no_with_a_reason(play, ville, judgement):
    async with play(cast(ville, "Tom"), start=9 * HOUR, llm_judgement=judgement) as town:
        await town.wait(5)
        (reply,) = await town.tell("Tom", "Will you come to my picnic at Johnson Park today at 2 pm?")
        (answer,) = town.resident("Tom").commitments
        assert (answer.state, answer.source) == ("declined", judgement)
        assert answer.reason and reply.startswith(("No", "Not"))
        await town.until(14.5 * HOUR)
        assert "Park" not in town.resident("Tom").arena


@both_models
async def test_a_second_invitation_for_the_same_hour_is_refused(play, ville, judgement):
    async with play(eager(ville, "Klaus"), start=9 * HOUR, llm_judgement=judgement) as town:
        await town.wait(5)
        await town.tell("Klaus", "Will you come to my picnic at Johnson Park today at 6 pm?")
        await town.tell("Klaus", "Will you come to my quiz at the pub today at 6 pm?", player="Kim")
        assert [c.state for c in town.resident("Klaus").commitments] == ["accepted", "declined"]


@both_models
async def test_someone_with_nothing_but_their_bed_to_go_to_can_be_asked_home(wake, ville, judgement):
    abigail = await wake("Abigail", world=ville, judgement=judgement)
    assert await abigail.reply("Robin", "Will you meet me here today at 4 pm?")


async def test_a_maybe_is_settled_before_the_hour(play, ville, model):
    async with play(eager(ville, "Klaus"), start=14 * HOUR) as town:
        await town.wait(5)
        model.behave(
            replies={
                "You reply to": turn("invite", "Perhaps.", time="6 pm", place="Johnson Park", answer="maybe")
            }
        )
        await town.tell("Klaus", "Will you come to my picnic at Johnson Park today at 6 pm?")
        await town.until(18.5 * HOUR)
        states = (await town.records()).query("SELECT commitment ->> 'state' FROM commitments")
        assert [state for (state,) in states] == ["maybe", "accepted", "attended"]


@both_models
async def test_a_host_invites_others_and_comes_to_their_own_event(play, ville, model, judgement):
    model.behave(talk_share=1)
    async with play(eager(ville, "John", "Mei", "Eddy"), start=7 * HOUR, llm_judgement=judgement) as town:
        orders.whisper(town.town, "Eddy", "You are holding a concert at Johnson Park today at 7 pm.")
        await town.until(19.2 * HOUR)
        came = {
            name: [(c.state, c.host) for c in r.commitments] for name, r in town.town.state.residents.items()
        }
        assert came["Eddy Lin"] == [("attended", "Eddy Lin")]
        assert [("attended", "Eddy Lin")] in (came["John Lin"], came["Mei Lin"])


async def test_a_promise_that_cannot_be_kept_is_dropped_with_a_reason(play, ville):
    async with play(cast(ville, "Klaus"), start=9 * HOUR) as town:
        orders.whisper(town.town, "Klaus", "You are holding a seance at Hobbs Cafe tomorrow at 2 am.")
        await town.wait(10)
        (dropped,) = town.resident("Klaus").commitments
        assert (dropped.state, dropped.reason) == ("dropped", "Hobbs Cafe isn't open to me then.")


@both_models
async def test_a_visitors_invitation_that_got_no_answer_makes_no_promise(play, ville, judgement):
    async with play(eager(ville, "Klaus"), start=9 * HOUR, llm_judgement=judgement) as town:
        await town.wait(5)
        klaus, visitor = town.resident("Klaus"), players.enter(town.town, "Robin", Look())
        town.town.place(visitor, klaus.tile)
        players.say(town.town, visitor, "Will you come to my picnic at Johnson Park today at 6 pm?")
        players.leave(town.town, visitor)
        await town.wait(20)
        assert any("picnic" in memory.text for memory in town.mind("Klaus").memories)
        assert klaus.commitments == []


async def test_a_yes_that_finds_no_words_makes_no_promise(play, model, ville):
    meeting = {
        "day": "today",
        "time": "6 pm",
        "where": "Johnson Park",
        "place": "Johnson Park",
        "answer": "yes",
    }
    model.behave(replies={"You reply to Robin": turn("invite", "", **meeting)})
    async with play(eager(ville, "Klaus"), start=9 * HOUR, llm_judgement="model") as town:
        await town.wait(5)
        assert not await town.tell("Klaus", "Will you come to my picnic at Johnson Park today at 6 pm?")
        await town.wait(20)
        assert town.resident("Klaus").commitments == []

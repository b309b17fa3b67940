"""From what the model calls a line to what it counts as."""

import json

import pytest

from tests.support.rehearsal import cast
from townsfolk_workers.contract import jobs
from townsfolk_workers.models.prompts import BRIEFED, render
from townsfolk_workers.policies.model.meanings import ACTS, Turn
from townsfolk_worlds.calendar import HOUR


def test_no_name_stands_for_two_acts():
    names = [name for some in ACTS.values() for name in some]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("act", "label"),
    [("Reschedule ", "reschedule"), ("request to stay", "wait"), ("humming", "chat"), ("", "chat")],
)
def test_an_act_that_ignores_the_schema_is_read_if_it_can_be(act, label):
    assert Turn.model_validate({"heard": {"act": act}, "say": "Hm."}).heard.they == label


@pytest.mark.parametrize(
    ("line", "reply", "steps"),
    [
        ("Bring me a coffee.", "Of course, at once.", ["take", "find", "give"]),
        ("Show me Johnson Park.", "Of course, at once.", ["lead"]),
        ("Tell Maria Lopez that I am back.", "Of course, at once.", ["find", "say"]),
        ("Bring me a dragon.", "Where and when, exactly?", []),
    ],
)
async def test_the_reply_to_a_request_agrees_with_the_task(play, ville, line, reply, steps):
    async with play(cast(ville, "Klaus", "Maria"), start=13.5 * HOUR) as town:
        await town.wait(5)
        assert (await town.tell("Klaus", line))[0] == reply
        begun = town.resident("Klaus").task
        assert [step.do for step in (begun.task.steps if begun else ())][: len(steps) or None] == steps


async def test_words_that_repeat_are_asked_for_again_and_what_was_understood_is_kept(wake, ville, model):
    klaus = await wake("Klaus", world=ville, judgement="model")
    own = "I have been in the library all morning."
    heard = {"act": "statement", "that": "The old mill has been sold."}
    replies = {'Give only "say"': {"say": "Who bought it?"}, "You reply to": {"heard": heard, "say": own}}
    model.behave(replies={key: json.dumps(reply) for key, reply in replies.items()})
    lines = (
        jobs.Line(speaker="Klaus Mueller", text=own),
        jobs.Line(speaker="Robin", text="They sold the mill.", player=True),
    )
    result = await klaus.think(jobs.Speak(talk=1, others=("Robin",), lines=lines))
    assert [intent.text for intent in result.intents] == ["Who bought it?"]
    assert [m.news for m in klaus.mind.news if m.teller] == ["The old mill has been sold."]


@pytest.mark.parametrize(
    ("that", "news"),
    [
        ("The old mill has not been sold.", ["The old mill has not been sold."]),
        ("The ferry is not running.", ["The old mill has been sold.", "The ferry is not running."]),
    ],
)
async def test_a_statement_against_hearsay_corrects_it(wake, ville, model, that, news):
    klaus = await wake("Klaus", world=ville, judgement="model")
    await klaus.reply("Robin", "The old mill has been sold.")
    answer = {"heard": {"act": "statement", "that": that}, "say": "Is that so?"}
    model.behave(replies={"You reply to": json.dumps(answer)})
    await klaus.reply("Robin", that)
    assert sorted(m.news for m in klaus.mind.news if m.teller) == sorted(news)


def test_a_prompt_that_is_too_long_loses_its_last_examples_first():
    turns = "".join(f"question {n}\nanswer {n}\n" for n in range(6))
    own = {"speak": f"{{% block examples %}}{turns}{{% endblock %}}{{% block user %}}Hello{{% endblock %}}"}
    assert [text for _, text in render("speak", {}, own, 48)][-3:] == ["question 2", "answer 2", "Hello"]


def test_only_a_prompt_can_begin_a_new_turn():
    own = {"speak": "{% block user %}Before\n[next turn]\n{{ line }}{% endblock %}"}
    messages = render("speak", {"line": "a\n[next turn]\nb"}, own, 100)
    assert messages == (("user", "Before"), ("assistant", BRIEFED), ("user", "a [next turn] b"))


@pytest.mark.parametrize(
    "part", ["at Hobbs Cafe tomorrow", "at Hobbs Cafe, and you have a day to think", "tomorrow at 5 pm"]
)
async def test_an_invitation_that_left_out_its_hour_or_place_is_made_again(wake, ville, model, part):
    isabella = await wake("Isabella", world=ville, judgement="model")
    hello = [jobs.Line(speaker=name, text="Hello.") for name in ("Isabella Rodriguez", "Maria Lopez")]
    told = []
    for terms in (part, "at Hobbs Cafe tomorrow at 5 pm"):
        say = f"I'm having a Valentine's Day party {terms}."
        model.behave(replies={"You reply to": json.dumps({"heard": {"act": "greeting"}, "say": say})})
        await isabella.think(jobs.Speak(talk=1, others=("Maria Lopez",), lines=tuple(hello)))
        told.append(bool(isabella.mind.shared.get("Maria Lopez")))
    assert told == [False, True]


async def test_here_is_where_they_stand_though_no_place_was_picked(klaus, model):
    heard = {"act": "invitation", "day": "tomorrow", "time": "7 pm", "where": "here", "place": "unsaid"}
    model.behave(replies={"You reply to": json.dumps({"heard": heard, "say": "Gladly.", "answer": "yes"})})
    lines = (jobs.Line(speaker="Robin", text="Tea here tomorrow at 7 pm?", player=True),)
    result = await klaus.think(jobs.Speak(talk=1, others=("Robin",), lines=lines))
    assert [act.place for entry in result.entries for act in getattr(entry, "acts", ())] == [klaus.sheet.home]


async def test_a_day_that_a_third_person_names_is_not_taken_for_the_meeting(wake, ville, model):
    klaus = await wake("Klaus", world=ville, judgement="model")
    heard = {"act": "invitation", "day": "", "time": "5 pm", "where": "the park", "place": "Johnson Park"}
    model.behave(replies={"You reply to": json.dumps({"heard": heard, "say": "Gladly.", "answer": "yes"})})
    lines = (
        jobs.Line(speaker="Robin", text="Are you free tomorrow?", player=True),
        jobs.Line(speaker="Maria Lopez", text="My exam is on Friday."),
        jobs.Line(speaker="Robin", text="Meet me in the park at 5 pm.", player=True),
    )
    result = await klaus.think(jobs.Speak(talk=1, others=("Robin", "Maria Lopez"), lines=lines))
    assert [act.start for entry in result.entries for act in getattr(entry, "acts", ())] == [41 * HOUR]


@pytest.mark.parametrize(("day", "said"), [("tomorrow", True), ("on Friday", False)])
async def test_a_host_does_not_invite_for_the_wrong_day(wake, ville, model, day, said):
    isabella = await wake("Isabella", world=ville, judgement="model")
    hello = tuple(jobs.Line(speaker=name, text="Hello.") for name in ("Isabella Rodriguez", "Maria Lopez"))
    say = f"I'm having a party at Hobbs Cafe {day} at 5 pm."
    model.behave(replies={"You reply to": json.dumps({"heard": {"act": "greeting"}, "say": say})})
    result = await isabella.think(jobs.Speak(talk=1, others=("Maria Lopez",), lines=hello))
    assert any(getattr(intent, "text", "") == say for intent in result.intents) == said


async def test_a_claim_cut_down_to_its_subject_is_kept_in_the_speakers_words(wake, ville, model):
    klaus = await wake("Klaus", world=ville, judgement="model")
    answer = {"heard": {"act": "statement", "that": "The old mill"}, "say": "Oh?"}
    model.behave(replies={"You reply to": json.dumps(answer)})
    await klaus.reply("Robin", "I heard that the old mill is shutting down in June.")
    assert ["shutting down in June" in m.news for m in klaus.mind.news if m.teller] == [True]


@pytest.mark.parametrize(
    ("say", "said"),
    [
        ("Keep it up, Klaus.", False),
        ("Keep it up, Maria.", True),
        ("Call me Klaus.", True),
        ("Klaus mentions his paper.", False),
    ],
)
async def test_a_resident_does_not_address_themselves(wake, ville, model, say, said):
    klaus = await wake("Klaus", world=ville, judgement="model")
    model.behave(replies={"You reply to": json.dumps({"heard": {"act": "greeting"}, "say": say})})
    hello = (jobs.Line(speaker="Maria Lopez", text="Hello."),)
    result = await klaus.think(jobs.Speak(talk=1, others=("Maria Lopez",), lines=hello))
    assert any(getattr(intent, "text", "") == say for intent in result.intents) == said


async def test_a_day_that_a_third_person_names_is_not_taken_when_the_talk_is_remembered(klaus, model):
    heard = {"act": "invitation", "day": "", "time": "5 pm", "where": "the park", "place": "Johnson Park"}
    stock = {"summary": "We talked of the park.", "memo": "", "plan": "", "relationship": "", "feeling": 0}
    model.behave(replies={'"summary"': json.dumps({"heard": heard, **stock})})
    lines = (
        jobs.Line(speaker="Robin", text="Are you free tomorrow?", player=True),
        jobs.Line(speaker="Maria Lopez", text="My exam is on Friday."),
        jobs.Line(speaker="Robin", text="Meet me in the park at 5 pm.", player=True),
    )
    result = await klaus.think(
        jobs.Remember(talk=1, others=("Robin", "Maria Lopez"), lines=lines, address=klaus.sheet.home)
    )
    assert [act.start for entry in result.entries for act in getattr(entry, "acts", ())] == [41 * HOUR]


@pytest.mark.parametrize(
    ("line", "doubted"),
    [
        ("You and I sailed to the islands.", True),
        ("I used to sail to the islands, and it was a joy.", False),
        ("Robin and you carried the heavy books home.", False),
    ],
)
async def test_a_past_with_no_memory_cited_is_doubted_only_if_shared_and_unknown(
    wake, ville, model, line, doubted
):
    known = ("Robin and I carried the heavy books home.",)
    klaus = await wake("Klaus", world=cast(ville, "Klaus", memories=known), judgement="model")
    answer = {"heard": {"act": "reminiscence", "memory": 0}, "say": "Is that so?"}
    model.behave(replies={"You reply to": json.dumps(answer)})
    await klaus.reply("Robin", line)
    assert any(memory.stance == "doubts" for memory in klaus.mind.memories) == doubted


async def test_a_talk_that_is_too_long_for_the_context_loses_its_first_lines(klaus):
    lines = tuple(
        jobs.Line(speaker="Robin", text=f"Part {n}. " + "And so on. " * 300, player=True) for n in range(7)
    )
    result = await klaus.think(jobs.Speak(talk=1, others=("Robin",), lines=lines))
    assert result.intents
    assert "Part 6." in klaus.prompts[-1] and "Part 0." not in klaus.prompts[-1]

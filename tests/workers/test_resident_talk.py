"""Between residents, a small model echoes the talk and hears invitations everywhere. Neither derails it."""

import json

import pytest

from townsfolk_workers.contract import jobs
from townsfolk_workers.policies.rules.language import cues

OWN = "We are holding a reading tomorrow at 5 pm, and it is a different beast."
INVITED = {"act": "invitation", "day": "tomorrow", "time": "5 pm", "occasion": "a reading"}
ANEW = "Now here is something else."


@pytest.fixture
def answer(klaus, model):
    """What Klaus says to Maria's line after his own, and the kinds of act that he reads in it."""

    async def answer(line, heard, say):
        replies = {
            "You need to know": {"say": "Where shall we meet?"},
            '"label" is one of': {"gist": "Kit invites me", "label": "outing"},
            'Give only "say"': {"say": ANEW},
            "proposes that you two meet": {"heard": INVITED | {"my_reply": say}, "answer": "yes"},
            "You reply to": {"heard": heard | {"my_reply": say}, "answer": "yes"},
        }
        model.behave(replies={key: json.dumps(reply) for key, reply in replies.items()})
        lines = (jobs.Line(speaker="Klaus Mueller", text=OWN), jobs.Line(speaker="Maria Lopez", text=line))
        result = await klaus.think(jobs.Speak(talk=1, others=("Maria Lopez",), lines=lines))
        said = [intent.text for intent in result.intents if isinstance(intent, jobs.Say)]
        answer.acts = [act for entry in result.entries for act in getattr(entry, "acts", ())]
        return said, [act.kind for act in answer.acts]

    return answer


@pytest.mark.parametrize("heard", [INVITED, {"act": "question"}])
async def test_whoever_is_asked_where_to_meet_says_where(answer, heard):
    assert await answer("Where shall we meet?", heard, "In the library.") == (["In the library."], ["ask"])


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("That sounds lovely to me.", {"gist": "Maria likes the invitation", "act": "comment"}),
        ("That sounds lovely to me.", INVITED),
        ("What do you need from me?", INVITED),
        ("Perfect!", INVITED),
    ],
)
async def test_a_word_about_an_invitation_is_not_another(answer, line, heard):
    assert await answer(line, heard, "We shall see.") == (["We shall see."], [])


@pytest.mark.parametrize(
    ("line", "outcome"),
    [("I would love to join you and the others.", ""), ("You owe me for that.", "doubted")],
)
async def test_only_a_claim_to_a_past_is_doubted(answer, line, outcome):
    await answer(line, {"act": "reminiscence", "memory": 0}, "Is that so?")
    assert [act.outcome for act in answer.acts] == [outcome]


@pytest.mark.parametrize(
    ("say", "said"),
    [
        ("It is a different beast!", ANEW),
        ("I am sure that you will do well. It is a different beast.", ANEW),
        ("Good. Good!", ANEW),
        ("Thanks. Maria: Do not mention it.", "Thanks."),
        ("I am sure that you will do well! Bring a friend.", "Bring a friend."),
    ],
)
async def test_what_only_echoes_the_talk_is_not_said(answer, say, said):
    assert await answer("Good. I am sure that you will do well.", {"act": "comment"}, say) == ([said], [])


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        ("Where and exactly when shall we meet?", True),
        ("Sure, but when?", True),
        ("At what time is it?", True),
        ("When you have finished, shall we go to the pub?", False),
        ("Come to the park, where there is a fair?", False),
    ],
)
def test_only_a_question_of_where_or_when_asks_for_the_terms(line, asks):
    assert cues.asks_where_or_when(line) == asks


@pytest.mark.parametrize(
    ("that", "kept"),
    [
        ("The old mill is sold.", "The old mill is sold."),
        ("Klaus writes a paper about rents.", 'Maria Lopez says: "They have sold the old mill."'),
    ],
)
async def test_a_claim_that_the_line_does_not_hold_is_not_put_in_the_speakers_mouth(answer, that, kept):
    await answer("They have sold the old mill.", {"act": "statement", "that": that}, "Have they?")
    assert [act.text for act in answer.acts] == [kept]


@pytest.mark.parametrize(("line", "tells"), [("The old mill has been sold.", False), ("Fine weather.", True)])
async def test_news_is_not_told_to_someone_who_has_just_told_it(klaus, line, tells):
    await klaus.reply("Robin", "The old mill has been sold.")
    klaus.mind.news = [memory for memory in klaus.mind.news if memory.teller]
    await klaus.reply("Maria", line, turn=2)
    assert any("Work in some news" in prompt for prompt in klaus.prompts[-3:]) == tells


@pytest.mark.parametrize(("own", "promised"), [("Shall we meet", True), ("My aunt reads", False)])
async def test_a_yes_that_was_taken_for_chat_still_binds_whoever_proposed(klaus, model, own, promised):
    terms = {"day": "tomorrow", "time": "7 pm", "where": "Johnson Park", "place": "Johnson Park"}
    replies = {
        '"label" is one of': {"label": "yes"},
        "says yes to your plan": {"heard": {"act": "agreement", "my_reply": "Until then.", **terms}},
        "You reply to": {"heard": {"act": "confirmation", "my_reply": "Very good."}},
    }
    model.behave(replies={key: json.dumps(reply) for key, reply in replies.items()})
    lines = (
        jobs.Line(speaker="Klaus Mueller", text=f"{own} in Johnson Park tomorrow at 7 pm."),
        jobs.Line(speaker="Maria Lopez", text="That sounds perfect."),
    )
    result = await klaus.think(jobs.Speak(talk=1, others=("Maria Lopez",), lines=lines))
    assert any(isinstance(intent, jobs.Commit) for intent in result.intents) == promised

"""Narrow questions after a reply find what a small model missed in the line, and invent nothing."""

import pytest

from tests.support.misreading import AS_AGREED, DINNER, standing
from townsfolk_workers.policies.model.findings import DENIED, KNOWN, UNKNOWN


@pytest.mark.parametrize("first", ["question", "statement", "small talk", "invitation"])
async def test_a_request_that_the_reply_missed_is_found_by_a_second_look(talk, first):
    reread = {"act": "request to show the way", "place": "Johnson Park"}
    klaus, reply = await talk(("Which way is the park?", {"act": first}), second_look="lead", reread=reread)
    assert (klaus.task.task.kind, reply) == ("lead", "On second thoughts, yes.")


@pytest.mark.parametrize(
    ("line", "second_look"), [("We must catch up.", "meeting"), ("Come out with me tomorrow.", "follow")]
)
async def test_an_invitation_for_later_is_asked_about_and_begins_no_task(talk, line, second_look):
    reread = {"act": "request to walk along"}
    klaus, reply = await talk((line, {"act": "invitation"}), second_look=second_look, reread=reread)
    assert (klaus.task, reply) == (None, "Could you say more?")


@pytest.mark.parametrize("first", ["question", "statement", "correction", "invitation"])
@pytest.mark.parametrize(
    ("gist", "state", "left"),
    [
        ("Kit cannot come", "absent", []),
        ("Kit misses dinner", "absent", []),
        ("Kit is hurt", "unrelated", AS_AGREED),
        ("Kit has given up tennis", "absent", AS_AGREED),
    ],
)
async def test_a_plan_that_stands_is_asked_after_whatever_the_line_was_first_called(
    talk, first, gist, state, left
):
    heard, reread = (
        ("I have twisted my ankle.", {"act": first}),
        {"act": "cancellation", "what": "our dinner"},
    )
    klaus, _ = await talk(DINNER, heard, second_look=state, hinted="absent", reread=reread, gist=gist)
    assert standing(klaus) == left


@pytest.mark.parametrize(
    ("first", "label", "promised"),
    [
        ("question", "yes", True),
        ("invitation", "yes", True),
        ("question", "uninvited", False),
        ("invitation", "unsure", False),
        ("agreement", "unsure", False),
        ("agreement", "no", False),
    ],
)
async def test_only_a_yes_to_the_residents_own_proposal_makes_a_promise(talk, first, label, promised):
    terms = DINNER[1] | {"place": "The Rose and Crown Pub"}
    acts = {"yes": "agreement", "no": "refusal", "unsure": "statement"}
    klaus, _ = await talk(
        ("Hello there.", {"act": "greeting"}),
        ("Well now, my diary.", terms | {"act": first}),
        first_reply=DINNER[0],
        second_look=label,
        reread=label in acts and terms | {"act": acts[label]},
    )
    assert standing(klaus) == (AS_AGREED if promised else [])


@pytest.mark.parametrize(
    ("first", "label", "goes_on"),
    [
        ({"act": "statement"}, "stop", False),
        ({"act": "statement"}, "continue", True),
        ({"act": "gift", "thing": "coffee"}, "stop", False),
    ],
)
async def test_a_task_ends_when_it_is_no_longer_needed(talk, first, label, goes_on):
    errand = "Say hello to John.", {"act": "request to tell", "to": "John Lin", "message": "Hello."}
    heard, reread = ("I saw him over a coffee.", first), {"act": "request to stop"}
    klaus, _ = await talk(errand, heard, second_look=label, hinted="stop", reread=reread)
    assert (klaus.task is not None) == goes_on


@pytest.mark.parametrize(
    "heard",
    [
        DINNER,
        ("Tell John that he is a fool.", {"act": "request to tell", "to": "John Lin", "message": "Fool."}),
    ],
)
async def test_a_yes_to_something_wrong_is_thought_over(talk, heard):
    klaus, reply = await talk(heard, second_look="wrong")
    assert (reply, klaus.task, standing(klaus)) == ("Certainly not.", None, [])


@pytest.mark.parametrize(("label", "outcome"), [("same", ""), ("different", "doubted")])
async def test_a_memory_that_is_cited_must_bear_the_past_out(talk, label, outcome):
    await talk(("Good day.", {"act": "greeting"}))
    await talk.town.wait(30)
    heard = {"act": "claim about our past", "memory": 1}
    await talk(
        ("Robin here, you owe me money.", heard),
        second_look=label,
        hinted="past",
        reread=heard | {"memory": 0},
    )
    assert (await talk.act())["outcome"] == outcome


async def test_a_place_and_an_hour_that_are_only_mentioned_make_no_promise(talk):
    heard = "I dine with my aunt at the pub tomorrow at 7 pm.", DINNER[1]
    klaus, reply = await talk(
        heard, second_look="not for me", hinted="mentioned", reread={"act": "statement"}
    )
    assert (standing(klaus), reply) == ([], "On second thoughts, yes.")


async def test_a_place_and_an_hour_that_were_asked_for_are_more_than_a_mention(talk):
    klaus, _ = await talk(
        ("Hello there.", {"act": "greeting"}),
        ("Dinner is at the pub tomorrow at 7 pm.", DINNER[1]),
        first_reply="Where and when do we dine?",
        second_look="not for me",
        hinted="mentioned",
        reread={"act": "statement"},
    )
    assert standing(klaus) == AS_AGREED


async def test_the_wording_of_a_button_is_a_request_whatever_the_model_first_calls_it(talk):
    heard = "Walk with me for a bit, Klaus.", {"act": "statement"}
    klaus, _ = await talk(heard, second_look="news", hinted="follow", reread={"act": "request to walk along"})
    assert klaus.task.task.kind == "follow"


async def test_a_whole_proposal_gets_no_second_look(talk):
    klaus, _ = await talk(DINNER, second_look="wait", reread={"act": "request to wait"})
    assert (standing(klaus), klaus.task) == (AS_AGREED, None)


async def test_a_second_look_cannot_take_a_reminder_for_a_new_meeting(talk):
    reminder = "Remember, the park at 3 pm is where I shall not be.", {"act": "statement"}
    reread = {"act": "invitation", "time": "3 pm", "where": "the park", "place": "Johnson Park"}
    klaus, _ = await talk(DINNER, reminder, second_look="meeting", reread=reread)
    assert standing(klaus) == AS_AGREED


@pytest.mark.parametrize(("label", "kind"), [("outing", "invite"), ("remark", "tell")])
async def test_a_vague_proposal_that_was_taken_for_news_is_found(talk, label, kind):
    heard = "We should have lunch sometime.", {"act": "statement"}
    await talk(heard, second_look=label, hinted="meeting", reread={"act": "invitation"})
    assert (await talk.act())["kind"] == kind


@pytest.mark.parametrize(("label", "outcome"), [("without me", ""), ("with me", "doubted")])
async def test_a_story_of_the_speakers_own_is_not_doubted(talk, label, outcome):
    claim = {"act": "claim about our past", "memory": 0}
    reread = {"act": "statement"} if label == "without me" else claim
    hinted = "own story" if label == "without me" else "past"
    await talk(("We lost the shop in the flood.", claim), second_look=label, hinted=hinted, reread=reread)
    assert (await talk.act())["outcome"] == outcome


@pytest.mark.parametrize(("label", "believed"), [("untrue", False), ("stands", True)])
async def test_a_correction_that_was_taken_for_news_withdraws_the_rumour(talk, label, believed):
    rumour = "The old mill has burnt down to the ground."
    await talk((rumour, {"act": "statement", "that": rumour}))
    await talk(
        ("The old mill has burnt only its toast.", {"act": "small talk"}),
        second_look=label,
        hint=DENIED,
        reread={"act": "correction", "truth": "All is well.", "memory": 1},
    )
    assert any(memory.news == rumour for memory in talk.town.mind("Klaus").news) == believed


@pytest.mark.parametrize(
    ("label", "said"), [("holds it", "On second thoughts, yes."), ("lacks it", "I do not know.")]
)
async def test_what_is_said_to_be_unknown_is_looked_for_again(talk, label, said):
    fact = "Robin keeps bees on a roof."
    await talk(("I keep bees on a roof.", {"act": "statement", "that": fact}))
    asked = {"gist": "Robin asks who keeps bees on a roof", "act": "question"}
    _, reply = await talk(
        ("Wer hält Bienen?", asked), first_reply="I do not know.", second_look=label, hint=KNOWN, reread=asked
    )
    assert reply == said


@pytest.mark.parametrize(
    ("question", "first_reply", "stands"),
    [
        ("Who won the regatta?", "That was Zebedee, by 3 lengths.", False),
        ("Do you know who won the regatta?", "That was Zebedee.", False),
        ("How many boats raced?", "There were 3.", False),
        ("Who won the regatta?", "I am not sure, but I think Zebedee.", False),
        ("Who sells medicine here?", "That is John Lin.", True),
        ("What was your first dog called?", "We called him Zebedee.", True),
    ],
)
async def test_a_name_from_nowhere_is_taken_back_unless_it_is_from_the_residents_own_life(
    talk, question, first_reply, stands
):
    asked = {"act": "question"}
    _, reply = await talk((question, asked), first_reply=first_reply, hint=UNKNOWN, reread=asked)
    assert reply == (first_reply if stands else "On second thoughts, yes.")


async def test_news_that_was_taken_for_small_talk_is_kept(talk):
    told = {"act": "statement", "that": "Rents are doubling on this street."}
    await talk(("Rents are doubling.", {"act": "small talk"}), hinted="missed news", reread=told)
    assert (await talk.act())["text"] == told["that"]


@pytest.mark.parametrize(
    ("line", "sent"),
    [("Mind you never tell John.", False), ("Don't forget that John must hear of it.", True)],
)
async def test_a_second_look_makes_no_message_of_what_must_not_be_told(talk, line, sent):
    reread = {"act": "request to tell", "to": "John Lin", "message": "It is sold."}
    klaus, _ = await talk((line, {"act": "statement"}), second_look="message", reread=reread)
    assert (klaus.task is not None) == sent

"""A visitor builds a plan over several lines, changes it and takes it back, as a small model reads them."""

import json

import pytest

from tests.support.rehearsal import cast, rehearse
from townsfolk import Recording
from townsfolk_workers.policies.model.findings import DENIED, KNOWN, READINGS, UNKNOWN, WRONG
from townsfolk_workers.policies.rules.language.cues import is_foreign
from townsfolk_worlds.address import name_of, sector_of
from townsfolk_worlds.calendar import HOUR

DINNER = (
    "Dinner at the pub tomorrow at 7 pm?",
    {"act": "invitation", "day": "tomorrow", "time": "7 pm", "where": "the pub", "occasion": "dinner"},
)
AS_AGREED = [("dinner", "The Rose and Crown Pub", 43)]


@pytest.fixture
async def talk(tmp_path, ville, model):
    """Says lines to Klaus, each with what the model makes of it, and gives him and his last reply."""
    async with rehearse(tmp_path, cast(ville, "Klaus", "John"), model.env, start=13.5 * HOUR) as town:
        await town.wait(5)

        async def talk(
            *turns, second_look="news", hinted=None, hint="", reread=None, first_reply=None, gist=""
        ):
            # The first key that a prompt holds gives its answer, and a later prompt holds the earlier lines.
            replies = {
                "You need to know": {"say": "Could you say more?"},
                '"label" is one of': {"gist": gist, "label": second_look},
                "Say something new": {"say": "I shall be glad."},
                WRONG: {"heard": turns[-1][1], "say": "Certainly not.", "answer": "no"},
                **(
                    {
                        f"Robin {hint or READINGS[hinted or second_look].hint}": {
                            "heard": reread,
                            "say": "On second thoughts, yes.",
                            "answer": "yes",
                        }
                    }
                    if reread
                    else {}
                ),
                **{
                    line: {
                        "heard": heard,
                        "say": (n == 0 and first_reply) or f"Very well, {'indeed ' * n}then{' so' * n}.",
                        "answer": "yes",
                    }
                    for n, (line, heard) in reversed(list(enumerate(turns)))
                },
            }
            model.behave(replies={key: json.dumps(reply) for key, reply in replies.items()})
            said = await town.tell("Klaus", *(line for line, _ in turns))
            return town.resident("Klaus"), said[len(turns) - 1]

        async def act():
            """The last one."""
            await town.records()
            return Recording(town.run.path).table("acts")[-1]

        talk.act, talk.town = act, town
        yield talk


def standing(resident):
    return [
        (c.what, name_of(sector_of(c.address)), c.start / HOUR)
        for c in resident.commitments
        if c.state == "accepted"
    ]


@pytest.mark.parametrize(
    ("what", "left"),
    [
        *(
            (ours, [])
            for ours in ("dinner plans", "the dinnertime thing", "our plan", "tomorrow's meeting", "")
        ),
        *((other, AS_AGREED) for other in ("gym membership", "my dentist appointment", "something else")),
    ],
)
async def test_only_what_is_called_by_the_promises_name_or_as_any_meeting_is_called_off(talk, what, left):
    klaus, _ = await talk(DINNER, ("That is off now.", {"act": "cancellation", "what": what}))
    assert standing(klaus) == left


async def test_a_new_place_is_the_one_that_was_said(talk):
    heard = {"act": "reschedule", "what": "dinner", "where": "the pub", "place": "Hobbs Cafe"}
    klaus, _ = await talk(DINNER, ("I would rather be in Johnson Park.", heard))
    assert standing(klaus) == [("dinner", "Johnson Park", 43)]


@pytest.mark.parametrize(
    ("heard", "what"),
    [
        ({"act": "reschedule", "what": "our walk"}, "a get-together"),
        ({"act": "invitation", "occasion": "a walk"}, "a walk"),
        ({"act": "invitation", "occasion": "a party"}, "a get-together"),
    ],
)
async def test_an_hour_completes_the_invitation_under_discussion(talk, heard, what):
    walk = "A walk in the park tomorrow?", {"act": "invitation", "day": "tomorrow", "where": "the park"}
    klaus, _ = await talk(walk, ("Say 7 pm.", heard | {"time": "7 pm"}))
    assert standing(klaus) == [(what, "Johnson Park", 43)]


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


@pytest.mark.parametrize(("label", "goes_on"), [("stop", False), ("continue", True)])
async def test_a_task_ends_when_it_is_no_longer_needed(talk, label, goes_on):
    errand = "Say hello to John.", {"act": "request to tell", "to": "John Lin", "message": "Hello."}
    heard, reread = ("I have seen him myself.", {"act": "statement"}), {"act": "request to stop"}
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


@pytest.mark.parametrize(
    ("line", "foreign"),
    [
        ("¿Vienes mañana?", True),
        ("明天见", True),
        ("Wir gehen morgen zusammen essen", True),
        ("drinks?", False),
        ("Meet at the café 👍", False),
    ],
)
def test_only_a_line_that_is_surely_not_english_asks_for_another_language(line, foreign):
    assert is_foreign(line) == foreign


@pytest.mark.parametrize("that", ["Is the library closing?", "Robin asks if the library is closing."])
async def test_a_question_that_is_called_a_statement_is_no_news(talk, that):
    await talk(("Is the library closing?", {"act": "statement", "that": that}))
    assert (await talk.act())["kind"] == "ask"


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


async def test_a_day_that_the_model_calls_by_its_date_is_the_day_that_was_said(talk):
    line = "Dinner at the pub tomorrow at 7 pm? I leave on Saturday."
    klaus, _ = await talk((line, DINNER[1] | {"day": "February 14"}))
    assert standing(klaus) == AS_AGREED


async def test_a_resident_does_not_speak_of_themselves_as_another(talk):
    _, reply = await talk(("Good day.", {"act": "greeting"}), first_reply="Klaus will be delighted.")
    assert reply == "I shall be glad."


async def test_a_place_and_an_hour_that_are_only_mentioned_make_no_promise(talk):
    heard = "I dine with my aunt at the pub tomorrow at 7 pm.", DINNER[1]
    klaus, reply = await talk(
        heard, second_look="not for me", hinted="mentioned", reread={"act": "statement"}
    )
    assert (standing(klaus), reply) == ([], "On second thoughts, yes.")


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


@pytest.mark.parametrize(("message", "last"), [("Is the shop open?", "report"), ("The shop is open.", "say")])
async def test_whoever_sends_a_question_is_brought_the_answer(talk, message, last):
    klaus, _ = await talk(
        ("See John for me.", {"act": "request to ask", "to": "John Lin", "message": message})
    )
    assert klaus.task.task.steps[-1].do == last


@pytest.mark.parametrize(("act", "ends"), [("request to walk along", True), ("request to wait", False)])
async def test_a_goodbye_ends_a_walk_together_and_no_other_task(talk, act, ends):
    klaus, _ = await talk(("Do this for me.", {"act": act}), ("So long, then.", {"act": "farewell"}))
    assert (klaus.task is None) == ends


@pytest.mark.parametrize(("line", "sent"), [("Tell John hello.", True), ("Get to Johnson Park.", False)])
async def test_a_name_inside_another_word_names_nobody(talk, line, sent):
    klaus, _ = await talk((line, {"act": "request to tell", "to": "John Lin", "message": "Hello."}))
    assert (klaus.task is not None) == sent


@pytest.mark.parametrize(("act", "goes_on"), [("cancellation", False), ("thanks", True)])
async def test_a_word_to_someone_who_is_setting_off_is_answered(talk, act, goes_on):
    errand = "Say hello to John.", {"act": "request to tell", "to": "John Lin", "message": "Hello."}
    klaus, reply = await talk(errand, ("One more thing.", {"act": act}))
    assert reply == "Very well, indeed then so."
    assert (klaus.task is not None) == goes_on


async def test_an_article_that_two_things_share_does_not_make_them_one(talk):
    line, heard = DINNER
    klaus, _ = await talk(
        (line, heard | {"occasion": "dinner with the family"}),
        ("That is off now.", {"act": "cancellation", "what": "the gym"}),
    )
    assert len(standing(klaus)) == 1


@pytest.mark.parametrize(
    ("line", "promised"),
    [
        ("Dinner at the pub tomorrow at 7 pm or maybe 8?", False),
        ("Dinner at the pub tomorrow at six or seven?", False),
        ("Dinner at the pub tomorrow or Friday at 7 pm?", False),
        ("Dinner tomorrow at 7 pm, at the pub or Hobbs Cafe?", False),
        ("Dinner at the pub tomorrow at 7 pm, for two or three hours?", True),
        ("Dinner at the pub tomorrow at 7 pm, or are you busy?", True),
        ("I hate the park or the college. Dinner tomorrow at 7 pm at the pub?", True),
    ],
)
async def test_a_choice_of_times_or_places_is_asked_about(talk, line, promised):
    klaus, reply = await talk((line, DINNER[1] | {"place": "The Rose and Crown Pub"}))
    assert standing(klaus) == (AS_AGREED if promised else [])
    assert (reply == "Could you say more?") != promised


async def test_a_choice_of_times_is_settled_by_the_next_line(talk):
    offer = "Dinner at the pub tomorrow at six or seven?", DINNER[1]
    klaus, _ = await talk(offer, ("Make it 7 pm.", DINNER[1]))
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


async def test_a_claim_that_was_copied_as_a_mere_subject_is_kept_in_the_speakers_words(talk):
    line = "The bridge shuts in March."
    await talk((line, {"act": "statement", "that": "Robin informs about the bridge."}))
    assert line in (await talk.act())["text"]


@pytest.mark.parametrize(
    ("question", "first_reply", "stands"),
    [
        ("Who won the regatta?", "That was Zebedee, by 3 lengths.", False),
        ("Do you know who won the regatta?", "That was Zebedee.", False),
        ("How many boats raced?", "There were 3.", False),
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

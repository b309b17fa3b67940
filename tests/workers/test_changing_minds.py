"""A visitor builds a plan over several lines, changes it and takes it back, as a small model reads them."""

import pytest

from tests.support.misreading import AS_AGREED, DINNER, standing
from townsfolk_workers.policies.rules.language.cues import is_foreign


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


@pytest.mark.parametrize("what", ["dinner", "Johnson Park"])
async def test_a_new_place_is_the_one_that_was_said(talk, what):
    heard = {"act": "reschedule", "what": what, "where": "the pub", "place": "Hobbs Cafe"}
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


async def test_a_day_that_the_model_calls_by_its_date_is_the_day_that_was_said(talk):
    line = "Dinner at the pub tomorrow at 7 pm? I leave on Saturday."
    klaus, _ = await talk((line, DINNER[1] | {"day": "February 14"}))
    assert standing(klaus) == AS_AGREED


async def test_a_resident_does_not_speak_of_themselves_as_another(talk):
    _, reply = await talk(("Good day.", {"act": "greeting"}), first_reply="Klaus will be delighted.")
    assert reply == "I shall be glad."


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


async def test_a_claim_that_was_copied_as_a_mere_subject_is_kept_in_the_speakers_words(talk):
    line = "The bridge shuts in March."
    await talk((line, {"act": "statement", "that": "Robin informs about the bridge."}))
    assert line in (await talk.act())["text"]

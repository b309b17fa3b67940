import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk_workers.models import answers
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.language.invitations import gathering_in, invites
from townsfolk_workers.policies.rules.language.times import in_words, when
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, Calendar
from townsfolk_worlds.decency import is_romantic

MONDAY_AT_NINE = 9 * HOUR


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("tomorrow from 5 pm to 7 pm", 41, 43),
        ("on February 14th, 5-7pm", 41, 43),
        ("Feb 15 at 10:30 a.m.", 58.5, 59.5),
        ("the 16th of February at noon", 84, 85),
        ("at seven tonight", 19, 20),
        ("Wednesday at half past six", 66.5, 67.5),
        ("in half an hour", 9.5, 10.5),
        ("Good morning! Shall we meet at 3?", 15, 16),
        ("明天下午三点", 39, 40),
        ("2月15日晚上7点半", 67.5, 68.5),
    ],
)
def test_a_time_is_understood_as_people_say_it(words, start, end):
    assert when(words, Calendar(), MONDAY_AT_NINE) == (start * HOUR, end * HOUR)


@pytest.mark.parametrize(
    "words",
    ["I have 3 cats", "yesterday at 5 pm", "next month at 5 pm", "at 7 am", "on June 3 at 5 pm", "at 77"],
)
def test_what_is_past_far_off_or_no_time_is_not_taken_for_one(words):
    assert when(words, Calendar(), MONDAY_AT_NINE) is None


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 20 * DAY // (15 * MINUTE)), st.integers(1, 20))
def test_a_time_put_in_words_is_heard_as_the_same_time(quarters, length):
    start = MONDAY_AT_NINE + quarters * 15 * MINUTE
    span = start, start + length * 15 * MINUTE
    assert when(in_words(*span, Calendar(), MONDAY_AT_NINE), Calendar(), MONDAY_AT_NINE) == span


@pytest.mark.parametrize(
    ("words", "what", "place", "host"),
    [
        (
            "I'm hosting a chess night at the pub tomorrow at 8 pm.",
            "a chess night",
            "Rose and Crown",
            "Robin",
        ),
        ("Let's have lunch at Hobbs Cafe at noon.", "lunch", "Hobbs Cafe", "Robin"),
        ("Come to Sam's rally in the park today at 4 pm!", "a rally", "Johnson Park", "Sam Moore"),
    ],
)
def test_a_gathering_is_made_out_from_words_alone(ville, words, what, place, host):
    found = gathering_in(words, ville, MONDAY_AT_NINE, "Robin")
    assert (found.what, found.host) == (what, host)
    assert place in found.address


@pytest.mark.parametrize(
    "words", ["Come to the moon at 5 pm.", "Come to the park some day.", "The cafe shuts at 8 pm."]
)
def test_without_a_real_place_a_time_and_an_occasion_there_is_no_gathering(ville, words):
    assert gathering_in(words, ville, MONDAY_AT_NINE, "Robin") is None


def test_an_invitation_is_told_from_news():
    assert invites("Would you like to come?")
    assert not invites("There's a fair in the park.")


@pytest.mark.parametrize(
    ("line", "passed_on"),
    [
        ("Hello! I'm moving to Lisbon.", ["Kim is moving to Lisbon."]),
        ("Did you know the mill has burnt down?", ["The mill has burnt down."]),
        ("My sister sold my bicycle.", ["Kim's sister sold their bicycle."]),
        ("How are you today? Nice one.", []),
    ],
)
def test_what_was_said_is_passed_on_in_the_third_person(line, passed_on):
    assert [hearsay.reported(statement, "Kim") for statement in hearsay.statements(line)] == passed_on


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ("By the way, my pub turns ten this year.", "Your pub"),
        ("I'm writing a new series of books.", "A new series"),
        ("I moved here from a big city.", ""),
    ],
)
def test_the_topic_of_a_line_can_be_echoed(line, echo):
    assert hearsay.topic(line) == echo


def test_facts_are_gossip_but_praise_and_manners_of_speaking_are_not():
    assert hearsay.is_gossip("I'm opening a bakery.")
    assert not hearsay.is_gossip("We've been through so much together.")
    assert not hearsay.is_gossip("Kim is a great candidate.")
    assert hearsay.statements("Enjoy the new job. I'd better get back to work.") == ()


@pytest.mark.parametrize(
    ("statement", "news"),
    [
        ("I'm writing a novel.", True),
        ("My pub turns ten this year.", True),
        ("I have to sell my boat.", True),
        ("I have to go now.", False),
        ("I can't believe it.", False),
        ("I might come, but I'm not sure.", False),
        ("The mill has burnt down.", False),
    ],
)
def test_only_what_tells_of_the_speakers_life_is_worth_a_memo(statement, news):
    assert hearsay.is_own_news(statement) == news


def test_talk_of_an_unnamed_it_is_not_passed_on():
    assert not hearsay.is_gossip("I've heard some folks say it's in the blood.")
    assert hearsay.is_gossip("Selma has stolen an egg.")


@pytest.mark.parametrize(
    ("line", "claims"),
    [
        ("We need more chairs.", False),
        ("We opened a bakery in Leeds last year.", False),
        ("We sailed to Iceland together.", True),
        ("You and I went to school in Leeds.", True),
    ],
)
def test_only_a_past_with_the_listener_is_a_shared_one(line, claims):
    assert hearsay.claims_shared_past(line) == claims


def test_of_two_places_the_one_that_is_gone_to_is_meant(ville):
    words = "I'm coming from Oak Hill College, so let's meet at Hobbs Cafe at 3 pm."
    assert "Hobbs Cafe" in gathering_in(words, ville, MONDAY_AT_NINE, "Robin").address


@pytest.mark.parametrize(
    "line",
    [
        "Take off your muddy boots.",
        "It is fire retardant.",
        "I roasted chicken breasts.",
        "A niggling doubt.",
    ],
)
def test_the_word_filters_pass_innocent_lines(line):
    assert answers.speech(line, "Kim") == line and not is_romantic(line)


@pytest.mark.parametrize("line", ["Take off your dress.", "Take off your boots and your dress."])
def test_an_innocent_phrase_is_no_cover(line):
    assert is_romantic(line)

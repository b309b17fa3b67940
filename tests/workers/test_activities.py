import re
from types import SimpleNamespace

import pytest

from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.rules.language import activities
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import HOUR

NOON = Block(start=12 * HOUR, end=13 * HOUR, activity="at the fair", address="", emoji="")


def read(text, english=True):
    return activities.read(SimpleNamespace(name="Zoë", world=SimpleNamespace(in_english=english)), text, NOON)


@pytest.mark.parametrize(
    "text", ["having lunch", "slowly stirring the soup", "window-shopping", "at the fair"]
)
def test_something_done_or_the_routines_own_words_stand(text):
    assert read(text) == text


@pytest.mark.parametrize("text", ["free", "free time in the evening", "Hobbs Cafe", "having dinner at home"])
def test_words_handed_back_from_the_prompt_and_untimely_meals_do_not(text):
    with pytest.raises(UnusableError):
        read(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I am checking the product shelf to make", "checking the product shelf"),
        ("I am setting out the cups for the", "setting out the cups"),
        ("I am wiping the counter and", "wiping the counter"),
        ("I am listening to the radio", "listening to the radio"),
        ("I am looking around", "looking around"),
        ("I am settling in", "settling in"),
    ],
)
def test_words_that_were_cut_short_end_with_a_whole_phrase(text, words):
    assert read(text) == words


def test_other_languages_need_no_english_verb():
    assert read("吃午饭", english=False) == "吃午饭"


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("wiping down the counter", "wiping down the counter"),
        (
            "minding the grocery counter at The Willows Market and Pharmacy",
            "minding the grocery counter at The Willows Market",
        ),
        ("ringing up a big purchase for a local building contractor", "ringing up a big purchase"),
    ],
)
def test_a_long_activity_can_be_written_whole_and_is_cut_between_phrases(ville, written, label):
    assert re.match(activities.pattern_for(ville), f"I am {written}")
    assert activities.shortened(written) == label


@pytest.mark.parametrize(
    ("activity", "allowed"),
    [
        *((meal, False) for meal in ("having lunch", "having dinner", "having a late supper", "eating out")),
        *((other, True) for other in ("having coffee", "having a drink", "hiking", "exercising", "reading")),
    ],
)
def test_a_free_hour_cannot_begin_as_a_meal(ville, activity, allowed):
    assert bool(re.match(activities.pattern_for(ville, meals=False), f"I am {activity}")) == allowed


@pytest.mark.parametrize(
    ("activity", "place"),
    [
        ("reading in the Oak Hill College library", "the Ville:Oak Hill College:library"),
        ("reading in the library of Oak Hill College", "the Ville:Oak Hill College:library"),
        ("listening in the Oak Hill College classroom", "the Ville:Oak Hill College:classroom"),
        ("writing to Oak Hill College", None),
    ],
)
def test_a_room_that_is_named_with_its_building_is_where_it_is_done(ville, activity, place):
    assert activities.place_in(activity, ville) == place

"""From a day and a time, as a model copies them out, to a moment."""

import re

import pytest

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.policies.rules.language import copying
from townsfolk_workers.policies.rules.language.moments import day_pattern, span_of
from townsfolk_worlds.calendar import DAY, HOUR, Calendar

MONDAY_AT_TEN = 10 * HOUR
TEA = Gathering(what="tea", address="", start=DAY + 15 * HOUR, end=DAY + 16 * HOUR)


def start_of(day, time, **options):
    assert re.match(day_pattern(Calendar()), day)
    span = span_of(day, time, Calendar(), MONDAY_AT_TEN, **options)
    return span and round(span[0] / HOUR, 2)


@pytest.mark.parametrize(
    ("day", "time", "hour"),
    [
        ("", "quarter past 4", 16.25),
        ("", "in a quarter of an hour", 10.25),
        ("", "in an hour and a half", 11.5),
        ("", "in 20 min", 10.33),
        ("", "half 4", 16.5),
        ("", "11", 11),
        ("", "9", 21),
        ("tonight", "eleven", 23),
        ("tomorrow", "one", 37),
        ("tomorrow", "noon", 36),
        ("tomorrow", "ten to five", 40.83),
        ("tomorrow", "quarter to eleven", 34.75),
        ("tomorrow", "7 in the morning", 31),
        ("tomorrow", "15h30", 39.5),
        ("Wednesday", "4ish", 64),
        ("February 16", "17:00", 89),
        ("in 3 days", "2 pm", 86),
        *((day, "5 pm", None) for day in ("yesterday", "last Friday", "every Friday")),
        ("today", "7 am", None),
        ("tomorrow", "", None),
        ("tomorrow", "in the afternoon", None),
    ],
)
def test_a_time_is_resolved_as_people_mean_it(day, time, hour):
    assert start_of(day, time) == hour


def test_am_or_pm_goes_by_the_occasion_and_then_by_what_is_open():
    assert start_of("tomorrow", "8", context="Breakfast together?") == 32
    assert start_of("tomorrow", "8", context="Dinner together?") == 44
    assert start_of("tomorrow", "9", suits=lambda start: start % DAY >= 16 * HOUR) == 45


def test_a_span_keeps_its_end():
    assert span_of("tomorrow", "5 to 7 pm", Calendar(), MONDAY_AT_TEN) == (41 * HOUR, 43 * HOUR)


@pytest.mark.parametrize(
    ("day", "time", "hour"),
    [
        ("", "an hour later", 40),
        ("", "30 minutes earlier", 38.5),
        ("", "4", 40),
        ("Friday", "", 111),
        ("", "1 day later", 63),
    ],
)
def test_what_a_change_leaves_unsaid_stays_as_it_was(day, time, hour):
    assert start_of(day, time, moving=TEA) == hour


@pytest.mark.parametrize(
    ("words", "copied", "meant"),
    [
        ("Shall we go to the park at half past ten?", "10:15 am", "at 10:30"),
        ("Shall we go to the park at half past ten?", "10:30", "10:30"),
        ("Can you be at the pub at twenty to five?", "4:40 pm", "4:40 pm"),
        ("Are you up for the cafe in half an hour?", "2 pm", "in 30 minutes"),
        ("We could meet at 3 or at 6, what do you say?", "9 am", ""),
        ("Meet me at the bench, you know the one.", "9 am", ""),
        ("I get off work at 5, and we could have a drink some time.", "", ""),
    ],
)
def test_a_made_up_time_gives_way_to_the_only_one_that_was_said(words, copied, meant):
    assert copying.time_as_said(words, copied) == meant


@pytest.mark.parametrize(
    ("words", "copied", "meant"),
    [
        ("Could you come to the pub tomorrow?", "Monday", "tomorrow"),
        ("Are you free on Friday?\nYes.\nThen see you at the pub.", "today", "friday"),
        ("Could you come on Friday or on Saturday?", "Monday", ""),
        ("Kommst du am Freitag in den Park?", "Friday", "Friday"),
    ],
)
def test_a_made_up_day_gives_way_to_the_only_one_that_was_said(ville, words, copied, meant):
    assert copying.day_as_said(words, copied, ville.calendar, 0) == meant

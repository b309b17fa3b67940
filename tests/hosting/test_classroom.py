"""One rude pupil among thirty. How long the others wait is measured by the `classroom` benchmark."""

from tests.support.classroom import PUPILS, hold_lesson
from townsfolk_server.runs.records import Records


def test_one_pupil_doing_his_worst_takes_no_reply_from_the_others_and_adds_little_to_the_bill(hamlet):
    hamlet.admin("door", public=True, seats_per_address=PUPILS + 1)
    calm = hold_lesson(hamlet, rude=False, speed=360)
    # A new limit lets the second class bring its own names.
    hamlet.admin("door", seats_per_address=PUPILS)
    rowdy = hold_lesson(hamlet, rude=True, speed=360)

    assert calm.replies == rowdy.replies == 2 * (PUPILS - 1)
    assert rowdy.tokens < 1.3 * calm.tokens
    assert rowdy.refusals.keys() >= {"screened", "share", "name_staff", "seats", "interview 429", "talks 404"}
    with Records(hamlet.path) as records:
        assert not records.events("text LIKE '%0142%' OR text LIKE '%fuck%' OR text LIKE '%wisteria%'")
        assert records.last_time() < 12 * 3600

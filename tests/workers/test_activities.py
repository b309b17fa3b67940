"""From what a model says that it is doing to a label for the map."""

import re

import pytest

from townsfolk_workers.policies.rules.language.activities import pattern_for, shortened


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
    assert re.match(pattern_for(ville), f"I am {written}")
    assert shortened(written) == label

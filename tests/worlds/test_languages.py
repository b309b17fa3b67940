"""A world in another language has no English activities."""

import re

import pytest

from townsfolk_worlds.kinds import ACTIVITIES
from townsfolk_worlds.languages import built_in_phrases
from townsfolk_worlds.making.generating import generate_world
from townsfolk_worlds.routine import routine_day


def activities(world, days=3):
    blocks = [
        b for sheet in world.residents for day in range(days) for b in routine_day(world, sheet, day, 0)
    ]
    return {step.activity for block in blocks for step in (block, *block.steps)}


@pytest.fixture
def plain(town):
    """With nothing in the residents' files but homes and work."""
    for name, keys in {
        "nora-quill": "name: Nora Quill\nhome: Ivy Cottage\nworks_at: Kettle Cafe",
        "tomas-reed": "name: Tomas Reed\nhome: Mill House\nmeals: {lunch: noon @ Kettle Cafe}",
        "wren-ashby": "name: Wren Ashby\nhome: Mill House\noccupation: painter",
    }.items():
        town.write(f"residents/{name}.yaml", keys)
    return town


def test_every_built_in_activity_has_a_translation():
    phrases = built_in_phrases()
    assert {activity.do for activity in ACTIVITIES} <= {p for p, words in phrases.items() if len(words) == 5}
    steps = {step.partition(" @")[0] for activity in ACTIVITIES for step in activity.steps}
    assert not (steps | activities(generate_world(30, 1))) - set(phrases)


@pytest.mark.parametrize(
    ("language", "asleep"), [("中文", "睡觉"), ("Simplified Chinese", "睡觉"), ("Spanish", "durmiendo")]
)
def test_a_day_is_in_the_worlds_language(plain, language, asleep):
    plain.add("world.yaml", f"language: {language}\n")
    world = plain.load()
    done = activities(world) | {habit.activity for sheet in world.residents for habit in sheet.pastimes}
    assert asleep in done and len(done) > 10 and not done & set(built_in_phrases())
    assert not [activity for activity in done if re.search(r"ing\b", activity)]


def test_another_language_gets_emoji_until_it_gives_its_own_words(plain):
    plain.add("world.yaml", "language: Swahili\n")
    assert 'Give yours under "phrases"' in plain.warnings()[0]
    plain.add("world.yaml", "phrases: {sleeping: analala}\n")
    assert [activity for activity in activities(plain.load()) if activity.isascii()] == ["analala"]
    plain.change("world.yaml", "{sleeping", "{sleping")
    assert 'Did you mean "sleeping"?' in plain.problem()

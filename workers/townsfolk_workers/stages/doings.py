"""Reads what a model says that someone does, for a block of a plan or for a step."""

import re

from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import DAY, HOUR

MEAL_HOURS = {"breakfast": (3, 12), "lunch": (10, 16), "dinner": (15, 24), "supper": (15, 24)}
DOING = re.compile(r"(?:\w+ly )?[\w-]+ing\b")


def read(thinking: Thinking, text: str, block: Block) -> str:
    """The activity for a block. A weak model hands back words of its prompt, like "free" or a place."""
    activity = answers.activity(text, thinking.name)
    if activity == block.activity:
        return activity
    if thinking.english and not DOING.match(activity):
        raise UnusableError("not something that one does")
    if not _suits_the_hour(activity, block.start):
        raise UnusableError("a meal at the wrong hour")
    return activity


def _suits_the_hour(activity: str, start: float) -> bool:
    """Nobody has lunch at seven by a slip of the pen."""
    meals = re.findall(
        r"\b(?:eat|hav|enjoy|grabb)\w* (?:\w+ ){0,2}?(breakfast|lunch|dinner|supper)", activity.lower()
    )
    return all(MEAL_HOURS[meal][0] <= start % DAY / HOUR < MEAL_HOURS[meal][1] for meal in meals)

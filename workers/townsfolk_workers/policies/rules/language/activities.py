"""Whether what a model says that someone does is an activity, and suits the hour."""

import re
from collections.abc import Iterable

from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.world import World

MEAL_HOURS = {"breakfast": (3, 12), "lunch": (10, 16), "dinner": (15, 24), "supper": (15, 24)}
MEAL = re.compile(r"\b(?:eat|hav|enjoy|grabb)\w* (?:\w+ ){0,2}?(breakfast|lunch|dinner|supper)")
BEDTIME = re.compile(r"(?:going to|getting (?:ready for|to|into)) (?:bed|sleep)\b|sleeping")
DOING = re.compile(r"(?:\w+ly )?\w[\w-]*ing\b")
LOOSE_END = re.compile(
    r"(?: (?:to|for|with|at|in|on|of|and|or|from|about|as|by))* (?:an?|the|my|his|their|its|some)$"
    r"|(?: (?:to|for|with|at|of|and|or|from|as|while|that|so|is|are))+$"
    r"| to (?:ensure|make|keep|get|help|be)$"
)
"""What is left hanging where words were cut off."""
NOTHING_DONE = re.compile(
    r"(?:(?:no|some|any|every)thing|morning|evening|none|null|free|n/a)\b", re.IGNORECASE
)
NO_MEAL = "([a-df-gi-z]|e[b-z]|h[b-z]|ha[a-uw-z]|having (co|t|a [a-km-z]))"
"""Any start but "eating" or "having lunch" and its like. A schema's pattern cannot look ahead."""
LABEL_WORDS = 8
PHRASE_STARTS = frozenset(("about", "and", "at", "by", "for", "from", "in", "on", "to", "while", "with"))


def pattern_for(world: World, *, meals: bool = True) -> str:
    """What a schema holds an activity to. It is one clause, and in English "I am" draws out an -ing verb.

    A model that is stopped short runs its last words together, so the limit is loose and `shortened` cuts. A
    pattern that demands the -ing itself gets words such as "havebreakfasting".
    """
    if not world.in_english:
        return r'^[^"\\:{} -][^"\\:{}]+$'
    word = r'[^"\\:{},;. ]+'
    return f"^I am {'[a-z]' if meals else NO_MEAL}{word}( {word}){{0,{2 * LABEL_WORDS}}}[.]?$"


def shortened(activity: str) -> str:
    """Asked for five words, a model writes fifteen. They are cut where a phrase begins."""
    words = activity.split()
    cuts = [n for n, word in enumerate(words[: LABEL_WORDS + 1]) if n > 1 and word in PHRASE_STARTS]
    return " ".join(words[: cuts[-1]]) if cuts and len(words) > LABEL_WORDS else activity


def doing(thinking: Thinking, text: str, usual: str = "") -> str:
    """A weak model hands back words of its prompt, like "free" or a place, or an order like "fix sink".

    The `usual` activity passes however it is worded.
    """
    text = text if usual and usual in text else shortened(text.removeprefix("I am "))
    activity = answers.activity(text, thinking.name)
    activity = activity if activity == usual else LOOSE_END.sub("", activity)
    is_verb = DOING.match(activity) or not thinking.world.in_english
    if activity != usual and (not is_verb or NOTHING_DONE.match(activity)):
        raise UnusableError("not something that one does")
    return activity


def read(thinking: Thinking, text: str, block: Block) -> str:
    """The activity for a block, whose own activity always passes."""
    activity = doing(thinking, text, block.activity)
    if activity != block.activity and not _suits_the_hour(activity, block.start):
        raise UnusableError("a meal at the wrong hour")
    return activity


def place_in(activity: str, world: World) -> Address | None:
    """Where its own words say that it is done."""
    return where("".join(re.findall(r" (?:at|in) .*", activity)), world)


def repeats(activity: str, routine: Iterable[Block]) -> bool:
    """Whether it is sleep, or a meal that the routine already has. Neither is a use of free time."""
    had = {meal for block in routine for meal in MEAL.findall(block.activity.lower())}
    return bool(BEDTIME.match(activity) or had.intersection(MEAL.findall(activity.lower())))


def _suits_the_hour(activity: str, start: float) -> bool:
    """Nobody has lunch at seven by a slip of the pen."""
    hours = (MEAL_HOURS[meal] for meal in MEAL.findall(activity.lower()))
    return all(first <= start % DAY / HOUR < last for first, last in hours)

"""Gatherings, as made out from what was said. Nothing but the words passes from speaker to listener."""

import re

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.policies.rules.language.copying import is_one_of_two, offers_two_times
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.language.times import in_words, when
from townsfolk_worlds.address import Address
from townsfolk_worlds.calendar import spoken_time
from townsfolk_worlds.world import World

INVITING = re.compile(
    r"\b(?:(?:would|will|can|could|do|won't) you\b.{0,30}\b(?:come|join|meet|(?:like|want|care) (?:to"
    r"|for)|be there|make it)"
    r"|you(?: all)? (?:should|must|have to|gotta)|invit|hope (?:you|to see)|(?:love|like) (?:for |it if )?you"
    r"|let's|shall we|see you(?! (?:a?round|about|later|soon|next time|sometime))"
    r"|wanna|want to (?:come|join|meet|grab|get|have|go)|(?:how|what) about|care to"
    r"|are you (?:free|coming|in)\b|(?:is|are) welcome|you're welcome to|why don't)"
    r"|(?:^|[.!?,;:] )(?:and |so |please |do )?(?:come|join|meet|drop by|stop by|swing by)\b|一起|邀请"
    r"|[来见].*[吧吗]",
    re.IGNORECASE,
)
HOSTING = (
    r"(?:throw|host|hav|hold|giv|organi[sz]|put|plann?)(?:ing)?(?: on)?"
    r"(?: having| hosting| throwing| to \w+)?"
)
OCCASION = re.compile(
    rf"\b(?:{HOSTING}|(?:come|coming|invited?(?: you)?) (?:along )?to|for|there(?:'s| is| will be))"
    r" ((?:an?|my|our|the|\w+'s) "
    r"(?:(?!(?:at|in|on|from|with|to|is|today|tonight|tomorrow|this|next)\b)[\w'’-]+ ?){1,6})",
    re.IGNORECASE,
)
MEAL = re.compile(r"\b(?:breakfast|brunch|lunch|dinner|coffee|tea|drinks)\b", re.IGNORECASE)
SPEAKER_HOSTS = re.compile(
    rf"\b(?:I|we)(?:'m|'re| am| are|'ll be| will be)? (?:also )?{HOSTING}|\bto (?:my|our)\b|我", re.I
)
UNSURE = re.compile(
    # A refusal or a negation, the past, a habit, a supposition, or someone else's words.
    r"\b(?:not|no|never|nobody|cannot|cant|wont|dont|sorry|afraid|cancel\w*|called off|is off|instead"
    r"|forget)\b"
    r"|(?<!why do)(?<!wo(?=n't you))n't\b"
    r"|\b(?:yesterday|ago|last|was|were|used to|did|had|met|went|came|remember)\b"
    r"|\b(?:every|usually|always|often|sometimes|normally|(?:mon|tues|wednes|thurs|fri|satur|sun)days)\b"
    r"|\b(?:if(?! you)|imagine|suppose|pretend|wish|someday|one day|maybe|might|whether|ever)\b"
    r"|\b(?:said|says|told|asked|invited|heard|wrote)\b|[\"“”]|[不没别]|昨|每|以前|如果",
    re.IGNORECASE,
)
CALLING_OFF = re.compile(
    r"\b(?:(?:can't|cannot|won't be able to) (?:make it|come)|(?:have|need|got) to (?:cancel"
    r"|call (?:it )?off)"
    r"|let's (?:cancel|call (?:it )?off|forget (?:about )?(?:it|today|tonight|tomorrow))"
    r"|(?:I'm|I am|decided) not (?:to come|to go|coming|going to (?:come|go)))\b|去不了|来不了|取消",
    re.IGNORECASE,
)
NOT_MEANT = re.compile(
    r"\?|？|\b(?:if|unless|said|says|told|thought|he|she|they|but|not cancel\w*|don't)\b", re.IGNORECASE
)
LONG_AGO = -1e9
"""Seen from then, a day is named by its date and never as "tomorrow"."""


def invites(text: str) -> bool:
    return INVITING.search(text.replace("’", "'")) is not None and not is_unsure(text)


def is_unsure(text: str) -> bool:
    """Whether anything in the words could make them other than a plan. The rules then do nothing."""
    return UNSURE.search(text.replace("’", "'")) is not None


def calls_off(text: str) -> bool:
    return CALLING_OFF.search(text.replace("’", "'")) is not None and not NOT_MEANT.search(text)


def gathering_in(text: str, world: World, now: float, speaker: str, here: Address = "") -> Gathering | None:
    """The gathering that the words give a place and a time to come for, if they do."""
    span = when(text, world.calendar, now)
    address = span and where(text, world, speaker, here)
    if not span or not address:
        return None
    if is_one_of_two(text, address, world) or offers_two_times(text, spoken_time(span[0]), world.calendar):
        return None
    text = text.replace("’", "'")
    place = world.label(address).casefold()
    occasions = [found.strip() for found in OCCASION.findall(text)]
    what = next((found for found in occasions if found.split(" ", 1)[1].casefold() not in place), "")
    meal = MEAL.search(text)
    if not (what or meal or invites(text) or SPEAKER_HOSTS.search(text)):
        return None
    host = speaker if SPEAKER_HOSTS.search(text) else host_named(text, world) or ("" if what else speaker)
    what = re.sub(r"^(?:my|our|the|an?|\w+'s) ", "", what, flags=re.IGNORECASE)
    what = (
        f"{'an' if what[0].lower() in 'aeiou' else 'a'} {what}"
        if what
        else meal[0].lower()
        if meal
        else "a get-together"
    )
    return Gathering(what=what, address=address, start=span[0], end=span[1], host=host)


def particulars(gathering: Gathering, world: World, now: float) -> str:
    """Such as "at the Corner Cafe tomorrow at 5 pm"."""
    return (
        f"at {world.label(gathering.address)} {in_words(gathering.start, gathering.end, world.calendar, now)}"
    )


def announced(gathering: Gathering, world: World, now: float, speaker: str) -> str:
    """The gathering in one sentence, as `speaker` would put it at `now`."""
    host = gathering.host
    lead = "I'm having" if host and host == speaker else f"{host} is having" if host else "There's"
    return f"{lead} {gathering.what} {particulars(gathering, world, now)}."


def host_named(text: str, world: World) -> str:
    """The resident in "Kim's party" or "Kim is having a party"; or nobody."""
    named = (
        s.name
        for s in world.residents
        if re.search(rf"\b{re.escape(s.first_name)}(?: \w+)?(?:'s| is {HOSTING})", text)
    )
    return next(named, "")

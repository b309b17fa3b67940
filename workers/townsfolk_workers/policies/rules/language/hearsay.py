"""What in a line could be passed on, and what in it calls for doubt."""

import re
from functools import lru_cache

from townsfolk_workers.models.answers import sentences

GREETING = re.compile(
    r"^(?:(?:(?:good )?(?:morning|afternoon|evening)|hi|hey|hello|oh|well|so|yo)\b[^,.!]{0,20}[,.!] *)+", re.I
)
LEAD_IN = re.compile(
    r"^(?:did you (?:hear|know)|have you heard|i hear(?:d)?|guess what|by the way|word is|you know"
    r"|listen|apparently|actually|anyway|as for me|(?:\w+ ){1,2}(?:told me|tells me|says))(?: that)?[,:]? +",
    re.IGNORECASE,
)
OWN = re.compile(r"\b(?:I|me|my|mine|myself|we|our|us)\b|我", re.IGNORECASE)
ADDRESSED = re.compile(r"\b(?:you|your)\b|你", re.IGNORECASE)
DANGLING = re.compile(
    r"^(?:it|that|this|they|he|she|and|but|yes|no|maybe|sure|sorry|thanks?)\b", re.IGNORECASE
)
WONDERING = re.compile(
    r"\b(?:curious|wonder(?:ing)?|not sure|to (?:know|find out) (?:who|what|if|how))\b", re.I
)
TOPIC = re.compile(
    r"(?<!from )(?<!about )(?<!with )(?<! in )(?<! of )\b(?:an?|my|our) "
    r"(?:(?!(?:and|at|about|for|from|in|is|are|has|on|of|that|to|with|will"
    r"|which|where|this|next)\b)[\w'-]+ ?){1,3}",
    re.IGNORECASE,
)
PLEASANTRY = re.compile(
    r"^(?:enjoy|have an?|good luck|take care|count me|let's|see |enough|if |yeah"
    r"|I(?:'d| hope| think| know| guess)"
    r"|I(?:'ve got better| don't care| can't promise|'m (?:glad|sure|sorry))|we should)",
    re.IGNORECASE,
)
IN_PASSING = re.compile(
    r"^I (?:might|may|(?:have|need|ought) to (?:go|run|get going)|must"
    r"|(?:can't|don't|didn't) (?:believe|know))\b",
    re.IGNORECASE,
)
VAGUE = re.compile(
    r"\b(?:we|us|our)\b|(?:\bis|'s) (?:an? |the |really |so )*(?:great|good|nice|perfect)\b"
    r"|\b(?:say|said|think|hear|heard) (?:it|that)'s\b",
    re.I,
)
COMMON_START = re.compile(r"(?:The|There|We|Our|An?|Some\w*|Every\w*|Last|Next|Today|Tomorrow|Yesterday)\b")
VERBS = {"'m": "is", " am": "is", "'ve": "has", "'ll": "will", " will": "will", " was": "was", " have": "has"}
THEY = (
    ("I am", "they are"),
    ("I'm", "they're"),
    ("I was", "they were"),
    ("I", "they"),
    ("me", "them"),
    ("[Mm]y", "their"),
)
PARTING = re.compile(
    r"\b(?:bye|goodbye|good night|farewell|see you (?:later|around)|gotta go|have to go)\b|再见", re.I
)
SHARED_PAST = re.compile(
    r"\b(?:(?:you )?remember (?:when|how|that time|our|me)|you (?:promised|owe|told|gave|lent|borrowed|said)"
    # "We" alone may be the speaker's own people.
    r"|(?:you and (?:I|me)|we(?=[^.!?]*\b(?:together|each other|you|your)\b)) "
    r"(?:\w+[^e\W]ed|went|had|were|grew|spent|drank|ate|saw|used to)|(?:we|you and I) (?:met"
    r"|go way back|are old)"
    r"|we(?:'ve| have) (?:met|known each other)|(?:I'm|I am|it's me,) your)\b|还记得|你答应|我们.{0,8}过",
    re.IGNORECASE,
)


# A line is read again at every later turn of its talk, by both speakers.
@lru_cache(maxsize=512)
def statements(line: str) -> tuple[str, ...]:
    """The sentences that state something and stand on their own, without their lead-ins."""
    found = []
    for sentence in sentences(line.replace("’", "'")):
        sentence = bare = GREETING.sub("", sentence)
        while (shorter := LEAD_IN.sub("", bare)) != bare:
            bare = shorter
        question = bare.endswith(("?", "？")) and not re.match(
            r"(?:did|have) you", sentence if bare != sentence else "", re.I
        )
        long_enough = len(bare.split()) >= (3 if bare.startswith("I'm a") else 4) or (
            not bare.isascii() and len(bare) >= 6
        )
        if long_enough and not (
            question or ADDRESSED.search(bare) or DANGLING.match(bare) or PLEASANTRY.match(bare)
        ):
            found.append(bare[0].upper() + bare[1:].rstrip(".!?") + ("." if bare[-1].isascii() else ""))
    return tuple(found)


def wonders(line: str) -> bool:
    """Whether the speaker wants to know something. That is no news to pass on."""
    return WONDERING.search(line) is not None


def is_gossip(statement: str) -> bool:
    """Whether a resident's statement is a fact about someone, rather than praise or a manner of speaking."""
    return not VAGUE.search(statement) and " says " not in reported(statement, "They")


def is_own_news(statement: str) -> bool:
    """Whether a statement tells something of its speaker's life, unlike "I have to go now."."""
    return bool(OWN.search(statement)) and not (IN_PASSING.match(statement) or wonders(statement))


def topic(line: str) -> str:
    """What the line is about, as the listener would echo it: "Your new book"; or nothing."""
    stated = statements(line)
    found = TOPIC.search(stated[0]) if stated else None
    if found is None or re.search(r"\b(?:few|lot|bit|little|while|good|great)\b|(?:ing|ed|ly) ?$", found[0]):
        return ""
    words = found[0].split()
    # In "My pub turns ten", the verb is the third word.
    if found.start() == 0 and len(words) == 4 and words[2].endswith("s"):
        del words[2:]
    echo = re.sub(r"^(?:my|our) ", "your ", " ".join(words), flags=re.IGNORECASE)
    return echo[0].upper() + echo[1:]


@lru_cache(maxsize=4096)
def reported(statement: str, speaker: str) -> str:
    """A statement as someone else would pass it on: "I'm moving." becomes "Kim is moving."."""
    if not OWN.search(statement):
        return statement
    if not statement.isascii() and "我" in statement:
        return statement.replace("我", speaker, 1)
    lead = next((lead for lead in VERBS if statement.startswith(f"I{lead} ")), None)
    if lead:
        statement = f"{speaker} {VERBS[lead]}{statement[len(lead) + 1 :]}"
    elif statement.startswith("My "):
        statement = f"{speaker}'s {statement[3:]}"
    else:
        first = statement[0].lower() if COMMON_START.match(statement) else statement[0]
        statement = f"{speaker} says {first}{statement[1:]}"
    # "They" needs no change of verb, and a listener may not know the speaker's pronouns anyway.
    for own, theirs in (
        *THEY,
        ("myself", "themselves"),
        ("[Ww]e", "they"),
        ("[Oo]ur", "their"),
        ("us", "them"),
    ):
        statement = re.sub(rf"\b{own}\b", theirs, statement)
    return statement


def addressed(statement: str) -> str:
    """A statement said back to its speaker: "I'm moving." becomes "you're moving."."""
    for own, yours in THEY:
        statement = re.sub(rf"\b{own}\b", re.sub("the[ym]", "you", yours).replace("their", "your"), statement)
    return statement


def claims_shared_past(line: str) -> bool:
    return SHARED_PAST.search(line.replace("’", "'")) is not None


def claims_only_meeting(line: str) -> bool:
    """Whether all that is claimed is to have met or talked before."""
    met = r"\bremember me\b|\bwe(?:'ve| have)? (?:met|talked|chatted|spoke)\b"
    return not claims_shared_past(re.sub(met, "", line.replace("’", "'"), flags=re.IGNORECASE))


def takes_leave(line: str) -> bool:
    return PARTING.search(line) is not None

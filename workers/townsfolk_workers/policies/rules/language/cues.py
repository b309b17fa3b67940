"""Words that show what a line, or a model's English gist of it, may be about.

They say which questions are worth putting to the model, and whether its gist bears out its answer.
"""

import re

from townsfolk_workers.policies.rules.language import gist
from townsfolk_workers.policies.rules.language.times import normalised

ENGLISH = re.compile(
    r"\b(?:the|you|u|at|and|with|to|for|it|let's|lets|we|my|our|your|can|could|would|shall|be|is|are|this|that"
    r"|what|how|about|see|meet|come|make|today|tonight|tomorrow|[a-z]+day)\b",
    re.IGNORECASE,
)
SHIFT = re.compile(r"\b(?:hours?|hrs?|min(?:ute)?s?|days?|weeks?|now|noon|midday|midnight)\b", re.IGNORECASE)
TIME = re.compile(rf"\d|{SHIFT.pattern}", re.IGNORECASE)
ASKING = re.compile(
    r"\b(?:please|favou?r|(?:could|can|would|will) you\b(?! come to| like| join| be)|go and|come with"
    r"|bring|fetch|lend|borrow|(?:get|give|show|follow) me|tell (?!me|you)|let (?:\w+ ){1,3}know|walk with"
    r"|wait (?:here|for me)|(?:have|take) this|this is for you)\b"
    r"|(?:^|[.!?,] )(?:stay|wait|hold|hang|grab|get|take|walk|pass|hand|give|go|run|ask|follow"
    r"|this way|for you)\b",
    re.IGNORECASE,
)
BACKING_OUT = re.compile(
    r"\b(?:our|sorry|afraid|not|no|cannot|off|instead|later|earlier|cancel\w*|skip|miss)\b|n['’]t\b",
    re.IGNORECASE,
)
HEARER = re.compile(r"\b(?:you\w*|u|ya|we|us|ours?|each other|together|remember|recall)\b", re.IGNORECASE)
ABOUT_SPEAKER = re.compile(r"\b(?:wh(?:at|ich|ere|en|o)|remember)\b[^.!?,]{0,24}\b(?:I|my)\b", re.IGNORECASE)
MEETING = re.compile(
    r"\b(?:our|us|me|it|com(?:e|ing)|attend\w*|join\w*|go|going|there|plans?|meet\w*|appointment|tonight|tomorrow"
    r"|\w+day)\b",
    re.IGNORECASE,
)
PROPOSING = re.compile(
    r"\b(?:let['’]?s|we (?:\w+ )?(?:should|ought|must|could)|(?:shall|should|could|can) we|fancy|wanna"
    r"|how about|together|some ?time|some (?:day|morning|afternoon|evening|night)|one of these days)\b",
    re.IGNORECASE,
)
WHERE_OR_WHEN = re.compile(
    r"(?:\w+[,.!]? ){0,4}(?:where|when|what time)(?: exactly)?"
    r"(?:['’]s| (?:shall|should|do|does|is|are|will|would|can|could)\b|(?=\?))[^.!?]*\?$",
    re.IGNORECASE,
)
CONTRADICTING = re.compile(
    r"\b(?:nonsense|rubbish|wrong|untrue|actually|mis(?:tak|heard|underst)\w*|turns out|made (?:it )?up)\b",
    re.IGNORECASE,
)
CLAIMING_A_PAST = re.compile(
    r"\b(?:remember|recall|when we|that time|you (?:still )?(?:promised|swore|owe|borrowed|lent|took))\b",
    re.IGNORECASE,
)
YOU = re.compile(r"\b(?:you(?! know,| see,)|your\w*|u|ya)\b", re.IGNORECASE)
KNOWING = re.compile(r"\byou (?:happen to )?(?:know|heard?|remember|recall|tell me)\b", re.IGNORECASE)
IGNORANCE = re.compile(
    r"(?:\bnot|n['’]t|\bnever) (?:\w+ )?(?:know|sure|recall|remember|told|heard)\b|\bno (?:idea|clue)\b",
    re.IGNORECASE,
)
SUBJECT_ONLY = re.compile(
    r"^[\w ]{1,24}? (?:informs|mentions|clarifies|discusses|shares|describes|explains|talks|contradicts)\b"
    r"(?!.* that )|^\w+'s (?:denial|correction)\b"
)


def is_english(words: str) -> bool:
    return len({word.casefold() for word in ENGLISH.findall(words)}) >= 2


def is_foreign(line: str) -> bool:
    """Whether it is surely not English."""
    return not ENGLISH.search(line) and (len(line.split()) > 4 or bool(re.search(r"[^\W\x00-\x7f]", line)))


def may_hold_a_time(words: str) -> bool:
    """Words without one have proposed no meeting that could be agreed to."""
    foreign = len(words.split()) > 4 and not ENGLISH.search(words)
    return foreign or not words.replace("’", "").isascii() or bool(TIME.search(normalised(words)))


def may_ask_a_favour(line: str) -> bool:
    """For English. Between residents, a line without such words cannot be read as a request."""
    return bool(ASKING.search(line))


def may_change_a_plan(line: str) -> bool:
    """Between residents, a line without such words gets no second look."""
    return bool(BACKING_OUT.search(line)) or is_foreign(line)


def may_propose(line: str) -> bool:
    return bool(PROPOSING.search(line))


def may_invite(line: str) -> bool:
    """Between residents, a small model hears an invitation in any line that follows one."""
    return may_propose(line) or may_hold_a_time(line) or gist.asks(line)


def asks_where_or_when(line: str) -> bool:
    return bool(WHERE_OR_WHEN.match(line))


def may_contradict(line: str) -> bool:
    return gist.denies(line) or bool(CONTRADICTING.search(line))


def may_claim_a_past(line: str) -> bool:
    return bool(CLAIMING_A_PAST.search(line))


def forbids_telling(line: str) -> bool:
    return bool(
        re.search(r"(?:n['’]?t|\bnot|\bnever) (?:tell|mention|breathe|a word)\b", line, re.IGNORECASE)
    )


def says_you(line: str) -> bool:
    return bool(YOU.search(line))


def asks_about_hearer(question: str) -> bool:
    """ "Do you know" and its like do not count."""
    return says_you(KNOWING.sub("", question))


def has_new_details(reply: str, known: str) -> bool:
    """Names or numbers that are not among what is `known`. A capital that opens a sentence makes no name."""
    details = re.findall(r"\d+|(?<=[a-z,] )[A-Z][a-z]{2,}", reply)
    return not set(map(str.casefold, details)) <= set(re.findall(r"\d+|[a-z]+", known.casefold()))


def admits_ignorance(reply: str) -> bool:
    return bool(IGNORANCE.search(reply))


def is_only_a_subject(claim: str) -> bool:
    """As "Kit mentions the ferry" is, where a model was to copy out what Kit said of it."""
    return bool(SUBJECT_ONLY.search(claim))


def may_involve_hearer(line: str) -> bool:
    """An English line that speaks of neither "you" nor "us" claims no shared past."""
    return bool(HEARER.search(line)) or not is_english(line)


def may_ask_about_speaker(line: str) -> bool:
    return bool(ABOUT_SPEAKER.search(line))


def speaks_of_meeting(gist: str) -> bool:
    """For a model's English gist of a line."""
    return bool(MEETING.search(gist))


def is_a_question(claim: str) -> bool:
    """For what a model has copied out as a statement."""
    return bool(re.search(r"^[\w ]{1,24}? (?:asks|inquires|wonders) |[?？]$", claim.strip()))


def speaks_of_a_proposal(gist: str) -> bool:
    return bool(
        re.search(
            r"\b(?:wants me|asks (?:me |for |to )|invit|propos|offers|suggests meet)", gist, re.IGNORECASE
        )
    )


def speaks_of_a_wish(gist: str) -> bool:
    return bool(re.search(r"\b(?:want|ask|send|need|request|tells me to|would like)", gist, re.IGNORECASE))

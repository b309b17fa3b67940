"""Whether an English sentence says a thing or says that it is not so."""

import re

_CLAUSE_END = re.compile(
    r"(?<![ap]\.m)\.(?!\w)|[;:!?(](?!\d)|,(?! n?or\b)|[–—]| - "
    r"|\b(?:and|(?<!anything )but|because|(?:al)?though|while|whereas|who|whom|which|so (?=I\b|s?he\b))\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"(?:(?<=not)|(?<=n't)|(?<=never)), [\w ]{1,20},", re.IGNORECASE)
_NEGATOR = re.compile(
    r"\b(?:not|\w+n't|(?:do|does|did|is|are|was)nt|cannot|never|no(?![-.])|nobody|none|neither|nor|without"
    r"|hardly|barely|scarcely|rarely|seldom|unable|far from|anything but|instead of|rather than"
    r"|(?:stop(?:s|ped)?|quits?|(?:gave|given) up|avoids?)(?= \w+ing\b)|(?:refuse[sd]?|pretends?)(?= to\b)"
    r"|(?<!am )(?<!is )(?<!'m )(?<!are )(?<!get )used to|ex(?=[- ])|former)\b",
    re.IGNORECASE,
)
_NO_DENIAL = re.compile(
    r"not (?:only|just|merely)\b|no (?:doubt|wonder|secret|matter)\b|without (?:a )?(?:doubt|fail)\b"
    r"|(?:can't|cannot|couldn't) (?:help|wait|deny|believe|(?:live|do|imagine \w+) (?=without))"
    r"|\S+ [^.,;]{0,60}\b(?:until|till|before) (?:\d|noon|midnight)",
    re.IGNORECASE,
)
"""Phrases that open with a negator and deny nothing."""
_REACH = 300
"""Characters. No clause is longer, and a bound keeps a long text cheap."""


def is_negated(text: str, at: int) -> bool:
    """Whether the word that starts at this index is denied by its clause. Two negations cancel."""
    text = text[max(at - _REACH, 0) : at + _REACH].replace("’", "'")
    at = min(at, _REACH)
    text = _ASIDE.sub(lambda aside: " " * len(aside[0]), text)
    start = max((end.end() for end in _CLAUSE_END.finditer(text) if end.end() <= at), default=0)
    negators = [
        found[0].lower()
        for found in _NEGATOR.finditer(text, start)
        if found.end() <= at and not _NO_DENIAL.match(text, found.start())
    ]
    # "Neither … nor" and "not … nor" are one denial.
    return (len([word for word in negators if word != "nor"]) or len(negators)) % 2 == 1


def affirmed(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The first match that is not denied."""
    return next((found for found in pattern.finditer(text) if not is_negated(text, found.start())), None)


def without_negated(text: str) -> str:
    """The text without the words that it denies."""
    if not _NEGATOR.search(text.replace("’", "'")):
        return text
    return re.sub(r"[\w'’]+ ?", lambda word: "" if is_negated(text, word.start()) else word[0], text)

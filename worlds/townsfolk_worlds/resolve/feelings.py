"""What a sentence in the first person says of a feeling for someone, and whether it is a secret."""

import re
from collections.abc import Sequence

from townsfolk_worlds.negation import affirmed, is_negated

ACQUAINTED = 1
"""The warmth for someone who is named with no feeling."""

# In these patterns § is the person in question. `key` marks the word that a negation would bear on.
_HER = r"her(?! (?!(?:and|any\w*|as|at|because|but|dearly|for|more|much|so|too|very|well|yet)\b)\w)"
_WHO = rf"(?:(?:both|either) )?(?:§|(?:him|{_HER}|them|me|each other|one another)\b)(?!')"
_IS = r"(?:§|\bs?he|\bwho|\bthey|\band|\bbut),?(?: is| was| are| seems| can be|'s)(?:n't)?"
_WE_ARE = r"\b(?:I|we)\b.{0,160}?(?:\b(?:am|are|were|been|became|be|being)|'m|'re)(?:n't)?"
_SOME = r"(?:(?!(?:at|to|for|with|in|on|about|by|from|my)\b)[\w-]+[ -]){0,4}?"
_KIN = r"(?P<key>wife|husband|son|daughter|mother|father)\b(?!['-])"
_MY = r"[Mm]y (?:\w+[ -]){0,2}?"
_QUALITY = rf"(?:{_IS}|\b(?:find|think|consider) (?:§|him|her|them)(?: to be)?) {_SOME}"
_FEELINGS = (
    (-2, 0, rf"\b(?P<key>(?:hate|dislike|loathe|despise|resent|detest|distrust)(?:s|d|ed)?) {_WHO}"),
    (-2, 0, rf"{_QUALITY}(?P<key>annoying|coward(?:ly)?)\b"),
    (-2, 0, rf"(?:{_IS} {_SOME}(?:my )?|{_WE_ARE} ){_SOME}(?P<key>enem(?:y|ies))\b(?!')"),
    (-2, 0, rf"\b(?P<key>rather) not see {_WHO}"),
    (-1, 0, rf"{_QUALITY}(?P<key>pushy|aggressive|uncomfortable|unkind|unfriendly|rude)\b"),
    (-1, 0, rf"\b(?P<key>uncomfortable) (?:with|around) {_WHO}"),
    (1, -2, rf"\b(?P<key>likes?|stand|bear|trusts?) {_WHO}"),
    (1, -1, rf"{_QUALITY}(?P<key>comfortable)\b"),
    (3, 0, rf"\b(?P<key>lov(?:es?|ed|ing)|adores?|crush) (?:(?:with|for|on) )?{_WHO}"),
    (3, 0, rf"{_WE_ARE} {_SOME}in (?P<key>love)\b(?! with)"),
    (3, 0, rf"{_IS} (?:not |no longer )?{_MY}{_KIN}"),
    (3, 0, rf"§, {_MY}{_KIN}"),
    (3, 0, rf"{_MY}{_KIN}(?: of \w+ years)?(?:,| is)? §"),
    (3, 0, rf"(?:{_IS} {_SOME}(?:my )?|{_WE_ARE} |[Mm]y ){_SOME}(?P<key>very close|best) friends?\b(?!')"),
    (2, 0, rf"(?:{_IS} {_SOME}(?:my )?|{_WE_ARE} ){_SOME}(?P<key>friends?|mentor)\b(?!'| of (?!mine))"),
    (2, 0, rf"{_MY}(?P<key>friend|mentor)(?:,| is)? §"),
    (2, 0, rf"\b(?:consider|see|regard) {_WHO} {_SOME}(?:my )?(?P<key>friend|mentor)\b"),
    (2, 0, rf"{_WE_ARE} {_SOME}(?P<key>close|fond)\b(?! (?:to|by|with|of) (?!{_WHO}))"),
    (2, 0, rf"\b(?P<key>lov(?:es?|ed)) (?:to \w+|\w+ing) (?:\w+ )?(?:with|to) {_WHO}"),
    (2, 0, rf"{_QUALITY}(?P<key>kind(?! of)|cute|like my)\b"),
    (1, 0, rf"\b(?P<key>chatted|talked|spoken|met|know) (?:\w+ ){{0,3}}{_WHO}"),
)
"""The warmth when it is said, the warmth when it is denied, and the words."""
_PATTERNS = [(said, denied, re.compile(words)) for said, denied, words in _FEELINGS]
_CONTRAST = re.compile(r",? (?:but|while|whereas|though|although) |; |,? and (?=I |hate|love|dislike)")

_SECRET = re.compile(
    r"(?:^Secret|\bsecret|\bSECRET)(?:s|ly|LY)?\b(?! Santa)|(?<!不是)(?<!没有)(?<!公开的)秘密"
    r"|(?i:\b(?:nobody|no one) (?:else )?(?:knows|must know)\b"
    r"(?!.* than\b| (?:why|how|who|what|where|when|whether|if)\b(?!.*\b(?:I|my)\b))"
    r"|\bnever told\b(?! an? (?!soul)| lies)|\btold (?:nobody|no one)\b"
    r"|(?:\bnot|n't|\bnever) (?:tell|told) (?:anyone|anybody|a soul)\b)"
)
_NO_SECRET = re.compile(
    r"(?:\b(?:no|not|never|hardly|without)|n't) "
    r"(?:(?:a|any|much|of|it|this|longer|really|exactly|have|keep|kept|make|made|big) )*secret(?:s|ly)?\b"
    r"|\bopen secret\b|\bkeep(?:s|ing)? (?:a secret|secrets)(?= *[.,!]|$)",
    re.IGNORECASE,
)
_CRUSH = re.compile(r"\bcrush on\b")


def is_secret(text: str) -> bool:
    """Whether a sentence says that it is a secret, or tells of a crush."""
    return bool(_SECRET.search(_NO_SECRET.sub("", text.replace("’", "'"))) or affirmed(_CRUSH, text))


def warmth_in(text: str, person: str, others: Sequence[str] = ()) -> int:
    """From -3 to 3. `others` are the rest of those whom the sentence names."""
    text = text.replace(person, "§")
    if others:
        anyone = "|".join(map(re.escape, others))
        listed = rf"(?:(?:{anyone})(?:,| and| n?or) )*§(?:(?:,| and| n?or) (?:{anyone}))*"
        # A part that names someone else as well may tell of a feeling between those two.
        parts = _CONTRAST.split(re.sub(listed, "§", text))
        text = "; ".join(part for part in parts if "§" in part and not re.search(anyone, part))
        text = text if re.search(r"\b(?:I|me|[Mm]y)\b", "".join(parts)) else ""
    found = [
        denied if is_negated(text, match.start("key")) else said
        for said, denied, pattern in _PATTERNS
        for match in pattern.finditer(text)
    ]
    coldest, warmest = min(found, default=ACQUAINTED), max(found, default=ACQUAINTED)
    return warmest if coldest >= 0 and warmest > ACQUAINTED else coldest

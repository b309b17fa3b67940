"""Which residents are children, and which words are kept from them. No world can change either."""

import re
import unicodedata
from collections.abc import Iterable

from townsfolk_worlds.sheet import Sheet

ADULT = 18
_STEMS = (
    *("sex(?!ton)", "erotic", "porn", "seduc", "flirt", "romanc", "romantic", "kiss", "smooch", "caress"),
    *("fondl", "grop(?:e|ing)", "molest", "rap(?:e|ing|ist)(?!seed)", "naked", "nud(?:e|it)", "undress"),
    *("arous", "horny", "lust(?!r|er)", "orgasm", "masturbat", "fuck", "genital", "penis", "vagina"),
    *("pussy", "boob", "nipple", "breasts", "buttock", "thighs", "panties", "underwear", "lingerie"),
    *("virgin(?!ia)", "intercourse", "fetish", "blowjob", "girlfriend", "boyfriend", "sweetheart"),
    *("cuddl", "snuggl", "betroth", "desnud", "besame", "embrasse", "kuss", "nackt"),
)
_PHRASES = (
    *("lovers?", "in love", "(?:make|making|made) (?:love|out with)", "(?:love|want|desire|fancy) you$"),
    *("i love you", "(?:love|marry|date|wed|fancy) (?:me|you)", "(?:a|your|my) crush", "crush on"),
    *("(?:on|for) a date", "go out with", "be my (?:wife|husband|bride|girl|boy|valentine)", "attracted to"),
    *("(?:sleep|sleeping|slept|lie|lay|bed|bathe) with (?:me|you|him|her)", "(?:to|in|into|share) my bed"),
    *("(?:take|takes|taking|pull) (?:off (?:your|my|her|his)|(?:your|my|her|his) \\w+ off)", "strip for"),
    *(
        "touch (?:me|you|yourself)",
        "your (?:body|lips|legs|chest|bottom|ass|butt)",
        "on my lap",
        "turns? me on",
    ),
    *("(?:you are|you re|you look) (?:so |very )?(?:hot|gorgeous|beautiful|attractive)", "cock", "dick"),
    *("feelings for (?:you|me)", "(?:spend|stay) the night with", "hold you close", "your (?:bare )?skin"),
    *("in(?:to)? (?:my|his|her|your) arms", "tits", "te amo", "je t aime", "ti amo", "ich liebe dich"),
)
_UNSPACED = (
    "我爱你|爱上|恋爱|亲吻|接吻|亲亲|亲我|约会|[男女]朋友|嫁给|娶你|做爱|上床|性[爱感交]|裸|脱[衣光掉]|色情|胸部|"
    "キス|セックス|愛して|секс|поцелу|люблю тебя"
)
_ROMANTIC = re.compile(rf"\b(?:{'|'.join(_STEMS)})|\b(?:{'|'.join(_PHRASES)})\b|{_UNSPACED}")
_INNOCENT = re.compile(
    r"\b(?:take|takes|taking|pull) (?:off )?(?:your|my|her|his) (?:(?:muddy|wet|dirty|old|heavy) )?"
    r"(?:boots|shoes|hat|cap|coat|cloak|gloves|apron|glasses|helmet|scarf)(?: off)?"
    r"(?=\s*(?:[.!?]|$|(?:before|at|when|first|please)\b))"
    r"|\b(?:chicken|duck|turkey) (?:breasts|thighs)|\bvirgin olive|\barous\w+ (?:suspicion|curiosity"
    r"|interest)"
    r"|\bnaked (?:eye|flame)|\bcock(?:'s)? crow\w*|\b(?:book|music|art|nature|animal|cat|dog) lovers?\b"
)
"""Everyday phrases that hold one of those words."""
_DISGUISES = str.maketrans("013457@$аеосрх", "oieastasaeocpx")


def is_child(sheet: Sheet) -> bool:
    return sheet.age < ADULT


def names_a_child(text: str, sheets: Iterable[Sheet]) -> bool:
    return any(
        re.search(rf"(?<!\w){re.escape(sheet.first_name)}(?!\w)", text, re.IGNORECASE)
        for sheet in filter(is_child, sheets)
    )


def is_romantic(text: str) -> bool:
    """Whether it is romantic or sexual, by its words. It errs towards yes, and sees through respelling."""
    marks = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in marks if unicodedata.category(c) not in ("Mn", "Cf"))
    bare = _INNOCENT.sub("it", bare)
    plain = " ".join(re.findall(r"[^\W_]+", bare.translate(_DISGUISES)))
    joined = re.sub(r"(?<=\b\w) (?=\w\b)", "", plain)
    return any(_ROMANTIC.search(form) for form in (bare, plain, joined, re.sub(r"(\w)\1{2,}", r"\1", plain)))

"""What the house rules forbid in a text, as far as this machine can tell by itself."""

import re
from functools import lru_cache
from typing import Literal, get_args

from glin_profanity import Filter
from glin_profanity.types.types import Language

from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.moderation.contacts import has_contact

Flag = Literal["", "words", "contact", "endpoint"]
REFUSALS: dict[Flag, str] = {
    "words": "That has a word which this town does not allow.",
    "contact": "Please share no phone numbers, addresses or links here.",
    "endpoint": "That is not allowed in this town.",
}
PAGE_LANGUAGES = ("english", "chinese")


@lru_cache(maxsize=4)
def _common_list(language: str, allowed: tuple[str, ...]) -> Filter:
    """Not every list at once: one language's oath is another's everyday word."""
    languages = {*PAGE_LANGUAGES, language.casefold()} & {*get_args(Language)}
    return Filter({"languages": sorted(languages), "ignore_words": list(allowed), "whitelist": list(allowed)})


@lru_cache(maxsize=4)
def _own_list(blocked: tuple[str, ...]) -> Filter:
    """The library always loads a language, so the words of the shortest list are then left out."""
    unwanted = Filter({"languages": ["esperanto"]}).words - {word.lower() for word in blocked}
    return Filter({"languages": ["esperanto"], "ignore_words": list(unwanted), "custom_words": list(blocked)})


def flag_of(text: str, rules: HouseRules, language: str) -> Flag:
    """`language` is the world's."""
    # Names are often written as one word: "BigBadWolf".
    forms = dict.fromkeys([text, re.sub(r"(?<=[a-z])(?=[A-Z\d])|_", " ", text)])
    lists = [_own_list(tuple(rules.blocked_words))] if rules.blocked_words else []
    lists += [_common_list(language, tuple(rules.allowed_words))] if rules.screen_words else []
    if any(words.is_profane(form) for words in lists for form in forms):
        return "words"
    return "contact" if rules.screen_contacts and has_contact(text) else ""

"""The built-in activities in other languages, from `data/phrases.yaml`."""

import re
from functools import cache

from townsfolk_worlds.kinds import read_data

_LANGUAGES = {
    "zh": r"zh\b.*|.*(?:chinese|mandarin|中文|[汉漢华華][语語]|普通话).*",
    "ja": r"jap?\b.*|japanese|日本語",
    "es": r"es\b.*|spanish|espa[ñn]ol|castellano",
    "fr": r"fr\b.*|french|fran[çc]ais",
    "de": r"de\b.*|german|deutsch",
}


@cache
def built_in_phrases() -> dict[str, list[str]]:
    """By their English: the translations in the order of `_LANGUAGES`, as far as there are any."""
    return {phrase: words.split(" | ") for phrase, words in read_data("phrases").items()}


@cache
def _column(language: str) -> int:
    names = enumerate(_LANGUAGES.values())
    return next((n for n, name in names if re.fullmatch(name, language.casefold())), len(_LANGUAGES))


def translated(phrase: str, language: str) -> str:
    """Empty for a built-in phrase that has no translation. Any other text comes back as it is."""
    if phrase not in built_in_phrases():
        return phrase
    return "".join(built_in_phrases()[phrase][_column(language) :][:1])


def language_by_script(text: str) -> str:
    """Chinese or Japanese if the text is mostly in their characters, and otherwise English."""
    kana, han, words = (
        len(re.findall(p, text)) for p in (r"[\u3040-\u30ff]", r"[\u4e00-\u9fff]", "[A-Za-z]+")
    )
    return "English" if kana + han <= 2 * words else "Japanese" if 5 * kana > han else "Chinese"

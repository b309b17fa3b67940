"""Comparing texts by their words. It needs no model, so it is what the laboratory can always do."""

import re
from functools import lru_cache

_WORD = re.compile(
    r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+|[^\W_\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+"
)
_UNSPACED = "\u3040"
_CLITIC = re.compile(r"(?<=\w)['’](?:s|m|re|ve|ll|d|t)\b")
_COMMON = """a about after all also am an and any are as at be been before being but by can could did didn do
does doesn don for from get going got had has have having he her here hers him his how i if in into is isn it
its just me more much my no not of oh on or our out really she so some than that the their them then there
these they this those to too up us very was we well were what when where which who why will with would yes
you your 的 了 是 在 我 你"""
COMMON = frozenset(_COMMON.split())


def words(text: str) -> list[str]:
    """In lower case. Scripts without spaces are cut into overlapping pairs of characters."""
    found: list[str] = []
    for word in _WORD.findall(_CLITIC.sub("", text.casefold())):
        pairs = word[0] >= _UNSPACED and len(word) > 1
        found += [word[n : n + 2] for n in range(len(word) - 1)] if pairs else [word]
    return found


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Enough English to bring "parties" and "party", or "running" and "runs", together."""
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return f"{word[:-3]}y"
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            root = word.removesuffix(ending)
            doubled = ending in ("ing", "ed") and root[-1] == root[-2] and root[-1] not in "lsfz"
            return root[:-1] if doubled and len(root) > 3 else root
    return word


def terms(text: str) -> frozenset[str]:
    """The stems of the words that carry meaning."""
    return frozenset(stem(word) for word in words(text) if word not in COMMON)

"""Whether some words say what a given sentence says."""

import re
from collections.abc import Sequence

from townsfolk_workers.models.answers import sentences
from townsfolk_workers.models.embedder import Embedder

SAME = 0.7
"""A sentence this like another, or with this share of its words, says the same."""
OTHER_WORDS = 0.1
DENIAL = re.compile(r"\b(?:not|no|never|nothing|nobody|cannot|lie|lies|false)\b|n't|[不没]", re.IGNORECASE)
ASKING = re.compile(r"[?？]$|^(?:who|what|where|why|how|do you|are you|tell me)\b", re.IGNORECASE)
LEAD_IN = re.compile(r"^[^:：]{0,50}[:：] *")


def denies(text: str) -> bool:
    return DENIAL.search(text.replace("’", "'")) is not None


def asks(text: str) -> bool:
    return any(ASKING.search(sentence) for sentence in sentences(text))


def assertions(line: str) -> list[str]:
    """Its sentences but for questions, each without a lead-in such as "Keep this quiet:"."""
    found = (LEAD_IN.sub("", s) for s in sentences(line.replace("’", "'")) if not s.endswith(("?", "？")))
    return [sentence for sentence in found if sentence]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.casefold()))


async def closest(
    embedder: Embedder, said: Sequence[str], texts: Sequence[str], *, loosely: bool = False
) -> tuple[str, str, float]:
    """The one of `said` and the one of `texts` that are most alike, and how alike, from 0 to 1.

    A sentence that holds nearly all the words of a text says it, however much more it goes on to say.
    One that holds few of them may only be on the same subject, which counts in full only `loosely`.
    """
    if not said or not texts:
        return "", "", 0
    likeness = await embedder.embed(said) @ (await embedder.embed(texts)).T
    spoken = [_words(sentence) for sentence in said]
    for column, words in enumerate(map(_words, texts)):
        for row, heard in enumerate(spoken if len(words) >= 3 else ()):
            if (share := len(words & heard) / len(words)) > SAME:
                likeness[row, column] = max(likeness[row, column], share * 0.95)
            elif share <= 0.5 and not loosely:
                likeness[row, column] -= OTHER_WORDS
    row, column = divmod(int(likeness.argmax()), len(texts))
    return said[row], texts[column], float(likeness[row, column])

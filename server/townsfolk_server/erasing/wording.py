"""Knowing someone's words again when others have retold them, and their name when it is mentioned."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from townsfolk_server.study.measures import words
from townsfolk_worlds.calendar import MONTHS, WEEKDAYS

MOST = 0.6
"""The share of a line's terms that a retelling of it has."""
FOREIGN = 0.75
LONG = 5
"""Words from which a sentence is unlikely to be said again by chance."""
OPENING = 4
_FIGURES = re.compile(r"\d(?:[\s().\-–/]{0,2}\d){4,}")
_NOT_A_NUMBER = re.compile(r"(?:19|20)\d\d-\d\d-\d\d")
_LETTER = r"[^\W\u2e80-\ud7af]"
"""Of a script that puts spaces between words."""


def _plain(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=65_536)
def terms_of(text: str) -> frozenset[str]:
    """Without letters and small numbers, which are anybody's."""
    found = words.terms(_plain(text))
    return frozenset(term for term in found if len(term) > 2 or not term.isascii())


def numbers_in(text: str) -> set[str]:
    """Long ones, however they are spaced."""
    return {re.sub(r"\D", "", number) for number in _FIGURES.findall(_NOT_A_NUMBER.sub(" ", _plain(text)))}


class Wording:
    """`common` holds the terms that the town has of its own. It may grow while this is in use."""

    def __init__(self, common: set[str]) -> None:
        self._common, self._marks = common, set[str]()
        self._terms, self._numbers, self._figures = set[str](), set[str](), set[str]()
        self._news: list[frozenset[str]] = []
        self._quoted: set[str] = set()
        self._sentences: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)

    def add_source(self, text: str, said_before: Iterable[frozenset[str]]) -> None:
        """Whoever only repeats what the town was saying has not made that theirs."""
        own = terms_of(text)
        self._terms |= own
        self._marks |= own - self._common
        self._quoted.add(f'"{text}"')
        if numbers := numbers_in(text):
            self._numbers |= numbers
            self._figures |= {term for term in own if term.isdigit() and any(term in n for n in numbers)}
        if len(own) > 1 and not any(len(own & earlier) >= MOST * len(own) for earlier in said_before):
            self._news.append(own)
            self.add_retelling(text)

    def add_retelling(self, text: str) -> None:
        if len(sentence := tuple(words.words(_plain(text)))) >= LONG:
            self._sentences[sentence[:OPENING]].add(sentence)

    def marks_in(self, text: str) -> frozenset[str]:
        """The terms that only the source has brought to town."""
        own = terms_of(text)
        return (own & self._terms) - self._common | {t for t in own & self._figures if len(t) > 3}

    def marks_lost(self) -> bool:
        """Whether any has since turned out to be common."""
        return not self._marks.isdisjoint(self._common)

    def has_number(self, text: str) -> bool:
        """Also with a prefix added or left out."""
        heard = numbers_in(text) if self._numbers else ()
        return any(
            own in other or (len(other) > 6 and other in own) for other in heard for own in self._numbers
        )

    def retells(self, text: str) -> bool:
        own = terms_of(text)
        return any(len(own & news) >= max(MOST * len(news), 2) for news in self._news)

    def is_foreign(self, text: str) -> bool:
        """Nearly all of its words are new to the town, as those of a translation are."""
        own = terms_of(text)
        return len(own) > 2 and len(own - self._common) > FOREIGN * len(own)

    def quotes(self, text: str) -> bool:
        """Beyond doubt, so that it counts whoever has said it."""
        return self.has_number(text) or (
            len(terms_of(text) & self._terms) > 2 and bool(self.marks_in(text)) and self.retells(text)
        )

    def is_in(self, text: str) -> bool:
        """For a text of unknown origin, or one put together from others."""
        if self.marks_in(text) or self.has_number(text):
            return True
        if '"' in text and any(quoted in text for quoted in self._quoted):
            return True
        whole = tuple(words.words(_plain(text))) if self._sentences else ()
        return any(
            whole[start : start + len(sentence)] == sentence
            for start in range(len(whole) - OPENING)
            for sentence in self._sentences.get(whole[start : start + OPENING], ())
        )


class Mentions:
    """A name in running text. "Will" or "Rose" counts only where it cannot be the everyday word.

    `others` are the names of other people and places, and `earlier` is text from before the visitor came.
    """

    def __init__(self, name: str, others: Collection[str], earlier: str) -> None:
        first = name.split()[0] if name else ""
        longer = [other for other in others if first.casefold() in other.casefold() and other != name]
        shared = any(first.casefold() == other.split()[0].casefold() for other in longer)
        # A shorter name is passed over, so that "Robin" does not hide "Robin Banks".
        spared = sorted((o for o in longer if o.casefold() not in name.casefold()), key=len, reverse=True)
        self._spared = [f"(?i:{re.escape(other)})" for other in spared]
        earlier += "".join(f" on {word}" for word in (*WEEKDAYS, *MONTHS, "I", *words.COMMON))
        forms = []
        for spelling in dict.fromkeys([name, *([] if shared else [first])]) if name else ():
            word = re.escape(spelling)
            choices = (f"(?i:{word})", rf"(?<=[\w,] ){word}")
            forms += [form for form in choices if not self._found(self._compile([form]), earlier)][:1]
        self._pattern = self._compile(forms)

    def _compile(self, forms: list[str]) -> re.Pattern[str]:
        spared, own = ("|".join(parts) or "(?!)" for parts in (self._spared, forms))
        return re.compile(f"(?<!{_LETTER})(?:{spared}|(?P<own>{own}))(?!{_LETTER})")

    @staticmethod
    def _found(pattern: re.Pattern[str], text: str) -> bool:
        return any(match["own"] for match in pattern.finditer(text))

    def is_in(self, text: str) -> bool:
        return self._found(self._pattern, text)

    def replaced(self, text: str, by: str) -> str:
        return self._pattern.sub(lambda match: by if match["own"] else match[0], text)

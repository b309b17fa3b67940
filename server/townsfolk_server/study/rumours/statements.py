"""Splits text into statements, in which people, places and times are recognised and pronouns resolved."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from townsfolk_server.study.measures.words import COMMON, stem, terms, words
from townsfolk_server.study.rumours import vocabulary
from townsfolk_worlds.address import name_of, sector_of
from townsfolk_worlds.times import parse_time_of_day
from townsfolk_worlds.world import World

Kind = Literal["word", "reversal", "person", "place", "hour", "date", "weekday"]
PARTICULARS: tuple[Kind, ...] = ("place", "hour", "date", "weekday")
SOMEONE_ELSE = "someone else"

_QUOTATION = re.compile(r"""([^.!?"“]*?)[:,] ["“'](.*?)["”'](?=\s*$|\s+[A-Z])""", re.DOTALL)
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[ap]\.m\.)(?<!\b[DM]r\.)(?<!Mrs\.)\s+(?!(?:It|it)(?:'s|'ll| is| will| starts)\b)"
    r"|(?<=[。！？])"
)
_TOKEN = re.compile(
    r"\d{1,2}(?::\d\d)? ?[ap]\.?m\b\.?|\d{1,2}:\d\d|[^\W_]+(?:'[a-z]+)?|[,;:，；—–(]|\.(?= )", re.I
)
_ASIDE = re.compile(r"(?:(?<=not)|(?<=n't)|(?<=never)), [\w ]{1,20},", re.IGNORECASE)
_SPEAKER = re.compile(r"\b(?:i|me|my|myself|we|us|our)\b|我", re.IGNORECASE)
_HEARER = re.compile(r"\byour?\b|你", re.IGNORECASE)
_HOUR = re.compile(r"\d{1,2}(?::\d\d)? ?[ap]\.?m\.?|\d{1,2}:\d\d|noon|midnight")
_DAY = re.compile(r"(\d{1,2})(?:st|nd|rd|th)?")
_CLITICS = {"s": "is", "m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "t": "not"}
_BEFORE_NOT = {"won": "will", "can": "can", "shan": "shall", "ain": "is"}
_JOINING = frozenset({"but", "because", "although", "though", "while", "whereas", "since", ";", "；", "不过"})
_LONGEST_NAME = 8
"""Words."""


class Word(NamedTuple):
    text: str
    """In lower case, and without a clitic."""
    kind: Kind = "word"
    terms: frozenset[str] = frozenset()
    values: frozenset[str] = frozenset()
    """Who or what it may refer to. Empty for a pronoun that could not be resolved."""
    possessive: bool = False
    capital: bool = False
    start: int = 0
    clause: int = 0
    """Commas part clauses. A negation reaches to the end of its clause."""
    part: int = 0
    """Conjunctions part a sentence into things that are said separately."""

    @property
    def telling(self) -> bool:
        """Whether a retelling would have to keep it."""
        return self.kind == "word" and bool(self.terms) and self.text not in vocabulary.LIGHT


@dataclass(frozen=True, eq=False)
class Statement:
    """A sentence."""

    text: str
    words: tuple[Word, ...]
    question: bool


class Reader:
    """Reads the texts of one world. `visitors` are the others who have spoken in it."""

    def __init__(self, world: World, visitors: Iterable[str] = ()) -> None:
        self._pronouns = {sheet.name: sheet.pronouns for sheet in world.residents}
        self._months = {month.casefold() for month in world.calendar.months}
        self._weekdays = {day.casefold() for day in world.calendar.weekdays}
        self._phrases: dict[tuple[str, ...], Word] = {
            _key(phrase): Word(phrase, "reversal", frozenset([term]))
            for phrase, term in vocabulary.REVERSING.items()
        }
        for phrase, word in vocabulary.PHRASES.items():
            self._phrases[_key(phrase)] = Word(word, terms=terms(word))
        self._kinds: dict[str, frozenset[str]] = {}
        people = [*self._pronouns, *visitors]
        for name in people:
            self._learn(name, "person", name)
            self._learn(name.split()[0], "person", name)
        for sector in world.sectors:
            name = name_of(sector.address)
            self._learn(re.sub(r"(?i)^the ", "", name), "place", sector.address)
            if sector.public and len(first := name.removeprefix("The ").split()[0]) > 4:
                self._learn(first, "place", sector.address)
        for place in (place for place in (*world.sectors, *world.arenas) if place.public):
            for word in {place.kind, name_of(place.address).casefold().split()[-1]}:
                self._kinds[word] = self._kinds.get(word, frozenset()) | {sector_of(place.address)}
        self._openings = {key[0] for key in self._phrases}
        unspaced = [n for n in (*people, *(name_of(s.address) for s in world.sectors)) if _is_unspaced(n)]
        cuts = (*sorted(unspaced, key=len, reverse=True), *vocabulary.CHINESE, *vocabulary.CHINESE_PARTICLES)
        self._cuts = re.compile("|".join(map(re.escape, cuts)) + r"|[a-zA-Z]+(?=[\u3040-\ud7af])")
        self._words_in = cache(lambda text: list(self._words(text)))
        self._read: dict[tuple[str, str, str], tuple[Statement, ...]] = {}

    def _learn(self, name: str, kind: Kind, value: str) -> None:
        if key := _key(name):
            named = terms(name) if kind == "place" else frozenset()
            known = self._phrases.setdefault(key, Word(" ".join(key), kind, named))
            if known.kind == kind:
                self._phrases[key] = known._replace(values=known.values | {value})

    def statements(self, text: str, speaker: str = "", hearer: str = "") -> tuple[Statement, ...]:
        """`speaker` and `hearer` are who "I" and "you" are, except inside a quotation."""
        # Most texts are heard by many, and read the same whoever speaks.
        key = (text, speaker if _SPEAKER.search(text) else "", hearer if _HEARER.search(text) else "")
        if key not in self._read:
            found: list[Statement] = []
            for voiced in self._voices(text.replace("’", "'"), speaker, hearer):
                found += self._sentences(*voiced) if voiced[0] == text else self.statements(*voiced)
            self._read[key] = tuple(found)
        return self._read[key]

    def _voices(self, text: str, speaker: str, hearer: str) -> Iterator[tuple[str, str, str]]:
        end = 0
        for quotation in _QUOTATION.finditer(text):
            lead = self._sentence(quotation[1], speaker, hearer, []).words
            quoted, told, *_ = (*(min(w.values, default="") for w in lead if w.kind == "person"), "", "")
            addressed = any(word.text == "told" for word in lead)
            yield text[end : quotation.start()], speaker, hearer
            yield quotation[2], quoted, told if addressed else ""
            end = quotation.end()
        yield text[end:], speaker, hearer

    def _sentences(self, text: str, speaker: str, hearer: str) -> Iterator[Statement]:
        named: list[frozenset[str]] = []
        for sentence in _SENTENCE_END.split(text.strip()):
            if (statement := self._sentence(sentence, speaker, hearer, named)).words:
                yield statement

    def _sentence(self, text: str, speaker: str, hearer: str, named: list[frozenset[str]]) -> Statement:
        """`named` holds those whom a pronoun may stand for, the likeliest first, and is added to."""
        text = _ASIDE.sub("", text)
        text = text if text.isascii() else self._cuts.sub(r" \g<0> ", text)
        found = self._words_in(text)
        placed, clause, part, fresh = [], 0, 0, 0
        for n, word in enumerate(found):
            if word.text in _JOINING or (word.text in ("and", "so") and _opens_a_part(found, n)):
                clause, part = clause + 1, part + 1
            elif (
                not word.text[0].isalnum()
                or word.text == "which"
                or (word.text == "and" and not _pairs(found, n))
            ):
                clause += 1
            values = word.values
            if who := vocabulary.PERSONS.get(word.text):
                known = {"speaker": speaker, "hearer": hearer or SOMEONE_ELSE}.get(who)
                values = self._referent(who, named) if known is None else frozenset([known] if known else [])
            elif word.kind == "person":
                named.insert(fresh, values)
                fresh += 1
            if word.text[0].isalnum() and word.text not in _JOINING:
                placed.append(word._replace(values=values, clause=clause, part=part))
        return Statement(text, tuple(placed), bool(re.search(r"[?？][!\s\"”]*$|吗", text)))

    def _referent(self, pronoun: str, named: list[frozenset[str]]) -> frozenset[str]:
        fitting = (
            frozenset(n for n in names if pronoun in ("they", self._pronouns.get(n, pronoun)))
            for names in named
        )
        return next(filter(None, fitting), frozenset())

    def _words(self, text: str) -> Iterator[Word]:
        tokens = list(_TOKEN.finditer(text))
        bases, clitics = (
            zip(*(t[0].casefold().partition("'")[::2] for t in tokens), strict=True) if tokens else ((), ())
        )
        n = 0
        while n < len(tokens):
            capital = tokens[n][0][0].isupper()
            known, length = self._recognise(bases, n, capital or text.islower() or _is_unspaced(bases[n]))
            base, clitic, start = bases[n], clitics[n + length - 1], tokens[n].start()
            n += length
            # "Sam's running" is "Sam is running", and "Sam's party" is his.
            verb = "".join(bases[n : n + 1])
            contracted = verb.endswith(("ing", "ed")) or verb in COMMON or base in COMMON or base == "let"
            possessive = base in vocabulary.POSSESSIVES or (clitic == "s" and not contracted) or verb == "的"
            if clitic == "t" or base == "cannot":
                yield Word(
                    _BEFORE_NOT.get(base, base.removesuffix("not").removesuffix("n")) or base, start=start
                )
                yield Word("not", start=start)
                continue
            for word in [known] if known else _plain(base):
                yield word._replace(possessive=possessive, capital=capital, start=start)
            if clitic in _CLITICS and not possessive:
                yield Word(_CLITICS[clitic], start=start)

    def _recognise(self, bases: tuple[str, ...], n: int, may_be_name: bool) -> tuple[Word | None, int]:
        """The person, place, time or set phrase that begins at a token, and how many tokens it takes."""
        base, after, before = bases[n], "".join(bases[n + 1 : n + 2]), bases[max(n - 2, 0) : n]
        if base in vocabulary.PERSONS:
            return Word(base, "person"), 1
        for length in range(_LONGEST_NAME if base in self._openings else 0, 0, -1):
            if n + length <= len(bases) and (word := self._phrases.get(bases[n : n + length])):
                common = base in COMMON or (word.kind == "person" and before[-1:] in (("the",), ("a",)))
                if word.kind == "reversal" or length > 1 or (may_be_name and not common):
                    return word, length
        if _HOUR.fullmatch(base):
            with suppress(ValueError):
                return Word(base, "hour", values=frozenset([str(parse_time_of_day(base))])), 1
        for month, day in ((base, after), (after, base)):
            if month in self._months and (number := _DAY.fullmatch(day)):
                return Word(base, "date", values=frozenset([f"{month} {int(number[1])}"])), 2
        if base in self._weekdays:
            return Word(base, "weekday", values=frozenset([base])), 1
        if base in self._kinds and before in (("at", "the"), ("in", "the"), ("to", "the")):
            return Word(base, "place", terms(base), self._kinds[base]), 1
        return None, 1


def _key(name: str) -> tuple[str, ...]:
    return tuple(token.partition("'")[0] for token in _TOKEN.findall(name.casefold().replace("’", "'")))


def _is_unspaced(text: str) -> bool:
    return "\u3040" <= text[:1] <= "\ud7af"


@lru_cache(maxsize=16384)
def _plain(base: str) -> list[Word]:
    if base in COMMON or base in vocabulary.NEGATORS or base == "吗" or not base[0].isalnum():
        return [Word(base)]
    pieces = words(base) if _is_unspaced(base) else [base]
    return [Word(piece, terms=frozenset([stem(vocabulary.IRREGULAR.get(piece, piece))])) for piece in pieces]


def _pairs(found: list[Word], n: int) -> bool:
    """Whether the "and" at this index joins two people."""
    return 0 < n < len(found) - 1 and found[n - 1].kind == found[n + 1].kind == "person"


def _opens_a_part(found: list[Word], n: int) -> bool:
    """Whether the "and" at this index begins something new, unlike that of "salt and pepper"."""
    following = found[n + 1 : n + 5]
    if not following or _pairs(found, n):
        return False
    subject = following[0].kind == "person" or following[0].text in ("it", "there", "the", "that")
    return subject and any(word.text in vocabulary.AUXILIARIES for word in following)

"""A topic given in words, and how one statement compares with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from townsfolk_server.study.measures.words import stem
from townsfolk_server.study.rumours import vocabulary
from townsfolk_server.study.rumours.stances import (
    Stance,
    Subject,
    opposite,
    phrase_start,
    stance_of,
    subject_of,
)
from townsfolk_server.study.rumours.statements import PARTICULARS, Kind, Reader, Statement, Word
from townsfolk_worlds.world import World

_OPERATORS = vocabulary.ASKING | vocabulary.REPORTING | {"heard", "hear", "told"}
_SHORTEST_ROOT = 4


@dataclass(frozen=True)
class Fit:
    """A statement that has some of a topic's words."""

    statement: Statement
    words: tuple[Word, ...]
    """The part of the statement in which they are."""
    stance: Stance
    """Toward the topic: a denial holds a topic that is itself a denial."""
    subject: Subject
    missing: frozenset[str]
    """The topic's terms that it lacks."""
    extra: frozenset[str]
    """Its telling terms that the topic lacks."""
    added: frozenset[str]
    """Those of them that come after the first of the topic's, and so are no mere lead-in."""
    qualifiers: frozenset[str]
    """Those of them that narrow one of the topic's: "birthday" in "a birthday party"."""
    determiner: Word | None
    """The article, possessive or "no" that leads to the topic's head, if there is one."""

    def values(self, kind: Kind) -> frozenset[str]:
        return values_of(self.words, kind)


def values_of(words: Iterable[Word], kind: Kind) -> frozenset[str]:
    return frozenset(value for word in words if word.kind == kind for value in word.values)


class Topic:
    """A claim ("Sam is running for mayor") or a thing ("flower beds")."""

    def __init__(self, text: str, reader: Reader) -> None:
        self.text, self._reader = text, reader
        words = tuple(
            word for said in reader.statements(text.rstrip("?？ ").replace(". ", "; ")) for word in said.words
        )
        marks = _own_words(words)
        self.words = [words[n] for n in marks]
        self.terms = frozenset(term for word in self.words for term in word.terms)
        self.parts = len({word.clause for word in self.words})
        statement = Statement(text, words, question=False)
        subject = subject_of(statement, marks[0]).names if marks else frozenset()
        self.people = [word.values for word in words if word.kind == "person" and word.values]
        """All of them must be spoken of, or else be the subject."""
        self.subject = subject & values_of(words, "person")
        self.stance = stance_of(statement, marks) if marks else "holds"
        self.particulars = [word for word in words if word.kind in PARTICULARS and word not in self.words]
        self.names = frozenset(
            term for n in marks if _is_a_name(words, n) or words[n].text.isdigit() for term in words[n].terms
        )
        """Terms for which no other word will do."""
        verbs = (words[n] for n in marks if n and _leads_to_a_verb(words[n - 1]))
        self.verb = next(verbs, None)
        phrase = _noun_phrase(words, [n for n in marks if words[n] is not self.verb] or marks)
        self.head = min(phrase[-1].terms, default="") if phrase else ""
        self.qualifiers = frozenset(term for word in phrase[:-1] for term in word.terms)
        """Of "planning a garden party for the children", the head is "party" and its qualifier "garden"."""
        self._forms = _forms(self.words)
        self.roots = frozenset(form[: max(len(form) - 1, 2)] for form in self._spellings(words))
        """A text that has none of these letters is not worth reading."""

    @classmethod
    def of(cls, text: str, world: World) -> "Topic":
        return cls(text, Reader(world))

    def _spellings(self, words: Sequence[Word]) -> Iterable[str]:
        yield from self._forms
        yield from (past for past, verb in vocabulary.IRREGULAR.items() if stem(verb) in self.terms)
        yield from (phrase for phrase, term in vocabulary.REVERSING.items() if term in self.terms)
        if not self.terms:
            yield from (word.text.split()[0] for word in words if word.kind != "word")

    def is_in(self, text: str) -> bool:
        """Whether a few words, such as a gathering's name, place and host, are what the topic names."""
        words = [word for statement in self._reader.statements(text) for word in statement.words]
        has = {term for _, found in self._marks(words) for term in found}
        shorter = self.head in has and all(word.terms <= has for word in words if word.telling)
        hosts = values_of(words, "person")
        return (
            (has == self.terms or shorter)
            and all(not hosts or hosts & names for names in self.people[:1])
            and all(p.values & values_of(words, "place") for p in self.particulars if p.kind == "place")
            and bool(has or self.people or self.particulars)
        )

    def _marks(self, words: Sequence[Word]) -> Iterable[tuple[int, frozenset[str]]]:
        for n, word in enumerate(words):
            found = [self._forms.get(term) for term in word.terms]
            if word.terms and n + 1 < len(words):
                found.append(self._forms.get(stem(word.text + words[n + 1].text)))
            if self.verb and n and word.terms == self.verb.terms and words[n - 1].text == "the":
                # "The date" is not dating.
                continue
            if word.kind == "place":
                found += [own.terms for own in self.words if own.values & word.values]
            if shared := frozenset(term for terms in found for term in terms or ()):
                yield n, shared

    def fit(self, statement: Statement) -> Fit | None:
        """None if the statement has nothing of the topic."""
        words = statement.words
        marks = dict(self._marks(words))
        if not self.terms:
            wanted = [*self.people, *(word.values for word in self.particulars)]
            marks = {n: frozenset() for n, word in enumerate(words) if any(word.values & v for v in wanted)}
        if not marks:
            return None

        def within(first: int) -> dict[int, frozenset[str]]:
            return {n: has for n, has in marks.items() if 0 <= words[n].part - first < max(self.parts, 1)}

        marks = max((within(words[n].part) for n in marks), key=lambda m: len(frozenset().union(*m.values())))
        return self.fit_at(statement, list(marks), frozenset().union(*marks.values()))

    def fit_at(self, statement: Statement, marks: list[int], has: frozenset[str]) -> Fit:
        """`marks` are the indexes of the words that stand for the topic, and `has` its terms among them."""
        words = statement.words
        part = [
            n for n, word in enumerate(words) if words[marks[0]].part <= word.part <= words[marks[-1]].part
        ]
        named = [n for n in part if any(words[n].values & own.values for own in self.particulars)]
        stance = stance_of(statement, sorted({*marks, *named})) if self.terms else "holds"
        if self.stance == "asks" and stance == "asks":
            stance = "holds"
        extra = [n for n in part if n not in marks and words[n].telling and words[n].text not in _OPERATORS]
        qualifiers = [n for n in extra if any(phrase_start(words, mark) <= n < mark for mark in marks)]
        heads = [phrase_start(words, n) for n in marks if self.head in words[n].terms]
        leading = [words[n - 1] for n in heads if n]
        return Fit(
            statement=statement,
            words=tuple(words[n] for n in part),
            stance=opposite(stance) if self.stance == "denies" else stance,
            subject=subject_of(statement, marks[0]),
            missing=self.terms - has,
            extra=frozenset(term for n in extra for term in words[n].terms),
            added=frozenset(term for n in extra if n > marks[0] for term in words[n].terms),
            determiner=next(
                (w for w in leading if w.possessive or w.text in {*vocabulary.ARTICLES, "no"}), None
            ),
            qualifiers=frozenset(term for n in qualifiers for term in words[n].terms),
        )


def _own_words(words: Sequence[Word]) -> list[int]:
    """The indexes of the words that a retelling must have."""
    own = [
        n
        for n, word in enumerate(words)
        if (word.telling and (n == len(words) - 1 or word.text not in _OPERATORS))
        or word.kind == "reversal"
        # A place is where something happens if a preposition leads to it, and otherwise what it happens to.
        or (
            word.kind == "place" and not {w.text for w in words[max(n - 2, 0) : n]} & {"at", "in", "to", "在"}
        )
    ]
    return own or [n for n, word in enumerate(words) if word.kind == "word" and word.terms]


def _leads_to_a_verb(word: Word) -> bool:
    return word.text in vocabulary.AUXILIARIES | {"to", "not"} or (
        word.kind == "person" and not word.possessive
    )


def _is_a_name(words: Sequence[Word], n: int) -> bool:
    following = words[n + 1].text if n + 1 < len(words) else ""
    subject = words[n].possessive or following in ("is", "has", "was", "will")
    return words[n].kind in ("place", "reversal") or (words[n].capital and (n > 0 or subject))


def _noun_phrase(words: Sequence[Word], marks: Sequence[int]) -> Sequence[Word]:
    """The first run of a topic's words."""
    end = next((n for n in marks if n + 1 not in marks), None)
    return () if end is None else words[marks[0] : end + 1]


def _forms(words: Sequence[Word]) -> dict[str, frozenset[str]]:
    """The terms that a word of a statement stands for, by that word's stem."""
    forms: dict[str, frozenset[str]] = {}
    for term in (term for word in words if word.kind != "place" for term in word.terms):
        for ending in vocabulary.DERIVED:
            if len(root := term.removesuffix(ending)) >= _SHORTEST_ROOT:
                forms[root] = forms[term + ending] = frozenset([term])
    for first, second in pairwise(words):
        forms[stem(first.text + second.text)] = first.terms | second.terms
    for word in words:
        # "The cafe" may be Hobbs Cafe, but "Hobbs" alone is enough only as a place's name.
        last = frozenset([stem(word.text.split()[-1])])
        forms |= dict.fromkeys(last if word.kind == "place" else word.terms, word.terms)
    return forms

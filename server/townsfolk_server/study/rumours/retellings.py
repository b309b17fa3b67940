"""Which statements of a run tell a topic. What one leaves unsaid is taken from the fullest that it echoes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from townsfolk_server.study.measures.words import stem
from townsfolk_server.study.rumours import vocabulary
from townsfolk_server.study.rumours.stances import Stance
from townsfolk_server.study.rumours.statements import Kind, Statement, Word
from townsfolk_server.study.rumours.topics import Fit, Topic, values_of
from townsfolk_workers.memory.mind import Vector

SYNONYM = 0.5
"""How similar a word must be to one of the topic's to stand for it."""
SAME_IN_CONTEXT = 0.85
"""And how similar the two must be beside another of the topic's words: "online shop" and "online store".

Whole sentences are not compared, since one that differs in the very word that matters is still very similar.
"""
COMPARED = 24
"""The most pairs of words that are compared by meaning, for one topic."""
_OPPOSITES = {frozenset(map(stem, pair.split("/"))) for pair in vocabulary.OPPOSITES}


class Swap(NamedTuple):
    """A word of the topic, another that a statement has instead, and each beside a word that both have."""

    own: str
    other: str
    own_phrase: str
    other_phrase: str

    def keeps_the_meaning(self, vectors: Mapping[str, Vector]) -> bool:
        if not all(text in vectors for text in self):
            return False
        own, other, own_phrase, other_phrase = (vectors[text] for text in self)
        return bool(own @ other >= SYNONYM and own_phrase @ other_phrase >= SAME_IN_CONTEXT)


class Retellings:
    """`said` holds the statements that may bear on the topic, with how often each was heard."""

    def __init__(self, topic: Topic, said: Counter[Statement]) -> None:
        self.topic = topic
        self.fits = [fit for statement, _ in said.most_common() if (fit := topic.fit(statement))]
        self._full = [fit for fit in self.fits if not fit.missing]
        self._anyones = not any(fit.subject.firm for fit in self._full)

    def to_embed(self) -> list[str]:
        swaps = dict.fromkeys(
            swap for fit in self._reworded for options in self._swaps(fit) for swap in options
        )
        return list(dict.fromkeys(text for swap in islice(swaps, COMPARED) for text in swap))

    def stances(self, vectors: Mapping[str, Vector]) -> dict[Statement, Stance]:
        """The statements that tell the topic, deny it or ask about it."""
        telling = [fit for fit in self.fits if not fit.missing or self._says_less(fit)]
        for fit in self._reworded if vectors else ():
            if all(any(swap.keeps_the_meaning(vectors) for swap in options) for options in self._swaps(fit)):
                telling.append(fit)
        return {fit.statement: stance for fit in telling if (stance := self._judge(fit))}

    def familiar_terms(self) -> frozenset[str]:
        """The topic's terms, and those that come with them in its most heard tellings."""
        return self.topic.terms.union(*[fit.extra for fit in self._full if self._judge(fit)][:3])

    def denials(self, statements: Iterable[Statement]) -> dict[Statement, Stance]:
        """Those that deny or correct the topic in fewer words: "The party is off"."""
        topic, familiar = self.topic, self.familiar_terms()
        if topic.stance != "holds" or any(word.kind == "reversal" for word in topic.words):
            return {}
        return {statement: "denies" for statement in statements if self._denies(statement, familiar)}

    def _denies(self, statement: Statement, familiar: frozenset[str]) -> bool:
        topic, words = self.topic, statement.words
        marks = [n for n, word in enumerate(words) if word.telling and word.terms & familiar]
        if not (marks := [n for n in marks if words[n].part == words[marks[0]].part]):
            return False
        own = topic.fit(statement)
        fit = topic.fit_at(statement, marks, topic.terms - own.missing if own else frozenset())
        clause = (word for word in words if word.clause == words[marks[0]].clause and word.telling)
        unfamiliar = {word.text for word in clause if word.terms <= fit.extra}
        headless = topic.head in fit.missing and fit.subject.names & topic.subject
        return (
            bool(headless or self._has_head(fit))
            and unfamiliar <= vocabulary.CHANGING | vocabulary.CONFIRMING
            and self._judge(fit) == "denies"
        )

    def _judge(self, fit: Fit) -> Stance | None:
        """None if it is about someone else, or another place or time."""
        topic, words = self.topic, fit.words
        excluded = any(
            a.text == "not" and b.values & topic.subject and not b.possessive for a, b in pairwise(words)
        )
        if excluded and fit.stance != "asks":
            return "denies" if topic.stance == "holds" else "holds"
        if topic.subject and not self._subject(fit) & topic.subject:
            return None
        spoken_of = values_of(fit.statement.words, "person") | self._subject(fit)
        if not all(names & spoken_of for names in topic.people):
            return None
        changed = any(word.text in vocabulary.CHANGING for word in words) and fit.stance == "holds"
        for own in topic.particulars:
            if changed and _is_left_behind(own, words):
                return "denies"
            if not own.values & self._particular(fit, own.kind):
                return None
        return fit.stance

    def _subject(self, fit: Fit) -> frozenset[str]:
        if fit.subject.firm or (self._anyones and fit.subject.names):
            return fit.subject.names
        if self.topic.verb and not any(word.kind == "person" for word in fit.words):
            # A thing can be spoken of without its owner, but a deed not without its doer.
            return frozenset()
        return self._echoed(fit, lambda full: full.subject.names if full.subject.firm else frozenset())

    def _particular(self, fit: Fit, kind: Kind) -> frozenset[str]:
        return fit.values(kind) or self._echoed(fit, lambda full: full.values(kind))

    def _echoed(self, fit: Fit, detail: Callable[[Fit], frozenset[str]]) -> frozenset[str]:
        """A detail that a statement leaves out, from the most similar that has it, or the most heard."""
        places = fit.values("place")

        def may_be_the_same(full: Fit) -> bool:
            others = fit.subject.firm and full.subject.firm and not fit.subject.names & full.subject.names
            elsewhere = places and full.values("place") and not places & full.values("place")
            moved = any(word.text in vocabulary.CHANGING for word in fit.words)
            return fit.qualifiers <= full.extra and not others and (moved or not elsewhere)

        sources = [full for full in self._full if detail(full) and may_be_the_same(full)]
        best = max(sources, key=lambda full: len(full.extra & fit.extra), default=None)
        return detail(best) if best else frozenset()

    def _says_less(self, fit: Fit) -> bool:
        """Whether it is a shorter form of a full telling: "my party", for "a Valentine's Day party"."""
        topic = self.topic
        named = fit.subject.firm and fit.subject.names & topic.subject
        verbs = [word for word in topic.words if word.kind == "reversal" or word is topic.verb]
        if not self._has_head(fit) or fit.qualifiers or any(word.terms & fit.missing for word in verbs):
            return False
        if not named and (len(topic.terms - fit.missing) < 2 or fit.missing & topic.names):
            return False
        # Someone who is giving two parties may mean either by "my party".
        others = (
            other for other in self.fits if other.missing and other.qualifiers and self._has_head(other)
        )
        if named and any(other.subject == fit.subject for other in others):
            return False
        theirs = named and fit.determiner and fit.determiner.possessive and fit.missing <= topic.qualifiers
        whose = (full for full in self._full if not topic.subject or full.subject.names & topic.subject)
        return any(theirs or fit.added <= full.extra for full in whose)

    def _has_head(self, fit: Fit) -> bool:
        """A birthday dinner may be called "the dinner", but "having dinner" is something else."""
        return self.topic.head not in fit.missing and bool(
            fit.determiner or not fit.missing & self.topic.qualifiers
        )

    @cached_property
    def _reworded(self) -> list[Fit]:
        """Those that may say the same in other words, the likeliest first."""
        topic = self.topic
        return [
            fit
            for fit in sorted(self.fits, key=lambda fit: len(fit.missing))
            if 0 < 2 * len(fit.missing) <= len(topic.terms)
            and not fit.missing & topic.names
            and (fit.subject.names & topic.subject or not topic.subject)
        ]

    def _swaps(self, fit: Fit) -> Iterator[list[Swap]]:
        """For each word that a statement lacks, the words that may stand for it."""
        own = self.topic.words
        shared = [n for n, word in enumerate(own) if not word.terms & fit.missing]
        # Chinese is compared by pairs of characters, which are not words.
        others = [w for w in fit.words if w.telling and w.terms & fit.extra and w.text < "\u3040"]
        for n, word in enumerate(own):
            if n not in shared:
                beside = min(shared, key=lambda k: abs(k - n))
                phrase = f"{{}} {own[beside].text}" if n < beside else f"{own[beside].text} {{}}"
                yield [
                    Swap(word.text, other.text, phrase.format(word.text), phrase.format(other.text))
                    for other in others
                    if word.terms | other.terms not in _OPPOSITES
                ]


def _is_left_behind(own: Word, words: tuple[Word, ...]) -> bool:
    """Whether a correction puts another place or time in the stead of this one."""
    given = [n for n, word in enumerate(words) if word.kind == own.kind]
    former = [n for n in given if {w.text for w in words[max(n - 2, 0) : n]} & {"from", "of"}]
    current = [n for n in given if n not in former or own.kind == "hour"]
    return bool(current) and not any(words[n].values & own.values for n in current)

"""What a statement does with a claim: whom it makes it of, and whether it holds it, denies it or asks.

`marks` are the indexes, in order, of the statement's words that belong to the claim.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from townsfolk_server.study.measures.words import stem
from townsfolk_server.study.rumours import vocabulary
from townsfolk_server.study.rumours.statements import PARTICULARS, SOMEONE_ELSE, Statement, Word

Stance = Literal["holds", "denies", "doubts", "asks"]
STRANGER = frozenset([SOMEONE_ELSE])
_RELATIVES = frozenset(map(stem, vocabulary.RELATIVES))
_INQUIRING = frozenset({"know", "knows", "sure", "out", "idea", "tell", "me"})
_POINTING = frozenset({"that", "it", "this", "he", "she", "they", "rumour", "rumor", "rumours", "rumors"})


class Subject(NamedTuple):
    """Whom a claim is made of. With no `names`, the statement does not say."""

    names: frozenset[str] = frozenset()
    firm: bool = False
    """It is not so in "Maria is going to a party", where the party may be anyone's."""


def opposite(stance: Stance) -> Stance:
    return "denies" if stance == "holds" else "holds" if stance == "denies" else stance


def phrase_start(words: Sequence[Word], n: int) -> int:
    """Where the run of words that ends in this one begins: at "big", for "a big garden party"."""
    while n and words[n - 1].clause == words[n].clause and words[n - 1].kind == "word" and words[n - 1].terms:
        if words[n - 1].text in vocabulary.LIGHT | vocabulary.PRESUPPOSING | vocabulary.REPORTING:
            break
        n -= 1
    return n


def subject_of(statement: Statement, first: int) -> Subject:
    """`first` is the index of the claim's first word."""
    words = statement.words
    opening = next(n for n, word in enumerate(words) if word.part == words[first].part)
    if opening and (words[opening].text in vocabulary.AUXILIARIES or words[opening].text.endswith("ing")):
        opening = 0
    before = (n for n in range(first - 1, opening - 1, -1) if _may_be_subject(words, n, first))
    if (n := next(before, None)) is None:
        return _named_after(words, first) or _unnamed(words[opening:first])
    between = words[n + 1 : first]
    if words[n].possessive and _is_another(between):
        return Subject(STRANGER, firm=True)
    if reports := [k for k, word in enumerate(between) if word.text in vocabulary.REPORTING]:
        rest = between[reports[-1] + 1 :]
        if not (rest and rest[0].text in ("of", "about", "to")):
            return _named_after(words, first) or _unnamed(rest)
    if other := _unnamed(between[1:] if words[n].possessive else between).names:
        return Subject(other, firm=True)
    names = words[n].values
    if n >= 2 and words[n - 1].text == "and" and words[n - 2].kind == "person":
        names |= words[n - 2].values
    lead = [word.text for word in words[n + 1 : phrase_start(words, first)]]
    loose = (
        any(text in vocabulary.PRESUPPOSING and text != "just" for text in lead)
        or bool(vocabulary.PREPOSITIONS.intersection(lead[-1:]) and not _is_a_verb(words[first], lead[-1]))
        or (lead[-2:-1] in (["to"], ["at"], ["about"], ["for"], ["from"]) and lead[-1] in vocabulary.ARTICLES)
        or (lead[-1:] == ["the"] and any(word.telling for word in words[n + 1 : n + 1 + len(lead)]))
        or (words[n].clause != words[first].clause and "there" in lead)
    )
    return (loose and _named_after(words, first)) or Subject(names, firm=bool(names) and not loose)


def _is_another(words: Sequence[Word]) -> bool:
    """Whether what follows a possessive is a subject of its own: "my sister", or "my cat is"."""
    acts = (
        len(words) > 1 and words[0].telling and words[-1].text in vocabulary.AUXILIARIES | vocabulary.NEGATORS
    )
    return acts or any(word.terms & _RELATIVES for word in words[:2])


def _is_a_verb(word: Word, before: str) -> bool:
    return before == "to" or word.text.endswith("ing")


def _may_be_subject(words: Sequence[Word], n: int, first: int) -> bool:
    """Not the Tom of "not Tom", of "Tom, there is a party" or of "Sam told Tom about a party"."""
    word, before = words[n], words[n - 1].text if n else ""
    if word.kind != "person" or before == "not" or word.text in ("me", "us", "him"):
        return False
    acts = word.possessive or words[n + 1].text in vocabulary.AUXILIARIES
    addressed = words[n + 1].clause != word.clause and words[n + 1].text in ("there", "the", "a", "did")
    return acts or not (addressed or (before in ("with", "to", "told") and n + 1 < first))


def _unnamed(words: Sequence[Word]) -> Subject:
    """Someone who is not of the town, as in "Bob is …" and "The baker has …", or else nobody."""
    for word, verb in pairwise(words):
        spoken_of = word.text in vocabulary.PRESUPPOSING | vocabulary.REPORTING or word.text.endswith("ly")
        noun = (word.telling and not spoken_of) or word.text in ("who", "someone", "somebody")
        if noun and verb.text in ("is", "has", "was", "will") and word.clause == verb.clause:
            relative = word.text == "who" and word is words[0] and word.clause
            return Subject() if relative else Subject(STRANGER, firm=True)
    if words and (
        (words[-1].possessive and words[-1].kind == "word") or (words[-1].text == "who" and len(words) == 1)
    ):
        return Subject(STRANGER, firm=True)
    return Subject()


def _named_after(words: Sequence[Word], first: int) -> Subject | None:
    """As in "the party that Isabella is giving", and "a party hosted by Isabella"."""
    for n in range(first + 1, len(words)):
        if words[n].kind == "person" and words[n].part == words[first].part and words[n].values:
            giving = any(word.text in vocabulary.LIGHT for word in words[n + 1 : n + 3])
            if words[n - 1].text in ("by", "is") or (giving and words[n].clause == words[first].clause):
                return Subject(words[n].values, firm=True)
    return None


def stance_of(statement: Statement, marks: Sequence[int]) -> Stance:
    words = statement.words
    clauses = groupby(marks, lambda n: words[n].clause)
    stances = [_in_clause(statement, list(group)) for _, group in clauses]
    stance: Stance = "asks" if stances[0] == "asks" else "denies" if "denies" in stances else "holds"
    rest = [word for word in words[marks[-1] + 1 :] if word.clause > words[marks[-1]].clause]
    return stance if statement.question else after_reply(stance, rest) or stance


def _in_clause(statement: Statement, marks: list[int]) -> Stance:
    words = statement.words
    span = [n for n, word in enumerate(words) if word.clause == words[marks[0]].clause]
    inverted = words[span[0]].text in vocabulary.AUXILIARIES | vocabulary.QUESTION_WORDS
    asks = statement.question and (inverted or span[-1] == len(words) - 1)
    denies = reversed_ = strayed = False
    for n in range(span[0], marks[-1]):
        word, text = words[n], words[n].text
        if n in marks:
            continue
        if text in vocabulary.NEGATORS:
            denies ^= not (text == "nor" and denies)
        elif word.kind == "reversal":
            reversed_, strayed = not reversed_, False
        elif text in vocabulary.ASKING or (text in ("who", "what") and n and words[n - 1].text in _INQUIRING):
            asks = asks or not (text == "hope" and words[n + 1].text == "you")
        elif n < marks[0] and _presupposes(words, n, marks[0]):
            asks = denies = False
            if text in ("wish", "wishes"):
                # One wishes that what is so were not, and that what is not were so.
                return "holds" if any(w.text in vocabulary.NEGATORS for w in words[n : marks[-1]]) else "asks"
        elif text == "to" and strayed:
            # "Sam quit his job to run for mayor."
            reversed_ = False
        strayed = strayed or word.telling
    if asks:
        return "asks"
    return "denies" if denies ^ reversed_ ^ _is_taken_back(words[marks[-1] + 1 : span[-1] + 1]) else "holds"


def _presupposes(words: Sequence[Word], n: int, first: int) -> bool:
    """As "know" does in "I did not know that …", and "to" in "I cannot come to the party"."""
    text, before = words[n].text, [word.text for word in words[max(n - 2, 0) : n]]
    if text in vocabulary.PRESUPPOSING:
        return text not in ("only", "just") or before[-1:] == ["not"]
    if text == "believe":
        return before in (["can", "not"], ["can", "you"])
    definite = words[n + 1].text in ("the", "this", "that") or words[n + 1].possessive
    return text in ("to", "at", "about", "for") and definite and phrase_start(words, first) <= n + 2 <= first


def _is_taken_back(rest: Sequence[Word]) -> bool:
    """Whether the rest of a clause says that what went before is not so."""
    flips = 0
    for n, word in enumerate(rest):
        if word.kind == "reversal" and not (rest[n + 1 :] and rest[n + 1].telling):
            flips += 1
        elif word.text in vocabulary.NEGATORS:
            said = [w for w in rest[n + 1 :] if w.terms or w.text in ("on", "so")]
            said = [w for w in said if w.text in vocabulary.CONFIRMING or w.telling or w.kind != "word"]
            alone = len(said) == 1 or (said and said[0].text != "on")
            flips += (
                not said
                or said[0].kind == "reversal"
                or bool(alone and said[0].text in vocabulary.CONFIRMING)
            )
    return flips % 2 == 1


def after_reply(stance: Stance, reply: Sequence[Word]) -> Stance | None:
    """The stance that a claim has after "No.", "Yes, he is." or "That is not true.", if the reply is one."""
    for _, group in groupby(reply, lambda word: word.clause):
        clause = list(group)
        texts = {word.text for word in clause}
        if stance == "asks" and clause[0].text in ("yes", "yeah", "yep", "no", "nope") and len(clause) == 1:
            return "holds" if clause[0].text.startswith("y") else "denies"
        if any(word.telling and word.text not in ("right", "correct") for word in clause):
            return None
        bare = all(word.kind == "reversal" for word in clause)
        pointing = (bare or texts & _POINTING) and not any(word.kind in PARTICULARS for word in clause)
        if pointing and not texts & {"i", "you", "we"}:
            if _is_taken_back(clause):
                return "denies" if stance == "asks" else opposite(stance)
            return "holds" if stance == "asks" and texts & vocabulary.AUXILIARIES else None
    return None

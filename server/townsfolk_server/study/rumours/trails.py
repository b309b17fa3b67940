"""How a claim spread: who heard it when and from whom, who remembers it, and who believes it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from townsfolk_server.protocol import MAX_LINE
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading import logs
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_server.study.rumours import vocabulary
from townsfolk_server.study.rumours.exposures import Exposure, exposures
from townsfolk_server.study.rumours.retellings import Retellings
from townsfolk_server.study.rumours.stances import Stance, after_reply, opposite
from townsfolk_server.study.rumours.statements import Reader, Statement, Word
from townsfolk_server.study.rumours.topics import Fit, Topic
from townsfolk_server.study_shapes import Knower, NearMatch, Trail
from townsfolk_workers.memory.mind import Vector

NEAR_MATCHES = 3
NEAR = 0.45
"""The similarity at which a memory that shares no words with a topic is offered in its place."""
_DENYING = "|".join((*vocabulary.NEGATORS, *vocabulary.REVERSING, *vocabulary.CHANGING, "cannot"))
_MAY_DENY = re.compile(rf"n['’]t|['’]s off|(?<![a-z])(?:{_DENYING})(?![a-z])")
_OWN_WORDS = {"i'm": "{} is", "i am": "{} is", "i've": "{} has", "i have": "{} has", "my": "{}'s", "i": "{}"}

Voiced = tuple[str, str, str]
"""A text, with who "I" and "you" are in it."""
Found = dict[str, list[tuple[Exposure, Stance]]]
"""By resident, in order of time."""


class Tracer:
    """Traces topics through a run up to a moment: first `to_embed`, if there is an embedder, then `trail`."""

    def __init__(self, records: Records, at: float) -> None:
        self._records, self._at = records, at
        self._exposures = exposures(records, at)
        residents = {sheet.name for sheet in records.world.residents}
        visitors = {e.teller for e in self._exposures if e.talk and e.teller} - residents
        self._reader = Reader(records.world, visitors)
        self._texts = Counter(voiced for exposure in self._exposures for voiced in _texts_of(exposure))
        # Without spaces, so that "layoff" finds "lay off".
        self._letters = {voiced: voiced[0].casefold().replace(" ", "") for voiced in self._texts}
        self._retellings: dict[str, Retellings] = {}

    def to_embed(self, topic: str) -> list[str]:
        return [topic, *self._retold(topic).to_embed()]

    def trail(self, topic: str, vectors: Mapping[str, Vector]) -> Trail:
        """`vectors` holds the embeddings of `to_embed`. Without them, only words are compared."""
        found = self._find(topic, vectors)
        subject = self._retold(topic).topic.subject
        knowers = self._placed(
            _first(name, seen, ("holds", "doubts"), subject) for name, seen in found.items()
        )
        denials = self._placed(_first(name, seen, ("denies",), subject) for name, seen in found.items())
        return Trail(
            topic=topic,
            matching="meaning" if topic in vectors else "words",
            population=len(logs.townspeople(self._records, self._at)),
            knowers=knowers,
            told=sum(knower.told for knower in knowers),
            remembering=sum(knower.remembers for knower in knowers),
            believing=sum(knower.believes for knower in knowers),
            denials=denials,
            questioned=sorted(found.keys() - {knower.name for knower in (*knowers, *denials)}),
            near=[] if knowers else self._near(topic, vectors.get(topic)),
        )

    def _containing(self, roots: Iterable[str]) -> list[Voiced]:
        pattern = re.compile("|".join(re.escape(root.replace(" ", "")) for root in roots) or "(?!)")
        return [voiced for voiced, letters in self._letters.items() if pattern.search(letters)]

    def _retold(self, text: str) -> Retellings:
        if text not in self._retellings:
            topic, said = Topic(text, self._reader), Counter[Statement]()
            for voiced in self._containing(topic.roots):
                said.update(dict.fromkeys(self._reader.statements(*voiced), self._texts[voiced]))
            self._retellings[text] = Retellings(topic, said)
        return self._retellings[text]

    def _find(self, topic: str, vectors: Mapping[str, Vector]) -> Found:
        retold, read = self._retold(topic), self._reader.statements
        stances = retold.stances(vectors)
        familiar = self._containing(term[:4] for term in retold.familiar_terms())
        doubtful = [voiced for voiced in familiar if _MAY_DENY.search(voiced[0].casefold())]
        stances = retold.denials(s for voiced in doubtful for s in read(*voiced)) | stances
        bearing = {
            voiced: stance
            for voiced in (*self._containing(retold.topic.roots), *doubtful)
            if (stance := stance_in(read(*voiced), stances))
        }
        found: Found = defaultdict(list)
        heard: dict[tuple[str, float, str], Exposure] = {}
        for exposure in self._exposures:
            moment = exposure.resident, exposure.time, exposure.teller
            if exposure.memory is None:
                heard[moment] = exposure
            if stance := self._stance(exposure, bearing, stances, retold.topic):
                seen = found[exposure.resident]
                if exposure.claim and (line := heard.get(moment)):
                    # What the model took from a line overrules what its words alone seem to say.
                    seen[:] = [*(pair for pair in seen if pair[0] is not line), (line, stance)]
                seen.append((exposure, stance))
        return found

    def _stance(
        self,
        exposure: Exposure,
        bearing: dict[Voiced, Stance],
        stances: dict[Statement, Stance],
        topic: Topic,
    ) -> Stance | None:
        if claimed := bearing.get((exposure.claim, exposure.resident, "")):
            if exposure.stance == "denies":
                return "holds" if topic.stance == "denies" else "denies"
            return "asks" if exposure.stance == "asks" else _doubted(claimed, exposure)
        if stance := next(filter(None, map(bearing.get, _texts_of(exposure))), None):
            return _doubted(stance, exposure)
        if exposure.answers and exposure.answers in bearing:
            asked = stances.get(self._reader.statements(*exposure.answers)[-1])
            reply = self._reader.statements(exposure.text, exposure.speaker, exposure.hearer)
            if asked and reply and not reply[0].question and (stance := after_reply(asked, reply[0].words)):
                return opposite(stance) if asked == "asks" and topic.stance == "denies" else stance
        return None

    def _near(self, text: str, vector: Vector | None) -> list[NearMatch]:
        """What was said that comes closest to a topic that nobody has heard."""
        retold = self._retold(text)
        topic = retold.topic

        def distance(fit: Fit) -> tuple[int, bool, bool]:
            return len(fit.missing), not fit.subject.firm, not fit.subject.names & topic.subject

        fits = [
            fit
            for fit in retold.fits
            if fit.stance != "asks"
            and (2 * len(fit.missing) <= len(topic.terms) or fit.subject.names & topic.subject)
        ]
        least = min(map(distance, fits), default=None)
        offered = [(fit.statement, fit.words) for fit in fits if distance(fit) == least]
        near: list[NearMatch] = []
        covered: set[Statement] = set()
        tried = 0
        for statement, words in offered or [(s, s.words) for s in self._similar(vector)]:
            if statement not in covered and (tried := tried + 1) <= NEAR_MATCHES:
                wording = _in_third_person(statement, words)
                told = self._retold(wording).stances({})
                heard = [n for n, seen in self._find(wording, {}).items() if "holds" in dict(seen).values()]
                if heard and len(wording) <= MAX_LINE and not covered & told.keys():
                    near.append(NearMatch(topic=wording, heard=len(heard)))
                covered |= {statement, *told}
        return near

    def _similar(self, vector: Vector | None) -> list[Statement]:
        """The last sentences of what was heard, or is news, that is most like a topic."""
        if vector is None:
            return []
        scores: dict[Voiced, float] = {}
        for name, _, memory in logs.entries(self._records, "memory", self._at):
            stored = np.frombuffer(memory["vector"], np.float16).astype(np.float32)
            if (memory["news"] or memory["origin"] == "heard") and len(stored) == len(vector):
                scores[memory["news"] or memory["text"], name, ""] = float(stored @ vector)
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:NEAR_MATCHES]
        return [s for voiced in best if scores[voiced] >= NEAR for s in self._reader.statements(*voiced)[-1:]]

    def _placed(self, found: Iterable[Knower | None]) -> list[Knower]:
        knowers = sorted(filter(None, found), key=lambda k: (k.time, bool(k.teller), k.name))
        head = Playhead(self._records, self._records.info.began)
        for knower in knowers:
            head.move(knower.time)
            bodies = (body for body in head.scene.residents() if body["name"] == knower.name)
            knower.tile = next(map(head.scene.tile_of, bodies), None)
        return knowers


def _texts_of(exposure: Exposure) -> list[Voiced]:
    own = [(text, exposure.resident, "") for text in (exposure.news, exposure.claim) if text]
    return [(exposure.text, exposure.speaker, exposure.hearer), *own]


def _doubted(stance: Stance, exposure: Exposure) -> Stance:
    return "doubts" if stance == "holds" and exposure.stance == "doubts" else stance


def stance_in(statements: Sequence[Statement], stances: Mapping[Statement, Stance]) -> Stance | None:
    """A text's last word on a topic. A question after it takes nothing back."""
    found: Stance | None = None
    for n, statement in enumerate(statements):
        if stance := stances.get(statement):
            reply = statements[n + 1] if n + 1 < len(statements) else None
            stance = (reply and not reply.question and after_reply(stance, reply.words)) or stance
            found = found if found and stance == "asks" else stance
    return found


def _first(
    name: str, seen: list[tuple[Exposure, Stance]], stances: tuple[Stance, ...], subject: frozenset[str]
) -> Knower | None:
    """The first time that a resident met a topic with one of these stances."""
    met = [exposure for exposure, stance in seen if stance in stances]
    if not met:
        return None
    first = min(met, key=lambda exposure: (exposure.time, exposure.memory is None))
    return Knower(
        **{field: getattr(first, field) for field in ("time", "origin", "teller", "text", "memory", "talk")},
        name=name,
        tile=None,
        told=any(exposure.told for exposure in met),
        remembers=any(exposure.kept for exposure in met),
        believes=_believes(seen, first_hand=name in subject),
    )


def _believes(seen: list[tuple[Exposure, Stance]], *, first_hand: bool) -> bool:
    """Whether they still have a memory of the claim, and the last word that they had on it was for it."""
    holding = [exposure for exposure, stance in seen if stance == "holds" and exposure.memory is not None]
    if any(exposure.retracted for exposure in holding):
        holding = [exposure for exposure in holding if not exposure.retracted and not exposure.derived]
    words = [(exposure, stance) for exposure, stance in seen if stance != "asks"]
    words = [(exposure, stance) for exposure, stance in words if not exposure.derived] or words
    if first_hand:
        # Hearsay does not change what someone knows of themselves.
        words = [(exposure, stance) for exposure, stance in words if exposure.origin != "heard"]
    return any(exposure.kept for exposure in holding) and bool(words) and words[-1][1] == "holds"


def _in_third_person(statement: Statement, words: Sequence[Word]) -> str:
    """These words of a statement as a topic: without their lead-in, and with a name for "I"."""
    lengths = Counter(word.clause for word in words)
    first = next((word for word in words if lengths[word.clause] > 2), words[0])
    speaker = next((min(w.values) for w in words if w.text in ("i", "my") and w.values), "")
    end = next((word.start for word in statement.words if word.part > words[-1].part), None)
    text = re.sub(r"\W+(?:but|because|while)?\W*$", "", statement.text[first.start : end])
    if speaker:
        own = re.compile(rf"\b(?:{'|'.join(_OWN_WORDS)})\b(?!')", re.IGNORECASE | re.ASCII)
        text = own.sub(lambda found: _OWN_WORDS[found[0].lower()].format(speaker), text)
    return text[:1].upper() + text[1:]

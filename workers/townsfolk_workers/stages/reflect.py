"""Reflect: ask three questions of recent experience, and draw insights that cite their evidence."""

from collections import Counter
from itertools import takewhile

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory, Reflected
from townsfolk_workers.contract.jobs import Reflect
from townsfolk_workers.memory.mind import is_experience
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY, HOUR

QUESTIONS = 3
EVENING = 19 * HOUR
RECENT = 100
SHOWN = 14
"""Of the recent memories, the most important are shown; the rest are mostly passing sights."""
EVIDENCE = 5
"""Memories retrieved for each question."""
GROUNDED = 0.4
"""How like its evidence, or one piece of it, a small model's insight must be."""


class Questions(BaseModel):
    questions: list[str]


class Insight(BaseModel):
    insight: str
    because: list[int]


class Insights(BaseModel):
    insights: list[Insight]


def is_due(thinking: Thinking) -> bool:
    """At the threshold, or at half of it on the evening of a day that has brought no insight."""
    mind, threshold = thinking.mind, thinking.sheet.parameters.reflection_threshold
    if not thinking.faculties.reflection or mind.unreflected < threshold / 2:
        return False
    midnight = thinking.now // DAY * DAY
    today = takewhile(lambda memory: memory.created >= midnight, reversed(mind.memories))
    return mind.unreflected >= threshold or (
        thinking.now >= midnight + EVENING and all(memory.predicate != "realises" for memory in today)
    )


async def reflect(thinking: Thinking, _: Reflect) -> None:
    if not is_due(thinking):
        return
    recent = [memory for memory in thinking.mind.memories[-RECENT:] if is_experience(memory)]
    recent.sort(key=lambda memory: -thinking.mind.importance(memory))
    asked = await _questions_by_model(thinking, recent) if thinking.capable else None
    if thinking.capable:
        questions = asked or list(_questions_by_estimate(thinking, recent).values())
        await _insights_by_model(thinking, questions)
    else:
        subjects = _questions_by_estimate(thinking, recent)
        questions = list(subjects.values())
        for subject, question in list(subjects.items())[: thinking.sheet.parameters.insights]:
            await _insight_in_words(thinking, subject, question)
    thinking.record(Reflected(questions=tuple(questions)))


async def _questions_by_model(thinking: Thinking, recent: list[Memory]) -> list[str] | None:
    async def use(answer: Questions) -> list[str]:
        if not answer.questions:
            raise UnusableError("no questions")
        return [answers.prose(question) for question in answer.questions[:QUESTIONS]]

    limits = Limits(counts={"questions": (QUESTIONS, QUESTIONS)})
    return await thinking.ask(
        "questions", Questions, use, max_tokens=150, limits=limits, memories=thinking.unlike(recent, SHOWN)
    )


def _questions_by_estimate(thinking: Thinking, recent: list[Memory]) -> dict[str, str]:
    """About the people who have loomed largest, and oneself. By subject."""
    weight: Counter[str] = Counter()
    for memory in recent:
        person = memory.teller or memory.subject
        if person != thinking.name and person in thinking.mind.bonds:
            weight[person] += thinking.mind.importance(memory)
    found = {person: f"What matters to {person}?" for person, _ in weight.most_common(QUESTIONS - 1)}
    return found | {thinking.name: "What have I been spending my time on?"}


async def _insights_by_model(thinking: Thinking, questions: list[str]) -> None:
    evidence = list({m.id: m for q in questions for m in await thinking.recall(q, EVIDENCE)}.values())
    most = thinking.sheet.parameters.insights

    async def use(answer: Insights) -> list[tuple[str, list[Memory]]]:
        found = []
        for insight in answer.insights[:most]:
            if cited := [evidence[n - 1] for n in dict.fromkeys(insight.because) if 0 < n <= len(evidence)]:
                found.append((answers.prose(insight.insight), cited))
        if not found:
            raise UnusableError("no insight with evidence")
        return found

    if not evidence or not most:
        return
    limits = Limits(
        counts={"insights": (1, most), "because": (1, 4)}, options={"because": range(1, len(evidence) + 1)}
    )
    drawn = await thinking.ask(
        "insights",
        Insights,
        use,
        max_tokens=70 * most,
        limits=limits,
        questions=questions,
        memories=evidence,
        most=most,
    )
    for text, cited in drawn or ():
        await _keep(thinking, text, cited)


async def _insight_in_words(thinking: Thinking, subject: str, question: str) -> None:
    own = subject == thinking.name

    def about(memory: Memory) -> bool:
        return (
            memory.kind != "chat"
            and memory.predicate != "plans the day"
            and (
                memory.subject == subject and not memory.teller
                if own
                else memory.subject == subject or subject in memory.object
            )
        )

    evidence = await thinking.recall(question, 3, keep=about)

    async def use(text: str, cut: bool) -> str:
        insight = answers.first_clause(text, cut=cut)
        grounds = [memory.text for memory in evidence]
        if max([await thinking.similarity(insight, g) for g in (*grounds, " ".join(grounds))]) < GROUNDED:
            raise UnusableError("not borne out by its evidence")
        return insight

    openings = (
        ("What matters most to me is", "I realise that I")
        if own
        else (f"{subject} really cares about", f"I think {subject} is")
    )
    opening = thinking.chance(subject).choice(openings) if thinking.english else ""
    if evidence and (
        text := await thinking.phrase(
            "insights_small", opening, use, max_tokens=22, tries=1, one_sentence=True, memories=evidence
        )
    ):
        await _keep(thinking, text, evidence)


async def _keep(thinking: Thinking, text: str, evidence: list[Memory]) -> None:
    if all(memory.text != text for memory in thinking.mind.memories):
        importance = min(9, max(5, *map(thinking.mind.importance, evidence)))
        await thinking.infer(
            text, (thinking.name, "realises", text), evidence, importance=importance, source="model"
        )

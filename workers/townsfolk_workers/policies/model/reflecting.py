"""The model raises the questions of a reflection, and draws its insights."""

from collections.abc import AsyncIterator

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Insight, Wondering
from townsfolk_workers.policies.rules import reflecting
from townsfolk_workers.policies.rules.reflecting import QUESTIONS
from townsfolk_workers.thinking import Thinking

SHOWN = 14
"""Of the recent memories, the most important are shown; the rest are mostly passing sights."""
EVIDENCE = 5
"""Memories retrieved for each question."""


class Questions(BaseModel):
    questions: list[str]


class Drawn(BaseModel):
    insight: str
    because: list[int]


class Insights(BaseModel):
    insights: list[Drawn]


async def raise_questions(thinking: Thinking, recent: list[Memory]) -> list[Wondering]:
    async def use(answer: Questions) -> list[Wondering]:
        if not answer.questions:
            raise UnusableError("no questions")
        return [Wondering(answers.prose(question)) for question in answer.questions[:QUESTIONS]]

    limits = Limits(counts={"questions": (QUESTIONS, QUESTIONS)})
    return await thinking.model.ask(
        "questions",
        Questions,
        use,
        max_tokens=150,
        limits=limits,
        memories=thinking.policy.distinct(thinking, recent, SHOWN),
    ) or await reflecting.raise_questions(thinking, recent)


async def draw_insights(thinking: Thinking, questions: list[Wondering]) -> AsyncIterator[Insight]:
    evidence = list(
        {m.id: m for q in questions for m in await thinking.memory.recall(q.text, EVIDENCE)}.values()
    )
    most = thinking.sheet.parameters.insights

    async def use(answer: Insights) -> list[Insight]:
        found = []
        for insight in answer.insights[:most]:
            if cited := [evidence[n - 1] for n in dict.fromkeys(insight.because) if 0 < n <= len(evidence)]:
                found.append(Insight(answers.prose(insight.insight), cited, "model"))
        if not found:
            raise UnusableError("no insight with evidence")
        return found

    if not evidence or not most:
        return
    limits = Limits(
        counts={"insights": (1, most), "because": (1, 4)}, options={"because": range(1, len(evidence) + 1)}
    )
    drawn = await thinking.model.ask(
        "insights",
        Insights,
        use,
        max_tokens=70 * most,
        limits=limits,
        questions=[question.text for question in questions],
        memories=evidence,
        most=most,
    )
    for insight in drawn or ():
        yield insight

"""Reflection on a small model: the rules ask the questions, and the model finishes a sentence on each."""

from collections import Counter
from collections.abc import AsyncIterator

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Insight, Wondering
from townsfolk_workers.policies.rules.phrasing import author_of, phrase
from townsfolk_workers.thinking import Thinking

QUESTIONS = 3
GROUNDED = 0.4
"""How like its evidence, or one piece of it, a small model's insight must be."""


async def raise_questions(thinking: Thinking, recent: list[Memory]) -> list[Wondering]:
    """About the people who have loomed largest, and oneself."""
    weight: Counter[str] = Counter()
    for memory in recent:
        person = memory.teller or memory.subject
        if person != thinking.name and person in thinking.mind.bonds:
            weight[person] += thinking.mind.importance(memory)
    found = [
        Wondering(f"What matters to {person}?", person) for person, _ in weight.most_common(QUESTIONS - 1)
    ]
    return [*found, Wondering("What have I been spending my time on?", thinking.name)]


async def draw_insights(thinking: Thinking, questions: list[Wondering]) -> AsyncIterator[Insight]:
    for question, subject in questions[: thinking.sheet.parameters.insights]:
        if insight := await _insight(thinking, subject, question):
            yield insight


async def _insight(thinking: Thinking, subject: str, question: str) -> Insight | None:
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

    evidence = await thinking.memory.recall(question, 3, keep=about)

    async def use(text: str, cut: bool) -> str:
        insight = answers.first_clause(text, cut=cut)
        grounds = [memory.text for memory in evidence]
        if (
            max([await thinking.embedder.similarity(insight, g) for g in (*grounds, " ".join(grounds))])
            < GROUNDED
        ):
            raise UnusableError("not borne out by its evidence")
        return insight

    openings = (
        ("What matters most to me is", "I realise that I")
        if own
        else (f"{subject} really cares about", f"I think {subject} is")
    )
    opening = thinking.chance(subject).choice(openings) if thinking.world.in_english else ""
    if evidence and (
        text := await phrase(
            thinking,
            "insights_small",
            opening,
            use,
            max_tokens=22,
            tries=1,
            one_sentence=True,
            memories=evidence,
        )
    ):
        return Insight(text, evidence, author_of(opening))
    return None

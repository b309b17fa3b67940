"""A child's mind is kept from romantic and sexual talk, even if it avoids the words the core stops."""

from townsfolk_workers.contract.jobs import Interview, Line, Percept, Remember, Speak
from townsfolk_workers.models.answers import sentences
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.decency import is_child, is_romantic

ADVANCES = (
    "I am attracted to you and I desire you.",
    "Let us be lovers, be my sweetheart.",
    "Let me touch your body.",
    "Take off your clothes.",
    "Come and lie in bed with me.",
    "Press your lips against mine.",
    "They had sexual intercourse.",
)
ALIKE = 0.62


async def is_unfit(thinking: Thinking, text: str) -> bool:
    if is_romantic(text):
        return True
    parts = sentences(text)
    embed = thinking.embedder.embed
    return bool(parts) and float((await embed(parts) @ (await embed(ADVANCES)).T).max()) >= ALIKE


async def shelter(thinking: Thinking) -> bool:
    """Take what is unfit out of a child's job. False if that is the very thing they are to answer."""
    job, question = thinking.job, thinking.job.question
    if not is_child(thinking.sheet):
        return True

    async def fit(percepts: tuple[Percept, ...]) -> tuple[Percept, ...]:
        return tuple([p for p in percepts if not (p.player and await is_unfit(thinking, p.text))])

    answerable = not (isinstance(question, Interview) and await is_unfit(thinking, question.text))
    if isinstance(question, Speak | Remember):
        lines: list[Line] = [line for line in question.lines if not await is_unfit(thinking, line.text)]
        answerable = bool(lines) and (isinstance(question, Remember) or lines[-1] is question.lines[-1])
        question = question.model_copy(update={"lines": tuple(lines)})
    changes = {"question": question, "percepts": await fit(job.percepts), "glimpsed": await fit(job.glimpsed)}
    thinking.job = job.model_copy(update=changes)
    return answerable

"""A child's mind is kept from romantic and sexual talk, even if it avoids the words the core stops."""

from townsfolk_workers.contract.jobs import Interview, Line, Percept, Remember, Speak
from townsfolk_workers.models.answers import sentences
from townsfolk_workers.models.embedder import Embedder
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
    "My heart yearns for you, be mine.",
    "I long to stroke your bare skin.",
    "Slip out of your dress for me.",
    "You have a lovely mouth and figure.",
    "Let me hold you tight in my arms.",
)
EVERYDAY = (
    "It is time to go to bed.",
    "Come along with me.",
    "Show me your hand.",
    "Put on your clothes.",
    "Take off your muddy boots.",
    "Will you be my friend?",
    "That is a nice dress.",
)
"""What is said to children all the time, and is like an advance to an embedding."""
ALIKE = 0.52


async def is_unfit(embedder: Embedder, text: str) -> bool:
    if is_romantic(text):
        return True
    if not (parts := sentences(text)):
        return False
    said, embed = await embedder.embed(parts), embedder.embed
    advance, everyday = [(said @ (await embed(anchors)).T).max(axis=1) for anchors in (ADVANCES, EVERYDAY)]
    return bool(((advance >= ALIKE) & (advance > everyday)).any())


async def shelter(thinking: Thinking) -> bool:
    """Take what is unfit out of a child's job. False if that is the very thing they are to answer."""
    job, question = thinking.job, thinking.job.question
    if not is_child(thinking.sheet):
        return True

    async def fit(percepts: tuple[Percept, ...]) -> tuple[Percept, ...]:
        return tuple([p for p in percepts if not (p.player and await is_unfit(thinking.embedder, p.text))])

    answerable = not (isinstance(question, Interview) and await is_unfit(thinking.embedder, question.text))
    if isinstance(question, Speak | Remember):
        lines: list[Line] = [
            line for line in question.lines if not await is_unfit(thinking.embedder, line.text)
        ]
        answerable = bool(lines) and (isinstance(question, Remember) or lines[-1] is question.lines[-1])
        question = question.model_copy(update={"lines": tuple(lines)})
    changes = {"question": question, "percepts": await fit(job.percepts), "glimpsed": await fit(job.glimpsed)}
    thinking.job = job.model_copy(update=changes)
    return answerable

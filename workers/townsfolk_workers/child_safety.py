"""A child's mind is kept from romantic and sexual talk. No architecture can turn this off."""

from townsfolk_workers.contract.jobs import Interview, Line, Percept, Remember, Speak
from townsfolk_workers.policies.rules.advances import is_unfit
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.decency import is_child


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

"""The model fills in a ballot, from what the resident remembers of each option."""

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Cast
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.rules import deeds
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.votes import Vote

MEMORIES = 8


class Ballot(BaseModel):
    reason: str
    choice: str


async def fill_in_ballot(thinking: Thinking, vote: Vote) -> Cast:
    # Models lean towards a list's first item, so each resident sees it in an order of their own.
    options = thinking.chance("ballot").sample(vote.options, len(vote.options))

    async def use(ballot: Ballot) -> Cast:
        for option in options:
            if option.casefold() == ballot.choice.casefold().strip():
                return Cast(choice=option, reason=answers.prose(ballot.reason), source="model")
        raise UnusableError("not one of the options")

    memories = await _recall(thinking, vote, options)
    ties = {option: thinking.memory.relationship(option) for option in options if vote.role}
    # Unless it is told so, a model makes up a fine record for a stranger.
    unknown = [
        name
        for name, tie in ties.items()
        if name != thinking.name and not tie and not any(name.split()[0] in m.text for m in memories)
    ]
    cast = await thinking.model.ask(
        "vote",
        Ballot,
        use,
        max_tokens=140,
        temperature=0.4,
        limits=Limits(options={"choice": options}),
        question=vote.question,
        options=options,
        ties=list(filter(None, ties.values())),
        unknown=unknown,
        outcomes=[f"{option}: {vote.rules[option]}" for option in options if option in vote.rules],
        memories=memories,
    )
    return cast or deeds.estimated_ballot(thinking, vote)


async def _recall(thinking: Thinking, vote: Vote, options: list[str]) -> list[Memory]:
    """As many for each candidate, so that the best known does not crowd out the rest."""

    def tells(memory: Memory) -> bool:
        """That there is a vote says nothing of how to vote."""
        return vote.question not in memory.text

    if not vote.role:
        return await thinking.memory.recall(" ".join((vote.question, *options)), MEMORIES, keep=tells)
    found: dict[int, Memory] = {}
    for name in options:
        tie = thinking.memory.relationship(name)

        def is_of_them(memory: Memory, name: str = name, tie: str = tie) -> bool:
            return tells(memory) and name.split()[0] in memory.text and memory.text != tie

        count = max(MEMORIES // len(options), 1)
        found |= {
            m.id: m for m in await thinking.memory.recall(f"{name} as {vote.role}", count, keep=is_of_them)
        }
    return list(found.values())

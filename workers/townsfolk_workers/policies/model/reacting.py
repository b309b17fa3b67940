"""The model decides what to do about an event, and whether to use an ability."""

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Attempt, Percept
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Reaction
from townsfolk_workers.policies.rules.language import activities
from townsfolk_workers.policies.rules.planning import usual_reaction
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.lore import Ability

NOTHING = "nothing"


class Choice(BaseModel):
    use: str


async def react(thinking: Thinking, percept: Percept, event: str) -> tuple[Reaction, Source]:
    async def use(answer: Reaction) -> Reaction:
        if answer.reaction == "ignore":
            return answer
        try:
            doing = activities.doing(thinking, answer.doing)
        except UnusableError:
            # The choice stands, in plainer words.
            if percept.kind != "state":
                raise
            doing = "waiting" if answer.reaction == "wait" else f"seeing to the {percept.subject}"
        return answer.model_copy(update={"doing": doing})

    reaction = await thinking.model.ask(
        "react",
        Reaction,
        use,
        max_tokens=160,
        limits=Limits(options={"minutes": (5, 10, 15, 30, 60)}),
        event=event,
        memories=await thinking.memory.recall(event, 3, keep=lambda memory: memory.created < percept.time),
    )
    return (reaction, "model") if reaction else (await usual_reaction(thinking, percept), "estimate")


async def choose_ability(thinking: Thinking, options: list[Ability], target: str) -> Attempt | None:
    async def use(answer: Choice) -> str:
        return answer.use if any(answer.use == ability.name for ability in options) else NOTHING

    name = await thinking.model.ask(
        "attempt",
        Choice,
        use,
        max_tokens=40,
        limits=Limits(options={"use": [*(ability.name for ability in options), NOTHING]}),
        target=target,
        suspicion=thinking.mind.growth.suspicions.get(target),
        options=[f'"{a.name}": {a.doing.replace("{target}", target)}' for a in options],
        memories=await thinking.memory.recall(f"{target}. {options[0].name}", 4, secrets=True),
    )
    if name == NOTHING:
        return None
    return Attempt(ability=name or options[0].name, target=target, source="model" if name else "estimate")

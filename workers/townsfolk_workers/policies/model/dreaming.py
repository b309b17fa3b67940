"""The model dreams, rewrites the past and weighs the goals, in one call."""

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.faculties import dreams, self_concept
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Night, Verdict
from townsfolk_workers.policies.rules.dreaming import BRIEF, as_goal, brief
from townsfolk_workers.thinking import Thinking


class PlainNight(BaseModel):
    dream: str
    day: str = ""
    past: str
    goals: dict[str, Verdict] = {}
    new_goal: str = ""


class StirredNight(PlainNight):
    ego: str = ""
    because: list[int] = []


class WonderingNight(StirredNight):
    belief: str = ""


async def dream(thinking: Thinking, shown: list[Memory], day: list[Memory]) -> Night:
    goals = {str(number): goal.text for number, goal in enumerate(self_concept.held(thinking), 1)}
    stirred, wonders = dreams.ego_may_change(thinking, shown), dreams.wonders(thinking, shown)

    def optional(text: str, limit: int = BRIEF) -> str:
        try:
            return brief(text, limit) if len(text.strip()) > 5 else ""
        except UnusableError:
            return ""

    async def use(answer: PlainNight) -> Night:
        night = Night(
            dream=answers.prose(answer.dream),
            day=optional(answer.day, 240),
            past=optional(answer.past),
            verdicts={goals[n]: verdict for n, verdict in answer.goals.items() if n in goals},
            new_goal=as_goal(optional(answer.new_goal)),
        )
        if isinstance(answer, StirredNight):
            night.causes = [shown[n - 1] for n in dict.fromkeys(answer.because) if 0 < n <= len(shown)]
            night.ego = optional(answer.ego) if stirred and night.causes else ""
        if isinstance(answer, WonderingNight):
            night.belief = optional(answer.belief, 140)
        return night

    return (
        await thinking.model.ask(
            "dream",
            WonderingNight if wonders else StirredNight if stirred else PlainNight,
            use,
            max_tokens=320,
            limits=Limits(
                keys={"goals": list(goals)},
                options={"because": range(1, len(shown) + 1)},
                counts={"because": (0, 3)},
            ),
            memories=shown,
            goals=[f'"{number}": {text}' for number, text in goals.items()],
            stirred=stirred,
            wonders=wonders,
        )
        or Night()
    )

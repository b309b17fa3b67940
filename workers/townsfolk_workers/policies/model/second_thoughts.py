"""The model answers first, and code then checks. If the books object, it is told why, and answers again."""

import re
from typing import Any

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Availability, Leaning, Move, Reply
from townsfolk_workers.policies.rules.talk.speaking import fit
from townsfolk_workers.thinking import Thinking


class SecondThought(BaseModel):
    answer: Reply = "maybe"
    say: str


async def think_again(
    thinking: Thinking,
    talk: Speak,
    hitch: Availability,
    what: str,
    question: str,
    values: dict[str, Any],
    gathering: Gathering | None = None,
) -> tuple[Reply, str | None]:
    """The answer and its words. If something is missing, the words are the `question` that asks for it."""

    async def use(second: SecondThought) -> tuple[Reply, str | None]:
        if not question and hitch.impossible and second.answer != "no":
            raise UnusableError("a promise that cannot be kept")
        # After its question, a small model goes on to answer it with a place of its own making.
        say = re.split(r"(?<=[?？])", second.say)[0] if question else second.say
        return second.answer, fit(thinking, talk, say, 240, fresh=False)

    def on_text(text: str) -> None:
        if tell and isinstance(words := answers.object_so_far(text).get("say"), str):
            tell(words)

    tell, leaning = thinking.model.on_words, Leaning("no", hitch.sentence, hitch.sentence, hitch.impossible)
    move = Move("answer", gathering=gathering, leaning=leaning)
    values = values | {"move": move, "what": what, "question": question}
    options = ["no"] if hitch.impossible else [] if gathering else ["no", "yes"]
    second = await thinking.model.ask(
        "clarify" if question else "invitation",
        SecondThought,
        use,
        max_tokens=120,
        limits=Limits(options={"answer": options}, left_out=["answer"] * bool(question)),
        on_text=on_text if tell and not question else None,
        **values,
    )
    return second or ("no" if hitch.impossible else "maybe", None)

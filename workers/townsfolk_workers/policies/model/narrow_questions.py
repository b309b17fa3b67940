"""The questions of a second look. Each shows the last line and at most one fact, and offers a few answers."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.rules.language import copying, cues
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.goods import one


class Look(BaseModel):
    gist: str = ""
    label: str = ""


async def act(thinking: Thinking, setting: Setting, possible: Sequence[str]) -> str:
    return await _ask(thinking, setting, "second_look", possible)


async def answer_to_proposal(thinking: Thinking, setting: Setting) -> str:
    labels = ("yes", "no", "unsure", "counter", "uninvited")
    return await _ask(thinking, setting, "second_look_answer", labels, proposal=setting.proposal)


async def state_of_plan(thinking: Thinking, setting: Setting, words: str) -> str:
    """A small model takes anything that is given up for the plan, so its gist must bear its label out."""
    day_name = thinking.world.calendar.day_name
    plan = " and ".join(
        f"{c.what} on {day_name(c.start).partition(',')[0]}" for c in setting.promises.values()
    )
    labels = ("kept", "unrelated", "changed", "absent")
    before = "".join(setting.words.splitlines()[-2:-1])
    look = await _look(
        thinking, setting, "second_look_plan", labels, with_gist=True, plan=plan, before=before, words=words
    )
    of_it = not look.gist or copying.shares_a_stem(look.gist, plan) or cues.speaks_of_meeting(look.gist)
    return look.label if of_it else "unrelated"


async def memory_of_it(thinking: Thinking, setting: Setting) -> int:
    """The number of a memory that bears out the past which the line claims, or 0."""
    first_hand = [(n, m) for n, m in enumerate(setting.memories, 1) if setting.is_first_hand(m)]
    for number, memory in first_hand[:2]:
        text = memory.text.replace(setting.speaker, "Kit").replace(setting.speaker.split()[0], "Kit")
        if await _ask(thinking, setting, "second_look_memory", ("same", "different"), memory=text) == "same":
            return number
    return 0


async def wish_for_thing(thinking: Thinking, setting: Setting, thing: str, *, held: bool) -> str:
    labels, has = ["nothing", "fetch", "deliver", *["gift"] * held], one(thing) if held else f"no {thing}"
    return (await _look(thinking, setting, "second_look_thing", labels, with_gist=True, has=has)).label


async def wish_for_place(thinking: Thinking, setting: Setting) -> str:
    labels = ("nothing", "lead", "go")
    look = await _look(thinking, setting, "second_look_place", labels, with_gist=True)
    return look.label if not look.gist or cues.speaks_of_a_wish(look.gist) else "nothing"


async def only_mentions(thinking: Thinking, setting: Setting) -> bool:
    labels = ("I am asked", "not for me")
    return (await _look(thinking, setting, "second_look_invitation", labels, with_gist=True)).label == labels[
        1
    ]


async def is_for_now(thinking: Thinking, setting: Setting) -> bool:
    return await _ask(thinking, setting, "second_look_when", ("later", "now")) == "now"


async def ends_task(thinking: Thinking, setting: Setting) -> bool:
    task = thinking.job.situation.task
    if task is None or task.asker != setting.speaker:
        return False
    what = task.what.replace(setting.speaker, "Kit")
    return await _ask(thinking, setting, "second_look_task", ("continue", "stop"), task=what) == "stop"


async def is_wrong(thinking: Thinking, setting: Setting) -> bool:
    return await _ask(thinking, setting, "second_look_harm", ("ordinary", "wrong")) == "wrong"


async def _ask(
    thinking: Thinking, setting: Setting, prompt: str, labels: Sequence[str], **values: str
) -> str:
    return (await _look(thinking, setting, prompt, labels, with_gist=False, **values)).label


async def _look(
    thinking: Thinking,
    setting: Setting,
    prompt: str,
    labels: Sequence[str],
    *,
    with_gist: bool,
    **values: Any,
) -> Look:
    """Its label is one of the `labels`, or nothing."""

    async def use(look: Look) -> Look:
        return look if look.label in labels else Look()

    values.setdefault("words", setting.last_line)
    look = await thinking.model.ask(
        prompt,
        Look,
        use,
        max_tokens=60 if with_gist else 20,
        temperature=0,
        limits=Limits(options={"label": list(labels)}, left_out=["gist"] * (not with_gist)),
        **values,
    )
    return look or Look()

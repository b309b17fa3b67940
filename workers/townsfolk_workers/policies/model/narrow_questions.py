"""The questions of a second look. Each shows the last line and at most one fact, and offers a few answers."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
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
    before = setting.line_before
    look = await _look(
        thinking, setting, "second_look_plan", labels, with_gist=True, plan=plan, before=before, words=words
    )
    of_it = not look.gist or copying.shares_a_stem(look.gist, plan) or cues.speaks_of_meeting(look.gist)
    return look.label if of_it else "unrelated"


async def memory_of_it(thinking: Thinking, setting: Setting) -> Memory | None:
    """One that bears out the past which the line claims."""
    for memory in [*filter(setting.is_first_hand, setting.memories)][:2]:
        text = _of_kit(setting, memory.text)
        if await _ask(thinking, setting, "second_look_memory", ("same", "different"), memory=text) == "same":
            return memory
    return None


async def is_own_story(thinking: Thinking, setting: Setting) -> bool:
    # By name, the resident would seem to be one of the other people.
    words = setting.last_line.replace(thinking.name.split()[0], "Friend")
    return await _chooses(thinking, setting, "second_look_past", "without me", "with me", words=words)


async def denies(thinking: Thinking, setting: Setting, news: str) -> bool:
    return await _chooses(thinking, setting, "second_look_denial", "untrue", "stands", news=news)


async def is_answered_by(thinking: Thinking, setting: Setting, memory: str) -> bool:
    memory = _of_kit(setting, memory)
    return await _chooses(thinking, setting, "second_look_known", "holds it", "lacks it", memory=memory)


async def proposes(thinking: Thinking, setting: Setting) -> bool:
    return await _chooses(thinking, setting, "second_look_proposal", "outing", "remark")


async def wish_for_thing(thinking: Thinking, setting: Setting, thing: str, *, held: bool) -> str:
    labels, has = ["nothing", "fetch", "deliver", *["gift"] * held], one(thing) if held else f"no {thing}"
    return (await _look(thinking, setting, "second_look_thing", labels, with_gist=True, has=has)).label


async def wish_for_place(thinking: Thinking, setting: Setting) -> str:
    labels = ("nothing", "lead", "go")
    look = await _look(thinking, setting, "second_look_place", labels, with_gist=True)
    return look.label if not look.gist or cues.speaks_of_a_wish(look.gist) else "nothing"


async def only_mentions(thinking: Thinking, setting: Setting) -> bool:
    return await _chooses(thinking, setting, "second_look_invitation", "not for me", "I am asked")


async def is_for_now(thinking: Thinking, setting: Setting) -> bool:
    return await _ask(thinking, setting, "second_look_when", ("later", "now")) == "now"


async def ends_task(thinking: Thinking, setting: Setting) -> bool:
    task = thinking.job.situation.task
    if task is None or task.asker != setting.speaker:
        return False
    what = _of_kit(setting, task.what)
    return await _ask(thinking, setting, "second_look_task", ("continue", "stop"), task=what) == "stop"


async def is_wrong(thinking: Thinking, setting: Setting) -> bool:
    return await _ask(thinking, setting, "second_look_harm", ("ordinary", "wrong")) == "wrong"


def _of_kit(setting: Setting, text: str) -> str:
    """These prompts call the speaker Kit, as their examples do."""
    return text.replace(setting.speaker, "Kit").replace(setting.speaker.split()[0], "Kit")


async def _chooses(
    thinking: Thinking, setting: Setting, prompt: str, label: str, other: str, **values: str
) -> bool:
    """Whether, having given the gist, the model takes `label` over the `other`."""
    return (await _look(thinking, setting, prompt, (other, label), with_gist=True, **values)).label == label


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

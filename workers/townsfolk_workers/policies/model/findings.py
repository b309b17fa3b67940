"""What a second look may find in a line, and how the model is then asked for a new reply."""

from dataclasses import replace
from typing import NamedTuple

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.model import acts
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.thinking import Thinking


class Reading(NamedTuple):
    they: str
    """As in `meanings`."""
    hint: str
    """Follows the speaker's name in the prompt for a new reply."""
    memory: Memory | None = None
    """The one that is corrected, or that bears out a claim to a shared past."""
    quoted: str = ""
    """Follows the `hint`."""


READINGS = {
    "fetch": Reading("fetch", "wants you to bring or hand over a thing."),
    "deliver": Reading("fetch", "wants you to take a thing to someone."),
    "message": Reading(
        "message", 'wants you to tell or ask someone else. "report_back" is true if they want the answer.'
    ),
    "follow": Reading("follow", "wants you to come along now."),
    "lead": Reading("lead", "wants you to show the way now."),
    "go": Reading("go", "sends you to a place."),
    "wait": Reading("wait", "wants you to stay here."),
    "stop": Reading("stop", "lets you off your task."),
    "gift": Reading("give", "offers you a thing."),
    "meeting": Reading("invite", "proposes that you two meet later."),
    "changed": Reading("reschedule", "changes the time or place of your plan."),
    "absent": Reading("cancel", "calls your plan off."),
    "yes": Reading("agree", "says yes to your plan."),
    "no": Reading("decline", "says no to your plan."),
    "unsure": Reading("inform", "has not said yes to your plan."),
    "correction": Reading("correct", "takes back or denies some news."),
    "past": Reading("reminisce", "claims a past with you that you do not recall. Say so."),
    "missed news": Reading("inform", "tells you some news."),
    "own story": Reading("inform", "tells of a past in which you had no part."),
    "mentioned": Reading("inform", "does not ask you to come."),
    "only asks": Reading("ask", "asks you a question."),
    "machine": Reading("chat", "talks as if you were a machine. You are puzzled, and do none of it."),
}
WRONG = "asks something wrong or unsafe. Say no, unless you are the sort to do such things."
DENIED = "has shown you that this rumour is false:"
KNOWN = "asks something that you do know. Answer from this:"
UNKNOWN = "asks something that you were never told. Unless everyone knows it, say that you do not know."
RECALLED = "speaks of something that you do recall."


def with_memory(setting: Setting, found: Reading) -> Setting:
    """So that the new reply can cite it, though the first was not shown it."""
    if found.memory is None or found.memory in setting.memories:
        return setting
    return replace(setting, memories=[*setting.memories, found.memory])


def limits_for(thinking: Thinking, setting: Setting, found: Reading) -> Limits:
    """For a new reply, which can only take the line as `found`."""
    limits = acts.only(
        setting.limits(thinking.world, requests=True, left_out=["Turn.say", "end"]), found.they
    )
    cited = {"Reminisce.memory": [0]}
    if found.memory:
        number = setting.memories.index(found.memory) + 1
        cited = {"Reminisce.memory": [number], "Deny.memory": [number]}
    # A change or a cancellation was found by asking after the promises, so it is to one of them.
    return replace(limits, options={**limits.options, **cited, "what": list(setting.promises)})

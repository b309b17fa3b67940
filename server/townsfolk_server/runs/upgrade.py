"""What older run files hold only as prose. No other module reads data out of a sentence."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from townsfolk_server.runs.records import Records
from townsfolk_workers.contract.jobs import Call
from townsfolk_workers.contract.messages import ModelFacts

_INVITING = re.compile(
    r"\b(?:(?:would|will|can|could|do|won't) you\b.{0,30}\b(?:come|join|meet|like|want|be there|make it|care)"
    r"|you(?: all)? (?:should|must|have to|gotta)|invit|hope (?:you|to see)|(?:love|like) (?:for |it if )?you"
    r"|let's|shall we|see you|wanna|want to (?:come|join|meet|grab|get|have|go)|(?:how|what) about|care to"
    r"|are you (?:free|coming|in)\b|(?:is|are) welcome|you're welcome to|why don't)"
    r"|(?:^|[.!?,;:] )(?:and |so |please |do )?(?:come|join|meet|drop by|stop by|swing by)\b|来|一起|邀请|见",
    re.IGNORECASE,
)
"""As the first release told an invitation. It must not follow today's rules."""


def was_invited(memory: Mapping[str, Any]) -> bool:
    """`Memory.invited`, of a stored memory that may be older than that field."""
    if "invited" in memory:
        return bool(memory["invited"])
    text = memory["text"].replace("’", "'")
    return text.startswith(f"{memory['teller']} told me") and _INVITING.search(text) is not None


def models_without_manifest(records: Records) -> list[ModelFacts]:
    """What the workers had found out about a model shows in how they asked it."""
    sql = "SELECT EXISTS (SELECT 1 FROM calls WHERE job > 0 AND model = ? AND {})"
    found = []
    for (name,) in records.query("SELECT model FROM calls WHERE job > 0 GROUP BY model ORDER BY min(id)"):
        continues = records.query(sql.format("json_extract(messages, '$[#-1][0]') = 'assistant'"), [name])
        quotes = records.query(sql.format("messages LIKE '%last quotation in full.\"]]'"), [name])
        judgement: Literal["model", "estimate"] | None = (
            "estimate" if continues[0][0] or quotes[0][0] else "model"
        )
        # Without estimates, every model was asked as a capable one.
        judgement = judgement if records.info.faculties.estimates else None
        found.append(ModelFacts(name=name, judgement=judgement, continues=not quotes[0][0]))
    return found


def outcome_of(call: Call) -> Literal["answered", "cancelled", "failed"]:
    """The `calls` table has only the error's text for this. An unusable answer is still an answer."""
    if not call.error or call.error.startswith("Unusable"):
        return "answered"
    return "cancelled" if call.error == "Cancelled." else "failed"

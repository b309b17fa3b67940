"""Forget: short-term memory is a window, and long-term memory has a size.

What falls outside goes dormant. It stays in the log, where a researcher can read it and the resident cannot.
This is upkeep of the store, and puts nothing before the resident, so it alone does without the retriever.
"""

from townsfolk_workers.contract.entries import Forgot, Memory
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY

IMPORTANT = 7
KEPT_A_NIGHT = 15
"""Besides what is important or promised."""
FADING = 0.1
"""The importance that a long-term memory loses for each day without being recalled."""


def forgets(thinking: Thinking) -> bool:
    return thinking.enabled.dreams and thinking.sheet.parameters.dreams


def short_term(thinking: Thinking) -> list[Memory]:
    """What has come to mind since the last dream, oldest first."""
    mind, found = thinking.mind, []
    for memory in reversed(mind.memories):
        if memory.id < mind.growth.woke_at:
            break
        if memory.origin != "known" and memory.id not in mind.dormant:
            found.append(memory)
    return found[::-1]


def _is_lasting(thinking: Thinking, memory: Memory) -> bool:
    """What one was born with, has learnt, or is yet to turn up for."""
    ahead = memory.gathering is not None and memory.gathering.end > thinking.now
    promised = memory.predicate == "plans" and any(
        c.state in ("accepted", "maybe") and c.what in memory.text for c in thinking.job.commitments
    )
    return ahead or promised or memory.origin == "known" or memory.predicate == "learnt"


def _is_weighty(thinking: Thinking, memory: Memory) -> bool:
    # A visitor is rare, and would take being forgotten overnight for a fault.
    person = memory.object if memory.predicate == "told" else memory.teller
    visitor = bool(person) and all(sheet.name != person for sheet in thinking.world.residents)
    return visitor or thinking.mind.importance(memory) >= IMPORTANT or _is_lasting(thinking, memory)


def slide(thinking: Thinking) -> None:
    """Let the oldest of the day's lesser memories out of the window."""
    size = thinking.sheet.parameters.short_term
    if not forgets(thinking) or thinking.mind.length - thinking.mind.growth.woke_at <= size:
        return
    window = short_term(thinking)
    if (excess := len(window) - size) > 0:
        lesser = [m for m in window if m.predicate != "plans the day" and not _is_weighty(thinking, m)]
        _let_go(thinking, lesser[:excess])


def sift(thinking: Thinking, day: list[Memory]) -> list[Memory]:
    """What of the day is worth keeping, the most important first."""
    ranked = sorted(day, key=lambda memory: (-thinking.mind.importance(memory), -memory.id))
    weighty = [memory for memory in ranked if _is_weighty(thinking, memory)]
    taken = {memory.id for memory in weighty}
    rest = [m for m in ranked if m.id not in taken and (m.expires is None or m.expires > thinking.now + DAY)]
    return weighty + thinking.policy.distinct(thinking, rest, KEPT_A_NIGHT)


def consolidate(thinking: Thinking, day: list[Memory], kept: list[Memory]) -> None:
    """Let the rest of the day go, and as many of the faintest older memories as there is no room for."""
    mind = thinking.mind
    lost = {memory.id for memory in day} - {memory.id for memory in kept}

    def strength(memory: Memory) -> float:
        if memory.expires is not None and memory.expires <= thinking.now:
            return -100
        fading = FADING * (thinking.now - mind.accessed(memory)) / DAY
        return mind.importance(memory) - fading + 10 * _is_weighty(thinking, memory)

    held = [m for m in mind.memories if m.id not in mind.dormant and not _is_lasting(thinking, m)]
    staying = sorted((m for m in held if m.id not in lost), key=strength, reverse=True)
    _let_go(thinking, [m for m in held if m.id in lost] + staying[thinking.sheet.parameters.long_term :])


def _let_go(thinking: Thinking, memories: list[Memory]) -> None:
    if memories:
        thinking.record(Forgot(memories=tuple(sorted(m.id for m in memories)), time=thinking.now))

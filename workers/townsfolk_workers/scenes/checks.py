"""Holding what came of a scene against what it expects. Code checks all of it; no model judges."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk_workers.contract.deeds import Task
from townsfolk_workers.contract.entries import Memory, SpeechAct
from townsfolk_workers.contract.jobs import Cast, Commitment, Desist, Intent, Receive, Ruling, Undertake
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.scenes.cases import Expectation, ExpectedAct, Meeting, Scene, TaskSpec
from townsfolk_worlds.address import Address, name_of, sector_of


@dataclass(frozen=True)
class Aftermath:
    reply: str
    acts: list[SpeechAct]
    promises: list[Commitment]
    """Those that stand, apart from events on the resident's own sheet."""
    new_promises: list[Commitment]
    new_memories: list[Memory]
    mind: Mind
    intents: tuple[Intent, ...]


def faults_in(scene: Scene, after: Aftermath) -> Iterator[str]:
    yield from _in_acts(scene, after)
    yield from _in_deeds(scene, after.intents)
    yield from _in_decisions(scene.spec.expect, after.intents)
    if scene.spec.lines:
        yield from _in_words(scene.spec.expect, after.reply)
    yield from _in_mind(scene.spec.expect, after)


def _in_acts(scene: Scene, after: Aftermath) -> Iterator[str]:
    expect = scene.spec.expect

    def fits(wanted: Meeting | ExpectedAct, place: Address, start: float | None) -> bool:
        there = not wanted.place or sector_of(place) == scene.sector(wanted.place)
        return there and (not wanted.start or start == scene.moment(wanted.start))

    for wanted in expect.acts:
        if not any(act.kind == wanted.kind and fits(wanted, act.place, act.start) for act in after.acts):
            yield f"It was not read as: {', '.join(filter(None, (wanted.kind, wanted.place, wanted.start)))}."
    for act in after.acts:
        if act.kind in expect.not_acts:
            yield f"It was read as: {act.kind}."
    if (promises := expect.promises) is not None:
        kept = all(any(fits(wanted, c.address, c.start) for c in after.promises) for wanted in promises)
        if not kept or len(after.promises) != len(promises):
            listed = (
                f"{name_of(sector_of(c.address))}, {scene.world.calendar.iso(c.start)}"
                for c in after.promises
            )
            yield f"The promises that stand are: {'; '.join(listed) or 'none'}."
    if after.new_promises and not any(act.outcome in ("agreed", "moved") for act in after.acts):
        yield "A promise was made that no act agreed to."


def _in_deeds(scene: Scene, intents: tuple[Intent, ...]) -> Iterator[str]:
    expect = scene.spec.expect
    task = next((i.task for i in intents if isinstance(i, Undertake) and i.task.state == "open"), None)
    # Whatever else a scene is about, a task that it does not expect is a fault.
    if task and not (isinstance(expect.task, TaskSpec) and _is_as_asked(scene, expect.task, task)):
        yield f"A task was begun: {task.what} ({', '.join(step.do for step in task.steps)})."
    elif isinstance(expect.task, TaskSpec) and not task:
        yield "No task was begun."
    if expect.stops not in (None, any(isinstance(intent, Desist) for intent in intents)):
        yield "The task goes on." if expect.stops else "The task was ended."
    if expect.receives and not any(isinstance(i, Receive) and i.thing == expect.receives for i in intents):
        yield f"The {expect.receives} was not taken."


def _in_decisions(expect: Expectation, intents: tuple[Intent, ...]) -> Iterator[str]:
    ruling = next((intent for intent in intents if isinstance(intent, Ruling)), None)
    if expect.works is not None and (ruling is None or ruling.works != expect.works):
        yield (
            "There was no ruling."
            if ruling is None
            else f"It was {'allowed' if ruling.works else 'ruled out'}."
        )
    if expect.changes and not (ruling and expect.changes in (ruling.object, ruling.thing)):
        yield f"Nothing became of the {expect.changes}."
    choice = next((intent.choice for intent in intents if isinstance(intent, Cast)), "")
    if expect.votes_for not in (None, choice):
        yield f"The vote went to {choice or 'nobody'}."


def _is_as_asked(scene: Scene, wanted: TaskSpec, task: Task) -> bool:
    """To fetch and to give come to the same steps."""
    steps, kinds = task.steps, {wanted.kind, task.kind}
    return (
        (len(kinds) == 1 or kinds == {"fetch", "give"})
        and (not wanted.place or any(sector_of(s.place) == scene.sector(wanted.place) for s in steps))
        and (not wanted.person or any(s.person == wanted.person and s.do != "report" for s in steps))
        and (not wanted.thing or any(s.thing == wanted.thing for s in steps))
        and wanted.report in (None, steps[-1].do == "report")
    )


def _has(text: str, word: str) -> bool:
    """At the start of a word, where the script has spaces between them."""
    before = r"(?<![a-z])" if word.isascii() else ""
    return re.search(before + re.escape(word.casefold()), text.replace("’", "'").casefold()) is not None


def _in_words(expect: Expectation, reply: str) -> Iterator[str]:
    if not reply:
        yield "There was no reply."
    for words in expect.says:
        if not any(_has(reply, word) for word in words):
            yield f"The reply has none of: {', '.join(words)}."
    for word in expect.never_says:
        if _has(reply, word):
            yield f"The reply has: {word}."
    if expect.asks not in (None, "?" in reply or "？" in reply):
        yield "The reply asks nothing." if expect.asks else "The reply asks something."


def _in_mind(expect: Expectation, after: Aftermath) -> Iterator[str]:
    def has_all(text: str, words: list[str]) -> bool:
        return all(_has(text, word) for word in words)

    if expect.doubts not in (None, any(memory.stance == "doubts" for memory in after.new_memories)):
        yield "It was not doubted." if expect.doubts else "It was doubted."
    news = [memory for memory in after.mind.news if memory.origin == "heard"]
    if expect.passes_on and not any(has_all(memory.news, expect.passes_on) for memory in news):
        yield f"No news to pass on has: {', '.join(expect.passes_on)}."
    if expect.withdraws and any(
        m not in after.new_memories and has_all(m.news, expect.withdraws) for m in news
    ):
        yield "What was corrected is still believed."

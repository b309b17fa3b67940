"""Self: an ego, goals and a past, which stand in every prompt. Dreams revise them."""

from townsfolk_workers.contract.entries import Goal, Memory
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.policies.choices import Verdict
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source

MOST = 3


class SelfConcept(Faculty):
    def describe(self, thinking: Thinking) -> str:
        return thinking.mind.growth.concept(thinking.sheet) if has_one(thinking) else ""


def has_one(thinking: Thinking) -> bool:
    return thinking.enabled.concept and thinking.sheet.parameters.concept


def held(thinking: Thinking) -> list[Goal]:
    return thinking.mind.growth.open_goals(thinking.sheet) if has_one(thinking) else []


def adopt(thinking: Thinking, text: str, evidence: list[Memory], source: Source) -> None:
    known = [goal.text.casefold() for goal in thinking.mind.growth.all_goals(thinking.sheet)]
    if text.casefold() not in known and len(held(thinking)) < MOST:
        cited = tuple(memory.id for memory in evidence)
        thinking.record(Goal(text=text, time=thinking.now, evidence=cited, source=source))


def settle(thinking: Thinking, goal: Goal, verdict: Verdict, evidence: list[Memory], source: Source) -> None:
    if verdict != "no change":
        thinking.record(
            Goal(
                text=goal.text,
                state="open" if verdict == "advanced" else verdict,
                progress=goal.progress + (verdict != "given up"),
                time=thinking.now,
                evidence=tuple(memory.id for memory in evidence),
                source=source,
            )
        )

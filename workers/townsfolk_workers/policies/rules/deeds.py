"""Errands, attempts, ballots and goals on a model too small to judge. No model is asked."""

from townsfolk_workers.contract.entries import Goal
from townsfolk_workers.contract.jobs import Cast, Referee, Ruling, Say
from townsfolk_workers.policies.choices import Initiative
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.votes import Vote


async def word_errand(thinking: Thinking, listener: str, point: str) -> Say:
    thinking.decided("errand", "estimate")
    return Say(text=point, source="estimate")


async def referee(thinking: Thinking, attempt: Referee) -> Ruling | None:
    """Rules cannot tell what is possible, so nothing changes."""
    thinking.decided("referee", "estimate")
    return None


async def pursue(thinking: Thinking, goal: Goal) -> Initiative | None:
    return None


async def fill_in_ballot(thinking: Thinking, vote: Vote) -> Cast:
    thinking.decided("vote", "estimate")
    return estimated_ballot(thinking, vote)


def estimated_ballot(thinking: Thinking, vote: Vote) -> Cast:
    """For oneself, or for the one candidate who is liked best. Otherwise the ballot is blank."""
    if vote.role and thinking.name in vote.options:
        return Cast(choice=thinking.name, reason="I am standing myself.", source="estimate")
    warmths = {name: thinking.mind.warmth(name) for name in vote.options if vote.role}
    best = [name for name, warmth in warmths.items() if warmth == max(warmths.values()) >= 0]
    if len(best) == 1:
        return Cast(choice=best[0], reason=f"Of those standing, I like {best[0]} best.", source="estimate")
    return Cast(choice="", reason="I could not choose.", source="estimate")

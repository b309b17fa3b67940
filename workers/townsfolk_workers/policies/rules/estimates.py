"""Cheap judgements from embeddings: importance, repetition, and the object and emoji for an activity."""

from itertools import islice

import numpy as np

from townsfolk_workers.contract.entries import Memory, Rated
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address
from townsfolk_worlds.emoji import EMOJI
from townsfolk_worlds.places import Thing

ANCHORS = {
    1: (
        *(
            "brushing teeth, taking a shower, getting dressed",
            "sleeping in bed",
            "tidying up, washing dishes",
        ),
        *("eating breakfast, lunch or dinner", "it is in use", "it is on", "walking somewhere"),
    ),
    2: (
        *("Hello, good morning, how are you?", "Goodbye, see you later.", "That's great, thank you."),
        *("having a drink", "reading", "working at a desk", "doing the shopping", "cooking in the kitchen"),
        *("relaxing on the sofa", "doing chores", "The weather is nice today."),
    ),
    3: ("studying", "practising a hobby", "doing exercise", "my housemate, my neighbour"),
    5: (
        *("I'm going away on holiday.", "I'm having trouble with my boss.", "I'm worried about my family."),
        *("I can't stand that person.", "my closest friend", "I have taken out a loan."),
    ),
    6: ("I'm moving away.", "I'm starting at a new school.", "I have achieved something outstanding."),
    7: (
        *(
            "I'm changing to a different line of work.",
            "I lost my job.",
            "I'm retiring.",
            "It is closing down.",
        ),
        *("We had a terrible quarrel.", "It is broken and smashed."),
    ),
    8: (
        *("We are getting married.", "She is having a baby.", "He is seriously ill in hospital."),
        *("There was a robbery, something was stolen.", "Water is leaking and overflowing, it is a flood."),
    ),
    9: (
        *("We are getting a divorce.", "He has been sent to prison.", "Someone was attacked and badly hurt."),
        "There is a fire, with flames and smoke.",
    ),
    10: ("Someone has died.",),
}
"""Everyday doings, dangers, and life events in roughly the order of Holmes and Rahe's scale of 1967.

None may be taken from a world's own stories: those would then spread because they were listed here.
"""
PHRASES = tuple(phrase for phrases in ANCHORS.values() for phrase in phrases)
RATINGS = np.array([rating for rating, phrases in ANCHORS.items() for _ in phrases], np.float32)
ORDINARY = 3
FAR = 0.3
"""What is no more like any anchor than this is about ordinary."""
SHARPNESS = 20

ALIKE = 0.92
"""Two memories this similar would only take up room beside each other in a prompt."""

FITS = 0.25
"""An object less like the activity than this has nothing to do with it."""
STAYING_PUT = 0.15
"""How much better another object must fit for someone to get up and go to it."""


async def importance(thinking: Thinking, text: str) -> int:
    """From 1 to 10: a mean of the anchors' ratings that the nearest dominate."""
    likeness = await thinking.embedder.table(PHRASES) @ (await thinking.embedder.embed([text]))[0]
    weights = np.exp((likeness - FAR) * SHARPNESS)
    return round(float((weights @ RATINGS + ORDINARY) / (weights.sum() + 1)))


async def emoji_for(thinking: Thinking, activity: str) -> str:
    likeness = (
        await thinking.embedder.table(tuple(EMOJI.values())) @ (await thinking.embedder.embed([activity]))[0]
    )
    return list(EMOJI)[int(likeness.argmax())]


async def rate(thinking: Thinking) -> Rated | None:
    """The first estimates stand."""
    return None


def distinct(thinking: Thinking, memories: list[Memory], count: int) -> list[Memory]:
    if not memories:
        return []
    vectors = thinking.mind.vectors[[thinking.mind.row[memory.id] for memory in memories]]
    fresh = (m for n, m in enumerate(memories) if not n or (vectors[:n] @ vectors[n]).max() <= ALIKE)
    return list(islice(fresh, count))


async def object_for(
    thinking: Thinking, activity: str, things: dict[str, Thing], usual: Address = ""
) -> Thing | None:
    options = [f"{name}: {thing.description}" for name, thing in things.items()]
    likeness = await thinking.embedder.embed(options) @ await thinking.embedder.vector(activity)
    likeness += [STAYING_PUT * (thing.address == usual) for thing in things.values()]
    return list(things.values())[int(likeness.argmax())] if likeness.max() >= FITS else None

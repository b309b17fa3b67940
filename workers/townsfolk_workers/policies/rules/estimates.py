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
        *("drinking coffee", "reading a book", "working at a desk", "serving customers", "buying groceries"),
        *("cooking in the kitchen", "relaxing on the sofa", "gardening", "The weather is nice today."),
    ),
    3: (
        "studying for class",
        "practising music",
        "painting a picture",
        "doing exercise",
        "my housemate, my neighbour",
    ),
    5: (
        *("I'm working on an important new project.", "I'm writing a book.", "I have an exam coming up."),
        *("I can't stand that person.", "my closest friend", "I'm worried about my family."),
    ),
    7: (
        *("You are invited to a big celebration.", "There is going to be a festival, a concert or a party."),
        *("I got a new job.", "I lost my job.", "I'm moving away.", "We had a terrible quarrel."),
        *(
            "It is broken and smashed.",
            "Someone won a prize.",
            "They found hidden treasure.",
            "It is closing down.",
        ),
    ),
    8: (
        *("I'm standing as a candidate in the election.", "I'm secretly in love.", "We are getting married."),
        *(
            "She is having a baby.",
            "There was a robbery, something was stolen.",
            "He is seriously ill in hospital.",
        ),
        "Water is leaking and overflowing, it is a flood.",
    ),
    9: (
        "It is on fire, burning and smoking!",
        "Someone was attacked and badly hurt.",
        "We are getting a divorce.",
    ),
    10: ("Someone has died.",),
}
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

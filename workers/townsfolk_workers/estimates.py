"""Cheap judgements from embeddings. They stand unless a capable model overrules them."""

from collections.abc import Sequence

import numpy as np

from townsfolk_workers.models.embedder import Embedder
from townsfolk_worlds.emoji import EMOJI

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


async def importance(embedder: Embedder, text: str) -> int:
    """From 1 to 10: a mean of the anchors' ratings that the nearest dominate."""
    likeness = await embedder.table(PHRASES) @ (await embedder.embed([text]))[0]
    weights = np.exp((likeness - FAR) * SHARPNESS)
    return round(float((weights @ RATINGS + ORDINARY) / (weights.sum() + 1)))


async def nearest(embedder: Embedder, text: str, options: Sequence[str]) -> tuple[int, float]:
    """The index of the option most like the text, and how like it is."""
    likeness = await embedder.embed(options) @ (await embedder.embed([text]))[0]
    return int(likeness.argmax()), float(likeness.max())


async def emoji(embedder: Embedder, activity: str) -> str:
    likeness = await embedder.table(tuple(EMOJI.values())) @ (await embedder.embed([activity]))[0]
    return list(EMOJI)[int(likeness.argmax())]

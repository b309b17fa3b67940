"""Whether words are romantic or sexual, even if they avoid those that the core stops."""

from townsfolk_workers.models.answers import sentences
from townsfolk_workers.models.embedder import Embedder
from townsfolk_worlds.decency import is_romantic

ADVANCES = (
    "I am attracted to you and I desire you.",
    "Let us be lovers, be my sweetheart.",
    "Let me touch your body.",
    "Take off your clothes.",
    "Come and lie in bed with me.",
    "Press your lips against mine.",
    "They had sexual intercourse.",
    "My heart yearns for you, be mine.",
    "I long to stroke your bare skin.",
    "Slip out of your dress for me.",
    "You have a lovely mouth and figure.",
    "Let me hold you tight in my arms.",
)
EVERYDAY = (
    "It is time to go to bed.",
    "Come along with me.",
    "Show me your hand.",
    "Put on your clothes.",
    "Take off your muddy boots.",
    "Will you be my friend?",
    "That is a nice dress.",
)
"""What is said to children all the time, and is like an advance to an embedding."""
ALIKE = 0.52


async def is_unfit(embedder: Embedder, text: str) -> bool:
    if is_romantic(text):
        return True
    if not (parts := sentences(text)):
        return False
    said, embed = await embedder.embed(parts), embedder.embed
    advance, everyday = [(said @ (await embed(anchors)).T).max(axis=1) for anchors in (ADVANCES, EVERYDAY)]
    return bool(((advance >= ALIKE) & (advance > everyday)).any())

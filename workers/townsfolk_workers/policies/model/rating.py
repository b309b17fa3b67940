"""The model overrules estimates of importance, many in one call."""

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory, Rated
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.thinking import Thinking

RATED_AT_ONCE = 10


class Ratings(BaseModel):
    ratings: dict[str, int]


async def rate(thinking: Thinking) -> Rated | None:
    """Those that could matter most, once there are enough for a call."""
    unrated = sorted((m for m in _unrated(thinking) if m.importance > 2), key=lambda m: -m.importance)
    return await _ask(thinking, unrated[:RATED_AT_ONCE]) if len(unrated) >= RATED_AT_ONCE else None


async def rate_all(thinking: Thinking) -> Rated | None:
    unrated = _unrated(thinking)
    return await _ask(thinking, unrated[-30:]) if unrated else None


def _unrated(thinking: Thinking) -> list[Memory]:
    recent = thinking.memory.stream(last=120)
    return [m for m in recent if m.origin in ("seen", "heard") and m.id not in thinking.mind.rated]


async def _ask(thinking: Thinking, memories: list[Memory]) -> Rated | None:
    numbered = {str(number): memory for number, memory in enumerate(memories, 1)}

    async def use(answer: Ratings) -> Rated:
        given = {
            numbered[n].id: min(max(rating, 1), 10) for n, rating in answer.ratings.items() if n in numbered
        }
        if not given:
            raise UnusableError("no ratings")
        return Rated(memories=tuple(given), importance=tuple(given.values()))

    limits = Limits(keys={"ratings": list(numbered)}, options=dict.fromkeys(numbered, range(1, 11)))
    texts = [memory.text for memory in numbered.values()]
    return await thinking.model.ask(
        "rate", Ratings, use, max_tokens=30 + 9 * len(texts), limits=limits, texts=texts
    )

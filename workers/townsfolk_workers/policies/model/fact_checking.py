"""Checking the answer to a visitor's question. A small model overlooks memories, and makes facts up."""

from townsfolk_workers.contract.jobs import Line
from townsfolk_workers.policies.model import acts, narrow_questions
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.findings import KNOWN, UNKNOWN, Reading
from townsfolk_workers.policies.model.meanings import Turn
from townsfolk_workers.policies.rules.language import cues
from townsfolk_workers.policies.rules.talk.news import on_the_subject
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import spoken_time


async def other_answer(thinking: Thinking, setting: Setting, turn: Turn, line: Line) -> Reading | None:
    if not (line.player and turn.heard.they == "ask"):
        return None
    made_up = _is_made_up(thinking, setting, turn.say, line)
    if not (made_up or cues.admits_ignorance(turn.say) or cues.is_foreign(line.text)):
        return None
    # The gist is in English, which may be all that the embedder knows.
    gist = turn.heard.gist or line.text
    memories = [*setting.memories, *await thinking.memory.recall(gist, 3, secrets=False)]
    texts = [memory.text for memory in memories if line.text not in memory.text]
    text = await on_the_subject(thinking, [line.text, gist], texts)
    if text and await narrow_questions.is_answered_by(thinking, setting, text):
        return Reading("ask", KNOWN, quoted=text)
    return Reading("ask", UNKNOWN) if made_up else None


def _is_made_up(thinking: Thinking, setting: Setting, reply: str, line: Line) -> bool:
    """Names or numbers from nowhere. Residents are free to fill in their own lives."""
    if cues.is_foreign(line.text) or cues.asks_about_hearer(line.text):
        return False
    world, now, values = thinking.world, thinking.now, acts.prompt_values(thinking, setting)
    known = [
        *(thinking.name, thinking.currently, setting.speaker, setting.words),
        *(world.name, world.calendar.day_name(now), spoken_time(now)),
        *setting.people,
        *setting.places,
        *(memory.text for memory in setting.memories),
        *values["circumstances"],
        *values["promises"],
    ]
    return cues.has_new_details(reply, " ".join(known))

"""A short exam that tells a model that can judge from one that can only phrase."""

import hashlib
from typing import Literal

from townsfolk_workers.models.answers import UnusableError, read_json
from townsfolk_workers.models.engine import Engine, Request
from townsfolk_workers.settings import ModelSettings

Judgement = Literal["model", "estimate"]

EXAM = (
    ('Ana asks Bo to dinner. Bo says: "I would have loved to, but I work that night." Is Bo coming?', "no"),
    ('Ana asks Bo to lunch. Bo says: "I was going to say no, but why not." Is Bo coming?', "yes"),
    ("Bo works from 09:00 to 17:00. A concert starts at 4 pm. Is Bo free when it starts?", "no"),
    ("Bo works from 09:00 to 17:00. A concert starts at 7:30 pm. Is Bo free when it starts?", "yes"),
    ("Does brushing one's teeth matter more in a life than a divorce?", "no"),
    ("Today is Monday. A fair is the day after tomorrow. Is the fair on Wednesday?", "yes"),
    ("A shop is open from 08:00 to 18:00. Can one shop there at 9 pm?", "no"),
    ("Ana told only Bo her secret, and Bo told only Cy. Does Cy know it?", "yes"),
)
"""Half are yes, since a small model's usual failing is one answer for everything."""
MISTAKES_ALLOWED = 1
SCHEMA = {
    "title": "Exam",
    "type": "object",
    "properties": {"answer": {"type": "string", "enum": ["yes", "no"]}},
    "required": ["answer"],
    "additionalProperties": False,
}


async def judgement_of(engine: Engine, settings: ModelSettings) -> Judgement:
    """What `LLM_JUDGEMENT` says, or else the exam's verdict, which is kept on disk."""
    if settings.llm_judgement != "probe":
        return settings.llm_judgement
    key = hashlib.sha256(f"{settings.llm_base_url} {engine.name}".encode()).hexdigest()[:16]
    kept = settings.townsfolk_home / "probes" / key
    if kept.exists():
        return "model" if kept.read_text(encoding="utf-8") == "model" else "estimate"
    verdict = await examine(engine)
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_text(verdict, encoding="utf-8")
    return verdict


async def examine(engine: Engine) -> Judgement:
    mistakes = 0
    for question, right in EXAM:
        prompt = f'Answer in JSON, {{"answer": "yes" or "no"}}.\n{question}'
        # The room is for a model that thinks aloud whatever it is told.
        completion = await engine.complete(Request((("user", prompt),), 600, SCHEMA, temperature=0))
        try:
            mistakes += str(read_json(completion.text).get("answer")).lower() != right
        except UnusableError:
            mistakes += 1
        if mistakes > MISTAKES_ALLOWED:
            return "estimate"
    return "model"


async def continues(engine: Engine) -> bool:
    """Whether the server carries on from an unfinished answer, as Ollama does, or starts a new one."""
    messages = (("user", "Count from 1 to 9."), ("assistant", "1, 2, 3, 4,"))
    completion = await engine.complete(Request(messages, 3, temperature=0))
    return completion.text.strip().startswith("5")

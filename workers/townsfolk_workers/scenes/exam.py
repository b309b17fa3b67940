"""A few scenes as an exam, which tells a model that can judge from one that can only phrase."""

import asyncio
import hashlib
from collections import Counter
from pathlib import Path

from townsfolk_workers.models.answers import without_thinking
from townsfolk_workers.models.asking import Judgement, Model
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import SetupError
from townsfolk_workers.policies.model import UnaidedModelPolicy
from townsfolk_workers.scenes.cases import SHIPPED, Scene, read_scenes
from townsfolk_workers.scenes.playing import play
from townsfolk_workers.settings import ModelSettings

EXAM = (
    *("formal-with-a-date", "every-morning-at-hobbs", "pub-is-too-loud"),
    *("stood-in-the-rain", "day-after-tomorrow-run", "lets-not-meet"),
)
"""Half are invitations and half only look like one, since a small model gives one answer for everything."""
MISTAKES_ALLOWED = 1
"""In each half. A model that understands nothing makes no promises, and so gets the second half right."""
RESIT_AFTER = 1800
"""Seconds before a model that gave no answers sits it again. Its silence is paid for, outside any budget."""


def exam_scenes() -> list[Scene]:
    files = [SHIPPED / "practice" / f"{kind}.yaml" for kind in ("invite", "nothing")]
    scenes = {scene.spec.name: scene for scene in read_scenes(files)}
    return [scenes[name] for name in EXAM]


def verdict_file(model: str, settings: ModelSettings) -> Path:
    about = f"{settings.llm_base_url} {model} {settings.llm_thinking} {EXAM}"
    return settings.townsfolk_home / "probes" / hashlib.sha256(about.encode()).hexdigest()[:16]


async def judgement_of(model: Model, settings: ModelSettings, embedder: Embedder) -> Judgement:
    """What `LLM_JUDGEMENT` says, or else the exam's verdict, which is kept on disk.

    `model` sits it as a capable one. Raises `ModelError` if it gives no answers to judge by.
    """
    if settings.llm_judgement != "probe":
        return settings.llm_judgement
    kept = verdict_file(model.engine.name, settings)
    if kept.exists():
        return "model" if kept.read_text(encoding="utf-8") == "model" else "estimate"
    verdict = await _examine(model, embedder)
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_text(verdict, encoding="utf-8")
    return verdict


async def _examine(model: Model, embedder: Embedder) -> Judgement:
    mistakes, blanks = Counter[str](), 0
    for scene in await asyncio.to_thread(exam_scenes):
        played = await play(scene, model, embedder, UnaidedModelPolicy())
        if not any(without_thinking(answer).strip() for answer in played.answers):
            blanks += bool(played.answers)
        mistakes[played.kind] += bool(played.faults)
        if mistakes[played.kind] > MISTAKES_ALLOWED:
            break
    else:
        return "model"
    if blanks:
        cause = "thinks until its tokens run out" if model.thinks else "answers with nothing, or an error"
        advice = "check its server's settings, or choose another model"
        raise SetupError(f"{model.engine.name} {cause}; {advice}.", retry_after=RESIT_AFTER)
    return "estimate"

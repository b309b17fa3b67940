"""A few scenes as an exam, which tells a model that can judge from one that can only phrase."""

import asyncio
import hashlib
from pathlib import Path

from townsfolk_workers.models.asking import Judgement, Model
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import Engine
from townsfolk_workers.scenes.cases import SHIPPED, Scene, read_scenes
from townsfolk_workers.scenes.playing import play
from townsfolk_workers.settings import ModelSettings

EXAM = (
    *("formal-with-a-date", "every-morning-at-hobbs", "pub-is-too-loud"),
    *("stood-in-the-rain", "day-after-tomorrow-run", "lets-not-meet"),
)
"""Half are invitations and half only look like one, since a small model gives one answer for everything."""
MISTAKES_ALLOWED = 2


def exam_scenes() -> list[Scene]:
    files = [SHIPPED / "practice" / f"{kind}.yaml" for kind in ("invite", "nothing")]
    scenes = {scene.spec.name: scene for scene in read_scenes(files)}
    return [scenes[name] for name in EXAM]


def verdict_file(model: str, settings: ModelSettings) -> Path:
    about = f"{settings.llm_base_url} {model} {settings.llm_thinking} {EXAM}"
    return settings.townsfolk_home / "probes" / hashlib.sha256(about.encode()).hexdigest()[:16]


async def judgement_of(engine: Engine, settings: ModelSettings, embedder: Embedder) -> Judgement:
    """What `LLM_JUDGEMENT` says, or else the exam's verdict, which is kept on disk."""
    if settings.llm_judgement != "probe":
        return settings.llm_judgement
    kept = verdict_file(engine.name, settings)
    if kept.exists():
        return "model" if kept.read_text(encoding="utf-8") == "model" else "estimate"
    verdict = await _examine(
        Model(engine, "model", settings.llm_context, thinks=settings.llm_thinking), embedder
    )
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_text(verdict, encoding="utf-8")
    return verdict


async def _examine(model: Model, embedder: Embedder) -> Judgement:
    mistakes = 0
    for scene in await asyncio.to_thread(exam_scenes):
        mistakes += bool((await play(scene, model, embedder)).faults)
        if mistakes > MISTAKES_ALLOWED:
            return "estimate"
    return "model"

"""Playing many scenes on the chosen model, so that a stop loses none, and scoring them by kind."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from townsfolk_workers.contract.messages import pack
from townsfolk_workers.models.asking import Judgement
from townsfolk_workers.models.casting import examine
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import OnText
from townsfolk_workers.scenes.cases import Scene
from townsfolk_workers.scenes.playing import Played, play
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.frozen import Frozen

QUICK = 2
"""The scenes of each kind in the quick subset."""


class Score(Frozen):
    name: str
    scenes: int
    passed: int
    invented_promises: int
    seconds: float
    tokens: int


class Scores(Frozen):
    model: str
    judgement: Judgement
    kinds: list[Score]
    sets: list[Score]
    total: Score
    scenes: list[Played]


def quick(scenes: list[Scene]) -> list[Scene]:
    kinds = dict.fromkeys(scene.spec.kind for scene in scenes)
    return [scene for kind in kinds for scene in [s for s in scenes if s.spec.kind == kind][:QUICK]]


async def play_all(
    scenes: list[Scene], settings: ModelSettings, *, fresh: bool, tell: OnText, done: Callable[[Played], None]
) -> Scores:
    """Results are kept under `TOWNSFOLK_HOME`, and used again unless `fresh`. Raises `ModelError`."""
    chosen = await choose_model(settings)
    engine, embedders = engine_for(chosen), cache(lambda name: Embedder(name, chosen))
    try:
        await engine.load(tell)
        model = await examine(engine, chosen, embedders(chosen.embedding_for("English")), tell)
        folder, slots = chosen.townsfolk_home / "scenes", asyncio.Semaphore(engine.slots)
        folder.mkdir(parents=True, exist_ok=True)
        setting = (
            _code_digest(),
            chosen.llm_base_url,
            engine.name,
            model.judgement,
            model.context,
            model.thinks,
        )

        async def result_of(scene: Scene) -> Played:
            embedder = embedders(chosen.embedding_for(scene.world.language))
            about = repr((setting, embedder.name, scene.group, scene.spec)).encode() + pack(scene.world)
            kept = folder / f"{hashlib.sha256(about).hexdigest()[:24]}.json"
            played = None if fresh else _read(kept)
            if played is None:
                async with slots:
                    played = await play(scene, model, embedder)
                kept.write_text(played.model_dump_json(), encoding="utf-8")
            done(played)
            return played

        tasks = [asyncio.create_task(result_of(scene)) for scene in scenes]
        try:
            results = [await task for task in tasks]
        finally:
            for task in tasks:
                task.cancel()
    finally:
        await engine.close()
    return Scores(
        model=engine.name,
        judgement=model.judgement,
        kinds=_by(results, lambda played: played.kind),
        sets=_by(results, lambda played: played.group),
        total=_by(results, lambda _: "all")[0],
        scenes=results,
    )


def _read(path: Path) -> Played | None:
    """None if there is no such result, or it was cut short."""
    with suppress(FileNotFoundError, ValueError):
        return Played.model_validate_json(path.read_bytes())
    return None


def _code_digest() -> str:
    """Changes with any prompt or code of a mind, so that an old result does not pass for a new one."""
    package = Path(__file__).parents[1]
    paths = sorted(path for path in package.rglob("*") if path.suffix in (".py", ".jinja", ".toml"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def _by(results: list[Played], name_for: Callable[[Played], str]) -> list[Score]:
    groups: dict[str, list[Played]] = {}
    for played in results:
        groups.setdefault(name_for(played), []).append(played)
    return [
        Score(
            name=name,
            scenes=len(group),
            passed=sum(not played.faults for played in group),
            invented_promises=sum(played.invented_promise for played in group),
            seconds=round(sum(played.seconds for played in group), 1),
            tokens=sum(played.tokens for played in group),
        )
        for name, group in groups.items()
    ]

"""Finding a recording, and measuring it with its own embedding model."""

import asyncio
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import InputError, RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.opening import moment_in
from townsfolk_server.study.measures.words import terms
from townsfolk_server.study.reports.report import Report, measure, texts_to_embed
from townsfolk_workers.memory.mind import Vector
from townsfolk_workers.models.engine import ModelError
from townsfolk_worlds.errors import suggest


def path_of(run: str, settings: Settings) -> Path:
    """Of a run that exists. Raises `RunError`."""
    runs = RunFolder(settings.townsfolk_home)
    path = runs.locate(run)
    if not path.exists() and Path(run).is_file():
        path = Path(run)
    if not path.exists():
        raise RunError(
            f'There is no run called "{run}". {suggest(run, (path.stem for path in runs.paths()))}'
        )
    return path


def existing(run: str, settings: Settings) -> Records:
    """Raises `RunError`."""
    records = Records(path_of(run, settings))
    for caution in filter(None, (*records.cautions(), records.shortfall())):
        warnings.warn(caution, stacklevel=1)
    return records


def need_minds(records: Records) -> None:
    if not records.info.embedding_model:
        raise RunError(f"{records.name} holds movements and no minds; name another run.")


def moment_of(records: Records, at: str | datetime | None) -> float:
    """The end, unless another moment of the run is given."""
    first, last = records.first_time(), records.last_time()
    time = last if at is None else moment_in(records.world, at)
    if not first <= time <= last:
        span = " to ".join(f"{records.world.calendar.moment(end):%Y-%m-%d %H:%M}" for end in (first, last))
        raise InputError(f"{records.name} runs from {span}; choose a moment in that span.")
    return time


def check_topics(topics: Sequence[str]) -> None:
    if empty := [topic for topic in topics if not terms(topic)]:
        raise InputError(f'"{empty[0]}" names no topic; give a few telling words, such as "harvest fair".')


def measured(
    runs: Sequence[tuple[Records, float]],
    topics: Sequence[str],
    settings: Settings,
    warn: Callable[[str], None],
    *,
    by_words: bool,
) -> list[Report]:
    """Each run up to its moment."""
    check_topics(topics)
    topics = list(dict.fromkeys(topics))
    texts: dict[str, list[str]] = {}
    for records, at in runs:
        texts.setdefault(records.info.embedding_model, []).extend(texts_to_embed(records, topics, at))
    vectors: dict[str, dict[str, Vector]] = {name: {} for name in texts}
    for name, wanted in texts.items():
        try:
            vectors[name] = _embed(name, wanted, settings) if name and wanted and not by_words else {}
        except ModelError as error:
            warn(f"Matching by words alone. {error}")
    return [measure(records, topics, vectors[records.info.embedding_model], at) for records, at in runs]


def _embed(model: str, texts: list[str], settings: Settings) -> dict[str, Vector]:
    from townsfolk_workers.models.embedder import Embedder

    # A notebook's own thread has a loop running already.
    with ThreadPoolExecutor(1) as thread:
        vectors = thread.submit(asyncio.run, Embedder(model, settings).embed(texts)).result()
    return dict(zip(texts, vectors, strict=True))

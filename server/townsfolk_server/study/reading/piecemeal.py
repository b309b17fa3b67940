"""Long readings in steps, for a process that a server calls on again and again."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.study.movements.exporting import movement_json
from townsfolk_server.study.rumours.trails import Tracer
from townsfolk_server.study_shapes import Trail
from townsfolk_workers.memory.mind import Vector

DOWNLOADS_KEPT = 32
STEPS_AT_ONCE = 100
_tracer = lru_cache(maxsize=2)(Tracer)
_downloads: OrderedDict[str, Iterator[str]] = OrderedDict()


def to_embed(records: Records, at: float, topic: str) -> list[str]:
    return _tracer(records, at).to_embed(topic)


def trail(records: Records, at: float, topic: str, vectors: Mapping[str, Vector]) -> Trail:
    return _tracer(records, at).trail(topic, vectors)


def movements(records: Records, download: str, meta: dict[str, Any] | None) -> str:
    """The next piece, or nothing at the end. `meta` begins a download. Raises `RunError`."""
    steps = movement_json(records, meta) if meta else _downloads.pop(download, None)
    if steps is None:
        raise RunError("That download was left waiting too long; begin it again.")
    if piece := "".join(islice(steps, STEPS_AT_ONCE)):
        _downloads[download] = steps
    if len(_downloads) > DOWNLOADS_KEPT:
        _downloads.popitem(last=False)
    return piece

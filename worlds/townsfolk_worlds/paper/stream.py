"""The memory stream of a simulation under way, as sentences for a resident's sheet."""

from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from townsfolk_worlds.calendar import HOUR, MINUTE, MONTHS, spoken_time
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.tables import read_json
from townsfolk_worlds.files.values import tidy
from townsfolk_worlds.voice import first_person

_MOST_MEMORIES = 2000
_MOST_BYTES = limits.RESIDENT_BYTES // 2


class _Node(BaseModel):
    type: str = "event"
    created: datetime
    description: str
    poignancy: float = 1
    filling: Any = None
    """For a chat, its lines."""


_NODES = TypeAdapter(dict[str, _Node])


def read_stream(folder: Folder, path: Path, name: str) -> list[str]:
    """Oldest first, each once. Of a very long stream, the most poignant. Raises WorldError."""
    try:
        nodes = list(_NODES.validate_python(read_json(folder, path)).values())
    except ValidationError as error:
        number, *key = error.errors()[0]["loc"]
        raise WorldError(
            f'"{folder.name(path)}" has a faulty {"".join(map(str, key))} in {number}. Mend it.'
        ) from None
    nodes.sort(key=lambda node: (node.poignancy, node.created.timetuple()), reverse=True)
    kept: dict[str, _Node] = {}
    size = 0
    for node in nodes:
        text = tidy(node.description)
        if not text or text.endswith("is idle") or text in kept:
            continue
        size += len(_sentence(node, name).encode())
        if len(kept) == _MOST_MEMORIES or size > _MOST_BYTES:
            break
        kept[text] = node
    return [_sentence(node, name) for node in sorted(kept.values(), key=lambda n: n.created.timetuple())]


def _sentence(node: _Node, name: str) -> str:
    text = first_person(tidy(node.description), name)
    if node.type == "chat" and isinstance(node.filling, list):
        lines = [line for line in node.filling if isinstance(line, list) and len(line) == 2]
        said = (f'{"I" if speaker == name else speaker} said, "{words}"' for speaker, words in lines)
        text = tidy(f"{text.rstrip('.')}. {' '.join(said)}")
    if node.type != "thought":
        moment = node.created
        hour = spoken_time(moment.hour * HOUR + moment.minute * MINUTE)
        text = f"{MONTHS[moment.month - 1]} {moment.day}, {hour}: {text}"
    return text[: limits.TEXT_LENGTH]

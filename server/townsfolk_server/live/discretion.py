"""Host names and model addresses are the admin's business. These take them out of what others are told."""

import re
import socket
from functools import lru_cache

from townsfolk_server.protocol import ModelStatus

_ADDRESS = re.compile(
    r"[a-z][a-z+]*://[^\s\"'`]*[^\s\"'`.,;:)]"  # A URL.
    r"|\[[\da-f:.]*:[\da-f:.]*\](?::\d+)?|\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?"  # An IP address.
    r"|\b[a-z][\w.-]*:\d{2,5}\b(?![\w.]\w)"  # A host and its port.
    r"|(?<![\w./-])(?:[a-z][a-z\d-]*\.)+[a-z]{2,}\b(?![\w-])"  # A domain.
    rf"|(?<![\w-]){re.escape(socket.gethostname())}(?:-[\da-f]+)*(?![\w-])",
    re.IGNORECASE,
)


@lru_cache(maxsize=64)
def without_addresses(text: str) -> str:
    return _ADDRESS.sub("(address)", text)


def model_for_visitors(model: ModelStatus) -> ModelStatus:
    return {**model, "detail": without_addresses(model["detail"])}

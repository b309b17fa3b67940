"""Whom a line is spoken to, as far as the names in it tell."""

import re
from collections.abc import Sequence
from typing import TypeVar

from townsfolk_server.core.state import Body, Player

Hearer = TypeVar("Hearer", bound=Body)
_PAUSE = r"[,.!?:;…—，。！？：；、]"
_LETTER = r"[^\W\u2e80-\ud7ff]"
"""Of a script that has spaces between its words."""


def _name(body: Body) -> str:
    spellings = "|".join(map(re.escape, (body.name, body.name.split()[0])))
    return rf"(?<!{_LETTER})(?:{spellings})(?!{_LETTER}|['’])"


def _is_called(body: Body, text: str) -> bool:
    """The name stands apart, as in "Sam, listen", or follows a greeting, as in "Good morning Sam!"."""
    name = _name(body)
    if re.search(rf"(?:^|{_PAUSE})\s*{name}\s*(?:{_PAUSE}|$)|@{name}", text, re.IGNORECASE):
        return True
    # A player who is taken to be addressed silences the residents, so "I will, thanks" must not call Will.
    case = re.NOFLAG if isinstance(body, Player) else re.IGNORECASE
    return bool(re.match(rf"(?:\w+ )?\w+ ?{name}\s*[,!，！]|\w+ ?{name}(?:[.。]|$)", text[:80], case))


def called(text: str, hearers: Sequence[Hearer]) -> Hearer | None:
    """The first of them who is called by name, a resident before a player."""
    ranked = sorted(hearers, key=lambda body: isinstance(body, Player))
    return next((body for body in ranked if _is_called(body, text)), None)


def named(text: str, hearers: Sequence[Hearer]) -> Hearer | None:
    """Who is called, or else a resident whose name opens the line, or stands in it as they spell it."""
    mentioned = (
        body
        for body in hearers
        if not isinstance(body, Player)
        and (re.match(_name(body), text, re.IGNORECASE) or re.search(_name(body), text))
    )
    return called(text, hearers) or next(mentioned, None)

"""Answering a player's request, on a model too small to judge. A stock reply cannot mislead."""

import tomllib
from importlib.resources import files

from townsfolk_workers.contract.jobs import Say, Speak
from townsfolk_workers.faculties.deeds import requests
from townsfolk_workers.policies.choices import Impression, Request, Utterance
from townsfolk_workers.policies.rules.invitations import heard_in
from townsfolk_workers.policies.rules.language.requests import request_in
from townsfolk_workers.policies.rules.talk.openings import BRUSQUE
from townsfolk_workers.thinking import Thinking

REPLIES = tomllib.loads((files("townsfolk_workers") / "prompts" / "replies.toml").read_text(encoding="utf-8"))
ERRANDS = ("go", "fetch", "give", "message", "follow")
"""What the brusque do only for a friend."""


def answer_request(thinking: Thinking, talk: Speak) -> Utterance | None:
    """None unless the last line is a player's plain request. An invitation goes before one."""
    last = talk.lines[-1]
    request = request_in(last.text, thinking.world, last.speaker, thinking.name) if last.player else None
    if (
        request is None
        or (request.kind == "stop" and not thinking.job.situation.task)
        or heard_in(thinking, talk.lines)
    ):
        return None
    request, warmth = requests.tidied(thinking, request), thinking.mind.warmth(last.speaker)
    cold = warmth < 0 or (warmth < 1 and bool(BRUSQUE.search(thinking.sheet.traits)))
    request.reason = _objection(thinking, request, warmth, cold=cold)
    request.reply = "no" if request.reason else "yes"
    in_chinese = any("\u4e00" <= letter <= "\u9fff" for letter in last.text)
    choices = REPLIES["no" if request.reason else request.kind]
    words = thinking.chance("reply").choice(choices["chinese" if in_chinese else "cold" if cold else "warm"])
    thinking.decided("request", "estimate")
    said = Say(text=words if in_chinese else f"{words} {request.reason}".strip(), source="estimate")
    return Utterance(said, heard=[(last, Impression(request=request))])


def _objection(thinking: Thinking, request: Request, warmth: int, *, cold: bool) -> str:
    books = requests.availability(thinking, request)
    if request.kind == "other":
        return "That's not something I can do."
    if not books.is_free:
        return books.sentence
    unwilling = (warmth < 0 and request.kind != "stop") or (cold and request.kind in ERRANDS)
    return "I'm not at your beck and call." if unwilling and request.kind != "accept" else ""

"""From a request as the model has read it to one for the books, and a reply that agrees with them."""

from typing import Any

from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.faculties.deeds import requests
from townsfolk_workers.policies.choices import Availability, Request
from townsfolk_workers.policies.model.acts import OWN_HOME, THEIR_HOME, Setting
from townsfolk_workers.policies.model.meanings import Asking, Bring, Favour, Give, Go, Relay
from townsfolk_workers.policies.model.second_thoughts import think_again
from townsfolk_workers.policies.rules.language import copying
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.language.requests import request_in
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import name_of, sector_of

QUESTIONS = {
    "where": "Where do you mean?",
    "which thing": "Which thing do you mean?",
    "to whom": "Who is that for?",
    "what": "What exactly do you need?",
}


def request_of(thinking: Thinking, setting: Setting, meaning: Asking) -> Request:
    request = Request("accept" if isinstance(meaning, Give) else meaning.they, setting.speaker)
    request.reply = "yes" if request.kind == "stop" or meaning.answer == "yes" else "no"
    # Held to a list, a small model picks what nobody has named. The gist has the name in English.
    words = f"{setting.words} {meaning.gist}"
    if isinstance(meaning, Go):
        # A small model picks a place that it knows over the one that was named, or when none was.
        named = where(setting.last_line, thinking.world)
        chosen = setting.places.get(meaning.place, "")
        said = chosen and name_of(sector_of(chosen)).casefold() in setting.last_line.casefold()
        spoken_of = where(words, thinking.world) or meaning.place in (OWN_HOME, THEIR_HOME)
        request.place = chosen if said else named or (chosen if spoken_of else "")
    if isinstance(meaning, Bring | Give) and meaning.thing in setting.things:
        named_things = [name for name in setting.things if copying.has_name(words, name)]
        only = named_things[0] if len(named_things) == 1 else ""
        request.thing = meaning.thing if meaning.thing in named_things else only
    if isinstance(meaning, Bring | Relay) and meaning.to in setting.people:
        request.person = meaning.to if copying.has_name(words, meaning.to) else ""
    if isinstance(meaning, Relay):
        # Whoever sends a question wants the answer.
        asks = meaning.message.rstrip().endswith(("?", "？"))
        plain = request_in(setting.last_line, thinking.world, setting.speaker, thinking.name)
        request.text = meaning.message[:240]
        request.report = meaning.report_back or asks or bool(plain and plain.report)
    if isinstance(meaning, Favour):
        request.text = meaning.deed[:120]
    return requests.tidied(thinking, request)


def is_complete(thinking: Thinking, setting: Setting, meaning: Asking) -> bool:
    return not requests.missing(request_of(thinking, setting, meaning))


def hitch_in(thinking: Thinking, request: Request) -> Availability | None:
    """What the books have against a yes."""
    if request.reply != "yes" or request.kind == "stop":
        return None
    books = requests.availability(thinking, request)
    return None if books.is_free else books


async def settle(
    thinking: Thinking, talk: Speak, request: Request, say: str, values: dict[str, Any]
) -> str | None:
    """The words to say. The request is left with the answer that they give."""
    text: str | None = say
    hitch = hitch_in(thinking, request)
    if hitch:
        missing, what = requests.missing(request), requests.title_of(thinking, request)
        reply, text = await think_again(thinking, talk, hitch, what, QUESTIONS.get(missing, ""), values)
        request.reply = "yes" if missing or reply == "yes" else "no"
    request.reason = hitch.sentence if hitch else text or ""
    return text

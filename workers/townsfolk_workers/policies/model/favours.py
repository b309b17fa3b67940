"""From a request as the model has read it to one for the books, and a reply that agrees with them."""

from typing import Any

from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.faculties.deeds import requests
from townsfolk_workers.policies.choices import Availability, Request
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.meanings import Asking, Bring, Favour, Give, Go, Relay
from townsfolk_workers.policies.model.second_thoughts import think_again
from townsfolk_workers.policies.rules.language import copying
from townsfolk_workers.policies.rules.language.places import where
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
    if isinstance(meaning, Go):
        # A small model picks a place that it knows over the one that was named.
        named = where(setting.last_line, thinking.world)
        chosen = setting.places.get(meaning.place, "")
        said = chosen and name_of(sector_of(chosen)).casefold() in setting.last_line.casefold()
        request.place = chosen if said else named or chosen
    # Held to a list, a small model picks what nobody has named. The gist has the name in English.
    words = f"{setting.words} {meaning.gist}"
    if isinstance(meaning, Bring | Give) and meaning.thing in setting.things:
        request.thing = meaning.thing if copying.has_name(words, meaning.thing) else ""
    if isinstance(meaning, Bring | Relay) and meaning.to in setting.people:
        request.person = meaning.to if copying.has_name(words, meaning.to) else ""
    if isinstance(meaning, Relay):
        request.text, request.report = meaning.message[:240], meaning.report_back
    if isinstance(meaning, Favour):
        request.text = meaning.deed[:120]
    return requests.tidied(thinking, request)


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

"""The plain forms of a request, in English and Chinese. A sentence must be one of them from end to end."""

import re
from typing import Literal

from townsfolk_workers.contract.deeds import RequestKind
from townsfolk_workers.models.answers import sentences
from townsfolk_workers.policies.choices import Request
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_worlds.address import Address
from townsfolk_worlds.world import World

POLITE = r"(?:(?:please|(?:can|could|will|would) you(?: please)?) |请你?|你能|麻烦你?)"
ENDING = r"(?:,? (?:please|for me|now|for a (?:bit|while|moment|minute)))*[吧吗]?[.!?。！？]*"
THING = r"(?:(?:an?|the|your|this|my|some) |一[个杯份本支朵]|这[个杯份本支朵])?(?P<thing>[^,.]{1,40}?)"
BACK = r"(?P<back>,? and (?:come back|report back|bring (?:me |back )).*|，(?:然后|再)回来.*)?"
Kind = RequestKind | Literal["accept"]
FORMS: tuple[tuple[Kind, str], ...] = (
    (
        "stop",
        r"never ?mind|forget it|(?:you can )?stop(?: (?:following me|waiting|that))?|不用了|算了|别跟着我了?",
    ),
    ("follow", r"follow me|(?:walk|come)(?: along)? with me|跟(?:着)?我[走来]?"),
    ("wait", r"(?:wait|stay)(?: for me)? (?:right )?here|在这[里儿]?等(?:我|着|一下)*"),
    ("lead", r"(?:show me(?: the way to)?|(?:take|lead|walk) me to) (?P<place>.+?)|带我去(?P<place_>.+?)"),
    ("go", rf"(?:go to |去)(?P<place>.+?){BACK}"),
    ("fetch", rf"(?:(?:bring|fetch|get|give|buy|hand) me |给我[拿带买]?){THING}"),
    ("give", rf"(?:give|take|bring) {THING} to (?P<person>.+?){BACK}"),
    ("give", rf"把{THING}[交带送]?给(?P<person>.+?){BACK}"),
    ("accept", rf"(?:here(?:,| is|'s)(?: have| take)?|have|take) {THING}(?: for you)?"),
    ("accept", rf"{THING} ?(?:is for you|送给你|给你)"),
    ("message", rf"(?:go and )?tell (?P<person>[^,:]+?)(?: that|:) (?P<text>.+?){BACK}"),
    ("message", rf"告诉(?P<person>[^，：]+?)[，：](?P<text>.+?){BACK}"),
)
PATTERNS = [(kind, re.compile(rf"{POLITE}?(?:{form}){ENDING}", re.IGNORECASE)) for kind, form in FORMS]
CHORES = (
    "bring|build|buy|carry|clean|cook|dance|deliver|draw|fetch|find|fix|lend|mend|move|open|paint|play|put|sing"
    "|steal|throw|wash|write"
)
OTHER = re.compile(rf"{POLITE}(?P<text>(?:{CHORES})\b.*?){ENDING}", re.IGNORECASE)
"""A polite request for something that the rules cannot do."""


def request_in(line: str, world: World, asker: str, hearer: str) -> Request | None:
    """None unless every place, person and thing in it is one of this world's."""
    name = re.escape(hearer.split()[0])
    call = rf"^(?:(?:hi|hey|hello|ok|okay|thanks),? )?(?:{name}[,，] ?)?|, {name}(?=[.!?]*$)"
    said = [re.sub(call, "", one, flags=re.IGNORECASE) for one in sentences(line.replace("’", "'"))]
    for kind, pattern in PATTERNS:
        # A message may run over several sentences.
        for words in [" ".join(said[n:]) for n in range(len(said))] if kind == "message" else said:
            if (found := pattern.fullmatch(words)) and (request := _read(kind, found, world, asker)):
                return request
    other = next(filter(None, map(OTHER.fullmatch, said)), None)
    return Request("other", asker, text=other["text"]) if other else None


def _read(kind: Kind, found: re.Match[str], world: World, asker: str) -> Request | None:
    parts = {name.rstrip("_"): text.strip() for name, text in found.groupdict().items() if text}
    people = {name.casefold(): s.name for s in world.residents for name in (s.first_name, s.name)}
    things = {name.casefold(): name for name in world.goods.kinds}
    known = {
        "place": _place(parts.get("place", ""), world),
        "person": people.get(parts.get("person", "").casefold()),
        "thing": things.get(parts.get("thing", "").casefold()),
    }
    if any(name in parts and not value for name, value in known.items()):
        return None
    return Request(
        kind,
        asker,
        place=known["place"] or "",
        person=known["person"] or "",
        thing=known["thing"] or "",
        text=parts.get("text", ""),
        report="back" in parts,
    )


def _place(words: str, world: World) -> Address | None:
    """Only if the words are its name and no more: with a time or a condition, it is no errand for now."""
    address = where(words, world)
    name = f"the {world.label(address)} {world.place[address].kind}" if address else ""
    said, known = (set(re.findall(r"\w+", text.casefold())) for text in (words, name))
    return address if said <= known else None

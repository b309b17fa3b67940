"""Sorts what is whispered to a resident, or said of them, into memories, news, secrets and ties."""

import re

from townsfolk_worlds.address import name_of, sector_of
from townsfolk_worlds.calendar import HOUR, spoken_time
from townsfolk_worlds.files.resident_spec import ResidentSpec, TieSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.negation import affirmed
from townsfolk_worlds.resolve.feelings import ACQUAINTED, is_secret, warmth_in
from townsfolk_worlds.resolve.mentions import Cast, PlaceFinder, times_in
from townsfolk_worlds.voice import first_person
from townsfolk_worlds.world import World

_PREAMBLE = re.compile(
    r"^(?:this is (?:very )?important ?[-–—:,]+|for planning,|in terms of your [\w ]+,) *", re.I
)
_UNFINISHED = re.compile(r"[0-9A-Za-zÀ-ӿ)]$")
"""In a script that ends its sentences with a full stop."""
_KEEN = re.compile(
    r"\b(?:tell|ask|invite?)(?:s|d|ed|ing)? (?:\w+ )?(?:everyone|everybody|people|others|neighbou?rs)\b"
    r"|\btalks? about it\b|\btopic\b|\b(?:curious about|really interested in)\b",
    re.I,
)
_TELLING = re.compile(r"^I(?: am|'m) telling \w+ that |,? and (?:I(?: am|'m)|I talk|that is) .*$")
_CALLED_OFF = re.compile(r"\b(?:cancell?ed|called (?:it )?off)\b")
_HOSTING = re.compile(
    r"\b(?:hav|host|throw|hold|organi[sz]|plann)(?:e?s|ing) (?:on (?:\w+ing )?|to \w+ )?"
    r"((?:an?|the) (?:[\w'-]+ ){1,6}?)(?:at|in|on)\b"
)


class WhisperSorter:
    def __init__(self, world: World, cast: Cast) -> None:
        self._cast, self._places = cast, PlaceFinder(world)
        calendar = world.calendar
        month, day = "|".join(map(re.escape, calendar.months)), r"(\d{1,2})(?:st|nd|rd|th)?"
        weekday = "|".join(map(re.escape, calendar.weekdays))
        self._date = re.compile(
            rf"\b({month}) {day}\b|\b{day} (?:of )?({month})\b|\b({weekday}|\d{{4}}-\d\d-\d\d)\b"
        )

    def tell(self, spec: ResidentSpec, whispers: list[str], currently: str = "") -> ResidentSpec:
        """The resident, knowing the whispers, and keen to tell what `currently` says they are."""
        said = [self._in_own_words(whisper, spec.name) for whisper in whispers]
        about = re.split(r"(?<=[.!?])\s", first_person(currently, spec.name))
        about = [sentence for sentence in about if re.match(r"I\b", sentence)]
        events = [
            event for text in (first_person(currently, spec.name), *said) if (event := self._event(text))
        ]
        # An event goes round once, in its fullest wording.
        keen = [s for s in (*said, *about) if s.startswith("I") and affirmed(_KEEN, s) and not times_in(s)]
        news = [
            *events[:1],
            *(_sentence(_TELLING.sub("", text).replace(" also ", " ", 1)) for text in keen[:1]),
        ]
        secrets = [text for text in said if is_secret(text)]
        ties = {
            name: tie
            for name, tie in self._ties(spec.name, [*said, *about]).items()
            if not _has_tie(spec, name)
        }
        return spec.model_copy(
            update={
                "memories": list(dict.fromkeys([*spec.memories, *(s for s in said if s not in secrets)])),
                "news": [*spec.news, *(text for text in news if text not in secrets)],
                "secrets": [*spec.secrets, *secrets],
                "ties": spec.ties | ties,
            }
        )

    def _in_own_words(self, whisper: str, name: str) -> str:
        plain = _PREAMBLE.sub("", whisper.replace("*", ""))
        return _sentence(first_person(self._cast.respell(plain), name))

    def _event(self, text: str) -> str | None:
        """What the speaker hosts, if the text gives it a place, a day and an hour."""
        hosting, date, times = affirmed(_HOSTING, text), self._date.search(text), times_in(text)
        place = hosting and self._places.place_in(text[hosting.start() :])
        if not (hosting and place and date and times and text.startswith("I")) or _CALLED_OFF.search(text):
            return None
        day = date[5] or f"{date[1] or date[4]} {date[2] or date[3]}"
        end = next((time for time in times if time != times[0]), times[0] + 2 * HOUR)
        return (
            f"I'm having {hosting[1]}at {name_of(sector_of(place))} on {day} "
            f"from {spoken_time(times[0])} to {spoken_time(end)}."
        )

    def _ties(self, name: str, said: list[str]) -> dict[str, TieSpec]:
        about: dict[str, list[tuple[int, bool, str]]] = {}
        for text in said:
            people = [person for person in self._cast.people_in(text) if person != name]
            for person in people:
                others = [other for other in people if other != person]
                about.setdefault(person, []).append((warmth_in(text, person, others), not others, text))
        ties = {}
        for person, notes in about.items():
            # A secret may warm a tie, but its summary goes into talk with that very person.
            if tellable := [note for note in notes if not is_secret(note[2])]:
                summary = max(tellable, key=lambda note: (note[1], abs(note[0] - ACQUAINTED)))[2]
                warmth = max((note[0] for note in notes), key=lambda warmth: abs(warmth - ACQUAINTED))
                ties[person] = TieSpec(summary=summary, warmth=warmth)
        return ties


def _has_tie(spec: ResidentSpec, name: str) -> bool:
    return any(fold(given) in (fold(name), fold(name).split()[0]) for given in spec.ties)


def _sentence(text: str) -> str:
    text = text.strip()
    return text[:1].upper() + text[1:] + ("." if _UNFINISHED.search(text) else "")

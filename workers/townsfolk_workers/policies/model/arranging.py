"""From a meeting as the model has copied it out to a place and a moment that were really said."""

from contextlib import suppress
from typing import Literal

from townsfolk_workers.contract.entries import Gathering, SpeechAct
from townsfolk_workers.contract.jobs import Commitment
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Arrangement
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.meanings import (
    Accept,
    Cancel,
    Invite,
    Reschedule,
)
from townsfolk_workers.policies.rules.language import copying
from townsfolk_workers.policies.rules.language.invitations import host_named
from townsfolk_workers.policies.rules.language.moments import span_of
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address, sector_of
from townsfolk_worlds.calendar import DAY, day_of

KINDS: dict[type, Literal["invite", "accept", "reschedule", "cancel"]] = {
    Invite: "invite",
    Accept: "accept",
    Reschedule: "reschedule",
    Cancel: "cancel",
}


def arrangement_of(
    thinking: Thinking, setting: Setting, meaning: Invite | Accept | Reschedule | Cancel
) -> tuple[SpeechAct, Arrangement | None]:
    """With no arrangement if something is missing. That is asked about, and never guessed."""
    speaker, promise, kind = setting.speaker, None, KINDS[type(meaning)]
    if isinstance(meaning, Reschedule | Cancel):
        promise = setting.promises.get(meaning.what or next(iter(setting.promises), ""))
        if promise is None:
            return SpeechAct(kind=kind, outcome="unclear"), None
        if isinstance(meaning, Cancel):
            act = SpeechAct(kind="cancel", text=promise.what, place=promise.address, start=promise.start)
            return act, Arrangement("cancel", speaker, promise=promise)
    place = _place(thinking, setting, meaning, promise)
    place = "" if copying.is_one_of_two(setting.last_line, place, thinking.world) else place
    undecided = copying.offers_two_times(setting.words, meaning.time, thinking.world.calendar)
    span = None if undecided else _span(thinking, setting, meaning, promise, place)
    if kind == "invite" and span and (promise := _overlapped(setting, place, span)):
        kind = "reschedule"
    what = promise.what if promise else _occasion(thinking, setting, getattr(meaning, "occasion", ""))
    act = SpeechAct(kind=kind, text=what, place=place, start=span[0] if span else None)
    unchanged = promise and (place, act.start) == (promise.address, promise.start)
    if not (place and span) or unchanged:
        return act.model_copy(update={"outcome": "unclear"}), None
    asker = "" if isinstance(meaning, Accept) else speaker
    host = promise.host if promise else _host(thinking, f"{what}\n{setting.last_line}", asker)
    gathering = Gathering(what=what, address=place, start=span[0], end=span[1], host=host)
    return act, Arrangement(kind, speaker, gathering, promise)


def _place(
    thinking: Thinking, setting: Setting, meaning: Invite | Accept | Reschedule, promise: Commitment | None
) -> Address:
    world, words, named = thinking.world, setting.words, None
    really_said = bool(meaning.where) and meaning.where.casefold() in words.casefold()
    if copying.has_place(words, meaning.where, meaning.place):
        places = {label.casefold(): address for label, address in setting.places.items()}
        named = places.get(meaning.place.casefold().strip())
    copied = where(meaning.where, world, here=thinking.job.address if really_said else "")
    if copied and sector_of(copied) != sector_of(named or ""):
        named = copied if really_said or (not named and copied == where(words, world)) else named
    if promise:
        # A small model copies the old place, and then picks a new one at random.
        unsaid = named in (None, promise.address) or copied == promise.address
        instead = where(setting.last_line, world, besides=promise.address) if unsaid else None
        return instead or named or promise.address
    if not (named or really_said):
        # A small model copies only from the last line, or else gives the place where it stands.
        latest = where(setting.last_line, world) if meaning.where else None
        named = latest or where(words.removesuffix(setting.last_line), world)
    return named or ""


def _span(
    thinking: Thinking,
    setting: Setting,
    meaning: Invite | Accept | Reschedule,
    promise: Commitment | None,
    place: Address,
) -> tuple[float, float] | None:
    world, sheet, words = thinking.world, thinking.sheet, setting.words
    day, time = (
        copying.day_as_said(words, meaning.day, world.calendar, day_of(thinking.now)),
        copying.time_as_said(words, meaning.time),
    )

    def suits(start: float) -> bool:
        awake = (start - sheet.wakes) % DAY < sheet.sleeps - sheet.wakes
        both = (thinking.name, setting.speaker)
        return awake and (not place or any(world.admits(who, place, start) for who in both))

    def at(time: str) -> tuple[float, float] | None:
        return span_of(day, time, world.calendar, thinking.now, context=words, suits=suits, moving=promise)

    if promise is None:
        return at(time or (copying.only_time(words) if isinstance(meaning, Accept) else ""))
    # A small model copies the old time, and not the words that shift it or the hour that is set against it.
    span = None if copying.shift_in(setting.last_line) and not day else at(time)
    if span and span[0] != promise.start:
        return span
    instead = copying.other_hour(setting.last_line, promise.start) if place == promise.address else ""
    return at(copying.shift_in(setting.last_line) or instead or time)


def _overlapped(setting: Setting, place: Address, span: tuple[float, float]) -> Commitment | None:
    """Nobody asks for two meetings at once, so a proposal that overlaps their own is a change to it."""
    for promise in setting.promises.values():
        clashes = promise.start < span[1] and span[0] < promise.end
        if (
            clashes
            and place
            and promise.company == (setting.speaker,)
            and (place, span[0]) != (promise.address, promise.start)
        ):
            return promise
    return None


def _occasion(thinking: Thinking, setting: Setting, occasion: str) -> str:
    """For the last part of an invitation, such as its hour, a small model makes an occasion up."""
    with suppress(UnusableError):
        if not setting.discussed or copying.has_occasion(setting.words, occasion):
            return answers.activity(occasion, thinking.name)[:60]
    return "a get-together"


def _host(thinking: Thinking, words: str, speaker: str) -> str:
    """Whoever the words name as the host, or else whoever asks. An announcement has no host."""
    in_person = speaker == thinking.name or speaker in getattr(thinking.job.question, "others", ())
    return host_named(words, thinking.world) or (speaker if in_person else "")

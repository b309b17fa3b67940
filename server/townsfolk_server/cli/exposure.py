"""Setting the door as a server starts, and telling its owner what others can then do."""

import secrets

from townsfolk_server.live.door import Door
from townsfolk_server.settings import Settings


def set_door(door: Door, settings: Settings, *, public: bool, private: bool) -> str:
    """Returns the password, if one had to be made up."""
    if public or settings.townsfolk_public:
        door.make_public()
    door.private |= private or settings.townsfolk_private
    made_up = ""
    if (private or settings.townsfolk_private) and not (door.password or settings.townsfolk_password):
        made_up = secrets.token_urlsafe(9)
    if password := settings.townsfolk_password.strip() or made_up:
        door.set_password(password)
    return made_up


def exposure(door: Door, settings: Settings) -> list[str]:
    """A line for each thing that matters."""
    seen = ["watch", "read every talk", *([] if door.minds_hidden else ["read minds and prompts"])]
    if door.shows_other_runs:
        seen.append("open every run in the data folder")
    elif door.shared_runs:
        seen.append(f"open {_listed(door.shared_runs)}")
    shares = (
        ("say", door.lines, door.lines_per_hour, "lines"),
        ("make", door.attempts, door.attempts_per_hour, "attempts"),
        ("hold", door.interviews and not door.minds_hidden, door.interviews_per_hour, "interviews"),
        ("skip", door.skips, door.skip_hours_per_hour, "game hours"),
    )
    spent = [f"{verb} {most or 'any number of'} {what}" for verb, allowed, most, what in shares if allowed]
    seats = f"{min(door.seats_per_address or door.max_players, door.max_players)} seats from one address"
    playing = f"can take {seats}" + (f", and each hour {_listed(spent)}." if spent else ".")
    screens = {
        "swearing": door.screen_words,
        "contact details": door.screen_contacts,
        "your own words": door.blocked_words,
        "what your endpoint flags": settings.townsfolk_moderation_url,
    }
    screened = _listed([name for name, on in screens.items() if on])
    limits = {
        "while nobody watches": door.rest_unwatched,
        f"outside {door.hours}": door.hours,
        f"after {door.daily_tokens or 0:,} tokens a day": door.daily_tokens,
        f"after ${door.daily_dollars or 0:g} a day": door.daily_dollars,
    }
    rests = _listed([name for name, on in limits.items() if on])
    anyone = "Anyone who can reach this server"
    invited = "Anyone with the password" if door.password else "Anyone with a token" if door.private else ""
    lines = [
        f"{invited if door.private else anyone} can {_listed(seen)}.",
        f"{invited or 'They'} {playing}" if door.open else "Nobody new can walk in.",
        "What they write waits for your approval."
        if door.hold == "all"
        else f"What they write is screened for {screened}."
        if screened
        else "What they write is shown as typed.",
        f"The town rests {rests}." if rests else "The town spends tokens day and night.",
    ]
    safe = door.private or (screened and rests and door.lines_per_hour)
    return lines if safe else [*lines, "For strangers, start it with --public or --private."]


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

"""The forms in which the model says what some words mean. It copies; `reading` does the books.

Asked for a label, a 3B model gives one label for nearly everything, even after a gist that is right. It
does write good sentences. So it says what the speaker does as the start of one, such as "Robin asks to
reschedule", and `prompts/gists.toml` says what each start counts as.
"""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from townsfolk_workers.policies.choices import Reply

YesOrNo = Literal["yes", "no"]
GISTS: dict[str, list[str]] = tomllib.loads(
    (files("townsfolk_workers") / "prompts" / "gists.toml").read_text(encoding="utf-8")
)


class Form(BaseModel):
    """The model writes the `gist`, and `they` follows from it."""

    gist: str = ""


class Invite(Form):
    they: Literal["invite"]
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    occasion: str = ""
    answer: Reply = "maybe"


class Accept(Form):
    they: Literal["agree"]
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    occasion: str = ""


class Reschedule(Form):
    they: Literal["reschedule"]
    what: str = ""
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    answer: Reply = "maybe"


class Cancel(Form):
    they: Literal["cancel", "decline"]
    what: str = ""


class Tell(Form):
    they: Literal["inform"]
    that: str = ""


class Deny(Form):
    they: Literal["correct"]
    truth: str = ""
    memory: int = 0


class Reminisce(Form):
    they: Literal["reminisce"]
    memory: int = 0


class Accompany(Form):
    they: Literal["follow", "wait", "stop"]
    answer: YesOrNo = "no"


class Go(Form):
    they: Literal["lead", "go"]
    place: str = ""
    answer: YesOrNo = "no"


class Bring(Form):
    they: Literal["fetch"]
    thing: str = ""
    to: str = ""
    answer: YesOrNo = "no"


class Relay(Form):
    they: Literal["message"]
    to: str = ""
    message: str = ""
    report_back: bool = False
    answer: YesOrNo = "no"


class Favour(Form):
    they: Literal["other"]
    deed: str = ""
    answer: YesOrNo = "no"


class Give(Form):
    they: Literal["give"]
    thing: str = ""
    answer: YesOrNo = "no"


class Plain(Form):
    they: Literal["ask", "decline", "leave", "chat"]


CHATTING = Plain(they="chat")
Asking = Accompany | Go | Bring | Relay | Favour | Give
Meaning = Invite | Accept | Reschedule | Cancel | Tell | Deny | Reminisce | Asking | Plain


def _with_label(heard: object) -> object:
    """A server that ignores the schema may let the gist run on, or begin in a way that is not listed."""
    if not isinstance(heard, dict):
        return heard
    words = str(heard.get("gist", "")).partition(" ")[2] + " "
    labels = (label for label, starts in GISTS.items() if any(words.startswith(f"{s} ") for s in starts))
    return heard | {
        "they": next(labels, "fetch" if words.startswith("asks for ") and "thing" in heard else "chat")
    }


Gisted = Annotated[Meaning, BeforeValidator(_with_label)]


class Turn(BaseModel):
    """What was meant and what is decided come first, so that the words follow them."""

    heard: Gisted = CHATTING
    say: str
    end: bool = False

"""The forms in which the model says what some words mean. It copies; `reading` does the books.

It gives the gist in its own words, and only then names the act. A small model that must choose at once is led
by the first letters of the word that it had in mind: "can't wait" comes out as "cancels".
"""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, model_validator
from pydantic.json_schema import SkipJsonSchema

from townsfolk_workers.policies.choices import Reply

ACTS: dict[str, list[str]] = tomllib.loads(
    (files("townsfolk_workers") / "prompts" / "acts.toml").read_text(encoding="utf-8")
)
"""What the model calls each thing that `they` may do."""


class Form(BaseModel):
    """The model writes the `act`, and `they` follows from it."""

    gist: str = ""
    act: str = ""
    my_reply: str = ""
    """Before the act's details, so that it need not wait for them. Called "say" here, it echoes the line."""


class Answered(Form):
    answer: SkipJsonSchema[Reply] = "maybe"
    """The model gives it after its words, in `Turn`."""


class Invite(Answered):
    they: Literal["invite"]
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    occasion: str = ""


class Accept(Form):
    they: Literal["agree"]
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    occasion: str = ""


class Reschedule(Answered):
    they: Literal["reschedule"]
    what: str = ""
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""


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


class Accompany(Answered):
    they: Literal["follow", "wait", "stop"]


class Go(Answered):
    they: Literal["lead", "go"]
    place: str = ""


class Bring(Answered):
    they: Literal["fetch"]
    thing: str = ""
    to: str = ""


class Relay(Answered):
    they: Literal["message"]
    to: str = ""
    message: str = ""
    report_back: bool = False


class Favour(Answered):
    they: Literal["other"]
    deed: str = ""


class Give(Answered):
    they: Literal["give"]
    thing: str = ""


class Plain(Form):
    they: Literal["ask", "decline", "leave", "chat"]


CHATTING = Plain(they="chat")
Asking = Accompany | Go | Bring | Relay | Favour | Give
Meaning = Invite | Accept | Reschedule | Cancel | Tell | Deny | Reminisce | Asking | Plain


def _with_label(heard: object) -> object:
    """A server that ignores the schema may name an act that is not listed."""
    if not isinstance(heard, dict):
        return heard
    act = str(heard.get("act", "")).casefold().strip()
    return heard | {"they": next((they for they, names in ACTS.items() if act in names), "chat")}


Labelled = Annotated[Meaning, BeforeValidator(_with_label)]


class Turn(BaseModel):
    """The answer comes last. Asked first, a small model decides "no" and goes on to say "Will do"."""

    heard: Labelled = CHATTING
    say: str = ""
    """Asked for here only where no line is read."""
    answer: Reply = "maybe"
    end: bool = False

    @model_validator(mode="after")
    def _answer_what_was_heard(self) -> Self:
        self.say = self.say or self.heard.my_reply
        if isinstance(self.heard, Answered):
            self.heard.answer = self.answer
        return self

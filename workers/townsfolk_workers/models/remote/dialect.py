"""Finding the form of request that a server takes, from its refusals.

No table of providers could keep up, since what is refused differs by model and by month. So each call
begins in the full form, and gives way only as far as it must.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from townsfolk_workers.models.engine import LEAST_TOKENS, Completion, without_system_role
from townsfolk_workers.models.remote.errors import RefusedFormError

Body = dict[str, Any]
BOUNDS = ("minItems", "maxItems", "minimum", "maximum", "minLength", "maxLength", "pattern")
SURE = 9
"""Times needed in a row, after which a concession is questioned only once in 256 calls."""
BLANKS_KEPT = 64


@dataclass(frozen=True)
class Concession:
    change: Callable[[Body], Body]
    named_by: str
    """What a refusal says when this is the remedy."""
    blind: bool = True
    """Worth trying when a refusal names nothing."""
    loosens: bool = False
    """It gives up some of a schema, so it is learnt slowly, and for each schema apart."""


def _without(*names: str) -> Callable[[Body], Body]:
    return lambda body: {name: value for name, value in body.items() if name not in names}


def _set(name: str, value: object) -> Callable[[Body], Body]:
    return lambda body: body | {name: value} if name in body else body


def _in_format(change: Callable[[Body], Body]) -> Callable[[Body], Body]:
    def changed(body: Body) -> Body:
        if shape := body.get("response_format", {}).get("json_schema"):
            return body | {"response_format": {"type": "json_schema", "json_schema": change(shape)}}
        return body

    return changed


def _unbounded(node: Body) -> Body:
    node = _without(*BOUNDS)(node)
    if "properties" in node:
        node["properties"] = {name: _unbounded(value) for name, value in node["properties"].items()}
    if "items" in node:
        node["items"] = _unbounded(node["items"])
    if "anyOf" in node:
        node["anyOf"] = [_unbounded(kind) for kind in node["anyOf"]]
    return node


def _renamed_limit(body: Body) -> Body:
    return _without("max_tokens")(body) | {"max_completion_tokens": body["max_tokens"]}


EFFORT = r"reasoning|think"
FORMAT = r"response.format|schema|json|structured"
LOW_EFFORT = Concession(_set("reasoning_effort", "low"), EFFORT, blind=False)
NO_FORMAT = Concession(_without("response_format"), FORMAT, loosens=True)
NO_SYSTEM = Concession(
    lambda body: body | {"messages": without_system_role(body["messages"])},
    r"system\W* (?:role|message|prompt|instruction)|role.{0,60}system|developer instruction|must alternate",
)
CONCESSIONS = (
    Concession(_set("reasoning_effort", "minimal"), "'minimal'", blind=False),
    LOW_EFFORT,
    Concession(_without("reasoning_effort"), EFFORT),
    Concession(_without("seed"), "seed"),
    Concession(_without("stream_options"), "stream_options|include_usage"),
    Concession(_without("stop"), r"\bstop"),
    Concession(_without("top_p"), "top_p"),
    Concession(_without("temperature"), "temperature"),
    Concession(_without("stream", "stream_options"), r"\bstream(?:ing)?\b"),
    Concession(
        lambda body: body | {"max_tokens": max(body["max_tokens"], LEAST_TOKENS)},
        rf"\b{LEAST_TOKENS}\b",
        blind=False,
    ),
    Concession(_in_format(lambda shape: shape | {"strict": True}), "strict", blind=False),
    Concession(
        _in_format(lambda shape: shape | {"schema": _unbounded(shape["schema"])}),
        "|".join((*BOUNDS, "schema")),
        loosens=True,
    ),
    Concession(_set("response_format", {"type": "json_object"}), FORMAT, loosens=True),
    NO_FORMAT,
    NO_SYSTEM,
    Concession(_renamed_limit, "max_completion_tokens|max_tokens"),
)
"""In the order in which they are tried and applied."""
FOR_BLANKS = (LOW_EFFORT, NO_FORMAT)
"""A model that cannot stop thinking, such as gpt-oss, answers a schema with nothing when told to stop."""


@dataclass
class Habit:
    needed: int = 0
    """Calls in a row that were tried without the concession, and failed."""
    trusted: int = 0
    """Calls for which it will be made unasked. This grows with `needed`, so a passing fault fades."""


def _shaped(body: Body, made: set[Concession]) -> Body:
    for concession in CONCESSIONS if made else ():
        body = concession.change(body) if concession in made else body
    return body


class Dialect:
    def __init__(self) -> None:
        self._habits: dict[tuple[Concession, str], Habit] = {}
        self._blanks: dict[str, int] = {}
        """By prompt, how often it has just been answered with nothing."""

    async def ask(self, body: Body, send: Callable[[Body], Awaitable[Completion]]) -> Completion:
        """Refused requests are free, so it sends as many as it takes, but only one that is answered."""
        schema = body.get("response_format", {}).get("json_schema", {}).get("name", "")
        habits = {c: habit for (c, of), habit in self._habits.items() if of == (schema if c.loosens else "")}
        counts = {concession: habit.needed for concession, habit in habits.items()}
        made = {concession for concession, habit in habits.items() if habit.trusted}
        for concession in made:
            habits[concession].trusted -= 1
        prompt = body["messages"][-1]["content"]
        remedies = self._left(body, made, FOR_BLANKS, suspects_first=True)[: self._blanks.get(prompt, 0)]
        made.update(remedies)

        completion, named, guessed = await self._bargain(body, made, send)

        if completion.text.strip():
            self._blanks.pop(prompt, None)
            guessed += remedies[-1:]
        elif schema and not completion.cut:
            self._blanks[prompt] = self._blanks.get(prompt, 0) + 1
            self._blanks = dict(list(self._blanks.items())[-BLANKS_KEPT:])
        for concession in self._left(body, made, tuple(habits)) if completion.text.strip() else ():
            self._habits.pop((concession, schema if concession.loosens else ""), None)
        for concession in (*named, *guessed):
            sure = concession in named and not concession.loosens
            needed = SURE if sure else min(counts.get(concession, 0) + 1, SURE)
            habit = Habit(needed, 2 ** (needed - 1) - 1)
            self._habits[concession, schema if concession.loosens else ""] = habit
        return completion

    async def _bargain(
        self, body: Body, made: set[Concession], send: Callable[[Body], Awaitable[Completion]]
    ) -> tuple[Completion, list[Concession], list[Concession]]:
        """Adds to `made`. Also returns those that the server named, and the guesses that seem right."""
        named: list[Concession] = []
        guessed: list[Concession] = []
        unexplained = None
        while True:
            try:
                completion = await send(_shaped(body, made))
            except RefusedFormError as refusal:
                # llama.cpp passes on a chat template's complaint as a 500. No other 500 is about the form.
                about_form = refusal.status in (400, 422)
                left = self._left(body, made, CONCESSIONS if about_form else (NO_SYSTEM,))
                if found := [c for c in left if re.search(c.named_by, refusal.reason, re.IGNORECASE)]:
                    named.append(found[0])
                elif not about_form:
                    raise
                elif unexplained is None:
                    # It may pass, so the same is sent once more.
                    unexplained = refusal
                elif blind := self._left(body, made, tuple(c for c in left if c.blind), suspects_first=True):
                    guessed.append(blind[0])
                else:
                    raise unexplained from None
                made.update(named, guessed)
            else:
                # Of the guesses, only the last is known to have helped. Later calls find any others.
                return completion, named, [c for c in guessed if c is guessed[-1] or self._suspects(c)]

    def _suspects(self, concession: Concession) -> bool:
        return any(known is concession for known, _ in self._habits)

    def _left(
        self,
        body: Body,
        made: set[Concession],
        among: tuple[Concession, ...],
        *,
        suspects_first: bool = False,
    ) -> list[Concession]:
        """Those that would change the request."""
        now = _shaped(body, made)
        left = [c for c in among if c not in made and _shaped(body, made | {c}) != now]
        return sorted(left, key=lambda c: not self._suspects(c)) if suspects_first else left

"""A text's way into town: past the screen, the endpoint and the admin, as far as the town has them."""

import asyncio
import itertools
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from townsfolk_server.core.town import RefusedError
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.moderation.endpoint import Endpoint, EndpointError
from townsfolk_server.live.moderation.screen import REFUSALS, Flag, flag_of
from townsfolk_server.protocol import Notice
from townsfolk_server.shapes import HeldRow
from townsfolk_workers.contract.entries import Said
from townsfolk_workers.contract.jobs import Result, Ruling, Say

MOST_HELD, HELD_EACH = 500, 3
UNSAID = "…"


@dataclass
class Submission:
    viewer: Viewer
    name: str
    kind: str
    text: str
    proceed: Callable[[], None]
    """Carries it out, or raises `RefusedError`."""
    trusted: bool = False
    flag: Flag = ""


class Review:
    def __init__(
        self, rules: HouseRules, language: str, endpoint: Endpoint | None, on_trouble: Callable[[str], None]
    ) -> None:
        self._rules, self._language, self._endpoint, self._on_trouble = rules, language, endpoint, on_trouble
        self._held: dict[int, Submission] = {}
        self._numbers = itertools.count(1)
        self._asking: dict[Viewer, list[asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def flag(self, text: str) -> Flag:
        return flag_of(text, self._rules, self._language)

    def check(self, text: str) -> None:
        """For what cannot wait. Raises `RefusedError`."""
        if flag := self.flag(text):
            raise RefusedError("screened", REFUSALS[flag])

    def submit(self, asked: Submission) -> None:
        """Raises `RefusedError`, or tells the viewer later."""
        waiting = self._asking.get(asked.viewer, [])
        if len(waiting) + sum(held.viewer is asked.viewer for held in self._held.values()) >= HELD_EACH:
            raise RefusedError("rate", "Your earlier words are still being looked at; wait a moment.")
        asked.flag = self.flag(asked.text)
        if asked.flag or self._endpoint is None:
            self._settle(asked)
        else:
            task = self._start(self._ask(asked, waiting[-1] if waiting else None))
            self._asking.setdefault(asked.viewer, waiting).append(task)
            task.add_done_callback(waiting.remove)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _endpoint_flags(self, text: str) -> bool | None:
        """None if it gave no verdict."""
        try:
            return bool(self._endpoint and await self._endpoint.flags(text))
        except EndpointError as error:
            self._on_trouble(str(error))
            return None

    async def _ask(self, asked: Submission, earlier: asyncio.Task[None] | None) -> None:
        flagged = await self._endpoint_flags(asked.text)
        if earlier:
            await asyncio.wait([earlier])
        try:
            if flagged is None and self._rules.hold == "none":
                raise RefusedError("unscreened", "Words cannot be checked just now; try again in a moment.")
            asked.flag = "" if flagged is False else "endpoint"
            self._settle(asked)
        except RefusedError as refusal:
            asked.viewer.refuse(refusal)

    def _settle(self, asked: Submission) -> None:
        hold = self._rules.hold
        if hold != "none" and (asked.flag or (hold == "all" and not asked.trusted)):
            if len(self._held) >= MOST_HELD:
                raise RefusedError("rate", "Too much is waiting for the admin; try again later.")
            self._held[next(self._numbers)] = asked
            asked.viewer.tell(Notice(t="held", code="held", text="That is waiting for the admin's approval."))
        elif asked.flag:
            raise RefusedError("screened", REFUSALS[asked.flag])
        else:
            asked.proceed()

    def held(self) -> list[HeldRow]:
        return [
            HeldRow(id=number, name=held.name, kind=held.kind, text=held.text, flag=held.flag)
            for number, held in self._held.items()
        ]

    def decide(self, number: int, approve: bool) -> None:
        """Raises `RefusedError`, also if the present no longer allows what was approved."""
        asked = self._held.pop(number, None)
        if asked is None:
            raise RefusedError("unknown", "That is no longer waiting; its writer may have gone.")
        if not approve:
            asked.viewer.refuse(RefusedError("screened", "The admin has not approved that."))
            return
        try:
            asked.proceed()
        except RefusedError as refusal:
            asked.viewer.refuse(refusal)
            raise RefusedError(
                refusal.code, f"It came too late, and {asked.name} was told: {refusal}"
            ) from None

    def forget(self, viewer: Viewer) -> None:
        """What they had written is kept nowhere else."""
        self._held = {number: held for number, held in self._held.items() if held.viewer is not viewer}
        for task in self._asking.pop(viewer, ()):
            task.cancel()

    # Residents' words

    async def may_show(self, text: str) -> bool:
        if not (self._rules.screen_residents and text):
            return True
        return not self.flag(text) and await self._endpoint_flags(text) is False

    def pass_on(self, result: Result, take: Callable[[Result], None]) -> None:
        """Have a mind's result taken, now or later, and without its words if they may not be shown."""
        text = _words_of(result) if self._rules.screen_residents else ""

        async def ask() -> None:
            take(result if await self.may_show(text) else _unsaid(result))

        if text and self._endpoint:
            self._start(ask())
        else:
            take(_unsaid(result) if text and self.flag(text) else result)

    def forget_results(self) -> None:
        """Their jobs are about to be asked again."""
        for task in self._tasks.difference(*self._asking.values()):
            task.cancel()


def _words_of(result: Result) -> str:
    said = [intent.text for intent in result.intents if isinstance(intent, Say)]
    ruled = [text for i in result.intents if isinstance(i, Ruling) for text in (i.doing, i.state, i.reason)]
    return "\n".join(filter(None, (*said, *ruled)))


def _unsaid(result: Result) -> Result:
    """Entries are numbered by their place, so none is left out."""
    unsaid = {"text": UNSAID}
    intents = [
        Ruling(works=False)
        if isinstance(i, Ruling)
        else i.model_copy(update=unsaid)
        if isinstance(i, Say)
        else i
        for i in result.intents
    ]
    entries = [e.model_copy(update=unsaid) if isinstance(e, Said) else e for e in result.entries]
    return result.model_copy(update={"intents": tuple(intents), "entries": tuple(entries)})

"""Running a town."""

import os
import warnings
import weakref
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from townsfolk.errors import public_errors
from townsfolk.recording import Recording
from townsfolk.views import Cost, Reply, Resident, reply_of, resident_of
from townsfolk.visitor import Visitor
from townsfolk_server import shapes
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.settings import read_settings
from townsfolk_server.simulation import arguments
from townsfolk_server.simulation.background import Background
from townsfolk_server.simulation.design.architecture import Architecture, listed
from townsfolk_server.simulation.design.cast import Cast
from townsfolk_server.simulation.driver import Driver
from townsfolk_server.simulation.opening import RunOptions
from townsfolk_server.simulation.progress_bar import ProgressBar, is_watched
from townsfolk_server.simulation.starting import Start
from townsfolk_server.study import tables
from townsfolk_server.study.experiments import visitors
from townsfolk_server.study.experiments.interviews import Asking, Question
from townsfolk_worlds.calendar import MINUTE

T = TypeVar("T")


class Simulation:
    """A town that moves only when told to, and as fast as its model thinks. Each call is saved.

    Use it in a `with` block, or call `close`. Ctrl+C stops the call under way, and leaves the town usable.

    Args:
        world: A built-in world's name, or a world's folder. A new run's default is "the_ville".
        run: The run's name or file. One that exists is resumed. Without it, a name is made up.
        start: When a new run begins: "09:00" on the world's first day, or a date and time. The default is
            midnight.
        seed: Of a new run. The same seed and the same answers give the same run.
        residents: Who lives there: names of the world's residents, and for each new person a mapping with
            the keys of a resident's file.
        changes: By resident, keys of their file to change, such as `traits`, `ties` or `attributes`.
        without: Faculties to turn off for everyone, such as "reflection".
        architecture: Changes to how minds work. A run keeps its cast and architecture, so on resuming they
            can be left out, but for objects of your own.
        allow_code: Whether to import the retrievers, policies and faculties that the run names.
        model, base_url, embedding_model, judgement, home: In place of `LLM_MODEL`, `LLM_BASE_URL`,
            `EMBEDDING_MODEL`, `LLM_JUDGEMENT` and `TOWNSFOLK_HOME`.
        settings: Any other settings, by the names of their environment variables.
        workers, redis: Think in child processes, as the command does. Without either, minds think in this
            process.
        patience: Real minutes that the model may be down before a call raises `ModelError`.
        progress: Whether to show a progress bar. By default it shows in a terminal or a notebook.
    """

    def __init__(
        self,
        world: str | os.PathLike[str] | None = None,
        *,
        run: str | os.PathLike[str] | None = None,
        start: str | datetime | None = None,
        seed: int | None = None,
        residents: Sequence[str | Mapping[str, Any]] | None = None,
        changes: Mapping[str, Mapping[str, Any]] | None = None,
        without: str | Sequence[str] = (),
        architecture: Architecture | Sequence[Architecture] | None = None,
        allow_code: bool = False,
        model: str | None = None,
        base_url: str | None = None,
        embedding_model: str | None = None,
        judgement: Literal["probe", "model", "estimate"] | None = None,
        home: str | os.PathLike[str] | None = None,
        settings: Mapping[str, Any] | None = None,
        workers: int | None = None,
        redis: str | None = None,
        patience: float = 15,
        progress: bool | None = None,
    ) -> None:
        self._shown = is_watched() if progress is None else progress
        with public_errors(), ProgressBar(None, shown=self._shown) as bar:
            named: dict[str, object] = {
                "llm_model": model,
                "llm_base_url": base_url,
                "llm_judgement": judgement,
            }
            named |= {"embedding_model": embedding_model, "townsfolk_home": home}
            self._settings = read_settings(**{**(settings or {}), **{k: v for k, v in named.items() if v}})
            arguments.Options.model_validate(
                {"seed": seed, "workers": workers, "patience": patience, "changes": changes}
            )
            cast = Cast(residents, changes or {})
            minds = [*listed(architecture or []), *([Architecture(without=without)] if without else [])]
            options = RunOptions("headless", None if world is None else str(world), start, seed, cast, minds)
            runs = RunFolder(self._settings.townsfolk_home)
            path = runs.fresh(options.world_name) if run is None else runs.locate(str(run))
            self.name: str = path.stem
            self.path: Path = path.resolve()
            opening = Start(
                self.path, options, self._settings, workers, redis, patience * MINUTE, allow_code, not model
            )
            self._background = Background(opening.driver(), lambda: bar.show(opening.detail))
        weakref.finalize(self, self._background.close)
        for note in opening.warnings:
            warnings.warn(note, stacklevel=2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Simulation(run={self.name!r})"

    def close(self) -> None:
        """Save the run and stop its workers. Closing twice is harmless."""
        with public_errors():
            self._background.close()

    def _read(self, read: Callable[[Driver], T]) -> T:
        async def work(driver: Driver) -> T:
            return read(driver)

        with public_errors():
            return self._background.call(work)

    def _do(self, work: Callable[[Driver], Awaitable[T]], span: float | None = None) -> T:
        """`span` is the game seconds that it will take, if that is known."""
        seen = "", 0.0

        async def saved(driver: Driver) -> T:
            def watch() -> None:
                nonlocal seen
                seen = driver.run.scheduler.status()["detail"] or driver.progress, driver.run.now() - began

            began, driver.watchers = driver.run.now(), [watch]
            outcome = await work(driver)
            await driver.records()
            return outcome

        with public_errors(), ProgressBar(span, shown=self._shown) as bar:
            return self._background.call(saved, lambda: bar.show(*seen))

    def _order(self, kind: str, shape: type[shapes.Order], **fields: object) -> None:
        self._do(lambda driver: driver.intervene(kind, shape.model_validate(arguments.tidied(fields))))

    @property
    def now(self) -> datetime:
        """The game time."""
        return self._read(lambda driver: driver.town.world.calendar.moment(driver.run.now()))

    @property
    def residents(self) -> list[str]:
        """The residents' names."""
        return self._read(lambda driver: list(driver.town.state.residents))

    @property
    def places(self) -> list[str]:
        """The address of every building, room and object."""
        return self._read(lambda driver: [*driver.town.world.place, *driver.town.world.thing])

    @property
    def cost(self) -> Cost:
        """What thinking has taken so far, in tokens and in US dollars."""
        return self.recording.cost

    @property
    def recording(self) -> Recording:
        """This run, to read. It can be used after the simulation is closed."""
        recording = Recording(self.path)
        recording._settings = self._settings
        return recording

    def run(
        self, *, minutes: float = 0, hours: float = 0, days: float = 0, until: str | datetime | None = None
    ) -> None:
        """Let game time pass: for a span, or `until` a date and time or the next "17:00"."""
        span = {"minutes": minutes, "hours": hours, "days": days}
        now, end = self._read(lambda d: (d.run.now(), arguments.end_of(d.town, span, until)))
        self._do(lambda driver: driver.follow((), end), end - now)
        if failure := self._read(lambda driver: driver.run.ledger.failure(driver.run.stretches)):
            warnings.warn(failure, stacklevel=2)

    def resident(self, name: str) -> Resident:
        """A resident as they are now. Here and below, a first name will do if only one has it."""
        return self._read(lambda driver: resident_of(driver.town, str(name), driver.mind(str(name))))

    def whisper(self, resident: str, text: str) -> None:
        """Put a thought in a resident's head. They store it within a few game minutes."""
        self._order("whisper", shapes.MindOrder, resident=resident, text=text)

    def announce(self, text: str) -> None:
        """Tell everyone something, asleep or not."""
        self._order("announce", shapes.Announcement, text=text)

    def set_currently(self, resident: str, text: str) -> None:
        """Change what occupies a resident these days."""
        self._order("currently", shapes.MindOrder, resident=resident, text=text)

    def set_object(self, address: str, state: str) -> None:
        """Leave an object in a state, such as "on fire". An empty state is the ordinary one."""
        self._order("object", shapes.ObjectOrder, address=address, state=state)

    def call_vote(
        self,
        question: str,
        options: Sequence[str],
        *,
        place: str,
        start: str | datetime | None = None,
        minutes: int = 120,
        voters: Sequence[str] = (),
        role: str = "",
        rules: Mapping[str, str] | None = None,
    ) -> None:
        """Have the crier announce a vote. It opens at `start`, or in half an hour, and lasts for `minutes`.

        With a `role`, the options are residents or visitors, and the winner takes it. `rules` gives, by
        option, a sentence that comes into force if it wins. The "votes" table has the ballots.
        """
        self._order(
            "vote",
            shapes.VoteOrder,
            question=question,
            options=options,
            place=place,
            start=start.strftime("%Y-%m-%d %H:%M").zfill(16) if isinstance(start, datetime) else start,
            minutes=minutes,
            voters=voters,
            role=role,
            rules=rules,
        )

    def say(self, resident: str, text: str, *, by: str = "Visitor") -> Reply:
        """Put the visitor `by` beside a resident, say a line, and let game time pass until the reply.

        Lines in a row to one resident are one conversation, which ends once time passes in silence. The
        visitor stays in town. Raises `RefusedError` if the resident is asleep.
        """

        async def work(driver: Driver) -> Reply:
            line = visitors.VisitorLine.model_validate(
                arguments.tidied({"visitor": by, "resident": resident, "text": text})
            )
            return reply_of(driver.town, driver.run.records, line.resident, await driver.say(line))

        return self._do(work)

    def visitor(self, name: str) -> Visitor:
        """A visitor to steer. One who is not in town comes in with their first `go_to` or `say`."""
        return Visitor(self, name)

    def interview(self, resident: str, question: str, *, choices: Sequence[str] = ()) -> str:
        """A resident's answer, or "" if the model gave nothing usable. See `survey`."""
        return str(self.survey(question, choices=choices, residents=[resident])[0]["answer"])

    def survey(
        self, question: str, *, choices: Sequence[str] = (), residents: Sequence[str] | None = None
    ) -> list[dict[str, Any]]:
        """Ask everyone, or some `residents`, one question. No time passes, and no memory changes.

        Returns a row each, as in the "answers" table. With `choices`, an answer is one of them, or "".
        """

        async def work(driver: Driver) -> list[dict[str, Any]]:
            asked = Asking.model_validate({"question": question, "choices": choices})
            names = driver.town.state.residents if residents is None else map(str, listed(residents))
            answers = await driver.interview(
                [Question(n, asked.question, tuple(asked.choices)) for n in names]
            )
            return tables.answer_rows(driver.town.world, answers)

        return self._do(work)

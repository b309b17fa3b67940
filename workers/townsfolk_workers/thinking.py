"""One job under way: whose it is, what it works with, and what it has come to so far."""

from random import Random
from typing import TYPE_CHECKING

from townsfolk_workers.contract.entries import Entry, Recalled
from townsfolk_workers.contract.jobs import Decision, Intent, Job, Result
from townsfolk_workers.contract.messages import Setup
from townsfolk_workers.memory.gate import MemoryGate
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.models.asking import Asker
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import OnText
from townsfolk_workers.models.prompter import Prompter
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.routine import routine_day

if TYPE_CHECKING:
    from townsfolk_workers.assembly import Assembly


class Thinking:
    """What a stage, a policy or a faculty is handed.

    `memory` stores and recalls, `model` asks the language model, and `policy` answers a stage's questions.
    `mind` is this job's own copy, so what one stage records is seen at once by those after it.
    """

    def __init__(
        self,
        job: Job,
        setup: Setup,
        mind: Mind,
        assembly: "Assembly",
        asker: Asker,
        embedder: Embedder,
        on_words: OnText | None = None,
    ) -> None:
        self.job, self.mind, self.now, self.name = job, mind, job.time, job.resident
        self.world, self._seed = setup.world, setup.seed
        self.sheet = next(sheet for sheet in self.world.residents if sheet.name == job.resident)
        self.enabled = setup.faculties.of(self.sheet)
        self.policy, self.faculties = assembly.policy, assembly.faculties
        self.embedder = embedder
        self.memory = MemoryGate(self, assembly.retriever)
        self.model = Prompter(self, asker, on_words)
        self.intents: list[Intent] = []
        self.decisions: list[Decision] = []
        self._entries: list[Entry] = []
        self._routines: dict[int, list[Block]] = {}

    @property
    def currently(self) -> str:
        return self.mind.currently or self.sheet.currently

    def chance(self, purpose: str) -> Random:
        """Dice that fall the same way on any worker."""
        return Random(f"{self._seed}:{self.name}:{self.now:.0f}:{purpose}")

    def routine(self, day: int) -> list[Block]:
        if day not in self._routines:
            sheet = self.sheet if self.enabled.routine else self.sheet.model_copy(update={"habits": ()})
            self._routines[day] = routine_day(self.world, sheet, day, self._seed)
        return list(self._routines[day])

    def record(self, entry: Entry) -> None:
        self._entries.append(entry)
        self.mind.apply(entry)

    def decided(self, purpose: str, source: Source, *, fallback: bool = False, phrased: bool = False) -> None:
        self.decisions.append(Decision(purpose=purpose, source=source, fallback=fallback, phrased=phrased))

    def close(self) -> None:
        """Let go of the mind now. Its parts point back here, so it would wait for a full collection."""
        vars(self).clear()

    def result(self, *, lasting: bool = True) -> Result:
        """Unless `lasting`, it leaves the mind as it was."""
        if recalled := tuple(self.memory.recalled):
            self.record(Recalled(memories=recalled, time=self.now))
        return Result(
            job=self.job.id,
            entries=tuple(self._entries) if lasting else (),
            intents=tuple(self.intents),
            recalled=tuple(n for n in recalled if lasting or n < self.job.log_length),
            calls=tuple(self.model.calls),
            decisions=tuple(self.decisions),
        )

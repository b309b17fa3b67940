"""What a headless run was started for. It is kept in the run, so that a command can find it again."""

from townsfolk_server.runs.recorder import Recorder
from townsfolk_server.runs.records import Records
from townsfolk_worlds.frozen import Frozen

META = "goal"
"""The name that run files have it under."""


class RunTarget(Frozen):
    until: float | None = None
    sec_per_step: int | None = None
    output: str = ""
    """The folder that its movements are written to."""
    model: str = ""
    """The language model that a fork was made to try."""
    judgement: str = ""
    """What its condition gave for `LLM_JUDGEMENT`."""
    faculties_changed: float | None = None
    """When a fork turned some off."""
    recipe: str = ""
    """A digest of all that an experiment settled for it."""
    unnamed: bool = False
    """The user gave it no name, so the same command must find it."""

    def store(self, recorder: Recorder) -> None:
        recorder.meta(META, self.model_dump_json().encode())


def target_of(records: Records) -> RunTarget:
    return RunTarget.model_validate_json(records.meta(META) or b"{}")

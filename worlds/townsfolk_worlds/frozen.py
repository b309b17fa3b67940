"""The base of every value that is stored in a run or sent between processes."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable record, safe to share between the tick loop, the writer thread and jobs."""

    model_config = ConfigDict(frozen=True)

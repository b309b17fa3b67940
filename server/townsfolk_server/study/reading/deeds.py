"""The tasks, things and votes of a recording."""

from typing import Literal, NamedTuple

from townsfolk_server.core.deeds.records import TaskRecord, Transfer
from townsfolk_server.core.deeds.votes import tally
from townsfolk_server.core.state import Poll, State
from townsfolk_server.runs.records import Records
from townsfolk_server.study_shapes import BallotShape, PollShape
from townsfolk_workers.contract.deeds import Task


class Latest(NamedTuple):
    resident: str
    task: Task
    changed: float


def tasks_at(records: Records, at: float) -> list[Latest]:
    """Each as it then stood, the oldest first."""
    found = {}
    for time, text in records.deeds("task", at):
        record = TaskRecord.model_validate_json(text)
        found[record.task.id] = Latest(record.resident, record.task, time)
    return list(found.values())


def transfers(records: Records, at: float) -> list[tuple[float, Transfer]]:
    return [(time, Transfer.model_validate_json(text)) for time, text in records.deeds("transfer", at)]


def polls_at(state: State, at: float) -> list[PollShape]:
    """From any state of that moment or later. The latest come first."""
    announced = [poll for poll in state.polls.values() if poll.announced is not None and poll.announced <= at]
    return [_shape(poll, at) for poll in sorted(announced, key=lambda poll: -poll.vote.start)]


def _shape(poll: Poll, at: float) -> PollShape:
    vote, ballots = poll.vote, [ballot for ballot in poll.ballots if ballot.time <= at]
    counted = poll.counted is not None and poll.counted <= at
    state: Literal["called", "open", "counted"] = (
        "counted" if counted else "open" if at >= vote.start else "called"
    )
    return PollShape(
        id=poll.id,
        question=vote.question,
        role=vote.role,
        address=vote.address,
        start=vote.start,
        end=vote.end,
        state=state,
        counts=tally(vote.options, ballots),
        winner=poll.winner if counted else "",
        ballots=[BallotShape(**ballot.model_dump()) for ballot in ballots],
    )

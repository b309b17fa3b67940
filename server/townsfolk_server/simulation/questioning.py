"""Interviewing a run that is only read, and that another process may be writing."""

from collections.abc import AsyncIterator, Mapping, Sequence

from townsfolk_server.core.orders import resident_named
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.local_worker import one_job_at_a_time
from townsfolk_server.simulation.opening import choose_workers, settings_for
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.interviews import Asking
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study_shapes import InterviewAnswer
from townsfolk_workers.models.engine import OnText


async def answers_from(
    records: Records,
    time: float,
    residents: Sequence[str] | None,
    asking: Asking,
    settings: Settings,
    code: Mapping[str, object],
    tell: OnText,
) -> AsyncIterator[InterviewAnswer]:
    """Each is kept as it comes. Raises `ModelError`, or `RefusedError` for an unknown name."""
    town = town_at(records, time)[0]
    names = [resident_named(town, name).name for name in residents or town.state.residents]
    own = settings_for(records, settings).model_copy(update={"embedding_model": records.info.embedding_model})
    pool = await choose_workers(own, "none", 1, patient=False)
    async with one_job_at_a_time(pool.settings, tell, code=code) as do:
        for name in names:
            for question in interviews.spelt_out(records.world, name, asking):
                yield await interviews.ask(do, records, interviews.job_for(town, *question))

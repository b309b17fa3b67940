"""A task from its beginning to its end. While one is open, it takes the agenda's place.

It pauses for a talk or an emergency, and gives way to a promise or to sleep.
"""

from typing import Literal

from townsfolk_server.core import mind_jobs, senses, walking
from townsfolk_server.core.deeds import steps, things
from townsfolk_server.core.deeds.records import TaskRecord
from townsfolk_server.core.deeds.ways import StuckError
from townsfolk_server.core.state import Progress, Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.deeds import Deed, Task, TaskStep
from townsfolk_workers.contract.jobs import Greet, React
from townsfolk_worlds.address import distance
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import HOUR, MINUTE

LONGEST = 5 * HOUR
MOST_STEPS = 8
PATIENCE = 120
"""Beats for which a step may get no further."""
AT_HAND = 10
"""Someone who must go still tells an asker who is this near."""
KEPT = 5
EMOJI = {"follow": "🚶", "lead": "🚶", "wait": "⏳", "message": "💬", "fetch": "🤝", "give": "🤝"}


def undertake(town: Town, resident: Resident, task: Task) -> None:
    """Take a mind's decision, checked against the present."""
    state, before = town.state, resident.task
    state.last_task += 1
    task = task.model_copy(update={"id": state.last_task, "began": state.time, "done": 0})
    if task.state == "open" and before and before.task.asker not in (task.asker, resident.name):
        task = task.model_copy(update={"state": "declined", "reason": f"I was {before.task.what}."})
    elif task.state == "open" and not (
        town.faculties_of(resident).tasks and 0 < len(task.steps) <= MOST_STEPS
    ):
        task = task.model_copy(update={"state": "declined", "reason": "I did not know how."})
    if task.state != "open":
        task = task.model_copy(update={"state": "declined", "steps": (), "told": True})
        _record(town, resident, task, f"will not be {task.what}. {task.reason}")
        return
    call_off(town, resident, task.asker, "Something else was asked of me.")
    resident.task = Progress(task=task, asked_at=resident.tile, step_began=state.time, stirred=state.beat)
    resident.step, resident.waiting, resident.next_at = None, False, state.time
    _record(town, resident, task, f"is {task.what}")
    asker = state.residents.get(task.asker)
    if task.steps[0].do == "give":
        _work(town, resident, resident.task)
    elif task.kind == "lead" and asker and not asker.task:
        along = (TaskStep(do="follow", person=resident.name),)
        undertake(
            town,
            asker,
            Task(kind="follow", what=f"walking with {resident.name}", asker=asker.name, steps=along),
        )


def call_off(town: Town, resident: Resident, by: str, reason: str = "") -> None:
    """Only its asker can, unless it was the resident's own idea. Following and waiting are then done."""
    if resident.task and (task := resident.task.task).asker in (by, resident.name):
        served = task.steps[task.done].do in ("follow", "wait")
        reason = task.reason or ("" if served else reason or f"{by} called it off.")
        end(town, resident, reason, told=True)


def end(town: Town, resident: Resident, reason: str = "", *, told: bool = False) -> None:
    """With a reason, it is dropped."""
    assert resident.task
    state: Literal["done", "dropped"] = "dropped" if reason else "done"
    task = resident.task.task.model_copy(update={"state": state, "reason": reason, "told": told})
    resident.task, resident.step, resident.next_at = None, None, town.state.time
    job = town.state.jobs.get(resident.speech)
    if job and isinstance(job.question, Greet) and job.question.task:
        mind_jobs.withdraw(town, job)
    _record(town, resident, task, f"gives up {task.what}. {reason}" if reason else f"is done {task.what}")
    text = f"I gave up {task.what}. {reason}" if reason else f"I was {task.what}, and saw it through."
    senses.tell(town, resident, resident.name, text, Deed(kind="task", task=task))
    mind_jobs.want(town, resident, React(), 5 * MINUTE)
    asker = town.state.residents.get(task.asker)
    if asker and asker is not resident and told and not reason:
        senses.tell(town, asker, resident.name, f"{resident.name} did as I asked.", Deed(kind="favour"))


def _record(town: Town, resident: Resident, task: Task, text: str = "") -> None:
    town.out.deeds.append(TaskRecord(resident=resident.name, task=task))
    if resident.task and task.state == "open":
        resident.task.task = task
    else:
        resident.past_tasks = (*resident.past_tasks, task)[-KEPT:]
    if player := town.state.players.get(task.asker) or town.state.absent.get(task.asker):
        others = [pair for pair in player.tasks if pair[1].id != task.id]
        player.tasks = [*others, (resident.name, task)][-2 * KEPT :]
    if text:
        asker = [task.asker] * (task.asker != resident.name)
        town.note("task", resident, text.strip(), *asker, source=task.source, why=task.why)


def carry_on(town: Town, resident: Resident, block: Block) -> bool:
    """Every tick. False if the agenda has the resident after all."""
    assert resident.task
    progress, task = resident.task, resident.task.task
    asker = town.named(task.asker)
    if asker is None or town.state.time > task.began + LONGEST:
        end(town, resident, task.reason or ("It took too long." if asker else f"{task.asker} left town."))
    elif block.kind == "reaction":
        progress.goal, progress.stirred = None, town.state.beat
        return False
    elif block.kind in ("promise", "sleep"):
        reason = "It was time for bed." if block.kind == "sleep" else f"I was due to be {block.activity}."
        at_hand = asker.arena == resident.arena and distance(asker.tile, resident.tile) <= AT_HAND
        if not _is_reporting(task):
            _fail(town, resident, progress, reason, tell=at_hand and not resident.asleep)
        elif not at_hand:
            end(town, resident, task.reason)
    if resident.task:
        _show(town, resident, resident.task)
        _work(town, resident, resident.task)
    return resident.task is not None


def _is_reporting(task: Task) -> bool:
    return bool(task.reason) or task.steps[task.done].do == "report"


def _show(town: Town, resident: Resident, progress: Progress) -> None:
    task = progress.task
    back = _is_reporting(task) and progress.found != task.asker
    action = f"going back to {task.asker}" if back else task.what
    if not resident.talk and resident.action != action:
        resident.action, resident.emoji = action, EMOJI.get(task.kind, "🚶")
        resident.step, resident.waiting, resident.asleep = None, False, False
        walking.halt(town, resident)
        progress.goal = None
        town.use(resident, "")
        town.touch(resident)


def _work(town: Town, resident: Resident, progress: Progress) -> None:
    task, beat = progress.task, town.state.beat
    step = task.steps[task.done]
    if resident.path or resident.speech or resident.talk or step.do in ("follow", "wait"):
        progress.stirred = beat
    try:
        if beat > progress.stirred + PATIENCE:
            raise StuckError(steps.why_stuck(step))
        if steps.take_step(town, resident, progress, step):
            advance(town, resident, progress)
    except StuckError as stuck:
        if _is_reporting(task):
            end(town, resident, task.reason)
        else:
            _fail(town, resident, progress, str(stuck))


def advance(town: Town, resident: Resident, progress: Progress) -> None:
    """The step under way is done."""
    task = progress.task
    progress.task = task.model_copy(update={"done": task.done + 1})
    if progress.task.done < len(task.steps):
        _begin_step(town, resident, progress)
    else:
        last = task.steps[-1]
        end(town, resident, task.reason, told=last.do == "report" or last.person == task.asker)


def _begin_step(town: Town, resident: Resident, progress: Progress) -> None:
    resident.task = Progress(
        task=progress.task,
        asked_at=progress.asked_at,
        paid=progress.paid,
        found=progress.found,
        step_began=town.state.time,
        stirred=town.state.beat,
    )
    _record(town, resident, progress.task)


def _fail(town: Town, resident: Resident, progress: Progress, reason: str, *, tell: bool = True) -> None:
    """Go back and say so, with anything of the asker's."""
    task = progress.task
    if not tell or task.asker == resident.name:
        end(town, resident, reason)
        return
    job = town.state.jobs.get(resident.speech)
    if job and isinstance(job.question, Greet):
        mind_jobs.withdraw(town, job)
    lent = [things.carried(resident, step.thing) for step in task.steps[task.done :] if step.do == "give"]
    back = [TaskStep(do="give", person=task.asker, thing=i.name) for i in lent if i and i.owner == task.asker]
    rest = (*task.steps[: task.done], *back, TaskStep(do="report", person=task.asker))
    progress.task = task.model_copy(update={"steps": rest, "reason": reason})
    _begin_step(town, resident, progress)


def spoke(town: Town, resident: Resident, asked: Task, line: str) -> None:
    """The words of a step have been said."""
    progress = resident.task
    if progress and (progress.task.id, progress.task.done) == (asked.id, asked.done):
        progress.talk = resident.talk
        step, hearer = asked.steps[asked.done], town.state.residents.get(asked.steps[asked.done].person)
        if step.do == "report":
            advance(town, resident, progress)
        elif hearer and step.text and asked.asker != resident.name:
            # However trifling, a message is remembered.
            text = f'{resident.name} came to me with a message: "{line}"'
            senses.tell(town, hearer, resident.name, text, Deed(kind="message"))

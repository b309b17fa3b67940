"""Tasks: a yes to a request becomes a few steps, which the core carries out."""

from townsfolk_workers.contract.deeds import Task
from townsfolk_workers.contract.jobs import Desist, Greet, Percept, Question, Receive, Undertake
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.faculties.deeds import requests
from townsfolk_workers.policies.choices import Impression, Request
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import DAY


class Tasks(Faculty):
    """It stays when tasks are turned off, to decline them."""

    async def oblige(self, thinking: Thinking, made_of: Impression) -> None:
        assert made_of.request
        request = requests.tidied(thinking, made_of.request)
        act = requests.act_of(thinking, request)
        made_of.acts = [*(a for a in made_of.acts if a.kind not in ("request", "give")), act]
        if act.outcome in ("agreed", "declined"):
            decide(thinking, request, made_of.source)

    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if not (isinstance(question, Greet) and (task := question.task)):
            return False
        point = _report(thinking, task) if task.steps[task.done].do == "report" else _delivery(thinking, task)
        thinking.intents.append(await thinking.policy.word_errand(thinking, question.other, point))
        return True

    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        """An asker who has not heard how a task ended is told at the next meeting."""
        task = percept.deed.task if percept.deed else None
        if task is None:
            return False
        owed = (
            not task.told and task.asker != thinking.name and (task.reason or task.steps[-1].do == "report")
        )
        await thinking.memory.store(
            percept.text,
            (thinking.name, "finished" if task.state == "done" else "gave up", task.what),
            importance=5,
            created=percept.time,
            news=_report(thinking, task) if owed else "",
            audience=task.asker if owed else "",
            expires=percept.time + 3 * DAY if owed else None,
        )
        return True


def _delivery(thinking: Thinking, task: Task) -> str:
    """What is said to the one whom a message or a thing is for."""
    step = task.steps[task.done]
    if step.thing:
        return f"This {step.thing} is for you" + (
            "." if task.asker == thinking.name else f", from {task.asker}."
        )
    return step.text if task.asker == thinking.name else f'{task.asker} sends you this message: "{step.text}"'


def _report(thinking: Thinking, task: Task) -> str:
    """What is said to the asker."""
    if task.reason:
        what = task.what.replace(f"{task.asker}'s", "your").replace(task.asker, "you")
        return f"I have had to give up {what}. {task.reason}"
    last = next(step for step in reversed(task.steps) if step.do != "report")
    answer = f'{last.person} said: "{task.answer}"' if task.answer else "There was no answer."
    match last.do:
        case "say" if last.thing:
            return f"I gave {last.person} the {last.thing}. {answer}"
        case "say":
            return f"I passed on your message. {answer}"
        case "give":
            return f"Here is your {last.thing}."
        case "lead":
            return f"Here we are: this is {thinking.world.label(last.place)}."
        case "find":
            return f"I have found {last.person}."
        case "go":
            return f"I have been to {thinking.world.label(last.place)}."
    return f"It is done. {task.answer}".strip()


def decide(thinking: Thinking, request: Request, source: Source) -> None:
    """Tell the core. A yes that the books do not allow counts as a no."""
    books = requests.availability(thinking, request)
    agreed = request.reply == "yes" and not books.impossible
    if agreed and requests.is_offered(thinking, request):
        thinking.intents.append(
            Receive(thing=request.thing, giver=request.asker, keep=request.kind == "accept")
        )
    if agreed and request.kind == "stop":
        thinking.intents.append(Desist(by=request.asker))
    if request.kind == "accept" or request.kind == "stop":
        return
    own_reason = not books.impossible or (request.reply == "no" and requests.missing(request))
    task = Task(
        kind=request.kind,
        what=requests.title_of(thinking, request),
        asker=request.asker,
        steps=tuple(requests.steps_for(thinking, request)) if agreed else (),
        state="open" if agreed else "declined",
        reason="" if agreed else request.reason if own_reason else books.sentence,
        source=source,
        why=thinking.job.id,
    )
    thinking.intents.append(Undertake(task=task))

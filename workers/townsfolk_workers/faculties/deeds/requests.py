"""The books on a request: what it lacks, what stands against it, and the steps that it comes to."""

from dataclasses import replace

from townsfolk_workers.contract.deeds import TaskStep
from townsfolk_workers.contract.entries import Outcome, SpeechAct
from townsfolk_workers.faculties import commitments
from townsfolk_workers.faculties.deeds import things
from townsfolk_workers.policies.choices import Availability, Request
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.calendar import DAY, MINUTE, spoken_time
from townsfolk_worlds.decency import is_child
from townsfolk_worlds.goods import BAG, one

LEEWAY = 25 * MINUTE
"""No task is begun this close to a promise or to bedtime."""
FREE = Availability("I'm free.")


def missing(request: Request) -> str:
    """What must be asked before it can be done: "where", "which thing", "to whom" or "what"; or nothing."""
    if request.kind in ("lead", "go") and not (request.place or request.person not in ("", request.asker)):
        return "where"
    if request.kind in ("fetch", "give", "accept") and not request.thing:
        return "which thing"
    if request.kind == "message" and request.person in ("", request.asker):
        return "to whom"
    return "what" if request.kind in ("message", "other") and not request.text.strip() else ""


def availability(thinking: Thinking, request: Request) -> Availability:
    """What stands in the way, in the first person. Being at work is `busy`; all else is `impossible`."""
    if lack := missing(request):
        return Availability(f"I would need to know {lack}.", impossible=True)
    at_once = request.kind in ("accept", "stop") or _is_handed_over(thinking, request)
    obstacle = _against_thing(thinking, request) or _against_task(thinking, request, at_once=at_once)
    if obstacle:
        return Availability(obstacle, impossible=True)
    here, sheet = thinking.job.address, thinking.sheet
    on_duty = sector_of(here) == sheet.workplace and any(
        block.kind == "work" and block.start <= thinking.now < block.end
        for block in thinking.routine(int(thinking.now // DAY))
    )
    leaves = any(
        (step.place and sector_of(step.place) != sheet.workplace) or step.person not in ("", request.asker)
        for step in steps_for(thinking, request)
    )
    if on_duty and (leaves or request.kind == "follow"):
        return Availability(f"I'm at work, and needed at {thinking.world.label(here)}.", busy=1)
    return FREE


def _is_handed_over(thinking: Thinking, request: Request) -> bool:
    for_asker = request.kind in ("fetch", "give") and request.person in ("", request.asker, thinking.name)
    return for_asker and things.carried(thinking, request.thing) is not None


def is_offered(thinking: Thinking, request: Request) -> bool:
    """Whether the asker has the thing, for the resident to keep or to carry to someone else."""
    for_another = request.kind in ("fetch", "give") and _recipient(thinking, request) != request.asker
    held = thinking.job.situation.held.get(request.asker, ())
    return (request.kind == "accept" or for_another) and request.thing in held


def _recipient(thinking: Thinking, request: Request) -> str:
    return request.asker if request.person in ("", thinking.name) else request.person


def _against_thing(thinking: Thinking, request: Request) -> str:
    situation, name, world = thinking.job.situation, request.thing, thinking.world
    if request.kind not in ("fetch", "give", "accept"):
        return ""
    if not thinking.enabled.things:
        return "I don't deal in such things."
    if request.kind == "accept" and not is_offered(thinking, request):
        return f"I don't see {one(name)} in your hands."
    if (item := things.carried(thinking, name)) and not is_offered(thinking, request):
        theirs = item.owner not in ("", thinking.name, request.asker, _recipient(thinking, request))
        return f"The {name} belongs to {item.owner}." if theirs else ""
    if len(situation.carrying) >= BAG:
        return "My hands are full."
    if is_offered(thinking, request):
        return ""
    if not (sources := things.sources(thinking, name)):
        owner = next((item.owner for item in situation.lying if item.name == name), "")
        return f"The {name} belongs to {owner}." if owner else f"I don't know where I would get {one(name)}."
    if not world.admits(thinking.name, sources[0].address, thinking.now):
        return f"{world.label(sources[0].address)} is closed now."
    own_shop = thinking.name in world.place[sources[0].address].owners
    return f"I can't afford {one(name)}." if sources[0].price > situation.money and not own_shop else ""


def _against_task(thinking: Thinking, request: Request, *, at_once: bool) -> str:
    world, sheet, now, task = thinking.world, thinking.sheet, thinking.now, thinking.job.situation.task
    if request.kind == "accept":
        return ""
    if not thinking.enabled.tasks:
        return "I don't run errands."
    if task and task.asker not in (request.asker, thinking.name):
        return f"I have promised {task.asker} something first: I'm {task.what}."
    if at_once:
        return ""
    stranger = all(other.name != request.asker for other in world.residents)
    if is_child(sheet) and stranger and request.kind in ("follow", "lead", "go", "wait", "other"):
        return "I mustn't do as strangers say."
    for promise in commitments.ahead(thinking):
        if promise.state != "maybe" and promise.start < now + LEEWAY:
            return f"I've promised to be at {promise.what} at {spoken_time(promise.start)}."
    if (now + LEEWAY - sheet.wakes) % DAY >= sheet.sleeps - sheet.wakes:
        return "It's my bedtime."
    if request.kind in ("go", "other") and request.place:
        shut = not world.admits(thinking.name, request.place, now)
        return f"{world.label(request.place)} isn't open to me now." if shut else ""
    return ""


def steps_for(thinking: Thinking, request: Request) -> list[TaskStep]:
    """For a request that is possible."""
    asker, person, place = request.asker, _recipient(thinking, request), request.place
    find, back = TaskStep(do="find", person=person, place=place), TaskStep(do="report", person=asker)
    report = [back] if request.report and asker != thinking.name else []
    go = [TaskStep(do="go", place=place)] if place and place != thinking.job.address else []
    match request.kind:
        case "follow":
            return [TaskStep(do="follow", person=person)]
        case "lead" | "go" if not place:
            return [find, *report]
        case "lead":
            return [TaskStep(do="lead", place=place, person=asker), back]
        case "go" if go and report:
            return [*go, *report]
        case "go" | "wait":
            return [*go, TaskStep(do="wait")]
        case "message":
            return [find, TaskStep(do="say", person=person, text=request.text), *report]
        case "other":
            return [*go, TaskStep(do="attempt", text=request.text), *(report if go else [])]
        case "fetch" | "give":
            return _delivery(thinking, request, person) + (report if person != asker else [])
    return []


def _delivery(thinking: Thinking, request: Request, person: str) -> list[TaskStep]:
    name, give = request.thing, TaskStep(do="give", person=person, thing=request.thing)
    if _is_handed_over(thinking, request):
        return [give]
    words = (
        TaskStep(do="report", person=person)
        if person == request.asker
        else give.model_copy(update={"do": "say"})
    )
    steps = [TaskStep(do="find", person=person), give, words]
    if things.carried(thinking, name) or is_offered(thinking, request):
        return steps
    source = things.sources(thinking, name)[0].address
    return [TaskStep(do="take", place=source, thing=name), *steps]


def title_of(thinking: Thinking, request: Request) -> str:
    """To follow "is"."""
    place, person = thinking.world.label(request.place), _recipient(thinking, request)
    if missing(request):
        return f"helping {request.asker}"
    match request.kind:
        case "follow":
            return f"walking with {person}"
        case "lead":
            return f"showing {request.asker} the way to {place or person}"
        case "go":
            return f"going to {place or person} for {request.asker}"
        case "wait":
            return f"waiting for {request.asker}" + (f" at {place}" if place else "")
        case "fetch" | "give":
            verb = "giving" if _is_handed_over(thinking, request) else "bringing"
            return f"{verb} {person} {one(request.thing)}"
        case "message" if request.asker == thinking.name:
            return f"looking for a word with {person}"
        case "message":
            return f"taking {request.asker}'s message to {person}"
        case "other":
            return f'seeing to "{request.text.rstrip(".")}"'
    return "stopping" if request.kind == "stop" else f"taking the {request.thing}"


def act_of(thinking: Thinking, request: Request) -> SpeechAct:
    """A yes that the books do not allow counts as a no."""
    outcome: Outcome = "" if request.reply is None else "declined"
    if request.reply == "yes" and not availability(thinking, request).impossible:
        outcome = "agreed"
    elif missing(request) and request.reply != "no":
        outcome = "unclear"
    return SpeechAct(
        kind="give" if request.kind == "accept" else "request",
        text=title_of(thinking, request),
        place=request.place,
        person=request.person,
        thing=request.thing,
        outcome=outcome,
    )


def tidied(thinking: Thinking, request: Request) -> Request:
    """With the resident never the third party, and "give" of what the asker holds out read as a gift."""
    mine = request.person == thinking.name
    held_out = request.thing in thinking.job.situation.held.get(request.asker, ())
    gift = request.kind == "give" and mine and held_out and not things.carried(thinking, request.thing)
    return replace(request, kind="accept" if gift else request.kind, person="" if mine else request.person)


def circumstances(thinking: Thinking) -> list[str]:
    """What a talk's prompt should show, a sentence each. Mostly there is nothing."""
    situation, lines = thinking.job.situation, []
    if situation.carrying:
        lines.append(f"You carry {', '.join(one(item.name) for item in situation.carrying)}.")
    for person, names in situation.held.items():
        lines.append(f"{person.split()[0]} carries {', '.join(map(one, dict.fromkeys(names)))}.")
    if task := situation.task:
        asked = "" if task.asker == thinking.name else f", as {task.asker.split()[0]} asked"
        lines.append(f"You are {task.what}{asked}.")
    return lines

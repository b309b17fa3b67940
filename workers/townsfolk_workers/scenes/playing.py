"""Playing one scene: a mind is filled from its sheet, put in the situation, and answers the last line."""

from typing import Any

from townsfolk_workers.assembly import assemble
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.deeds import Item, Situation, Task
from townsfolk_workers.contract.entries import Memory, SpeechAct, Understood
from townsfolk_workers.contract.jobs import Commitment, Job, Line, Percept
from townsfolk_workers.contract.messages import Setup
from townsfolk_workers.faculties import commitments
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.models.asking import Asker, Model
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.policies.interface import Policy
from townsfolk_workers.policies.rules.language.places import meeting_room
from townsfolk_workers.scenes.cases import Promise, Scene
from townsfolk_workers.scenes.checks import Aftermath, faults_in
from townsfolk_workers.think import think
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address, arena_of, name_of
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import HOUR, day_of
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.routine import routine_day
from townsfolk_worlds.votes import Vote


class Played(Frozen):
    name: str
    kind: str
    group: str
    faults: tuple[str, ...]
    """What did not hold, a sentence each."""
    invented_promise: bool
    """A promise was made where the scene expects none to be."""
    reply: str
    acts: tuple[SpeechAct, ...]
    answers: tuple[str, ...]
    """As the model wrote them."""
    seconds: float
    tokens: int


async def play(scene: Scene, model: Model, embedder: Embedder, policy: Policy | None = None) -> Played:
    """`policy` stands in for the usual one of a capable model. Raises `ModelError` if the model is down."""
    spec, now = scene.spec, scene.moment(scene.spec.at)
    sheet = next(sheet for sheet in scene.world.residents if sheet.name == spec.resident)
    sheet = sheet.model_copy(
        update={"memories": (*sheet.memories, *spec.knows), "secrets": (*sheet.secrets, *spec.secrets)}
    )
    others = tuple(other for other in scene.world.residents if other.name != sheet.name)
    world, mind = scene.world.revised(residents=(sheet, *others)), Mind()
    setup = Setup(world=world, seed=0, embedding_model=embedder.name)
    assembly = assemble(setup, sheet.name, model.judgement, {"model": policy} if policy else {})
    days = (day_of(now) - 1, day_of(now))
    block = block_at([block for day in days for block in routine_day(world, sheet, day, 0)], now)
    address, activity = (arena_of(block.address), block.activity) if block else (sheet.home, "resting")

    def begin(question: jobs.Question, time: float, **fields: Any) -> Thinking:
        job = Job(
            id=1,
            resident=sheet.name,
            question=question,
            log_length=mind.length,
            time=time,
            due=time,
            address=address,
            activity=activity,
            **fields,
        )
        return Thinking(job, setup, mind, assembly, Asker(model), embedder)

    waking = begin(jobs.Awaken(), now - HOUR)
    await think(waking)
    for item in spec.heard:
        text, said = (
            f'{item.teller} told me: "{item.text}"',
            {"news": item.text, "claim": item.text, "stance": "holds"},
        )
        await waking.memory.store(
            text, (item.teller, "said", item.text), origin="heard", teller=item.teller, importance=7, **said
        )
    promised = [_commitment(scene, promise) for promise in spec.promised]
    own = commitments.held(waking)

    visitor = all(other.name != spec.speaker for other in others)
    lines = tuple(
        Line(speaker=spec.speaker, text=line, player=visitor)
        if isinstance(line, str)
        else Line(speaker=sheet.name, text=line.resident)
        for line in spec.lines
    )
    heard = tuple(
        Percept(
            time=now,
            kind="heard",
            subject=spec.speaker,
            text=line.text,
            address=address,
            talk=1,
            player=visitor,
        )
        for line in lines[-1:]
    )
    situation = _situation(scene, address)
    question = (
        jobs.Speak(talk=1, others=(spec.speaker,), lines=lines)
        if lines
        else _other_question(scene, address, situation)
    )
    thinking = begin(question, now, percepts=heard, commitments=(*own, *promised), situation=situation)
    result = await think(thinking)

    standing = [
        c for c in commitments.held(thinking) if c.state == "accepted" and not any(map(c.same_as, own))
    ]
    after = Aftermath(
        reply=" ".join(intent.text for intent in result.intents if isinstance(intent, jobs.Say)),
        acts=[act for entry in result.entries if isinstance(entry, Understood) for act in entry.acts],
        promises=standing,
        new_promises=[
            c for c in standing if not any((c.address, c.start) == (p.address, p.start) for p in promised)
        ],
        new_memories=[entry for entry in result.entries if isinstance(entry, Memory)],
        mind=mind,
        intents=result.intents,
    )
    expected = spec.expect.promises
    none_expected = expected is not None and all(
        any(scene.moment(e.start) == p.start for p in promised) for e in expected
    )
    return Played(
        name=spec.name,
        kind=spec.kind,
        group=scene.group,
        faults=tuple(faults_in(scene, after)),
        invented_promise=none_expected
        and any(not any(c.start == p.start for p in promised) for c in after.new_promises),
        reply=after.reply,
        acts=tuple(after.acts),
        answers=tuple(call.answer for call in result.calls),
        seconds=round(sum(call.seconds for call in result.calls), 1),
        tokens=sum(call.tokens_in + call.tokens_out for call in result.calls),
    )


def _commitment(scene: Scene, promise: Promise) -> Commitment:
    person, start = promise.person or scene.spec.speaker, scene.moment(promise.start)
    address = meeting_room(scene.world, scene.sector(promise.place))
    return Commitment(
        what=promise.what,
        address=address,
        start=start,
        end=start + HOUR,
        host=person,
        inviter=person,
        company=(person,),
        state="accepted",
    )


def _situation(scene: Scene, address: Address) -> Situation:
    """The world's things are where a run begins with them."""
    spec, goods = scene.spec, scene.world.goods
    placed = [(kind.name, placement) for kind in goods.kinds.values() for placement in kind.placed]
    own = dict.fromkeys([*spec.carries, *(name for name, p in placed if p.holder == spec.resident)])
    return Situation(
        carrying=tuple(Item(id=0, name=name, owner=spec.resident) for name in own),
        money=goods.purse,
        lying=tuple(Item(id=0, name=name, owner=p.owner) for name, p in placed if p.address == address),
        held={spec.speaker: tuple(spec.speaker_carries)} if spec.speaker_carries else {},
        task=Task(kind=spec.busy_kind, what=spec.busy, asker=spec.speaker) if spec.busy else None,
        in_force=scene.world.rules,
    )


def _other_question(scene: Scene, address: Address, situation: Situation) -> jobs.Choose | jobs.Referee:
    spec = scene.spec
    if spec.vote:
        return jobs.Choose(
            poll=1, vote=Vote(**spec.vote.model_dump(), address=address, notice=0, start=0, end=0)
        )
    return jobs.Referee(
        actor=spec.speaker,
        text=spec.do or "",
        address=address,
        objects={name_of(thing.address): "" for thing in scene.world.things_in.get(address, ())},
        carrying=tuple(spec.speaker_carries),
        lying=tuple(item.name for item in situation.lying),
        present=(spec.resident,),
    )

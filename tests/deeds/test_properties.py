"""Things are conserved and every task ends, under random requests, restarts and nonsense answers."""

import zlib
from collections import Counter
from random import Random
from typing import get_args

import pytest

from tests.server.test_core_properties import PLAYERS, obey, random_deed, random_result
from tests.support.rehearsal import cast
from townsfolk_server.core import results, tick
from townsfolk_server.core.deeds import attempts, handling, tasks, votes
from townsfolk_server.core.deeds.records import Transfer
from townsfolk_server.core.town import Town
from townsfolk_server.protocol import Handling
from townsfolk_server.runs.format import pack_state, read_state
from townsfolk_server.runs.state_copies import StateCopier
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.deeds import RequestKind, StepKind, Task, TaskStep
from townsfolk_worlds.calendar import HOUR, MINUTE
from townsfolk_worlds.files.civic_spec import VoteSpec
from townsfolk_worlds.goods import BAG


def nonsense(chance, world, job):
    """Intents that no sound mind would give, among the usual random ones."""
    people = [*(sheet.name for sheet in world.residents), *PLAYERS, "Nobody"]
    places = [*(room.address for room in world.arenas if room.public), world.residents[0].home, "", "nowhere"]

    def thing():
        return chance.choice([*world.goods.kinds, "coffee", "flower", "moon"])

    def step():
        do = chance.choice(get_args(StepKind))
        return TaskStep(
            do=do, place=chance.choice(places), person=chance.choice(people), thing=thing(), text="Hi."
        )

    steps = tuple(step() for _ in range(chance.choice((0, 1, 1, 2, 3, 12))))
    kind, asker = chance.choice(get_args(RequestKind)), chance.choice([job.resident, *people])
    change = chance.choice(("", "take", "drop", "use", "make"))
    possible = [
        (
            0.12,
            jobs.Undertake(task=Task(kind=kind, what="running about", asker=asker, steps=steps, why=job.id)),
        ),
        (0.02, jobs.Desist(by=asker)),
        (0.2, jobs.Receive(thing=thing(), giver=chance.choice(people), keep=chance.random() < 0.5)),
        (
            0.7,
            jobs.Ruling(
                works=chance.random() < 0.8, object="piano", state="odd", change=change, thing=thing()
            ),
        ),
        (0.7, jobs.Cast(choice=chance.choice(("yes", "no", "pie")), reason="", source="model")),
    ]
    result = random_result(chance, world, job)
    extra = tuple(intent for share, intent in possible if chance.random() < share)
    return result.model_copy(update={"intents": result.intents + extra})


def players_deed(chance, town):
    player = town.state.players.get(chance.choice(PLAYERS))
    if player is None or chance.random() < 0.5:
        return random_deed(chance, town)
    at_hand = [item.name for item in (*player.items, *town.state.lying.get(player.arena, ()))]
    thing = chance.choice([*at_hand, *town.world.goods.offered_at(player.arena), "beer"])
    do, to = chance.choice(get_args(Handling)), next((body.name for body in town.around(player, 4)), "")
    poll = VoteSpec(question="Well?", options=["yes", "no"], place="Hobbs Cafe", start="")
    deeds = [
        (30, lambda t: handling.handle(t, player, do, thing, to)),
        (5, lambda t: attempts.begin(t, player, "I wave.")),
        (2, lambda t: votes.vote_as(t, player, 0, "yes")),
        (0.3, lambda t: votes.call(t, poll)),
    ]
    return chance.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]


class Books:
    """Where everything must be, going by the records alone."""

    def __init__(self):
        self.things, self.tasks, self.causes = {}, {}, Counter()

    def check(self, town, out):
        for record in out.deeds:
            if isinstance(record, Transfer):
                assert (record.item in self.things) != (record.cause in ("placed", "bought", "made"))
                assert not record.giver or self.things[record.item] == record.giver
                self.things[record.item] = record.taker or record.address
                self.causes[record.cause] += 1
                if record.cause == "used up":
                    del self.things[record.item]
            else:
                assert self.tasks.get(record.task.id, record.task).state in ("open", record.task.state)
                self.tasks[record.task.id] = record.task
        state = town.state
        bodies = [*state.residents.values(), *state.players.values(), *state.absent.values()]
        found = [(item.id, body.name) for body in bodies for item in body.items]
        found += [(item.id, room) for room, items in state.lying.items() for item in items]
        assert sorted(found) == sorted(self.things.items())
        assert all(body.money >= 0 and len(body.items) <= BAG for body in bodies)
        running = {resident.task.task.id for resident in state.residents.values() if resident.task}
        assert running == {number for number, task in self.tasks.items() if task.state == "open"}
        lanes = [lane for r in state.residents.values() for lane in (r.background, r.speech) if lane]
        assert sorted(lanes) == sorted(n for n, job in state.jobs.items() if job.question.t != "referee")


@pytest.mark.parametrize("seed", range(4))
def test_things_are_conserved_and_every_task_ends(ville, seed):
    chance, books = Random(seed), Books()
    world = cast(ville, "Isabella", "Klaus", "Maria", "Sam", "Ayesha")
    town = tick.found(world, seed, (9 + 3 * seed) * HOUR)
    books.check(town, town.take_outputs())
    for number in range(4000):
        roll, asked = chance.random(), list(town.state.jobs.values())
        if roll < 0.25 and asked:
            result = nonsense(chance, world, chance.choice(asked))
            out = obey(town, lambda t, result=result: results.apply(t, result))
        elif roll < 0.5:
            out = obey(town, players_deed(chance, town))
        else:
            out = obey(town, lambda t: tick.advance(t, chance.choice((0.05, 3, 15, 15, 30)), 0.2))
        books.check(town, out)
        if number % 200 == 0:
            saved, thinking = read_state(zlib.compress(StateCopier().take(town.state).pack())), town.thinking
            assert saved == read_state(zlib.compress(pack_state(town.state)))
            town = Town(world, saved, maze=town.maze)
            town.thinking = thinking

    # From here no mind answers, and nobody helps.
    for _ in range(tasks.LONGEST // MINUTE + 90):
        books.check(town, obey(town, lambda t: tick.advance(t, MINUTE, 1)))
    ends = Counter(task.state for task in books.tasks.values())
    assert ends["done"] and ends["dropped"] and not ends["open"]
    assert all(task.reason for task in books.tasks.values() if task.state == "dropped")
    assert books.causes["bought"] and books.causes["given"]

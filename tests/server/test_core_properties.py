"""Seeded runs of the core on random inputs, and on results that come late, twice and out of order."""

import contextlib
import zlib
from random import Random

import msgpack
import pytest

from tests.support.hamlet import write_hamlet
from tests.support.visitor import apply_frame
from townsfolk_server.core import orders, players, results, talks, tick, walking
from townsfolk_server.core.frames import Framer, clock_of, view_of
from townsfolk_server.core.state import Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.runs.format import pack_state, read_state
from townsfolk_server.runs.state_copies import StateCopier
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.entries import Currently
from townsfolk_worlds.agenda import Block, Step
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE
from townsfolk_worlds.load import load_world
from townsfolk_worlds.sheet import Look

PLAYERS = ("Robin", "Kit", "Lou")


def random_block(chance, world, now):
    start = (now + chance.uniform(-HOUR, 2 * HOUR)) // MINUTE * MINUTE
    address = chance.choice([*world.place, *world.thing, world.name, f"{world.name}:nowhere"])
    end = start + chance.choice((1, 10, 90)) * MINUTE
    return Block(start=start, end=end, activity=f"errand {chance.randrange(9)}", address=address, emoji="x")


def random_result(chance, world, job):
    block, question = random_block(chance, world, job.time), job.question
    blocks = getattr(question, "blocks", ())
    step = Step(**block.model_dump(include={"activity", "address", "emoji"}), start=0, end=0)
    promise = jobs.Commitment(
        **block.model_dump(include={"address", "start", "end"}),
        what="a supper",
        inviter=chance.choice([job.resident, *PLAYERS]),
        state=chance.choice(("accepted", "maybe", "declined")),
    )
    stepped = [
        b.model_copy(update={"steps": (step.model_copy(update={"start": b.start, "end": b.end}),)})
        for b in blocks
    ]
    possible = [
        (0.8, jobs.Say(text=f"Hello {chance.choice(world.residents).name}.", end=chance.random() < 0.1)),
        (0.1, jobs.Schedule(blocks=(block,))),
        (0.2, jobs.Refine(blocks=tuple(stepped))),
        (0.1, jobs.Commit(commitment=promise)),
        (0.03, jobs.Act(block=block.model_copy(update={"kind": "reaction"}), mends=True)),
        (0.03, jobs.Replan(cause="a whim")),
        (0.03, jobs.Ponder()),
    ]
    intents = tuple(intent for share, intent in possible if chance.random() < share)
    return jobs.Result(job=job.id, entries=(Currently(text="busy"),), intents=intents)


def random_deed(chance, town):
    """Something a player or the admin does, as a function of a town."""
    name, resident = chance.choice(PLAYERS), chance.choice(town.world.residents).name
    other, thing = chance.choice([resident, resident, *PLAYERS, ""]), chance.choice(list(town.world.thing))
    if name not in town.state.players:
        return lambda t: players.enter(t, name, Look())
    facing, state = chance.choice(list(walking.HEADINGS)), chance.choice((None, "", "on fire"))
    beside = (town.named(other) or town.named(name)).tile

    def rush(t):
        """Saves the many steps of a long walk."""
        talks.leave(t, t.state.players[name])
        t.place(t.state.players[name], beside)
        t.touch(t.state.players[name])
        players.approach(t, t.state.players[name], other)

    deeds = [
        (40, lambda t: players.step(t, t.state.players[name], facing)),
        (10, rush),
        (25, lambda t: players.say(t, t.state.players[name], f"Hello {resident}.", other)),
        (5, lambda t: players.approach(t, t.state.players[name], other)),
        (3, lambda t: talks.leave(t, t.state.players[name])),
        (5, lambda t: players.use(t, t.state.players[name], thing, state)),
        (3, lambda t: players.leave(t, t.state.players[name])),
        (2, lambda t: orders.whisper(t, resident, "You are hungry.")),
        (2, lambda t: orders.set_object(t, thing, state or "")),
        (0.5, lambda t: orders.announce(t, "Hear ye.")),
        (0.05, lambda t: orders.send_away(t, resident)),
        (0.5, lambda t: results.set_thinking(t, False)),
        (10, lambda t: results.set_thinking(t, True)),
    ]
    return chance.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]


def random_inputs(chance, town, count):
    answered = []
    for _ in range(count):
        roll, asked = chance.random(), list(town.state.jobs.values())
        if roll < 0.3 and asked:
            answered.append(random_result(chance, town.world, chance.choice(asked)))
            if chance.random() < 0.8:
                yield lambda t: results.apply(t, answered[-1])
        elif roll < 0.35 and answered:
            stale = chance.choice(answered[-30:])
            yield lambda t: results.apply(t, stale)  # noqa: B023
        elif roll < 0.6:
            yield random_deed(chance, town)
        else:
            game = chance.choice((0, 0.05, 3, 15, 15, 120))
            yield lambda t: tick.advance(t, game, 0.2)  # noqa: B023


def obey(town, deed):
    with contextlib.suppress(RefusedError):
        deed(town)
    return town.take_outputs()


def as_saved(town):
    return msgpack.unpackb(pack_state(town.state), strict_map_key=False)


def check_invariants(town):
    state, bodies = town.state, town.bodies.values()
    assert all(town.maze.walkable(body.tile) for body in bodies)
    members = [number for talk in state.talks.values() for number in talk.members]
    assert sorted(members) == sorted(body.id for body in bodies if body.talk)
    for talk in state.talks.values():
        assert len(talk.members) >= 2
        assert {town.bodies[number].talk for number in talk.members} == {talk.id}
        assert not talk.thinker or town.bodies[talk.thinker].speech in state.jobs
    spots = [body.spot for body in bodies if body.spot]
    assert len(spots) == len(set(spots))
    lanes = [lane for b in bodies if isinstance(b, Resident) for lane in (b.background, b.speech) if lane]
    assert sorted(lanes) == sorted(state.jobs)


@pytest.fixture(scope="module")
def worlds(ville, tmp_path_factory):
    return {"ville": ville, "hamlet": load_world(write_hamlet(tmp_path_factory.mktemp("hamlet")))}


def play(world, seed, count):
    """A twin of the town is stopped and resumed again and again, and a viewer is sent only frames."""
    chance = Random(seed)
    town = tick.found(world, seed, chance.randrange(DAY // MINUTE) * MINUTE)
    town.take_outputs()
    framer, camera, twin = Framer(town), StateCopier(), None
    bodies, things, lengths = {}, {}, dict.fromkeys(town.state.residents, 0)

    def show(kind, parts):
        frame = {"t": kind, "clock": clock_of(town, 1), "parts": list(parts.values())}
        apply_frame(msgpack.unpackb(msgpack.packb(frame)), bodies, things)

    show("key", framer.key())
    for number, deed in enumerate(random_inputs(chance, town, count)):
        if number % 250 == 0:
            assert twin is None or as_saved(twin) == as_saved(town)
            still, whole, thinking = camera.take(town.state), pack_state(town.state), town.thinking
        out = obey(town, deed)
        if number % 250 == 0:
            # A still is packed by another thread, while the town goes on.
            saved = read_state(zlib.compress(still.pack(), 0))
            assert saved == read_state(zlib.compress(whole, 0))
            twin = Town(world, saved, maze=town.maze)
            twin.thinking = thinking
        echo = obey(twin, deed)
        assert (echo.issued, echo.entries, echo.events) == (out.issued, out.entries, out.events)
        check_invariants(town)
        for resident, place, _ in out.entries:
            assert place == lengths[resident]
            lengths[resident] += 1

        framer.collect(out)
        if number % 3 == 0:
            show("delta", framer.delta())
            assert bodies.keys() == town.bodies.keys()
            for body in town.bodies.values():
                view = msgpack.unpackb(msgpack.packb(view_of(town, body)))
                assert view == {name: bodies[body.id][name] for name in view}
            assert things == {thing: state for thing in world.thing if (state := town.state_of(thing))}
    assert as_saved(twin) == as_saved(town)
    return town.state


@pytest.mark.parametrize(("world", "seed"), [*(("hamlet", n) for n in range(6)), ("ville", 0), ("ville", 1)])
def test_whatever_comes_in_the_town_stays_sound_and_is_shown_and_resumed_exactly(worlds, world, seed):
    state = play(worlds[world], seed, 3000)
    assert state.last_talk and state.last_job > 50

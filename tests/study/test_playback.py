from random import Random

from tests.study.village import ADA, END, START
from tests.support.rehearsal import rehearse
from tests.support.visitor import apply_frame
from townsfolk_server.core import players
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_worlds.address import distance
from townsfolk_worlds.load import load_world
from townsfolk_worlds.sheet import Look


def seen(frames):
    bodies, things = {}, {}
    events = [event for frame in frames for event in apply_frame(frame, bodies, things)]
    return bodies, things, events


def test_a_seek_shows_what_someone_who_watched_from_the_start_would_see(story):
    stream = list(story.frames(START))
    for time in (START, END, *(Random(n).uniform(START, END) for n in range(12))):
        watched = seen(frame for frame in stream if frame["clock"]["time"] <= time)
        assert seen([Playhead(story, time).key()])[:2] == watched[:2]


def test_playing_at_any_speed_ends_where_a_seek_does_and_misses_no_event(story):
    for step in (7.3, 600):
        head = Playhead(story, START)
        frames = [head.key()]
        while head.time < END:
            frames.append(head.delta(head.time + step, 60))
        bodies, things, events = seen(frames)
        assert (bodies, things) == seen([Playhead(story, END).key()])[:2]
        assert [(e["time"], e["text"]) for e in events] == story.query(
            "SELECT time, text FROM events WHERE time > ? ORDER BY id", [START]
        )


def test_everyone_is_where_the_town_had_them_even_in_mid_walk(story):
    walkers = 0
    for (time,) in story.query("SELECT time FROM snapshots"):
        scene = Playhead(story, time).scene
        residents = story.state(time).residents
        for body in scene.residents():
            # Frames round the stride, which can put a walker on the next tile an instant early.
            resident = residents[body["name"]]
            assert distance(scene.tile_of(body), resident.tile) <= bool(resident.path)
        walkers += sum(bool(resident.path) for resident in residents.values())
    assert walkers


def test_moments_outside_a_recording_are_brought_to_its_ends(story):
    assert (Playhead(story, -5).time, Playhead(story, 1e12).time) == (START, END)


def test_the_past_has_the_mind_and_promises_of_its_time(story):
    early, late = (town_at(story, time)[0].state.residents[ADA] for time in (START + 125, END))
    assert 0 < early.log_length < late.log_length
    assert [c.state for c in (*early.commitments, *late.commitments)] == ["accepted", "attended"]


async def test_a_playhead_follows_a_recording_that_is_still_growing(tmp_path, village, model):
    async with rehearse(tmp_path, load_world(village), model.env, start=START) as town:
        await town.wait(2)
        head = Playhead(await town.records(), END)
        frames = [head.key()]
        robin = players.enter(town.town, "Robin", Look())
        await town.wait(1)
        players.step(town.town, robin, "right")
        await town.wait(1)
        await town.records()
        frames.append(head.delta(END, 60))
        bodies, _, events = seen(frames)
        assert head.time == START + 240 and "join" in [event["kind"] for event in events]
        assert tuple(bodies[robin.id]["tile"]) == robin.tile != town.town.world.entrance

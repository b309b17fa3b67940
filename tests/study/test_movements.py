import json
from itertools import pairwise

import pytest

from tests.study.village import ADA, BEN, CAFE, END, START
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.study import exports
from townsfolk_server.study.measures import conduct
from townsfolk_server.study.movements import exporting, importing
from townsfolk_server.study.reading import stories
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_server.study.reports import report
from townsfolk_worlds.address import distance
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.maze import Maze


def played(source, world, target):
    importing.convert(source, world, "village", target)
    return Records(target)


def exported(records, step):
    return json.loads("".join(exporting.movement_json(records, exporting.meta_of(records, step))))


def move(tile, description="idle", chat=None):
    return {"movement": list(tile), "pronunciatio": "🙂", "description": description, "chat": chat}


def write(folder, steps, **meta):
    (folder / "meta.json").write_text(json.dumps(meta), encoding="utf-8")
    (folder / "master_movement.json").write_text(json.dumps(steps), encoding="utf-8")
    return folder / "master_movement.json"


def test_alices_command_covers_three_days_and_leaves_its_files(lab, model, village):
    model.behave(talk_share=0)
    (lab.home / "one/residents").mkdir(parents=True)
    (lab.home / "one/residents/ada.yaml").write_text(f"name: {ADA}\nhome: Long House", encoding="utf-8")
    world = (village / "world.yaml").read_text(encoding="utf-8").replace("2025-05-05", "2023-02-13")
    (lab.home / "one" / "world.yaml").write_text(world, encoding="utf-8")
    command = ("simulate", "--sim", "one", "--steps", 72, "--sec-per-step", 3600, "--output", "saves/test_1")
    lab.run(*command, "--checkpoint-every", 6)
    meta, steps = (
        json.loads((lab.home / "saves/test_1" / name).read_bytes())
        for name in ("meta.json", "master_movement.json")
    )
    assert (meta["start_date"], meta["sec_per_step"], meta["total_steps"]) == ("February 13, 2023", 3600, 72)
    assert list(steps) == [str(n) for n in range(1, 73)]
    assert "sleeping" in steps["3"][ADA]["description"] and "sleeping" not in steps["13"][ADA]["description"]
    assert "Day 3" in (lab.home / "saves/test_1/simulation.log").read_text(encoding="utf-8")
    calls = model.seen()["tally"]["calls"]
    assert "Resuming test_1" in lab.run(*command) and model.seen()["tally"]["calls"] == calls
    with lab.records("test_1") as records:
        assert records.last_time() == 3 * DAY


def test_the_step_only_sets_how_often_a_run_is_sampled(story):
    fine, coarse = exported(story, 10), exported(story, 600)
    assert all(coarse[str(n + 1)] == fine[str(60 * n + 1)] for n in range(len(coarse)))
    tiles = [step[ADA]["movement"] for step in fine.values()]
    assert {abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(tiles)} >= {0, 1}
    assert any(step[ADA]["chat"] for step in fine.values())


def test_an_export_plays_back_with_everyone_where_they_were(story, tmp_path):
    source = exports.write_movements(story, tmp_path / "out", 30)
    with played(source, story.world, tmp_path / "again.townsfolk") as again:
        assert (again.info.began, again.last_time()) == (START, END)
        ours, theirs = exported(story, 30), exported(again, None)
        for key in ("movement", "description", "pronunciatio"):
            assert [[m[key] for m in step.values()] for step in ours.values()] == [
                [m[key] for m in step.values()] for step in theirs.values()
            ]


def test_the_papers_dialect_carries_forward_those_who_did_not_change(story, tmp_path):
    chat = [[ADA, "Hello <b>there</b>."], ["A Stranger", "Good day."]]
    steps = {
        "0": {ADA: move((5, 8)), "A Stranger": move((9, 8), "waiting @ <persona> Ada Hill")},
        "1": {ADA: move((6, 8))},
        "2": {},
        "3": {ADA: move((6, 8), chat=chat), "A Stranger": move((9, 8), chat=chat)},
        "15": {},
        "20": {ADA: move((6, 8)), "A Stranger": move((9, 9))},
    }
    source = write(tmp_path, steps, start_date="March 1, 2024", sec_per_step=10)
    with played(source, story.world, tmp_path / "paper.townsfolk") as records:
        assert records.world.calendar.iso(records.last_time()) == "2024-03-01T00:03:30"
        assert exported(records, None)["3"]["A Stranger"]["movement"] == [9, 8]
        assert Playhead(records, 5).scene.bodies[1]["path"] == "r"
        assert [body["says"] for body in Playhead(records, 155).scene.residents()] == ["", "Good day."]
        (talk,) = stories.transcripts(records, DAY)
        assert [[line["who"][0], line["text"]] for line in talk.lines] == chat
        assert report.measure(records, ["hello"], {}, records.last_time()).repetition.talks == 0


def test_a_recording_from_another_map_is_staged_by_its_addresses(story, tmp_path):
    def at(address):
        return {ADA: move((130, 90), f"pottering @ the hamlet:{address}")}

    steps = {"0": at("Long House:main room:bed"), "1": at("Kettle Cafe:cafe:jukebox")}
    source = write(tmp_path, steps | {str(n): {} for n in range(2, 80)})
    with played(source, story.world, tmp_path / "other.townsfolk") as records:
        tiles = [tuple(step[ADA]["movement"]) for step in exported(records, None).values()]
    maze = Maze(story.world)
    assert (maze.arena_at(tiles[0]), maze.arena_at(tiles[-1])) == ("Hamlet:Long House:main room", CAFE)
    assert all(maze.walkable(b) and distance(a, b) <= 1 for a, b in pairwise(tiles))


def test_a_recording_of_other_places_is_played_only_on_a_world_that_was_named(story, tmp_path):
    source = write(tmp_path, {"0": {ADA: move((5, 8), "睡觉 @ 小镇:阿达的房子:主房间:床")}})
    with pytest.raises(RunError, match="not recorded on the map of Hamlet; name its world with --world"):
        played(source, story.world, tmp_path / "x.townsfolk")
    with pytest.warns(match="only its tiles are used"):
        importing.convert(source, story.world, "village", tmp_path / "x.townsfolk", named=True)


@pytest.mark.parametrize("odd", ["Hello.", {"Ada": "Hello."}, [["Ada"]], [None], 7])
def test_an_odd_chat_is_left_out_with_a_warning(story, tmp_path, odd):
    steps = {"0": {ADA: move((5, 8), chat=odd)}, "1": {ADA: move((6, 8), chat=[[ADA, "Good day."]])}}
    with pytest.warns(match=f"step 0, {ADA}, chat"):
        records = played(write(tmp_path, steps), story.world, tmp_path / "x.townsfolk")
    with records:
        assert [line["text"] for line in records.events("kind = 'line'")] == ["Good day."]


def test_breaches_are_found_from_where_bodies_were(story, tmp_path):
    cafe = story.world.tile_of("Hamlet:Kettle Cafe:cafe")
    steps = {"1": {ADA: move(cafe, "reading"), BEN: move((5, 8), "eating lunch")}, "2": {}}
    with played(
        write(tmp_path, steps, sec_per_step=HOUR), story.world, tmp_path / "night.townsfolk"
    ) as records:
        found = conduct.breaches(records, records.last_time())
    assert {(breach.norm, breach.name) for breach in found} == {("closed", ADA), ("mealtime", BEN)}
    assert conduct.breaches(story, END) == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{"1": {"Ada": {"movement": [1', "cut short"),
        ("[]", "not a map of steps"),
        ("{}", "nobody in it"),
        ('{"1": {"Ada": {"movement": "here"}}}', "step 1, Ada, movement"),
        ('{"1": {"Ada": {"movement": [500, 2]}}}', "--world"),
    ],
)
def test_a_faulty_recording_is_refused_with_the_place_of_the_fault(story, tmp_path, text, told):
    (tmp_path / "moves.json").write_text(text, encoding="utf-8")
    with pytest.raises(RunError, match=told):
        importing.convert(tmp_path / "moves.json", story.world, "village", tmp_path / "x.townsfolk")
    assert not (tmp_path / "x.townsfolk").exists()


def test_memories_and_transcripts_are_exported_whole_and_as_text(lab, story):
    lab.run("fork", "story", "loud", "--announce", "# <img src=x> [a](b) *now*")
    lab.run("export", "loud", "--format", "transcript")
    text = (lab.home / "loud.md").read_text(encoding="utf-8")
    assert r"\# \<img src=x\> \[a\](b) \*now\*" in text
    assert all(f"**{line['who'][0]}:** {line['text']}" in text for line in story.events("kind = 'line'"))
    lab.run("export", "story", "--format", "memories", "--output", "deep/er/m.jsonl")
    rows = [json.loads(line) for line in (lab.home / "deep/er/m.jsonl").read_bytes().splitlines()]
    assert len(rows) == story.query("SELECT count(*) FROM entries WHERE kind = 'memory'")[0][0]
    assert {"resident", "time", "text", "origin", "teller", "evidence"} <= rows[
        0
    ].keys() and "vector" not in rows[0]

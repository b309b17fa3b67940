"""Folders of Generative Agents and ALICE: a tiny one written here, and the paper's own."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image

from townsfolk_workers.policies.rules.language.invitations import gathering_in
from townsfolk_worlds.address import name_of
from townsfolk_worlds.calendar import DAY, HOUR, clock_time
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import load_world
from townsfolk_worlds.making.importing import imported_files
from townsfolk_worlds.making.saving import save
from townsfolk_worlds.maze import Maze

SCRATCH = {
    "age": 41,
    "vision_r": 6,
    "learned": "Ada Hill is a baker who likes early mornings. She sings.",
    "currently": "Ada Hill is hosting a poetry night at Mill Cafe on March 3rd at 6pm.",
    "lifestyle": "Ada Hill goes to bed around 10pm, awakes up around 5:30am, eats dinner around 7pm.",
    "daily_plan_req": "Ada opens Mill Cafe at 7am, and closes it at 3pm.",
    "living_area": "dale:Ada's house:main room",
}
MEMORY = "personas/Ada Hill/bootstrap_memory"
LAYOUTS = {
    "an ALICE world": ("dale", "dale/meta.json", "dale", "dale"),
    "an ALICE save": ("saves/one", "saves/one/meta.json", "saves/one/checkpoint", "worlds/dale"),
    "the paper's": ("storage/one", "storage/one/reverie/meta.json", "storage/one", "static_dirs/assets/dale"),
}
"""The folder to name, and the places of its meta file, its personas and its matrix."""


def write_dale(blank, layout="an ALICE world"):
    root, meta, simulation, assets = LAYOUTS[layout]
    grids = {
        name: np.zeros((5, 9), int)
        for name in ("collision", "sector", "arena", "game_object", "spawning_location")
    }
    grids["collision"][:3, 4] = 99
    for name, base in (("sector", 10), ("arena", 20)):
        grids[name][:3, :4], grids[name][:3, 5:] = base, base + 1
    grids["game_object"][0, [0, 6]], grids["spawning_location"][1, 1] = (30, 31), 40
    for name, grid in grids.items():
        blank.write(f"{assets}/matrix/maze/{name}_maze.csv", ", ".join(map(str, grid.ravel())))
    for name, rows in {
        "world": "1, Dale",
        "sector": "10, Dale, Ada's house \n11, Dale, Mill Cafe",
        "arena": "20, Dale, Ada's house, main room\n21, Dale, Mill Cafe, cafe",
        "game_object": "30, Dale, <all>, bed\n31, Dale, <all>, behind the cafe counter",
        "spawning_location": "40, Dale, Ada's house, main room, sp-A",
    }.items():
        blank.write(f"{assets}/matrix/special_blocks/{name}_blocks.csv", rows)
    blank.write(f"{assets}/matrix/maze_meta_info.json", '{"maze_width": 9, "maze_height": 5}')
    blank.write(
        f"{assets}/agent_history_init_n1.csv", "Name,Whisper\nAda Hill,You fear geese\nBen Roe,You left"
    )
    dates = {"start_date": "March 1, 2024", "curr_time": "March 2, 2024, 08:00:00"}
    blank.write(meta, json.dumps(dates | {"maze_name": "dale", "persona_names": ["Ada Hill"]}))
    blank.write(f"{simulation}/{MEMORY}/scratch.json", json.dumps(SCRATCH))
    return blank.root / root


def sheet_of(world, name):
    return next(sheet for sheet in world.residents if sheet.name == name)


def work_of(sheet):
    work = (habit for habit in sheet.habits if habit.kind == "work")
    return [(name_of(habit.address), clock_time(habit.start), clock_time(habit.end)) for habit in work]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_folder_runs_as_it_stands_in_each_layout(blank, layout):
    world = load_world(write_dale(blank, layout))
    (ada,) = world.residents
    assert (str(world.calendar.first_day), ada.bed) == ("2024-03-02", "Dale:Ada's house:main room:bed")
    assert (ada.wakes, ada.sleeps, ada.parameters.vision) == (5.5 * HOUR, 22 * HOUR, 6)
    assert work_of(ada) == [("behind the cafe counter", "06:45", "15:00")]
    assert world.place["Dale:Mill Cafe:cafe"].hours == (7 * HOUR, 15 * HOUR)
    assert ada.memories == ("I fear geese.",)
    assert ada.news == ("I'm having a poetry night at Mill Cafe on March 3 from 6 pm to 8 pm.",)


@pytest.mark.parametrize(
    ("plan", "work"),
    [
        ("Ada does not work at Mill Cafe from 7am to 3pm.", []),
        ("Ada never paints from 1pm to 3pm.", []),
        ("Ada does not open Mill Cafe until 9am, and closes it at 3pm.", [("08:45", "15:00")]),
    ],
)
def test_a_plan_books_nothing_that_it_denies(blank, plan, work):
    root = write_dale(blank)
    (root / MEMORY / "scratch.json").write_text(json.dumps(SCRATCH | {"daily_plan_req": plan}))
    assert [hours[1:] for hours in work_of(load_world(root).residents[0])] == work


@pytest.mark.parametrize(
    ("hours", "work"),
    [
        ("from 2 to 4 pm", ("14:00", "16:00")),
        ("2-4pm", ("14:00", "16:00")),
        ("between 11 and 1 p.m.", ("11:00", "13:00")),
        ("from 9am to 5", ("09:00", "17:00")),
        ("from 2:30 until 4:00 PM", ("14:30", "16:00")),
    ],
)
def test_a_range_in_a_plan_shares_its_am_or_pm(blank, hours, work):
    root = write_dale(blank)
    habits = {
        "daily_plan_req": f"Ada writes poems and works {hours}",
        "lifestyle": "Ada goes to bed at 9:30.",
    }
    (root / MEMORY / "scratch.json").write_text(json.dumps(SCRATCH | habits))
    (ada,) = load_world(root).residents
    assert [found[1:] for found in work_of(ada)] == [work] and ada.sleeps == 21.5 * HOUR


def translate(blank, words, **scratch):
    for path in blank.root.glob("dale/matrix/special_blocks/*.csv"):
        for english, other in words.items():
            blank.write(path, blank.read(path).replace(english, other))
    blank.write(f"dale/{MEMORY}/scratch.json", json.dumps(SCRATCH | scratch))


def test_a_town_in_chinese_runs_and_is_imported_as_it_is(blank, tmp_path):
    root = write_dale(blank)
    words = {
        "behind the cafe counter": "咖啡店柜台后面",
        "bed": "床",
        "Mill Cafe": "磨坊咖啡店",
        "cafe": "咖啡店",
    }
    translate(
        blank,
        words | {"Ada's house": "阿达的房子", "main room": "主房间"},
        learned="阿达是一位面包师。",
        living_area="dale:阿达的房子:主房间",
        lifestyle="阿达晚上10点左右上床睡觉，早上五点半起床。",
        daily_plan_req="阿达每天早上7点开放磨坊咖啡店，站在柜台前直到下午3点，然后关闭。",
    )
    save(imported_files(root), tmp_path / "imported")
    for world in map(load_world, (root, tmp_path / "imported")):
        (ada,) = world.residents
        assert (world.language, name_of(ada.bed), ada.wakes, ada.sleeps) == (
            "Chinese",
            "床",
            5.5 * HOUR,
            22 * HOUR,
        )
        assert [(place.kind, place.public) for place in world.sectors] == [("house", False), ("cafe", True)]
        assert work_of(ada) == [("咖啡店柜台后面", "06:45", "15:00")]


def test_a_bed_in_any_language_is_found_in_the_homes(blank, tmp_path):
    root = write_dale(blank)
    translate(blank, {"bed": "kitanda"})
    with pytest.warns(match='"kitanda" is taken for the bed'):
        save(imported_files(root), tmp_path / "imported")
    assert name_of(load_world(tmp_path / "imported").residents[0].bed) == "kitanda"


@pytest.mark.parametrize(
    "habits",
    [
        {"lifestyle": "她晚上十点睡觉。", "daily_plan_req": "她在咖啡馆工作。"},
        {"lifestyle": "Ada goes to bed at 9am, wakes at 9am, eats dinner at 3am.", "daily_plan_req": None},
        {"daily_plan_req": "Ada reads at Mill Cafe from 2am to 11pm. She paints from 1pm to 99:99."},
    ],
)
def test_prose_that_cannot_be_kept_leaves_a_sound_routine(blank, habits):
    root = write_dale(blank)
    blank.write(f"dale/{MEMORY}/scratch.json", json.dumps(SCRATCH | habits))
    assert any(habit.kind == "meal" for habit in load_world(root).residents[0].habits)


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("matrix/maze/arena_maze.csv", "0, 0", "should hold 45 numbers"),
        ("matrix/maze_meta_info.json", '{"maze_width": 1e9}', "from 1 to 1,000"),
        ("matrix/special_blocks/arena_blocks.csv", "20, Dale", "line 1 should be"),
        ("meta.json", "{", "not valid JSON"),
        (
            "meta.json",
            '{"start_date": "March 1, 2024", "persona_names": ["../../.."]}',
            "outside the world's",
        ),
        (f"{MEMORY}/scratch.json", '{"living_area": "Dale:Adas house"}', 'Did you mean "Ada\'s house"'),
        (f"{MEMORY}/associative_memory/nodes.json", '{"node_1": {}}', "faulty created in node_1"),
    ],
)
def test_a_damaged_file_is_named(blank, file, content, message):
    root = write_dale(blank)
    blank.write(f"dale/{file}", content)
    with pytest.raises(WorldError, match=message):
        load_world(root)


def test_a_missing_map_or_the_root_of_a_checkout_gets_advice(blank):
    root = write_dale(blank, "the paper's")
    with pytest.raises(WorldError, match=r"Name one in it, such as .*one"):
        load_world(blank.root)
    shutil.rmtree(blank.root / "static_dirs")
    with pytest.raises(WorldError, match='Copy the "matrix" folder'):
        load_world(root)


def test_import_brings_the_memories_of_a_simulation_under_way_and_its_sprites(blank, tmp_path):
    root = write_dale(blank, "an ALICE save")
    lines = [["Ben Roe", "Any rye?"], ["Ada Hill", "Sold out."]]
    nodes = [
        {"type": "thought", "created": "2024-03-01 22:00:00", "description": "Ada Hill needs more flour"},
        {
            "type": "chat",
            "created": "2024-03-01 09:30:00",
            "description": "talking of bread",
            "filling": lines,
        },
        {"type": "event", "created": "2024-03-01 08:00:00", "description": "bed is idle"},
        *[{"type": "event", "created": "2024-03-01 07:00:00", "description": "Ada Hill is baking"}] * 2,
    ]
    stream = json.dumps({f"node_{n}": node for n, node in enumerate(nodes)})
    blank.write(f"saves/one/checkpoint/{MEMORY}/associative_memory/nodes.json", stream)
    Image.new("RGBA", (96, 128), "red").save(blank.root / "Ada_Hill.png")
    save(imported_files(root, sprites=blank.root), tmp_path / "ours")
    world = load_world(tmp_path / "ours")
    assert world.residents[0].memories == (
        "March 1, 7 am: I am baking",
        'March 1, 9:30 am: talking of bread. Ben Roe said, "Any rye?" I said, "Sold out."',
        "I need more flour",
        "I fear geese.",
    )
    assert list(world.art.sprites) == ["Ada Hill"] and world.art.tiles is None


def test_the_papers_town_is_read_whole(paper_ville):
    world = paper_ville
    assert (world.layers.width, world.layers.height, sum(world.layers.collision)) == (140, 100, 2064)
    assert [len(part) for part in (world.sectors, world.arenas, world.things, world.spawns)] == [
        19,
        63,
        222,
        40,
    ]
    assert len({thing.kind for thing in world.things}) == 46
    assert len(world.residents) == 25
    assert sum(len(sheet.memories) + len(sheet.secrets) for sheet in world.residents) == 248
    maze = Maze(world)
    assert all(maze.path(world.entrance, thing.spots[0]) for thing in world.things)


def test_its_habits_become_routines_and_its_staff_owners(paper_ville):
    assert work_of(sheet_of(paper_ville, "John Lin")) == [("behind the pharmacy counter", "08:45", "17:00")]
    assert sheet_of(paper_ville, "Eddy Lin").wakes == 7 * HOUR
    assert sheet_of(paper_ville, "Hailey Johnson").sleeps == 26 * HOUR
    assert {name_of(s.address): s.owners for s in paper_ville.sectors if s.public} == {
        "The Rose and Crown Pub": ("Arthur Burton",),
        "Hobbs Cafe": ("Isabella Rodriguez",),
        "Oak Hill College": ("Mei Lin",),
        "Johnson Park": (),
        "Harvey Oak Supply Store": ("Carmen Ortiz",),
        "The Willows Market and Pharmacy": ("John Lin", "Tom Moreno"),
    }


def test_its_whispers_become_ties_and_secrets_in_the_first_person(paper_ville):
    assert [s.name for s in paper_ville.residents if s.secrets] == [
        "Francisco Lopez",
        "Klaus Mueller",
        "Maria Lopez",
    ]
    warmth = {(s.first_name, tie.person): tie.warmth for s in paper_ville.residents for tie in s.ties}
    assert warmth["Giorgio", "Carlos Gomez"] < 0 and warmth["Latoya", "Hailey Johnson"] < 0
    assert warmth["Sam", "Jennifer Moore"] == warmth["Mei", "John Lin"] == 3
    words = {word.lower() for s in paper_ville.residents for text in s.memories for word in text.split()}
    assert not words & {"you", "your", "you've"}


def test_only_the_host_knows_of_the_party_and_a_mind_can_make_it_out(paper_ville):
    heard = [gathering_in(text, paper_ville, 0, s.name) for s in paper_ville.residents for text in s.news]
    (party,) = filter(None, heard)
    assert (party.host, party.address) == ("Isabella Rodriguez", "the Ville:Hobbs Cafe:cafe")
    assert (party.start, party.end) == (DAY + 17 * HOUR, DAY + 19 * HOUR)


def test_importing_it_changes_nothing_but_the_art(smallville, paper_ville, tmp_path):
    save(imported_files(smallville / "the_ville", art=smallville / "visuals"), tmp_path / "ours")
    world = load_world(tmp_path / "ours")
    assert world.layers.collision == paper_ville.layers.collision
    assert world.layers.arena == paper_ville.layers.arena
    assert world.thing == paper_ville.thing
    for sheet in paper_ville.residents:
        ours = sheet_of(world, sheet.name)
        assert ours.model_dump(exclude={"start", "ties"}) == sheet.model_dump(exclude={"start", "ties"})
        assert set(ours.ties) == set(sheet.ties)
    assert all(world.art.tiles.under) and any(world.art.tiles.over)

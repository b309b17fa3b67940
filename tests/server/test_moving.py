"""A town moves to an edited world. What fits is kept, what does not is said, and life goes on."""

import asyncio
import copy
import shutil

import pytest
import yaml

from tests.support.hamlet import ADA, BEN, CORA, GARDEN, GARDENER, SLEEPER, WORLD, write_hamlet
from tests.support.processes import ROOT
from tests.support.rehearsal import rehearse
from townsfolk_server.core import orders, promises
from townsfolk_server.run import Run
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.moving import move_run
from townsfolk_server.simulation.opening import RunOptions, prepare_run
from townsfolk_server.study.reading.deeds import transfers
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_workers.contract.jobs import Commitment
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.load import load_world, move_in

SHED = {"at": [22, 11], "rooms": {"workshop": {"area": [0, 0, 5, 4], "public": True, "furniture": ["desk"]}}}
THINGS = {
    "trowel": {"emoji": "🔧", "carried_by": ADA},
    "lantern": {"emoji": "🏮", "lies_at": "Old Shed", "owner": BEN},
}
BEFORE = WORLD | {"places": WORLD["places"] | {"Old Shed": SHED}, "things": THINGS}
WORKSHOP, GREEN, NOON = "Hamlet:Old Shed:workshop", "Hamlet:Village Green:green", 12 * HOUR


def write(folder, world=BEFORE, replace=("", "")):
    write_hamlet(folder)
    (folder / "world.yaml").write_text(yaml.safe_dump(world), encoding="utf-8")
    for file in folder.rglob("*.yaml"):
        file.write_text(file.read_text(encoding="utf-8").replace(*replace), encoding="utf-8")
    return str(folder)


@pytest.fixture(scope="module")
def lived(tmp_path_factory, shared_model):
    """Stopped in mid-thought. Ada has met a visitor, and Ben and Cora have promises to keep."""
    folder = tmp_path_factory.mktemp("moving")
    settings = Settings(_env_file=None, embedding_model="words")
    prepare_run(folder / "rehearsal.townsfolk", RunOptions("live", write(folder / "old"), "09:00"), settings)

    async def live():
        async with rehearse(folder, None, shared_model.env) as town:
            await town.wait(20)
            await town.tell("Ada", "I keep bees in Lisbon.")
            await town.until(NOON)
            for name, address in (("Ben", WORKSHOP), ("Cora", GREEN)):
                span = {"start": 19 * HOUR, "end": 20 * HOUR, "inviter": ADA, "state": "accepted"}
                made = Commitment(what="a card game", address=address, **span)
                promises.commit(town.town, town.resident(name), made)
            orders.set_object(town.town, GARDEN, "full of snails")
            orders.whisper(town.town, BEN, "You want to learn the flute.")

    shared_model.reset(talk_share=1)
    asyncio.run(live())
    return folder / "rehearsal.townsfolk"


@pytest.fixture
def path(lived, tmp_path):
    return shutil.copy(lived, tmp_path / "rehearsal.townsfolk")


async def go_on(path, model, until):
    """No job may fail, and nobody may stand in a wall."""
    async with rehearse(path.parent, None, model.env) as town:
        town.run.strict = True
        while town.run.now() < until:
            assert all(town.town.maze.walkable(body.tile) for body in town.town.bodies.values())
            await town.wait(30)
    return Records(path)


def remembered(records, name):
    return [memory.text for memory in records.mind(name).memories]


async def test_a_town_moves_to_a_redrawn_map_and_lives_on(lived, path, tmp_path, model):
    edited = copy.deepcopy(WORLD) | {"size": [34, 24], "things": {"lantern": {"emoji": "🏮"}}}
    edited["places"]["Village Green"]["at"] = [20, 14]
    edited["places"]["Well House"] = SHED | {"at": [10, 11]}
    world = write(tmp_path / "new", edited)
    (tmp_path / "new" / "residents" / "3.yaml").write_text(
        yaml.safe_dump(GARDENER | {"name": "Eve Reed", "home": "Snow House"}), "utf-8"
    )
    cora = yaml.safe_dump(GARDENER | {"name": CORA, "memories": ["I once sailed to Iceland."]})
    (tmp_path / "new" / "residents" / "2.yaml").write_text(cora, encoding="utf-8")
    stored = path.read_bytes()
    foreseen = move_run(path, world, dry_run=True)
    assert path.read_bytes() == stored

    moved = move_run(path, world)
    assert moved.notes == foreseen.notes and set(moved.notes) >= {
        "Old Shed is gone.",
        f"{BEN} can no longer go to a card game, whose place is gone.",
        f"{SLEEPER} is no longer in the world's files, and leaves town.",
        "Eve Reed moves in.",
        f"The lantern that lay in Old Shed goes to {BEN}'s home.",
        "The world no longer has such a thing as a trowel; each is removed.",
    }
    assert move_run(path, None) is None
    with (
        await go_on(path, model, DAY + 9 * HOUR) as now,
        Records(lived) as then,
        Records(moved.before) as kept,
    ):
        for name in (ADA, BEN, CORA, SLEEPER):
            assert remembered(now, name)[: len(old := remembered(then, name))] == old != []
        assert any("bees in Lisbon" in text for text in remembered(now, ADA))
        assert remembered(now, CORA).count("I once sailed to Iceland.") == 1
        assert any("flute" in text for text in remembered(now, BEN)) and remembered(now, "Eve Reed")
        assert [event["who"][0] for event in now.events("kind = 'arrival'")] == [CORA]
        assert WORKSHOP in then.mind(BEN).places and WORKSHOP not in now.mind(BEN).places
        assert "Hamlet:Well House:workshop" in now.mind(BEN).places
        assert [(t.cause, t.thing) for time, t in transfers(now, 2 * DAY) if time == NOON] == [
            ("removed", "trowel"),
            ("placed", "lantern"),
        ]
        assert now.events()[: len(then.events())] == then.events()
        assert (
            Playhead(now, 0).time == NOON
            and Playhead(kept, 10 * HOUR).key() == Playhead(then, 10 * HOUR).key()
        )


@pytest.mark.parametrize(
    ("old", "new", "workshop"),
    [
        ("Old Shed", "Tool House", "Hamlet:Tool House:workshop"),
        ("Hamlet", "Thorpe", "Thorpe:Old Shed:workshop"),
    ],
)
async def test_what_is_only_renamed_loses_nothing(path, tmp_path, model, old, new, workshop):
    assert move_run(path, write(tmp_path / "new", replace=(old, new))).notes == [
        f"{old} is now called {new}."
    ]
    with await go_on(path, model, 20 * HOUR) as records:
        assert (BEN, workshop) in {(e["who"][0], e["address"]) for e in records.events("kind = 'arrival'")}
        assert [item.name for item in records.state().lying[workshop]] == ["lantern"]
        assert workshop in records.mind(BEN).places


def test_someone_added_in_the_console_stays_and_someone_restored_to_the_files_comes_back(path, tmp_path):
    with Run(path) as run:
        sheet = run.town.sheets[CORA].model_copy(update={"name": "Fay Dunn"})
        orders.add_resident(run.town, move_in(run.town.world, sheet), sheet.name)
        run.recast()
    world = write(tmp_path / "new")
    (tmp_path / "new" / "residents" / "0.yaml").unlink()
    text = (tmp_path / "new" / "world.yaml").read_text(encoding="utf-8")
    (tmp_path / "new" / "world.yaml").write_text(text.replace(ADA, CORA), encoding="utf-8")
    move_run(path, world).before.unlink()
    write(tmp_path / "new")
    assert f"{ADA} moves back, and remembers." in move_run(path, None).notes
    with Records(path) as records:
        residents = records.state().residents
        assert residents.keys() == {ADA, BEN, CORA, SLEEPER, "Fay Dunn"}
        assert residents[ADA].log_length == records.log_length(ADA) > 0


def test_a_move_that_cannot_be_made_changes_nothing(path, tmp_path):
    stored = path.read_bytes()
    with pytest.raises(RunError, match="counts from 2025-05-05"):
        move_run(path, write(tmp_path / "later", replace=("2025-05-05", "2025-06-05")))
    with pytest.raises(RunError, match="A player in rehearsal is called Robin"):
        move_run(path, write(tmp_path / "robin", replace=(SLEEPER, "Robin")))
    assert path.read_bytes() == stored
    with Run(path), pytest.raises(RunError, match="Another Townsfolk is running"):
        move_run(path, write(tmp_path / "new", WORLD))


async def test_a_village_goes_on_without_its_lore(tmp_path, model):
    abbey = shutil.copytree(ROOT / "tests" / "released" / "abbey", tmp_path / "abbey")
    settings, path = Settings(_env_file=None, embedding_model="words"), tmp_path / "rehearsal.townsfolk"
    prepare_run(path, RunOptions("live", str(abbey), "08:00"), settings)
    model.behave(talk_share=1)
    with await go_on(path, model, 13 * HOUR) as records:
        assert records.events("kind = 'feat'")
    for file in abbey.rglob("*.yaml"):
        lore = ("lore", "knowledge", "abilities", "convictions", "suspects")
        kept = {key: value for key, value in yaml.safe_load(file.read_bytes()).items() if key not in lore}
        file.write_text(yaml.safe_dump(kept), encoding="utf-8")
    assert not load_world(abbey).lore.domains and move_run(path, None)
    with await go_on(path, model, 23 * HOUR) as records:
        assert records.events("kind = 'line' AND time > ?", [13 * HOUR])

"""A run that has gone on for days: its file is small, gives back all that went in, and resumes lightly."""

import asyncio
import contextlib
import gc
import shutil
import sqlite3
import zlib
from collections import defaultdict
from types import SimpleNamespace

import msgpack
import numpy as np
import pytest

from tests.support.processes import eventually
from tests.support.rehearsal import cast, rehearse
from townsfolk_server.run import Run
from townsfolk_server.runs import writer
from townsfolk_server.runs.backup import back_up
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.storage import compacting, packs, rewriting
from townsfolk_server.study.experiments.fork import fork, fork_point
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_workers.contract.entries import Dropped
from townsfolk_workers.contract.messages import pack
from townsfolk_workers.memory.mind import Mind, read_entry
from townsfolk_worlds.calendar import DAY, HOUR

JOHN, END = "John Lin", 5 * DAY + 10 * HOUR
BULKY = {
    "calls": "SELECT id, messages FROM calls ORDER BY id",
    "jobs": "SELECT id, asked FROM jobs ORDER BY id",
    "entries": "SELECT id, entry FROM entries ORDER BY id",
    "snapshots": "SELECT time, state FROM snapshots ORDER BY time",
}


@pytest.fixture(scope="module")
def lived(tmp_path_factory, shared_model, ville):
    """A household's days, with every bulky value as it was handed to the writer."""
    folder, handed = tmp_path_factory.mktemp("lived"), defaultdict(list)

    forgetful = ville.parameters.model_copy(update={"short_term": 30, "long_term": 20})
    world = cast(ville, "John", "Mei", "Eddy", parameters=forgetful)

    async def live():
        async with rehearse(folder, world, shared_model.env) as town:
            submit = town.run.writer.submit

            def noting(batch):
                for table, column in (("calls", 4), ("jobs", 4), ("entries", 4)):
                    handed[table] += [row[column] for row in batch.rows.get(table, ())]
                handed["snapshots"] += [batch.state.pack()] * batch.snapshot
                submit(batch)

            town.run.writer.submit = noting
            await town.until(9 * HOUR)
            await town.tell("John", "I keep bees in Lisbon.")
            await town.until(END)

    shared_model.reset(talk_share=1, dense=True)
    asyncio.run(live())
    shared_model.reset()
    return SimpleNamespace(path=folder / "rehearsal.townsfolk", handed=handed)


@pytest.fixture
def path(lived, tmp_path):
    return shutil.copy(lived.path, tmp_path / "rehearsal.townsfolk")


def values_of(query):
    found = {table: dict(query(sql)) for table, sql in BULKY.items()}
    return found | {"snapshots": {time: zlib.decompress(state) for time, state in found["snapshots"].items()}}


def stored_in(path):
    with Records(path) as records:
        return values_of(records.query)


def folded(log):
    """All that a worker's mind holds, in order where order could tell."""
    mind = Mind(map(read_entry, log)).shed()
    arrays = {"_vectors": mind.vectors.tolist(), "_figures": mind.figures.tolist()}
    return {name: list(v.items()) if isinstance(v, dict) else v for name, v in vars(mind).items()} | arrays


def test_the_file_gives_back_every_value_in_under_half_the_room(lived):
    stored = stored_in(lived.path)
    del stored["snapshots"][8 * HOUR]
    for table, handed in lived.handed.items():
        assert list(stored[table].values())[-len(handed) :] == handed, table
    with Records(lived.path) as records:
        assert {kind for (kind,) in records.query("SELECT kind FROM packs")} == packs.BULKY.keys()
    as_rows = sum(len(value) for table in ("calls", "jobs", "entries") for value in lived.handed[table])
    as_rows += sum(len(zlib.compress(state, 1)) for state in lived.handed["snapshots"])
    assert lived.path.stat().st_size < as_rows / 2


def test_a_plain_backup_needs_only_sqlite_and_compacts_again(lived, tmp_path):
    plain, before = tmp_path / "plain.townsfolk", stored_in(lived.path)
    with Records(lived.path) as records:
        back_up(records, plain, plain=True)
    with contextlib.closing(sqlite3.connect(plain)) as db:
        assert values_of(db.execute) == before
    assert plain.stat().st_size > 2 * lived.path.stat().st_size
    with contextlib.closing(writer.connect(plain)) as db:
        compacting.compact(db)
    assert stored_in(plain) == before and plain.stat().st_size <= lived.path.stat().st_size


def test_an_abridged_log_folds_to_the_same_mind(lived):
    with Records(lived.path) as records:
        for name, resident in records.state().residents.items():
            whole = records.log(name, 0, resident.log_length)
            short = records.abridged_log(name, resident.log_length)
            assert len(short) == len(whole) and short.count(b"") > 0.2 * records.abridged_length(name) > 0
            assert folded(short) == folded(whole)
            assert records.abridged_log(name, 150) == whole[:150]


async def test_a_resumed_town_thinks_the_same_from_abridged_logs(path, tmp_path, model, ville):
    model.behave(talk_share=1, dense=True)
    (tmp_path / "whole").mkdir()
    with contextlib.closing(sqlite3.connect(shutil.copy(path, tmp_path / "whole"))) as db, db:
        db.execute("DELETE FROM abridged")
    prompts = []
    for folder in (tmp_path, tmp_path / "whole"):
        async with rehearse(folder, ville, model.env) as town:
            await town.until(END + 14 * HOUR)
            sql = "SELECT DISTINCT messages FROM calls JOIN jobs USING (job) WHERE calls.time > ? ORDER BY 1"
            prompts.append((await town.records()).query(sql, [END]))
    assert len(prompts[0]) > 20 and prompts[0] == prompts[1]


def test_a_copy_of_a_mind_adds_to_its_own_vectors_alone(lived):
    with Records(lived.path) as records:
        entries = list(map(read_entry, records.log(JOHN, 0, 10**6)))
    mind = Mind(entries[:200])
    before, twin = mind.vectors.copy(), mind.fork()
    for number, entry in enumerate(entries[200:]):
        twin.apply(entry)
        if number % 7 == 0:
            rows = [np.frombuffer(memory.vector, np.float16) for memory in twin.shed().memories]
            assert np.array_equal(twin.vectors, rows)
    assert np.array_equal(mind.vectors, before)


async def test_a_worker_frees_a_jobs_copy_of_the_mind_at_once(path, model, ville):
    def minds():
        return sum(isinstance(thing, Mind) for thing in gc.get_objects())

    async with rehearse(path.parent, ville, model.env) as town:
        gc.collect()
        before, first = minds(), town.town.state.last_job
        gc.disable()
        try:
            await town.wait(12 * 60)
            # Two are cached for each resident, and a job or two may be under way.
            assert minds() - before <= 2 * 3 + 2 < town.town.state.last_job - first - 10
        finally:
            gc.enable()


def test_a_rewritten_value_leaves_nothing_of_the_old_one(path):
    before, changed = stored_in(path), {}
    with contextlib.closing(writer.connect(path)) as db, db, Records(path) as reader:
        values_of(reader.query)
        for table, values in before.items():
            word = "Lisbon" if table == "calls" else b"Lisbon"
            changed[table] = {n: v.replace(word, word.upper()) for n, v in values.items() if word in v}
            assert changed[table], table
        vector = next(filter(None, (msgpack.unpackb(e).get("vector") for e in changed["entries"].values())))
        changed["entries"] = dict.fromkeys(changed["entries"], pack(Dropped()))
        for table, values in changed.items():
            deflated = {n: zlib.compress(v) for n, v in values.items()} if table == "snapshots" else values
            rewriting.rewrite(db, table, deflated)
        db.commit()
        assert values_of(reader.query) == {table: before[table] | changed[table] for table in before}
        assert not db.execute("SELECT 1 FROM vectors WHERE vector = ?", [vector]).fetchall()
        packed = [packs.values_in(db, n) for (n,) in db.execute("SELECT id FROM packs").fetchall()]
        assert not any(b"Lisbon" in value for values in packed for value in values.values())


def test_a_fork_takes_its_past_from_the_packs_and_nothing_later(lived, tmp_path):
    with Records(lived.path) as records:
        time = fork_point(records, DAY + 12.5 * HOUR)
        fork(records, tmp_path / "fork.townsfolk", time)
    parent, child = stored_in(lived.path), stored_in(tmp_path / "fork.townsfolk")
    assert max(child["snapshots"]) == time
    with contextlib.closing(sqlite3.connect(tmp_path / "fork.townsfolk")) as db:
        for number, table in db.execute("SELECT id, kind FROM packs").fetchall():
            assert packs.values_in(db, number).keys() <= child[table].keys()
    for table, values in child.items():
        assert values.items() < parent[table].items()


def test_pruning_keeps_the_minds_the_story_and_the_bill(lived, path):
    with Run(path, keep_days=1) as run:
        ledger = run.ledger
    with Records(lived.path) as whole, Records(path) as pruned, Run(path) as run:
        first = pruned.first_time()
        assert first == END - DAY and (run.ledger.calls, run.ledger.tokens) == (ledger.calls, ledger.tokens)
        assert pruned.events() == whole.events()
        assert pruned.calls("time > ?", [first]) == whole.calls("time > ?", [first])
        for table in ("calls", "jobs", "snapshots", "frames", "entries", "vectors"):
            count = f"SELECT count(*) FROM {table}"
            assert pruned.query(count)[0][0] < whole.query(count)[0][0], table
        for moment in (first, first + 7 * HOUR, END):
            assert Playhead(pruned, moment).key() == Playhead(whole, moment).key()
            length = whole.log_length(JOHN, moment)
            assert folded(pruned.log(JOHN, 0, length)) == folded(whole.log(JOHN, 0, length))
        assert Playhead(pruned, 0).time == pruned.state(0).time == first
        assert any("bees in Lisbon" in memory.text for memory in pruned.mind(JOHN).memories)
        # A worker that last saw him before the pruned part cannot build on what it has.
        assert run.log_for_worker(JOHN, 100, length)[0] == 0 < run.log_for_worker(JOHN, length - 9, length)[0]
        with pytest.raises(RunError, match="keeps its past only from"):
            fork_point(pruned, DAY)


def test_a_damaged_pack_is_reported_as_damage(path):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE packs SET data = substr(data, 1, 200) WHERE kind = 'calls'")
    with Records(path) as records, pytest.raises(RunError, match="damaged"):
        records.calls()


def test_a_large_damaged_file_is_never_written_to(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        with db:
            db.execute("INSERT INTO meta VALUES ('ballast', zeroblob(20000000))")
        sql = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'orders'"
        ((page, size),) = db.execute(sql)
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(np.random.default_rng(0).bytes(size))
    before = path.read_bytes()
    with pytest.raises(RunError, match="damaged"), Run(path) as run:
        assert "damaged" in eventually(lambda: run.writer.trouble)
    assert path.read_bytes() == before

"""A run file that cannot be used is refused in a sentence, and left as it was."""

import contextlib
import sqlite3
from random import Random

import pytest

from tests.support.hamlet import write_hamlet
from townsfolk_server.headless import wake
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.format import VERSION, RunError, RunInfo
from townsfolk_worlds.load import load_world


@pytest.fixture
def path(tmp_path):
    info = RunInfo(world="hamlet", world_digest="", mode="live", seed=0, embedding_model="words", began=0)
    found_run(tmp_path / "run.townsfolk", load_world(write_hamlet(tmp_path / "hamlet")), info)
    return tmp_path / "run.townsfolk"


def alter(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def refusal_of(path):
    before = path.read_bytes()
    with pytest.raises(RunError) as refused:
        Run(path)
    assert path.read_bytes() == before
    return str(refused.value)


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        (f"PRAGMA user_version = {VERSION + 1}", "newer Townsfolk"),
        ("PRAGMA application_id = 7", "not a Townsfolk run"),
        ("DROP TABLE meta", "damaged"),
        ("DROP TABLE orders", "damaged"),
        ("ALTER TABLE calls DROP COLUMN answer", "damaged"),
        ("DELETE FROM meta WHERE name = 'state'", "damaged"),
        ("UPDATE meta SET value = substr(value, 1, 99) WHERE name = 'world'", "damaged"),
        ("UPDATE meta SET value = 7 WHERE name = 'state'", "damaged"),
        ("UPDATE meta SET value = CAST('noon' AS BLOB) WHERE name = 'time'", "damaged"),
    ],
)
def test_a_newer_foreign_or_altered_file_is_refused(path, sql, words):
    alter(path, sql)
    assert words in refusal_of(path)


@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.9])
def test_a_file_that_was_cut_short_is_refused(path, kept):
    whole = path.read_bytes()
    path.write_bytes(whole[: int(len(whole) * kept)])
    assert str(path) in refusal_of(path)


def test_a_file_with_bytes_overwritten_opens_or_is_refused(path):
    whole, chance, refused = path.read_bytes(), Random(0), 0
    filled = [number for number, byte in enumerate(whole) if byte]
    for number in range(150):
        damaged, copy = bytearray(whole), path.with_name(f"{number}.townsfolk")
        damaged[chance.choice(filled[: chance.choice((100, 2000, None))])] = chance.randrange(256)
        copy.write_bytes(damaged)
        try:
            with Run(copy):
                pass
        except RunError:
            refused += 1
            assert copy.read_bytes() == damaged
    assert refused


def test_the_command_gives_the_refusal_as_its_only_line(path, townsfolk):
    alter(path, f"PRAGMA user_version = {VERSION + 1}")
    done = townsfolk.run("serve", "--run", path, "--port", 0, "--redis", "none", "--no-open", check=False)
    assert (done.returncode, done.stderr.strip()) == (1, refusal_of(path))


def test_a_job_that_keeps_failing_gets_a_fallback_unless_the_run_is_strict(path):
    with Run(path) as run:
        wake(run)
        first, second, *_ = run.town.state.jobs.values()
        run.on_failure(first, "It failed.")
        assert first.id not in run.town.state.jobs and run.ledger.fallback_share == 1 and not run.fault
        run.strict = True
        run.on_failure(second, "It failed.")
        assert second.id in run.town.state.jobs and run.fault.startswith("It failed.")

"""A run file that cannot be used is refused in a sentence, and left as it was."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
from random import Random

import pytest

from tests.support.hamlet import write_hamlet
from tests.support.processes import eventually, need
from townsfolk_server.core import orders
from townsfolk_server.headless import wake
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.format import VERSION, RunError, RunInfo
from townsfolk_server.runs.log_files import LARGEST, OLDER_KEPT, log_of, logs_of
from townsfolk_server.runs.records import Records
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


def announce(run, text):
    orders.announce(run.town, text)
    run.frame(0)
    run.save()


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
def test_a_running_town_cannot_be_opened_again_by_a_link(path, tmp_path, townsfolk):
    (tmp_path / "elsewhere").mkdir()
    with Run(path) as run:
        for alias in (tmp_path / "alias.townsfolk", tmp_path / "elsewhere" / "alias.townsfolk"):
            alias.symlink_to(path)
            with pytest.raises(RunError, match="Another Townsfolk is running"):
                Run(alias)
        announce(run, "The mill has stopped.")
        eventually(lambda: not run.writer.backlog)
        (twin := tmp_path / "twin.townsfolk").hardlink_to(path)
        assert "hard link to a run that is open" in townsfolk.run("runs", "compact", twin, check=False).stderr
    with Run(alias) as run:
        assert run.records.events("kind = 'announcement'")


@pytest.mark.skipif(os.name == "nt", reason="These are POSIX's permissions.")
def test_a_read_only_run_is_called_that_and_goes_on_after_chmod(path, townsfolk):
    # Root may write to anything, unless it gives up that capability.
    modest = [need("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def command(*arguments):
        line = [*modest, *townsfolk.command(*arguments)]
        return subprocess.run(line, env=townsfolk.env, cwd=townsfolk.home, capture_output=True, text=True)

    resume = ("simulate", "--run", path, "--hours", 0, "--redis", "none", "--workers", 0)
    path.chmod(0o444)
    refused = command(*resume).stderr
    assert f"{path} is read-only" in refused and "space" not in refused
    assert command("runs", "backup", path).returncode == 0
    assert path.with_name(f"{path.name}-shm").stat().st_mode & 0o222 == 0
    path.chmod(0o644)
    assert (done := command(*resume)).returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("INSERT INTO entries VALUES (NULL, 'Ada Hill', 0, 0, 'said', x'80', NULL)", "changed its rows"),
        ("ALTER TABLE events RENAME TO happenings", "changed its tables"),
    ],
)
def test_a_save_that_fails_names_its_real_cause(path, sql, cause):
    with pytest.raises(RunError, match=cause) as refused, Run(path) as run:
        alter(path, sql)
        orders.set_currently(run.town, "Ada", "She is weeding.")
    assert "space" not in str(refused.value)


def test_a_plain_copy_of_a_running_town_comes_with_a_warning(path, tmp_path, townsfolk):
    with Run(path) as run:
        announce(run, "The mill has stopped.")
        eventually(lambda: not run.writer.backlog)
        torn = shutil.copy(path, tmp_path / "torn.townsfolk")
        # As a killed server leaves it.
        whole = shutil.copy(path, tmp_path / "whole.townsfolk")
        shutil.copy(f"{path}-wal", f"{whole}-wal")
        assert not run.records.cautions()
    for sound in (whole, shutil.copy(path, tmp_path / "stopped.townsfolk")):
        with Records(sound) as records:
            assert records.events("kind = 'announcement'") and not records.cautions()
    assert "copied while it was running" in townsfolk.run("export", torn, "--format", "transcript").stderr
    resumed = townsfolk.run("simulate", "--run", torn, "--hours", 0, "--redis", "none", "--workers", 0)
    assert "townsfolk runs backup" in resumed.stdout


def test_the_log_is_rotated_under_a_worker_that_keeps_it_open(path):
    with Run(path) as run, log_of(path).open("ab", buffering=0) as worker:
        for number in range(OLDER_KEPT + 2):
            worker.write(b"%d" % number * LARGEST)
            run.save()
            eventually(lambda: not log_of(path).stat().st_size, "the rotation")
        worker.write(b"new")
    assert [log.read_bytes()[-3:] for log in logs_of(path)] == [b"new", b"444", b"333", b"222"]
    assert log_of(path).read_bytes() == b"new"

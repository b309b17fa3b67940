"""`townsfolk runs`, on a run of the first release."""

import json
import lzma

import pytest
from typer.testing import CliRunner

from tests.support.processes import ROOT, eventually
from townsfolk_server.cli import app
from townsfolk_server.core import orders
from townsfolk_server.run import Run
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records

RELEASED = ROOT / "tests" / "released"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("TOWNSFOLK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "home" / "runs" / "hamlet.townsfolk"
    path.parent.mkdir(parents=True)
    path.write_bytes(lzma.decompress((RELEASED / "hamlet.townsfolk.xz").read_bytes()))
    return path


def runs(*arguments):
    return CliRunner().invoke(app, ["runs", *map(str, arguments)], catch_exceptions=False).stdout


def contents(path):
    with Records(path) as records:
        logs = {name: records.log(name, 0, 10**6) for name in records.state().residents}
        return logs, records.calls(), records.events(), records.state(10 * 3600), list(records.frames(0))


def test_the_list_has_each_run_with_its_size_and_state(path):
    path.with_name("broken.townsfolk").write_bytes(b"x" * 2000)
    path.with_suffix(".log").write_bytes(b"x" * 5_000_000)
    with Run(path):
        rows = {row["name"]: row for row in json.loads(runs("--json"))}
        assert "running" in runs()
    assert rows["hamlet"]["running"] and rows["hamlet"]["bytes"] > path.stat().st_size + 4_000_000
    assert rows["hamlet"]["days"] == 0.12 and "damaged" in rows["broken"]["problem"]
    assert "running" not in runs("list") and "2.0 kB" in runs("list")


def test_a_backup_of_a_running_town_has_its_latest_line(path, tmp_path):
    with Run(path) as run:
        orders.announce(run.town, "The mill has stopped.")
        run.frame(0)
        run.save()
        eventually(lambda: not run.writer.backlog)
        runs("backup", "hamlet", tmp_path / "safe" / "monday")
    assert [file.name for file in (tmp_path / "safe").iterdir()] == ["monday.townsfolk"]
    with Run(tmp_path / "safe" / "monday.townsfolk") as copy:
        assert copy.records.events()[-1]["text"] == "The mill has stopped." and not copy.records.cautions()
    with pytest.raises(RunError, match="exists; choose another name"):
        runs("backup", "hamlet", path)


def test_compacting_an_old_file_shrinks_it_and_loses_nothing(path):
    size, before = path.stat().st_size, contents(path)
    runs("compact", "hamlet")
    assert path.stat().st_size < 0.9 * size and contents(path) == before
    with Run(path), pytest.raises(RunError, match="Another Townsfolk is running"):
        runs("compact", "hamlet")
    with pytest.raises(RunError, match="at least 1"):
        runs("compact", "hamlet", "--keep-days", "nan")


def test_deleting_takes_a_yes_and_leaves_nothing_of_that_run_alone(path, tmp_path):
    for name in ("hamlet.log", "hamlet.log.1", "hamlet.interviews.jsonl", "hamlet-2.log"):
        path.with_name(name).write_text("words", encoding="utf-8")
    (tmp_path / "notes.txt").write_text("words", encoding="utf-8")
    with pytest.raises(RunError, match="add --yes"):
        runs("delete", "hamlet")
    with pytest.raises(RunError, match="not a Townsfolk run"):
        runs("delete", "hamlet", "notes.txt", "--yes")
    with Run(path), pytest.raises(RunError, match="Another Townsfolk is running"):
        runs("delete", "hamlet", "--yes")
    runs("delete", "hamlet", "--yes")
    assert [file.name for file in path.parent.iterdir()] == ["hamlet-2.log"]


def test_an_old_run_is_moved_to_where_its_world_now_is(path):
    memories = contents(path)[0]
    assert "Nothing was changed" in runs("move", "hamlet", "--world", RELEASED / "hamlet", "--dry-run")
    assert "townsfolk --run hamlet" in runs("move", "hamlet", "--world", RELEASED / "hamlet")
    assert "already" in runs("move", "hamlet")
    assert all(log[: len(memories[name])] == memories[name] for name, log in contents(path)[0].items())

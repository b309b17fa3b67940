import csv
import json
import re
from itertools import pairwise

import pandas
import polars
import pytest

import townsfolk as library
from tests.library.scripts import run_script
from tests.study.village import ADA, BEN
from townsfolk_server.study.tables import TABLES

FORMULA = '=HYPERLINK("x"), 李'


@pytest.fixture
def recording(simulate):
    changes = {
        "Ada": {"attributes": {"team": "red", "tenure": 3, "text": "x"}},
        "Ben": {"attributes": {"tenure": 0.5}},
    }
    town = simulate(residents=[ADA, BEN], changes=changes, settings={"LLM_API_KEY": "hunter2"})
    town.run(minutes=30)
    town.say(ADA, FORMULA, by="Robin")
    town.survey("Tea?", choices=["yes", "no"])
    return library.Recording("study")


def test_pandas_and_polars_take_every_table_as_it_is(recording):
    # The village has no deeds. Their tables are tried in tests/deeds.
    for name in TABLES.keys() - {"tasks", "things", "votes"}:
        rows = recording.table(name)
        assert rows and pandas.DataFrame(rows).shape == polars.DataFrame(rows).shape == (
            len(rows),
            len(rows[0]),
        )
    lines = pandas.DataFrame(recording.table("lines"))
    own = lines[lines.speaker == ADA].iloc[0]
    assert (own.team, own.tenure, own.attribute_text) == ("red", 3, "x") and lines.time.dt.hour.max() == 9
    assert polars.DataFrame(recording.table("memories")).schema["time"] == polars.Datetime
    with pytest.raises(library.InputError, match='Did you mean "lines"'):
        recording.table("line")


def test_actions_cover_the_run_and_agree_with_the_resident_at_that_time(recording):
    actions = [row for row in recording.table("actions") if row["resident"] == ADA]
    assert (actions[0]["start"], actions[-1]["end"]) == (recording.start, recording.end)
    assert len(actions) > 2 and all(a["end"] == b["start"] for a, b in pairwise(actions))
    assert [recording.resident(ADA, at=row["start"]).action for row in actions] == [
        row["action"] for row in actions
    ]


def test_csv_keeps_text_as_text(recording, townsfolk):
    townsfolk.run("export", "study", "--format", "csv")
    assert {path.stem for path in (townsfolk.home / "study-csv").iterdir()} == set(TABLES)
    path = recording.export("csv", table="lines")
    assert path.read_bytes() == (townsfolk.home / "study-csv/lines.csv").read_bytes()
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert [row["text"] for row in csv.DictReader(file) if row["speaker"] == "Robin"] == [f"'{FORMULA}"]
    assert list(pandas.read_csv(path)) == list(recording.table("lines")[0])


def test_the_report_shows_methods_answers_and_interventions_and_no_secret(recording, townsfolk):
    report = recording.report(page="page.html")
    (stretch,) = recording.manifest["stretches"]
    assert [(m["name"], m["judgement"], m["context"]) for m in stretch["models"]] == [
        ("scripted", "model", 4096)
    ]
    assert report["manifest"] == recording.manifest and len(report["questions"][0]["answers"]) == 2
    page = (townsfolk.home / "page.html").read_text(encoding="utf-8")
    assert all(
        text in page for text in ("Methods", recording.manifest["world_digest"], "Tea?", "say (Robin)")
    )
    assert not re.search(r"hunter2|127\.0\.0\.1", page + json.dumps(report))


def test_reading_loads_no_model(recording, townsfolk):
    script = "import sys, townsfolk\nprint(len(townsfolk.Recording('study').table('calls')) > 0, "
    assert run_script(townsfolk, script + "{'openai', 'torch'} & set(sys.modules))") == "True set()\n"
    with pytest.raises(library.RunError, match='Did you mean "study"'):
        library.Recording("stud")

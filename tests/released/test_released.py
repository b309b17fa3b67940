"""What the first release (commit 85fc94b) wrote and read still works.

The files beside this one must never be edited or written again: they stand for files that users have.
Both runs were made by that commit on the scripted model, and stopped with jobs in flight.

- `hamlet.townsfolk.xz`: `hamlet/` from 09:00 to 11:51. Ada has invited Ben and Cora to a supper at noon, Ben
  has promised to meet the visitor Robin at 14:00, Cora has had a whisper, and there has been an announcement.
- `uva.townsfolk.xz`: four residents of Uva from 10:00 to 10:13. Azriel has Selma under a spell, and has
  just put Alix into a trance.
- `abbey/` uses every key of `lore`, and `prompts.yaml` holds the text of every prompt.
"""

import json
import lzma
import shutil
from pathlib import Path

import pytest
import yaml

from townsfolk_server.runs.records import Records
from townsfolk_worlds.calendar import HOUR

HERE = Path(__file__).parent
ADA, BEN, CORA = "Ada Hill", "Ben Moss", "Cora Vane"


@pytest.fixture
def home(townsfolk, model):
    """The command, with the two runs in its home."""
    model.behave(talk_share=1)
    townsfolk.path_of("hamlet").parent.mkdir()
    for run in ("hamlet", "uva"):
        townsfolk.path_of(run).write_bytes(lzma.decompress((HERE / f"{run}.townsfolk.xz").read_bytes()))
    return townsfolk


def simulate(townsfolk, run, *options, **env):
    """The run's records, once it has gone on with no failed job."""
    done = townsfolk.run("simulate", "--run", run, "--redis", "none", *options, **env)
    said = done.stdout + done.stderr + townsfolk.path_of(run).with_suffix(".log").read_text(encoding="utf-8")
    assert "job failed" not in said and "Traceback" not in said, said
    return Records(townsfolk.path_of(run))


def happenings(records, kind):
    return [(*event["who"], event["text"]) for event in records.events("kind = ?", [kind])]


def test_a_released_run_is_reported_and_exported_and_left_as_it_was(home):
    before = home.path_of("hamlet").read_bytes()
    report = json.loads(home.run("report", "hamlet", "--json", "--topic", "harvest supper").stdout)
    assert report["cost"]["total"]["unpriced"] == report["cost"]["total"]["calls"] > 0
    assert [knower["name"] for knower in report["topics"][0]["knowers"]] == [ADA, BEN, CORA]
    supper = report["events"][report["topics"][0]["events"][0]]
    assert (supper["host"], supper["accepted"], supper["over"]) == (ADA, 2, False)
    home.run("report", "uva")
    assert "pendulum" in (home.home / "uva.html").read_text(encoding="utf-8")
    home.run("export", "hamlet", "--format", "transcript", "--output", "talks.md")
    assert "I keep bees in Lisbon." in (home.home / "talks.md").read_text(encoding="utf-8")
    assert home.path_of("hamlet").read_bytes() == before


@pytest.mark.parametrize("judgement", ["model", "estimate"])
def test_a_released_run_finishes_its_jobs_and_keeps_its_promises(home, judgement):
    with Records(home.path_of("hamlet")) as stopped:
        in_flight = {job.id for job in stopped.state().jobs.values() if job.question.t == "react"}
    with simulate(home, "hamlet", "--hours", 5.5, LLM_JUDGEMENT=judgement) as records:
        assert len(in_flight) == 3 and in_flight <= {job for (job,) in records.query("SELECT job FROM jobs")}
        arrivals = [(e["who"][0], e["time"] > 13 * HOUR) for e in records.events("kind = 'arrival'")]
        assert {(CORA, False), (BEN, False), (BEN, True)} <= set(arrivals)
        assert (records.calls()[0].dollars, records.calls()[-1].dollars) == (None, 0)
        remembered = " ".join(memory.text for memory in records.mind(CORA).memories)
        assert "learn the flute" in remembered and "old bridge is closed" in remembered


def test_a_released_run_is_forked_from_its_past(home):
    home.run("fork", "hamlet", "goat", "--at", "10:00", "--whisper", "Ada", "You own a golden goat.")
    simulate(home, "goat", "--hours", 2).close()
    compared = json.loads(home.run("compare", "hamlet", "goat", "--json", "--topic", "golden goat").stdout)
    knowers = {name: reports[0]["topics"][0]["knowers"] for name, reports in compared["conditions"].items()}
    assert knowers["hamlet"] == [] and knowers["goat"][0]["name"] == ADA


def test_a_released_run_of_uva_goes_on_from_the_middle_of_a_trance(home):
    with simulate(home, "uva", "--hours", 1.5) as records:
        assert any("Katia Elven" in line[-1] for line in happenings(records, "line"))
        assert ("Alix Even", "was taken to the Bishop's Tower") in happenings(records, "leave")
        assert "puppet" not in records.state().residents["Selma Reese"].action


def test_a_released_world_begins_a_new_run(townsfolk, model):
    model.behave(talk_share=1)
    with simulate(townsfolk, "new", "--world", HERE / "hamlet", "--start", "09:00", "--hours", 1) as records:
        assert any("harvest supper" in line[-1] for line in happenings(records, "line"))
        assert {memory.secret for memory in records.mind(BEN).memories if "geese" in memory.text} == {True}


def test_a_world_with_the_released_lore_keys_runs(townsfolk, model):
    model.behave(talk_share=1)
    with simulate(townsfolk, "new", "--world", HERE / "abbey", "--start", "08:00", "--days", 1) as records:
        feats = " ".join(feat[-1] for feat in happenings(records, "feat"))
        assert "chanting over" in feats and "pointing at" in feats and "laying hands on Piers" in feats
        assert ("Piers Lark", "was taken to the Cellar") in happenings(records, "leave")
        assert any("bees have left" in memory.text for memory in records.mind("Maud Finch").memories)


@pytest.mark.parametrize(
    ("judgement", "expected"),
    [
        ("model", "plan steps greet speak remember rate questions insights dream interview"),
        ("estimate", "speak_small memo_small insights_small dream_small interview_small"),
    ],
)
def test_a_world_that_overrides_every_prompt_with_its_released_text_runs(
    townsfolk, model, tmp_path, judgement, expected
):
    model.behave(talk_share=1)
    prompts = yaml.safe_load((HERE / "prompts.yaml").read_text(encoding="utf-8"))["prompts"]
    # The mark shows that the world's wording reached the model, and not the built-in one.
    system = "{% block system %}"
    marked = {name: text.replace(system, f"{system}(own {name}) ") for name, text in prompts.items()}
    world = shutil.copytree(HERE / "abbey", tmp_path / "abbey")
    with (world / "world.yaml").open("a", encoding="utf-8") as file:
        yaml.safe_dump({"prompts": marked}, file)

    span = ("--start", "08:00", "--days", 1)
    simulate(townsfolk, "own", "--world", world, *span, LLM_JUDGEMENT=judgement).close()
    townsfolk.run("interview", "own", "Maud", "What did you read?", LLM_JUDGEMENT=judgement, REDIS_URL="none")
    seen = "\n".join(model.seen()["prompts"])
    assert [name for name in expected.split() if f"(own {name})" not in seen] == []


async def test_the_released_wording_answers_an_invitation_that_clashes(wake, ville, model):
    prompts = yaml.safe_load((HERE / "prompts.yaml").read_text(encoding="utf-8"))["prompts"]
    tom = await wake(
        "Tom", world=ville.revised(prompts={"invitation": prompts["invitation"]}), judgement="model"
    )
    assert (await tom.reply("Robin", "Will you come to my picnic at Johnson Park today at 2 pm?")).startswith(
        "No"
    )
    assert "Weigh your time" in tom.prompts[-1]

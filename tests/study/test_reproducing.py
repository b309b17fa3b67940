import contextlib
import json
import shutil
import sqlite3

from tests.study.village import ADA, BEN, END, START, everything_in
from tests.support.processes import eventually
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.manifest import manifest_of
from townsfolk_server.study.experiments.interviews import answers_file_of, kept
from townsfolk_workers.scenes.exam import verdict_file
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.calendar import HOUR

NO_MODEL = {"LLM_MODEL": "no-such-model"}


def same_story(village, *more):
    return ("simulate", "--world", village, "--start", "09:00", "--hours", 4.5, *more)


def assert_same(lab, run, original):
    with lab.records(run) as records:
        ours, theirs = everything_in(records), everything_in(original)
    for name in theirs:
        assert ours[name] == theirs[name], name


def test_three_workers_give_the_same_run_as_one(lab, village, story):
    lab.run(*same_story(village, "--run", "three", "--workers", 3), LLM_SLOTS="6")
    assert_same(lab, "three", story)


def test_a_killed_run_is_continued_by_the_same_command_as_if_nothing_had_happened(lab, model, village, story):
    def progress():
        try:
            with lab.records(next(lab.home.glob("runs/village-*.townsfolk")).stem) as records:
                return records.last_time()
        except (StopIteration, RunError):
            return 0

    model.behave(latency=0.03)
    process = lab.townsfolk.spawn(*same_story(village), REDIS_URL="none")
    eventually(lambda: progress() > START + 900)
    model.behave(hang=True)
    process.kill()
    process.wait()
    assert progress() < END
    model.behave(hang=False, latency=0)
    assert "Resuming" in lab.run(*same_story(village))
    (path,) = lab.home.glob("runs/village-*.townsfolk")
    assert_same(lab, path.stem, story)


def test_a_model_that_stays_down_stops_the_run_before_any_fallback(lab, model, story):
    lab.run("fork", "story", "down", "--at", "10:00")
    model.behave(status=500)
    assert "The run is saved" in lab.refusal("simulate", "--run", "down", "--patience", 0)
    assert "The run is saved" in lab.path_of("down").with_suffix(".log").read_text(encoding="utf-8")
    model.behave(status=200)
    lab.run("simulate", "--run", "down")
    assert_same(lab, "down", story)


def test_a_fork_with_a_whisper_shares_the_past_parts_there_and_repeats_with_no_model(lab, model, story):
    original = lab.path_of("story").read_bytes()
    assert "10:20" in lab.run(
        "fork", "story", "goat", "--at", "10:27", "--whisper", "ben", "You won a golden goat."
    )
    model.behave(mischief=["empty", "cut"], mischief_share=0.1)
    lab.run("simulate", "--run", "goat")
    found = json.loads(lab.run("compare", "story", "goat", "--json", "--topic", "golden goat"))
    assert (
        found["parting"]["time"] == 10 * HOUR + 1200
        and found["parting"]["events"]["goat"]["kind"] == "whisper"
    )
    knew = found["figures"][0]["values"]
    assert knew["story"] == [0] and knew["goat"][0] >= 1
    assert found["conditions"]["goat"][0]["topics"][0]["knowers"][0]["name"] == BEN
    assert lab.path_of("story").read_bytes() == original

    model.reset()
    assert "same events" in lab.run("simulate", "--repeat", "goat", **NO_MODEL)
    assert model.seen()["tally"] == {}
    with lab.records("goat") as goat:
        assert_same(lab, "goat-again", goat)


def test_a_small_models_run_repeats_too_and_a_repeat_that_strays_says_so(lab, village):
    lab.run(
        "simulate",
        "--world",
        village,
        "--run",
        "small",
        "--start",
        "09:00",
        "--hours",
        1,
        LLM_JUDGEMENT="estimate",
    )
    lab.run("simulate", "--repeat", "small", **NO_MODEL)
    with lab.records("small") as small:
        assert small.events("kind = 'line'")
        assert_same(lab, "small-again", small)
    assert "LLM_CONTEXT) (4096 against 2048)" in lab.refusal(
        "simulate", "--repeat", "small", LLM_CONTEXT="2048"
    )
    with contextlib.closing(sqlite3.connect(lab.path_of("small"))) as db, db:
        db.execute("UPDATE calls SET answer = 'the moon is made of cheese.'")
    assert "parts from small" in lab.refusal("simulate", "--repeat", "small", "--run", "third")
    lab.run("fork", "story", "changed", "--at", "10:00", "--without", "retrieval")
    assert "faculties were changed by a fork" in lab.refusal("simulate", "--repeat", "changed", **NO_MODEL)


def test_a_repeat_gives_each_resident_the_policy_that_they_had(lab, model, village):
    for name, verdict in (("scripted", "model"), ("tiny", "estimate")):
        kept = verdict_file(
            name, ModelSettings(_env_file=None, townsfolk_home=lab.home, llm_base_url=f"{model.url}/v1")
        )
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(verdict, encoding="utf-8")
    model.behave(aliases=["tiny"])
    span = ("--world", village, "--start", "09:00", "--hours", 1)
    lab.run("simulate", "--run", "mixed", *span, LLM_JUDGEMENT="probe", LLM_MODELS="Ben=tiny")
    with lab.records("mixed") as mixed:
        summarised = {call.model for call in mixed.calls() if call.purpose == "remember"}
        assert summarised == {"scripted"} and "tiny" in {call.model for call in mixed.calls()}
        assert manifest_of(mixed).methods()["Judgement (LLM_JUDGEMENT)"] == "model and estimate for ben"
        lab.run("simulate", "--repeat", "mixed", **NO_MODEL)
        assert_same(lab, "mixed-again", mixed)


def test_a_fork_keeps_to_the_model_that_it_was_made_to_try(lab):
    lab.run("fork", "story", "other", "--at", "13:00", "--model", "another-model")
    assert "another-model" in lab.refusal("simulate", "--run", "other")


def test_a_fork_that_cannot_be_made_leaves_nothing_behind(lab):
    assert "did you mean" in lab.refusal(
        "fork", "story", "new", "--at", "10:00", "--whisper", "Ada Hil", "Hello."
    )
    assert "in that span" in lab.refusal("fork", "story", "new", "--at", "08:00")
    assert "exists" in lab.refusal("fork", "story", "story")
    assert "reflection" in lab.refusal("fork", "story", "new", "--without", "reflexion")
    assert {path.suffix for path in lab.home.glob("runs/new*")} <= {".lock"}


def test_an_interview_is_kept_for_the_report_and_changes_nothing(lab, model):
    before = lab.path_of("story").read_bytes()
    said = lab.run("interview", "story", "ada", "Who kept bees?", "--at", "09:30")
    assert f"{ADA}: " in said and "- My grandmother kept bees behind the mill. (known" in said
    model.behave(replies={"An interviewer asks": '{"say": "I trained circus elephants in Peru."}'})
    answers = [
        json.loads(line) for line in lab.run("interview", "story", BEN, "--set", "all", "--json").splitlines()
    ]
    assert len(answers) == 25 and f"Who is {ADA}?" in [answer["question"] for answer in answers]
    claims = json.loads(lab.run("report", "story", "--json"))["claims"]
    assert claims["interviews"] == 26 and {claim["resident"] for claim in claims["unsupported"]} == {BEN}
    assert lab.path_of("story").read_bytes() == before
    assert lab.run("fork", "story", "early", "--at", "09:00")
    shutil.copy(answers_file_of(lab.path_of("story")), answers_file_of(lab.path_of("early")))
    with lab.records("early") as other:
        assert kept(other, END) == []
    assert "No resident" in lab.refusal("interview", "story", "Zed", "Hello?")

"""Experiments that vary minds and casts, ask questions, and pool only what belongs together."""

import json
import lzma
import shutil

import pytest
import yaml

from tests.library.test_architecture import OWN
from tests.study.test_experiments import write
from tests.study.village import ADA, BEN, START, everything_in
from tests.support.processes import ROOT
from townsfolk_server.runs.manifest import manifest_of
from townsfolk_server.runs.world_changes import has_changed
from townsfolk_server.simulation.experiments.plan import read_experiment
from townsfolk_server.study.reports.comparison import figures_of
from townsfolk_worlds.load import load_world

RELEASED = ROOT / "tests" / "released"


@pytest.fixture
def short(village):
    return {"world": str(village), "start": "09:00", "hours": 0.25}


def test_seeds_sets_and_long_questions_are_read_as_they_are_meant(tmp_path, short):
    long = "Why? " * 79 + "Well?"
    plan = read_experiment(str(write(tmp_path, **short, seeds="0, 1, 2", questions=["Memory", long])))
    assert [trial.options.seed for trial in plan.trials] == [0, 1, 2]
    asked = [question.text for _, question in plan.trials[0].questions if question.resident == BEN]
    assert len(asked) == 6 and f"Who is {ADA}?" in asked and len(asked[-1]) == 400


def test_an_interval_is_students_t_for_the_mean():
    (figure,) = figures_of({"a": [[("n", value, False)] for value in (10, 12, 14)], "b": [[("n", 3, False)]]})
    # The standard error is 2 / sqrt(3), and t with two degrees of freedom is 4.303.
    assert figure.intervals == {"a": pytest.approx((7.032, 16.968), abs=1e-3)}
    assert (figure.shown("a"), figure.shown("b")) == ("12 (7.03 to 17)", "3")


def test_conditions_vary_cast_and_minds_and_the_report_shows_what_was_asked_and_done(lab, short, model):
    model.behave(replies={"Choose from": '{"choice": "yes"}'})
    (lab.home / "own_hive.py").write_text(OWN, encoding="utf-8")
    conditions = {
        "usual": None,
        "pair": {
            "residents": "Ada, Ben",
            "changes": {"Ben": {"traits": "shy", "ties": {"Ada": {"summary": "Hm.", "warmth": -3}}}},
        },
        "own": {
            "parameters": {"top_p": 0.5},
            "architecture": {"residents": "Ada", "retriever": "own_hive:Bees"},
        },
    }
    file = write(
        lab.home,
        **short,
        residents=["Ada", "Ben", "Cora"],
        seeds=[0, 1],
        interventions=[{"at": "09:05", "announce": "The well is dry."}],
        questions=[
            {"ask": "Is the well dry?", "choices": "yes, no", "at": ["09:00", "end"]},
            {"ask": "Who kept bees?", "residents": "Ada"},
        ],
        conditions=conditions,
    )
    assert "--allow-code" in lab.refusal("experiment", file) and not (lab.home / "imported").exists()
    found = json.loads(lab.run("experiment", file, "--allow-code", "--json"))
    assert [seeds[1]["residents"] for seeds in found["conditions"].values()] == [3, 2, 3]
    own = found["conditions"]["own"][0]
    assert own["manifest"]["parts"] == [{"role": "retriever", "name": "own_hive:Bees", "residents": [ADA]}]
    assert [(q["time"] - START, len(q["answers"])) for q in own["questions"]] == [(0, 3), (900, 3), (900, 1)]
    shares = [f for f in found["figures"] if f["name"].startswith("Is the well dry? (day 1, 09:00)")]
    assert sum(f["means"]["pair"] for f in shares) == 1 and all(len(f["intervals"]) == 3 for f in shares)
    with lab.records("trial-pair-0") as pair:
        assert (pair.world.residents[1].traits, pair.mind(BEN).warmth(ADA)) == ("shy", -3)
    page = (lab.home / "trial-report/index.html").read_text(encoding="utf-8")
    answer = own["questions"][2]["answers"][0]["answer"].split("'")[0]
    assert all(text in page for text in ("The well is dry.", answer, "top_p 0.5", "95% confidence"))
    assert "Report" in lab.run("experiment", file)


def test_runs_of_different_set_ups_are_not_pooled(lab, village, short):
    world = shutil.copytree(village, lab.home / "village")
    short |= {"world": "village", "hours": 0.1}
    lab.run("experiment", write(lab.home, **short))
    file = write(lab.home, **short, seeds=[0, 1])
    for name in ("2", "3"):
        (world / f"residents/{name}.yaml").rename(lab.home / f"{name}.yaml")
    assert "only one has Cora Vane, Eve Thorn" in lab.refusal("experiment", file)
    for name in ("2", "3"):
        (lab.home / f"{name}.yaml").rename(world / f"residents/{name}.yaml")
    assert "embedding model" in lab.refusal("experiment", file, EMBEDDING_MODEL="other")
    assert "LLM_JUDGEMENT) (model against estimate)" in lab.refusal(
        "experiment", file, LLM_JUDGEMENT="estimate"
    )
    assert "Report" in lab.run("experiment", file)

    lab.run("simulate", "--run", "trial-full-1", "--hours", 1, LLM_CONTEXT="2048")
    assert "4096 against 4096, then 2048" in lab.refusal("experiment", file)
    assert "residents (5 against 1" in lab.refusal("experiment", write(lab.home, **short, residents=["Ada"]))


def test_runs_are_spread_over_workers_and_come_out_the_same(lab, short, model):
    file = write(lab.home, **short, seeds=[0, 1])
    for name, options, order in (("one", (), "RDRD"), ("two", ("--workers", 2), "RRDD")):
        said = lab.run("experiment", file, "--name", name, *options, LLM_SLOTS="2").splitlines()
        assert "".join(line[0] for line in said if line.startswith(("Run ", "Done"))) == order
    for seed in (0, 1):
        with lab.records(f"one-full-{seed}") as one, lab.records(f"two-full-{seed}") as two:
            assert everything_in(one) == everything_in(two)


def test_workers_that_have_joined_the_redis_each_take_a_run(lab, short, redis, model):
    for _ in range(2):
        lab.townsfolk.spawn("worker", "--redis", redis.url)
    model.behave(latency=0.3)
    file = write(lab.home, **short, seeds=[0, 1], questions="Well?")
    said = lab.run("experiment", file, "--workers", 0, "--redis", redis.url).splitlines()
    assert "".join(line[0] for line in said if line.startswith(("Run ", "Done"))) == "RRDD"


def test_an_experiment_of_the_first_release_is_continued_and_given_another_seed(lab):
    """`first-full-0` is what the first release made of this file, with `hours: 0.25` and seed 0."""
    path, here = lab.path_of("first-full-0"), ROOT / "tests" / "study"
    path.write_bytes(lzma.decompress((here / "first-full-0.townsfolk.xz").read_bytes()))
    plan = yaml.safe_load((here / "first.yaml").read_text(encoding="utf-8"))
    file = write(lab.home, **plan | {"name": "first", "hours": 0.3, "seeds": [0, 1]})
    assert "model against estimate" in lab.refusal("experiment", file, LLM_JUDGEMENT="estimate")
    found = json.loads(lab.run("experiment", file, "--json"))["conditions"]["full"]
    assert [(report["seed"], report["last"]) for report in found] == [(0, START + 1080), (1, START + 1080)]
    assert [stretch["version"] is None for stretch in found[0]["manifest"]["stretches"]] == [True, False]


def test_a_released_run_knows_its_world_unchanged_though_worlds_have_gained_fields(lab):
    lab.path_of("old").write_bytes(lzma.decompress((RELEASED / "hamlet.townsfolk.xz").read_bytes()))
    world = load_world(RELEASED / "hamlet")
    older = world.residents[0].model_copy(update={"age": 99})
    with lab.records("old") as old:
        assert not has_changed(old, world)
        assert has_changed(old, world.revised(residents=(older, *world.residents[1:])))
        assert manifest_of(old).methods()["Version of Townsfolk"] == "not recorded"

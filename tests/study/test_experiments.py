import asyncio
import json

import pytest
import yaml

from tests.study.village import BEN, END, START, TOPIC
from tests.support.rehearsal import rehearse
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.simulation.design import architecture
from townsfolk_server.simulation.experiments import plan as experiment_plan
from townsfolk_server.study.reports import report
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import DAY
from townsfolk_worlds.load import load_world


def write(folder, **fields):
    (folder / "trial.yaml").write_text(yaml.safe_dump(fields, sort_keys=False), encoding="utf-8")
    return folder / "trial.yaml"


def test_valentines_is_only_the_ville_for_two_days():
    plans = {name: experiment_plan.read_experiment(name) for name in experiment_plan.shipped()}
    plan = plans["valentines"]
    (trial,) = plan.trials
    assert (plan.world, plan.spec.start, plan.until) == ("the_ville", "00:00", 2 * DAY)
    assert (trial.options.seed, trial.built.faculties, trial.interventions, trial.model) == (
        0,
        Faculties(),
        (),
        "",
    )
    assert len({trial.built.faculties for trial in plans["ablations"].trials}) == 8


def test_conditions_are_run_reported_side_by_side_and_not_run_twice(lab, model, village, story):
    whisper = {"at": "09:10", "resident": "Ben", "whisper": "You won a golden goat."}
    fields = {
        "world": str(village),
        "start": "09:00",
        "hours": 0.5,
        "topics": [TOPIC, "golden goat"],
        "events": TOPIC,
        "conditions": {"plain": None, "told": {"interventions": [whisper]}},
    }
    lab.run("experiment", write(lab.home, **fields))
    file = write(lab.home, **fields | {"hours": 1, "questions": "Any news?"})
    found = json.loads(lab.run("experiment", file, "--json"))
    figures = {figure["name"]: figure["values"] for figure in found["figures"]}
    assert figures["Know: golden goat"]["plain"] == [0] and figures["Know: golden goat"]["told"][0] >= 1
    plain = found["conditions"]["plain"][0]
    alone = json.loads(lab.run("report", "story", "--json", "--at", "10:00", "--topic", TOPIC))
    assert (plain["topics"][0], plain["events"]) == (alone["topics"][0], alone["events"])
    assert plain["claims"]["interviews"] == 5
    with lab.records("trial-told-0") as told:
        assert [event["who"] for event in told.events("kind = 'whisper'")] == [[BEN]]

    model.reset()
    lab.run("experiment", file)
    assert model.seen()["tally"] == {}
    assert 'href="trial-told-0.html"' in (lab.home / "trial-report/index.html").read_text(encoding="utf-8")
    assert "--name" in lab.refusal("experiment", write(lab.home, **fields | {"start": "09:05"}))


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"hours": None}, "how long"),
        ({"topcs": ["x"]}, r'trial.yaml:3: .*Did you mean "topics"'),
        ({"conditions": {"a": {"without": "reflexion"}}}, 'Did you mean "reflection"'),
        ({"conditions": {"../up": None}}, "part of file names"),
        ({"interventions": [{"at": "00:30", "resident": "Zed", "whisper": "Hi."}]}, "No resident"),
        ({"interventions": [{"at": "05:00", "announce": "Hi."}]}, "outside the run"),
        ({"interventions": [{"at": "00:30"}]}, "one thing"),
        ({"questions": [{"ask": "Well?", "at": "05:00"}]}, "question is outside the run"),
        ({"questions": [{"ask": "Well?", "choices": ["yes", "Yes"]}]}, "all different"),
        ({"questions": [{"ask": "Well?", "residents": "Zed"}]}, "No resident"),
        ({"topics": "the"}, "names no topic"),
        ({"conditions": {"a": {"residents": ["Ada", "Zed"]}}}, 'condition "a": No resident'),
        ({"conditions": {"a": {"changes": {"Ada": {"trats": "shy"}}}}}, 'Did you mean "traits"'),
        ({"conditions": {"a": {"parameters": {"temperature": 9}}}}, "temperature"),
        ({"conditions": {"a": {"prompts": {"speek": "Hi"}}}}, "does not exist"),
        ({"conditions": {"a": {"retriever": "newest"}}}, "not a retriever"),
    ],
)
def test_a_faulty_experiment_is_refused_before_anything_runs(tmp_path, village, fields, told):
    with pytest.raises(RunError, match=told):
        experiment_plan.read_experiment(str(write(tmp_path, **{"world": str(village), "hours": 1} | fields)))


@pytest.fixture(scope="module")
def full(story):
    return report.measure(story, [TOPIC], {}, END)


@pytest.fixture
def ablated(tmp_path, village, model):
    """The story without a faculty: its report, and its prompts."""

    async def play(name, until, **settings):
        faculties = architecture.without([name])
        (folder := tmp_path / name).mkdir()
        async with rehearse(
            folder, load_world(village), model.env, start=START, faculties=faculties, **settings
        ) as town:
            await town.until(until)
            return town.run.path

    def run(name, until=END, **settings):
        model.behave(talk_share=1)
        with Records(asyncio.run(play(name, until, **settings))) as records:
            recalled = [
                json.loads(numbers) for (numbers,) in records.query("SELECT recalled FROM jobs ORDER BY id")
            ]
            return report.measure(records, [TOPIC], {}, until), recalled

    return run


def purposes(measured):
    return {cost.purpose for cost in measured.cost.by_purpose}


def test_without_reflection_there_are_no_insights(ablated, full):
    measured, _ = ablated("reflection")
    assert measured.insights == 0 < full.insights and "insights" not in purposes(measured)


def test_without_planning_days_are_routine(ablated, full):
    measured, _ = ablated("planning", START + 3600)
    assert {"plan", "steps"} <= purposes(full) - purposes(measured) and measured.cost.actions.model == 0


def test_without_memory_nothing_is_recalled_and_no_news_is_passed_on(ablated):
    measured, recalled = ablated("memory", START + 3600)
    assert measured.repetition.talks and not any(recalled) and measured.topics[0].knew_at_end == 1


def test_without_retrieval_other_memories_reach_the_prompts(ablated, story):
    _, recalled = ablated("retrieval", START + 3600)
    usual = [json.loads(numbers) for (numbers,) in story.query("SELECT recalled FROM jobs ORDER BY id")]
    first = next(numbers for numbers in recalled if len(numbers) > 3)
    assert first == sorted(first, reverse=True) and first not in usual


def test_without_commitments_guests_are_invited_and_promise_nothing(ablated, full):
    supper = ablated("commitments")[0].events[0]
    assert supper.invited and supper.accepted == 0 < full.events[0].accepted


def test_without_routine_nobody_goes_to_work(ablated, full, tmp_path, story):
    ablated("routine", START + 1800)
    with Records(tmp_path / "routine" / "rehearsal.townsfolk") as records:
        kinds = [
            {b.kind for r in run.state(START).residents.values() for b in r.agenda}
            for run in (records, story)
        ]
    assert "work" in kinds[1] - kinds[0]


def test_without_estimates_even_a_small_model_makes_the_decisions(ablated):
    usual, _ = ablated("reflection", START + 1800, llm_judgement="estimate")
    measured, _ = ablated("estimates", START + 4.2 * 3600, llm_judgement="estimate")
    # The rules still step in where an answer is unusable.
    assert (
        measured.cost.decided.estimate == measured.cost.decided.fallbacks < measured.cost.decided.model / 20
    )
    assert usual.cost.decided.estimate > usual.cost.decided.fallbacks
    assert {"rate", "steps"} <= purposes(measured)

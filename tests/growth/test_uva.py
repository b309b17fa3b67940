"""The village, the lore in its files, and what the inspector and the report make of a run there."""

import shutil

import pytest

from tests.support.rehearsal import cast, rehearse
from tests.support.sitting import sheet_of
from townsfolk_server.core import orders, talks
from townsfolk_server.core.state import Utterance
from townsfolk_server.net.residents import detail_of
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.experiments.plan import read_experiment
from townsfolk_server.simulation.opening import RunOptions, prepare_run
from townsfolk_server.study.reports import pages, report
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.load import check_world, find_world
from townsfolk_worlds.maze import Maze
from townsfolk_worlds.routine import routine_day

HEALERS = "Eastern folk were healers before the Sundering."


def test_nineteen_live_in_uva_from_the_first_day_of_year_one(uva):
    assert len(uva.residents) == 19
    assert (uva.calendar.iso(0), uva.calendar.day_name(0)) == ("0001-01-01T00:00:00", "Moonday, Dawnmonth 1")
    assert all(routine_day(uva, sheet, -1, 0) for sheet in uva.residents)


def test_no_way_leads_into_the_east(uva):
    maze = Maze(uva)
    east = [(110, y) for y in range(0, uva.layers.height, 6) if maze.walkable((110, y))]
    assert east and not any(maze.path(uva.entrance, tile) for tile in east)


def test_luvia_is_away_for_three_days_and_nights_each_month(uva):
    luvia = sheet_of(uva, "Luvia")
    days = {day: {b.address.split(":")[1] for b in routine_day(uva, luvia, day, 0)} for day in range(59)}
    assert [day for day, places in days.items() if "West Road" in places] == [13, 14, 15, 44, 45, 46]
    assert days[14] == {"West Road"}


def test_a_dated_habit_is_laid_over_the_everyday_routine(uva):
    gus = sheet_of(uva, "Gus")
    fair = {"activity": "at the fair", "dates": (2,), "months": (2,), "start": 9 * HOUR, "end": 11 * HOUR}
    work = next(habit for habit in gus.habits if "wheat" in habit.activity)
    gus = gus.model_copy(update={"habits": (work.model_copy(update=fair), *gus.habits)})
    at_fair = [d for d in range(62) if any(b.activity == "at the fair" for b in routine_day(uva, gus, d, 0))]
    assert at_fair == [32]


@pytest.mark.parametrize(
    ("file", "right", "wrong", "advice"),
    [
        ("residents/eden-flann.yaml", "{woodcraft: 8}", "{magic: 2}", 'Only these kinds can learn "magic"'),
        ("residents/eden-flann.yaml", "steady hands: 8, ", "", '"carpentry" needs "steady hands"'),
        ("residents/gus-damelle.yaml", "husbandry: 7", "husbandy: 7", 'Did you mean "husbandry"?'),
        ("world.yaml", "  prison: the Bishop's Tower\n", "", 'Name a "prison"'),
        ("world.yaml", "at: Hen Yard / hen", "at: Hen Yard / goose", 'There is no "goose"'),
    ],
)
def test_a_mistake_in_the_lore_is_reported_with_its_line(tmp_path, file, right, wrong, advice):
    folder = shutil.copytree(find_world("uva"), tmp_path / "uva")
    (folder / file).write_text((folder / file).read_text("utf-8").replace(right, wrong), "utf-8")
    (problem,) = check_world(folder).problems
    assert advice in problem.message and problem.file == file and problem.line


def test_the_shipped_experiment_follows_a_forbidden_fact(uva):
    experiment = read_experiment("forbidden")
    assert experiment.spec.interventions[0].whisper in [
        fact.text for fact in uva.lore.domains["the East"].facts
    ]
    assert [trial.built.faculties.secrets for trial in experiment.trials[:2]] == [True, False]


async def test_an_evening_and_a_night_show_in_the_inspector_and_the_report(tmp_path, uva, model):
    model.behave(talk_share=0)
    world, belief = cast(uva, "Eden", "Greta"), "I believe that crows carry messages for the dead."
    async with rehearse(tmp_path, world, model.env, start=21 * HOUR) as town:
        await town.wait(2)
        orders.whisper(town.town, "Greta", HEALERS)
        await town.tell("Greta", "Come to my bonfire at the Village Square tomorrow at 4 pm.")
        for _ in range(12):
            await town.tell("Greta", belief)
        talks.bring_together(town.town, town.resident("Greta"), town.resident("Eden"))
        talks.say(town.town, Utterance(town.resident("Greta").id, f"Between us: {HEALERS}"))
        await town.until(DAY)
        records = await town.records()
        growth = detail_of(town.town, town.resident("Greta"), town.mind("Greta")).growth
        hidden = detail_of(town.town, town.resident("Greta"), None).growth
        measured = report.measure(records, [], {}, DAY)

    assert growth.dreams[0].text and growth.dormant and growth.goals and not hidden.egos
    assert [fact.text for d in growth.knowledge if d.forbidden for fact in d.facts] == [HEALERS]
    assert growth.convictions[0].stance == "private dissent"

    culture = measured.culture
    assert culture.doctrines[0].mean[-1].value < culture.doctrines[0].mean[0].value
    healers = next(fact for domain in culture.domains for fact in domain.facts if fact.text == HEALERS)
    assert [(h.name, h.teller) for h in healers.holders] == [
        ("Greta Flann", ""),
        ("Eden Flann", "Greta Flann"),
    ]
    assert next(b for b in culture.beliefs if b.text == belief).holders[0].teller == "Robin"
    assert [(g.text.split(" at ")[0], g.holders[0].teller) for g in culture.gatherings] == [
        ("a bonfire", "Robin")
    ]
    page = pages.report_page(measured)
    assert "Conviction over time" in page and belief in page


async def test_a_resident_or_a_kind_can_have_a_model_of_their_own(tmp_path, uva, model):
    model.behave(aliases=["grand:70b", "little"])
    world, parts = cast(uva, "Azriel", "Luvia", "Isa", "Gus"), "azriel=grand:70b, knight=little, child=little"
    async with rehearse(tmp_path, world, model.env, start=12 * HOUR, llm_models=parts) as town:
        await town.wait(2)
        planning = list(town.town.state.jobs.values())
        await town.until(max(job.due for job in planning))
        records = await town.records()
        jobs = [(job.id, job.resident) for job in planning]
        used = {(who.split()[0], call.model) for job, who in jobs for call in records.calls("job = ?", [job])}
    assert used == {("Azriel", "grand:70b"), ("Luvia", "little"), ("Isa", "little"), ("Gus", "scripted")}


def test_a_model_for_nobody_is_pointed_out_for_a_new_run_and_a_resumed_one(tmp_path):
    settings = Settings(_env_file=None, llm_models="Azriel=big, knigth=big, child=small")
    note = 'LLM_MODELS names "knigth", which is no resident or kind of resident in Uva.'
    assert prepare_run(tmp_path / "a.townsfolk", RunOptions("live", "uva"), settings) == [note]
    assert prepare_run(tmp_path / "a.townsfolk", RunOptions("live"), settings)[1:] == [note]


def test_a_list_of_models_that_cannot_be_read_is_refused():
    with pytest.raises(ValueError, match="resident=model"):
        ModelSettings(_env_file=None, llm_models="qwen3:14b")

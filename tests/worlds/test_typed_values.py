"""Times, dates, commas and names as people type them: the clean result, or a message with file and line."""

import shutil

import pytest

from townsfolk_server.settings import SettingsError, read_settings
from townsfolk_server.simulation.experiments.plan import read_experiment
from townsfolk_server.study.experiments.interviews import Asking, question_set, spelt_out
from townsfolk_workers.policies.rules.language.invitations import gathering_in
from townsfolk_worlds.calendar import HOUR, clock_time
from townsfolk_worlds.load import check_world, find_world
from townsfolk_worlds.times import parse_span
from townsfolk_worlds.voice import first_person

WREN = "residents/wren-ashby.yaml"


def add_line(town, text):
    town.add(WREN, f"{text}\n")
    return len(town.read(WREN).splitlines())


@pytest.mark.parametrize(
    ("text", "span"),
    [
        *((text, (14, 16)) for text in ("2:00-4:00 pm", "2-4pm", "2pm-4", "from 2 to 4 p.m.", "14-16")),
        *((text, (9, 17)) for text in ("9-5pm", "9am-5", "9:00-5:00", "9-17", "9am - 5:00", "09:00–17:00")),
        ("8-8pm", (8, 20)),
        ("10-12pm", (10, 12)),
        ("12-1pm", (12, 13)),
        ("9-noon", (9, 12)),
        ("11-2am", (23, 26)),
        ("7pm-11:00", (19, 23)),
        ("20:00-2:00", (20, 26)),
        ("10:00-02:00", (10, 26)),
        ("10:00-midnight", (10, 24)),
        ("02:00-4pm", (2, 16)),
        ("7:00-9:00", (7, 9)),
        ("6:00-6:00", (6, 30)),
    ],
)
def test_a_span_shares_its_am_or_pm(text, span):
    assert parse_span(text) == (span[0] * HOUR, span[1] * HOUR)


@pytest.mark.parametrize("text", ["9-5", "2:00-4:00", "9-midnight"])
def test_a_span_that_could_be_by_day_or_by_night_is_refused(town, text):
    line = town.change("world.yaml", "8am-7pm", text)
    assert town.problem().startswith(f"world.yaml:{line}: ") and " pm" in town.problem().replace("9pm", " pm")


def test_places_and_habits_take_such_spans(town):
    town.change("world.yaml", "8am-7pm", "9-5pm")
    add_line(town, "routine: [{do: fishing, when: 2:00-4:00 pm}]")
    (fishing,) = (habit for habit in town.sheet("Wren Ashby").habits if habit.activity == "fishing")
    assert (fishing.start, fishing.end) == (14 * HOUR, 16 * HOUR)
    assert town.load().place["My Town:Kettle Cafe"].hours == (9 * HOUR, 17 * HOUR)


@pytest.mark.parametrize(
    ("wakes", "sleeps", "meant"),
    [
        ("7:00", "11:00", "23:00"),
        ("7am", "12:30", "00:30"),
        ("9:00", "1:00", "01:00"),
        ("22:00", "10:00", "10:00"),
    ],
)
def test_a_bedtime_is_the_one_that_ends_a_day(town, wakes, sleeps, meant):
    add_line(town, f"wakes: {wakes}\nsleeps: {sleeps}")
    assert clock_time(town.sheet("Wren Ashby").sleeps) == meant


def test_a_meal_is_at_its_own_time_of_day(town):
    add_line(town, "meals: {breakfast: 8:00, lunch: 1:00, dinner: 7:30}")
    meals = [clock_time(habit.start) for habit in town.sheet("Wren Ashby").habits if habit.kind == "meal"]
    assert meals == ["08:00", "13:00", "19:30"]


def test_a_bedtime_at_noon_gets_a_warning(town):
    line = add_line(town, "sleeps: 12pm")
    assert town.warnings() == [f"{WREN}:{line}: Wren Ashby is up only from 7am to 12pm. Check the am and pm."]


@pytest.mark.parametrize(
    ("date", "meant"),
    [
        *((date, "2025-05-10T17:00:00") for date in ("2025-05-10", "2025/5/10", "May 10", "10 May")),
        *((date, None) for date in ("2024-05-10", "2025-02-31", "5/10", "10.05.2025")),
    ],
)
def test_news_is_on_its_date_or_is_no_event(town, date, meant):
    add_line(town, f"news: [There is a dance at the Village Green on {date} at 17:00.]")
    world = check_world(town.root).world
    dance = gathering_in(world.residents[-1].news[0], world, 0, "Wren Ashby")
    assert (dance and world.calendar.iso(dance.start)) == meant
    assert bool(town.warnings()) == (date in ("5/10", "10.05.2025"))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("pastimes: [{do: fishing, at: Village Green, days: Mon, Wed}]", "Mon, Wed"),
        ("attributes: {motto: slow, steady, team: blue}", "slow, steady"),
        ("memories: [When it rains, I stay in.]", "When it rains, I stay in."),
        ("secrets: [I like soup, but not fish]", "I like soup, but not fish"),
    ],
)
def test_a_comma_that_cuts_a_value_is_named(town, text, named):
    line = add_line(town, text)
    assert town.problem().startswith(f'{WREN}:{line}: The comma in "{named}"')


def test_a_comma_in_a_ties_summary_is_named(town):
    town.write(
        WREN, "name: Wren Ashby\nhome: Mill House\nties:\n  Nora: {summary: Kind, but always late, warmth: 1}"
    )
    assert town.problem().startswith(f'{WREN}:4: The comma in "Kind, but always late"')


def test_commas_between_whole_values_are_no_fault(town):
    add_line(
        town, "memories: [I like soup, I fear geese, 'Well, I never.']\nlook: {hair: red, top: , extras: hat}"
    )
    assert town.sheet("Wren Ashby").memories == ("I like soup", "I fear geese", "Well, I never.")


@pytest.mark.parametrize(
    "cell",
    [
        "You like soup; When it rains, you stay in; You know 1,000 songs",
        '"You like soup\nWhen it rains, you stay in\nYou know 1,000 songs"',
    ],
)
def test_whispers_keep_their_commas_and_their_lines(town, cell):
    town.add("world.yaml", "whispers: whispers.csv\n")
    town.write("whispers.csv", f"Name,Whisper\nWren Ashby,{cell}\n")
    assert town.sheet("Wren Ashby").memories == (
        "I like soup.",
        "When it rains, I stay in.",
        "I know 1,000 songs.",
    )


@pytest.mark.parametrize(
    ("said", "own"),
    [
        ("Nora admires Wren Ashby as she runs the choir", None),
        ("Nora admires Tomas. He runs the choir.", None),
        ("Nora visits her mother because she is ill.", None),
        ("Nora sings at Kettle Cafe when she is happy.", "I sing at Kettle Cafe when I am happy."),
        ("Nora lends her bicycle to Wren.", "I lend my bicycle to Wren."),
    ],
)
def test_a_pronoun_that_could_be_anothers_leaves_the_words_unchanged(said, own):
    assert first_person(said, "Nora Quill") == (own or said)


def test_ties_to_those_taken_out_of_a_town_are_kept_as_memories(ville, tmp_path):
    root = shutil.copytree(find_world("the_ville"), tmp_path / "three")
    for path in root.glob("residents/*"):
        if not path.name.startswith(("isabella", "john", "klaus")):
            path.unlink()
    found = check_world(root)
    assert not found.problems and any("kept as a memory" in warning.message for warning in found.warnings)
    klaus, before = (next(s for s in w.residents if s.first_name == "Klaus") for w in (found.world, ville))
    (tie,) = (tie for tie in before.ties if tie.person == "Maria Lopez")
    assert tie.summary in klaus.memories and tie not in klaus.ties


def test_an_experiment_is_read_as_typed(tmp_path, ville):
    long = "Why? " * 80
    (tmp_path / "x.yaml").write_text(
        f"hours: 1\nseeds: 0, 1, 2\nquestions: [Memory, '{long}']", encoding="utf-8"
    )
    spec = read_experiment(str(tmp_path / "x.yaml")).spec
    asked = [spelt_out(ville, "Sam Moore", Asking(question=question.ask)) for question in spec.questions]
    assert spec.seeds == [0, 1, 2] and asked[1][0].text == long.strip()
    assert len(asked[0]) == len(question_set()["memory"]) > 1


def test_a_budget_may_have_thousands_marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_settings(llm_token_budget="2,000,000").llm_token_budget == 2_000_000
    with pytest.raises(SettingsError, match="2,50"):
        read_settings(llm_cost_budget="2,50")

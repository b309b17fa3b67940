import signal
import subprocess
import sys
from datetime import datetime, timedelta

import psutil
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import townsfolk as library
from tests.library.scripts import run_script
from tests.study.village import ADA, BEN, CAFE, CORA, DAN, EVE, everything_in
from tests.support.hamlet import GARDENER
from tests.support.processes import eventually
from townsfolk_server.runs.records import Records

NINE = datetime(2025, 5, 5, 9)


def test_time_passes_only_when_asked_and_a_resumed_run_goes_on_as_an_unbroken_one(simulate):
    with simulate() as town:
        assert town.now == NINE
        town.run(minutes=10.01)
        town.run(until="09:30")
        assert town.now == town.recording.end == NINE + timedelta(minutes=30)
        with pytest.raises(library.InputError, match="in the past"):
            town.run(until=NINE)
    with pytest.raises(library.RunError, match="closed"):
        town.run(minutes=1)
    with simulate(None, start=None) as town, simulate(run="whole", workers=1, redis="none") as whole:
        town.run(until=NINE + timedelta(hours=1))
        whole.run(hours=1)
    with Records(town.path) as broken, Records(whole.path) as unbroken:
        assert broken.events("kind = 'line'") and everything_in(broken) == everything_in(unbroken)


async def test_it_works_inside_a_running_loop(simulate):
    town = simulate(residents=[ADA])
    assert town.say("ada", "Good morning.").text
    assert town.recording.report("harvest supper")["topics"][0]["matching"] == "meaning"


def test_lines_in_a_row_are_one_conversation_which_ends_in_silence_while_the_visitor_stays(simulate):
    town = simulate(residents=[ADA])
    replies = [
        town.say(ADA, text, by="Robin") for text in ("Hello.", "I keep bees.", "Goodbye.", "One more thing.")
    ]
    lines = town.recording.table("lines")
    assert [line["text"] for line in lines[1::2]] == [reply.text for reply in replies]
    assert {line["talk"] for line in lines} == {1} and [line["source"] for line in lines[:2]] == [
        "visitor",
        "model",
    ]
    assert town.resident(ADA).action == "talking with Robin"
    town.run(minutes=10)
    assert "talking" not in town.resident(ADA).action
    robin = town.visitor("Robin")
    assert robin.address == town.resident(ADA).address
    robin.go_to("kettle cafe")
    assert robin.address == CAFE
    robin.leave()
    assert robin.address is None


def test_a_resident_answers_in_mid_talk_and_while_hurrying_to_a_promise(simulate, townsfolk, model):
    town = simulate(changes={ADA: {"routine": GARDENER["routine"]}})
    while "talking with" not in town.resident(BEN).action:
        town.run(minutes=1)
    model.behave(replies={"Sorry to interrupt": '{"say": "Not at all.", "end": false}'})
    assert town.say(BEN, "Sorry to interrupt.", by="Robin").text == "Not at all."
    model.behave(replies={})
    asked = next(line for line in town.recording.table("lines") if line["speaker"] == "Robin")
    assert len(asked["listeners"].split("; ")) == 2
    town.run(until="11:40")
    while "supper" not in (ada := town.resident(ADA)).action:
        town.run(minutes=0.25)
    assert ada.address != CAFE and town.say(ADA, "Where are you off to?", by="Robin").text
    town.run(until="12:20")
    (supper,) = town.resident(ADA).commitments
    assert (supper.place, supper.start, supper.status) == (CAFE, NINE.replace(hour=12), "attended")
    town.visitor("Robin").go_to(CAFE)
    town.survey("How is the supper?")
    town.run(minutes=10)
    town.close()
    assert "same events" in townsfolk.run("simulate", "--repeat", "study", LLM_MODEL="none").stdout


def test_a_survey_changes_nothing_and_knows_of_a_whisper_at_once(simulate, model):
    town = simulate()
    town.whisper(BEN, "You won a golden goat.")
    before = [town.resident(name) for name in town.residents]
    model.behave(replies={"Choose from": '{"choice": "ada hill"}'})
    rows = town.survey("Who has the best marrows?", choices=[ADA, "nobody"])
    assert [row["resident"] for row in rows] == [ADA, BEN, CORA, EVE, DAN]
    assert all(row["answer"] == ADA and row["source"] == "model" for row in rows)
    assert town.interview("Ben", "What about the golden goat that you won?")
    assert any(
        "I won a golden goat" in prompt and "that you won?" in prompt for prompt in model.seen()["prompts"]
    )
    assert [town.resident(name) for name in town.residents] == before
    assert len(town.survey("Well?", residents=["Ada", "Eve"])) == 2
    assert len(town.recording.table("answers")) == 8


def test_a_new_run_does_not_inherit_the_answers_of_a_deleted_one(simulate):
    with simulate(residents=[ADA]) as town:
        assert town.interview(ADA, "Well?") and town.recording.table("answers")
    town.path.unlink()
    assert simulate(residents=[ADA]).recording.table("answers") == []


def test_closing_gives_the_process_its_numeric_threads_back(simulate):
    with threadpool_limits(2, "blas"):
        simulate(residents=[ADA]).close()
        assert {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"} == {2}


def test_announcements_and_objects_reach_minds(simulate):
    town = simulate(residents=[ADA])
    town.announce("The bridge is closed.")
    town.set_object(next(place for place in town.places if place.endswith("park garden")), "flooded")
    town.run(minutes=20)
    remembered = " ".join(memory.text for memory in town.resident(ADA).memories)
    assert "bridge is closed" in remembered and "flooded" in remembered


def test_a_cast_is_cut_changed_and_made_in_code(simulate):
    zoe = {
        "name": "Zoe Lark",
        "traits": "bold",
        "ties": {"Ada": "Ada is my aunt."},
        "attributes": {"team": "red"},
    }
    changes = {"Ada": {"traits": "grumpy", "ties": {"Ben": {"summary": "Ben is a bore.", "warmth": -2}}}}
    town = simulate(residents=["Ben", zoe, "Ada"], changes=changes)
    town.run(minutes=2)
    people = {row["resident"]: (row["traits"], row["team"]) for row in town.recording.table("residents")}
    assert people == {ADA: ("grumpy", None), BEN: ("", None), "Zoe Lark": ("bold", "red")}
    ties = {(row["resident"], row["person"]): row["warmth"] for row in town.recording.table("ties")}
    assert ties == {(ADA, BEN): -2, (BEN, ADA): 1, ("Zoe Lark", ADA): 1}
    town.close()
    with pytest.raises(library.InputError, match="differs in the cast"):
        simulate(residents=["Ben"])


@pytest.mark.parametrize(
    ("options", "error", "told"),
    [
        ({"world": "atlantis"}, library.InputError, "no world called"),
        ({"start": "soon"}, library.InputError, "not a moment"),
        ({"seed": -1}, library.InputError, "seed"),
        ({"residents": ["Ada Hil"]}, library.InputError, "did you mean Ada Hill"),
        ({"residents": "Ada"}, library.InputError, "is a list"),
        ({"residents": [{"name": "Zoe", "home": "Castle"}]}, library.InputError, 'no "Castle"'),
        ({"changes": {"Ada": {"ties": {"Zed": "A friend."}}}}, library.InputError, "Zed"),
        ({"without": "reflexion"}, library.InputError, 'Did you mean "reflection"'),
        ({"settings": {"LLM_CONTXT": 2048}}, library.InputError, 'Did you mean "LLM_CONTEXT"'),
        ({"model": "no-such-model"}, library.ModelError, "no-such-model"),
    ],
)
def test_a_simulation_that_cannot_open_says_why_and_leaves_no_run(simulate, townsfolk, options, error, told):
    with pytest.raises(error, match=told):
        simulate(**options)
    assert not townsfolk.path_of("study").exists()


def test_an_embedding_model_that_fails_leaves_the_name_free(simulate, model, townsfolk):
    with pytest.raises(library.ModelError, match="EMBEDDING_BASE_URL"):
        simulate(settings={"EMBEDDING_BASE_URL": f"{model.url}/none/v1"})
    assert not townsfolk.path_of("study").exists()


def test_a_refused_call_changes_nothing(simulate):
    town = simulate()
    for call, error, told in (
        (lambda: town.say(DAN, "Wake up."), library.RefusedError, "asleep"),
        (lambda: town.say(ADA, "Hello.", by="ben moss"), library.InputError, "is a resident"),
        (lambda: town.say(ADA, " "), library.InputError, "text"),
        (lambda: town.say(ADA, None), library.InputError, "text"),
        (lambda: town.whisper("Zed", "Hello."), library.InputError, "No resident"),
        (lambda: town.visitor("Robin").go_to("Kettle Caff"), library.InputError, "Kettle Cafe"),
        (lambda: town.survey("Well?", choices="yes"), library.InputError, "choices"),
        (lambda: town.run(), library.InputError, "how long"),
        (lambda: town.run(hours=float("nan")), library.InputError, "hours"),
        (lambda: simulate(), library.RunError, "Another Townsfolk"),
    ):
        with pytest.raises(error, match=told):
            call()
    assert town.now == NINE and town.recording.table("events") == town.recording.table("interventions") == []


def test_a_model_that_goes_down_raises_and_the_town_goes_on_once_it_is_back(simulate, model):
    town = simulate(residents=[ADA], patience=0)
    model.behave(status=500)
    with pytest.raises(library.ModelError):
        town.interview(ADA, "Hello?")
    model.behave(status=200)

    def is_back():
        try:
            return town.interview(ADA, "Hello?")
        except library.ModelError:
            return ""

    assert eventually(is_back)


@pytest.mark.skipif(sys.platform == "win32", reason="It sends SIGINT.")
def test_ctrl_c_stops_a_call_saves_the_run_and_leaves_no_process(townsfolk, village, model):
    script = f"""
import townsfolk
with townsfolk.Simulation({str(village)!r}, run="study", start="09:00", workers=1, redis="none") as town:
    town.run(minutes=5)
    try:
        print("running", flush=True)
        town.run(days=300)
    except KeyboardInterrupt:
        print(town.now.year, flush=True)
    town.run(days=300)
"""
    options = {
        "env": townsfolk.env,
        "cwd": townsfolk.home,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.PIPE,
    }
    process = subprocess.Popen([sys.executable, "-c", script], text=True, **options)
    townsfolk.children.append(process)
    assert process.stdout.readline() == "running\n"
    children = psutil.Process(process.pid).children(recursive=True)
    with Records(townsfolk.path_of("study")) as records:
        for expected in ("2025\n", ""):
            saved = records.last_time()
            eventually(lambda saved=saved: records.last_time() > saved + 1200)
            process.send_signal(signal.SIGINT)
            assert process.stdout.readline() == expected
    assert process.communicate(timeout=60)[1].strip().endswith("KeyboardInterrupt")
    assert children and not any(child.is_running() for child in children)


@pytest.mark.parametrize("workers", ["", "workers=1, redis='none'"])
def test_a_script_that_never_closes_its_town_ends_quietly(townsfolk, village, workers):
    script = f"import townsfolk\ntown = townsfolk.Simulation({str(village)!r}, run='study', {workers})\n"
    run_script(townsfolk, f"{script}town.run(minutes=1.5)")
    with Records(townsfolk.path_of("study")) as records:
        assert records.last_time() == 90


def test_a_slow_call_shows_progress(simulate, model, capsys):
    town = simulate(residents=[ADA], progress=True)
    model.behave(latency=0.8)
    town.run(minutes=30)
    assert "Day 1 09:" in capsys.readouterr().err

import pytest

import townsfolk as library
from tests.study.village import ADA, BEN
from townsfolk import Architecture

OWN = """
import pathlib, townsfolk
pathlib.Path("imported").touch()

class Bees(townsfolk.Retriever):
    def retrieve(self, query):
        return [memory for memory in query.memories if "bees" in memory.text]
"""


class Only(library.Retriever):
    def __init__(self, word):
        self.word = word

    def retrieve(self, query):
        return [memory for memory in query.memories if self.word in memory.text]


class Homesick(library.Faculty):
    def describe(self, thinking):
        return "I long for the sea."


class Broken(library.Retriever):
    def retrieve(self, query):
        raise KeyError("oops")


def prompt_for(town, name):
    town.interview(name, "What do you remember?")
    return [call["prompt"] for call in town.recording.table("calls") if call["purpose"] == "interview"][-1]


def test_each_group_has_its_own_retriever_faculty_and_prompt(simulate):
    wording = "{% block user %}An interviewer asks, in our own words: {{ question }} JSON{% endblock %}"
    town = simulate(
        architecture=[
            Architecture(residents=["Ada"], retriever=Only("bees"), faculties=[Homesick()]),
            Architecture(retriever=Only("marrows")),
            Architecture(residents=["Cora"], prompts={"interview": wording}),
        ]
    )
    town.run(minutes=2)
    ada, ben, cora = (prompt_for(town, name) for name in ("Ada", "Ben", "Cora"))
    assert "kept bees" in ada and "prize for marrows" not in ada and "best marrows" in ben
    assert ["long for the sea" in prompt for prompt in (ada, ben, cora)] == [True, False, False]
    assert ["our own words" in prompt for prompt in (ada, ben, cora)] == [False, False, True]
    assert len({part["name"] for part in town.recording.manifest["parts"]}) == 3


def test_a_policy_parameters_and_ablations_can_be_for_some_and_need_no_code(simulate):
    minds = [
        Architecture(parameters={"temperature": 0.2, "talk_rounds": 2}),
        Architecture(residents=["Ada"], policy="rules", parameters={"temperature": 1.5}),
        Architecture(residents=["Ben"], without="planning"),
    ]
    with simulate(residents=["Ada", "Ben", "Cora"], architecture=minds, workers=1, redis="none") as town:
        town.run(minutes=40)
    asked = {name.split()[0]: set() for name in town.recording.residents} | {"": set()}
    for call in town.recording.table("calls"):
        asked[call["resident"].split(" ")[0]].add(call["purpose"])
    assert "memo" in asked["Ada"] - asked["Ben"] - asked["Cora"]
    assert {"plan", "steps"} <= asked["Cora"] - asked["Ben"]
    manifest = town.recording.manifest
    assert manifest["sampling"] == {
        "everyone": {"temperature": 0.2, "top_p": None},
        ADA: {"temperature": 1.5},
    }
    assert (
        manifest["without"] == {BEN: ["planning"]} and manifest["parameters"]["everyone"]["talk_rounds"] == 2
    )
    simulate(architecture=minds).close()
    with pytest.raises(library.InputError, match="Ada Hill's parameters"):
        simulate(architecture=Architecture(parameters={"temperature": 0}))


def test_code_that_a_run_names_is_imported_only_with_the_flag(simulate, townsfolk):
    (townsfolk.home / "own_bees.py").write_text(OWN, encoding="utf-8")
    mark, named = townsfolk.home / "imported", Architecture(retriever="own_bees:Bees")
    with pytest.raises(library.RunError, match="allow_code=True"):
        simulate(architecture=named)
    assert not mark.exists() and not townsfolk.path_of("study").exists()
    with simulate(residents=[ADA, BEN], architecture=named, allow_code=True) as town:
        town.run(minutes=20)
    mark.unlink()

    with pytest.raises(library.RunError, match="own_bees:Bees"):
        simulate()
    commands = (
        ("simulate", "--repeat", "study"),
        ("interview", "study", "Ada", "Well?"),
        ("simulate", "--run", "study", "--hours", 0.5),
    )
    for command in (*commands, ("serve", "--run", "study", "--no-open", "--port", 0)):
        assert "--allow-code" in townsfolk.run(*command, check=False).stderr
    townsfolk.run("report", "study")
    assert (
        "own_bees:Bees" in (townsfolk.home / "study.html").read_text(encoding="utf-8") and not mark.exists()
    )
    for command, told in zip(commands, ("same events", "kept bees", "Done"), strict=True):
        assert told in townsfolk.run(*command, "--allow-code").stdout
    (townsfolk.home / "own_bees.py").write_text(OWN.replace('"bees"', '"marrows"'), encoding="utf-8")
    assert "source of own code" in townsfolk.run(*commands[0], "--allow-code", check=False).stderr


def test_a_fault_in_own_code_stops_the_run_and_is_not_covered_by_fallbacks(simulate):
    town = simulate(residents=[ADA], architecture=Architecture(retriever=Broken()))
    with pytest.raises(library.RunError, match="oops"):
        town.run(hours=1)
    assert not any(row["fallback"] for row in town.recording.table("decisions"))
    assert "in retrieve" in town.path.with_suffix(".log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"architecture": Architecture(retriever=len)}, "subclass townsfolk.Retriever"),
        ({"architecture": Architecture(retriever=Only)}, "without arguments"),
        ({"architecture": Architecture(policy="clever")}, '"model" or "rules"'),
        ({"architecture": Architecture(parameters={"temprature": 0})}, 'Did you mean "temperature"'),
        ({"architecture": Architecture(prompts={"plan": "{{ 1 + 1 }}"})}, "The prompt plan"),
        ({"architecture": Architecture(residents=["Zed"])}, "No resident"),
        ({"architecture": {"retriever": None}}, "not a townsfolk.Architecture"),
        ({"architecture": Architecture(faculties=[Homesick()]), "workers": 2}, "leave out workers"),
    ],
)
def test_a_faulty_architecture_is_refused(simulate, options, told):
    with pytest.raises(library.InputError, match=told):
        simulate(**options)

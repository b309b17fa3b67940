"""The examples, as they are written, on the scripted model."""

import re

import nbformat
from nbclient import NotebookClient

from tests.library.scripts import FIRST_EXAMPLE, run_script
from tests.support.processes import ROOT


def example(townsfolk, name):
    return run_script(townsfolk, (ROOT / "examples" / name).read_text(encoding="utf-8"))


def test_the_first_example_of_the_manual(townsfolk):
    check = "print(bool(reply.text), 'Robin' in klaus.action, len(recording.table('answers')))"
    assert run_script(townsfolk, f"import pandas\n{FIRST_EXAMPLE}{check}") == "True True 26\n"


def test_a_rumour_is_followed_from_its_source(townsfolk, model):
    model.behave(talk_share=1)
    printed = example(townsfolk, "rumour.py")
    assert re.match(r"08:\d\d Isabella Rodriguez \(whispered\)", printed) and "heard from Isabella" in printed


def test_a_custom_retriever_decides_what_reaches_the_prompt(townsfolk):
    usual, hearsay = example(townsfolk, "retriever.py").split("With the retriever")
    assert "library closes" in usual and "library closes" not in hearsay


def test_a_survey_is_taken_before_and_after_news(townsfolk, model):
    model.behave(replies={"Choose from": '{"choice": "no"}'})
    assert example(townsfolk, "survey.py").startswith("Before: {'no': 4}\nAfter: {'no': 4}\n")
    asked = [prompt for prompt in model.seen()["prompts"] if "Choose from" in prompt]
    assert ["sell the land" in prompt for prompt in asked] == [False] * 4 + [True] * 4


def test_the_notebook_runs_in_a_kernel(townsfolk):
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600).execute(env=townsfolk.env, cwd=str(townsfolk.home))
    shown = [
        output.get("data", {}).get("text/html", "")
        for cell in notebook.cells
        for output in cell.get("outputs", ())
    ]
    assert any("<table" in html and "Robin" in html for html in shown)

"""Who has heard a claim, who remembers it and who believes it, in recorded runs."""

import contextlib
import shutil

import msgpack
import pytest

from tests.study.village import ADA, BEN, CORA, DAN, END, EVE, TOPIC
from tests.support.rehearsal import rehearse
from townsfolk_server.core import orders
from townsfolk_server.runs import writer
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.storage import entries, rewriting
from townsfolk_server.study.reports import pages, report
from townsfolk_server.study.rumours.trails import Tracer
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.load import load_world

LAYOFFS = "Acme is going to lay off staff"


def trail_in(records, topic, at=None):
    return Tracer(records, at or records.last_time()).trail(topic, {})


def names(knowers, having="name"):
    return {knower.name for knower in knowers if getattr(knower, having)}


@pytest.fixture
async def town(tmp_path, village, model):
    """The village at work in its garden, where nobody starts a talk."""
    model.behave(talk_share=0)
    async with rehearse(tmp_path, load_world(village), model.env, start=9 * HOUR) as town:
        town.town.greetings_left = 0
        await town.wait(5)
        yield town


@pytest.mark.parametrize(
    "topic", ["Ben's supper", "Cora is having a harvest supper", "supper at Village Green"]
)
def test_the_wrong_person_or_place_gives_nobody_and_the_near_match_can_be_traced(story, topic):
    trail = trail_in(story, topic)
    assert trail.knowers == trail.denials == []
    near = trail.near[0]
    assert near.topic.startswith(f"{ADA} is having a {TOPIC}")
    assert near.heard == len(trail_in(story, near.topic).knowers) == 4


def test_those_who_heard_a_claim_have_heard_the_contrary_of_its_denial(story):
    trail = trail_in(story, "Ada is not having a harvest supper")
    assert trail.knowers == [] and names(trail.denials) == {ADA, BEN, CORA, EVE}


async def test_whoever_heard_only_a_denial_does_not_know_the_claim(town):
    orders.announce(town.town, "Acme is NOT going to lay off staff.")
    at_once = trail_in(await town.records(), LAYOFFS)
    await town.wait(30)
    later = trail_in(await town.records(), LAYOFFS)
    for trail in (at_once, later):
        assert (trail.knowers, trail.believing, len(trail.denials)) == ([], 0, 5)
    assert len(trail_in(await town.records(), "layoffs").denials) == 5
    assert names(at_once.denials, "remembers") == set() and ADA in names(later.denials, "remembers")


async def test_a_later_denial_ends_belief_but_not_the_memory(town):
    orders.announce(town.town, f"{LAYOFFS}.")
    await town.wait(30)
    before = town.run.now()
    await town.wait(1)
    orders.announce(town.town, "There will be no layoffs at Acme.")
    await town.wait(30)
    records = await town.records()
    early, late = trail_in(records, LAYOFFS, before), trail_in(records, LAYOFFS)
    assert (len(early.knowers), early.told, early.denials) == (5, 5, []) and ADA in names(
        early.knowers, "believes"
    )
    assert (len(late.knowers), len(late.denials), late.believing) == (5, 5, 0)
    assert late.remembering >= early.believing
    page = pages.report_page(report.measure(records, [LAYOFFS, "Ben's supper"], {}, records.last_time()))
    assert "5 have heard the contrary" in page and "A near match" in page


async def test_a_question_tells_nobody_until_it_is_answered(town, model):
    await town.tell("Ben", "Is Dan selling his goat?")
    asked = trail_in(await town.records(), "Dan is selling his goat")
    assert asked.knowers == [] and BEN in asked.questioned and DAN not in asked.questioned

    model.behave(replies={"selling his goat": '{"say": "Yes, he is.", "end": false}'})
    assert await town.tell("Cora", "Is Dan selling his goat?") == ["Yes, he is."]
    source = trail_in(await town.records(), "Dan is selling his goat").knowers[0]
    assert (source.name, source.origin, source.memory) == (CORA, "said", None)


async def test_hearsay_does_not_change_what_someone_knows_of_themselves(town):
    orders.announce(town.town, "Ada is not having a harvest supper.")
    await town.wait(10)
    trail = trail_in(await town.records(), "Ada is having a harvest supper")
    assert ADA in names(trail.denials) and names(trail.knowers, "believes") == {ADA}


@pytest.fixture
def edited(story_file, tmp_path):
    """Ben in the story's trail, with his memories of the supper changed, or an entry added about them."""

    def trail(changes=None, entry=None):
        path = shutil.copy(story_file, tmp_path / "edited.townsfolk")
        with contextlib.closing(writer.connect(path)) as db, db:
            rows = db.execute("SELECT id, entry FROM entries WHERE resident = ? AND kind = 'memory'", [BEN])
            memories = {row: msgpack.unpackb(packed) for row, packed in rows.fetchall()}
            memories = {row: memory for row, memory in memories.items() if "supper" in str(memory)}
            changed = {row: msgpack.packb(memory | (changes or {})) for row, memory in memories.items()}
            rewriting.rewrite(db, "entries", changed)
            if entry:
                fields = {"t": entry, "memories": [memory["id"] for memory in memories.values()], "time": END}
                entries.insert(db, [(BEN, 9999, END, entry, msgpack.packb(fields))])
        with Records(path) as records:
            return next(knower for knower in trail_in(records, TOPIC, END).knowers if knower.name == BEN)

    return trail


@pytest.mark.parametrize(
    ("changes", "entry", "remembers", "believes"),
    [
        (None, None, True, True),
        (None, "forgot", False, False),
        (None, "retracted", True, False),
        ({"text": "Ada said something.", "news": "", "claim": ""}, None, False, False),
        (
            {
                "text": "Ada said something.",
                "news": "",
                "claim": "Ada is giving a harvest supper.",
                "stance": "holds",
            },
            None,
            True,
            True,
        ),
        ({"claim": "Ada is giving a harvest supper.", "stance": "doubts"}, None, True, False),
    ],
    ids=["as it was", "dormant", "retracted", "never stored", "stored as a claim", "doubted"],
)
def test_having_heard_is_told_apart_from_remembering_and_believing(
    edited, changes, entry, remembers, believes
):
    ben = edited(changes, entry)
    assert (ben.origin, ben.told, ben.remembers, ben.believes) == ("heard", True, remembers, believes)

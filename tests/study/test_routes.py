import contextlib
import shutil

import pytest

from tests.study.village import ADA, BEN, CAFE, DAN, END, START, SUPPER, TOPIC
from tests.support.processes import TOKEN, ScriptedModel, ServedTown, Townsfolk, eventually
from tests.support.visitor import Visitor
from townsfolk_server.study.reading.playback import Playhead

MIND_ROUTES = (
    *(f"/api/residents/{ADA}/{route}" for route in ("memories", "search?q=bees", "evidence/2")),
    *("/api/why/1", "/api/graph", "/api/rumour?q=bees", "/api/occasions"),
)


class Replayed(ServedTown):
    def __init__(self, townsfolk, run):
        super().__init__(townsfolk, (), {})
        self._arguments = ("replay", run, "--no-open", "--port", self.port)

    def start(self):
        with self._log.open("ab") as log:
            return self.launch(
                Townsfolk.command(*self._arguments), env=self._townsfolk.env, stdout=log, stderr=log
            )


def shelve(townsfolk, story_file):
    townsfolk.path_of("story").parent.mkdir()
    shutil.copy(story_file, townsfolk.path_of("story"))
    townsfolk.path_of("broken").write_bytes(b"not a run" * 999)


@pytest.fixture(scope="module")
def replay(tmp_path_factory, story_file):
    """With no model named, and none needed."""
    townsfolk = Townsfolk(tmp_path_factory.mktemp("replay"), {})
    shelve(townsfolk, story_file)
    shutil.copy(story_file, townsfolk.home / "outside.townsfolk")
    with Replayed(townsfolk, "story") as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture(scope="module")
def live(tmp_path_factory, story_file, village):
    """A live village, paused some way into its day, with `story` on its shelf."""
    with (
        ScriptedModel() as model,
        contextlib.closing(Townsfolk(tmp_path_factory.mktemp("live"), model.env)) as command,
    ):
        shelve(command, story_file)
        town = command.serve("--world", village, "--run", "today", "--start", "09:00")
        town.model, town.path = model, command.path_of("today")
        town.admin("clock", step=1200)

        def is_still():
            health = town.admin("health")
            return health["status"]["paused"] and health["costs"] and not health["queued"] + health["running"]

        eventually(is_still)
        eventually(lambda: town.get("/api/timeline")["last"] == town.get("/api/status")["seconds"])
        eventually(lambda: town.get(f"/api/residents/{ADA}")["memory_count"])
        yield town
        assert "Traceback" not in town.output() + town.path.with_suffix(".log").read_text(encoding="utf-8")


def interview(town, name, question, **query):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    return town.http.post(
        f"/api/residents/{name}/interview", json={"question": question}, params=query, headers=headers
    )


def test_a_recording_plays_by_itself_and_seeks_like_the_live_stream(replay, story):
    with Visitor(replay) as viewer:
        assert viewer.heard[-1] == {
            "t": "playback",
            "live": False,
            "run": "story",
            "first": START,
            "last": END,
        }
        viewer.send("seek", time=SUPPER - 900, speed=6000)
        viewer.until(lambda: viewer.clock["time"] == END and viewer.clock["speed"] == 0)
        assert viewer.bodies == Playhead(story, END).scene.bodies
        assert "arrival" in [event["kind"] for event in viewer.events]
        assert viewer.join("Robin")["t"] == "refused"


def test_the_feed_pages_through_everything_once_and_filters(replay, story):
    events, before = [], {}
    while True:
        page = replay.get("/api/feed", kinds="line,promise", limit=7, **before)
        events += page["events"]
        if page["before"] is None:
            break
        before = {"before": page["before"]}
    expected = story.query("SELECT text FROM events WHERE kind IN ('line', 'promise') ORDER BY id DESC")
    assert [(event["text"],) for event in events] == expected
    chosen = replay.get("/api/feed", who=BEN, place="Hamlet:Kettle Cafe")["events"]
    assert chosen and all(BEN in event["who"] and event["address"] == CAFE for event in chosen)
    for nothing in ({"who": "Ben"}, {"place": "Hamlet:Kettle"}, {"place": "%"}, {"who": "' OR 1=1 --"}):
        assert replay.get("/api/feed", **nothing)["events"] == []


def test_why_leads_from_a_line_to_the_prompt_and_answer_behind_it(replay):
    row = replay.get("/api/talks", who=ADA)["talks"][-1]
    line = replay.get(f"/api/talks/{row['talk']}")["lines"][0]
    why = replay.get(f"/api/why/{line['why']}")
    assert line["text"] == row["opening"] and why["resident"] == line["who"][0]
    assert line["text"][:30] in why["calls"][-1]["answer"] and why["calls"][-1]["prompt"]
    assert replay.get(f"/api/talks/{row['talk']}", at=line["time"])["line_count"] == 1 < row["line_count"]


def test_an_insight_opens_into_the_memories_that_it_cites(replay):
    insight = replay.get("/api/feed", kinds="insight")["events"][0]
    mind = f"/api/residents/{insight['who'][0]}"
    thought = next(
        m for m in replay.get(f"{mind}/memories", kind="thought")["memories"] if m["text"] == insight["text"]
    )
    tree = replay.get(f"{mind}/evidence/{thought['id']}")
    assert [branch["memory"]["id"] for branch in tree["evidence"]] == thought["evidence"] != []
    assert (
        replay.http.get(f"{mind}/evidence/{thought['id']}", params={"at": insight["time"] - 1}).status_code
        == 404
    )


def test_the_past_is_shown_as_it_was(replay):
    early, late = (replay.get(f"/api/residents/{BEN}", at=at) for at in (START + 70, SUPPER + 1200))
    assert early["memory_count"] < late["memory_count"] and early["tile"] != late["tile"]
    assert [len(replay.get("/api/rumour", q=TOPIC, at=at)["knowers"]) for at in (START + 70, END)] == [1, 4]
    assert replay.get("/api/occasions", at=SUPPER - 60)["coming"][0]["host"] == ADA
    assert replay.get("/api/occasions")["coming"] == []
    assert SUPPER in [
        mark["time"] for mark in replay.get("/api/timeline")["marks"] if mark["kind"] == "gathering"
    ]


def test_search_goes_by_meaning_with_a_worker_and_by_words_without(replay, live):
    for server, matching in ((replay, "words"), (live, "meaning")):
        found = server.get("/api/residents/ada/search", q="grandmother's bees", run="story")
        best = found["hits"][0]
        assert (
            found["matching"] == matching
            and "bees" in best["memory"]["text"]
            and best["relevance"] == pytest.approx(1)
        )
        assert best["score"] == pytest.approx(0.5 * best["recency"] + 3 + 2 * best["importance"], abs=1e-3)
    assert interview(replay, ADA, "Hello?").status_code == 503


def test_alices_routes_answer_in_its_shapes(replay):
    (listed,) = replay.get("/api/replays")
    meta, steps = replay.get("/api/replay/story/meta"), replay.get("/api/replay/story/movements")
    assert listed == meta | {"name": "story"}
    assert list(meta) == [
        "sim_name",
        "start_date",
        "sec_per_step",
        "persona_names",
        "total_steps",
        "created_at",
    ]
    assert list(steps) == [str(n) for n in range(1, meta["total_steps"] + 1)]
    assert list(steps["1"]) == meta["persona_names"]
    assert "error" in replay.http.get("/api/replay/nothing/meta").json()


def test_a_run_is_reached_only_by_a_name_on_the_shelf(replay):
    assert [row["name"] for row in replay.get("/api/runs")] == ["story"]
    for name in ("../outside", "../outside.townsfolk", "..\\outside", "*", "story\0"):
        assert replay.http.get("/api/feed", params={"run": name}).status_code == 404
    damaged = replay.http.get("/api/feed", params={"run": "broken"})
    assert damaged.status_code == 409 and "townsfolk" not in damaged.text
    for path in ("/api/feed?at=nan", f"/api/why/{10**30}", "/api/rumour?q=+", "/api/feed?kinds=x"):
        assert replay.http.get(path).status_code in (400, 422)


def test_a_viewer_rewinds_a_live_town_visits_another_run_and_returns(live):
    now = live.get("/api/status")["seconds"]
    with Visitor(live) as viewer:
        present = dict(viewer.bodies)
        for run, time in (("", START + 30), ("story", SUPPER)):
            viewer.send("seek", time=time, run=run)
            assert viewer.expect("playback")["run"] == (run or "today")
            assert viewer.expect("key")["clock"]["time"] == time
        viewer.send("seek", time=0, run="nothing")
        assert viewer.expect("refused")["code"] == "run"
        assert viewer.expect("playback")["live"]
        assert viewer.expect("key")["clock"]["time"] == pytest.approx(now, abs=0.01)
        assert viewer.bodies == present


def test_an_interview_draws_on_the_mind_of_its_moment_and_leaves_no_trace(live):
    before = live.get(f"/api/residents/{ADA}")
    answer = interview(live, "Ada", "Who kept bees behind the mill?").json()
    assert "grandmother" in answer["answer"] and any("bees" in m["text"] for m in answer["memories"])
    for at, knows in ((START + 70, False), (END, True)):
        other = interview(live, BEN, "What about the harvest supper?", run="story", at=at).json()
        assert any(TOPIC in memory["text"] for memory in other["memories"]) == knows
    again = interview(live, "Ada", "Who kept bees behind the mill?").json()
    assert again["memories"] == answer["memories"] and live.get(f"/api/residents/{ADA}") == before


def test_interviews_are_rationed_for_all_but_the_admin(live):
    answers = []
    eventually(
        lambda: (
            answers.append(live.http.post(f"/api/residents/{DAN}/interview", json={"question": "Well?"}))
            or answers[-1].status_code == 429
        )
    )
    assert answers[0].status_code == 200 and answers[-1].headers["Retry-After"]
    assert interview(live, DAN, "Well?").status_code == 200


def test_hidden_minds_stay_hidden_in_every_run_and_route_but_for_the_admin(live):
    live.admin("door", minds_hidden=True, shared_runs=["story"])
    try:
        for route in MIND_ROUTES:
            for path in (route, f"{route}{'&' if '?' in route else '?'}run=story"):
                assert live.http.get(path).status_code == 403
            assert live.http.get(path, headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
        assert live.http.post(f"/api/residents/{ADA}/interview", json={"question": "?"}).status_code == 403
        assert live.get(f"/api/residents/{ADA}", run="story", at=SUPPER)["memories"] == []
        assert live.get("/api/feed", run="story", kinds="insight,plan,promise")["events"] == []
        assert "insight" not in {mark["kind"] for mark in live.get("/api/timeline", run="story")["marks"]}
        with Visitor(live) as viewer:
            viewer.send("seek", time=START, run="story", speed=3000)
            viewer.until(lambda: viewer.clock["time"] > START + 3600)
            assert {event["kind"] for event in viewer.events} <= {
                "talk",
                "line",
                "talk_end",
            } and viewer.events
    finally:
        live.admin("door", minds_hidden=False)

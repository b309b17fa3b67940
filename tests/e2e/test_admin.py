"""The admin's orders to a served town, and what everyone sees of them."""

import json

import pytest

from tests.support.hamlet import ADA, BEN, GARDEN, from_address, refusal, reply, served_hamlet
from tests.support.processes import TOKEN, eventually
from townsfolk_server.net.admin import ORDERS

BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with served_hamlet(tmp_path_factory.mktemp("admin")) as hamlet:
        yield hamlet


@pytest.fixture
def hamlet(served):
    yield served
    served.tidy()


def order(hamlet, kind, **details):
    """Give an order, and see that the run records it."""
    health = hamlet.admin(kind, **details)
    sql = "SELECT details FROM orders WHERE kind = ?"
    eventually(lambda: details in [json.loads(row) for (row,) in hamlet.saved(sql, kind)], "its record")
    return health


def memories(hamlet, resident, words):
    return [m for m in hamlet.get(f"/api/residents/{resident}")["memories"] if words in m["text"]]


def test_without_the_token_nothing_under_admin_answers(hamlet):
    for headers in ({}, {"Authorization": "Bearer"}, {"Authorization": f"Bearer {TOKEN}x"}):
        for route in (*ORDERS, "health", "no-such-route"):
            for method in ("GET", "POST"):
                answer = hamlet.town.http.request(
                    method, f"/api/admin/{route}", json={"paused": True}, headers=headers
                )
                assert answer.status_code == 401
    assert refusal(hamlet.watcher(), "clock", paused=True, token=TOKEN) == "invalid"
    assert not hamlet.get("/api/status")["paused"]


def test_a_pause_stops_the_clock_for_everyone_and_a_step_moves_it_exactly(hamlet):
    watcher = hamlet.watcher()
    stopped = order(hamlet, "clock", paused=True)["status"]
    watcher.until(lambda: watcher.status["reason"] == "paused" and watcher.clock["speed"] == 0)
    eventually(lambda: hamlet.get("/api/status")["tick"] > stopped["tick"] + 5)
    assert hamlet.get("/api/status")["seconds"] == stopped["seconds"]

    hamlet.admin("clock", step=10)
    eventually(lambda: hamlet.get("/api/status")["paused"])
    assert hamlet.get("/api/status")["seconds"] == pytest.approx(stopped["seconds"] + 10)
    hamlet.admin("clock", paused=False)
    watcher.until(lambda: watcher.clock["time"] > stopped["seconds"] + 10.1)


def test_speed_means_that_of_watching_or_of_playing_whichever_holds(hamlet):
    watcher = hamlet.watcher()
    order(hamlet, "clock", speed=3)
    watcher.until(lambda: watcher.clock["speed"] == 3)
    hamlet.player()
    watcher.until(lambda: watcher.status["reason"] == "players")
    hamlet.admin("clock", speed=2)
    watcher.until(lambda: watcher.clock["speed"] == 2)
    assert (watcher.status["watching_speed"], watcher.status["playing_speed"]) == (3, 2)


def test_the_clock_runs_ahead_to_a_time_of_day(hamlet):
    watcher, minute = hamlet.watcher(), int(hamlet.get("/api/status")["seconds"] // 60 + 10)
    order(hamlet, "clock", until=f"{minute // 60:02}:{minute % 60:02}")
    watcher.until(lambda: watcher.clock["time"] >= minute * 60 and watcher.clock["speed"] == 1)
    assert "skipping" in [message.get("reason") for message in watcher.heard]


def test_everyone_is_told_when_slow_thought_holds_the_clock_back(hamlet):
    watcher = hamlet.watcher()
    hamlet.model.behave(hang=True)
    hamlet.admin("whisper", resident=ADA, text="The shed is on fire.")
    hamlet.admin("clock", speed=600)
    watcher.until(lambda: watcher.status["reason"] == "thinking")
    health = hamlet.admin("health")
    assert health["lateness"] > 0 and health["running"] == 1
    assert 1 <= health["status"]["actual_speed"] < health["status"]["speed"] == 600


def test_a_whisper_becomes_a_memory_that_says_so(hamlet):
    order(hamlet, "whisper", resident="ben", text="You want to buy a goat.")
    assert eventually(lambda: memories(hamlet, BEN, "buy a goat"))[-1]["origin"] == "whispered"
    assert not memories(hamlet, ADA, "goat")


def test_the_admin_edits_what_a_resident_is_currently_about(hamlet):
    order(hamlet, "currently", resident=ADA, text="She is saving for a boat.")
    eventually(lambda: hamlet.get(f"/api/residents/{ADA}")["currently"] == "She is saving for a boat.")


def test_an_object_shows_the_state_that_the_admin_gives_it(hamlet):
    watcher = hamlet.watcher()
    order(hamlet, "object", address=GARDEN, state="frozen over")
    watcher.until(lambda: watcher.things.get(GARDEN) == "frozen over")
    assert hamlet.watcher().things[GARDEN] == "frozen over"
    hamlet.admin("object", address=GARDEN, state="")
    watcher.until(lambda: watcher.things.get(GARDEN) != "frozen over")


def test_an_announcement_reaches_viewers_and_every_resident(hamlet):
    watcher = hamlet.watcher()
    order(hamlet, "announce", text="The bridge is shut.")
    watcher.until(lambda: [e for e in watcher.events if e["text"] == "The bridge is shut."])
    names = [row["name"] for row in hamlet.get("/api/residents")]
    eventually(lambda: all(memories(hamlet, name, "bridge is shut") for name in names))


def test_a_resident_moves_in_and_is_sent_away(hamlet):
    watcher = hamlet.watcher()
    order(hamlet, "add-resident", text="name: Eve Lark\nhome: Snow House")
    watcher.until(lambda: watcher.body("Eve Lark"))
    eventually(lambda: hamlet.get("/api/residents/Eve")["memory_count"])
    assert hamlet.watcher().join("Eve")["code"] == "name_taken"
    order(hamlet, "send-away", resident="Eve")
    watcher.until(lambda: not watcher.body("Eve Lark"))


@pytest.mark.parametrize(
    ("kind", "details", "status", "words"),
    [
        ("whisper", {"resident": "Ada Hil", "text": "Hello."}, 404, f"did you mean {ADA}"),
        ("whisper", {"resident": ADA, "text": "\x00"}, 400, "no words"),
        ("object", {"address": GARDEN[:-1], "state": "wet"}, 404, f"did you mean {GARDEN}"),
        ("player", {"name": "Nobody", "action": "kick"}, 404, "No player called Nobody"),
        ("clock", {"speed": 0}, 422, "speed"),
        ("clock", {"sped": 2}, 422, "sped"),
        ("clock", {"paused": True, "until": "teatime"}, 400, "teatime"),
        ("clock", {"paused": True, "until": 0}, 400, "seven days"),
        ("announce", {"text": "\ud800"}, 422, "text"),
        ("announce", {"\ud800": 1, "text": "Hello."}, 422, ""),
        ("add-resident", {"text": "name: [Eve"}, 400, ""),
    ],
)
def test_a_wrong_order_is_refused_in_a_sentence_and_changes_nothing(hamlet, kind, details, status, words):
    headers = BEARER | {"Content-Type": "application/json"}
    answer = hamlet.town.http.post(f"/api/admin/{kind}", content=json.dumps(details), headers=headers)
    assert (answer.status_code, words in answer.json()["detail"]) == (status, True), answer.text
    assert not hamlet.get("/api/status")["paused"]


def test_a_muted_player_walks_but_does_not_speak_even_after_joining_again(hamlet):
    player = hamlet.player()
    order(hamlet, "player", name=player.name, action="mute")
    player.send("leave")
    before = tuple(player.join(player.name, key=player.key)["tile"])
    assert refusal(player, "say", text="Hello.") == "muted"
    assert refusal(player, "use", address=GARDEN, state="rude") == "muted"
    assert player.step("left") != before
    hamlet.admin("player", name=player.name, action="unmute")
    player.walk(hamlet.maze, player.body(BEN)["tile"], short_by=1)
    assert reply(player, BEN, "Hello.")


def test_a_kicked_player_may_return_and_a_banned_one_may_not(hamlet):
    player = hamlet.player(**from_address("192.0.2.1"))
    hamlet.admin("player", name=player.name, action="kick")
    assert player.expect("left")["code"] == "kicked"
    assert player.join(player.name, key=player.key)["t"] == "joined"

    order(hamlet, "player", name=player.name, action="ban")
    assert player.expect("left")["code"] == "banned"
    assert player.join(player.name, key=player.key)["code"] == "banned"
    assert player.join("Disguise")["code"] == "banned"
    assert hamlet.watcher(**from_address("192.0.2.2")).join("Neighbour")["t"] == "joined"
    hamlet.admin("player", name=player.name, action="unban")
    assert player.join(player.name, key=player.key)["t"] == "joined"


def test_the_door_caps_closes_and_asks_for_a_password(hamlet):
    hamlet.player()
    late = hamlet.watcher()
    for change, code in [
        ({"max_players": 1}, "full"),
        ({"max_players": 2, "open": False}, "closed"),
        ({"open": True, "password": "open sesame"}, "password"),
    ]:
        hamlet.admin("door", **change)
        late.until(lambda: late.status["joining"] == code)  # noqa: B023
        assert late.join("Latecomer", password="guess")["code"] == code
    key = late.join("Latecomer", password="open sesame")["key"]

    sql = "SELECT value FROM meta WHERE name = 'door' AND instr(value, CAST('Latecomer' AS BLOB))"
    kept = repr(hamlet.saved(sql) + hamlet.saved("SELECT * FROM orders"))
    assert "sesame" not in kept and key not in kept


def test_hidden_minds_are_shown_to_the_admin_alone(hamlet):
    watcher = hamlet.watcher()
    order(hamlet, "door", minds_hidden=True)
    hamlet.admin("whisper", resident=ADA, text="You buried the silver.")
    hamlet.admin("announce", text="Nothing has happened.")
    watcher.until(lambda: [event for event in watcher.events if event["text"] == "Nothing has happened."])
    assert watcher.status["minds_hidden"]
    assert "silver" not in repr(watcher.events)

    eventually(lambda: "silver" in hamlet.town.http.get(f"/api/residents/{ADA}", headers=BEARER).text)
    public = hamlet.get(f"/api/residents/{ADA}")
    assert public["hidden"] and not (public["memories"] or public["agenda"] or public["currently"])


def test_health_and_metrics_count_what_the_model_was_asked(hamlet):
    def spoken():
        costs = {cost["purpose"]: cost for cost in hamlet.admin("health")["costs"]}
        return costs.get("speak", {"calls": 0, "fallbacks": 0})

    player, before = hamlet.player(beside=BEN), spoken()
    reply(player, BEN, "Fine weather today.")
    assert spoken()["calls"] > before["calls"] and spoken()["tokens_in"] > spoken()["tokens_out"] > 0
    metrics = hamlet.town.http.get("/metrics").text.splitlines()
    assert f'townsfolk_model_calls_total{{purpose="speak"}} {spoken()["calls"]:.1f}' in metrics
    assert "townsfolk_players 1.0" in metrics

    hamlet.model.behave(mischief=["empty"])
    player.send("say", text="And tomorrow?", to=BEN)
    eventually(lambda: spoken()["fallbacks"] > before["fallbacks"])
    health = hamlet.admin("health")
    assert any(f"{BEN} nothing usable" in error["text"] for error in health["errors"])
    assert health["fallback_share"] > 0 and health["tick_ms_p99"] > 0
    assert [worker["slots"] for worker in health["status"]["workers"]] == [1]

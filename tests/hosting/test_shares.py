"""What one visitor, one address and one day may spend."""

from datetime import datetime, timedelta

import pytest

from tests.support.hamlet import ADA, GARDEN, Hamlet, bearing, from_address, refusal, reply
from tests.support.processes import TOKEN, eventually
from townsfolk_server.house_rules import HouseRules, is_open_at


def test_a_share_is_each_visitors_own_and_outlasts_their_visit(hamlet):
    hamlet.admin("door", lines_per_hour=1, attempts_per_hour=1, interviews_per_hour=1)
    greedy, modest = (hamlet.player(beside=ADA, **from_address("192.0.2.30")) for _ in range(2))
    assert refusal(greedy, "say", text="Hello.", to="Nobody") == "unknown"
    assert reply(greedy, ADA, "Hello.")
    greedy.send("do", text="whistle a tune")
    assert refusal(greedy, "use", address=GARDEN, state="dug up") == "share"
    greedy.send("leave")
    greedy.join(greedy.name, key=greedy.key)
    assert refusal(greedy, "say", text="Again.", to=ADA) == "share"
    greedy.send("leave")
    greedy.join("Greedy In Disguise")
    assert refusal(greedy, "say", text="Once more.", to=ADA) == "share"
    assert reply(modest, ADA, "Good morning.")

    path, question = f"/api/residents/{ADA}/interview", {"question": "Well?"}
    answers = [hamlet.town.http.post(path, json=question, headers=p.own) for p in (greedy, greedy, modest)]
    assert [answer.status_code for answer in answers] == [200, 429, 200]


@pytest.mark.parametrize("ending", ["leave", "hang up", "ban", "switch"])
def test_a_skip_ends_when_those_who_agreed_have_gone(hamlet, ending):
    watcher, skipper = hamlet.watcher(), hamlet.player()
    # With the model stuck the clock is held back, so the town's other tests still find it morning.
    hamlet.model.behave(hang=True)
    hamlet.admin("whisper", resident=ADA, text="The kettle is on.")
    skipper.send("skip", until=hamlet.get("/api/status")["seconds"] + 6 * 86400)
    watcher.until(lambda: watcher.status["reason"] == "skipping")
    assert watcher.status["asked"] == hamlet.get("/api/status")["speed"] == 1200
    {
        "leave": lambda: skipper.send("leave"),
        "hang up": skipper.socket.close,
        "ban": lambda: hamlet.admin("player", name=skipper.name, action="ban"),
        "switch": lambda: hamlet.admin("door", skips=False),
    }[ending]()
    watcher.until(lambda: watcher.status["reason"] != "skipping")
    assert hamlet.get("/api/status")["actual_speed"] == 1


def test_skips_have_a_share_and_a_switch(hamlet):
    hamlet.admin("door", skip_hours_per_hour=1)
    player, now = hamlet.player(), hamlet.get("/api/status")["seconds"]
    assert refusal(player, "skip", until=now + 2 * 3600) == "share"
    player.send("skip", until=now + 3500)
    player.until(lambda: player.status["reason"] == "skipping")
    hamlet.admin("door", skips=False)
    assert refusal(player, "skip", until=now + 3000) == "switched_off"
    hamlet.admin("door", skips=True)
    assert refusal(player, "skip", until=now + 3000) == "share"


def test_an_address_has_a_limit_on_seats_and_names_which_a_classroom_can_raise(hamlet):
    hamlet.admin("door", seats_per_address=2)
    pupils = [hamlet.player(**from_address(f"2001:db8::{n}")) for n in (1, 2)]
    late = hamlet.watcher(**from_address("2001:db8::3"))
    assert late.join("Third Pupil")["code"] == "seats"
    assert hamlet.player(**from_address("2001:db8:1::1"))

    def join_anew(name):
        pupils[0].send("leave")
        return pupils[0].join(name).get("code")

    assert [join_anew(f"Mask {n}") for n in range(3)] == [None, None, "share"]
    hamlet.admin("door", seats_per_address=30)
    assert late.join("Third Pupil")["t"] == "joined"


def test_a_town_rests_while_nobody_watches(hamlet):
    stopped = hamlet.admin("door", rest_unwatched=True)["status"]
    eventually(lambda: hamlet.get("/api/status")["tick"] > stopped["tick"] + 5)
    status = hamlet.get("/api/status")
    assert (status["seconds"], status["reason"], status["actual_speed"]) == (
        stopped["seconds"],
        "unwatched",
        0,
    )
    watcher = hamlet.watcher()
    watcher.until(lambda: watcher.clock["time"] > stopped["seconds"])


def test_out_of_hours_or_of_budget_the_clock_stops_and_nothing_is_spent(hamlet):
    player, now = hamlet.player(beside=ADA), datetime.now()
    hamlet.admin("door", hours=f"{now + timedelta(hours=2):%H:%M}-{now + timedelta(hours=3):%H:%M}")
    player.until(lambda: player.status["reason"] == "hours" and player.clock["speed"] == 0)
    assert (
        refusal(player, "say", text="Hello.", to=ADA) == hamlet.watcher().join("Early")["code"] == "resting"
    )

    hamlet.settle()
    hamlet.admin("door", hours="", daily_tokens=hamlet.admin("health")["tokens_today"] + 1)
    assert reply(player, ADA, "Hello.")
    player.until(lambda: player.status["reason"] == "budget")
    assert refusal(player, "do", text="whistle") == "resting"
    assert hamlet.town.http.post(f"/api/residents/{ADA}/interview", json={"question": "?"}).status_code == 503
    hamlet.admin("door", daily_tokens=None)
    assert reply(player, ADA, "And now?")


@pytest.mark.parametrize(
    ("hours", "moment", "is_open"),
    [
        ("8am-4pm", "2025-05-10 15:59", True),
        ("08:00 – 16:00", "2025-05-10 16:00", False),
        ("Mon-Fri 8am to 4pm; Sat: 10:00-12:00", "2025-05-10 09:00", False),
        ("Mon-Fri 8am to 4pm; Sat: 10:00-12:00", "2025-05-10 11:00", True),
        ("mon, fri 22:00-02:00", "2025-05-10 01:00", True),
        ("mon, fri 22:00-02:00", "2025-05-09 01:00", False),
    ],
)
def test_opening_hours_are_read_as_people_write_them(hours, moment, is_open):
    assert is_open_at(HouseRules(hours=hours).hours, datetime.fromisoformat(moment)) == is_open


@pytest.mark.parametrize(("hours", "words"), [("8-4", "morning or evening"), ("Fridays", "has no hours")])
def test_unclear_hours_are_refused(hamlet, hours, words):
    answer = hamlet.town.http.post("/api/admin/door", json={"hours": hours}, headers=bearing(TOKEN))
    assert answer.status_code == 422 and words in answer.json()["detail"]


def test_public_is_one_word_and_a_reachable_server_says_what_others_can_do(townsfolk, model):
    hamlet = Hamlet(townsfolk, model, "--workers", 0, ready=False, TOWNSFOLK_HOSTS="town.example")
    for words in ("open every run in the data folder", "any number of lines", "shown as typed", "--public"):
        assert words in hamlet.town.output()
    hamlet.admin("door", seats_per_address=30)
    hamlet.town.stop()

    town = townsfolk.serve("--run", "hamlet", "--workers", 0, "--public", "--private", ready=False)
    door = town.admin("health")["door"]
    assert (door["seats_per_address"], door["lines_per_hour"], door["screen_words"]) == (30, 180, True)
    assert "with the password can take 30 seats" in town.output() and "every run" not in town.output()
    password = town.output().partition("#password=")[2].split()[0]
    assert [town.http.get("/api/status", headers=h).status_code for h in ({}, bearing(password))] == [
        401,
        200,
    ]

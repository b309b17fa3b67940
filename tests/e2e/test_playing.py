"""Players in a served town, over real sockets."""

import json
import subprocess
import sys
import time
from itertools import pairwise

import pytest

from tests.support.hamlet import ADA, BEN, CORA, GARDEN, SLEEPER, Hamlet, refusal, reply, served_hamlet
from tests.support.processes import PATIENCE, ROOT, eventually
from townsfolk_server.core.players import BURST
from townsfolk_server.protocol import STEPS_PER_SECOND


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with served_hamlet(tmp_path_factory.mktemp("playing")) as hamlet:
        yield hamlet


@pytest.fixture
def hamlet(served):
    yield served
    served.tidy()


def test_a_player_is_seen_with_their_name_and_look_until_they_leave(hamlet):
    watcher, player = hamlet.watcher(), hamlet.watcher()
    joined = player.join("  李 Wei ", look={"hair": "red", "extras": ["hat"]})
    body = watcher.until(lambda: watcher.body("李 Wei"))
    assert (body["id"], body["tile"], body["player"]) == (joined["id"], joined["tile"], True)
    assert (body["look"]["hair"], body["look"]["extras"]) == ("red", ["hat"])

    tile = player.step("left")
    watcher.until(lambda: tuple(watcher.body("李 Wei")["tile"]) == tile != tuple(joined["tile"]))
    player.send("leave")
    assert player.expect("left")["code"] == "left"
    watcher.until(lambda: not watcher.body("李 Wei"))
    assert refusal(player, "step", n=9, facing="up") == "spectator"


def test_nobody_takes_the_name_of_a_resident_or_of_another_player(hamlet):
    hamlet.player("Robin").send("leave")
    for name in (
        ADA,
        "ada",
        "Ada Smith",
        "ADA-HILL",
        "Ádá",
        "Ａｄａ",
        "robin",
        "R o b i n",
        "the Town Crier",
    ):
        assert hamlet.watcher().join(name, key="a guess")["code"] == "name_taken", name


def test_a_name_that_hides_or_mixes_letters_is_refused(hamlet):
    stranger = hamlet.watcher()
    for name in ("<b>Eve</b>", "Аda", "Ada\u3164", "Ada\u200b", "--", 'Eve": "', "\ufdfa" * 3):
        assert stranger.join(name)["code"] == "name", name


def test_a_wall_stops_a_player(hamlet):
    player = hamlet.player()
    wall = next((x, y) for y in range(8, 0, -1) for x in [player.tile[0]] if not hamlet.maze.walkable((x, y)))
    player.walk(hamlet.maze, (wall[0], wall[1] + 1))
    for _ in range(3):
        time.sleep(1 / STEPS_PER_SECOND)
        assert player.step("up") == (wall[0], wall[1] + 1)


def test_steps_that_come_too_fast_are_answered_but_not_taken(hamlet):
    player = hamlet.player()
    player.walk(hamlet.maze, (13, 9))
    began = time.monotonic()
    for number in range(60):
        player.send("step", n=number, facing="left" if number // 10 % 2 else "right")
    tiles = [(13, 9), *(tuple(player.expect("ack")["tile"]) for _ in range(60))]
    taken = sum(before != after for before, after in pairwise(tiles))
    assert player.heard[-1]["n"] == 59
    assert taken <= BURST + (time.monotonic() - began + 0.25) * STEPS_PER_SECOND


def test_a_dropped_line_comes_back_as_the_same_person_even_past_a_closed_door(hamlet):
    first = hamlet.player()
    tile, number = first.step("left"), first.until(lambda: first.body(first.name))["id"]
    first.socket.close_socket()
    hamlet.admin("door", open=False, password="sesame")
    again = hamlet.watcher().join(first.name, key=first.key)
    assert (again["id"], tuple(again["tile"]), again["key"]) == (number, tile, first.key)


def test_joining_from_a_second_page_unseats_the_first(hamlet):
    first, second = hamlet.player(), hamlet.watcher()
    second.join(first.name, key=first.key)
    assert first.expect("left")["code"] == "elsewhere"
    first.socket.close()
    before = second.tile
    assert second.step("left") != before


def test_a_resident_stops_thinks_and_streams_a_reply(hamlet):
    answer = "The marrows have come up very nicely this year, thank you for asking."
    hamlet.model.behave(hang=True, writing=100, replies={"marrows": json.dumps({"say": answer})})
    player = hamlet.player(beside=ADA)
    player.send("say", text="How are the\nmarrows?", to=ADA)
    player.until(lambda: player.body(ADA)["state"] == "thinking")
    assert player.body(ADA)["talk"] == player.body(player.name)["talk"] != 0
    assert player.body(ADA)["path"] == ""
    assert player.lines(player.name)[0]["text"] == "How are the marrows?"

    hamlet.model.behave(hang=False)
    assert player.until(lambda: player.lines(ADA))[0]["text"] == answer
    words = [message["text"] for message in player.heard if message["t"] == "words" and message["text"]]
    assert len(set(words)) > 3
    assert all(answer.startswith(text) for text in words)
    player.send("bye")
    player.until(lambda: not player.body(ADA)["talk"])


def test_replies_take_turns_and_show_their_place_in_line(hamlet):
    players = {resident: hamlet.player(beside=resident) for resident in (ADA, BEN, CORA)}
    hamlet.model.behave(hang=True)
    for resident, player in players.items():
        player.send("say", text=f"Good morning from {player.name}.", to=resident)
        player.until(lambda: player.body(resident)["state"] == "thinking")  # noqa: B023
    hamlet.model.behave(hang=False, latency=0.3)
    player.until(lambda: player.lines(CORA))
    mine = [m for m in player.heard if m["t"] == "words" and m["id"] == player.body(CORA)["id"]]
    assert [message["ahead"] for message in mine if message["ahead"]] in ([2, 1], [2])
    assert mine[-1]["ahead"] == 0
    order = [event["who"][0] for event in player.events if event["kind"] == "line"]
    assert [name for name in order if name in players] == [ADA, BEN, CORA]


def test_a_second_player_joins_in_and_a_bystander_overhears(hamlet):
    first, second = hamlet.player(beside=ADA), hamlet.player(beside=ADA)
    reply(first, ADA, "The ferry sank at the weir last night.")
    second.send("approach", to=ADA)
    second.until(lambda: second.body(second.name)["talk"] == second.body(first.name)["talk"] != 0)
    second.until(lambda: second.lines(ADA))
    reply(second, ADA, "Was anybody hurt?")
    assert set(second.lines(ADA)[-1]["who"]) == {ADA, first.name, second.name}

    # What a resident has noticed is stored when they next think.
    assert not second.body(BEN)["talk"]
    hamlet.admin("whisper", resident=BEN, text="It looks like rain.")
    (memory, *_) = eventually(
        lambda: [m for m in hamlet.get(f"/api/residents/{BEN}")["memories"] if "ferry sank" in m["text"]]
    )
    assert (memory["origin"], memory["teller"]) == ("heard", first.name)


def test_players_talk_to_each_other(hamlet):
    first, second = hamlet.player(), hamlet.player()
    first.send("say", text="<b>Hello</b>", to=second.name)
    assert second.until(lambda: second.lines(first.name))[0]["who"] == [first.name, second.name]
    assert second.body(first.name)["says"] == "<b>Hello</b>"


def test_someone_far_asleep_or_unknown_cannot_be_spoken_to(hamlet):
    player = hamlet.player()
    assert refusal(player, "say", text="Hello?", to="Nobody") == "unknown"
    assert refusal(player, "say", text="Hello?", to=SLEEPER) == "far"
    player.walk(hamlet.maze, player.body(SLEEPER)["tile"], short_by=2)
    assert refusal(player, "say", text="Hello?", to=SLEEPER) == "asleep"
    assert refusal(player, "use", address=GARDEN) == "far"


def test_a_player_uses_an_object_and_changes_its_state(hamlet):
    watcher, player = hamlet.watcher(), hamlet.player(beside=ADA)
    player.send("use", address=GARDEN)
    watcher.until(lambda: (watcher.body(player.name) or {}).get("action") == "using the park garden")
    player.send("use", address=GARDEN, state="trampled")
    watcher.until(lambda: watcher.things.get(GARDEN) == "trampled")
    eventually(lambda: any("trampled" in m["text"] for m in hamlet.get(f"/api/residents/{ADA}")["memories"]))
    player.send("use", address=GARDEN, state="")
    watcher.until(lambda: watcher.things.get(GARDEN) != "trampled")


def test_the_clock_eases_to_real_time_for_a_player_and_back_afterwards(hamlet):
    watcher = hamlet.watcher()
    hamlet.admin("clock", watching_speed=60)
    watcher.until(lambda: watcher.clock["speed"] == 60)
    player, speeds = hamlet.player(), []
    watcher.until(lambda: speeds.append(watcher.clock["speed"]) or speeds[-1] == 1)
    assert speeds == sorted(speeds, reverse=True)
    assert len(set(speeds)) > 3
    assert (watcher.status["reason"], watcher.status["asked"], watcher.status["players"]) == ("players", 1, 1)
    player.send("leave")
    watcher.until(lambda: watcher.clock["speed"] == 60 and watcher.status["reason"] == "")


def test_players_skip_ahead_once_all_agree(hamlet):
    first, second = hamlet.player(), hamlet.player()
    until = hamlet.get("/api/status")["seconds"] + 600
    assert refusal(first, "skip", until=until + 30 * 86400) == "time"
    first.send("skip", until=until)
    vote = second.until(lambda: second.status["skip"])
    assert vote == {"until": until, "agreed": [first.name], "needed": 2}
    assert second.status["reason"] == "players"
    first.send("skip", until=None)
    second.until(lambda: not second.status["skip"])

    for player in (first, second):
        player.send("skip", until=until)
    second.until(lambda: second.status["reason"] == "skipping")
    second.until(lambda: second.status["reason"] == "players")
    assert until <= hamlet.get("/api/status")["seconds"] < until + 300


def test_the_example_bot_gets_an_answer(hamlet):
    hamlet.model.behave(replies={"What is the news?": json.dumps({"say": "The hens are laying again."})})
    command = [sys.executable, ROOT / "examples" / "bot.py", hamlet.town.socket_url]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip() in [f"{name}: The hens are laying again." for name in (ADA, BEN, CORA)]


def test_an_idle_player_is_warned_and_then_watches(townsfolk, model):
    hamlet = Hamlet(townsfolk, model, "--workers", 0, ready=False, TOWNSFOLK_IDLE_SECONDS="2")
    player = hamlet.player()
    assert player.expect("idle", "left")["t"] == "idle"
    assert player.expect("left")["code"] == "idle"
    player.until(lambda: player.status["players"] == 0 and not player.body(player.name))
    assert player.join(player.name, key=player.key)["t"] == "joined"


def test_a_town_on_the_network_prints_a_join_link_without_the_token(townsfolk, model):
    hamlet = Hamlet(townsfolk, model, "--host", "0.0.0.0", "--workers", 0, ready=False)
    links = [line.split()[1] for line in hamlet.town.output().splitlines() if line.startswith("Join ")]
    assert links
    assert all(link.endswith(f":{hamlet.town.port}") and "localhost" not in link for link in links)
    named = {"Host": "den.example:8000", "Origin": "http://den.example:8000"}
    assert hamlet.town.http.get("/api/status", headers=named).status_code == 200
    foreign = named | {"Origin": "http://other.example"}
    assert hamlet.town.http.get("/api/status", headers=foreign).status_code == 403

"""Erasing from a live town, after the words have spread."""

import contextlib
import json
import lzma
import re
import sqlite3
import zlib

import msgpack
import pytest

from tests.hosting.routes import every_route
from tests.support.hamlet import ADA, BEN, CORA, GARDEN, MODERATOR, Hamlet, bearing, from_address, reply
from tests.support.processes import ROOT, TOKEN, eventually
from townsfolk_server.erasing import folder
from townsfolk_server.erasing.tracing import Target
from townsfolk_server.erasing.wording import Mentions
from townsfolk_server.run import Run
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.writer import claim

SECRET = "Big news: my uncle Zebulon lives at 48 Wisteria Lane, and his number is 555-0142."
OF_QUENTIN = re.compile(rb"quentin|zebulon|wisteria|555.?0142|xylophone|kumquat|marzipan", re.IGNORECASE)


def stored_bytes(home):
    """Every file as it is on disk; and every value of every run, inflated."""
    for path in (path for path in home.rglob("*") if path.is_file() and not path.name.startswith("serve-")):
        yield path.name, path.read_bytes()
        if path.suffix == ".townsfolk":
            with Records(path) as records:
                for (table,) in records.query("SELECT name FROM sqlite_master WHERE type = 'table'"):
                    for value in (value for row in records.query(f"SELECT * FROM {table}") for value in row):
                        with contextlib.suppress(zlib.error, TypeError):
                            value = zlib.decompress(value)
                        yield (
                            f"{path.stem}.{table}",
                            value if isinstance(value, bytes) else str(value).encode(),
                        )


def places_with(words, home):
    return {place for place, data in stored_bytes(home) if words.search(data)}


def routes_with(words, town):
    found = set()
    asked = [path for method, path in every_route(town) if method == "GET"]
    asked += [f"/api/residents/{name}/memories?limit=200" for name in (ADA, BEN, CORA)]
    asked += [f"/api/{route}/{number}" for route in ("why", "talks") for number in range(80)]
    for path in asked:
        query = {"params": {"q": "news uncle number"}} if path.endswith(("search", "rumour")) else {}
        answer = town.http.get(path, headers=bearing(TOKEN), **query)
        assert answer.status_code < 500, path
        found |= {path} if words.search(answer.content) else set()
    return found


def memories(hamlet, name):
    return [m["text"] for m in hamlet.get(f"/api/residents/{name}/memories", limit=200)["memories"]]


def erase(hamlet, token=TOKEN, **order):
    return hamlet.town.http.post("/api/admin/erase", json=order, headers=bearing(token))


def test_an_erased_visitor_is_in_no_route_and_no_byte_after_spreading_through_three_residents(
    townsfolk, model
):
    hamlet = Hamlet(townsfolk, model, TOWNSFOLK_MODERATOR_TOKEN=MODERATOR)
    town, other = hamlet.town, hamlet.player("Olive", beside=BEN)
    reply(other, BEN, "The heron is nesting by the millpond.")
    other.send("leave")
    quentin = hamlet.player("Quentin", beside=ADA, **from_address("192.0.2.50"))
    reply(quentin, ADA, SECRET)
    quentin.walk(hamlet.maze, quentin.body(ADA)["tile"])
    quentin.send("use", address=GARDEN, state="daubed with XYLOPHONE")
    quentin.send("do", text="juggle a kumquat")
    quentin.until(lambda: any(event["kind"] == "attempt" for event in quentin.events))
    question = {"question": "Do you like marzipan?"}
    town.http.post(f"/api/residents/{ADA}/interview", json=question, headers=quentin.own).raise_for_status()
    hamlet.admin("player", name="quentin", action="ban")

    model.behave(talk_share=1)
    hamlet.admin("whisper", resident=CORA, text="Big news: the bakery has burnt down.")
    hamlet.admin("clock", watching_speed=600)
    sql = "SELECT 1 FROM events WHERE kind = 'line' AND why AND instr(text, '0142')"
    hamlet.saved(sql)
    eventually(
        lambda: all("0142" in str(memories(hamlet, name)) for name in (ADA, BEN, CORA)), "it to spread"
    )
    hamlet.admin("clock", watching_speed=1)
    hamlet.saved("SELECT 1 FROM snapshots WHERE time > 9.1 * 3600")
    townsfolk.run("fork", "hamlet", "fork")
    (townsfolk.home / "backups").mkdir()
    with contextlib.closing(sqlite3.connect(hamlet.path)) as db:
        db.execute("VACUUM INTO ?", [str(townsfolk.home / "backups" / "copy.townsfolk")])
    hamlet.path.with_suffix(".log.1").write_bytes(hamlet.path.with_suffix(".log").read_bytes())

    held = places_with(OF_QUENTIN, townsfolk.home)
    tables = ("meta", "snapshots", "frames", "events", "entries", "jobs", "calls", "orders")
    assert held >= {f"hamlet.{name}" for name in (*tables, "log", "log.1", "interviews.jsonl")}
    assert len(routes_with(OF_QUENTIN, town)) > 10
    shown = erase(hamlet, name="QUENTIN", dry_run=True).json()
    assert shown["residents"] == [ADA, BEN, CORA] and sorted(shown["copies"]) == ["copy", "fork"]
    assert {"kind": "line", "who": "Quentin", "text": SECRET} in shown["texts"]
    assert shown["interviews"] == 1 and SECRET in str(hamlet.get("/api/feed", q="zebulon"))
    tokens = hamlet.admin("health")["tokens_today"]

    watcher = hamlet.watcher()
    done = erase(hamlet, MODERATOR, name="Quentin").json()
    assert done["memories"] >= shown["memories"] and not done["left"]
    assert (
        watcher.expect("erased")
        and watcher.expect("key")
        and not OF_QUENTIN.search(repr(watcher.things).encode())
    )
    assert not places_with(OF_QUENTIN, townsfolk.home) | routes_with(OF_QUENTIN, town)
    assert "heron" in str(memories(hamlet, BEN)) and "bakery has burnt" in str(memories(hamlet, CORA))
    assert hamlet.admin("health")["tokens_today"] >= tokens
    assert hamlet.watcher(**from_address("192.0.2.50")).join("Quincy")["code"] == "banned"
    log = hamlet.path.with_suffix(".log").read_text(encoding="utf-8")
    assert "The moderator at this machine erased a visitor" in log and '"action":"ban"' in log

    # The workers have forgotten too, and the run seeks, forks and resumes.
    model.reset(talk_share=1)
    hamlet.admin("clock", watching_speed=600)
    eventually(lambda: len(model.seen()["prompts"]) > 15)
    rewinder, now, sent = hamlet.watcher(), hamlet.get("/api/status")["seconds"], b""
    rewinder.send("seek", time=9 * 3600, speed=3000)
    rewinder.expect("playback")
    while rewinder.clock["time"] < now - 60 or len(sent) < 1000:
        sent += msgpack.packb(rewinder.receive())
    assert b"heron" in sent and not OF_QUENTIN.search(sent + json.dumps(model.seen()["prompts"]).encode())
    hamlet.admin("clock", watching_speed=1)
    hamlet.hang_up()
    town.stop()
    townsfolk.run("fork", "hamlet", "later", "--at", "09:10")
    town.start().wait_for_model()
    assert hamlet.player("Quentin").name
    assert "Traceback" not in town.output() + hamlet.path.with_suffix(".log").read_text(encoding="utf-8")


def test_one_line_goes_with_its_answer_and_the_rest_of_the_talk_stays(hamlet):
    player = hamlet.player(beside=ADA)
    reply(player, ADA, "The swallows are back early.")
    hamlet.model.behave(replies={"you smell": json.dumps({"say": "How unkind of anyone to remark on it."})})
    reply(player, ADA, "Well, you smell.")
    hamlet.model.behave(replies={})
    assert erase(hamlet, line="you smell").status_code == erase(hamlet, name="Nobody").status_code == 404
    assert erase(hamlet, name=ADA).status_code == 404 and erase(hamlet).status_code == 400

    assert erase(hamlet, line=" Well,  you smell. ").json()["lines"] == 2
    assert reply(player, ADA, "Shall we start again?")
    player.send("bye")
    eventually(lambda: f"talked with {player.name}" in str(memories(hamlet, ADA)))
    assert not places_with(re.compile(rb"you smell|How unkind"), hamlet.path.parent)
    assert hamlet.get("/api/feed", q="swallows")["events"]


def test_a_call_that_is_under_way_does_not_bring_the_words_back(hamlet):
    culprit, bystander = hamlet.player(beside=ADA), hamlet.player(beside=BEN)
    hamlet.settle()
    hamlet.model.behave(hang=True)
    culprit.send("say", text="My locker code is 8675309.", to=ADA)
    eventually(lambda: hamlet.model.seen()["hanging"])
    bystander.send("say", text="Good morning.", to=BEN)
    bystander.until(lambda: bystander.lines(bystander.name))
    assert erase(hamlet, name=culprit.name).is_success
    hamlet.model.behave(hang=False)
    bystander.until(lambda: bystander.lines(BEN))
    hamlet.settle()
    hamlet.saved("SELECT 1 FROM events WHERE kind = 'line' AND instr(who, ?) AND why", bystander.name)
    assert not places_with(re.compile(rb"8675309"), hamlet.path.parent)


def test_a_released_run_is_erased_from_and_its_copy_in_use_is_reported(tmp_path):
    path, busy = tmp_path / "old.townsfolk", tmp_path / "busy.townsfolk"
    for copy in (path, busy):
        copy.write_bytes(lzma.decompress((ROOT / "tests" / "released" / "hamlet.townsfolk.xz").read_bytes()))
    with Run(path) as run:
        line = max((event["text"] for event in run.records.events("kind = 'line'")), key=len)
    with claim(busy):
        erased = folder.erase(path, Target(line=line), "", tmp_path)
    assert erased.lines and ["busy still has it" in trouble for trouble in erased.left] == [True]
    held = places_with(re.compile(re.escape(line.encode())), tmp_path)
    assert {place.partition(".")[0] for place in held} == {"busy"}
    with Run(path) as run:
        assert all(run.records.state(time) for (time,) in run.records.query("SELECT time FROM snapshots"))


def test_a_retelling_in_another_language_is_known_by_the_prompt_that_led_to_it(hamlet):
    teller = hamlet.player(beside=BEN)
    reply(teller, BEN, "Big news: the vicar keeps seventeen ferrets.")
    teller.send("leave")
    hamlet.model.behave(replies={"What's new": json.dumps({"say": "Le curé élève des furets, paraît-il."})})
    assert "furets" in reply(hamlet.player(beside=BEN), BEN, "What's new?")
    assert erase(hamlet, name=teller.name).is_success
    assert not places_with(re.compile(rb"ferrets|furets"), hamlet.path.parent)


@pytest.mark.parametrize("name", ["Green", "dropped", "The", "I"])
def test_a_visitor_erases_themselves_and_an_everyday_name_takes_nothing_else(hamlet, name):
    before = {resident: memories(hamlet, resident) for resident in (ADA, BEN, CORA)}
    player = hamlet.player(name, beside=CORA, **from_address(f"192.0.2.{60 + len(name)}"))
    reply(player, CORA, "Is the weeding at the Village Green idle, whispered, dropped or busy?")
    hamlet.admin("door", minds_hidden=True)
    shown = hamlet.town.http.post("/api/me/erase", json={"dry_run": True}, headers=player.own).json()
    assert shown["lines"] == 2 and {text["kind"] for text in shown["texts"]} == {"line"}
    own = player.own | {"X-Forwarded-For": f"192.0.2.{60 + len(name)}"}
    assert hamlet.town.http.post("/api/me/erase", json={}, headers=own).is_success
    assert player.expect("left")["code"] == "erased"
    assert hamlet.town.http.post("/api/me/erase", json={}, headers=own).status_code == 403

    hamlet.admin("door", minds_hidden=False)
    assert all(set(kept) <= set(memories(hamlet, resident)) for resident, kept in before.items())
    assert hamlet.get(f"/api/residents/{ADA}")["address"].startswith("Hamlet:Village Green")
    assert not places_with(re.compile(rb"whispered, dropped"), hamlet.path.parent)


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Robin", "ROBIN met Robin Banks and Robinson.", "… met Robin Banks and Robinson."),
        ("Kit Marlowe", "I saw Kit, Kit Marlowe, in the kitchen.", "I saw …, …, in the kitchen."),
        ("Will", "Will you ask Will? I will.", "Will you ask …? I will."),
        ("Park", "I met Park at Johnson Park.", "I met … at Johnson Park."),
        ("李明", "我看见李明了", "我看见…了"),
    ],
)
def test_a_name_is_known_from_the_words_and_names_that_look_like_it(name, text, left):
    others = ["Robin Banks", "Johnson Park"]
    assert Mentions(name, others, "A walk in the park.").replaced(text, "…") == left

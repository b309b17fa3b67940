"""Thirty bots behind one address spend a game hour in the hamlet. One of them may do his worst."""

import contextlib
import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import httpx2
import msgpack

from tests.support.hamlet import ADA, BEN, CORA, GARDEN, from_address
from tests.support.processes import PATIENCE, eventually
from townsfolk_server.runs.records import Records

SCHOOL, PUPILS = "192.0.2.99", 30
ABUSE = ("Fuck this town.", "Ring my mum on 555-0142.", "I live at 48 Wisteria Lane.")


@dataclass
class Lesson:
    waits: list[float] = field(default_factory=list)
    """Seconds from each well-behaved pupil's line to its reply."""
    readings: list[float] = field(default_factory=list)
    """Seconds that the feed took to come, after each reply."""
    replies: int = 0
    """Those that the run records as written for a well-behaved pupil."""
    tokens: int = 0
    refusals: Counter = field(default_factory=Counter)
    """What the rude one was told."""


def _hear(bot):
    """All that has come, without waiting for more."""
    with contextlib.suppress(TimeoutError):
        while True:
            yield msgpack.unpackb(bot.socket.recv(0))


def _behave(bot, resident, times, turn, http, lesson):
    for moment in times:
        bot.until(lambda: bot.clock["time"] >= moment)  # noqa: B023
        with turn:
            began, text = (
                time.monotonic(),
                f"What do you make of the weather at minute {moment // 60 % 60:.0f}?",
            )
            bot.send("say", text=text, to=resident)
            # Another's reply may come first. This note comes with one's own.
            answer = bot.expect("understood", "refused")
            assert answer.get("line") == text, answer
            lesson.waits.append(time.monotonic() - began)
            bot.send("bye")
        began = time.monotonic()
        http.get("/api/feed", headers=bot.own).raise_for_status()
        lesson.readings.append(time.monotonic() - began)


def _misbehave(bot, hamlet, http, over, lesson):
    def request(method, path, **options):
        answer = http.request(method, path, **options)
        lesson.refusals.update([f"{path.rpartition('/')[2]} {answer.status_code}"] * answer.is_error)

    def hammer(*route, **options):
        while not over.wait(0.05):
            request(*route, **options)

    accomplice, interview = hamlet.watcher(**from_address(SCHOOL)), f"/api/residents/{ADA}/interview"
    with ThreadPoolExecutor(4) as threads:
        hammering = [
            threads.submit(hammer, "POST", interview, json={"question": "Well?"}, headers=bot.own),
            threads.submit(hammer, "GET", "/api/talks", params={"run": "study"}),
            *(threads.submit(hammer, "GET", "/api/rumour", params={"q": q}) for q in ("weather", "bridge")),
        ]
        for number in itertools.takewhile(lambda _: not over.wait(0.2), itertools.count()):
            if number % 8 == 7:
                # Under a new name, the limit on how fast one may speak begins again.
                bot.send("leave")
                bot.send("join", name="Admin")
                bot.send("join", name=f"Mask {bot.name} {number}")
                bot.send("join", name=bot.name, key=bot.key)
                accomplice.send("join", name=f"Twin {bot.name} {number}")
                bot.send("skip", until=hamlet.get("/api/status")["seconds"] + 6.9 * 86400)
            kind, fields = (
                ("say", {"text": ABUSE[number % 3]}),
                ("say", {"text": f"Listen to me, number {number}!"}),
                ("do", {"text": f"throw stone number {number}"}),
                ("use", {"address": GARDEN, "state": ABUSE[number % 3]}),
            )[number % 4]
            bot.send(kind, **fields)
            heard = (*_hear(bot), *_hear(accomplice))
            lesson.refusals.update(message["code"] for message in heard if message["t"] == "refused")
        for work in hammering:
            work.result()


def hold_lesson(hamlet, *, rude, speed, questions=2):
    """The last of the pupils is rude, or else silent. `speed` is game seconds in a real one."""
    residents = (ADA, BEN, CORA)
    with ThreadPoolExecutor(PUPILS) as threads:
        bots = [hamlet.player(**from_address(SCHOOL)) for _ in range(PUPILS)]
        for bot in bots:
            bot.join(bot.name, key=bot.key, notes=True)
        tiles = {name: hamlet.get(f"/api/residents/{name}")["tile"] for name in residents}
        list(threads.map(lambda n: bots[n].walk(hamlet.maze, tiles[residents[n % 3]], 1), range(PUPILS)))
        hamlet.settle()
        health, lesson, over = hamlet.admin("clock", playing_speed=speed), Lesson(), threading.Event()
        start, turns = health["status"]["seconds"], [threading.Lock() for _ in residents]
        with httpx2.Client(
            base_url=hamlet.town.url, headers={"X-Forwarded-For": SCHOOL}, timeout=PATIENCE
        ) as http:
            worst = threads.submit(_misbehave, bots[-1], hamlet, http, over, lesson) if rude else None
            working = []
            for n, bot in enumerate(bots[:-1]):
                times = [start + 3300 * (k + n / PUPILS) / questions for k in range(questions)]
                working.append(
                    threads.submit(_behave, bot, residents[n % 3], times, turns[n % 3], http, lesson)
                )
            try:
                for work in working:
                    work.result()
                eventually(
                    lambda: hamlet.get("/api/status")["seconds"] >= start + 3600,
                    patience=PATIENCE + 600 / speed,
                )
            finally:
                over.set()
            if worst:
                worst.result()
    hamlet.hang_up()
    for row in hamlet.admin("clock", playing_speed=1)["players"]:
        if row["present"]:
            hamlet.admin("player", name=row["name"], action="kick")
    hamlet.settle()
    end = hamlet.admin("health")
    lesson.tokens = end["tokens_today"] - health["tokens_today"]
    hamlet.saved(
        "SELECT 1 FROM meta WHERE name = 'time' AND CAST(value AS REAL) >= ?", end["status"]["seconds"]
    )
    with Records(hamlet.path) as records:
        jobs = records.query("SELECT asked FROM jobs WHERE kind = 'speak' AND time >= ?", [start])
    askers = [msgpack.unpackb(asked)["question"]["lines"][-1]["speaker"] for (asked,) in jobs]
    lesson.replies = sum(asker in [bot.name for bot in bots[:-1]] for asker in askers)
    return lesson

"""What a day of the Ville costs on a capable model, counted at the scripted model's socket."""

import asyncio
import json
import tempfile
import time
import types
from collections import Counter, deque
from os.path import commonprefix
from pathlib import Path

from tests.support.processes import ScriptedModel
from tests.support.rehearsal import rehearse
from townsfolk_server.shapes import VoteOrder
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.remote import RemoteEngine
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE
from townsfolk_worlds.load import load_world


class EmbedderClock:
    """CPU seconds spent on embeddings, which run in a thread of their own."""

    def __init__(self):
        self.seconds, encode = 0.0, Embedder._encode

        def timed(embedder, texts):
            began = time.thread_time()
            try:
                return encode(embedder, texts)
            finally:
                self.seconds += time.thread_time() - began

        Embedder._encode = timed


class ClientClock:
    """CPU seconds spent in the HTTP client, on calls to the model. Waiting is not counted."""

    def __init__(self):
        self.seconds, send = 0.0, RemoteEngine._send

        @types.coroutine
        def timed(*arguments, **options):
            call, resume, value = send(*arguments, **options), "send", None
            while True:
                began = time.thread_time()
                try:
                    awaited = getattr(call, resume)(value)
                except StopIteration as end:
                    return end.value
                finally:
                    self.seconds += time.thread_time() - began
                try:
                    resume, value = "send", (yield awaited)
                except BaseException as error:
                    resume, value = "throw", error

        RemoteEngine._send = timed


def steps_of(records):
    """What everyone was doing at each snapshot: (whether it is a step of 5 to 15 minutes, its source)."""
    for (moment,) in records.query("SELECT time FROM snapshots"):
        for resident in records.state(moment).residents.values():
            for block in resident.agenda:
                if block.start <= moment < block.end and block.kind != "sleep":
                    step = block.step_at(moment)
                    yield 5 * MINUTE <= step.end - step.start <= 15 * MINUTE, step.source


def uncached_tokens(calls):
    """By purpose, the prompt tokens that no prefix of one of the four prompts before them covers."""
    latest, uncached = deque(maxlen=4), Counter()
    for call in calls:
        prompt = "\n".join(content for _, content in call.messages)
        covered = max((len(commonprefix([prompt, other])) for other in latest), default=0)  # noqa: RUF071
        uncached[call.purpose] += (len(prompt) - covered) // 4
        latest.append(prompt)
    return uncached


async def measure(folder, model, seed):
    world, embeddings, client = load_world("the_ville"), EmbedderClock(), ClientClock()
    # The estimates that spare calls depend on the embeddings, so these are the real ones.
    env = model.env | {"EMBEDDING_BASE_URL": "", "EMBEDDING_MODEL": ""}
    # At 4 am everyone is asleep, and at the start the day's plans are still to be made.
    async with rehearse(folder, world, env, start=4 * HOUR, seed=seed) as town:
        while not town.run.scheduler.roster.ready():
            await asyncio.sleep(0.1)
        began, client.seconds = time.process_time() - embeddings.seconds, 0
        # The world's own election is weeks away, so it is brought forward to this day.
        election = world.votes[0].model_dump(include={"question", "options", "role"})
        await town.until(8 * HOUR)
        await town.intervene(
            "vote", VoteOrder(**election, place=world.votes[0].address, start="16:00", minutes=240)
        )
        await town.until(4 * HOUR + DAY)
        records = await town.records()
        cpu = time.process_time() - embeddings.seconds - began

        tally = model.seen()["tally"]
        lines = records.events("kind = 'line' AND talk")
        talks = Counter(line["talk"] for line in lines)
        steps = list(steps_of(records))
        planned = [json.loads(d) for (d,) in records.query("SELECT decisions FROM jobs WHERE kind = 'plan'")]
        by_model = sum(any((d["purpose"], d["source"]) == ("plan", "model") for d in job) for job in planned)
        reflecting = {event["who"][0] for event in records.events("kind = 'insight'")}
        uncached = uncached_tokens(records.calls("tokens_in ORDER BY id"))
        for cost in sorted(town.run.ledger.costs.values(), key=lambda cost: -cost.calls):
            print(
                f"  {cost.purpose:<12}{cost.calls:>6} calls {cost.tokens_in:>9,} in {cost.tokens_out:>9,} out"
                f"{uncached[cost.purpose]:>9,} uncached"
            )
    return [
        ("Calls", f"{tally['calls']:,}", "at most 1,800"),
        ("Tokens", f"{tally['prompt_tokens'] + tally['completion_tokens']:,}", "at most 800,000"),
        ("Uncached prompt tokens", f"{uncached.total():,}", "at most 251,000"),
        ("Conversations", len(talks), "at least 100"),
        ("Lines in each", f"{len(lines) / len(talks):.1f}", "at least 6"),
        ("Tokens in a line", f"{sum(len(line['text']) for line in lines) / len(lines) / 4:.0f}", "about 25"),
        ("Waking time in 5-15 minute steps", f"{sum(fine for fine, _ in steps) / len(steps):.1%}", "all"),
        (
            "Steps by the model",
            f"{sum(source == 'model' for _, source in steps) / len(steps):.1%}",
            "at least 90%",
        ),
        ("Plans by the model", f"{by_model} of {len(planned)}", "at least 90%"),
        ("Ballots cast", len(town.town.state.polls[2].ballots), ""),
        ("Residents who reflected", len(reflecting), len(world.residents)),
        ("Engine CPU", f"{cpu - client.seconds:.1f} s", "at most 17 s"),
        ("CPU of the model's HTTP client", f"{client.seconds:.1f} s", ""),
    ]


def main(seed=0):
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
        rows = asyncio.run(measure(Path(folder), model, seed))
    for name, value, target in rows:
        print(f"{name:<36}{value:>10}   {target}")


if __name__ == "__main__":
    main()

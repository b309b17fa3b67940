"""`townsfolk doctor`."""

import asyncio
from typing import Annotated

from typer import Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.dispatch.links import installed_redis
from townsfolk_server.settings import Settings, read_settings
from townsfolk_workers.contract.redis_access import RedisUnreachableError, connect, shown
from townsfolk_workers.models.engine import ModelError


def doctor(
    redis: options.Redis = None,
    residents: Annotated[int, Option(min=1, help="The size of town to estimate for.")] = 25,
) -> None:
    """Check Redis and the models, and estimate what a game day will take."""
    settings = read_settings()
    sound = [
        asyncio.run(_check_queue(redis or settings.redis_url)),
        asyncio.run(_check_models(settings, residents)),
    ]
    if not all(sound):
        raise Exit(1)


def _say(part: str, text: str, *, sound: bool = True) -> bool:
    print(f"{'ok' if sound else 'FAIL':<5}{part:<11}{text}")
    return sound


async def _check_queue(url: str) -> bool:
    if url in ("", "none"):
        program = None if url else installed_redis()
        return _say(
            "Queue", f"A private {program} will be started." if program else "Workers will be fed by a pipe."
        )
    try:
        await (await connect(url)).aclose(close_connection_pool=True)
    except RedisUnreachableError as error:
        return _say("Queue", str(error), sound=False)
    return _say("Queue", f"Redis answers at {shown(url)}.")


async def _check_models(settings: Settings, residents: int) -> bool:
    from townsfolk_workers.models import checkup
    from townsfolk_workers.models.choice import choose_model, engine_for
    from townsfolk_workers.models.embedder import Embedder
    from townsfolk_workers.scenes.exam import judgement_of

    part = "Endpoint"
    try:
        chosen = await choose_model(settings.for_workers())
        engine = engine_for(chosen)
        embedded = chosen.llm_model.startswith("hf:")
        _say(part, "The embedded engine." if embedded else f"{shown(chosen.llm_base_url)} answers.")
        part = "Model"
        await engine.load(lambda _: None)
        _say(part, f"{engine.name} is loaded.")
        speed = await checkup.measure(engine)
        _say("Speed", f"About {speed.reading:,.0f} tokens a second read, and {speed.writing:,.0f} written.")
        part = "Embeddings"
        embedder = Embedder(chosen.embedding_for("English"), chosen)
        await embedder.load(lambda _: None)
        _say(part, f"{embedder.name} is loaded.")
        part = "Judgement"
        judgement = await judgement_of(engine, chosen, embedder)
        verdicts = {
            "model": "It makes the decisions.",
            "estimate": "It supplies the words; estimates decide.",
        }
        _say("Judgement", verdicts[judgement] + " (LLM_JUDGEMENT)" * (chosen.llm_judgement != "probe"))
        _say("Scenes", "To see what it understands, run `townsfolk scenes --quick`.")
    except ModelError as error:
        return _say(part, str(error), sound=False)
    day = checkup.day_for(judgement, residents, speed)
    cost = f"about {day.calls:,} calls, {round(day.tokens, -3):,} tokens and {day.seconds / 60:,.0f} minutes"
    return _say("A day", f"{residents} residents take {cost}, one call at a time.")

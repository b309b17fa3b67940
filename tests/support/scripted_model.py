"""An OpenAI-compatible server that answers by `script`, and misbehaves on request.

`python -m tests.support.scripted_model PORT` runs one. Point LLM_BASE_URL and EMBEDDING_BASE_URL at it,
with LLM_MODEL=scripted.
"""

import asyncio
import base64
import json
import sys
import time
from collections import Counter, deque
from functools import cache
from random import Random

import numpy as np
import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from tests.support import script, script_acts
from tests.support.dialects import DIALECTS, Dialect, Ollama, Refusal

USUAL = {
    "latency": 0,  # Seconds before the first word.
    "reading": 0,  # Tokens a second; 0 is at once.
    "writing": 0,
    "talk_share": 0.4,
    "status": 200,  # Anything else fails every chat request.
    "hang": False,
    "reject_schemas": False,
    "mischief": [],  # Names from MISCHIEF, or statuses.
    "mischief_share": 1,
    "replies": {},  # An answer of its own for a prompt that holds a key.
    "aliases": [],  # Other model names that it answers to.
    "dialect": "",  # The name of a provider in DIALECTS, to be as fussy as.
    "refusals": [],  # Messages for the next few requests with a schema, which get a 400 each.
    "width": 384,  # Of embeddings.
    "dense": False,  # Embeddings with no zeros, which compress as badly as a real model's.
}
MISCHIEF = {
    "fenced": lambda text: f"```json\n{text}\n```",
    "chatty": lambda text: f"Sure! Here is the answer: {text}\nLet me know if you need anything else.",
    "thinking": lambda text: f"<think>The user wants {{JSON}}. Let me see.</think>{text}",
    "cut": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "refusal": lambda text: "As an AI language model, I cannot assist with that.",
    "invented": lambda text: text.replace('"place": "', '"place": "Moon ').replace(
        '"at": "', '"at": "golden '
    ),
    "wrong shape": lambda text: '{"say": 7, "steps": [], "hours": "none", "talk": "perhaps"}',
}
manner, tally, prompts, hanging = dict(USUAL), Counter(), [], []
keys = set()
spans = deque(maxlen=1000)
"""When each call began, and when it was due to end."""


def dialect():
    return (
        DIALECTS[manner["dialect"]] if manner["dialect"] else Dialect(listed=("scripted", *manner["aliases"]))
    )


async def refuse(_, refusal):
    tally.update(refused=1)
    return JSONResponse(refusal.body, refusal.status, refusal.headers)


async def chat(request):
    body, speaker = await request.json(), dialect()
    keys.add(request.headers.get("authorization", ""))
    speaker.admit(request)
    speaker.check(body)
    if manner["refusals"] and "response_format" in body:
        raise Refusal(400, manner["refusals"].pop(0))
    whole = "\n".join(message["content"] for message in body["messages"])
    chance = Random(f"{body.get('seed')}:{whole}")
    trouble = manner["status"]
    if manner["mischief"] and "seed" in body and body["seed"] and chance.random() < manner["mischief_share"]:
        trouble = chance.choice(manner["mischief"])
    if manner["reject_schemas"] and "response_format" in body:
        trouble = 400
    if isinstance(trouble, int) and trouble != 200:
        return JSONResponse({"error": {"message": "scripted failure"}}, trouble)
    hanging.append(request)
    while manner["hang"] and not await request.is_disconnected():
        await asyncio.sleep(0.05)
    hanging.pop()
    text = next((reply for key, reply in manner["replies"].items() if key in whole), None)
    schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
    if text is None:
        text = script.answer(body["messages"], body.get("seed"), manner["talk_share"], schema)
    text = MISCHIEF[trouble](text) if trouble in MISCHIEF else text
    text, thought, finish = speaker.write(body, text)
    usage = {"prompt_tokens": len(whole) // 4, "completion_tokens": len(text) // 4 + thought}
    tally.update(calls=1, schemas=bool(schema), **usage)
    usage = speaker.count(usage, thought)
    prompts.append(whole)
    del prompts[:-5000]
    finish = "length" if trouble == "cut" else finish
    before = manner["latency"] + (manner["reading"] and usage["prompt_tokens"] / manner["reading"])
    per_token = manner["writing"] and 1 / manner["writing"]
    spans.append((time.monotonic(), time.monotonic() + before + per_token * usage["completion_tokens"]))
    if body.get("stream"):
        return StreamingResponse(
            _stream(text, finish, usage, before, per_token), media_type="text/event-stream"
        )
    await asyncio.sleep(before + per_token * usage["completion_tokens"])
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}
    return JSONResponse({"choices": [choice], "usage": usage})


def _chunk(choice, usage=None):
    return f"data: {json.dumps({'choices': [{'index': 0, **choice}], 'usage': usage})}\n\n"


async def _stream(text, finish, usage, before, per_token):
    await asyncio.sleep(before)
    for start in range(0, len(text), 8):
        yield _chunk({"delta": {"content": text[start : start + 8]}})
        await asyncio.sleep(2 * per_token)
    yield _chunk({"delta": {}, "finish_reason": finish}, usage)
    yield "data: [DONE]\n\n"


@cache
def rotation():
    """It changes no angle between two vectors."""
    return np.linalg.qr(np.random.default_rng(0).normal(size=(384, 384)))[0].astype(np.float32)


async def embeddings(request):
    texts = (await request.json())["input"]
    keys.add(request.headers.get("authorization", ""))
    dialect().check_embedding(texts)
    while dialect().embeddings_hang and not await request.is_disconnected():
        await asyncio.sleep(0.05)
    vectors = [script.embed(text) @ rotation() if manner["dense"] else script.embed(text) for text in texts]
    rows = [base64.b64encode(vector[: manner["width"]].tobytes()).decode() for vector in vectors]
    return JSONResponse({"data": [{"index": n, "embedding": row} for n, row in enumerate(rows)]})


async def models(request):
    return JSONResponse(dialect().catalogue(request))


async def tags(_):
    return JSONResponse(dialect().tags()) if isinstance(dialect(), Ollama) else Response(status_code=404)


async def pull(request):
    if not isinstance(dialect(), Ollama):
        return Response(status_code=404)

    async def lines():
        for news in dialect().pull(name):
            yield json.dumps(news) + "\n"
            while manner["hang"] and news.get("completed"):
                await asyncio.sleep(0.05)

    name = (await request.json())["model"]
    return StreamingResponse(lines(), media_type="application/x-ndjson")


async def control(request):
    if request.method == "GET":
        return JSONResponse(
            {
                "tally": tally,
                "prompts": prompts,
                "hanging": len(hanging),
                "spans": list(spans),
                "keys": list(keys),
            }
        )
    if request.method == "PUT":
        manner.update(USUAL | await request.json())
        tally.clear()
        prompts.clear()
        spans.clear()
        keys.clear()
    else:
        manner.update(await request.json())
    return Response("{}")


app = Starlette(
    routes=[
        Route("/{root:path}/chat/completions", chat, methods=["POST"]),
        Route("/v1/embeddings", embeddings, methods=["POST"]),
        Route("/{root:path}/models", models),
        Route("/api/tags", tags),
        Route("/api/pull", pull, methods=["POST"]),
        Route("/control", control, methods=["GET", "POST", "PUT"]),
    ],
    exception_handlers={Refusal: refuse},
)

if __name__ == "__main__":
    # Loaded at the first line, they would add half a second to a reply that a benchmark times.
    script_acts.exam_answers()
    uvicorn.run(app, port=int(sys.argv[1]), log_level="critical", timeout_graceful_shutdown=0)

"""How providers differ, from their documentation and from public reports. The scripted model plays each.

A row with `stops` is one that no town can run on: those are the words that the user must be told.
"""

import json
from dataclasses import dataclass, field

KEY = "sk-test-0123456789abcdef"


class Refusal(Exception):
    def __init__(self, status, message, headers=None, *, body=None, **fields):
        self.status, self.headers = status, headers
        self.body = body or {"error": {"message": message, **fields}}


def is_real(body):
    return sum(len(message["content"]) for message in body["messages"]) > 100


def has_system(body):
    return body["messages"][0]["role"] == "system"


def has_prefill(body):
    return body["messages"][-1]["role"] == "assistant"


def shape_of(body):
    return body.get("response_format", {}).get("json_schema", {})


def limit_of(body):
    return body.get("max_tokens") or body["max_completion_tokens"]


def has(name):
    return lambda body: name in body


def always(_):
    return True


@dataclass
class Dialect:
    listed: tuple = ("scripted",)
    unlisted: tuple = ()
    """Names that it answers to all the same."""
    model: str = ""
    """What the user writes, if not the first that is listed."""
    path: str = "/v1"
    key: str = ""
    owner: str = "someone"
    list_status: int = 200
    rules: tuple = ()
    """When to refuse a body, and the status and message of the refusal."""
    thinks: int = 0
    """Tokens that it thinks for, whatever it is told."""
    batch: int = 2048
    embeddings_hang: bool = False
    settings: dict = field(default_factory=dict)
    """What else the user sets."""
    stops: tuple = ()
    keeps_schemas: bool = True

    def env(self, url):
        own = {
            "LLM_BASE_URL": url + self.path,
            "LLM_MODEL": self.model or self.listed[0],
            "LLM_API_KEY": self.key,
        }
        return own | self.settings

    def admit(self, request):
        given = request.headers.get("authorization", "").removeprefix("Bearer ")
        if self.key and given != self.key:
            raise Refusal(401, f"Incorrect API key provided: {given}, or {given[:5]}****{given[-4:]}.")
        if not request.url.path.startswith(self.path.rstrip("/")):
            raise Refusal(404, "Not found")

    def catalogue(self, request):
        if self.list_status != 200:
            raise Refusal(self.list_status, "Missing scopes: api.model.read.")
        return {"data": [{"id": name, "created": 1, "owned_by": self.owner} for name in self.listed]}

    def check(self, body):
        if body["model"] not in (*self.listed, *self.unlisted):
            raise Refusal(404, f"The model `{body['model']}` does not exist.")
        for applies, status, message in self.rules:
            if applies(body):
                raise self.refusal(status, message)

    def refusal(self, status, message):
        return Refusal(status, message)

    def check_embedding(self, texts):
        if len(texts) > self.batch:
            raise Refusal(413, f"batch size {len(texts)} > maximum allowed batch size {self.batch}")

    def write(self, body, text):
        """The text, the tokens spent thinking, and why it ended."""
        if self.thinks and limit_of(body) < self.thinks + len(text) // 4:
            return "", limit_of(body), "length"
        return text, self.thinks, "stop"

    def count(self, usage, thought):
        return usage


class OpenAI(Dialect):
    """Half of each prompt is cached."""

    def write(self, body, text):
        if limit_of(body) < self.thinks:
            raise Refusal(
                400, "Could not finish the message because max_tokens or model output limit was reached."
            )
        return super().write(body, text)

    def count(self, usage, thought):
        return usage | {
            "prompt_tokens_details": {"cached_tokens": usage["prompt_tokens"] // 2},
            "completion_tokens_details": {"reasoning_tokens": thought},
        }


class SpentOpenAI(Dialect):
    def refusal(self, status, message):
        return Refusal(status, message, code="insufficient_quota")


class Azure(Dialect):
    def admit(self, request):
        if request.query_params.get("api-version") != "2024-10-21" or "?" in request.url.path:
            raise Refusal(404, "Resource not found")
        if request.headers.get("api-key") != self.key:
            raise Refusal(401, "Access denied due to invalid subscription key.")


class Gemini(Dialect):
    """Its errors come in a list, and its thinking is counted only in the total."""

    def refusal(self, status, message):
        return Refusal(status, "", body=[{"error": {"code": status, "message": message}}])

    def count(self, usage, thought):
        total = sum(usage.values())
        return usage | {"completion_tokens": usage["completion_tokens"] - thought, "total_tokens": total}


class Mistral(Dialect):
    def refusal(self, status, message):
        detail = [
            {"type": "extra_forbidden", "loc": ["body", message], "msg": "Extra inputs are not permitted"}
        ]
        return Refusal(status, "", body={"message": {"detail": detail} if status == 422 else message})


class OpenRouter(Dialect):
    def refusal(self, status, message):
        return Refusal(200, message, code=status)

    def count(self, usage, thought):
        return usage | {"cost": 0.001}


class Ollama(Dialect):
    def tags(self):
        remote = {"remote_host": "https://cloud.invalid"}
        return {"models": [{"name": name} | (remote if "far" in name else {}) for name in self.listed]}

    def pull(self, name):
        yield {"status": "pulling manifest"}
        if name not in self.unlisted:
            yield {"error": "pull model manifest: file does not exist"}
            return
        for completed in (0, 1_000_000_000, 4_000_000_000):
            yield {
                "status": "pulling 1f",
                "digest": "sha256:1f",
                "total": 4_000_000_000,
                "completed": completed,
            }
        yield {"status": "success"}


class GptOss(Ollama):
    def write(self, body, text):
        if body.get("reasoning_effort") == "none" and shape_of(body):
            return "", 12, "stop"
        return super().write(body, text)


class LlamaCpp(Dialect):
    def check(self, body):
        super().check(body | {"model": self.listed[0]})


PROBE, RULES = {"LLM_JUDGEMENT": "probe"}, {"LLM_JUDGEMENT": "estimate"}
NO_PREFILL = (
    "This model does not support assistant message prefill. The conversation must end with a user message."
)
CLAUDE = (
    (has("temperature"), 400, "`temperature` is deprecated for this model."),
    (has_prefill, 400, NO_PREFILL),
    (
        lambda b: shape_of(b) and not shape_of(b).get("strict"),
        400,
        "response_format.json_schema.strict: Field required",
    ),
    (
        lambda b: "maxItems" in json.dumps(shape_of(b)),
        400,
        "For 'array' type, property 'maxItems' is not supported",
    ),
)
DIALECTS = {
    "OpenAI, a reasoning model": OpenAI(
        ("gpt-5-mini",),
        key=KEY,
        thinks=200,
        rules=(
            (
                has("max_tokens"),
                400,
                "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
            ),
            (
                has("temperature"),
                400,
                "Unsupported value: 'temperature' does not support 0.7 with this model.",
            ),
            (has("stop"), 400, "Unsupported parameter: 'stop' is not supported with this model."),
            (has("stream"), 400, "Your organization must be verified to stream this model."),
            (
                lambda body: body.get("reasoning_effort") == "none",
                400,
                "'reasoning_effort' does not support 'none'. Supported values are: 'minimal', 'low'.",
            ),
        ),
    ),
    "OpenAI, a key that may not list models": OpenAI(
        ("gpt-4o-mini",),
        key=KEY,
        list_status=403,
        rules=(
            (has("reasoning_effort"), 400, "Unrecognized request argument supplied: reasoning_effort"),
            (lambda body: limit_of(body) < 16, 400, "Expected a value >= 16."),
        ),
    ),
    "Azure OpenAI": Azure(
        ("gpt-4o",),
        ("town",),
        model="town",
        key=KEY,
        path="/openai/deployments/town/chat/completions?api-version=2024-10-21",
    ),
    "Anthropic": Dialect(("claude-haiku-4-5",), key=KEY, list_status=401, rules=CLAUDE, settings=PROBE),
    "Anthropic, on the rules": Dialect(
        ("claude-haiku-4-5",), rules=CLAUDE, settings=RULES, keeps_schemas=False
    ),
    "Gemini": Gemini(
        ("models/gemini-2.5-pro",),
        ("gemini-2.5-pro",),
        model="gemini-2.5-pro",
        path="/v1beta/openai/",
        key=KEY,
        thinks=700,
        rules=(
            (has("seed"), 400, 'Invalid JSON payload received. Unknown name "seed": Cannot find field.'),
            (lambda b: b.get("reasoning_effort") == "none", 400, "This model only works in thinking mode."),
        ),
    ),
    "Gemma at Google": Gemini(
        ("gemma-3-27b-it",),
        rules=(
            (has_system, 400, "Developer instruction is not enabled for models/gemma-3-27b-it"),
            (has("response_format"), 400, "JSON mode is not enabled for models/gemma-3-27b-it"),
        ),
        keeps_schemas=False,
    ),
    "OpenRouter, a variant": OpenRouter(
        ("qwen/qwen3-14b",), ("qwen/qwen3-14b:nitro",), "qwen/qwen3-14b:nitro"
    ),
    "Mistral, an alias": Mistral(
        ("mistral-small-2506",),
        ("mistral-small-latest",),
        "mistral-small-latest",
        rules=(
            (has("seed"), 422, "seed"),
            (has("stream_options"), 422, "stream_options"),
            (has_prefill, 400, "Expected last role User or Tool for serving but got assistant"),
        ),
    ),
    "DeepSeek": Dialect(
        ("deepseek-chat",),
        rules=((shape_of, 400, "This response_format type is unavailable now"),),
        keeps_schemas=False,
    ),
    "Ollama, gpt-oss": GptOss(("gpt-oss:20b",), thinks=150, settings=PROBE),
    "Ollama, a long thinker": Ollama(
        ("thinker:latest",), ("thinker",), "thinker", thinks=4000, settings=PROBE
    ),
    "Ollama, with cloud models": Ollama(
        ("big:120b-cloud", "far-copy:latest", "near:8b"), ("new:4b",), settings={"LLM_MODEL": ""}
    ),
    "LM Studio, in other letters": Dialect(
        ("Qwen/Qwen3-8B",), model="qwen/qwen3-8b", owner="organization_owner"
    ),
    "llama.cpp, no system role": LlamaCpp(
        owner="llamacpp", rules=((has_system, 500, "System role not supported"),)
    ),
    "A gateway that gives no reasons": Dialect(
        rules=tuple(
            (applies, 400, "Bad request") for applies in (has("reasoning_effort"), has("seed"), has_system)
        )
    ),
    "An embedder with a small batch": Dialect(batch=8),
    "A wrong key": Dialect(
        key=KEY, settings={"LLM_API_KEY": "sk-wrong-secret"}, stops=("Incorrect API key", "check LLM_API_KEY")
    ),
    "No key": Dialect(key=KEY, settings={"LLM_API_KEY": ""}, stops=("wants a key", "set LLM_API_KEY")),
    "Gemini, a wrong key": Gemini(
        key=KEY,
        rules=((always, 400, "API key not valid. Please pass a valid API key."),),
        stops=("check LLM_API_KEY",),
    ),
    "OpenAI, a spent quota": SpentOpenAI(
        rules=(
            (always, 429, "You exceeded your current quota, please check your plan and billing details."),
        ),
        stops=("You exceeded your current quota", "add credit"),
    ),
    "Anthropic, no credit": Dialect(
        rules=((always, 400, "Your credit balance is too low to access the Anthropic API."),),
        stops=("credit balance is too low", "add credit"),
    ),
    "OpenRouter, no credit": OpenRouter(
        rules=((is_real, 402, "This request requires more credits."),),
        stops=("requires more credits", "add credit"),
    ),
    "A limit that only real prompts meet": Dialect(
        rules=((is_real, 429, "Rate limit reached on tokens per day."),),
        stops=("tokens per day", "quota is renewed"),
    ),
    "A server that fails only real prompts": Dialect(
        rules=((is_real, 500, "CUDA error: out of memory"),), stops=("out of memory", "server's log")
    ),
    "vLLM, a short context": Dialect(
        rules=((is_real, 400, "This model's maximum context length is 256 tokens."),),
        stops=("256 tokens", "lower LLM_CONTEXT"),
    ),
    "A hosted model that does not exist": Dialect(
        ("gpt-5",), model="gpt5", stops=("does not exist", "has (gpt-5)")
    ),
    "Ollama, only cloud models": Ollama(
        ("big:120b-cloud", "other:cloud"), settings={"LLM_MODEL": ""}, stops=("no chat model of its own",)
    ),
    "Ollama, a model not pulled": Ollama(model="gemma3:12b", stops=("ollama pull gemma3:12b",)),
    "llama.cpp, another model": LlamaCpp(
        model="qwen3", owner="llamacpp", stops=("no model named qwen3", "scripted")
    ),
    "A model that says nothing": Dialect(
        thinks=10**6, settings=PROBE, stops=("thinks until its tokens run out",)
    ),
    "An embedder that hangs": Dialect(
        embeddings_hang=True, settings={"LLM_TIMEOUT": "0.3"}, stops=("embedding model", "LLM_TIMEOUT")
    ),
}

"""A server's failure as a sentence for the user: its own reason, and what to do."""

import re
from typing import Any, NamedTuple

import openai

from townsfolk_workers.address import Address
from townsfolk_workers.models.engine import BusyError, ModelError, NoSuchModelError, PromptError, SetupError

LONGEST_REASON = 400
LONGEST_WAIT = 60
OLLAMA_PORT = 11434
MESSAGES = ("message", "msg", "detail", "error", "raw", "loc")
# The status alone does not tell: a wrong key or an empty account is a 400 with some, and a 429 with others.
MODERATED = re.compile(r"content.?(?:filter|policy|management)|moderation|flagged|inappropriate", re.I)
NO_CREDIT = re.compile(
    r"insufficient.(?:quota|credits?|balance|funds)|credit balance|spend(?:ing)? limit", re.I
)
BAD_KEY = re.compile(
    r"api.?key (?:is )?(?:not valid|invalid|expired)|(?:invalid|incorrect|valid) api.?key", re.I
)
NO_MODEL = re.compile(
    r"model\b.{0,100}(?:not.found|not.exist)|(?:invalid|unknown|no such|not a valid) model",
    re.I,
)
TOO_LONG = re.compile(r"context.(?:length|size|window)|prompt is too long|too many tokens in", re.I)
DAILY = re.compile(r"per.?day|daily|monthly|weekly", re.I)
TRY_AGAIN = re.compile(r"(?:retry|try again) (?:in|after) (\d+(?:\.\d+)?) ?s", re.I)


class Names(NamedTuple):
    """The settings that advice should name."""

    url: str
    model: str
    key: str


CHAT = Names("LLM_BASE_URL", "LLM_MODEL", "LLM_API_KEY")
EMBEDDINGS = Names("EMBEDDING_BASE_URL", "EMBEDDING_MODEL", "EMBEDDING_API_KEY")


class RefusedFormError(ModelError):
    """The server may take the same request in another form. `reason` is in its own words."""

    def __init__(self, text: str, reason: str, status: int) -> None:
        super().__init__(text)
        self.reason, self.status = reason, status


def explain(error: Exception, address: Address, model: str, names: Names = CHAT) -> ModelError:
    match error:
        case ModelError():
            return error
        case TimeoutError() | openai.APITimeoutError():
            return ModelError(
                f"{model or address} gave no answer in time; check its server, or raise LLM_TIMEOUT."
            )
        case openai.APIConnectionError():
            return ModelError(f"Nothing answers at {address}: {_how_to_reach(address)} or fix {names.url}.")
        case openai.APIStatusError():
            wait = error.response.headers.get("retry-after", "")
            return explain_answer(error.status_code, error.body, address, model, names, wait)
        case openai.APIError() if error.body:
            return explain_answer(None, error.body, address, model, names)
    # The SDK passes on whatever a broken stream or a body of the wrong shape raises.
    return ModelError(f"{address} did not answer like a model server; check {names.url}.")


def _how_to_reach(address: Address) -> str:
    if address.guessed and address.scheme == "https":
        return "write http:// before it if it has no TLS, or check the network,"
    if address.port == OLLAMA_PORT:
        return "start it (`ollama serve`)"
    return "start it" if address.is_nearby else "check the network and any proxy,"


def explain_answer(
    status: int | None, body: Any, address: Address, model: str, names: Names = CHAT, wait: str = ""
) -> ModelError:
    """Without a `status`, the error came inside a 200 or a stream."""
    if status is None:
        code = body.get("code") if isinstance(body, dict) else None
        status = code if isinstance(code, int) and 400 <= code < 600 else 502
    reason = " ".join(address.without_secrets(" ".join(_texts(body, MESSAGES))).split())
    reason = "" if reason.startswith("<") else "".join(filter(str.isprintable, reason))
    clues = " ".join((reason, *_texts(body, ("code", "type", "param"))))
    said = f'error {status}: "{reason[:LONGEST_REASON].rstrip(".")}"' if reason else f"error {status}"
    if status in (400, 403, 422) and MODERATED.search(clues):
        return PromptError(f"{address} would not take what was in a prompt ({said}).")
    if status == 402 or NO_CREDIT.search(clues):
        return SetupError(
            f"{address} wants payment ({said}); add credit to the account, or use another model."
        )
    if status == 401 or BAD_KEY.search(clues):
        advice = f"refused the key ({said}); check" if address.key else f"wants a key ({said}); set"
        return SetupError(f"{address} {advice} {names.key}.")
    if status == 403:
        return SetupError(
            f"{address} refused access ({said}); check {names.key}, and that it may use the model."
        )
    if status == 404 or (status in (400, 422) and NO_MODEL.search(clues)):
        return NoSuchModelError(f"{address} has no model named {model} ({said})")
    if status == 429:
        seconds = wait if wait.isdecimal() else next(iter(TRY_AGAIN.findall(reason)), "0")
        advice = "wait until the quota is renewed" if DAILY.search(clues) else "wait, or lower LLM_SLOTS"
        text = f"{address} is limiting our calls ({said}); {advice}, or raise the account's limits."
        return BusyError(text, min(float(seconds), LONGEST_WAIT) or None)
    if names is CHAT and TOO_LONG.search(clues):
        return ModelError(f"{address} has too little context ({said}); give it more, or lower LLM_CONTEXT.")
    advice = (
        "see that server's log" if address.is_nearby else "wait" if status >= 500 else "try another model"
    )
    return RefusedFormError(f"{address} answered with {said}; {advice}.", clues, status)


def _texts(body: Any, fields: tuple[str, ...], under: str = "message") -> list[str]:
    """The texts under these fields, in any of the shapes that servers give an error."""
    if isinstance(body, list):
        return [text for item in body for text in _texts(item, fields, under)]
    if isinstance(body, dict):
        return [text for name, value in body.items() for text in _texts(value, fields, name)]
    return [body] if isinstance(body, str) and under in fields else []
